import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  parse
} from "./chunk-UMTJCNSW.js";
import {
  quote
} from "./chunk-2BZZFASL.js";
import {
  isNodeManager
} from "./chunk-A5ZGPWC2.js";
import {
  require_ini
} from "./chunk-LV62AIXT.js";
import {
  ancestry,
  peekManifest,
  peekYaml,
  placeOfKey,
  require_dist,
  textAt,
  valueAt,
  workspaceMembers
} from "./chunk-XATCQBA3.js";
import {
  messageOf
} from "./chunk-IWETKDN2.js";
import {
  __commonJS,
  __toESM
} from "./chunk-VA35IVHB.js";

// node_modules/semver/internal/constants.js
var require_constants = __commonJS({
  "node_modules/semver/internal/constants.js"(exports, module) {
    "use strict";
    var SEMVER_SPEC_VERSION = "2.0.0";
    var MAX_LENGTH = 256;
    var MAX_SAFE_INTEGER = Number.MAX_SAFE_INTEGER || /* istanbul ignore next */
    9007199254740991;
    var MAX_SAFE_COMPONENT_LENGTH = 16;
    var MAX_SAFE_BUILD_LENGTH = MAX_LENGTH - 6;
    var WHITESPACE_CHARACTERS = [
      "	",
      "\n",
      "\v",
      "\f",
      "\r",
      " ",
      "\xA0",
      "\u1680",
      "\u2000",
      "\u2001",
      "\u2002",
      "\u2003",
      "\u2004",
      "\u2005",
      "\u2006",
      "\u2007",
      "\u2008",
      "\u2009",
      "\u200A",
      "\u2028",
      "\u2029",
      "\u202F",
      "\u205F",
      "\u3000",
      "\uFEFF"
    ];
    var RELEASE_TYPES = [
      "major",
      "premajor",
      "minor",
      "preminor",
      "patch",
      "prepatch",
      "prerelease"
    ];
    module.exports = {
      MAX_LENGTH,
      MAX_SAFE_COMPONENT_LENGTH,
      MAX_SAFE_BUILD_LENGTH,
      MAX_SAFE_INTEGER,
      WHITESPACE_CHARACTERS,
      RELEASE_TYPES,
      SEMVER_SPEC_VERSION,
      FLAG_INCLUDE_PRERELEASE: 1,
      FLAG_LOOSE: 2
    };
  }
});

// node_modules/semver/internal/debug.js
var require_debug = __commonJS({
  "node_modules/semver/internal/debug.js"(exports, module) {
    "use strict";
    var debug = typeof process === "object" && process.env && process.env.NODE_DEBUG && /\bsemver\b/i.test(process.env.NODE_DEBUG) ? (...args) => console.error("SEMVER", ...args) : () => {
    };
    module.exports = debug;
  }
});

// node_modules/semver/internal/re.js
var require_re = __commonJS({
  "node_modules/semver/internal/re.js"(exports, module) {
    "use strict";
    var {
      MAX_SAFE_COMPONENT_LENGTH,
      MAX_SAFE_BUILD_LENGTH,
      MAX_LENGTH
    } = require_constants();
    var debug = require_debug();
    exports = module.exports = {};
    var re = exports.re = [];
    var safeRe = exports.safeRe = [];
    var src = exports.src = [];
    var safeSrc = exports.safeSrc = [];
    var t = exports.t = {};
    var R = 0;
    var LETTERDASHNUMBER = "[a-zA-Z0-9-]";
    var safeRegexReplacements = [
      ["\\s", 1],
      ["\\d", MAX_LENGTH],
      [LETTERDASHNUMBER, MAX_SAFE_BUILD_LENGTH]
    ];
    var makeSafeRegex = (value) => {
      for (const [token, max] of safeRegexReplacements) {
        value = value.split(`${token}*`).join(`${token}{0,${max}}`).split(`${token}+`).join(`${token}{1,${max}}`);
      }
      return value;
    };
    var createToken = (name, value, isGlobal) => {
      const safe = makeSafeRegex(value);
      const index = R++;
      debug(name, index, value);
      t[name] = index;
      src[index] = value;
      safeSrc[index] = safe;
      re[index] = new RegExp(value, isGlobal ? "g" : void 0);
      safeRe[index] = new RegExp(safe, isGlobal ? "g" : void 0);
    };
    createToken("NUMERICIDENTIFIER", "0|[1-9]\\d*");
    createToken("NUMERICIDENTIFIERLOOSE", "\\d+");
    createToken("NONNUMERICIDENTIFIER", `\\d*[a-zA-Z-]${LETTERDASHNUMBER}*`);
    createToken("MAINVERSION", `(${src[t.NUMERICIDENTIFIER]})\\.(${src[t.NUMERICIDENTIFIER]})\\.(${src[t.NUMERICIDENTIFIER]})`);
    createToken("MAINVERSIONLOOSE", `(${src[t.NUMERICIDENTIFIERLOOSE]})\\.(${src[t.NUMERICIDENTIFIERLOOSE]})\\.(${src[t.NUMERICIDENTIFIERLOOSE]})`);
    createToken("PRERELEASEIDENTIFIER", `(?:${src[t.NONNUMERICIDENTIFIER]}|${src[t.NUMERICIDENTIFIER]})`);
    createToken("PRERELEASEIDENTIFIERLOOSE", `(?:${src[t.NONNUMERICIDENTIFIER]}|${src[t.NUMERICIDENTIFIERLOOSE]})`);
    createToken("PRERELEASE", `(?:-(${src[t.PRERELEASEIDENTIFIER]}(?:\\.${src[t.PRERELEASEIDENTIFIER]})*))`);
    createToken("PRERELEASELOOSE", `(?:-?(${src[t.PRERELEASEIDENTIFIERLOOSE]}(?:\\.${src[t.PRERELEASEIDENTIFIERLOOSE]})*))`);
    createToken("BUILDIDENTIFIER", `${LETTERDASHNUMBER}+`);
    createToken("BUILD", `(?:\\+(${src[t.BUILDIDENTIFIER]}(?:\\.${src[t.BUILDIDENTIFIER]})*))`);
    createToken("FULLPLAIN", `v?${src[t.MAINVERSION]}${src[t.PRERELEASE]}?${src[t.BUILD]}?`);
    createToken("FULL", `^${src[t.FULLPLAIN]}$`);
    createToken("LOOSEPLAIN", `[v=\\s]*${src[t.MAINVERSIONLOOSE]}${src[t.PRERELEASELOOSE]}?${src[t.BUILD]}?`);
    createToken("LOOSE", `^${src[t.LOOSEPLAIN]}$`);
    createToken("GTLT", "((?:<|>)?=?)");
    createToken("XRANGEIDENTIFIERLOOSE", `${src[t.NUMERICIDENTIFIERLOOSE]}|x|X|\\*`);
    createToken("XRANGEIDENTIFIER", `${src[t.NUMERICIDENTIFIER]}|x|X|\\*`);
    createToken("XRANGEPLAIN", `[v=\\s]*(${src[t.XRANGEIDENTIFIER]})(?:\\.(${src[t.XRANGEIDENTIFIER]})(?:\\.(${src[t.XRANGEIDENTIFIER]})(?:${src[t.PRERELEASE]})?${src[t.BUILD]}?)?)?`);
    createToken("XRANGEPLAINLOOSE", `[v=\\s]*(${src[t.XRANGEIDENTIFIERLOOSE]})(?:\\.(${src[t.XRANGEIDENTIFIERLOOSE]})(?:\\.(${src[t.XRANGEIDENTIFIERLOOSE]})(?:${src[t.PRERELEASELOOSE]})?${src[t.BUILD]}?)?)?`);
    createToken("XRANGE", `^${src[t.GTLT]}\\s*${src[t.XRANGEPLAIN]}$`);
    createToken("XRANGELOOSE", `^${src[t.GTLT]}\\s*${src[t.XRANGEPLAINLOOSE]}$`);
    createToken("COERCEPLAIN", `${"(^|[^\\d])(\\d{1,"}${MAX_SAFE_COMPONENT_LENGTH}})(?:\\.(\\d{1,${MAX_SAFE_COMPONENT_LENGTH}}))?(?:\\.(\\d{1,${MAX_SAFE_COMPONENT_LENGTH}}))?`);
    createToken("COERCE", `${src[t.COERCEPLAIN]}(?:$|[^\\d])`);
    createToken("COERCEFULL", src[t.COERCEPLAIN] + `(?:${src[t.PRERELEASE]})?(?:${src[t.BUILD]})?(?:$|[^\\d])`);
    createToken("COERCERTL", src[t.COERCE], true);
    createToken("COERCERTLFULL", src[t.COERCEFULL], true);
    createToken("LONETILDE", "(?:~>?)");
    createToken("TILDETRIM", `(\\s*)${src[t.LONETILDE]}\\s+`, true);
    exports.tildeTrimReplace = "$1~";
    createToken("TILDE", `^${src[t.LONETILDE]}${src[t.XRANGEPLAIN]}$`);
    createToken("TILDELOOSE", `^${src[t.LONETILDE]}${src[t.XRANGEPLAINLOOSE]}$`);
    createToken("LONECARET", "(?:\\^)");
    createToken("CARETTRIM", `(\\s*)${src[t.LONECARET]}\\s+`, true);
    exports.caretTrimReplace = "$1^";
    createToken("CARET", `^${src[t.LONECARET]}${src[t.XRANGEPLAIN]}$`);
    createToken("CARETLOOSE", `^${src[t.LONECARET]}${src[t.XRANGEPLAINLOOSE]}$`);
    createToken("COMPARATORLOOSE", `^${src[t.GTLT]}\\s*(${src[t.LOOSEPLAIN]})$|^$`);
    createToken("COMPARATOR", `^${src[t.GTLT]}\\s*(${src[t.FULLPLAIN]})$|^$`);
    createToken("COMPARATORTRIM", `(\\s*)${src[t.GTLT]}\\s*(${src[t.LOOSEPLAIN]}|${src[t.XRANGEPLAIN]})`, true);
    exports.comparatorTrimReplace = "$1$2$3";
    createToken("HYPHENRANGE", `^\\s*(${src[t.XRANGEPLAIN]})\\s+-\\s+(${src[t.XRANGEPLAIN]})\\s*$`);
    createToken("HYPHENRANGELOOSE", `^\\s*(${src[t.XRANGEPLAINLOOSE]})\\s+-\\s+(${src[t.XRANGEPLAINLOOSE]})\\s*$`);
    createToken("STAR", "(<|>)?=?\\s*\\*");
    createToken("GTE0", "^\\s*>=\\s*0\\.0\\.0\\s*$");
    createToken("GTE0PRE", "^\\s*>=\\s*0\\.0\\.0-0\\s*$");
  }
});

// node_modules/semver/internal/parse-options.js
var require_parse_options = __commonJS({
  "node_modules/semver/internal/parse-options.js"(exports, module) {
    "use strict";
    var looseOption = Object.freeze({ loose: true });
    var emptyOpts = Object.freeze({});
    var parseOptions = (options) => {
      if (!options) {
        return emptyOpts;
      }
      if (typeof options !== "object") {
        return looseOption;
      }
      return options;
    };
    module.exports = parseOptions;
  }
});

// node_modules/semver/internal/identifiers.js
var require_identifiers = __commonJS({
  "node_modules/semver/internal/identifiers.js"(exports, module) {
    "use strict";
    var numeric = /^[0-9]+$/;
    var compareIdentifiers = (a, b) => {
      if (typeof a === "number" && typeof b === "number") {
        return a === b ? 0 : a < b ? -1 : 1;
      }
      const anum = numeric.test(a);
      const bnum = numeric.test(b);
      if (anum && bnum) {
        a = +a;
        b = +b;
      }
      return a === b ? 0 : anum && !bnum ? -1 : bnum && !anum ? 1 : a < b ? -1 : 1;
    };
    var rcompareIdentifiers = (a, b) => compareIdentifiers(b, a);
    module.exports = {
      compareIdentifiers,
      rcompareIdentifiers
    };
  }
});

