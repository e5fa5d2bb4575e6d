paths:
  .github/workflows/{firstrun,cleanup}.yml:
    ignore:
      # GitHub documents both properties of the job context. actionlint 1.7.12 does not know them yet.
      - property "workflow_(repository|sha)" is not defined in object type
