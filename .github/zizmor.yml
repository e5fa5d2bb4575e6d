rules:
  unpinned-uses:
    config:
      policies:
        # The examples stand for any release of Firstrun, so they have no commit to name. All else is pinned by hash.
        OWNER/firstrun/*: ref-pin
        '*': hash-pin
  secrets-outside-env:
    ignore:
      # These secrets are handed over by the caller. A reusable workflow cannot know the caller's environments.
      - firstrun.yml