// node_modules/semver/classes/semver.js
var require_semver = __commonJS({
  "node_modules/semver/classes/semver.js"(exports, module) {
    "use strict";
    var debug = require_debug();
    var { MAX_LENGTH, MAX_SAFE_INTEGER } = require_constants();
    var { safeRe: re, t } = require_re();
    var parseOptions = require_parse_options();
    var { compareIdentifiers } = require_identifiers();
    var isPrereleaseIdentifier = (prerelease, identifier) => {
      const identifiers = identifier.split(".");
      if (identifiers.length > prerelease.length) {
        return false;
      }
      for (let i = 0; i < identifiers.length; i++) {
        if (compareIdentifiers(prerelease[i], identifiers[i]) !== 0) {
          return false;
        }
      }
      return true;
    };
    var SemVer = class _SemVer {
      constructor(version, options) {
        options = parseOptions(options);
        if (version instanceof _SemVer) {
          if (version.loose === !!options.loose && version.includePrerelease === !!options.includePrerelease) {
            return version;
          } else {
            version = version.version;
          }
        } else if (typeof version !== "string") {
          throw new TypeError(`Invalid version. Must be a string. Got type "${typeof version}".`);
        }
        if (version.length > MAX_LENGTH) {
          throw new TypeError(
            `version is longer than ${MAX_LENGTH} characters`
          );
        }
        debug("SemVer", version, options);
        this.options = options;
        this.loose = !!options.loose;
        this.includePrerelease = !!options.includePrerelease;
        const m = version.trim().match(options.loose ? re[t.LOOSE] : re[t.FULL]);
        if (!m) {
          throw new TypeError(`Invalid Version: ${version}`);
        }
        this.raw = version;
        this.major = +m[1];
        this.minor = +m[2];
        this.patch = +m[3];
        if (this.major > MAX_SAFE_INTEGER || this.major < 0) {
          throw new TypeError("Invalid major version");
        }
        if (this.minor > MAX_SAFE_INTEGER || this.minor < 0) {
          throw new TypeError("Invalid minor version");
        }
        if (this.patch > MAX_SAFE_INTEGER || this.patch < 0) {
          throw new TypeError("Invalid patch version");
        }
        if (!m[4]) {
          this.prerelease = [];
        } else {
          this.prerelease = m[4].split(".").map((id) => {
            if (/^[0-9]+$/.test(id)) {
              const num = +id;
              if (num >= 0 && num < MAX_SAFE_INTEGER) {
                return num;
              }
            }
            return id;
          });
        }
        this.build = m[5] ? m[5].split(".") : [];
        this.format();
      }
      format() {
        this.version = `${this.major}.${this.minor}.${this.patch}`;
        if (this.prerelease.length) {
          this.version += `-${this.prerelease.join(".")}`;
        }
        return this.version;
      }
      toString() {
        return this.version;
      }
      compare(other) {
        debug("SemVer.compare", this.version, this.options, other);
        if (!(other instanceof _SemVer)) {
          if (typeof other === "string" && other === this.version) {
            return 0;
          }
          other = new _SemVer(other, this.options);
        }
        if (other.version === this.version) {
          return 0;
        }
        return this.compareMain(other) || this.comparePre(other);
      }
      compareMain(other) {
        if (!(other instanceof _SemVer)) {
          other = new _SemVer(other, this.options);
        }
        if (this.major < other.major) {
          return -1;
        }
        if (this.major > other.major) {
          return 1;
        }
        if (this.minor < other.minor) {
          return -1;
        }
        if (this.minor > other.minor) {
          return 1;
        }
        if (this.patch < other.patch) {
          return -1;
        }
        if (this.patch > other.patch) {
          return 1;
        }
        return 0;
      }
      comparePre(other) {
        if (!(other instanceof _SemVer)) {
          other = new _SemVer(other, this.options);
        }
        if (this.prerelease.length && !other.prerelease.length) {
          return -1;
        } else if (!this.prerelease.length && other.prerelease.length) {
          return 1;
        } else if (!this.prerelease.length && !other.prerelease.length) {
          return 0;
        }
        let i = 0;
        do {
          const a = this.prerelease[i];
          const b = other.prerelease[i];
          debug("prerelease compare", i, a, b);
          if (a === void 0 && b === void 0) {
            return 0;
          } else if (b === void 0) {
            return 1;
          } else if (a === void 0) {
            return -1;
          } else if (a === b) {
            continue;
          } else {
            return compareIdentifiers(a, b);
          }
        } while (++i);
      }
      compareBuild(other) {
        if (!(other instanceof _SemVer)) {
          other = new _SemVer(other, this.options);
        }
        let i = 0;
        do {
          const a = this.build[i];
          const b = other.build[i];
          debug("build compare", i, a, b);
          if (a === void 0 && b === void 0) {
            return 0;
          } else if (b === void 0) {
            return 1;
          } else if (a === void 0) {
            return -1;
          } else if (a === b) {
            continue;
          } else {
            return compareIdentifiers(a, b);
          }
        } while (++i);
      }
      // preminor will bump the version up to the next minor release, and immediately
      // down to pre-release. premajor and prepatch work the same way.
      inc(release, identifier, identifierBase) {
        if (release.startsWith("pre")) {
          if (!identifier && identifierBase === false) {
            throw new Error("invalid increment argument: identifier is empty");
          }
          if (identifier) {
            const match = `-${identifier}`.match(this.options.loose ? re[t.PRERELEASELOOSE] : re[t.PRERELEASE]);
            if (!match || match[1] !== identifier) {
              throw new Error(`invalid identifier: ${identifier}`);
            }
          }
        }
        switch (release) {
          case "premajor":
            this.prerelease.length = 0;
            this.patch = 0;
            this.minor = 0;
            this.major++;
            this.inc("pre", identifier, identifierBase);
            break;
          case "preminor":
            this.prerelease.length = 0;
            this.patch = 0;
            this.minor++;
            this.inc("pre", identifier, identifierBase);
            break;
          case "prepatch":
            this.prerelease.length = 0;
            this.inc("patch", identifier, identifierBase);
            this.inc("pre", identifier, identifierBase);
            break;
          // If the input is a non-prerelease version, this acts the same as
          // prepatch.
          case "prerelease":
            if (this.prerelease.length === 0) {
              this.inc("patch", identifier, identifierBase);
            }
            this.inc("pre", identifier, identifierBase);
            break;
          case "release":
            if (this.prerelease.length === 0) {
              throw new Error(`version ${this.raw} is not a prerelease`);
            }
            this.prerelease.length = 0;
            break;
          case "major":
            if (this.minor !== 0 || this.patch !== 0 || this.prerelease.length === 0) {
              this.major++;
            }
            this.minor = 0;
            this.patch = 0;
            this.prerelease = [];
            break;
          case "minor":
            if (this.patch !== 0 || this.prerelease.length === 0) {
              this.minor++;
            }
            this.patch = 0;
            this.prerelease = [];
            break;
          case "patch":
            if (this.prerelease.length === 0) {
              this.patch++;
            }
            this.prerelease = [];
            break;
          // This probably shouldn't be used publicly.
          // 1.0.0 'pre' would become 1.0.0-0 which is the wrong direction.
          case "pre": {
            const base = Number(identifierBase) ? 1 : 0;
            if (this.prerelease.length === 0) {
              this.prerelease = [base];
            } else {
              let i = this.prerelease.length;
              while (--i >= 0) {
                if (typeof this.prerelease[i] === "number") {
                  this.prerelease[i]++;
                  i = -2;
                }
              }
              if (i === -1) {
                if (identifier === this.prerelease.join(".") && identifierBase === false) {
                  throw new Error("invalid increment argument: identifier already exists");
                }
                this.prerelease.push(base);
              }
            }
            if (identifier) {
              let prerelease = [identifier, base];
              if (identifierBase === false) {
                prerelease = [identifier];
              }
              if (isPrereleaseIdentifier(this.prerelease, identifier)) {
                const prereleaseBase = this.prerelease[identifier.split(".").length];
                if (isNaN(prereleaseBase)) {
                  this.prerelease = prerelease;
                }
              } else {
                this.prerelease = prerelease;
              }
            }
            break;
          }
          default:
            throw new Error(`invalid increment argument: ${release}`);
        }
        this.raw = this.format();
        if (this.build.length) {
          this.raw += `+${this.build.join(".")}`;
        }
        return this;
      }
    };
    module.exports = SemVer;
  }
});

// node_modules/semver/functions/parse.js
var require_parse = __commonJS({
  "node_modules/semver/functions/parse.js"(exports, module) {
    "use strict";
    var SemVer = require_semver();
    var parse2 = (version, options, throwErrors = false) => {
      if (version instanceof SemVer) {
        return version;
      }
      try {
        return new SemVer(version, options);
      } catch (er) {
        if (!throwErrors) {
          return null;
        }
        throw er;
      }
    };
    module.exports = parse2;
  }
});

// node_modules/semver/functions/valid.js
var require_valid = __commonJS({
  "node_modules/semver/functions/valid.js"(exports, module) {
    "use strict";
    var parse2 = require_parse();
    var valid = (version, options) => {
      const v = parse2(version, options);
      return v ? v.version : null;
    };
    module.exports = valid;
  }
});

// node_modules/semver/functions/clean.js
var require_clean = __commonJS({
  "node_modules/semver/functions/clean.js"(exports, module) {
    "use strict";
    var parse2 = require_parse();
    var clean = (version, options) => {
      const s = parse2(version.trim().replace(/^[=v]+/, ""), options);
      return s ? s.version : null;
    };
    module.exports = clean;
  }
});

// node_modules/semver/functions/inc.js
var require_inc = __commonJS({
  "node_modules/semver/functions/inc.js"(exports, module) {
    "use strict";
    var SemVer = require_semver();
    var inc = (version, release, options, identifier, identifierBase) => {
      if (typeof options === "string") {
        identifierBase = identifier;
        identifier = options;
        options = void 0;
      }
      try {
        return new SemVer(
          version instanceof SemVer ? version.version : version,
          options
        ).inc(release, identifier, identifierBase).version;
      } catch (er) {
        return null;
      }
    };
    module.exports = inc;
  }
});

// node_modules/semver/functions/diff.js
var require_diff = __commonJS({
  "node_modules/semver/functions/diff.js"(exports, module) {
    "use strict";
    var parse2 = require_parse();
    var diff = (version1, version2) => {
      const v1 = parse2(version1, null, true);
      const v2 = parse2(version2, null, true);
      const comparison = v1.compare(v2);
      if (comparison === 0) {
        return null;
      }
      const v1Higher = comparison > 0;
      const highVersion = v1Higher ? v1 : v2;
      const lowVersion = v1Higher ? v2 : v1;
      const highHasPre = !!highVersion.prerelease.length;
      const lowHasPre = !!lowVersion.prerelease.length;
      if (lowHasPre && !highHasPre) {
        if (!lowVersion.patch && !lowVersion.minor) {
          return "major";
        }
        if (lowVersion.compareMain(highVersion) === 0) {
          if (lowVersion.minor && !lowVersion.patch) {
            return "minor";
          }
          return "patch";
        }
      }
      const prefix = highHasPre ? "pre" : "";
      if (v1.major !== v2.major) {
        return prefix + "major";
      }
      if (v1.minor !== v2.minor) {
        return prefix + "minor";
      }
      if (v1.patch !== v2.patch) {
        return prefix + "patch";
      }
      return "prerelease";
    };
    module.exports = diff;
  }
});

// node_modules/semver/functions/major.js
var require_major = __commonJS({
  "node_modules/semver/functions/major.js"(exports, module) {
    "use strict";
    var SemVer = require_semver();
    var major = (a, loose) => new SemVer(a, loose).major;
    module.exports = major;
  }
});

// node_modules/semver/functions/minor.js
var require_minor = __commonJS({
  "node_modules/semver/functions/minor.js"(exports, module) {
    "use strict";
    var SemVer = require_semver();
    var minor = (a, loose) => new SemVer(a, loose).minor;
    module.exports = minor;
  }
});

// node_modules/semver/functions/patch.js
var require_patch = __commonJS({
  "node_modules/semver/functions/patch.js"(exports, module) {
    "use strict";
    var SemVer = require_semver();
    var patch = (a, loose) => new SemVer(a, loose).patch;
    module.exports = patch;
  }
});

// node_modules/semver/functions/prerelease.js
var require_prerelease = __commonJS({
  "node_modules/semver/functions/prerelease.js"(exports, module) {
    "use strict";
    var parse2 = require_parse();
    var prerelease = (version, options) => {
      const parsed = parse2(version, options);
      return parsed && parsed.prerelease.length ? parsed.prerelease : null;
    };
    module.exports = prerelease;
  }
});

// node_modules/semver/functions/compare.js
var require_compare = __commonJS({
  "node_modules/semver/functions/compare.js"(exports, module) {
    "use strict";
    var SemVer = require_semver();
    var compare = (a, b, loose) => new SemVer(a, loose).compare(new SemVer(b, loose));
    module.exports = compare;
  }
});

// node_modules/semver/functions/rcompare.js
var require_rcompare = __commonJS({
  "node_modules/semver/functions/rcompare.js"(exports, module) {
    "use strict";
    var compare = require_compare();
    var rcompare = (a, b, loose) => compare(b, a, loose);
    module.exports = rcompare;
  }
});

// node_modules/semver/functions/compare-loose.js
var require_compare_loose = __commonJS({
  "node_modules/semver/functions/compare-loose.js"(exports, module) {
    "use strict";
    var compare = require_compare();
    var compareLoose = (a, b) => compare(a, b, true);
    module.exports = compareLoose;
  }
});

// node_modules/semver/functions/compare-build.js
var require_compare_build = __commonJS({
  "node_modules/semver/functions/compare-build.js"(exports, module) {
    "use strict";
    var SemVer = require_semver();
    var compareBuild = (a, b, loose) => {
      const versionA = new SemVer(a, loose);
      const versionB = new SemVer(b, loose);
      return versionA.compare(versionB) || versionA.compareBuild(versionB);
    };
    module.exports = compareBuild;
  }
});

// node_modules/semver/functions/sort.js
var require_sort = __commonJS({
  "node_modules/semver/functions/sort.js"(exports, module) {
    "use strict";
    var compareBuild = require_compare_build();
    var sort = (list, loose) => list.sort((a, b) => compareBuild(a, b, loose));
    module.exports = sort;
  }
});

// node_modules/semver/functions/rsort.js
var require_rsort = __commonJS({
  "node_modules/semver/functions/rsort.js"(exports, module) {
    "use strict";
    var compareBuild = require_compare_build();
    var rsort = (list, loose) => list.sort((a, b) => compareBuild(b, a, loose));
    module.exports = rsort;
  }
});

// node_modules/semver/functions/gt.js
var require_gt = __commonJS({
  "node_modules/semver/functions/gt.js"(exports, module) {
    "use strict";
    var compare = require_compare();
    var gt = (a, b, loose) => compare(a, b, loose) > 0;
    module.exports = gt;
  }
});

// node_modules/semver/functions/lt.js
var require_lt = __commonJS({
  "node_modules/semver/functions/lt.js"(exports, module) {
    "use strict";
    var compare = require_compare();
    var lt = (a, b, loose) => compare(a, b, loose) < 0;
    module.exports = lt;
  }
});

// node_modules/semver/functions/eq.js
var require_eq = __commonJS({
  "node_modules/semver/functions/eq.js"(exports, module) {
    "use strict";
    var compare = require_compare();
    var eq = (a, b, loose) => compare(a, b, loose) === 0;
    module.exports = eq;
  }
});

// node_modules/semver/functions/neq.js
var require_neq = __commonJS({
  "node_modules/semver/functions/neq.js"(exports, module) {
    "use strict";
    var compare = require_compare();
    var neq = (a, b, loose) => compare(a, b, loose) !== 0;
    module.exports = neq;
  }
});

// node_modules/semver/functions/gte.js
var require_gte = __commonJS({
  "node_modules/semver/functions/gte.js"(exports, module) {
    "use strict";
    var compare = require_compare();
    var gte = (a, b, loose) => compare(a, b, loose) >= 0;
    module.exports = gte;
  }
});

// node_modules/semver/functions/lte.js
var require_lte = __commonJS({
  "node_modules/semver/functions/lte.js"(exports, module) {
    "use strict";
    var compare = require_compare();
    var lte = (a, b, loose) => compare(a, b, loose) <= 0;
    module.exports = lte;
  }
});

// node_modules/semver/functions/cmp.js
var require_cmp = __commonJS({
  "node_modules/semver/functions/cmp.js"(exports, module) {
    "use strict";
    var eq = require_eq();
    var neq = require_neq();
    var gt = require_gt();
    var gte = require_gte();
    var lt = require_lt();
    var lte = require_lte();
    var cmp = (a, op, b, loose) => {
      switch (op) {
        case "===":
          if (typeof a === "object") {
            a = a.version;
          }
          if (typeof b === "object") {
            b = b.version;
          }
          return a === b;
        case "!==":
          if (typeof a === "object") {
            a = a.version;
          }
          if (typeof b === "object") {
            b = b.version;
          }
          return a !== b;
        case "":
        case "=":
        case "==":
          return eq(a, b, loose);
        case "!=":
          return neq(a, b, loose);
        case ">":
          return gt(a, b, loose);
        case ">=":
          return gte(a, b, loose);
        case "<":
          return lt(a, b, loose);
        case "<=":
          return lte(a, b, loose);
        default:
          throw new TypeError(`Invalid operator: ${op}`);
      }
    };
    module.exports = cmp;
  }
});

// node_modules/semver/functions/coerce.js
var require_coerce = __commonJS({
  "node_modules/semver/functions/coerce.js"(exports, module) {
    "use strict";
    var SemVer = require_semver();
    var parse2 = require_parse();
    var { safeRe: re, t } = require_re();
    var coerce = (version, options) => {
      if (version instanceof SemVer) {
        return version;
      }
      if (typeof version === "number") {
        version = String(version);
      }
      if (typeof version !== "string") {
        return null;
      }
      options = options || {};
      let match = null;
      if (!options.rtl) {
        match = version.match(options.includePrerelease ? re[t.COERCEFULL] : re[t.COERCE]);
      } else {
        const coerceRtlRegex = options.includePrerelease ? re[t.COERCERTLFULL] : re[t.COERCERTL];
        let next;
        while ((next = coerceRtlRegex.exec(version)) && (!match || match.index + match[0].length !== version.length)) {
          if (!match || next.index + next[0].length !== match.index + match[0].length) {
            match = next;
          }
          coerceRtlRegex.lastIndex = next.index + next[1].length + next[2].length;
        }
        coerceRtlRegex.lastIndex = -1;
      }
      if (match === null) {
        return null;
      }
      const major = match[2];
      const minor = match[3] || "0";
      const patch = match[4] || "0";
      const prerelease = options.includePrerelease && match[5] ? `-${match[5]}` : "";
      const build = options.includePrerelease && match[6] ? `+${match[6]}` : "";
      return parse2(`${major}.${minor}.${patch}${prerelease}${build}`, options);
    };
    module.exports = coerce;
  }
});

// node_modules/semver/functions/truncate.js
var require_truncate = __commonJS({
  "node_modules/semver/functions/truncate.js"(exports, module) {
    "use strict";
    var parse2 = require_parse();
    var constants = require_constants();
    var SemVer = require_semver();
    var truncate = (version, truncation, options) => {
      if (!constants.RELEASE_TYPES.includes(truncation)) {
        return null;
      }
      const clonedVersion = cloneInputVersion(version, options);
      return clonedVersion && doTruncation(clonedVersion, truncation);
    };
    var cloneInputVersion = (version, options) => {
      const versionStringToParse = version instanceof SemVer ? version.version : version;
      return parse2(versionStringToParse, options);
    };
    var doTruncation = (version, truncation) => {
      if (isPrerelease(truncation)) {
        return version.version;
      }
      version.prerelease = [];
      switch (truncation) {
        case "major":
          version.minor = 0;
          version.patch = 0;
          break;
        case "minor":
          version.patch = 0;
          break;
      }
      return version.format();
    };
    var isPrerelease = (type) => {
      return type.startsWith("pre");
    };
    module.exports = truncate;
  }
});

// node_modules/semver/internal/lrucache.js
var require_lrucache = __commonJS({
  "node_modules/semver/internal/lrucache.js"(exports, module) {
    "use strict";
    var LRUCache = class {
      constructor() {
        this.max = 1e3;
        this.map = /* @__PURE__ */ new Map();
      }
      get(key) {
        const value = this.map.get(key);
        if (value === void 0) {
          return void 0;
        } else {
          this.map.delete(key);
          this.map.set(key, value);
          return value;
        }
      }
      delete(key) {
        return this.map.delete(key);
      }
      set(key, value) {
        const deleted = this.delete(key);
        if (!deleted && value !== void 0) {
          if (this.map.size >= this.max) {
            const firstKey = this.map.keys().next().value;
            this.delete(firstKey);
          }
          this.map.set(key, value);
        }
        return this;
      }
    };
    module.exports = LRUCache;
  }
});

// node_modules/semver/internal/trim-comparator-whitespace.js
var require_trim_comparator_whitespace = __commonJS({
  "node_modules/semver/internal/trim-comparator-whitespace.js"(exports, module) {
    "use strict";
    var {
      MAX_LENGTH,
      MAX_SAFE_BUILD_LENGTH,
      WHITESPACE_CHARACTERS
    } = require_constants();
    var whitespace = new Uint8Array(65536);
    for (const char of WHITESPACE_CHARACTERS) {
      whitespace[char.charCodeAt(0)] = 1;
    }
    var isWhitespace = (char) => char !== void 0 && whitespace[char.charCodeAt(0)] === 1;
    var isVersionPrefix = (char) => char === "v" || char === "=" || isWhitespace(char);
    var isDigit = (char) => char !== void 0 && char >= "0" && char <= "9";
    var isLetter = (char) => char !== void 0 && (char >= "a" && char <= "z" || char >= "A" && char <= "Z");
    var isIdentifierCharacter = (char) => isDigit(char) || isLetter(char) || char === "-";
    var isVersionStart = (char) => isDigit(char) || char === "x" || char === "X" || char === "*";
    var findDigitsEndIndex = (range, start, limit, digitRuns) => {
      if (!isDigit(range[start])) {
        return start;
      }
      if (start >= digitRuns.start && start < digitRuns.end) {
        return Math.min(start + limit, digitRuns.end);
      }
      if (start >= digitRuns.previousStart && start < digitRuns.previousEnd) {
        return Math.min(start + limit, digitRuns.previousEnd);
      }
      let end = start + 1;
      while (isDigit(range[end])) {
        end++;
      }
      digitRuns.previousStart = digitRuns.start;
      digitRuns.previousEnd = digitRuns.end;
      digitRuns.start = start;
      digitRuns.end = end;
      return Math.min(start + limit, end);
    };
    var findVersionNumberEndIndex = (range, start, loose, digitRuns) => {
      if (!loose && range[start] === "0") {
        return start + 1;
      }
      return findDigitsEndIndex(range, start, loose ? MAX_LENGTH : MAX_LENGTH + 1, digitRuns);
    };
    var findPrereleaseIdentifierEndIndex = (range, start, loose, digitRuns) => {
      const digitsEnd = findDigitsEndIndex(range, start, MAX_LENGTH, digitRuns);
      if (isLetter(range[digitsEnd]) || range[digitsEnd] === "-") {
        let end = digitsEnd + 1;
        const limit = end + MAX_SAFE_BUILD_LENGTH;
        while (end < limit && isIdentifierCharacter(range[end])) {
          end++;
        }
        return end;
      }
      return findVersionNumberEndIndex(range, start, loose, digitRuns);
    };
    var findPrereleaseEndIndex = (range, start, loose, digitRuns) => {
      const hyphen = range[start] === "-";
      if (!loose && !hyphen) {
        return start;
      }
      const identifierStart = start + (hyphen ? 1 : 0);
      let end = findPrereleaseIdentifierEndIndex(range, identifierStart, loose, digitRuns);
      if (end === identifierStart) {
        if (!loose || !hyphen) {
          return start;
        }
        end = findPrereleaseIdentifierEndIndex(range, start, loose, digitRuns);
      }
      while (range[end] === ".") {
        const next = findPrereleaseIdentifierEndIndex(range, end + 1, loose, digitRuns);
        if (next === end + 1) {
          break;
        }
        end = next;
      }
      return end;
    };
    var findBuildIdentifierEndIndex = (range, start) => {
      let end = start;
      while (end - start < MAX_SAFE_BUILD_LENGTH && isIdentifierCharacter(range[end])) {
        end++;
      }
      return end;
    };
    var findBuildEndIndex = (range, start) => {
      if (range[start] !== "+") {
        return start;
      }
      let end = findBuildIdentifierEndIndex(range, start + 1);
      if (end === start + 1) {
        return start;
      }
      while (range[end] === ".") {
        const next = findBuildIdentifierEndIndex(range, end + 1);
        if (next === end + 1) {
          break;
        }
        end = next;
      }
      return end;
    };
    var findLooseFullVersionEndIndex = (range, start, digitRuns) => {
      let end = start;
      for (let component = 0; component < 3; component++) {
        const next = findVersionNumberEndIndex(range, end, true, digitRuns);
        if (next === end) {
          return start;
        }
        end = next;
        if (component < 2) {
          if (range[end] !== ".") {
            return start;
          }
          end++;
        }
      }
      const prereleaseEnd = findPrereleaseEndIndex(range, end, true, digitRuns);
      return findBuildEndIndex(range, prereleaseEnd);
    };
    var findPartialVersionComponentEndIndex = (range, start, digitRuns) => {
      if (isDigit(range[start])) {
        return findVersionNumberEndIndex(range, start, false, digitRuns);
      }
      return isVersionStart(range[start]) ? start + 1 : start;
    };
    var findPartialVersionEndIndex = (range, start, digitRuns) => {
      let end = findPartialVersionComponentEndIndex(range, start, digitRuns);
      for (let component = 0; component < 2; component++) {
        if (range[end] !== ".") {
          return end;
        }
        const next = findPartialVersionComponentEndIndex(range, end + 1, digitRuns);
        if (next === end + 1) {
          return end;
        }
        end = next;
      }
      const prereleaseEnd = findPrereleaseEndIndex(range, end, false, digitRuns);
      return findBuildEndIndex(range, prereleaseEnd);
    };
    var findVersionEndIndex = (range, start, digitRuns) => {
      const fullVersionEnd = findLooseFullVersionEndIndex(range, start, digitRuns);
      return fullVersionEnd !== start ? fullVersionEnd : findPartialVersionEndIndex(range, start, digitRuns);
    };
    var findRemovableWhitespaceIndex = (range, matchStart) => {
      let position = matchStart;
      if (isWhitespace(range[position])) {
        position++;
      }
      if (range[position] === "<" || range[position] === ">") {
        position++;
      }
      if (range[position] === "=") {
        position++;
      }
      return isWhitespace(range[position]) ? position : -1;
    };
    var trimComparatorWhitespace = (range) => {
      let result = "";
      let copyFrom = 0;
      let cursor = 0;
      const digitRuns = { start: -1, end: -1, previousStart: -1, previousEnd: -1 };
      while (cursor < range.length) {
        const matchStart = cursor;
        if (range[cursor] === "<" || range[cursor] === ">") {
          cursor++;
        } else if (!isVersionPrefix(range[cursor]) && !isVersionStart(range[cursor])) {
          cursor++;
          continue;
        }
        while (cursor < range.length && isVersionPrefix(range[cursor])) {
          cursor++;
        }
        if (!isVersionStart(range[cursor])) {
          continue;
        }
        const whitespacePosition = findRemovableWhitespaceIndex(range, matchStart);
        if (whitespacePosition !== -1) {
          result += range.slice(copyFrom, whitespacePosition);
          copyFrom = whitespacePosition + 1;
        }
        cursor = findVersionEndIndex(range, cursor, digitRuns);
      }
      return result + range.slice(copyFrom);
    };
    module.exports = trimComparatorWhitespace;
  }
});

// node_modules/semver/classes/range.js
var require_range = __commonJS({
  "node_modules/semver/classes/range.js"(exports, module) {
    "use strict";
    var SPACE_CHARACTERS = /\s+/g;
    var Range = class _Range {
      constructor(range, options) {
        options = parseOptions(options);
        if (range instanceof _Range) {
          if (range.loose === !!options.loose && range.includePrerelease === !!options.includePrerelease) {
            return range;
          } else {
            return new _Range(range.raw, options);
          }
        }
        if (range instanceof Comparator) {
          this.raw = range.value;
          this.set = [[range]];
          this.formatted = void 0;
          return this;
        }
        this.options = options;
        this.loose = !!options.loose;
        this.includePrerelease = !!options.includePrerelease;
        this.raw = range.trim().replace(SPACE_CHARACTERS, " ");
        this.set = this.raw.split("||").map((r) => this.parseRange(r.trim())).filter((c) => c.length);
        if (!this.set.length) {
          throw new TypeError(`Invalid SemVer Range: ${this.raw}`);
        }
        if (this.set.length > 1) {
          const first = this.set[0];
          this.set = this.set.filter((c) => !isNullSet(c[0]));
          if (this.set.length === 0) {
            this.set = [first];
          } else if (this.set.length > 1) {
            for (const c of this.set) {
              if (c.length === 1 && isAny(c[0])) {
                this.set = [c];
                break;
              }
            }
          }
        }
        this.formatted = void 0;
      }
      get range() {
        if (this.formatted === void 0) {
          this.formatted = "";
          for (let i = 0; i < this.set.length; i++) {
            if (i > 0) {
              this.formatted += "||";
            }
            const comps = this.set[i];
            for (let k = 0; k < comps.length; k++) {
              if (k > 0) {
                this.formatted += " ";
              }
              this.formatted += comps[k].toString().trim();
            }
          }
        }
        return this.formatted;
      }
      format() {
        return this.range;
      }
      toString() {
        return this.range;
      }
      parseRange(range) {
        range = range.replace(BUILDSTRIPRE, "");
        const memoOpts = (this.options.includePrerelease && FLAG_INCLUDE_PRERELEASE) | (this.options.loose && FLAG_LOOSE);
        const memoKey = memoOpts + ":" + range;
        const cached = cache.get(memoKey);
        if (cached) {
          return cached;
        }
        const loose = this.options.loose;
        const hr = loose ? re[t.HYPHENRANGELOOSE] : re[t.HYPHENRANGE];
        range = range.replace(hr, hyphenReplace(this.options.includePrerelease));
        debug("hyphen replace", range);
        range = trimComparatorWhitespace(range);
        debug("comparator trim", range);
        range = range.replace(re[t.TILDETRIM], tildeTrimReplace);
        debug("tilde trim", range);
        range = range.replace(re[t.CARETTRIM], caretTrimReplace);
        debug("caret trim", range);
        let rangeList = range.split(" ").map((comp) => parseComparator(comp, this.options)).join(" ").split(/\s+/).map((comp) => replaceGTE0(comp, this.options));
        if (loose) {
          rangeList = rangeList.filter((comp) => {
            debug("loose invalid filter", comp, this.options);
            return !!comp.match(re[t.COMPARATORLOOSE]);
          });
        }
        debug("range list", rangeList);
        const rangeMap = /* @__PURE__ */ new Map();
        const comparators = rangeList.map((comp) => new Comparator(comp, this.options));
        for (const comp of comparators) {
          if (isNullSet(comp)) {
            return [comp];
          }
          rangeMap.set(comp.value, comp);
        }
        if (rangeMap.size > 1 && rangeMap.has("")) {
          rangeMap.delete("");
        }
        const result = [...rangeMap.values()];
        cache.set(memoKey, result);
        return result;
      }
      intersects(range, options) {
        if (!(range instanceof _Range)) {
          throw new TypeError("a Range is required");
        }
        return this.set.some((thisComparators) => {
          return isSatisfiable(thisComparators, options) && range.set.some((rangeComparators) => {
            return isSatisfiable(rangeComparators, options) && thisComparators.every((thisComparator) => {
              return rangeComparators.every((rangeComparator) => {
                return thisComparator.intersects(rangeComparator, options);
              });
            });
          });
        });
      }
      // if ANY of the sets match ALL of its comparators, then pass
      test(version) {
        if (!version) {
          return false;
        }
        if (typeof version === "string") {
          try {
            version = new SemVer(version, this.options);
          } catch (er) {
            return false;
          }
        }
        for (let i = 0; i < this.set.length; i++) {
          if (testSet(this.set[i], version, this.options)) {
            return true;
          }
        }
        return false;
      }
    };
    module.exports = Range;
    var LRU = require_lrucache();
    var cache = new LRU();
    var parseOptions = require_parse_options();
    var Comparator = require_comparator();
    var debug = require_debug();
    var SemVer = require_semver();
    var trimComparatorWhitespace = require_trim_comparator_whitespace();
    var {
      safeRe: re,
      src,
      t,
      tildeTrimReplace,
      caretTrimReplace
    } = require_re();
    var { FLAG_INCLUDE_PRERELEASE, FLAG_LOOSE } = require_constants();
    var BUILDSTRIPRE = new RegExp(src[t.BUILD], "g");
    var isNullSet = (c) => c.value === "<0.0.0-0";
    var isAny = (c) => c.value === "";
    var isSatisfiable = (comparators, options) => {
      let result = true;
      const remainingComparators = comparators.slice();
      let testComparator = remainingComparators.pop();
      while (result && remainingComparators.length) {
        result = remainingComparators.every((otherComparator) => {
          return testComparator.intersects(otherComparator, options);
        });
        testComparator = remainingComparators.pop();
      }
      return result;
    };
    var parseComparator = (comp, options) => {
      comp = comp.replace(re[t.BUILD], "");
      debug("comp", comp, options);
      comp = replaceCarets(comp, options);
      debug("caret", comp);
      comp = replaceTildes(comp, options);
      debug("tildes", comp);
      comp = replaceXRanges(comp, options);
      debug("xrange", comp);
      comp = replaceStars(comp, options);
      debug("stars", comp);
      return comp;
    };
    var isX = (id) => !id || id.toLowerCase() === "x" || id === "*";
    var invalidXRangeOrder = (M, m, p) => isX(M) && !isX(m) || isX(m) && p && !isX(p);
    var replaceTildes = (comp, options) => {
      return comp.trim().split(/\s+/).map((c) => replaceTilde(c, options)).join(" ");
    };
    var replaceTilde = (comp, options) => {
      const r = options.loose ? re[t.TILDELOOSE] : re[t.TILDE];
      const z = options.includePrerelease ? "-0" : "";
      return comp.replace(r, (_, M, m, p, pr) => {
        debug("tilde", comp, _, M, m, p, pr);
        let ret;
        if (isX(M)) {
          ret = "";
        } else if (isX(m)) {
          ret = `>=${M}.0.0${z} <${+M + 1}.0.0-0`;
        } else if (isX(p)) {
          ret = `>=${M}.${m}.0${z} <${M}.${+m + 1}.0-0`;
        } else if (pr) {
          debug("replaceTilde pr", pr);
          ret = `>=${M}.${m}.${p}-${pr} <${M}.${+m + 1}.0-0`;
        } else {
          ret = `>=${M}.${m}.${p} <${M}.${+m + 1}.0-0`;
        }
        debug("tilde return", ret);
        return ret;
      });
    };
    var replaceCarets = (comp, options) => {
      return comp.trim().split(/\s+/).map((c) => replaceCaret(c, options)).join(" ");
    };
    var replaceCaret = (comp, options) => {
      debug("caret", comp, options);
      const r = options.loose ? re[t.CARETLOOSE] : re[t.CARET];
      const z = options.includePrerelease ? "-0" : "";
      return comp.replace(r, (_, M, m, p, pr) => {
        debug("caret", comp, _, M, m, p, pr);
        let ret;
        if (isX(M)) {
          ret = "";
        } else if (isX(m)) {
          ret = `>=${M}.0.0${z} <${+M + 1}.0.0-0`;
        } else if (isX(p)) {
          if (M === "0") {
            ret = `>=${M}.${m}.0${z} <${M}.${+m + 1}.0-0`;
          } else {
            ret = `>=${M}.${m}.0${z} <${+M + 1}.0.0-0`;
          }
        } else if (pr) {
          debug("replaceCaret pr", pr);
          if (M === "0") {
            if (m === "0") {
              ret = `>=${M}.${m}.${p}-${pr} <${M}.${m}.${+p + 1}-0`;
            } else {
              ret = `>=${M}.${m}.${p}-${pr} <${M}.${+m + 1}.0-0`;
            }
          } else {
            ret = `>=${M}.${m}.${p}-${pr} <${+M + 1}.0.0-0`;
          }
        } else {
          debug("no pr");
          if (M === "0") {
            if (m === "0") {
              ret = `>=${M}.${m}.${p} <${M}.${m}.${+p + 1}-0`;
            } else {
              ret = `>=${M}.${m}.${p} <${M}.${+m + 1}.0-0`;
            }
          } else {
            ret = `>=${M}.${m}.${p} <${+M + 1}.0.0-0`;
          }
        }
        debug("caret return", ret);
        return ret;
      });
    };
    var replaceXRanges = (comp, options) => {
      debug("replaceXRanges", comp, options);
      return comp.split(/\s+/).map((c) => replaceXRange(c, options)).join(" ");
    };
    var replaceXRange = (comp, options) => {
      comp = comp.trim();
      const r = options.loose ? re[t.XRANGELOOSE] : re[t.XRANGE];
      return comp.replace(r, (ret, gtlt, M, m, p, pr) => {
        debug("xRange", comp, ret, gtlt, M, m, p, pr);
        if (invalidXRangeOrder(M, m, p)) {
          return comp;
        }
        const xM = isX(M);
        const xm = xM || isX(m);
        const xp = xm || isX(p);
        const anyX = xp;
        if (gtlt === "=" && anyX) {
          gtlt = "";
        }
        pr = options.includePrerelease ? "-0" : "";
        if (xM) {
          if (gtlt === ">" || gtlt === "<") {
            ret = "<0.0.0-0";
          } else {
            ret = "*";
          }
        } else if (gtlt && anyX) {
          if (xm) {
            m = 0;
          }
          p = 0;
          if (gtlt === ">") {
            gtlt = ">=";
            if (xm) {
              M = +M + 1;
              m = 0;
              p = 0;
            } else {
              m = +m + 1;
              p = 0;
            }
          } else if (gtlt === "<=") {
            gtlt = "<";
            if (xm) {
              M = +M + 1;
            } else {
              m = +m + 1;
            }
          }
          if (gtlt === "<") {
            pr = "-0";
          }
          ret = `${gtlt + M}.${m}.${p}${pr}`;
        } else if (xm) {
          ret = `>=${M}.0.0${pr} <${+M + 1}.0.0-0`;
        } else if (xp) {
          ret = `>=${M}.${m}.0${pr} <${M}.${+m + 1}.0-0`;
        }
        debug("xRange return", ret);
        return ret;
      });
    };
    var replaceStars = (comp, options) => {
      debug("replaceStars", comp, options);
      return comp.trim().replace(re[t.STAR], "");
    };
    var replaceGTE0 = (comp, options) => {
      debug("replaceGTE0", comp, options);
      return comp.trim().replace(re[options.includePrerelease ? t.GTE0PRE : t.GTE0], "");
    };
    var hyphenReplace = (incPr) => ($0, from, fM, fm, fp, fpr, fb, to, tM, tm, tp, tpr) => {
      if (isX(fM)) {
        from = "";
      } else if (isX(fm)) {
        from = `>=${fM}.0.0${incPr ? "-0" : ""}`;
      } else if (isX(fp)) {
        from = `>=${fM}.${fm}.0${incPr ? "-0" : ""}`;
      } else if (fpr) {
        from = `>=${from}`;
      } else {
        from = `>=${from}${incPr ? "-0" : ""}`;
      }
      if (isX(tM)) {
        to = "";
      } else if (isX(tm)) {
        to = `<${+tM + 1}.0.0-0`;
      } else if (isX(tp)) {
        to = `<${tM}.${+tm + 1}.0-0`;
      } else if (tpr) {
        to = `<=${tM}.${tm}.${tp}-${tpr}`;
      } else if (incPr) {
        to = `<${tM}.${tm}.${+tp + 1}-0`;
      } else {
        to = `<=${to}`;
      }
      return `${from} ${to}`.trim();
    };
    var testSet = (set, version, options) => {
      for (let i = 0; i < set.length; i++) {
        if (!set[i].test(version)) {
          return false;
        }
      }
      if (version.prerelease.length && !options.includePrerelease) {
        for (let i = 0; i < set.length; i++) {
          debug(set[i].semver);
          if (set[i].semver === Comparator.ANY) {
            continue;
          }
          if (set[i].semver.prerelease.length > 0) {
            const allowed = set[i].semver;
            if (allowed.major === version.major && allowed.minor === version.minor && allowed.patch === version.patch) {
              return true;
            }
          }
        }
        return false;
      }
      return true;
    };
  }
});

// node_modules/semver/classes/comparator.js
var require_comparator = __commonJS({
  "node_modules/semver/classes/comparator.js"(exports, module) {
    "use strict";
    var ANY = /* @__PURE__ */ Symbol("SemVer ANY");
    var Comparator = class _Comparator {
      static get ANY() {
        return ANY;
      }
      constructor(comp, options) {
        options = parseOptions(options);
        if (comp instanceof _Comparator) {
          if (comp.loose === !!options.loose) {
            return comp;
          } else {
            comp = comp.value;
          }
        }
        comp = comp.trim().split(/\s+/).join(" ");
        debug("comparator", comp, options);
        this.options = options;
        this.loose = !!options.loose;
        this.parse(comp);
        if (this.semver === ANY) {
          this.value = "";
        } else {
          this.value = this.operator + this.semver.version;
        }
        debug("comp", this);
      }
      parse(comp) {
        const r = this.options.loose ? re[t.COMPARATORLOOSE] : re[t.COMPARATOR];
        const m = comp.match(r);
        if (!m) {
          throw new TypeError(`Invalid comparator: ${comp}`);
        }
        this.operator = m[1] !== void 0 ? m[1] : "";
        if (this.operator === "=") {
          this.operator = "";
        }
        if (!m[2]) {
          this.semver = ANY;
        } else {
          this.semver = new SemVer(m[2], this.options.loose);
        }
      }
      toString() {
        return this.value;
      }
      test(version) {
        debug("Comparator.test", version, this.options.loose);
        if (this.semver === ANY || version === ANY) {
          return true;
        }
        if (typeof version === "string") {
          try {
            version = new SemVer(version, this.options);
          } catch (er) {
            return false;
          }
        }
        return cmp(version, this.operator, this.semver, this.options);
      }
      intersects(comp, options) {
        if (!(comp instanceof _Comparator)) {
          throw new TypeError("a Comparator is required");
        }
        if (this.operator === "") {
          if (this.value === "") {
            return true;
          }
          return new Range(comp.value, options).test(this.value);
        } else if (comp.operator === "") {
          if (comp.value === "") {
            return true;
          }
          return new Range(this.value, options).test(comp.semver);
        }
        options = parseOptions(options);
        if (options.includePrerelease && (this.value === "<0.0.0-0" || comp.value === "<0.0.0-0")) {
          return false;
        }
        if (!options.includePrerelease && (this.value.startsWith("<0.0.0") || comp.value.startsWith("<0.0.0"))) {
          return false;
        }
        if (this.operator.startsWith(">") && comp.operator.startsWith(">")) {
          return true;
        }
        if (this.operator.startsWith("<") && comp.operator.startsWith("<")) {
          return true;
        }
        if (this.semver.version === comp.semver.version && this.operator.includes("=") && comp.operator.includes("=")) {
          return true;
        }
        if (cmp(this.semver, "<", comp.semver, options) && this.operator.startsWith(">") && comp.operator.startsWith("<")) {
          return true;
        }
        if (cmp(this.semver, ">", comp.semver, options) && this.operator.startsWith("<") && comp.operator.startsWith(">")) {
          return true;
        }
        return false;
      }
    };
    module.exports = Comparator;
    var parseOptions = require_parse_options();
    var { safeRe: re, t } = require_re();
    var cmp = require_cmp();
    var debug = require_debug();
    var SemVer = require_semver();
    var Range = require_range();
  }
});

// node_modules/semver/functions/satisfies.js
var require_satisfies = __commonJS({
  "node_modules/semver/functions/satisfies.js"(exports, module) {
    "use strict";
    var Range = require_range();
    var satisfies = (version, range, options) => {
      try {
        range = new Range(range, options);
      } catch (er) {
        return false;
      }
      return range.test(version);
    };
    module.exports = satisfies;
  }
});

// node_modules/semver/ranges/to-comparators.js
var require_to_comparators = __commonJS({
  "node_modules/semver/ranges/to-comparators.js"(exports, module) {
    "use strict";
    var Range = require_range();
    var toComparators = (range, options) => new Range(range, options).set.map((comp) => comp.map((c) => c.value).join(" ").trim().split(" "));
    module.exports = toComparators;
  }
});

// node_modules/semver/ranges/max-satisfying.js
var require_max_satisfying = __commonJS({
  "node_modules/semver/ranges/max-satisfying.js"(exports, module) {
    "use strict";
    var SemVer = require_semver();
    var Range = require_range();
    var maxSatisfying = (versions, range, options) => {
      let max = null;
      let maxSV = null;
      let rangeObj = null;
      try {
        rangeObj = new Range(range, options);
      } catch (er) {
        return null;
      }
      versions.forEach((v) => {
        if (rangeObj.test(v)) {
          if (!max || maxSV.compare(v) === -1) {
            max = v;
            maxSV = new SemVer(max, options);
          }
        }
      });
      return max;
    };
    module.exports = maxSatisfying;
  }
});

// node_modules/semver/ranges/min-satisfying.js
var require_min_satisfying = __commonJS({
  "node_modules/semver/ranges/min-satisfying.js"(exports, module) {
    "use strict";
    var SemVer = require_semver();
    var Range = require_range();
    var minSatisfying = (versions, range, options) => {
      let min = null;
      let minSV = null;
      let rangeObj = null;
      try {
        rangeObj = new Range(range, options);
      } catch (er) {
        return null;
      }
      versions.forEach((v) => {
        if (rangeObj.test(v)) {
          if (!min || minSV.compare(v) === 1) {
            min = v;
            minSV = new SemVer(min, options);
          }
        }
      });
      return min;
    };
    module.exports = minSatisfying;
  }
});

// node_modules/semver/ranges/min-version.js
var require_min_version = __commonJS({
  "node_modules/semver/ranges/min-version.js"(exports, module) {
    "use strict";
    var SemVer = require_semver();
    var Range = require_range();
    var gt = require_gt();
    var minVersion = (range, loose) => {
      range = new Range(range, loose);
      let minver = new SemVer("0.0.0");
      if (range.test(minver)) {
        return minver;
      }
      minver = new SemVer("0.0.0-0");
      if (range.test(minver)) {
        return minver;
      }
      minver = null;
      for (let i = 0; i < range.set.length; ++i) {
        const comparators = range.set[i];
        let setMin = null;
        comparators.forEach((comparator) => {
          const compver = new SemVer(comparator.semver.version);
          switch (comparator.operator) {
            case ">":
              if (compver.prerelease.length === 0) {
                compver.patch++;
              } else {
                compver.prerelease.push(0);
              }
              compver.raw = compver.format();
            /* fallthrough */
            case "":
            case ">=":
              if (!setMin || gt(compver, setMin)) {
                setMin = compver;
              }
              break;
            case "<":
            case "<=":
              break;
            /* istanbul ignore next */
            default:
              throw new Error(`Unexpected operation: ${comparator.operator}`);
          }
        });
        if (setMin && (!minver || gt(minver, setMin))) {
          minver = setMin;
        }
      }
      if (minver && range.test(minver)) {
        return minver;
      }
      return null;
    };
    module.exports = minVersion;
  }
});

// node_modules/semver/ranges/valid.js
var require_valid2 = __commonJS({
  "node_modules/semver/ranges/valid.js"(exports, module) {
    "use strict";
    var Range = require_range();
    var validRange = (range, options) => {
      try {
        return new Range(range, options).range || "*";
      } catch (er) {
        return null;
      }
    };
    module.exports = validRange;
  }
});

// node_modules/semver/ranges/outside.js
var require_outside = __commonJS({
  "node_modules/semver/ranges/outside.js"(exports, module) {
    "use strict";
    var SemVer = require_semver();
    var Comparator = require_comparator();
    var { ANY } = Comparator;
    var Range = require_range();
    var satisfies = require_satisfies();
    var gt = require_gt();
    var lt = require_lt();
    var lte = require_lte();
    var gte = require_gte();
    var outside = (version, range, hilo, options) => {
      version = new SemVer(version, options);
      range = new Range(range, options);
      let gtfn, ltefn, ltfn, comp, ecomp;
      switch (hilo) {
        case ">":
          gtfn = gt;
          ltefn = lte;
          ltfn = lt;
          comp = ">";
          ecomp = ">=";
          break;
        case "<":
          gtfn = lt;
          ltefn = gte;
          ltfn = gt;
          comp = "<";
          ecomp = "<=";
          break;
        default:
          throw new TypeError('Must provide a hilo val of "<" or ">"');
      }
      if (satisfies(version, range, options)) {
        return false;
      }
      for (let i = 0; i < range.set.length; ++i) {
        const comparators = range.set[i];
        let high = null;
        let low = null;
        comparators.forEach((comparator) => {
          if (comparator.semver === ANY) {
            comparator = new Comparator(">=0.0.0");
          }
          high = high || comparator;
          low = low || comparator;
          if (gtfn(comparator.semver, high.semver, options)) {
            high = comparator;
          } else if (ltfn(comparator.semver, low.semver, options)) {
            low = comparator;
          }
        });
        if (high.operator === comp || high.operator === ecomp) {
          return false;
        }
        if ((!low.operator || low.operator === comp) && ltefn(version, low.semver)) {
          return false;
        } else if (low.operator === ecomp && ltfn(version, low.semver)) {
          return false;
        }
      }
      return true;
    };
    module.exports = outside;
  }
});

// node_modules/semver/ranges/gtr.js
var require_gtr = __commonJS({
  "node_modules/semver/ranges/gtr.js"(exports, module) {
    "use strict";
    var outside = require_outside();
    var gtr = (version, range, options) => outside(version, range, ">", options);
    module.exports = gtr;
  }
});

// node_modules/semver/ranges/ltr.js
var require_ltr = __commonJS({
  "node_modules/semver/ranges/ltr.js"(exports, module) {
    "use strict";
    var outside = require_outside();
    var ltr = (version, range, options) => outside(version, range, "<", options);
    module.exports = ltr;
  }
});

// node_modules/semver/ranges/intersects.js
var require_intersects = __commonJS({
  "node_modules/semver/ranges/intersects.js"(exports, module) {
    "use strict";
    var Range = require_range();
    var intersects = (r1, r2, options) => {
      r1 = new Range(r1, options);
      r2 = new Range(r2, options);
      return r1.intersects(r2, options);
    };
    module.exports = intersects;
  }
});

// node_modules/semver/ranges/simplify.js
var require_simplify = __commonJS({
  "node_modules/semver/ranges/simplify.js"(exports, module) {
    "use strict";
    var satisfies = require_satisfies();
    var compare = require_compare();
    module.exports = (versions, range, options) => {
      const set = [];
      let first = null;
      let prev = null;
      const v = versions.sort((a, b) => compare(a, b, options));
      for (const version of v) {
        const included = satisfies(version, range, options);
        if (included) {
          prev = version;
          if (!first) {
            first = version;
          }
        } else {
          if (prev) {
            set.push([first, prev]);
          }
          prev = null;
          first = null;
        }
      }
      if (first) {
        set.push([first, null]);
      }
      const ranges = [];
      for (const [min, max] of set) {
        if (min === max) {
          ranges.push(min);
        } else if (!max && min === v[0]) {
          ranges.push("*");
        } else if (!max) {
          ranges.push(`>=${min}`);
        } else if (min === v[0]) {
          ranges.push(`<=${max}`);
        } else {
          ranges.push(`${min} - ${max}`);
        }
      }
      const simplified = ranges.join(" || ");
      const original = typeof range.raw === "string" ? range.raw : String(range);
      return simplified.length < original.length ? simplified : range;
    };
  }
});

// node_modules/semver/ranges/subset.js
var require_subset = __commonJS({
  "node_modules/semver/ranges/subset.js"(exports, module) {
    "use strict";
    var Range = require_range();
    var Comparator = require_comparator();
    var { ANY } = Comparator;
    var satisfies = require_satisfies();
    var compare = require_compare();
    var subset = (sub, dom, options = {}) => {
      if (sub === dom) {
        return true;
      }
      sub = new Range(sub, options);
      dom = new Range(dom, options);
      let sawNonNull = false;
      OUTER: for (const simpleSub of sub.set) {
        for (const simpleDom of dom.set) {
          const isSub = simpleSubset(simpleSub, simpleDom, options);
          sawNonNull = sawNonNull || isSub !== null;
          if (isSub) {
            continue OUTER;
          }
        }
        if (sawNonNull) {
          return false;
        }
      }
      return true;
    };
    var minimumVersionWithPreRelease = [new Comparator(">=0.0.0-0")];
    var minimumVersion = [new Comparator(">=0.0.0")];
    var simpleSubset = (sub, dom, options) => {
      if (sub === dom) {
        return true;
      }
      if (sub.length === 1 && sub[0].semver === ANY) {
        if (dom.length === 1 && dom[0].semver === ANY) {
          return true;
        } else if (options.includePrerelease) {
          sub = minimumVersionWithPreRelease;
        } else {
          sub = minimumVersion;
        }
      }
      if (dom.length === 1 && dom[0].semver === ANY) {
        if (options.includePrerelease) {
          return true;
        } else {
          dom = minimumVersion;
        }
      }
      const eqSet = /* @__PURE__ */ new Set();
      let gt, lt;
      for (const c of sub) {
        if (c.operator === ">" || c.operator === ">=") {
          gt = higherGT(gt, c, options);
        } else if (c.operator === "<" || c.operator === "<=") {
          lt = lowerLT(lt, c, options);
        } else {
          eqSet.add(c.semver);
        }
      }
      if (eqSet.size > 1) {
        return null;
      }
      let gtltComp;
      if (gt && lt) {
        gtltComp = compare(gt.semver, lt.semver, options);
        if (gtltComp > 0) {
          return null;
        } else if (gtltComp === 0 && (gt.operator !== ">=" || lt.operator !== "<=")) {
          return null;
        }
      }
      for (const eq of eqSet) {
        if (gt && !satisfies(eq, String(gt), options)) {
          return null;
        }
        if (lt && !satisfies(eq, String(lt), options)) {
          return null;
        }
        for (const c of dom) {
          if (!satisfies(eq, String(c), options)) {
            return false;
          }
        }
        return true;
      }
      let higher, lower;
      let hasDomLT, hasDomGT;
      let needDomLTPre = lt && !options.includePrerelease && lt.semver.prerelease.length ? lt.semver : false;
      let needDomGTPre = gt && !options.includePrerelease && gt.semver.prerelease.length ? gt.semver : false;
      if (needDomLTPre && needDomLTPre.prerelease.length === 1 && lt.operator === "<" && needDomLTPre.prerelease[0] === 0) {
        needDomLTPre = false;
      }
      for (const c of dom) {
        hasDomGT = hasDomGT || c.operator === ">" || c.operator === ">=";
        hasDomLT = hasDomLT || c.operator === "<" || c.operator === "<=";
        if (gt) {
          if (needDomGTPre) {
            if (c.semver.prerelease && c.semver.prerelease.length && c.semver.major === needDomGTPre.major && c.semver.minor === needDomGTPre.minor && c.semver.patch === needDomGTPre.patch) {
              needDomGTPre = false;
            }
          }
          if (c.operator === ">" || c.operator === ">=") {
            higher = higherGT(gt, c, options);
            if (higher === c && higher !== gt) {
              return false;
            }
          } else if (gt.operator === ">=" && !c.test(gt.semver)) {
            return false;
          }
        }
        if (lt) {
          if (needDomLTPre) {
            if (c.semver.prerelease && c.semver.prerelease.length && c.semver.major === needDomLTPre.major && c.semver.minor === needDomLTPre.minor && c.semver.patch === needDomLTPre.patch) {
              needDomLTPre = false;
            }
          }
          if (c.operator === "<" || c.operator === "<=") {
            lower = lowerLT(lt, c, options);
            if (lower === c && lower !== lt) {
              return false;
            }
          } else if (lt.operator === "<=" && !c.test(lt.semver)) {
            return false;
          }
        }
        if (!c.operator && (lt || gt) && gtltComp !== 0) {
          return false;
        }
      }
      if (gt && hasDomLT && !lt && gtltComp !== 0) {
        return false;
      }
      if (lt && hasDomGT && !gt && gtltComp !== 0) {
        return false;
      }
      if (needDomGTPre || needDomLTPre) {
        return false;
      }
      return true;
    };
    var higherGT = (a, b, options) => {
      if (!a) {
        return b;
      }
      const comp = compare(a.semver, b.semver, options);
      return comp > 0 ? a : comp < 0 ? b : b.operator === ">" && a.operator === ">=" ? b : a;
    };
    var lowerLT = (a, b, options) => {
      if (!a) {
        return b;
      }
      const comp = compare(a.semver, b.semver, options);
      return comp < 0 ? a : comp > 0 ? b : b.operator === "<" && a.operator === "<=" ? b : a;
    };
    module.exports = subset;
  }
});

// node_modules/semver/index.js
var require_semver2 = __commonJS({
  "node_modules/semver/index.js"(exports, module) {
    "use strict";
    var internalRe = require_re();
    var constants = require_constants();
    var SemVer = require_semver();
    var identifiers = require_identifiers();
    var parse2 = require_parse();
    var valid = require_valid();
    var clean = require_clean();
    var inc = require_inc();
    var diff = require_diff();
    var major = require_major();
    var minor = require_minor();
    var patch = require_patch();
    var prerelease = require_prerelease();
    var compare = require_compare();
    var rcompare = require_rcompare();
    var compareLoose = require_compare_loose();
    var compareBuild = require_compare_build();
    var sort = require_sort();
    var rsort = require_rsort();
    var gt = require_gt();
    var lt = require_lt();
    var eq = require_eq();
    var neq = require_neq();
    var gte = require_gte();
    var lte = require_lte();
    var cmp = require_cmp();
    var coerce = require_coerce();
    var truncate = require_truncate();
    var Comparator = require_comparator();
    var Range = require_range();
    var satisfies = require_satisfies();
    var toComparators = require_to_comparators();
    var maxSatisfying = require_max_satisfying();
    var minSatisfying = require_min_satisfying();
    var minVersion = require_min_version();
    var validRange = require_valid2();
    var outside = require_outside();
    var gtr = require_gtr();
    var ltr = require_ltr();
    var intersects = require_intersects();
    var simplifyRange = require_simplify();
    var subset = require_subset();
    module.exports = {
      parse: parse2,
      valid,
      clean,
      inc,
      diff,
      major,
      minor,
      patch,
      prerelease,
      compare,
      rcompare,
      compareLoose,
      compareBuild,
      sort,
      rsort,
      gt,
      lt,
      eq,
      neq,
      gte,
      lte,
      cmp,
      coerce,
      truncate,
      Comparator,
      Range,
      satisfies,
      toComparators,
      maxSatisfying,
      minSatisfying,
      minVersion,
      validRange,
      outside,
      gtr,
      ltr,
      intersects,
      simplifyRange,
      subset,
      SemVer,
      re: internalRe.re,
      src: internalRe.src,
      tokens: internalRe.t,
      SEMVER_SPEC_VERSION: constants.SEMVER_SPEC_VERSION,
      RELEASE_TYPES: constants.RELEASE_TYPES,
      compareIdentifiers: identifiers.compareIdentifiers,
      rcompareIdentifiers: identifiers.rcompareIdentifiers
    };
  }
});

// src/plan/node/lockfile/entry.ts
function entriesOf(value) {
  return typeof value === "object" && value !== null ? Object.entries(value) : [];
}
function wordsOf(value) {
  return [value].flat().filter((word) => typeof word === "string");
}
function splitName(text) {
  const at = text.indexOf("@", 1);
  return at < 0 ? [text, ""] : [text.slice(0, at), text.slice(at + 1)];
}
function kindOf(spec) {
  if (/^(git(\+\w+)?:|ssh:|git@|github:|gitlab:|bitbucket:|gist:)/i.test(spec)) return "git";
  if (/^https?:/i.test(spec)) {
    return /\.git(#|$)|#commit[=:]|^https?:\/\/(codeload\.github\.com\/|(github|gitlab)\.com\/[^/]+\/[^/#]+(#|$)|gitlab\.com\/.*\/archive|bitbucket\.org\/)/i.test(
      spec
    ) ? "git" : "url";
  }
  if (/^(file:|link:|portal:|exec:|workspace:|root:|\.{1,2}(\/|$)|~?\/)/.test(spec)) return "local";
  return /^[\w.-]+\/[\w.-]+(#|$)/.test(spec) ? "git" : "version";
}
function wantedBy(name, spec) {
  if (kindOf(spec) !== "version") return void 0;
  if (!spec.startsWith("npm:")) return /^\w+:/.test(spec) ? void 0 : name;
  const [target, range] = splitName(spec.slice(4));
  return range !== "" || /^(@|(?![vx](\d|\.|$))[a-z][\w.-]*$)/i.test(target) ? target : name;
}

// src/plan/node/installation.ts
import { posix as posix2 } from "node:path";

// src/plan/manager-setup.ts
var import_semver = __toESM(require_semver2(), 1);

// src/plan/tool-setup.ts
var TOOLS = {
  uv: { program: "uv", ask: "uv --version", action: "astral-sh/setup-uv" },
  poetry: { program: "poetry", ask: "poetry --no-plugins --version", action: "`pipx install poetry`" },
  pip: { program: "python3", ask: "pip --version", action: "actions/setup-python" },
  cargo: { program: "cargo", ask: "cargo --version", action: "`rustup toolchain install stable`" },
  go: { program: "go", ask: "go version", action: "actions/setup-go" }
};
var MAKE_VENV = `python3 -I -m venv "$tools" ||
  stop 'python3 could not make a virtual environment. It needs the version that the repository asks for, and the venv module (on Debian and Ubuntu, the package python3-venv).'`;
function toolSetup(tool, toolsDir, { toolRequired = true, leastMajor }) {
  const { program, ask, action } = TOOLS[tool];
  const missing = `${program} is not on PATH, and Firstrun does not fetch it. Install it before Firstrun starts; in a workflow, with ${action}.`;
  const tooOld = `install.scripts cannot be kept with this ${tool}. Put version ${leastMajor} or later on PATH, or set:   install: { scripts: allow }`;
  return `tools=${quote(toolsDir)}
stop() { echo "$*" >&2; exit ${toolRequired ? 1 : 0}; }
command -v ${program} > /dev/null || stop ${quote(missing)}
${tool === "pip" ? MAKE_VENV : ""}
cd /
said=$(${ask}) || stop ${quote(`${tool} is on PATH, but does not run.`)}
[[ $said =~ ([0-9]+)\\.[0-9]+(\\.[0-9]+)? ]] || true
${leastMajor ? `(( BASH_REMATCH[1] >= ${leastMajor} )) || { echo ${quote(tooOld)} >&2; exit 1; }` : ""}
echo "Using ${tool} \${BASH_REMATCH[0]}"
`;
}

// src/plan/manager-setup.ts
var PROGRAMS = {
  npm: "npm npx",
  pnpm: "pnpm pnpx pn pnx",
  yarn: "yarn yarnpkg",
  bun: "bun bunx"
};
var STAY = {
  npm: "",
  pnpm: "COREPACK_ENABLE_STRICT=0 pnpm_config_pm_on_fail=ignore",
  yarn: "SKIP_YARN_COREPACK_CHECK=1",
  bun: ""
};
var REBUILT = /* @__PURE__ */ new Map([["yarn@4.9.1", "sha256.69d58c070455f205aaac0c9136fc295a493a399a5ab516624ad2051536d539f1"]]);
var FUNCTIONS = String.raw`
fail() { echo "$*" >&2; exit 1; }
provide() {
  local file="$tools/bin/$1"; shift
  { printf '#!/usr/bin/env bash\n%s exec' "$stay"; printf ' %q' "$@"; printf ' "$@"\n'; } > "$file"
  chmod +x "$file"
}
mkdir -p "$tools/bin" "$tools/manager"`;
var USE_VENDORED = `
[ -f "$vendored" ] || fail "The repository's own copy of $manager, $vendored, is missing. Commit it, or remove the setting that names it."
for program in $programs; do provide "$program" node "$PWD/$vendored"; done
echo "Using $manager $wanted"`;
var LEAVE_REPOSITORY = `
cd "$tools/manager"
echo '{ "private": true }' > package.json`;
var USE_MACHINE = `
suits='const [npm, found, version, wanted] = process.argv.slice(1), real = require("fs").realpathSync;
process.exit(!real(found).includes("corepack") && (version === wanted ||
  require(require.resolve("semver", { paths: [real(npm)] })).satisfies(version, wanted)) ? 0 : 1)'
if found=$(command -v "$manager") && version=$(COREPACK_ENABLE_NETWORK=0 "$found" --version 2>/dev/null) &&
  node -e "$suits" -- "$(command -v npm)" "$found" "$version" "$wanted" 2>/dev/null; then
  provide "$manager" "$found"
  echo "Using $manager $version"
  exit 0
fi`;
var DOWNLOAD = `
command -v npm > /dev/null || fail "npm is needed to fetch $manager $wanted. Put Node.js with npm on PATH."
export npm_config_update_notifier=false npm_config_loglevel=error
npm pack --ignore-scripts "$package@$wanted" > /dev/null ||
  fail "Could not fetch $package@$wanted from the npm registry. Check that this version exists."
mv ./*.tgz manager.tgz`;
var CHECK_HASH = `
content() { if [ "$package" = @yarnpkg/cli-dist ]; then tar -xzOf manager.tgz package/bin/yarn.js; else cat manager.tgz; fi; }
actual=$(content | node -e 'const hash = require("crypto").createHash(process.argv[1]);
process.stdin.on("data", (data) => hash.update(data)).on("end", () => console.log(hash.digest("hex")))' -- "$algorithm")
[ "$actual" = "$digest" ] ||
  fail "$manager $wanted does not match the hash that it should have: expected $algorithm.$digest, fetched $algorithm.$actual"`;
var REBUILT_CAVEAT = `
echo "The declared hash was not checked: npm has another build of $manager $wanted. Checking that build's known hash." >&2`;
var INSTALL = `
npm install --ignore-scripts --include=optional --no-audit --no-fund --no-package-lock ./manager.tgz > /dev/null ||
  fail "Could not install $package@$wanted."
if [ -f "node_modules/$package/install.js" ]; then
  (cd "node_modules/$package" && node install.js) || fail "$manager $wanted has no binary for this machine."
fi
for program in $programs; do
  if [ -e "node_modules/.bin/$program" ]; then provide "$program" "$PWD/node_modules/.bin/$program"; fi
done
version=$("$tools/bin/$manager" --version) ||
  fail "$manager $wanted does not run on Node.js $(node --version). Run Firstrun with a Node.js that it supports on PATH."
echo "Using $manager \${version%%-git.*}"`;
function managerSetup(project, toolsDir) {
  const { manager, version, hash, vendored } = project;
  if (!isNodeManager(manager)) return toolSetup(manager, toolsDir, project);
  if (manager === "npm" && version === void 0) return void 0;
  const script = (variables, ...parts) => {
    const all = { tools: toolsDir, manager, programs: PROGRAMS[manager], stay: STAY[manager], ...variables };
    const assignments = Object.entries(all).map(([name, value]) => `${name}=${quote(value)}`);
    return `${[...assignments, FUNCTIONS, ...parts].join("\n")}
`;
  };
  if (vendored !== void 0) return script({ vendored, wanted: version ?? "(vendored)" }, USE_VENDORED);
  const wanted = version ?? "*";
  if (import_semver.default.validRange(wanted) === null)
    return script({}, `fail ${quote(`"${wanted}" is no version of ${manager}.`)}`);
  const source = { wanted, package: manager === "yarn" && isBerry(version) ? "@yarnpkg/cli-dist" : manager };
  if (hash === void 0) return script(source, LEAVE_REPOSITORY, USE_MACHINE, DOWNLOAD, INSTALL);
  const rebuilt = REBUILT.get(`${manager}@${wanted}`);
  const [algorithm = "", digest = ""] = (rebuilt ?? hash).split(".");
  const caveat = rebuilt === void 0 ? [] : [REBUILT_CAVEAT];
  return script({ ...source, algorithm, digest }, LEAVE_REPOSITORY, ...caveat, DOWNLOAD, CHECK_HASH, INSTALL);
}
function isBerry(yarnVersion) {
  return yarnVersion !== void 0 && !import_semver.default.intersects(yarnVersion, "<2.0.0-0", { includePrerelease: true });
}

// src/plan/node/lockfile/read.ts
import { posix } from "node:path";

// src/plan/node/lockfile/document.ts
var import_yaml = __toESM(require_dist(), 1);
var QUOTED = String.raw`'(?:[^']|'')*'|"[^"\\]*"`;
var PAIR = new RegExp(String.raw`^(${QUOTED}|[\w/.~$(][^\s]*?):(?: +(.*))?$`);
var SCALAR = new RegExp(String.raw`^(?:${QUOTED}|[\w/.~^<=$(](?:(?! #|: ).)*)$`);
function parseYaml(text) {
  return parsePlainYaml(text) ?? parseAnyYaml(text);
}
function emptyFields() {
  return /* @__PURE__ */ Object.create(null);
}
function parsePlainYaml(text) {
  const lines = /* @__PURE__ */ new Map();
  const documents = [emptyFields()];
  let parents = [{ indent: -1, fields: documents[0] ?? {} }];
  let listed = 0;
  let blockIndent = Infinity;
  for (const [index, line] of text.split(/\r\n?|\n/).entries()) {
    const content = line.trim();
    if (content === "" || content.startsWith("#")) continue;
    if (line === "---") {
      const fields = emptyFields();
      documents.push(fields);
      parents = [{ indent: -1, fields }];
      continue;
    }
    const indent = line.indexOf(content);
    if (indent > blockIndent) continue;
    blockIndent = /^deprecated: [|>][+-]?$/.test(content) ? indent : Infinity;
    if (blockIndent === indent) continue;
    while ((parents.at(-1)?.indent ?? -1) >= indent) parents.pop();
    const isItem = content.startsWith("- ");
    const [, key, written] = isItem ? ["", `${listed++}`, content.slice(2)] : PAIR.exec(content) ?? [];
    const value = written === void 0 ? emptyFields() : readInline(written);
    const parent = parents.at(-1)?.fields;
    if (key === void 0 || value === void 0 || parent === void 0) return void 0;
    parent[unquote(key)] = value;
    if (typeof value === "object") lines.set(value, index + 1);
    if (written === void 0) parents.push({ indent, fields: value });
  }
  return { documents, lineOf: (value) => lines.get(value) };
}
function readInline(text) {
  const isList = text.startsWith("[") && text.endsWith("]");
  if (!isList && !(text.startsWith("{") && text.endsWith("}"))) return readScalar(text);
  const inner = text.slice(1, -1).trim();
  if (/[[\]{}]/.test(inner)) return void 0;
  const items = inner === "" ? [] : inner.split(",").map((item) => item.trim());
  const pairs = items.map((item, index) => {
    const [, key, value = ""] = isList ? ["", `${index}`, item] : PAIR.exec(item) ?? [];
    return [key && unquote(key), readScalar(value)];
  });
  if (pairs.some((pair) => pair.includes(void 0))) return void 0;
  return isList ? pairs.map(([, value]) => value) : Object.fromEntries(pairs);
}
function readScalar(text) {
  return SCALAR.test(text) ? unquote(text) : void 0;
}
function unquote(text) {
  if (text[0] === "'") return text.slice(1, -1).replaceAll("''", "'");
  return text[0] === '"' ? text.slice(1, -1) : text;
}
function parseAnyYaml(text) {
  const lines = /* @__PURE__ */ new Map();
  const lineCounter = new import_yaml.LineCounter();
  const locate = (node, value, depth) => {
    if (!(0, import_yaml.isMap)(node) || depth === 0) return;
    const fields = new Map(entriesOf(value));
    for (const pair of node.items) {
      if (!(0, import_yaml.isScalar)(pair.key)) continue;
      const inner = fields.get(String(pair.key.value));
      lines.set(inner, lineCounter.linePos(pair.key.range?.[0] ?? 0).line);
      locate(pair.value, inner, depth - 1);
    }
  };
  const options = { lineCounter, schema: "failsafe", uniqueKeys: false, merge: true, logLevel: "silent" };
  const documents = [...(0, import_yaml.parseAllDocuments)(text, options)].map((document) => {
    const [error] = document.errors;
    if (error) throw new Error(`line ${lineCounter.linePos(error.pos[0]).line} is not valid YAML`);
    const value = document.toJS();
    locate(document.contents, value, 2);
    return value;
  });
  return { documents, lineOf: (value) => lines.get(value) };
}

// src/plan/node/lockfile/json.ts
var TOKEN = /\n|"[^"\\\n]*(?:\\.[^"\\\n]*)*"|\/\/.*|\/\*[^]*?(?:\*\/|$)|[\w.+-]+|[^\s,:]/g;
function parseJson(text) {
  const lines = /* @__PURE__ */ new Map();
  const documents = [];
  const parents = [documents];
  let key;
  let line = 1;
  const add = (value) => {
    const parent = parents.at(-1) ?? documents;
    if (Array.isArray(parent)) parent.push(value);
    else if (key !== void 0) [parent[key], key] = [value, void 0];
    else if (typeof value === "string") key = value;
    else throw new Error("a value has no key");
  };
  try {
    for (const [token] of text.matchAll(TOKEN)) {
      if (token === "\n") line++;
      else if (/^\/[/*]/.test(token)) line += token.split("\n").length - 1;
      else if (token === "{" || token === "[") {
        const value = token === "{" ? emptyFields() : [];
        add(value);
        parents.push(value);
        lines.set(value, line);
      } else if ((token === "}" || token === "]") && key === void 0 && parents.length > 1) parents.pop();
      else add(JSON.parse(token));
    }
    if (parents.length > 1 || documents.length !== 1) throw new Error("it is not one whole value");
  } catch (cause) {
    throw new Error(`line ${line} is not valid JSON`, { cause });
  }
  return { documents, lineOf: (value) => lines.get(value) };
}

// src/plan/node/lockfile/bun.ts
var KINDS = ["dependencies", "devDependencies", "optionalDependencies", "peerDependencies"];
function readBunLock(text) {
  const located = parseJson(text);
  const [lock] = located.documents;
  const packages = entriesOf(valueAt(lock, "packages")).map(([path, value]) => {
    const parts = Array.isArray(value) ? value : [];
    return { path, parts, fields: parts.find((part) => typeof part === "object") };
  });
  const requests = /* @__PURE__ */ new Map();
  const dependents = [
    ...entriesOf(valueAt(lock, "workspaces")).map(([, fields]) => fields),
    ...packages.map(({ fields }) => fields)
  ];
  for (const [name, spec] of dependents.flatMap(
    (fields) => KINDS.flatMap((kind) => entriesOf(valueAt(fields, kind)))
  )) {
    requests.set(name, (requests.get(name) ?? /* @__PURE__ */ new Set()).add(wantedBy(name, String(spec))));
  }
  const entries = packages.flatMap(({ path, parts, fields }) => {
    const [id = "", ...texts] = wordsOf(parts);
    const [name, reference] = splitName(id);
    if (/^(workspace|root):/.test(reference)) return [];
    const folder = path.split("/").slice(path.split("/").at(-2)?.startsWith("@") ? -2 : -1).join("/");
    const asked = requests.get(folder) ?? /* @__PURE__ */ new Set([folder]);
    const isVersion = kindOf(reference) === "version" && /^\d/.test(reference);
    const source = kindOf(reference) === "version" ? `file:${reference}` : reference;
    return [
      {
        name,
        version: isVersion ? reference : "",
        line: located.lineOf(parts),
        installedAs: [folder],
        resolved: isVersion ? texts[0] || void 0 : source,
        wanted: asked.has(void 0) ? void 0 : asked.has(name) ? name : [...asked][0],
        integrity: texts.find((word) => /^sha\d+-/.test(word)),
        platform: { os: wordsOf(valueAt(fields, "os")), cpu: wordsOf(valueAt(fields, "cpu")) }
      }
    ];
  });
  return { format: `Bun lockfile v${Number(valueAt(lock, "lockfileVersion") ?? 0)}`, entries };
}

// src/plan/node/lockfile/npm.ts
var KINDS2 = ["dependencies", "devDependencies", "optionalDependencies", "peerDependencies"];
var FOLDER = "node_modules/";
function readNpmLock(text) {
  const located = parseJson(text);
  const [lock] = located.documents;
  const format = `npm lockfile v${Number(valueAt(lock, "lockfileVersion") ?? 1)}`;
  const packages = entriesOf(valueAt(lock, "packages"));
  const lineOf = (value) => located.lineOf(value);
  if (packages.length === 0) return { format, entries: nestedEntries(lock, lineOf) };
  const requests = /* @__PURE__ */ new Map();
  for (const [, fields] of packages) {
    for (const [name, spec] of KINDS2.flatMap((kind) => entriesOf(valueAt(fields, kind)))) {
      requests.set(name, (requests.get(name) ?? /* @__PURE__ */ new Set()).add(wantedBy(name, String(spec))));
    }
  }
  const entries = packages.flatMap(([path, fields]) => {
    if (!path.includes(FOLDER)) return [];
    const folder = path.slice(path.lastIndexOf(FOLDER) + FOLDER.length);
    const name = textAt(fields, "name") ?? folder;
    const asked = requests.get(folder) ?? /* @__PURE__ */ new Set([folder]);
    const resolved = textAt(fields, "resolved");
    const isLink = valueAt(fields, "link") === true;
    const platform = { os: wordsOf(valueAt(fields, "os")), cpu: wordsOf(valueAt(fields, "cpu")) };
    return [
      {
        name,
        version: textAt(fields, "version") ?? "",
        line: lineOf(fields),
        installedAs: [folder],
        resolved: isLink ? `link:${resolved ?? "."}` : resolved,
        wanted: isLink || asked.has(void 0) ? void 0 : asked.has(name) ? name : [...asked][0],
        integrity: textAt(fields, "integrity"),
        unhashed: valueAt(fields, "inBundle") === true && resolved === void 0 ? "bundled" : void 0,
        hasScripts: Boolean(valueAt(fields, "hasInstallScript")),
        scripts: valueAt(fields, "scripts"),
        platform: valueAt(fields, "optional") === true ? platform : void 0
      }
    ];
  });
  return { format, entries };
}
function nestedEntries(parent, lineOf) {
  return entriesOf(valueAt(parent, "dependencies")).flatMap(([folder, fields]) => {
    const written = textAt(fields, "version") ?? "";
    const [name, version] = written.startsWith("npm:") ? splitName(written.slice(4)) : [folder, written];
    const isVersion = kindOf(version) === "version";
    const entry = {
      name,
      version: isVersion ? version : "",
      line: lineOf(fields),
      installedAs: [folder],
      resolved: isVersion ? textAt(fields, "resolved") : version,
      wanted: isVersion ? name : void 0,
      integrity: textAt(fields, "integrity"),
      unhashed: valueAt(fields, "bundled") === true ? "bundled" : void 0
    };
    return [entry, ...nestedEntries(fields, lineOf)];
  });
}

// src/plan/node/lockfile/pnpm.ts
function readPnpmLock(text) {
  const located = parseYaml(text);
  const format = located.documents.map((lock) => textAt(lock, "lockfileVersion")).findLast(Boolean);
  if (format === void 0) throw new Error("it has no lockfileVersion");
  const entries = located.documents.flatMap((lock) => {
    const requests = directRequests(lock);
    const optional = new Set(
      entriesOf(valueAt(lock, "snapshots")).flatMap(
        ([key, fields]) => textAt(fields, "optional") === "true" ? withoutPeers(key) : []
      )
    );
    return entriesOf(valueAt(lock, "packages")).map(([key, fields]) => {
      const [keyName, keyVersion] = splitKey(key, Number(format));
      const name = textAt(fields, "name") ?? keyName;
      const version = textAt(fields, "version") ?? (kindOf(keyVersion) === "version" ? keyVersion : "");
      const isByVersion = /^\d+\.\d+\.\d/.test(keyVersion) && (Number(format) >= 9 || key.startsWith("/"));
      const request = requests.get(`${keyName}@${keyVersion}`);
      const platform = { os: wordsOf(valueAt(fields, "os")), cpu: wordsOf(valueAt(fields, "cpu")) };
      return {
        name,
        version,
        line: located.lineOf(fields),
        installedAs: [name, ...request?.aliases ?? []],
        resolved: resolutionOf(valueAt(fields, "resolution")) ?? (keyVersion.startsWith("runtime:") ? keyVersion : void 0),
        wanted: request?.other ?? (isByVersion ? keyName : void 0),
        integrity: textAt(fields, "resolution", "integrity"),
        platform: optional.has(key) || textAt(fields, "optional") === "true" ? platform : void 0
      };
    });
  });
  return { format: `pnpm lockfile v${format}`, entries };
}
function directRequests(lock) {
  const requests = /* @__PURE__ */ new Map();
  for (const importer of [lock, ...entriesOf(valueAt(lock, "importers")).map(([, fields]) => fields)]) {
    for (const kind of ["dependencies", "devDependencies", "optionalDependencies"]) {
      for (const [alias, fields] of entriesOf(valueAt(importer, kind))) {
        const target = textAt(fields, "version") ?? textAt(fields) ?? "";
        if (/^\d+\.\d+\.\d/.test(target)) continue;
        const [name, version] = splitKey(target, Number(textAt(lock, "lockfileVersion")));
        const wanted = wantedBy(alias, textAt(fields, "specifier") ?? textAt(importer, "specifiers", alias) ?? "");
        const request = requests.get(`${name}@${version}`) ?? { aliases: [] };
        request.aliases.push(alias);
        if (wanted !== void 0 && (wanted !== name || kindOf(version) !== "version")) request.other = wanted;
        requests.set(`${name}@${version}`, request);
      }
    }
  }
  return requests;
}
function splitKey(key, format) {
  if (format >= 6) return splitName(withoutPeers(key).replace(/^\//, ""));
  const [, name = key, version = ""] = /^[^/]*\/((?:@[^/]+\/)?[^/]+)\/([^_/]+)/.exec(key) ?? [];
  return [name, version];
}
function withoutPeers(key) {
  return key.split("(", 1)[0] ?? key;
}
function resolutionOf(resolution) {
  const [repo, directory] = [textAt(resolution, "repo"), textAt(resolution, "directory")];
  if (repo !== void 0) return `${kindOf(repo) === "git" ? "" : "git+"}${repo}#${textAt(resolution, "commit") ?? ""}`;
  return directory === void 0 ? textAt(resolution, "tarball") : `file:${directory}`;
}

// src/plan/node/lockfile/yarn.ts
function readYarnLock(text) {
  return /^["']?__metadata["']?:/m.test(text) ? readBerry(text) : readClassic(text);
}
function readClassic(text) {
  const entries = [];
  for (const [index, line] of text.split(/\r?\n/).entries()) {
    if (/^\s*(#|$)/.test(line)) continue;
    const entry = entries.at(-1);
    if (!line.startsWith(" ")) {
      if (!line.trimEnd().endsWith(":")) throw new Error(`line ${index + 1} is not in Yarn's format`);
      const { spec, ...request } = requestOf(line.trimEnd().slice(0, -1));
      const resolved = kindOf(spec) === "local" ? spec : void 0;
      entries.push({
        ...request,
        name: request.wanted ?? request.installedAs[0] ?? "",
        version: "",
        line: index + 1,
        resolved
      });
      continue;
    }
    const [, key, written = ""] = /^ {2}"?(version|resolved|integrity)"?:? +(.*)$/.exec(line) ?? [];
    if (entry === void 0 || key === void 0) continue;
    const value = unquote2(written.trim());
    entry[key] = value;
    if (key === "resolved" && kindOf(value) === "url") entry.integrity ??= /#([0-9a-f]{40})$/.exec(value)?.[1];
  }
  return { format: "Yarn classic lockfile", entries };
}
function readBerry(text) {
  const located = parseYaml(text);
  const [lock] = located.documents;
  const entries = entriesOf(lock).flatMap(([key, fields]) => {
    const [name, reference] = splitName(textAt(fields, "resolution") ?? "");
    if (key === "__metadata" || /^(workspace|patch):/.test(reference)) return [];
    const { installedAs, wanted } = requestOf(key);
    const [source = "", parameters] = reference.split("::");
    const isNpm = source.startsWith("npm:");
    const conditions = textAt(fields, "conditions");
    const condition = (field) => [...(conditions ?? "").matchAll(/(!?)(os|cpu)=(\w+)/g)].flatMap(
      ([, not, which, value]) => which === field ? `${not}${value}` : []
    );
    return [
      {
        name,
        version: isNpm ? source.slice(4) : textAt(fields, "version") ?? "",
        line: located.lineOf(fields),
        installedAs,
        resolved: isNpm ? new URLSearchParams(parameters).get("__archiveUrl") ?? void 0 : source,
        // `name@npm:latest` is a tag here, not an alias.
        wanted: installedAs.includes(name) && /@npm:[a-z][\w.-]*(,|$)/i.test(key) ? name : wanted,
        integrity: textAt(fields, "checksum"),
        unhashed: conditions === void 0 ? void 0 : "conditional",
        platform: { os: condition("os"), cpu: condition("cpu") }
      }
    ];
  });
  return { format: `Yarn Berry lockfile v${textAt(lock, "__metadata", "version")}`, entries };
}
function requestOf(key) {
  const requests = key.split(",").map((pattern) => splitName(unquote2(pattern.trim())));
  const [name = "", spec = ""] = requests.find(([one, range]) => wantedBy(one, range) !== one) ?? requests[0] ?? [];
  return { installedAs: [...new Set(requests.map(([one]) => one))], wanted: wantedBy(name, spec), spec };
}
function unquote2(text) {
  if (!text.startsWith('"')) return text;
  return text.includes("\\") ? String(JSON.parse(text)) : text.slice(1, -1);
}

// src/plan/node/lockfile/read.ts
var NAMES = {
  npm: ["npm-shrinkwrap.json", "package-lock.json"],
  pnpm: ["pnpm-lock.yaml"],
  yarn: ["yarn.lock"],
  bun: ["bun.lock", "bun.lockb"]
};
var READERS = {
  npm: readNpmLock,
  pnpm: readPnpmLock,
  yarn: readYarnLock,
  bun: readBunLock
};
function readLockfile(tree, { manager, root }) {
  const file = NAMES[manager]?.map((name) => posix.join(root, name)).find((path) => tree.kind(path) === "file");
  const reader = READERS[manager];
  if (file === void 0 || reader === void 0) return void 0;
  if (file.endsWith(".lockb")) {
    const problem = "it is binary; `bun install --save-text-lockfile` converts it";
    return { file, format: "Bun binary lockfile", entries: [], problem };
  }
  try {
    const text = tree.read(file) ?? "";
    if (!/^<{7}/m.test(text)) return { file, ...reader(text) };
    const [ours, theirs] = [reader(sideOf(text, "<")), reader(sideOf(text, "="))];
    const all = [...ours.entries, ...theirs.entries].map((entry) => [JSON.stringify(entry), entry]);
    return { file, format: ours.format, entries: [...new Map(all).values()], hasConflicts: true };
  } catch (error) {
    return { file, format: "unreadable", entries: [], problem: messageOf(error) };
  }
}
function sideOf(text, kept) {
  let side = ">";
  const lines = text.split("\n").map((line) => {
    const marker = /^([<|=>])\1{6}/.exec(line)?.[1];
    side = marker ?? side;
    return marker === void 0 && (side === ">" || side === kept) ? line : "";
  });
  return lines.join("\n");
}

// src/plan/node/installation.ts
function readInstallation(tree, project) {
  const { root, manager, version, vendored } = project;
  const workspaces = membersOf(tree, root, manager === "yarn");
  const top = peekManifest(tree, root);
  const manifests = [top, ...workspaces.map((folder) => peekManifest(tree, folder))].filter((one) => one !== void 0);
  const berry = isBerry(version) || version === void 0 && vendored !== void 0 && !!tree.kind(posix2.join(root, ".yarnrc.yml"));
  const flavour = manager === "yarn" && berry ? "berry" : manager;
  return { tree, root, flavour, workspaces, manifests, top, lockfile: readLockfile(tree, project) };
}
function directRequests2({ manifests }) {
  return manifests.flatMap(
    (manifest) => ["dependencies", "devDependencies", "optionalDependencies"].flatMap((kind) => entriesOf(manifest.fields[kind])).flatMap(([name, spec]) => typeof spec === "string" ? [{ name, spec, manifest }] : [])
  );
}
function membersOf(tree, root, nests) {
  const members = new Set(workspaceMembers(tree, root));
  if (nests) for (const member of members) for (const inner of workspaceMembers(tree, member)) members.add(inner);
  return [...members];
}

// src/plan/node/manager-config.ts
var import_ini = __toESM(require_ini(), 1);
import { posix as posix3 } from "node:path";
var CONFIG_NAMES = {
  npm: [".npmrc"],
  pnpm: [".npmrc", "pnpm-workspace.yaml"],
  yarn: [".npmrc", ".yarnrc", ".yarnrc.yml"],
  berry: [".yarnrc", ".yarnrc.yml"],
  bun: [".npmrc", "bunfig.toml"]
};
function readConfigs({ tree, root, flavour }) {
  const folders = flavour === "yarn" || flavour === "berry" ? ancestry(root).reverse() : [root];
  return folders.flatMap((folder) => CONFIG_NAMES[flavour].map((name) => readConfig(tree, posix3.join(folder, name))));
}
function readConfig(tree, file) {
  let text = "";
  try {
    text = tree.read(file) ?? "";
    if (/\.ya?ml$/.test(file)) return { file, text, settings: peekYaml(tree, file) ?? void 0 };
    const parse2 = file.endsWith(".toml") ? parse : file.endsWith(".yarnrc") ? parseYarnrc : import_ini.parse;
    return { file, text, settings: parse2(text) };
  } catch {
    return { file, text, settings: void 0 };
  }
}
function placeOfSetting({ file, text }, key) {
  const index = text.split("\n").findIndex((line) => line.includes(key) && !/^\s*[#;]/.test(line));
  return index < 0 ? { file } : { file, line: index + 1 };
}
function parseYarnrc(text) {
  const pairs = [...text.matchAll(/^(?:"([^"\n]+)"|([^\s"#:]+)):?[ \t]+"?([^"\r\n]*)/gm)];
  return Object.fromEntries(pairs.map(([, quoted, bare = "", value = ""]) => [quoted ?? bare, value.trim()]));
}

// src/plan/node/always-run.ts
import { posix as posix4 } from "node:path";
var PROGRAM_SETTING = /^(git|script-?shell|node-?options|onload-script|userconfig|globalconfig|.*:?tokenHelper|--(\w+\.)?(use-yarnrc|cwd))$/i;
function findStandingCode(installation) {
  return [
    ...readConfigs(installation).flatMap((config) => fromConfig(config, installation)),
    ...installation.flavour === "pnpm" ? fromPnpm(installation) : [],
    ...fromDependencies(installation)
  ];
}
function fromConfig(config, { tree, flavour }) {
  const { file, settings, text } = config;
  if (settings === void 0 && /^[ \t]*[^\s#]/m.test(text))
    return [{ what: `whatever ${file} names, as it could not be parsed`, file }];
  const code = (key, kind, written) => {
    const path = posix4.join(posix4.dirname(file), written);
    return { what: `${kind} ${written}`, ...placeOfSetting(config, key), ...tree.kind(path) === "file" && { path } };
  };
  return entriesOf(settings).flatMap(([key, value]) => {
    const each = (kind, values) => wordsOf(values).map((one) => code(key, kind, one));
    if (/^yarn-?path$/i.test(key)) return each("the Yarn release", value);
    if (/^(global-?)?pnpmfile$/i.test(key)) return flavour === "pnpm" ? each("the pnpmfile", value) : [];
    if (PROGRAM_SETTING.test(key)) return isHarmless(key, value) ? [] : each(`the setting ${key} =`, value);
    if (key === "plugins")
      return each(
        "the Yarn plugin",
        [value].flat().map((one) => textAt(one, "path") ?? one)
      );
    if (key === "configDependencies")
      return each(
        "the pnpm config dependency",
        entriesOf(value).map(([name]) => name)
      );
    if (key === "enableConstraintsChecks" && String(value) !== "false")
      return each("the Yarn constraints", "yarn.config.cjs");
    const scanner = key === "install" ? textAt(value, "security", "scanner") : void 0;
    return scanner === void 0 ? [] : [code("scanner", "Bun's security scanner", scanner)];
  });
}
function isHarmless(key, value) {
  const text = textAt(value) ?? "";
  if (/shell$/i.test(key)) return /^(\/usr)?\/bin\/(ba|da|z)?sh$/.test(text);
  const isTuning = (word) => /^--(max[-_]old[-_]space[-_]size=\d+|no-(warnings|deprecation)|openssl-legacy-provider)$/.test(word);
  return /options$/i.test(key) && text.split(/\s+/).every(isTuning);
}
function fromPnpm({ tree, root, top }) {
  const files = [".pnpmfile.cjs", ".pnpmfile.mjs"].map((name) => posix4.join(root, name));
  const hooks = files.filter((file) => tree.kind(file) === "file").map((file) => ({ what: `the pnpmfile ${file}`, file, path: file }));
  if (top === void 0) return hooks;
  const configured = entriesOf(valueAt(top.fields, "pnpm", "configDependencies"));
  return [
    ...hooks,
    ...configured.map(([name]) => ({
      what: `the pnpm config dependency ${name}`,
      ...placeOfKey(top, "configDependencies")
    }))
  ];
}
function fromDependencies(installation) {
  const { lockfile } = installation;
  const found = /* @__PURE__ */ new Map();
  const add = (name, spec, place) => {
    const kind = kindOf(spec) === "git" ? "the preparation of the git dependency" : spec.startsWith("exec:") && "the generator of";
    if (kind && !found.has(name)) found.set(name, { what: `${kind} ${name}`, ...place() });
  };
  for (const { name, resolved = "", line } of lockfile?.entries ?? [])
    add(name, resolved, () => ({ file: lockfile?.file ?? "", line }));
  for (const { name, spec, manifest } of directRequests2(installation))
    add(name, spec, () => placeOfKey(manifest, name));
  return [...found.values()];
}

export {
  require_semver2 as require_semver,
  managerSetup,
  isBerry,
  entriesOf,
  wordsOf,
  splitName,
  kindOf,
  wantedBy,
  readInstallation,
  directRequests2 as directRequests,
  CONFIG_NAMES,
  readConfigs,
  readConfig,
  findStandingCode
};
