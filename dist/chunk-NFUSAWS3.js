import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  Journal,
  RedactingStream,
  Redactor,
  SERVICE_GROUP,
  STORAGE_HELP,
  TASK_RUNNERS,
  addNotices,
  announce,
  announceStep,
  claimOn,
  decide,
  findRoute,
  gatePorts,
  hostPatternProblem,
  hostPolicy,
  isIgnored,
  isLaunchScript,
  isLauncher,
  newScenarioRecord,
  newStepRecord,
  nodeRunScript,
  noteSavedEnv,
  openPackages,
  opensLoopback,
  parseHostPattern,
  parseHostPatterns,
  policyFor,
  runManager,
  script,
  storageError,
  systemResolver,
  unwrap
} from "./chunk-RD4AYRAN.js";
import {
  BEARER_HEADER,
  CATALOGUE,
  envWithSecrets,
  forwardHttp,
  keyHeader,
  keyVariables,
  listsHost,
  ownsHost,
  realKeys,
  standInKey
} from "./chunk-U5M2FGOP.js";
import {
  MAX_BODY_BYTES,
  pathOf,
  readBody,
  refusal,
  send
} from "./chunk-6OV6H5N6.js";
import {
  renderHtml
} from "./chunk-BIN27NJ2.js";
import {
  greetingProblem,
  hostHeaderName,
  parseGreeting
} from "./chunk-YFNZFZMC.js";
import {
  trustedAuthorities
} from "./chunk-KEJAHJBO.js";
import {
  dial,
  readUpstream
} from "./chunk-ATCQEXDS.js";
import {
  NODE_MANAGERS,
  directRequests,
  entriesOf,
  findStandingCode,
  isBerry,
  kindOf,
  managerSetup,
  readConfigs,
  readInstallation,
  require_semver,
  splitName,
  wantedBy,
  wordsOf
} from "./chunk-ONG5UQDW.js";
import {
  isWheel,
  normalName,
  parseRequirement,
  pyprojectIn,
  pythonInstall,
  pythonMarker,
  readPythonLock,
  readRequirements,
  startupCode,
  uvMembers,
  uvRoot
} from "./chunk-TZ35KKNU.js";
import {
  asksForHelp,
  call,
  listCalls,
  moveTo,
  parse,
  readOptions
} from "./chunk-3IKM6VJP.js";
import {
  CARGO_MIRROR,
  cargoRoot,
  readIndexSettings,
  uvDefaultIndex
} from "./chunk-HH5UZMUM.js";
import {
  parseNpmrc,
  readNpmSettings,
  withoutCredentials
} from "./chunk-EO2YL7RT.js";
import {
  peekToml,
  readToml,
  surveyTools,
  textsAt
} from "./chunk-SPKUT6DC.js";
import {
  inParallel,
  quote
} from "./chunk-NR2TCHOA.js";
import {
  PRIVATE_BWRAP,
  findBwrap,
  findProgram,
  trustedPath
} from "./chunk-2RDYIWL3.js";
import {
  firstWord,
  goWorkspace,
  readDirectives
} from "./chunk-EUIRKEE5.js";
import {
  filesBelow,
  hasFileBelow
} from "./chunk-M4YFES4M.js";
import {
  HOST_GROUPS,
  ancestry,
  groupOf,
  packageRoot,
  peekManifest,
  peekYaml,
  placeOfKey,
  readManifest,
  require_dist,
  textAt,
  valueAt,
  workspaceMembers,
  workspaceRoot
} from "./chunk-QPYPQ2WR.js";
import {
  canonicalHost,
  inDomain,
  isLoopbackHost
} from "./chunk-ITIBHBCG.js";
import {
  removeTree
} from "./chunk-BPAWOXE7.js";
import {
  exec
} from "./chunk-NQNF25GO.js";
import {
  connectLoopback
} from "./chunk-BOQ6WMIC.js";
import {
  FileTooLarge,
  SCHEMA_VERSION,
  classifyFailure,
  openTree,
  runDirectory,
  workDirectory
} from "./chunk-OTV27O5Z.js";
import {
  decodeText,
  isInside,
  realPath,
  writeAtomically
} from "./chunk-TJ7BPP5H.js";
import {
  PlainTextStream
} from "./chunk-BV2PMW53.js";
import {
  _enum,
  array,
  preprocess,
  record,
  strictObject,
  string,
  toJSONSchema,
  unknown
} from "./chunk-SIXZLVWQ.js";
import {
  UserError,
  errnoOf,
  messageOf,
  placedMessage
} from "./chunk-IWETKDN2.js";
import {
  MARKS,
  counted,
  denialLine,
  failureLine,
  originText,
  placeText,
  reviewLine,
  shortCommand,
  stepSummary,
  targetLine,
  trafficLines,
  verdictLine
} from "./chunk-G4IGTSMO.js";
import {
  formatDuration,
  formatSize,
  parseDuration
} from "./chunk-VRRZHHAU.js";
import {
  closeUnfinished,
  decidingStep,
  runVerdict
} from "./chunk-XEL2UV7G.js";
import {
  __commonJS,
  __require,
  __toESM
} from "./chunk-VA35IVHB.js";

// node_modules/picocolors/picocolors.js
var require_picocolors = __commonJS({
  "node_modules/picocolors/picocolors.js"(exports, module) {
    var p = process || {};
    var argv = p.argv || [];
    var env = p.env || {};
    var isColorSupported = !(!!env.NO_COLOR || argv.includes("--no-color")) && (!!env.FORCE_COLOR || argv.includes("--color") || p.platform === "win32" || (p.stdout || {}).isTTY && env.TERM !== "dumb" || !!env.CI);
    var formatter = (open, close, replace = open) => (input) => {
      let string2 = "" + input, index = string2.indexOf(close, open.length);
      return ~index ? open + replaceClose(string2, close, replace, index) + close : open + string2 + close;
    };
    var replaceClose = (string2, close, replace, index) => {
      let result = "", cursor = 0;
      do {
        result += string2.substring(cursor, index) + replace;
        cursor = index + close.length;
        index = string2.indexOf(close, cursor);
      } while (~index);
      return result + string2.substring(cursor);
    };
    var createColors = (enabled = isColorSupported) => {
      let f = enabled ? formatter : () => String;
      return {
        isColorSupported: enabled,
        reset: f("\x1B[0m", "\x1B[0m"),
        bold: f("\x1B[1m", "\x1B[22m", "\x1B[22m\x1B[1m"),
        dim: f("\x1B[2m", "\x1B[22m", "\x1B[22m\x1B[2m"),
        italic: f("\x1B[3m", "\x1B[23m"),
        underline: f("\x1B[4m", "\x1B[24m"),
        inverse: f("\x1B[7m", "\x1B[27m"),
        hidden: f("\x1B[8m", "\x1B[28m"),
        strikethrough: f("\x1B[9m", "\x1B[29m"),
        black: f("\x1B[30m", "\x1B[39m"),
        red: f("\x1B[31m", "\x1B[39m"),
        green: f("\x1B[32m", "\x1B[39m"),
        yellow: f("\x1B[33m", "\x1B[39m"),
        blue: f("\x1B[34m", "\x1B[39m"),
        magenta: f("\x1B[35m", "\x1B[39m"),
        cyan: f("\x1B[36m", "\x1B[39m"),
        white: f("\x1B[37m", "\x1B[39m"),
        gray: f("\x1B[90m", "\x1B[39m"),
        bgBlack: f("\x1B[40m", "\x1B[49m"),
        bgRed: f("\x1B[41m", "\x1B[49m"),
        bgGreen: f("\x1B[42m", "\x1B[49m"),
        bgYellow: f("\x1B[43m", "\x1B[49m"),
        bgBlue: f("\x1B[44m", "\x1B[49m"),
        bgMagenta: f("\x1B[45m", "\x1B[49m"),
        bgCyan: f("\x1B[46m", "\x1B[49m"),
        bgWhite: f("\x1B[47m", "\x1B[49m"),
        blackBright: f("\x1B[90m", "\x1B[39m"),
        redBright: f("\x1B[91m", "\x1B[39m"),
        greenBright: f("\x1B[92m", "\x1B[39m"),
        yellowBright: f("\x1B[93m", "\x1B[39m"),
        blueBright: f("\x1B[94m", "\x1B[39m"),
        magentaBright: f("\x1B[95m", "\x1B[39m"),
        cyanBright: f("\x1B[96m", "\x1B[39m"),
        whiteBright: f("\x1B[97m", "\x1B[39m"),
        bgBlackBright: f("\x1B[100m", "\x1B[49m"),
        bgRedBright: f("\x1B[101m", "\x1B[49m"),
        bgGreenBright: f("\x1B[102m", "\x1B[49m"),
        bgYellowBright: f("\x1B[103m", "\x1B[49m"),
        bgBlueBright: f("\x1B[104m", "\x1B[49m"),
        bgMagentaBright: f("\x1B[105m", "\x1B[49m"),
        bgCyanBright: f("\x1B[106m", "\x1B[49m"),
        bgWhiteBright: f("\x1B[107m", "\x1B[49m")
      };
    };
    module.exports = createColors();
    module.exports.createColors = createColors;
  }
});

// node_modules/dns-packet/types.js
var require_types = __commonJS({
  "node_modules/dns-packet/types.js"(exports) {
    "use strict";
    exports.toString = function(type) {
      switch (type) {
        case 1:
          return "A";
        case 10:
          return "NULL";
        case 28:
          return "AAAA";
        case 18:
          return "AFSDB";
        case 42:
          return "APL";
        case 257:
          return "CAA";
        case 60:
          return "CDNSKEY";
        case 59:
          return "CDS";
        case 37:
          return "CERT";
        case 5:
          return "CNAME";
        case 49:
          return "DHCID";
        case 32769:
          return "DLV";
        case 39:
          return "DNAME";
        case 48:
          return "DNSKEY";
        case 43:
          return "DS";
        case 55:
          return "HIP";
        case 13:
          return "HINFO";
        case 45:
          return "IPSECKEY";
        case 25:
          return "KEY";
        case 36:
          return "KX";
        case 29:
          return "LOC";
        case 15:
          return "MX";
        case 35:
          return "NAPTR";
        case 2:
          return "NS";
        case 47:
          return "NSEC";
        case 50:
          return "NSEC3";
        case 51:
          return "NSEC3PARAM";
        case 12:
          return "PTR";
        case 46:
          return "RRSIG";
        case 17:
          return "RP";
        case 24:
          return "SIG";
        case 6:
          return "SOA";
        case 99:
          return "SPF";
        case 33:
          return "SRV";
        case 44:
          return "SSHFP";
        case 32768:
          return "TA";
        case 249:
          return "TKEY";
        case 52:
          return "TLSA";
        case 250:
          return "TSIG";
        case 16:
          return "TXT";
        case 252:
          return "AXFR";
        case 251:
          return "IXFR";
        case 41:
          return "OPT";
        case 255:
          return "ANY";
      }
      return "UNKNOWN_" + type;
    };
    exports.toType = function(name) {
      switch (name.toUpperCase()) {
        case "A":
          return 1;
        case "NULL":
          return 10;
        case "AAAA":
          return 28;
        case "AFSDB":
          return 18;
        case "APL":
          return 42;
        case "CAA":
          return 257;
        case "CDNSKEY":
          return 60;
        case "CDS":
          return 59;
        case "CERT":
          return 37;
        case "CNAME":
          return 5;
        case "DHCID":
          return 49;
        case "DLV":
          return 32769;
        case "DNAME":
          return 39;
        case "DNSKEY":
          return 48;
        case "DS":
          return 43;
        case "HIP":
          return 55;
        case "HINFO":
          return 13;
        case "IPSECKEY":
          return 45;
        case "KEY":
          return 25;
        case "KX":
          return 36;
        case "LOC":
          return 29;
        case "MX":
          return 15;
        case "NAPTR":
          return 35;
        case "NS":
          return 2;
        case "NSEC":
          return 47;
        case "NSEC3":
          return 50;
        case "NSEC3PARAM":
          return 51;
        case "PTR":
          return 12;
        case "RRSIG":
          return 46;
        case "RP":
          return 17;
        case "SIG":
          return 24;
        case "SOA":
          return 6;
        case "SPF":
          return 99;
        case "SRV":
          return 33;
        case "SSHFP":
          return 44;
        case "TA":
          return 32768;
        case "TKEY":
          return 249;
        case "TLSA":
          return 52;
        case "TSIG":
          return 250;
        case "TXT":
          return 16;
        case "AXFR":
          return 252;
        case "IXFR":
          return 251;
        case "OPT":
          return 41;
        case "ANY":
          return 255;
        case "*":
          return 255;
      }
      if (name.toUpperCase().startsWith("UNKNOWN_")) return parseInt(name.slice(8));
      return 0;
    };
  }
});

// node_modules/dns-packet/rcodes.js
var require_rcodes = __commonJS({
  "node_modules/dns-packet/rcodes.js"(exports) {
    "use strict";
    exports.toString = function(rcode) {
      switch (rcode) {
        case 0:
          return "NOERROR";
        case 1:
          return "FORMERR";
        case 2:
          return "SERVFAIL";
        case 3:
          return "NXDOMAIN";
        case 4:
          return "NOTIMP";
        case 5:
          return "REFUSED";
        case 6:
          return "YXDOMAIN";
        case 7:
          return "YXRRSET";
        case 8:
          return "NXRRSET";
        case 9:
          return "NOTAUTH";
        case 10:
          return "NOTZONE";
        case 11:
          return "RCODE_11";
        case 12:
          return "RCODE_12";
        case 13:
          return "RCODE_13";
        case 14:
          return "RCODE_14";
        case 15:
          return "RCODE_15";
      }
      return "RCODE_" + rcode;
    };
    exports.toRcode = function(code) {
      switch (code.toUpperCase()) {
        case "NOERROR":
          return 0;
        case "FORMERR":
          return 1;
        case "SERVFAIL":
          return 2;
        case "NXDOMAIN":
          return 3;
        case "NOTIMP":
          return 4;
        case "REFUSED":
          return 5;
        case "YXDOMAIN":
          return 6;
        case "YXRRSET":
          return 7;
        case "NXRRSET":
          return 8;
        case "NOTAUTH":
          return 9;
        case "NOTZONE":
          return 10;
        case "RCODE_11":
          return 11;
        case "RCODE_12":
          return 12;
        case "RCODE_13":
          return 13;
        case "RCODE_14":
          return 14;
        case "RCODE_15":
          return 15;
      }
      return 0;
    };
  }
});

// node_modules/dns-packet/opcodes.js
var require_opcodes = __commonJS({
  "node_modules/dns-packet/opcodes.js"(exports) {
    "use strict";
    exports.toString = function(opcode) {
      switch (opcode) {
        case 0:
          return "QUERY";
        case 1:
          return "IQUERY";
        case 2:
          return "STATUS";
        case 3:
          return "OPCODE_3";
        case 4:
          return "NOTIFY";
        case 5:
          return "UPDATE";
        case 6:
          return "OPCODE_6";
        case 7:
          return "OPCODE_7";
        case 8:
          return "OPCODE_8";
        case 9:
          return "OPCODE_9";
        case 10:
          return "OPCODE_10";
        case 11:
          return "OPCODE_11";
        case 12:
          return "OPCODE_12";
        case 13:
          return "OPCODE_13";
        case 14:
          return "OPCODE_14";
        case 15:
          return "OPCODE_15";
      }
      return "OPCODE_" + opcode;
    };
    exports.toOpcode = function(code) {
      switch (code.toUpperCase()) {
        case "QUERY":
          return 0;
        case "IQUERY":
          return 1;
        case "STATUS":
          return 2;
        case "OPCODE_3":
          return 3;
        case "NOTIFY":
          return 4;
        case "UPDATE":
          return 5;
        case "OPCODE_6":
          return 6;
        case "OPCODE_7":
          return 7;
        case "OPCODE_8":
          return 8;
        case "OPCODE_9":
          return 9;
        case "OPCODE_10":
          return 10;
        case "OPCODE_11":
          return 11;
        case "OPCODE_12":
          return 12;
        case "OPCODE_13":
          return 13;
        case "OPCODE_14":
          return 14;
        case "OPCODE_15":
          return 15;
      }
      return 0;
    };
  }
});

// node_modules/dns-packet/classes.js
var require_classes = __commonJS({
  "node_modules/dns-packet/classes.js"(exports) {
    "use strict";
    exports.toString = function(klass) {
      switch (klass) {
        case 1:
          return "IN";
        case 2:
          return "CS";
        case 3:
          return "CH";
        case 4:
          return "HS";
        case 255:
          return "ANY";
      }
      return "UNKNOWN_" + klass;
    };
    exports.toClass = function(name) {
      switch (name.toUpperCase()) {
        case "IN":
          return 1;
        case "CS":
          return 2;
        case "CH":
          return 3;
        case "HS":
          return 4;
        case "ANY":
          return 255;
      }
      return 0;
    };
  }
});

// node_modules/dns-packet/optioncodes.js
var require_optioncodes = __commonJS({
  "node_modules/dns-packet/optioncodes.js"(exports) {
    "use strict";
    exports.toString = function(type) {
      switch (type) {
        // list at
        // https://www.iana.org/assignments/dns-parameters/dns-parameters.xhtml#dns-parameters-11
        case 1:
          return "LLQ";
        case 2:
          return "UL";
        case 3:
          return "NSID";
        case 5:
          return "DAU";
        case 6:
          return "DHU";
        case 7:
          return "N3U";
        case 8:
          return "CLIENT_SUBNET";
        case 9:
          return "EXPIRE";
        case 10:
          return "COOKIE";
        case 11:
          return "TCP_KEEPALIVE";
        case 12:
          return "PADDING";
        case 13:
          return "CHAIN";
        case 14:
          return "KEY_TAG";
        case 26946:
          return "DEVICEID";
      }
      if (type < 0) {
        return null;
      }
      return `OPTION_${type}`;
    };
    exports.toCode = function(name) {
      if (typeof name === "number") {
        return name;
      }
      if (!name) {
        return -1;
      }
      switch (name.toUpperCase()) {
        case "OPTION_0":
          return 0;
        case "LLQ":
          return 1;
        case "UL":
          return 2;
        case "NSID":
          return 3;
        case "OPTION_4":
          return 4;
        case "DAU":
          return 5;
        case "DHU":
          return 6;
        case "N3U":
          return 7;
        case "CLIENT_SUBNET":
          return 8;
        case "EXPIRE":
          return 9;
        case "COOKIE":
          return 10;
        case "TCP_KEEPALIVE":
          return 11;
        case "PADDING":
          return 12;
        case "CHAIN":
          return 13;
        case "KEY_TAG":
          return 14;
        case "DEVICEID":
          return 26946;
        case "OPTION_65535":
          return 65535;
      }
      const m = name.match(/_(\d+)$/);
      if (m) {
        return parseInt(m[1], 10);
      }
      return -1;
    };
  }
});

// node_modules/@leichtgewicht/ip-codec/index.cjs
var require_ip_codec = __commonJS({
  "node_modules/@leichtgewicht/ip-codec/index.cjs"(exports, module) {
    var ipCodec = (function(exports2) {
      "use strict";
      Object.defineProperty(exports2, "__esModule", {
        value: true
      });
      exports2.decode = decode3;
      exports2.encode = encode2;
      exports2.familyOf = familyOf;
      exports2.name = void 0;
      exports2.sizeOf = sizeOf;
      exports2.v6 = exports2.v4 = void 0;
      const v4Regex = /^(\d{1,3}\.){3,3}\d{1,3}$/;
      const v4Size = 4;
      const v6Regex = /^(::)?(((\d{1,3}\.){3}(\d{1,3}){1})?([0-9a-f]){0,4}:{0,2}){1,8}(::)?$/i;
      const v6Size = 16;
      const v4 = {
        name: "v4",
        size: v4Size,
        isFormat: (ip) => v4Regex.test(ip),
        encode(ip, buff, offset) {
          offset = ~~offset;
          buff = buff || new Uint8Array(offset + v4Size);
          const max = ip.length;
          let n = 0;
          for (let i = 0; i < max; ) {
            const c = ip.charCodeAt(i++);
            if (c === 46) {
              buff[offset++] = n;
              n = 0;
            } else {
              n = n * 10 + (c - 48);
            }
          }
          buff[offset] = n;
          return buff;
        },
        decode(buff, offset) {
          offset = ~~offset;
          return `${buff[offset++]}.${buff[offset++]}.${buff[offset++]}.${buff[offset]}`;
        }
      };
      exports2.v4 = v4;
      const v6 = {
        name: "v6",
        size: v6Size,
        isFormat: (ip) => ip.length > 0 && v6Regex.test(ip),
        encode(ip, buff, offset) {
          offset = ~~offset;
          let end = offset + v6Size;
          let fill = -1;
          let hexN = 0;
          let decN = 0;
          let prevColon = true;
          let useDec = false;
          buff = buff || new Uint8Array(offset + v6Size);
          for (let i = 0; i < ip.length; i++) {
            let c = ip.charCodeAt(i);
            if (c === 58) {
              if (prevColon) {
                if (fill !== -1) {
                  if (offset < end) buff[offset] = 0;
                  if (offset < end - 1) buff[offset + 1] = 0;
                  offset += 2;
                } else if (offset < end) {
                  fill = offset;
                }
              } else {
                if (useDec === true) {
                  if (offset < end) buff[offset] = decN;
                  offset++;
                } else {
                  if (offset < end) buff[offset] = hexN >> 8;
                  if (offset < end - 1) buff[offset + 1] = hexN & 255;
                  offset += 2;
                }
                hexN = 0;
                decN = 0;
              }
              prevColon = true;
              useDec = false;
            } else if (c === 46) {
              if (offset < end) buff[offset] = decN;
              offset++;
              decN = 0;
              hexN = 0;
              prevColon = false;
              useDec = true;
            } else {
              prevColon = false;
              if (c >= 97) {
                c -= 87;
              } else if (c >= 65) {
                c -= 55;
              } else {
                c -= 48;
                decN = decN * 10 + c;
              }
              hexN = (hexN << 4) + c;
            }
          }
          if (prevColon === false) {
            if (useDec === true) {
              if (offset < end) buff[offset] = decN;
              offset++;
            } else {
              if (offset < end) buff[offset] = hexN >> 8;
              if (offset < end - 1) buff[offset + 1] = hexN & 255;
              offset += 2;
            }
          } else if (fill === 0) {
            if (offset < end) buff[offset] = 0;
            if (offset < end - 1) buff[offset + 1] = 0;
            offset += 2;
          } else if (fill !== -1) {
            offset += 2;
            for (let i = Math.min(offset - 1, end - 1); i >= fill + 2; i--) {
              buff[i] = buff[i - 2];
            }
            buff[fill] = 0;
            buff[fill + 1] = 0;
            fill = offset;
          }
          if (fill !== offset && fill !== -1) {
            if (offset > end - 2) {
              offset = end - 2;
            }
            while (end > fill) {
              buff[--end] = offset < end && offset > fill ? buff[--offset] : 0;
            }
          } else {
            while (offset < end) {
              buff[offset++] = 0;
            }
          }
          return buff;
        },
        decode(buff, offset) {
          offset = ~~offset;
          let result = "";
          for (let i = 0; i < v6Size; i += 2) {
            if (i !== 0) {
              result += ":";
            }
            result += (buff[offset + i] << 8 | buff[offset + i + 1]).toString(16);
          }
          return result.replace(/(^|:)0(:0)*:0(:|$)/, "$1::$3").replace(/:{3,4}/, "::");
        }
      };
      exports2.v6 = v6;
      const name = "ip";
      exports2.name = name;
      function sizeOf(ip) {
        if (v4.isFormat(ip)) return v4.size;
        if (v6.isFormat(ip)) return v6.size;
        throw Error(`Invalid ip address: ${ip}`);
      }
      function familyOf(string2) {
        return sizeOf(string2) === v4.size ? 1 : 2;
      }
      function encode2(ip, buff, offset) {
        offset = ~~offset;
        const size = sizeOf(ip);
        if (typeof buff === "function") {
          buff = buff(offset + size);
        }
        if (size === v4.size) {
          return v4.encode(ip, buff, offset);
        }
        return v6.encode(ip, buff, offset);
      }
      function decode3(buff, offset, length) {
        offset = ~~offset;
        length = length || buff.length - offset;
        if (length === v4.size) {
          return v4.decode(buff, offset, length);
        }
        if (length === v6.size) {
          return v6.decode(buff, offset, length);
        }
        throw Error(`Invalid buffer size needs to be ${v4.size} for v4 or ${v6.size} for v6.`);
      }
      return "default" in exports2 ? exports2.default : exports2;
    })({});
    if (typeof define === "function" && define.amd) define([], function() {
      return ipCodec;
    });
    else if (typeof module === "object" && typeof exports === "object") module.exports = ipCodec;
  }
});

// node_modules/dns-packet/index.js
var require_dns_packet = __commonJS({
  "node_modules/dns-packet/index.js"(exports) {
    "use strict";
    var Buffer2 = __require("buffer").Buffer;
    var types = require_types();
    var rcodes = require_rcodes();
    var opcodes = require_opcodes();
    var classes = require_classes();
    var optioncodes = require_optioncodes();
    var ip = require_ip_codec();
    var QUERY_FLAG = 0;
    var RESPONSE_FLAG = 1 << 15;
    var FLUSH_MASK = 1 << 15;
    var NOT_FLUSH_MASK = ~FLUSH_MASK;
    var QU_MASK = 1 << 15;
    var NOT_QU_MASK = ~QU_MASK;
    var name = exports.name = {};
    name.encode = function(str, buf, offset, { mail = false } = {}) {
      if (!buf) buf = Buffer2.alloc(name.encodingLength(str));
      if (!offset) offset = 0;
      const oldOffset = offset;
      const n = str.replace(/^\.|\.$/gm, "");
      if (n.length) {
        let list4 = [];
        if (mail) {
          let localPart = "";
          n.split(".").forEach((label) => {
            if (label.endsWith("\\")) {
              localPart += (localPart.length ? "." : "") + label.slice(0, -1);
            } else {
              if (list4.length === 0 && localPart.length) {
                list4.push(localPart + "." + label);
              } else {
                list4.push(label);
              }
            }
          });
        } else {
          list4 = n.split(".");
        }
        for (let i = 0; i < list4.length; i++) {
          const len = buf.write(list4[i], offset + 1);
          buf[offset] = len;
          offset += len + 1;
        }
      }
      buf[offset++] = 0;
      name.encode.bytes = offset - oldOffset;
      return buf;
    };
    name.encode.bytes = 0;
    name.decode = function(buf, offset, { mail = false } = {}) {
      if (!offset) offset = 0;
      const list4 = [];
      let oldOffset = offset;
      let totalLength = 0;
      let consumedBytes = 0;
      let jumped = false;
      while (true) {
        if (offset >= buf.length) {
          throw new Error("Cannot decode name (buffer overflow)");
        }
        const len = buf[offset++];
        consumedBytes += jumped ? 0 : 1;
        if (len === 0) {
          break;
        } else if ((len & 192) === 0) {
          if (offset + len > buf.length) {
            throw new Error("Cannot decode name (buffer overflow)");
          }
          totalLength += len + 1;
          if (totalLength > 254) {
            throw new Error("Cannot decode name (name too long)");
          }
          let label = buf.toString("utf-8", offset, offset + len);
          if (mail) {
            label = label.replace(/\./g, "\\.");
          }
          list4.push(label);
          offset += len;
          consumedBytes += jumped ? 0 : len;
        } else if ((len & 192) === 192) {
          if (offset + 1 > buf.length) {
            throw new Error("Cannot decode name (buffer overflow)");
          }
          const jumpOffset = buf.readUInt16BE(offset - 1) - 49152;
          if (jumpOffset >= oldOffset) {
            throw new Error("Cannot decode name (bad pointer)");
          }
          offset = jumpOffset;
          oldOffset = jumpOffset;
          consumedBytes += jumped ? 0 : 1;
          jumped = true;
        } else {
          throw new Error("Cannot decode name (bad label)");
        }
      }
      name.decode.bytes = consumedBytes;
      return list4.length === 0 ? "." : list4.join(".");
    };
    name.decode.bytes = 0;
    name.encodingLength = function(n) {
      if (n === "." || n === "..") return 1;
      return Buffer2.byteLength(n.replace(/^\.|\.$/gm, "")) + 2;
    };
    var string2 = {};
    string2.encode = function(s, buf, offset) {
      if (!buf) buf = Buffer2.alloc(string2.encodingLength(s));
      if (!offset) offset = 0;
      const len = buf.write(s, offset + 1);
      buf[offset] = len;
      string2.encode.bytes = len + 1;
      return buf;
    };
    string2.encode.bytes = 0;
    string2.decode = function(buf, offset) {
      if (!offset) offset = 0;
      const len = buf[offset];
      const s = buf.toString("utf-8", offset + 1, offset + 1 + len);
      string2.decode.bytes = len + 1;
      return s;
    };
    string2.decode.bytes = 0;
    string2.encodingLength = function(s) {
      return Buffer2.byteLength(s) + 1;
    };
    var header = {};
    header.encode = function(h, buf, offset) {
      if (!buf) buf = header.encodingLength(h);
      if (!offset) offset = 0;
      const flags = (h.flags || 0) & 32767;
      const type = h.type === "response" ? RESPONSE_FLAG : QUERY_FLAG;
      buf.writeUInt16BE(h.id || 0, offset);
      buf.writeUInt16BE(flags | type, offset + 2);
      buf.writeUInt16BE(h.questions.length, offset + 4);
      buf.writeUInt16BE(h.answers.length, offset + 6);
      buf.writeUInt16BE(h.authorities.length, offset + 8);
      buf.writeUInt16BE(h.additionals.length, offset + 10);
      return buf;
    };
    header.encode.bytes = 12;
    header.decode = function(buf, offset) {
      if (!offset) offset = 0;
      if (buf.length < 12) throw new Error("Header must be 12 bytes");
      const flags = buf.readUInt16BE(offset + 2);
      return {
        id: buf.readUInt16BE(offset),
        type: flags & RESPONSE_FLAG ? "response" : "query",
        flags: flags & 32767,
        flag_qr: (flags >> 15 & 1) === 1,
        opcode: opcodes.toString(flags >> 11 & 15),
        flag_aa: (flags >> 10 & 1) === 1,
        flag_tc: (flags >> 9 & 1) === 1,
        flag_rd: (flags >> 8 & 1) === 1,
        flag_ra: (flags >> 7 & 1) === 1,
        flag_z: (flags >> 6 & 1) === 1,
        flag_ad: (flags >> 5 & 1) === 1,
        flag_cd: (flags >> 4 & 1) === 1,
        rcode: rcodes.toString(flags & 15),
        questions: new Array(buf.readUInt16BE(offset + 4)),
        answers: new Array(buf.readUInt16BE(offset + 6)),
        authorities: new Array(buf.readUInt16BE(offset + 8)),
        additionals: new Array(buf.readUInt16BE(offset + 10))
      };
    };
    header.decode.bytes = 12;
    header.encodingLength = function() {
      return 12;
    };
    var runknown = exports.unknown = {};
    runknown.encode = function(data, buf, offset) {
      if (!buf) buf = Buffer2.alloc(runknown.encodingLength(data));
      if (!offset) offset = 0;
      buf.writeUInt16BE(data.length, offset);
      data.copy(buf, offset + 2);
      runknown.encode.bytes = data.length + 2;
      return buf;
    };
    runknown.encode.bytes = 0;
    runknown.decode = function(buf, offset) {
      if (!offset) offset = 0;
      const len = buf.readUInt16BE(offset);
      const data = buf.slice(offset + 2, offset + 2 + len);
      runknown.decode.bytes = len + 2;
      return data;
    };
    runknown.decode.bytes = 0;
    runknown.encodingLength = function(data) {
      return data.length + 2;
    };
    var rns = exports.ns = {};
    rns.encode = function(data, buf, offset) {
      if (!buf) buf = Buffer2.alloc(rns.encodingLength(data));
      if (!offset) offset = 0;
      name.encode(data, buf, offset + 2);
      buf.writeUInt16BE(name.encode.bytes, offset);
      rns.encode.bytes = name.encode.bytes + 2;
      return buf;
    };
    rns.encode.bytes = 0;
    rns.decode = function(buf, offset) {
      if (!offset) offset = 0;
      const len = buf.readUInt16BE(offset);
      const dd = name.decode(buf, offset + 2);
      rns.decode.bytes = len + 2;
      return dd;
    };
    rns.decode.bytes = 0;
    rns.encodingLength = function(data) {
      return name.encodingLength(data) + 2;
    };
    var rsoa = exports.soa = {};
    rsoa.encode = function(data, buf, offset) {
      if (!buf) buf = Buffer2.alloc(rsoa.encodingLength(data));
      if (!offset) offset = 0;
      const oldOffset = offset;
      offset += 2;
      name.encode(data.mname, buf, offset);
      offset += name.encode.bytes;
      name.encode(data.rname, buf, offset, { mail: true });
      offset += name.encode.bytes;
      buf.writeUInt32BE(data.serial || 0, offset);
      offset += 4;
      buf.writeUInt32BE(data.refresh || 0, offset);
      offset += 4;
      buf.writeUInt32BE(data.retry || 0, offset);
      offset += 4;
      buf.writeUInt32BE(data.expire || 0, offset);
      offset += 4;
      buf.writeUInt32BE(data.minimum || 0, offset);
      offset += 4;
      buf.writeUInt16BE(offset - oldOffset - 2, oldOffset);
      rsoa.encode.bytes = offset - oldOffset;
      return buf;
    };
    rsoa.encode.bytes = 0;
    rsoa.decode = function(buf, offset) {
      if (!offset) offset = 0;
      const oldOffset = offset;
      const data = {};
      offset += 2;
      data.mname = name.decode(buf, offset);
      offset += name.decode.bytes;
      data.rname = name.decode(buf, offset, { mail: true });
      offset += name.decode.bytes;
      data.serial = buf.readUInt32BE(offset);
      offset += 4;
      data.refresh = buf.readUInt32BE(offset);
      offset += 4;
      data.retry = buf.readUInt32BE(offset);
      offset += 4;
      data.expire = buf.readUInt32BE(offset);
      offset += 4;
      data.minimum = buf.readUInt32BE(offset);
      offset += 4;
      rsoa.decode.bytes = offset - oldOffset;
      return data;
    };
    rsoa.decode.bytes = 0;
    rsoa.encodingLength = function(data) {
      return 22 + name.encodingLength(data.mname) + name.encodingLength(data.rname);
    };
    var rtxt = exports.txt = {};
    rtxt.encode = function(data, buf, offset) {
      if (!Array.isArray(data)) data = [data];
      for (let i = 0; i < data.length; i++) {
        if (typeof data[i] === "string") {
          data[i] = Buffer2.from(data[i]);
        }
        if (!Buffer2.isBuffer(data[i])) {
          throw new Error("Must be a Buffer");
        }
      }
      if (!buf) buf = Buffer2.alloc(rtxt.encodingLength(data));
      if (!offset) offset = 0;
      const oldOffset = offset;
      offset += 2;
      data.forEach(function(d) {
        buf[offset++] = d.length;
        d.copy(buf, offset, 0, d.length);
        offset += d.length;
      });
      buf.writeUInt16BE(offset - oldOffset - 2, oldOffset);
      rtxt.encode.bytes = offset - oldOffset;
      return buf;
    };
    rtxt.encode.bytes = 0;
    rtxt.decode = function(buf, offset) {
      if (!offset) offset = 0;
      const oldOffset = offset;
      let remaining = buf.readUInt16BE(offset);
      offset += 2;
      let data = [];
      while (remaining > 0) {
        const len = buf[offset++];
        --remaining;
        if (remaining < len) {
          throw new Error("Buffer overflow");
        }
        data.push(buf.slice(offset, offset + len));
        offset += len;
        remaining -= len;
      }
      rtxt.decode.bytes = offset - oldOffset;
      return data;
    };
    rtxt.decode.bytes = 0;
    rtxt.encodingLength = function(data) {
      if (!Array.isArray(data)) data = [data];
      let length = 2;
      data.forEach(function(buf) {
        if (typeof buf === "string") {
          length += Buffer2.byteLength(buf) + 1;
        } else {
          length += buf.length + 1;
        }
      });
      return length;
    };
    var rnull = exports.null = {};
    rnull.encode = function(data, buf, offset) {
      if (!buf) buf = Buffer2.alloc(rnull.encodingLength(data));
      if (!offset) offset = 0;
      if (typeof data === "string") data = Buffer2.from(data);
      if (!data) data = Buffer2.alloc(0);
      const oldOffset = offset;
      offset += 2;
      const len = data.length;
      data.copy(buf, offset, 0, len);
      offset += len;
      buf.writeUInt16BE(offset - oldOffset - 2, oldOffset);
      rnull.encode.bytes = offset - oldOffset;
      return buf;
    };
    rnull.encode.bytes = 0;
    rnull.decode = function(buf, offset) {
      if (!offset) offset = 0;
      const oldOffset = offset;
      const len = buf.readUInt16BE(offset);
      offset += 2;
      const data = buf.slice(offset, offset + len);
      offset += len;
      rnull.decode.bytes = offset - oldOffset;
      return data;
    };
    rnull.decode.bytes = 0;
    rnull.encodingLength = function(data) {
      if (!data) return 2;
      return (Buffer2.isBuffer(data) ? data.length : Buffer2.byteLength(data)) + 2;
    };
    var rhinfo = exports.hinfo = {};
    rhinfo.encode = function(data, buf, offset) {
      if (!buf) buf = Buffer2.alloc(rhinfo.encodingLength(data));
      if (!offset) offset = 0;
      const oldOffset = offset;
      offset += 2;
      string2.encode(data.cpu, buf, offset);
      offset += string2.encode.bytes;
      string2.encode(data.os, buf, offset);
      offset += string2.encode.bytes;
      buf.writeUInt16BE(offset - oldOffset - 2, oldOffset);
      rhinfo.encode.bytes = offset - oldOffset;
      return buf;
    };
    rhinfo.encode.bytes = 0;
    rhinfo.decode = function(buf, offset) {
      if (!offset) offset = 0;
      const oldOffset = offset;
      const data = {};
      offset += 2;
      data.cpu = string2.decode(buf, offset);
      offset += string2.decode.bytes;
      data.os = string2.decode(buf, offset);
      offset += string2.decode.bytes;
      rhinfo.decode.bytes = offset - oldOffset;
      return data;
    };
    rhinfo.decode.bytes = 0;
    rhinfo.encodingLength = function(data) {
      return string2.encodingLength(data.cpu) + string2.encodingLength(data.os) + 2;
    };
    var rptr = exports.ptr = {};
    var rcname = exports.cname = rptr;
    var rdname = exports.dname = rptr;
    rptr.encode = function(data, buf, offset) {
      if (!buf) buf = Buffer2.alloc(rptr.encodingLength(data));
      if (!offset) offset = 0;
      name.encode(data, buf, offset + 2);
      buf.writeUInt16BE(name.encode.bytes, offset);
      rptr.encode.bytes = name.encode.bytes + 2;
      return buf;
    };
    rptr.encode.bytes = 0;
    rptr.decode = function(buf, offset) {
      if (!offset) offset = 0;
      const data = name.decode(buf, offset + 2);
      rptr.decode.bytes = name.decode.bytes + 2;
      return data;
    };
    rptr.decode.bytes = 0;
    rptr.encodingLength = function(data) {
      return name.encodingLength(data) + 2;
    };
    var rsrv = exports.srv = {};
    rsrv.encode = function(data, buf, offset) {
      if (!buf) buf = Buffer2.alloc(rsrv.encodingLength(data));
      if (!offset) offset = 0;
      buf.writeUInt16BE(data.priority || 0, offset + 2);
      buf.writeUInt16BE(data.weight || 0, offset + 4);
      buf.writeUInt16BE(data.port || 0, offset + 6);
      name.encode(data.target, buf, offset + 8);
      const len = name.encode.bytes + 6;
      buf.writeUInt16BE(len, offset);
      rsrv.encode.bytes = len + 2;
      return buf;
    };
    rsrv.encode.bytes = 0;
    rsrv.decode = function(buf, offset) {
      if (!offset) offset = 0;
      const len = buf.readUInt16BE(offset);
      const data = {};
      data.priority = buf.readUInt16BE(offset + 2);
      data.weight = buf.readUInt16BE(offset + 4);
      data.port = buf.readUInt16BE(offset + 6);
      data.target = name.decode(buf, offset + 8);
      rsrv.decode.bytes = len + 2;
      return data;
    };
    rsrv.decode.bytes = 0;
    rsrv.encodingLength = function(data) {
      return 8 + name.encodingLength(data.target);
    };
    var rcaa = exports.caa = {};
    rcaa.ISSUER_CRITICAL = 1 << 7;
    rcaa.encode = function(data, buf, offset) {
      const len = rcaa.encodingLength(data);
      if (!buf) buf = Buffer2.alloc(rcaa.encodingLength(data));
      if (!offset) offset = 0;
      if (data.issuerCritical) {
        data.flags = rcaa.ISSUER_CRITICAL;
      }
      buf.writeUInt16BE(len - 2, offset);
      offset += 2;
      buf.writeUInt8(data.flags || 0, offset);
      offset += 1;
      string2.encode(data.tag, buf, offset);
      offset += string2.encode.bytes;
      buf.write(data.value, offset);
      offset += Buffer2.byteLength(data.value);
      rcaa.encode.bytes = len;
      return buf;
    };
    rcaa.encode.bytes = 0;
    rcaa.decode = function(buf, offset) {
      if (!offset) offset = 0;
      const len = buf.readUInt16BE(offset);
      offset += 2;
      const oldOffset = offset;
      const data = {};
      data.flags = buf.readUInt8(offset);
      offset += 1;
      data.tag = string2.decode(buf, offset);
      offset += string2.decode.bytes;
      data.value = buf.toString("utf-8", offset, oldOffset + len);
      data.issuerCritical = !!(data.flags & rcaa.ISSUER_CRITICAL);
      rcaa.decode.bytes = len + 2;
      return data;
    };
    rcaa.decode.bytes = 0;
    rcaa.encodingLength = function(data) {
      return string2.encodingLength(data.tag) + string2.encodingLength(data.value) + 2;
    };
    var rmx = exports.mx = {};
    rmx.encode = function(data, buf, offset) {
      if (!buf) buf = Buffer2.alloc(rmx.encodingLength(data));
      if (!offset) offset = 0;
      const oldOffset = offset;
      offset += 2;
      buf.writeUInt16BE(data.preference || 0, offset);
      offset += 2;
      name.encode(data.exchange, buf, offset);
      offset += name.encode.bytes;
      buf.writeUInt16BE(offset - oldOffset - 2, oldOffset);
      rmx.encode.bytes = offset - oldOffset;
      return buf;
    };
    rmx.encode.bytes = 0;
    rmx.decode = function(buf, offset) {
      if (!offset) offset = 0;
      const oldOffset = offset;
      const data = {};
      offset += 2;
      data.preference = buf.readUInt16BE(offset);
      offset += 2;
      data.exchange = name.decode(buf, offset);
      offset += name.decode.bytes;
      rmx.decode.bytes = offset - oldOffset;
      return data;
    };
    rmx.encodingLength = function(data) {
      return 4 + name.encodingLength(data.exchange);
    };
    var ra = exports.a = {};
    ra.encode = function(host, buf, offset) {
      if (!buf) buf = Buffer2.alloc(ra.encodingLength(host));
      if (!offset) offset = 0;
      buf.writeUInt16BE(4, offset);
      offset += 2;
      ip.v4.encode(host, buf, offset);
      ra.encode.bytes = 6;
      return buf;
    };
    ra.encode.bytes = 0;
    ra.decode = function(buf, offset) {
      if (!offset) offset = 0;
      offset += 2;
      const host = ip.v4.decode(buf, offset);
      ra.decode.bytes = 6;
      return host;
    };
    ra.decode.bytes = 0;
    ra.encodingLength = function() {
      return 6;
    };
    var raaaa = exports.aaaa = {};
    raaaa.encode = function(host, buf, offset) {
      if (!buf) buf = Buffer2.alloc(raaaa.encodingLength(host));
      if (!offset) offset = 0;
      buf.writeUInt16BE(16, offset);
      offset += 2;
      ip.v6.encode(host, buf, offset);
      raaaa.encode.bytes = 18;
      return buf;
    };
    raaaa.encode.bytes = 0;
    raaaa.decode = function(buf, offset) {
      if (!offset) offset = 0;
      offset += 2;
      const host = ip.v6.decode(buf, offset);
      raaaa.decode.bytes = 18;
      return host;
    };
    raaaa.decode.bytes = 0;
    raaaa.encodingLength = function() {
      return 18;
    };
    var roption = exports.option = {};
    roption.encode = function(option, buf, offset) {
      if (!buf) buf = Buffer2.alloc(roption.encodingLength(option));
      if (!offset) offset = 0;
      const oldOffset = offset;
      const code = optioncodes.toCode(option.code);
      buf.writeUInt16BE(code, offset);
      offset += 2;
      if (option.data) {
        buf.writeUInt16BE(option.data.length, offset);
        offset += 2;
        option.data.copy(buf, offset);
        offset += option.data.length;
      } else {
        switch (code) {
          // case 3: NSID.  No encode makes sense.
          // case 5,6,7: Not implementable
          case 8:
            const spl = option.sourcePrefixLength || 0;
            const fam = option.family || ip.familyOf(option.ip);
            const ipBuf = ip.encode(option.ip, Buffer2.alloc);
            const ipLen = Math.ceil(spl / 8);
            buf.writeUInt16BE(ipLen + 4, offset);
            offset += 2;
            buf.writeUInt16BE(fam, offset);
            offset += 2;
            buf.writeUInt8(spl, offset++);
            buf.writeUInt8(option.scopePrefixLength || 0, offset++);
            ipBuf.copy(buf, offset, 0, ipLen);
            offset += ipLen;
            break;
          // case 9: EXPIRE (experimental)
          // case 10: COOKIE.  No encode makes sense.
          case 11:
            if (option.timeout) {
              buf.writeUInt16BE(2, offset);
              offset += 2;
              buf.writeUInt16BE(option.timeout, offset);
              offset += 2;
            } else {
              buf.writeUInt16BE(0, offset);
              offset += 2;
            }
            break;
          case 12:
            const len = option.length || 0;
            buf.writeUInt16BE(len, offset);
            offset += 2;
            buf.fill(0, offset, offset + len);
            offset += len;
            break;
          // case 13:  CHAIN.  Experimental.
          case 14:
            const tagsLen = option.tags.length * 2;
            buf.writeUInt16BE(tagsLen, offset);
            offset += 2;
            for (const tag of option.tags) {
              buf.writeUInt16BE(tag, offset);
              offset += 2;
            }
            break;
          default:
            throw new Error(`Unknown roption code: ${option.code}`);
        }
      }
      roption.encode.bytes = offset - oldOffset;
      return buf;
    };
    roption.encode.bytes = 0;
    roption.decode = function(buf, offset) {
      if (!offset) offset = 0;
      const option = {};
      option.code = buf.readUInt16BE(offset);
      option.type = optioncodes.toString(option.code);
      offset += 2;
      const len = buf.readUInt16BE(offset);
      offset += 2;
      option.data = buf.slice(offset, offset + len);
      switch (option.code) {
        // case 3: NSID.  No decode makes sense.
        case 8:
          option.family = buf.readUInt16BE(offset);
          offset += 2;
          option.sourcePrefixLength = buf.readUInt8(offset++);
          option.scopePrefixLength = buf.readUInt8(offset++);
          const padded = Buffer2.alloc(option.family === 1 ? 4 : 16);
          buf.copy(padded, 0, offset, offset + len - 4);
          option.ip = ip.decode(padded);
          break;
        // case 12: Padding.  No decode makes sense.
        case 11:
          if (len > 0) {
            option.timeout = buf.readUInt16BE(offset);
            offset += 2;
          }
          break;
        case 14:
          option.tags = [];
          for (let i = 0; i < len; i += 2) {
            option.tags.push(buf.readUInt16BE(offset));
            offset += 2;
          }
      }
      roption.decode.bytes = len + 4;
      return option;
    };
    roption.decode.bytes = 0;
    roption.encodingLength = function(option) {
      if (option.data) {
        return option.data.length + 4;
      }
      const code = optioncodes.toCode(option.code);
      switch (code) {
        case 8:
          const spl = option.sourcePrefixLength || 0;
          return Math.ceil(spl / 8) + 8;
        case 11:
          return typeof option.timeout === "number" ? 6 : 4;
        case 12:
          return option.length + 4;
        case 14:
          return 4 + option.tags.length * 2;
      }
      throw new Error(`Unknown roption code: ${option.code}`);
    };
    var ropt = exports.opt = {};
    ropt.encode = function(options, buf, offset) {
      if (!buf) buf = Buffer2.alloc(ropt.encodingLength(options));
      if (!offset) offset = 0;
      const oldOffset = offset;
      const rdlen = encodingLengthList(options, roption);
      buf.writeUInt16BE(rdlen, offset);
      offset = encodeList(options, roption, buf, offset + 2);
      ropt.encode.bytes = offset - oldOffset;
      return buf;
    };
    ropt.encode.bytes = 0;
    ropt.decode = function(buf, offset) {
      if (!offset) offset = 0;
      const oldOffset = offset;
      const options = [];
      let rdlen = buf.readUInt16BE(offset);
      offset += 2;
      let o = 0;
      while (rdlen > 0) {
        options[o++] = roption.decode(buf, offset);
        offset += roption.decode.bytes;
        rdlen -= roption.decode.bytes;
      }
      ropt.decode.bytes = offset - oldOffset;
      return options;
    };
    ropt.decode.bytes = 0;
    ropt.encodingLength = function(options) {
      return 2 + encodingLengthList(options || [], roption);
    };
    var rdnskey = exports.dnskey = {};
    rdnskey.PROTOCOL_DNSSEC = 3;
    rdnskey.ZONE_KEY = 128;
    rdnskey.SECURE_ENTRYPOINT = 32768;
    rdnskey.encode = function(key2, buf, offset) {
      if (!buf) buf = Buffer2.alloc(rdnskey.encodingLength(key2));
      if (!offset) offset = 0;
      const oldOffset = offset;
      const keydata = key2.key;
      if (!Buffer2.isBuffer(keydata)) {
        throw new Error("Key must be a Buffer");
      }
      offset += 2;
      buf.writeUInt16BE(key2.flags, offset);
      offset += 2;
      buf.writeUInt8(rdnskey.PROTOCOL_DNSSEC, offset);
      offset += 1;
      buf.writeUInt8(key2.algorithm, offset);
      offset += 1;
      keydata.copy(buf, offset, 0, keydata.length);
      offset += keydata.length;
      rdnskey.encode.bytes = offset - oldOffset;
      buf.writeUInt16BE(rdnskey.encode.bytes - 2, oldOffset);
      return buf;
    };
    rdnskey.encode.bytes = 0;
    rdnskey.decode = function(buf, offset) {
      if (!offset) offset = 0;
      const oldOffset = offset;
      var key2 = {};
      var length = buf.readUInt16BE(offset);
      offset += 2;
      key2.flags = buf.readUInt16BE(offset);
      offset += 2;
      if (buf.readUInt8(offset) !== rdnskey.PROTOCOL_DNSSEC) {
        throw new Error("Protocol must be 3");
      }
      offset += 1;
      key2.algorithm = buf.readUInt8(offset);
      offset += 1;
      key2.key = buf.slice(offset, oldOffset + length + 2);
      offset += key2.key.length;
      rdnskey.decode.bytes = offset - oldOffset;
      return key2;
    };
    rdnskey.decode.bytes = 0;
    rdnskey.encodingLength = function(key2) {
      return 6 + Buffer2.byteLength(key2.key);
    };
    var rrrsig = exports.rrsig = {};
    rrrsig.encode = function(sig, buf, offset) {
      if (!buf) buf = Buffer2.alloc(rrrsig.encodingLength(sig));
      if (!offset) offset = 0;
      const oldOffset = offset;
      const signature = sig.signature;
      if (!Buffer2.isBuffer(signature)) {
        throw new Error("Signature must be a Buffer");
      }
      offset += 2;
      buf.writeUInt16BE(types.toType(sig.typeCovered), offset);
      offset += 2;
      buf.writeUInt8(sig.algorithm, offset);
      offset += 1;
      buf.writeUInt8(sig.labels, offset);
      offset += 1;
      buf.writeUInt32BE(sig.originalTTL, offset);
      offset += 4;
      buf.writeUInt32BE(sig.expiration, offset);
      offset += 4;
      buf.writeUInt32BE(sig.inception, offset);
      offset += 4;
      buf.writeUInt16BE(sig.keyTag, offset);
      offset += 2;
      name.encode(sig.signersName, buf, offset);
      offset += name.encode.bytes;
      signature.copy(buf, offset, 0, signature.length);
      offset += signature.length;
      rrrsig.encode.bytes = offset - oldOffset;
      buf.writeUInt16BE(rrrsig.encode.bytes - 2, oldOffset);
      return buf;
    };
    rrrsig.encode.bytes = 0;
    rrrsig.decode = function(buf, offset) {
      if (!offset) offset = 0;
      const oldOffset = offset;
      var sig = {};
      var length = buf.readUInt16BE(offset);
      offset += 2;
      sig.typeCovered = types.toString(buf.readUInt16BE(offset));
      offset += 2;
      sig.algorithm = buf.readUInt8(offset);
      offset += 1;
      sig.labels = buf.readUInt8(offset);
      offset += 1;
      sig.originalTTL = buf.readUInt32BE(offset);
      offset += 4;
      sig.expiration = buf.readUInt32BE(offset);
      offset += 4;
      sig.inception = buf.readUInt32BE(offset);
      offset += 4;
      sig.keyTag = buf.readUInt16BE(offset);
      offset += 2;
      sig.signersName = name.decode(buf, offset);
      offset += name.decode.bytes;
      sig.signature = buf.slice(offset, oldOffset + length + 2);
      offset += sig.signature.length;
      rrrsig.decode.bytes = offset - oldOffset;
      return sig;
    };
    rrrsig.decode.bytes = 0;
    rrrsig.encodingLength = function(sig) {
      return 20 + name.encodingLength(sig.signersName) + Buffer2.byteLength(sig.signature);
    };
    var rrp = exports.rp = {};
    rrp.encode = function(data, buf, offset) {
      if (!buf) buf = Buffer2.alloc(rrp.encodingLength(data));
      if (!offset) offset = 0;
      const oldOffset = offset;
      offset += 2;
      name.encode(data.mbox || ".", buf, offset, { mail: true });
      offset += name.encode.bytes;
      name.encode(data.txt || ".", buf, offset);
      offset += name.encode.bytes;
      rrp.encode.bytes = offset - oldOffset;
      buf.writeUInt16BE(rrp.encode.bytes - 2, oldOffset);
      return buf;
    };
    rrp.encode.bytes = 0;
    rrp.decode = function(buf, offset) {
      if (!offset) offset = 0;
      const oldOffset = offset;
      const data = {};
      offset += 2;
      data.mbox = name.decode(buf, offset, { mail: true }) || ".";
      offset += name.decode.bytes;
      data.txt = name.decode(buf, offset) || ".";
      offset += name.decode.bytes;
      rrp.decode.bytes = offset - oldOffset;
      return data;
    };
    rrp.decode.bytes = 0;
    rrp.encodingLength = function(data) {
      return 2 + name.encodingLength(data.mbox || ".") + name.encodingLength(data.txt || ".");
    };
    var typebitmap = {};
    typebitmap.encode = function(typelist, buf, offset) {
      if (!buf) buf = Buffer2.alloc(typebitmap.encodingLength(typelist));
      if (!offset) offset = 0;
      const oldOffset = offset;
      var typesByWindow = [];
      for (var i = 0; i < typelist.length; i++) {
        var typeid = types.toType(typelist[i]);
        if (typesByWindow[typeid >> 8] === void 0) {
          typesByWindow[typeid >> 8] = [];
        }
        typesByWindow[typeid >> 8][typeid >> 3 & 31] |= 1 << 7 - (typeid & 7);
      }
      for (i = 0; i < typesByWindow.length; i++) {
        if (typesByWindow[i] !== void 0) {
          var windowBuf = Buffer2.from(typesByWindow[i]);
          buf.writeUInt8(i, offset);
          offset += 1;
          buf.writeUInt8(windowBuf.length, offset);
          offset += 1;
          windowBuf.copy(buf, offset);
          offset += windowBuf.length;
        }
      }
      typebitmap.encode.bytes = offset - oldOffset;
      return buf;
    };
    typebitmap.encode.bytes = 0;
    typebitmap.decode = function(buf, offset, length) {
      if (!offset) offset = 0;
      const oldOffset = offset;
      var typelist = [];
      while (offset - oldOffset < length) {
        var window = buf.readUInt8(offset);
        offset += 1;
        var windowLength = buf.readUInt8(offset);
        offset += 1;
        for (var i = 0; i < windowLength; i++) {
          var b = buf.readUInt8(offset + i);
          for (var j = 0; j < 8; j++) {
            if (b & 1 << 7 - j) {
              var typeid = types.toString(window << 8 | i << 3 | j);
              typelist.push(typeid);
            }
          }
        }
        offset += windowLength;
      }
      typebitmap.decode.bytes = offset - oldOffset;
      return typelist;
    };
    typebitmap.decode.bytes = 0;
    typebitmap.encodingLength = function(typelist) {
      var extents = [];
      for (var i = 0; i < typelist.length; i++) {
        var typeid = types.toType(typelist[i]);
        extents[typeid >> 8] = Math.max(extents[typeid >> 8] || 0, typeid & 255);
      }
      var len = 0;
      for (i = 0; i < extents.length; i++) {
        if (extents[i] !== void 0) {
          len += 2 + Math.ceil((extents[i] + 1) / 8);
        }
      }
      return len;
    };
    var rnsec = exports.nsec = {};
    rnsec.encode = function(record2, buf, offset) {
      if (!buf) buf = Buffer2.alloc(rnsec.encodingLength(record2));
      if (!offset) offset = 0;
      const oldOffset = offset;
      offset += 2;
      name.encode(record2.nextDomain, buf, offset);
      offset += name.encode.bytes;
      typebitmap.encode(record2.rrtypes, buf, offset);
      offset += typebitmap.encode.bytes;
      rnsec.encode.bytes = offset - oldOffset;
      buf.writeUInt16BE(rnsec.encode.bytes - 2, oldOffset);
      return buf;
    };
    rnsec.encode.bytes = 0;
    rnsec.decode = function(buf, offset) {
      if (!offset) offset = 0;
      const oldOffset = offset;
      var record2 = {};
      var length = buf.readUInt16BE(offset);
      offset += 2;
      record2.nextDomain = name.decode(buf, offset);
      offset += name.decode.bytes;
      record2.rrtypes = typebitmap.decode(buf, offset, length - (offset - oldOffset));
      offset += typebitmap.decode.bytes;
      rnsec.decode.bytes = offset - oldOffset;
      return record2;
    };
    rnsec.decode.bytes = 0;
    rnsec.encodingLength = function(record2) {
      return 2 + name.encodingLength(record2.nextDomain) + typebitmap.encodingLength(record2.rrtypes);
    };
    var rnsec3 = exports.nsec3 = {};
    rnsec3.encode = function(record2, buf, offset) {
      if (!buf) buf = Buffer2.alloc(rnsec3.encodingLength(record2));
      if (!offset) offset = 0;
      const oldOffset = offset;
      const salt = record2.salt;
      if (!Buffer2.isBuffer(salt)) {
        throw new Error("salt must be a Buffer");
      }
      const nextDomain = record2.nextDomain;
      if (!Buffer2.isBuffer(nextDomain)) {
        throw new Error("nextDomain must be a Buffer");
      }
      offset += 2;
      buf.writeUInt8(record2.algorithm, offset);
      offset += 1;
      buf.writeUInt8(record2.flags, offset);
      offset += 1;
      buf.writeUInt16BE(record2.iterations, offset);
      offset += 2;
      buf.writeUInt8(salt.length, offset);
      offset += 1;
      salt.copy(buf, offset, 0, salt.length);
      offset += salt.length;
      buf.writeUInt8(nextDomain.length, offset);
      offset += 1;
      nextDomain.copy(buf, offset, 0, nextDomain.length);
      offset += nextDomain.length;
      typebitmap.encode(record2.rrtypes, buf, offset);
      offset += typebitmap.encode.bytes;
      rnsec3.encode.bytes = offset - oldOffset;
      buf.writeUInt16BE(rnsec3.encode.bytes - 2, oldOffset);
      return buf;
    };
    rnsec3.encode.bytes = 0;
    rnsec3.decode = function(buf, offset) {
      if (!offset) offset = 0;
      const oldOffset = offset;
      var record2 = {};
      var length = buf.readUInt16BE(offset);
      offset += 2;
      record2.algorithm = buf.readUInt8(offset);
      offset += 1;
      record2.flags = buf.readUInt8(offset);
      offset += 1;
      record2.iterations = buf.readUInt16BE(offset);
      offset += 2;
      const saltLength = buf.readUInt8(offset);
      offset += 1;
      record2.salt = buf.slice(offset, offset + saltLength);
      offset += saltLength;
      const hashLength = buf.readUInt8(offset);
      offset += 1;
      record2.nextDomain = buf.slice(offset, offset + hashLength);
      offset += hashLength;
      record2.rrtypes = typebitmap.decode(buf, offset, length - (offset - oldOffset));
      offset += typebitmap.decode.bytes;
      rnsec3.decode.bytes = offset - oldOffset;
      return record2;
    };
    rnsec3.decode.bytes = 0;
    rnsec3.encodingLength = function(record2) {
      return 8 + record2.salt.length + record2.nextDomain.length + typebitmap.encodingLength(record2.rrtypes);
    };
    var rds = exports.ds = {};
    rds.encode = function(digest, buf, offset) {
      if (!buf) buf = Buffer2.alloc(rds.encodingLength(digest));
      if (!offset) offset = 0;
      const oldOffset = offset;
      const digestdata = digest.digest;
      if (!Buffer2.isBuffer(digestdata)) {
        throw new Error("Digest must be a Buffer");
      }
      offset += 2;
      buf.writeUInt16BE(digest.keyTag, offset);
      offset += 2;
      buf.writeUInt8(digest.algorithm, offset);
      offset += 1;
      buf.writeUInt8(digest.digestType, offset);
      offset += 1;
      digestdata.copy(buf, offset, 0, digestdata.length);
      offset += digestdata.length;
      rds.encode.bytes = offset - oldOffset;
      buf.writeUInt16BE(rds.encode.bytes - 2, oldOffset);
      return buf;
    };
    rds.encode.bytes = 0;
    rds.decode = function(buf, offset) {
      if (!offset) offset = 0;
      const oldOffset = offset;
      var digest = {};
      var length = buf.readUInt16BE(offset);
      offset += 2;
      digest.keyTag = buf.readUInt16BE(offset);
      offset += 2;
      digest.algorithm = buf.readUInt8(offset);
      offset += 1;
      digest.digestType = buf.readUInt8(offset);
      offset += 1;
      digest.digest = buf.slice(offset, oldOffset + length + 2);
      offset += digest.digest.length;
      rds.decode.bytes = offset - oldOffset;
      return digest;
    };
    rds.decode.bytes = 0;
    rds.encodingLength = function(digest) {
      return 6 + Buffer2.byteLength(digest.digest);
    };
    var rsshfp = exports.sshfp = {};
    rsshfp.getFingerprintLengthForHashType = function getFingerprintLengthForHashType(hashType) {
      switch (hashType) {
        case 1:
          return 20;
        case 2:
          return 32;
      }
    };
    rsshfp.encode = function encode2(record2, buf, offset) {
      if (!buf) buf = Buffer2.alloc(rsshfp.encodingLength(record2));
      if (!offset) offset = 0;
      const oldOffset = offset;
      offset += 2;
      buf[offset] = record2.algorithm;
      offset += 1;
      buf[offset] = record2.hash;
      offset += 1;
      const fingerprintBuf = Buffer2.from(record2.fingerprint.toUpperCase(), "hex");
      if (fingerprintBuf.length !== rsshfp.getFingerprintLengthForHashType(record2.hash)) {
        throw new Error("Invalid fingerprint length");
      }
      fingerprintBuf.copy(buf, offset);
      offset += fingerprintBuf.byteLength;
      rsshfp.encode.bytes = offset - oldOffset;
      buf.writeUInt16BE(rsshfp.encode.bytes - 2, oldOffset);
      return buf;
    };
    rsshfp.encode.bytes = 0;
    rsshfp.decode = function decode3(buf, offset) {
      if (!offset) offset = 0;
      const oldOffset = offset;
      const record2 = {};
      offset += 2;
      record2.algorithm = buf[offset];
      offset += 1;
      record2.hash = buf[offset];
      offset += 1;
      const fingerprintLength = rsshfp.getFingerprintLengthForHashType(record2.hash);
      record2.fingerprint = buf.slice(offset, offset + fingerprintLength).toString("hex").toUpperCase();
      offset += fingerprintLength;
      rsshfp.decode.bytes = offset - oldOffset;
      return record2;
    };
    rsshfp.decode.bytes = 0;
    rsshfp.encodingLength = function(record2) {
      return 4 + Buffer2.from(record2.fingerprint, "hex").byteLength;
    };
    var rnaptr = exports.naptr = {};
    rnaptr.encode = function(data, buf, offset) {
      if (!buf) buf = Buffer2.alloc(rnaptr.encodingLength(data));
      if (!offset) offset = 0;
      const oldOffset = offset;
      offset += 2;
      buf.writeUInt16BE(data.order || 0, offset);
      offset += 2;
      buf.writeUInt16BE(data.preference || 0, offset);
      offset += 2;
      string2.encode(data.flags, buf, offset);
      offset += string2.encode.bytes;
      string2.encode(data.services, buf, offset);
      offset += string2.encode.bytes;
      string2.encode(data.regexp, buf, offset);
      offset += string2.encode.bytes;
      name.encode(data.replacement, buf, offset);
      offset += name.encode.bytes;
      rnaptr.encode.bytes = offset - oldOffset;
      buf.writeUInt16BE(rnaptr.encode.bytes - 2, oldOffset);
      return buf;
    };
    rnaptr.encode.bytes = 0;
    rnaptr.decode = function(buf, offset) {
      if (!offset) offset = 0;
      const oldOffset = offset;
      const data = {};
      offset += 2;
      data.order = buf.readUInt16BE(offset);
      offset += 2;
      data.preference = buf.readUInt16BE(offset);
      offset += 2;
      data.flags = string2.decode(buf, offset);
      offset += string2.decode.bytes;
      data.services = string2.decode(buf, offset);
      offset += string2.decode.bytes;
      data.regexp = string2.decode(buf, offset);
      offset += string2.decode.bytes;
      data.replacement = name.decode(buf, offset);
      offset += name.decode.bytes;
      rnaptr.decode.bytes = offset - oldOffset;
      return data;
    };
    rnaptr.decode.bytes = 0;
    rnaptr.encodingLength = function(data) {
      return string2.encodingLength(data.flags) + string2.encodingLength(data.services) + string2.encodingLength(data.regexp) + name.encodingLength(data.replacement) + 6;
    };
    var rtlsa = exports.tlsa = {};
    rtlsa.encode = function(cert, buf, offset) {
      if (!buf) buf = Buffer2.alloc(rtlsa.encodingLength(cert));
      if (!offset) offset = 0;
      const oldOffset = offset;
      const certdata = cert.certificate;
      if (!Buffer2.isBuffer(certdata)) {
        throw new Error("Certificate must be a Buffer");
      }
      offset += 2;
      buf.writeUInt8(cert.usage, offset);
      offset += 1;
      buf.writeUInt8(cert.selector, offset);
      offset += 1;
      buf.writeUInt8(cert.matchingType, offset);
      offset += 1;
      certdata.copy(buf, offset, 0, certdata.length);
      offset += certdata.length;
      rtlsa.encode.bytes = offset - oldOffset;
      buf.writeUInt16BE(rtlsa.encode.bytes - 2, oldOffset);
      return buf;
    };
    rtlsa.encode.bytes = 0;
    rtlsa.decode = function(buf, offset) {
      if (!offset) offset = 0;
      const oldOffset = offset;
      const cert = {};
      const length = buf.readUInt16BE(offset);
      offset += 2;
      cert.usage = buf.readUInt8(offset);
      offset += 1;
      cert.selector = buf.readUInt8(offset);
      offset += 1;
      cert.matchingType = buf.readUInt8(offset);
      offset += 1;
      cert.certificate = buf.slice(offset, oldOffset + length + 2);
      offset += cert.certificate.length;
      rtlsa.decode.bytes = offset - oldOffset;
      return cert;
    };
    rtlsa.decode.bytes = 0;
    rtlsa.encodingLength = function(cert) {
      return 5 + Buffer2.byteLength(cert.certificate);
    };
    var renc = exports.record = function(type) {
      switch (type.toUpperCase()) {
        case "A":
          return ra;
        case "PTR":
          return rptr;
        case "CNAME":
          return rcname;
        case "DNAME":
          return rdname;
        case "TXT":
          return rtxt;
        case "NULL":
          return rnull;
        case "AAAA":
          return raaaa;
        case "SRV":
          return rsrv;
        case "HINFO":
          return rhinfo;
        case "CAA":
          return rcaa;
        case "NS":
          return rns;
        case "SOA":
          return rsoa;
        case "MX":
          return rmx;
        case "OPT":
          return ropt;
        case "DNSKEY":
          return rdnskey;
        case "RRSIG":
          return rrrsig;
        case "RP":
          return rrp;
        case "NSEC":
          return rnsec;
        case "NSEC3":
          return rnsec3;
        case "SSHFP":
          return rsshfp;
        case "DS":
          return rds;
        case "NAPTR":
          return rnaptr;
        case "TLSA":
          return rtlsa;
      }
      return runknown;
    };
    var answer = exports.answer = {};
    answer.encode = function(a, buf, offset) {
      if (!buf) buf = Buffer2.alloc(answer.encodingLength(a));
      if (!offset) offset = 0;
      const oldOffset = offset;
      name.encode(a.name, buf, offset);
      offset += name.encode.bytes;
      buf.writeUInt16BE(types.toType(a.type), offset);
      if (a.type.toUpperCase() === "OPT") {
        if (a.name !== ".") {
          throw new Error("OPT name must be root.");
        }
        buf.writeUInt16BE(a.udpPayloadSize || 4096, offset + 2);
        buf.writeUInt8(a.extendedRcode || 0, offset + 4);
        buf.writeUInt8(a.ednsVersion || 0, offset + 5);
        buf.writeUInt16BE(a.flags || 0, offset + 6);
        offset += 8;
        ropt.encode(a.options || [], buf, offset);
        offset += ropt.encode.bytes;
      } else {
        let klass = classes.toClass(a.class === void 0 ? "IN" : a.class);
        if (a.flush) klass |= FLUSH_MASK;
        buf.writeUInt16BE(klass, offset + 2);
        buf.writeUInt32BE(a.ttl || 0, offset + 4);
        offset += 8;
        const enc = renc(a.type);
        enc.encode(a.data, buf, offset);
        offset += enc.encode.bytes;
      }
      answer.encode.bytes = offset - oldOffset;
      return buf;
    };
    answer.encode.bytes = 0;
    answer.decode = function(buf, offset) {
      if (!offset) offset = 0;
      const a = {};
      const oldOffset = offset;
      a.name = name.decode(buf, offset);
      offset += name.decode.bytes;
      a.type = types.toString(buf.readUInt16BE(offset));
      if (a.type === "OPT") {
        a.udpPayloadSize = buf.readUInt16BE(offset + 2);
        a.extendedRcode = buf.readUInt8(offset + 4);
        a.ednsVersion = buf.readUInt8(offset + 5);
        a.flags = buf.readUInt16BE(offset + 6);
        a.flag_do = (a.flags >> 15 & 1) === 1;
        a.options = ropt.decode(buf, offset + 8);
        offset += 8 + ropt.decode.bytes;
      } else {
        const klass = buf.readUInt16BE(offset + 2);
        a.ttl = buf.readUInt32BE(offset + 4);
        a.class = classes.toString(klass & NOT_FLUSH_MASK);
        a.flush = !!(klass & FLUSH_MASK);
        const enc = renc(a.type);
        a.data = enc.decode(buf, offset + 8);
        offset += 8 + enc.decode.bytes;
      }
      answer.decode.bytes = offset - oldOffset;
      return a;
    };
    answer.decode.bytes = 0;
    answer.encodingLength = function(a) {
      const data = a.data !== null && a.data !== void 0 ? a.data : a.options;
      return name.encodingLength(a.name) + 8 + renc(a.type).encodingLength(data);
    };
    var question = exports.question = {};
    question.encode = function(q, buf, offset) {
      if (!buf) buf = Buffer2.alloc(question.encodingLength(q));
      if (!offset) offset = 0;
      const oldOffset = offset;
      name.encode(q.name, buf, offset);
      offset += name.encode.bytes;
      buf.writeUInt16BE(types.toType(q.type), offset);
      offset += 2;
      buf.writeUInt16BE(classes.toClass(q.class === void 0 ? "IN" : q.class), offset);
      offset += 2;
      question.encode.bytes = offset - oldOffset;
      return q;
    };
    question.encode.bytes = 0;
    question.decode = function(buf, offset) {
      if (!offset) offset = 0;
      const oldOffset = offset;
      const q = {};
      q.name = name.decode(buf, offset);
      offset += name.decode.bytes;
      q.type = types.toString(buf.readUInt16BE(offset));
      offset += 2;
      q.class = classes.toString(buf.readUInt16BE(offset));
      offset += 2;
      const qu = !!(q.class & QU_MASK);
      if (qu) q.class &= NOT_QU_MASK;
      question.decode.bytes = offset - oldOffset;
      return q;
    };
    question.decode.bytes = 0;
    question.encodingLength = function(q) {
      return name.encodingLength(q.name) + 4;
    };
    exports.AUTHORITATIVE_ANSWER = 1 << 10;
    exports.TRUNCATED_RESPONSE = 1 << 9;
    exports.RECURSION_DESIRED = 1 << 8;
    exports.RECURSION_AVAILABLE = 1 << 7;
    exports.AUTHENTIC_DATA = 1 << 5;
    exports.CHECKING_DISABLED = 1 << 4;
    exports.DNSSEC_OK = 1 << 15;
    exports.encode = function(result, buf, offset) {
      const allocing = !buf;
      if (allocing) buf = Buffer2.alloc(exports.encodingLength(result));
      if (!offset) offset = 0;
      const oldOffset = offset;
      if (!result.questions) result.questions = [];
      if (!result.answers) result.answers = [];
      if (!result.authorities) result.authorities = [];
      if (!result.additionals) result.additionals = [];
      header.encode(result, buf, offset);
      offset += header.encode.bytes;
      offset = encodeList(result.questions, question, buf, offset);
      offset = encodeList(result.answers, answer, buf, offset);
      offset = encodeList(result.authorities, answer, buf, offset);
      offset = encodeList(result.additionals, answer, buf, offset);
      exports.encode.bytes = offset - oldOffset;
      if (allocing && exports.encode.bytes !== buf.length) {
        return buf.slice(0, exports.encode.bytes);
      }
      return buf;
    };
    exports.encode.bytes = 0;
    exports.decode = function(buf, offset) {
      if (!offset) offset = 0;
      const oldOffset = offset;
      const result = header.decode(buf, offset);
      offset += header.decode.bytes;
      offset = decodeList(result.questions, question, buf, offset);
      offset = decodeList(result.answers, answer, buf, offset);
      offset = decodeList(result.authorities, answer, buf, offset);
      offset = decodeList(result.additionals, answer, buf, offset);
      exports.decode.bytes = offset - oldOffset;
      return result;
    };
    exports.decode.bytes = 0;
    exports.encodingLength = function(result) {
      return header.encodingLength(result) + encodingLengthList(result.questions || [], question) + encodingLengthList(result.answers || [], answer) + encodingLengthList(result.authorities || [], answer) + encodingLengthList(result.additionals || [], answer);
    };
    exports.streamEncode = function(result) {
      const buf = exports.encode(result);
      const sbuf = Buffer2.alloc(2);
      sbuf.writeUInt16BE(buf.byteLength);
      const combine = Buffer2.concat([sbuf, buf]);
      exports.streamEncode.bytes = combine.byteLength;
      return combine;
    };
    exports.streamEncode.bytes = 0;
    exports.streamDecode = function(sbuf) {
      const len = sbuf.readUInt16BE(0);
      if (sbuf.byteLength < len + 2) {
        return null;
      }
      const result = exports.decode(sbuf.slice(2));
      exports.streamDecode.bytes = exports.decode.bytes;
      return result;
    };
    exports.streamDecode.bytes = 0;
    function encodingLengthList(list4, enc) {
      let len = 0;
      for (let i = 0; i < list4.length; i++) len += enc.encodingLength(list4[i]);
      return len;
    }
    function encodeList(list4, enc, buf, offset) {
      for (let i = 0; i < list4.length; i++) {
        enc.encode(list4[i], buf, offset);
        offset += enc.encode.bytes;
      }
      return offset;
    }
    function decodeList(list4, enc, buf, offset) {
      for (let i = 0; i < list4.length; i++) {
        list4[i] = enc.decode(buf, offset);
        offset += enc.decode.bytes;
      }
      return offset;
    }
  }
});

// src/report/cleaning.ts
var WHY = {
  asked: "asked for",
  expired: "expired",
  "pass-over-cap": "a pass, over the size cap",
  "bulk-over-cap": "full logs and work folders of a failure, over the size cap",
  "failure-over-cap": "a failure's record: the size cap forced it, as nothing else was left to prune",
  leftover: "work folders of a run that was killed"
};
function cleaningLines({ dryRun, removed, freedBytes, remainingBytes, left, problems }) {
  const line = (verb) => (one) => `${verb} ${one.runId}  ${formatSize(one.bytes)}  ${WHY[one.why]}`;
  const total = removed.length === 0 ? "Nothing was removed" : `${dryRun ? "Would free" : "Freed"} ${formatSize(freedBytes)} in ${counted(removed.length, "removal")}`;
  return [
    ...removed.map(line(dryRun ? "Would remove" : "Removed")),
    ...left.map(line("Still there:")),
    ...problems,
    `${total}; ${formatSize(remainingBytes)} ${dryRun ? "would remain" : "remain"}.`
  ];
}

// src/sandbox/probe.ts
import { execFile } from "node:child_process";
import { delimiter } from "node:path";

// src/sandbox/setup/machine.ts
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";

// src/sandbox/setup/packages.ts
var INSTALL = {
  // A machine that has just booted may still be running its own updates.
  "apt-get": "apt-get install -y --no-install-recommends -o DPkg::Lock::Timeout=120",
  dnf: "dnf install -y",
  apk: "apk add",
  pacman: "pacman -S --needed --noconfirm",
  zypper: "zypper --non-interactive install"
};
var PACKAGE_MANAGERS = Object.keys(INSTALL);
var REFRESH_APT = "apt-get update";
var PACKAGES = { bwrap: "bubblewrap", nsenter: "util-linux" };
function packagesFor(programs) {
  return programs.map((program) => PACKAGES[program] ?? program);
}
function installCommands(manager, packages, sudo) {
  const install2 = `${sudo}${INSTALL[manager]} ${packages.join(" ")}`;
  return manager === "apt-get" ? [sudo + REFRESH_APT, install2] : [install2];
}

// src/sandbox/setup/machine.ts
function readMachine(env, root = "/") {
  const isRoot = process.getuid?.() === 0;
  const sysctl = (name) => readValue(join(root, "proc/sys", ...name.split(".")));
  const settings2 = ["user.max_user_namespaces"];
  if (!isRoot) settings2.push("kernel.unprivileged_userns_clone");
  return {
    isRoot,
    hasSudo: findProgram("sudo", env) !== void 0,
    inContainer: Boolean(env.container || env.KUBERNETES_SERVICE_HOST) || [".dockerenv", "run/.containerenv"].some((marker) => existsSync(join(root, marker))),
    packageManager: PACKAGE_MANAGERS.find((manager) => findProgram(manager, env) !== void 0),
    systemBwrap: findProgram("bwrap", env),
    apparmorRestricts: sysctl("kernel.apparmor_restrict_unprivileged_userns") === "1",
    switchedOff: settings2.filter((name) => sysctl(name) === "0")
  };
}
function readValue(path) {
  try {
    return readFileSync(path, "utf8").trim();
  } catch {
    return void 0;
  }
}

// src/sandbox/setup/apparmor.ts
var PROFILE_FILE = "/etc/apparmor.d/firstrun-bwrap";
var PROFILE = ["abi <abi/4.0>,", `profile firstrun-bwrap ${PRIVATE_BWRAP} flags=(unconfined) {`, "  userns,", "}"];
function apparmorCommands(systemBwrap, sudo) {
  return [
    `${sudo}install -D -o root -g root -m 0755 ${quote2(systemBwrap)} ${PRIVATE_BWRAP}`,
    `printf '%s\\n' ${PROFILE.map(quote2).join(" ")} | ${sudo}tee ${PROFILE_FILE} >/dev/null`,
    `${sudo}apparmor_parser --replace ${PROFILE_FILE}`
  ];
}
function quote2(word) {
  return /^[\w./-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`;
}

// src/sandbox/setup/remedy.ts
var SWITCHED_ON = {
  "user.max_user_namespaces": 15e3,
  "kernel.unprivileged_userns_clone": 1
};
function chooseRemedy(fault, machine) {
  if (fault.kind === "not-linux") {
    return manual(
      "The sandbox needs Linux.",
      "Use a Linux machine, a virtual machine or WSL 2; in a workflow, an Ubuntu runner."
    );
  }
  const sudo = machine.isRoot ? "" : "sudo ";
  const remedy = fault.kind === "missing" ? install(fault.programs, machine, sudo) : permit(fault.detail, machine, sudo);
  if (!remedy.automatic || machine.isRoot || machine.hasSudo) return remedy;
  const asRoot = chooseRemedy(fault, { ...machine, isRoot: true });
  return { ...asRoot, advice: "This machine has no sudo, so run the commands as root.", automatic: false };
}
function install(programs, machine, sudo) {
  const cause = `The sandbox needs ${programs.join(" and ")}, which ${programs.length > 1 ? "are" : "is"} not on PATH.`;
  const packages = packagesFor(programs);
  if (machine.packageManager === void 0) {
    return manual(cause, `Install ${packages.join(" and ")} with this system's package manager.`);
  }
  const commands = installCommands(machine.packageManager, packages, sudo);
  if (programs.includes("bwrap") && machine.apparmorRestricts && !machine.inContainer) {
    commands.push(...apparmorCommands("/usr/bin/bwrap", sudo));
  }
  return { cause, commands, automatic: true };
}
function permit(detail, machine, sudo) {
  const said = detail.trim() === "" ? "" : ` (${detail.trim().replace(/\s*\n\s*/g, "; ")})`;
  if (machine.switchedOff.length > 0) {
    const where = machine.inContainer ? " Run the commands on the container's host." : "";
    return {
      cause: `User namespaces are switched off: ${machine.switchedOff.map((name) => `${name} is 0`).join(", ")}.`,
      commands: machine.switchedOff.map((name) => `${sudo}sysctl -w ${name}=${SWITCHED_ON[name]}`),
      advice: `That affects every program on the machine, so --setup leaves it to you.${where} A file in /etc/sysctl.d makes it last.`,
      automatic: false
    };
  }
  if (machine.inContainer) {
    return manual(
      `This container does not let bubblewrap build a sandbox${said}.`,
      "Run Firstrun outside the container (in a workflow: a job without `container:`, and not on ubuntu-slim), or start the container with --security-opt seccomp=unconfined, apparmor=unconfined and systempaths=unconfined."
    );
  }
  if (machine.apparmorRestricts && machine.systemBwrap !== void 0) {
    return {
      cause: `AppArmor restricts user namespaces on this machine${said}.`,
      commands: apparmorCommands(machine.systemBwrap, sudo),
      advice: "The commands exempt one root-owned copy of bubblewrap, and leave the restriction switched on.",
      automatic: true
    };
  }
  return manual(
    `bubblewrap could not build a sandbox${said}.`,
    "It needs user, mount, PID and network namespaces. Look for a seccomp filter, an SELinux policy, a chroot, or RestrictNamespaces= in the service that starts Firstrun."
  );
}
function manual(cause, advice) {
  return { cause, commands: [], advice, automatic: false };
}

// src/sandbox/setup/apply.ts
import { spawn } from "node:child_process";
async function applyRemedy(remedy, env, progress) {
  if (!remedy.automatic) {
    throw new UserError("machine", remedy.cause, [...remedy.commands, remedy.advice ?? ""].join("\n").trim());
  }
  const canAsk = process.stdin.isTTY && process.stderr.isTTY && !env.CI;
  const prelude = canAsk ? "" : 'sudo() { command sudo -n "$@"; }\n';
  const PATH = [...trustedPath(env), "/usr/sbin", "/sbin"].join(":");
  for (const [index, command] of remedy.commands.entries()) {
    progress(command);
    const failure = await runLine(prelude + command, { ...env, PATH, DEBIAN_FRONTEND: "noninteractive" });
    if (failure === void 0) continue;
    if (command.endsWith(REFRESH_APT)) {
      progress(`That failed; trying the package lists at hand. ${failure}`);
      continue;
    }
    const help = ["Run what is left in a terminal:", ...remedy.commands.slice(index)].join("\n");
    throw new UserError("machine", `Setup failed at \`${command}\`: ${failure}`, help);
  }
}
function runLine(line, env) {
  return new Promise((resolve7) => {
    const child = spawn("/bin/sh", ["-c", line], { cwd: "/", env, stdio: ["ignore", "pipe", "pipe"] });
    let output = "";
    for (const stream of [child.stdout, child.stderr]) {
      stream.setEncoding("utf8").on("data", (text2) => output = (output + text2).slice(-4e3));
    }
    child.on("error", (error) => resolve7(messageOf(error)));
    child.on("close", (code, signal) => {
      const lastLines = output.trim().split(/[\r\n]+/).slice(-5).join("\n");
      resolve7(code === 0 ? void 0 : lastLines || `it ended with ${signal ?? `exit code ${code}`}`);
    });
  });
}

// src/sandbox/setup.ts
function remedyFor(fault, env) {
  return chooseRemedy(fault, readMachine(env));
}

// src/sandbox/probe.ts
async function requireSandbox(env, setup, progress) {
  const tried = /* @__PURE__ */ new Set();
  for (; ; ) {
    const result = await probeSandbox(env);
    if (!("kind" in result)) return result;
    const remedy = remedyFor(result, env);
    if (!setup || !remedy.automatic || tried.has(result.kind)) {
      throw new UserError("machine", remedy.cause, describeRemedy(remedy, !setup));
    }
    tried.add(result.kind);
    await applyRemedy(remedy, env, progress);
  }
}
async function probeSandbox(env) {
  if (process.platform !== "linux") return { kind: "not-linux" };
  const found = {
    bwrap: findBwrap(env),
    nsenter: findProgram("nsenter", env),
    setsid: findProgram("setsid", env),
    bash: findProgram("bash", env)
  };
  const { bwrap, nsenter, setsid, bash } = found;
  if (!bwrap || !nsenter || !setsid || !bash) {
    return { kind: "missing", programs: Object.entries(found).flatMap(([name, path]) => path ? [] : name) };
  }
  const outer = "--unshare-user --unshare-net --uid 0 --gid 0 --cap-add ALL --dev-bind / /".split(" ");
  const inner2 = "--unshare-user --unshare-pid --uid 1000 --dev-bind / / --proc /proc --dev /dev".split(" ");
  const args = [...outer, nsenter, "--net=/proc/self/ns/net", bwrap, ...inner2, bash, "--norc", "-c", ":"];
  return new Promise((resolve7) => {
    execFile(bwrap, args, { cwd: "/", env: {}, timeout: 6e4 }, (error, _stdout, stderr) => {
      if (error) resolve7({ kind: "refused", detail: stderr || error.message });
      else resolve7({ bwrap, nsenter, setsid, bash, path: trustedPath(env).join(delimiter) });
    });
  });
}
function describeRemedy({ commands, advice, automatic }, offerSetup) {
  const lead = automatic && offerSetup ? "Add --setup (in the Action: `setup: true`), or run:" : "Run:";
  const lines = commands.length > 0 ? [lead, ...commands.map((command) => `  ${command}`)] : [];
  const without = "For code that you trust, --isolation observed runs with nothing enforced.";
  return [...lines, ...advice ? [advice] : [], ...automatic ? [] : [without]].join("\n");
}

// src/sandbox/runner.ts
import { homedir, tmpdir } from "node:os";
import { join as join3 } from "node:path";

// src/sandbox/environment.ts
var CARRIED = [
  /^(?:LANG|LANGUAGE|LC_[A-Z]+|TZ)$/,
  /^COREPACK_(?:NPM_REGISTRY|INTEGRITY_KEYS|DEFAULT_TO_LATEST|ENABLE_(?:AUTO_PIN|STRICT|PROJECT_SPEC))$/,
  /^(?:JAVA_HOME|GOROOT|DOTNET_ROOT|PYENV_VERSION|RUSTUP_TOOLCHAIN|RUSTUP_AUTO_INSTALL|UV_NATIVE_TLS|UV_SYSTEM_CERTS)$/
];
var CA_VARIABLES = [
  "NODE_EXTRA_CA_CERTS",
  "SSL_CERT_FILE",
  "SSL_CERT_DIR",
  "CURL_CA_BUNDLE",
  "GIT_SSL_CAINFO",
  "REQUESTS_CA_BUNDLE",
  "PIP_CERT",
  "CARGO_HTTP_CAINFO"
];
var UNATTENDED = {
  CI: "true",
  GIT_TERMINAL_PROMPT: "0",
  GIT_SSH_COMMAND: "ssh -o BatchMode=yes",
  COREPACK_ENABLE_DOWNLOAD_PROMPT: "0",
  DEBIAN_FRONTEND: "noninteractive",
  npm_config_update_notifier: "false",
  PIP_DISABLE_PIP_VERSION_CHECK: "1",
  PIP_NO_INPUT: "1",
  POETRY_NO_INTERACTION: "1"
};
function carriedEnvironment(env) {
  const carried = Object.entries(env).flatMap(
    ([name, value]) => value && (CA_VARIABLES.includes(name) || CARRIED.some((names) => names.test(name))) ? [[name, withoutCredentials(value)]] : []
  );
  return { ...Object.fromEntries(carried), ...UNATTENDED };
}

// src/sandbox/node-version.ts
import { spawnSync } from "node:child_process";
import { dirname } from "node:path";
function stepNodeVersion(env) {
  const node2 = findProgram("node", env);
  if (node2 === void 0) return void 0;
  if (realPath(node2) === realPath(process.execPath)) return process.versions.node;
  const { stdout } = spawnSync(node2, ["--version"], { cwd: "/", env, encoding: "utf8", timeout: 2e4 });
  return /\d+\.\d+\.\d+/.exec(stdout ?? "")?.[0];
}
function stepNpmVersion(env) {
  const cli = realPath(findProgram("npm", env) ?? "");
  const manifest = cli?.endsWith("/bin/npm-cli.js") ? openTree(dirname(dirname(cli))).read("package.json") : void 0;
  return /"version":\s*"([^"]+)"/.exec(manifest ?? "")?.[1];
}

// src/sandbox/registries.ts
import { posix } from "node:path";
function runnerRegistries(npm, env) {
  const configured = Object.entries(npm).flatMap(([key2, value]) => key2.endsWith("registry") ? value : []);
  return [...configured, env.COREPACK_NPM_REGISTRY].flatMap((url) => registryAt(url, "npm"));
}
function indexRegistries(settings2) {
  const groups = {
    pypi: ["PIP_INDEX_URL", "PIP_EXTRA_INDEX_URL", "UV_DEFAULT_INDEX"],
    crates: [CARGO_MIRROR],
    go: ["GOPROXY", "GOSUMDB"]
  };
  const found = Object.entries(groups).flatMap(
    ([group, names]) => names.flatMap((name) => settings2[name]?.match(/https?:\/\/[^\s,|]+/g) ?? []).flatMap((url) => registryAt(url, group))
  );
  return found.filter(({ host }) => groupOf(host) !== "github");
}
function registryVariables(npm, tree, root) {
  const read = (name) => tree.readBytes(posix.join(root, name), 1e6)?.toString() ?? "";
  const own = parseNpmrc(read(".npmrc").replace(/^\uFEFF/, ""));
  const env = {};
  for (const [key2, value] of Object.entries(npm)) {
    if (!(key2 in own) && key2 !== "registry")
      env[`npm_config_${key2.startsWith("@") ? key2 : key2.replaceAll("-", "_")}`] = value;
  }
  if (npm.registry === void 0 || !URL.canParse(npm.registry)) return env;
  const names = (file, setting) => setting.test(read(file));
  if (!("registry" in own) && !names("bunfig.toml", /^\s*registry\s*=/m) && !names("pnpm-workspace.yaml", /^registr/m)) {
    env.npm_config_registry = env.pnpm_config_registry = npm.registry;
  }
  if (!names(".yarnrc.yml", /^npmRegistryServer:/m)) {
    env.YARN_NPM_REGISTRY_SERVER = npm.registry.replace(/\/$/, "");
    const { protocol, hostname: hostname2 } = new URL(npm.registry);
    if (protocol === "http:") env.YARN_UNSAFE_HTTP_WHITELIST = hostname2;
  }
  return env;
}
function registryAt(url, group) {
  if (url === void 0 || !URL.canParse(url)) return [];
  const { hostname: hostname2, port, protocol } = new URL(url);
  return [{ host: hostname2, port: Number(port || (protocol === "http:" ? 80 : 443)), group }];
}

// src/sandbox/toolchains.ts
import { existsSync as existsSync2, readdirSync } from "node:fs";
import { basename, delimiter as delimiter2, dirname as dirname2, isAbsolute, join as join2, resolve } from "node:path";
var SYSTEM_FOLDERS = ["/usr", "/etc", "/bin", "/sbin", "/lib", "/lib32", "/lib64", "/libx32", "/nix/store"];
var INSTALLATION_MARKS = ["lib", "libexec", "versions", "installs", "pkg", "tools", "Cellar"];
var INSTALLATION_FILES = /^(?:version|go\.env|pyvenv\.cfg|release|package\.json|.*\.[cm]?js|.*\.sh)$/i;
var PRIVATE_NAMES = /^\.|credential|secret|token|^(?:var|run|tmp|log|logs|cache|state|keyrings?)$/i;
var LINKED_TOOLS = ["node", "npm", "npx", "pnpm", "yarn", "bun", "python3", "uv", "poetry", "go", "cargo", "java"];
function findToolchains(env, folders) {
  const guarded = [folders.home, folders.project, ...folders.others];
  const holdsPrivate = (path2) => guarded.some((folder) => isInside(path2, folder));
  const entries = [
    ...new Set(
      (env.PATH ?? "").split(delimiter2).filter(isAbsolute).map((entry) => resolve(entry))
    )
  ];
  const path = entries.filter((entry) => {
    const real = realPath(entry);
    return real !== void 0 && !holdsPrivate(real) && !belongsToProject(real, folders);
  });
  const needs2 = (bin) => {
    const prefix = dirname2(bin);
    if (basename(bin) === ".bin") return [prefix];
    if (!/^(?:s?bin|shims|condabin)$/.test(basename(bin)) || holdsPrivate(prefix)) return [bin];
    if (basename(prefix) === ".local") return [bin, join2(prefix, "lib")];
    const installed = INSTALLATION_MARKS.some((mark) => existsSync2(join2(prefix, mark)));
    return installed && !isWorkTree(prefix) ? installationParts(prefix) : [bin];
  };
  const linked = path.flatMap(linkTargets).filter((target) => !belongsToProject(target, folders));
  const wanted = [
    ...path.flatMap(needs2),
    ...linked.flatMap((target) => /\/\.?bin$/.test(dirname2(target)) ? needs2(dirname2(target)) : [packageOf(target)])
  ];
  const roots = versionManagerRoots(env, folders.home, path);
  const mounts = [.../* @__PURE__ */ new Set([...wanted, ...Object.values(roots).flatMap(installationParts)])].filter((mount) => existsSync2(mount) && !holdsPrivate(realPath(mount) ?? mount)).filter((mount) => !isSystem(mount) || guarded.some((folder) => isSystem(folder) && isInside(folder, mount)));
  return {
    path,
    env: roots,
    mounts: mounts.filter((one) => !mounts.some((other) => other !== one && isInside(other, one)))
  };
}
function isSystem(path) {
  return SYSTEM_FOLDERS.some((folder) => isInside(folder, path));
}
function belongsToProject(path, { project, home }) {
  const owner = path.split("/node_modules/")[0] ?? path;
  if (owner !== path && isInside(owner || "/", project)) return true;
  const isCheckout = existsSync2(join2(project, ".git")) || existsSync2(join2(project, "package.json"));
  return isCheckout && !isInside(project, home) && isInside(project, path);
}
function isWorkTree(prefix) {
  return existsSync2(join2(prefix, ".git")) && !["shims", "Cellar", "libexec"].some((mark) => existsSync2(join2(prefix, mark)));
}
function installationParts(prefix) {
  return list(prefix).filter((entry) => !PRIVATE_NAMES.test(entry.name)).filter((entry) => !entry.isFile() || INSTALLATION_FILES.test(entry.name) || entry.name === "settings.toml").filter((entry) => entry.name !== "settings.toml" || existsSync2(join2(prefix, "toolchains"))).map((entry) => join2(prefix, entry.name));
}
function linkTargets(bin) {
  const names = /^(?:\/usr)?\/s?bin$/.test(bin) ? LINKED_TOOLS : list(bin).flatMap((entry) => entry.isSymbolicLink() ? entry.name : []);
  const own = basename(bin) === ".bin" ? dirname2(bin) : bin;
  return names.flatMap((name) => realPath(join2(bin, name)) ?? []).filter((to) => !isSystem(to) && !isInside(own, to));
}
function packageOf(file) {
  return /^.*?\/node_modules(?=\/)/.exec(file)?.[0] ?? file;
}
function versionManagerRoots(env, home, path) {
  const managers = [
    ["RUSTUP_HOME", ".rustup", "rustup"],
    ["PYENV_ROOT", ".pyenv", "pyenv"],
    ["RBENV_ROOT", ".rbenv", "rbenv"],
    ["NODENV_ROOT", ".nodenv", "nodenv"],
    ["ASDF_DATA_DIR", ".asdf", "asdf"],
    ["VOLTA_HOME", ".volta", "volta"]
  ];
  return Object.fromEntries(
    managers.flatMap(([name, folder, program]) => {
      const root = env[name] || join2(home, folder);
      const used = path.some((entry) => isInside(root, entry) || existsSync2(join2(entry, program)));
      return used && isAbsolute(root) && existsSync2(root) ? [[name, root]] : [];
    })
  );
}
function list(folder) {
  try {
    return readdirSync(folder, { withFileTypes: true });
  } catch {
    return [];
  }
}

// src/sandbox/runner.ts
function surveyRunner(env, project, hidden) {
  const real = (path) => realPath(path) ?? path;
  const folders = {
    home: real(env.HOME || homedir()),
    project: real(project),
    others: [tmpdir(), "/run", ...hidden].map(real)
  };
  const toolchains = findToolchains(env, folders);
  const stepEnv = { ...env, PATH: toolchains.path.join(":") };
  const npm = readNpmSettings(env, folders.home);
  const indexes = readIndexSettings(env, folders.home);
  const rustup = toolchains.env.RUSTUP_HOME ? { RUSTUP_AUTO_INSTALL: "0" } : void 0;
  return {
    toolchains,
    env: { ...carriedEnvironment(env), ...indexes, ...toolchains.env, ...rustup },
    npm,
    nodeVersion: stepNodeVersion(stepEnv),
    npmVersion: stepNpmVersion(stepEnv),
    tools: surveyTools({ ...stepEnv, ...toolchains.env }),
    registries: [...runnerRegistries(npm, env), ...indexRegistries(indexes)],
    upstream: readUpstream(env, npm.cafile),
    guarded: [...hidden.map(real).filter((path) => path !== folders.project), join3(folders.project, ".git")],
    hidden: [folders.home, folders.project, ...folders.others]
  };
}

// src/report/text.ts
import { join as join4 } from "node:path";
var MOST_LISTED = 10;
function headingText(scenario2, colors) {
  return `${colors.bold(scenario2.name)}  ${targetLine(scenario2)}`;
}
function noticeText({ level, message, help }, colors) {
  const mark = level === "warning" ? colors.yellow("!") : colors.dim("i");
  return [`  ${mark} ${message}`, ...indent(help, 4).map(colors.dim)];
}
function stepText(scenario2, step2, colors) {
  const width = Math.max(...scenario2.steps.map(({ id }) => id.length));
  const mark = paint(step2.status, colors)(MARKS[step2.status]);
  const repeated = scenario2.steps.find(({ help: help2 }) => help2 === step2.help)?.id !== step2.id;
  const help = step2.status === "blocked" && !repeated ? indent(step2.help, width + 6) : [];
  const traffic = trafficLines(scenario2, step2.id).slice(0, MOST_LISTED).join("\n");
  return [
    `  ${mark} ${step2.id.padEnd(width)}  ${stepSummary(step2)}`,
    ...[...help, ...indent(traffic, width + 6)].map(colors.dim)
  ];
}
function reportText(record2, runDir, colors) {
  return [
    ...record2.scenarios.flatMap((scenario2) => [
      headingText(scenario2, colors),
      ...scenario2.notices.flatMap((notice) => noticeText(notice, colors)),
      ...scenario2.steps.flatMap((step2) => stepText(scenario2, step2, colors))
    ]),
    ...closingText(record2, runDir, colors)
  ];
}
function closingText(record2, runDir, colors) {
  const { scenarios: scenarios2 } = record2;
  const limits = [...new Set(scenarios2.flatMap(({ isolation }) => isolation.limits))];
  return [
    ...scenarios2.flatMap((scenario2) => troubleText(scenario2, runDir, colors)),
    ...scenarios2.length > 1 ? ["", ...scenarioTable(scenarios2, colors)] : [],
    "",
    ...record2.verdict === "planned" ? [] : scenarios2.length === 1 ? scenarios2.map(exposureLine).map(colors.dim) : [],
    ...scenarios2.flatMap((scenario2) => reviewText(scenario2, runDir, record2.verdict === "planned", colors)),
    ...scenarios2.flatMap(({ kept }) => kept === void 0 ? [] : colors.dim(`Kept: ${kept}`)),
    ...scenarios2.some(({ isolation }) => isolation.level === "observed") ? [colors.yellow("Isolation was observed: nothing was enforced.")] : [],
    colors.dim(
      `Evidence, with the isolation's ${limits.length} limits: ${join4(runDir, record2.finishedAt === null ? "report.json" : "report.html")}`
    ),
    colors.bold(paint(record2.verdict, colors)(verdictLine(record2))),
    ...scenarios2.flatMap((scenario2) => {
      const next = nextThing(scenario2, runDir);
      return next === void 0 ? [] : `Next${scenarios2.length > 1 ? ` for ${scenario2.name}` : ""}: ${next}`;
    })
  ];
}
function troubleText(scenario2, runDir, colors) {
  const { connections } = scenario2.network;
  const step2 = decidingStep(scenario2.steps);
  const denied = connections.filter(({ decision, ignored }) => decision === "denied" && !ignored);
  const unreached = connections.filter(({ decision, reason }) => decision === "allowed" && reason !== void 0);
  const lines = [
    ...scenario2.failure && scenario2.verdict === "failed" ? [failureLine(scenario2.failure)] : [],
    ...step2?.excerpt?.length ? [`From ${join4(runDir, step2.log ?? "")}:`] : [],
    ...(step2?.excerpt ?? []).map((line) => `  ${colors.dim("\u2502")} ${line}`),
    ...denied.slice(0, MOST_LISTED).flatMap((connection) => [
      colors.yellow(denialLine(connection)),
      ...indent(connection.help && `To allow it, add to the scenario:  ${connection.help}`, 2)
    ]),
    ...denied.length > MOST_LISTED ? [`The report lists ${denied.length - MOST_LISTED} more denied hosts.`] : [],
    ...unreached.slice(0, MOST_LISTED).map((one) => colors.yellow(`${one.step}: ${one.host}:${one.port} ${one.reason}`))
  ];
  return lines.length === 0 ? [] : ["", colors.bold(scenario2.name), ...lines];
}
function reviewText({ name, review }, runDir, inFull, colors) {
  if (review === void 0) return [];
  const heading = `Review: ${reviewLine(review)}. ${join4(runDir, name, "review.md")}`;
  if (!inFull) return [colors.dim(heading)];
  return [
    heading,
    ...review.findings.slice(0, MOST_LISTED).map((one) => `  ${one.severity.padEnd(6)} ${placeText(one)}: ${one.message} [${one.rule}]`),
    ...review.scripts.slice(0, MOST_LISTED).map(
      (one) => `  script ${originText({ ...one, command: void 0, script: one.event })}: ${shortCommand(one.command ?? "command not seen")}`
    ),
    colors.dim(`  digest ${review.digest}`)
  ];
}
function scenarioTable(scenarios2, colors) {
  const width = Math.max(...scenarios2.map(({ name }) => name.length));
  return scenarios2.map(({ name, verdict, durationMs, reason }) => {
    const cells = [name.padEnd(width), verdict.padEnd(9), formatDuration(durationMs).padStart(7), reason ?? ""];
    return `${paint(verdict, colors)(MARKS[verdict])} ${cells.join("  ")}`.trimEnd();
  });
}
function exposureLine({ dependencyNetwork, installScripts, changes }) {
  const changed = changes ? `; ${counted(changes.files.length + changes.unlisted, "file")} changed` : "";
  const scripts = installScripts === "not-run" ? "no install scripts ran" : "install scripts may have run";
  return `${dependencyNetwork ? "Dependency network was used" : "No dependency network was used"}; ${scripts}${changed}.`;
}
function nextThing(scenario2, runDir) {
  if (scenario2.help !== void 0) return scenario2.help;
  const step2 = decidingStep(scenario2.steps);
  if (step2?.log === void 0 || step2.status === "cancelled") return void 0;
  const denial = scenario2.network.connections.find((one) => one.step === step2.id && one.help !== void 0);
  if (denial) return `if ${step2.id} needs ${denial.host}, add to the scenario:  ${denial.help}`;
  const look = scenario2.kept === void 0 ? ", or run again with --keep to look at the clone" : "";
  return `read ${join4(runDir, step2.log)}${look}.`;
}
function paint(status, colors) {
  if (status === "passed") return colors.green;
  if (status === "failed" || status === "crashed") return colors.red;
  return status === "blocked" || status === "cancelled" ? colors.yellow : colors.cyan;
}
function indent(text2, columns) {
  return text2 ? text2.split("\n").map((line) => " ".repeat(columns) + line) : [];
}

// node_modules/fastest-levenshtein/esm/mod.js
var peq = new Uint32Array(65536);
var myers_32 = (a, b) => {
  const n = a.length;
  const m = b.length;
  const lst = 1 << n - 1;
  let pv = -1;
  let mv = 0;
  let sc = n;
  let i = n;
  while (i--) {
    peq[a.charCodeAt(i)] |= 1 << i;
  }
  for (i = 0; i < m; i++) {
    let eq = peq[b.charCodeAt(i)];
    const xv = eq | mv;
    eq |= (eq & pv) + pv ^ pv;
    mv |= ~(eq | pv);
    pv &= eq;
    if (mv & lst) {
      sc++;
    }
    if (pv & lst) {
      sc--;
    }
    mv = mv << 1 | 1;
    pv = pv << 1 | ~(xv | mv);
    mv &= xv;
  }
  i = n;
  while (i--) {
    peq[a.charCodeAt(i)] = 0;
  }
  return sc;
};
var myers_x = (b, a) => {
  const n = a.length;
  const m = b.length;
  const mhc = [];
  const phc = [];
  const hsize = Math.ceil(n / 32);
  const vsize = Math.ceil(m / 32);
  for (let i = 0; i < hsize; i++) {
    phc[i] = -1;
    mhc[i] = 0;
  }
  let j = 0;
  for (; j < vsize - 1; j++) {
    let mv2 = 0;
    let pv2 = -1;
    const start2 = j * 32;
    const vlen2 = Math.min(32, m) + start2;
    for (let k = start2; k < vlen2; k++) {
      peq[b.charCodeAt(k)] |= 1 << k;
    }
    for (let i = 0; i < n; i++) {
      const eq = peq[a.charCodeAt(i)];
      const pb = phc[i / 32 | 0] >>> i & 1;
      const mb = mhc[i / 32 | 0] >>> i & 1;
      const xv = eq | mv2;
      const xh = ((eq | mb) & pv2) + pv2 ^ pv2 | eq | mb;
      let ph = mv2 | ~(xh | pv2);
      let mh = pv2 & xh;
      if (ph >>> 31 ^ pb) {
        phc[i / 32 | 0] ^= 1 << i;
      }
      if (mh >>> 31 ^ mb) {
        mhc[i / 32 | 0] ^= 1 << i;
      }
      ph = ph << 1 | pb;
      mh = mh << 1 | mb;
      pv2 = mh | ~(xv | ph);
      mv2 = ph & xv;
    }
    for (let k = start2; k < vlen2; k++) {
      peq[b.charCodeAt(k)] = 0;
    }
  }
  let mv = 0;
  let pv = -1;
  const start = j * 32;
  const vlen = Math.min(32, m - start) + start;
  for (let k = start; k < vlen; k++) {
    peq[b.charCodeAt(k)] |= 1 << k;
  }
  let score = m;
  for (let i = 0; i < n; i++) {
    const eq = peq[a.charCodeAt(i)];
    const pb = phc[i / 32 | 0] >>> i & 1;
    const mb = mhc[i / 32 | 0] >>> i & 1;
    const xv = eq | mv;
    const xh = ((eq | mb) & pv) + pv ^ pv | eq | mb;
    let ph = mv | ~(xh | pv);
    let mh = pv & xh;
    score += ph >>> m - 1 & 1;
    score -= mh >>> m - 1 & 1;
    if (ph >>> 31 ^ pb) {
      phc[i / 32 | 0] ^= 1 << i;
    }
    if (mh >>> 31 ^ mb) {
      mhc[i / 32 | 0] ^= 1 << i;
    }
    ph = ph << 1 | pb;
    mh = mh << 1 | mb;
    pv = mh | ~(xv | ph);
    mv = ph & xv;
  }
  for (let k = start; k < vlen; k++) {
    peq[b.charCodeAt(k)] = 0;
  }
  return score;
};
var distance = (a, b) => {
  if (a.length < b.length) {
    const tmp = b;
    b = a;
    a = tmp;
  }
  if (b.length === 0) {
    return a.length;
  }
  if (a.length <= 32) {
    return myers_32(a, b);
  }
  return myers_x(a, b);
};

// src/scenario/suggest.ts
function suggest(word, candidates) {
  const typed = fold(word);
  const near = candidates.map((candidate) => ({ candidate, edits: countEdits(typed, fold(candidate)) })).filter(({ edits }) => edits <= Math.max(1, Math.floor(typed.length / 3))).sort((a, b) => a.edits - b.edits)[0]?.candidate;
  if (near !== void 0 || typed.length < 3) return near;
  return candidates.find((candidate) => fold(candidate).startsWith(typed) || typed.startsWith(fold(candidate)));
}
function didYouMean(word, candidates) {
  const likely = suggest(word, candidates);
  return likely === void 0 ? `Use one of: ${candidates.join(", ")}.` : `Did you mean "${likely}"?`;
}
function fold(word) {
  return word.toLowerCase().replaceAll(/[-_ ]/g, "");
}
function countEdits(a, b) {
  const edits = distance(a, b);
  return edits === 2 && a.split("").sort().join("") === b.split("").sort().join("") ? 1 : edits;
}

// src/run/run.ts
import { setMaxListeners as setMaxListeners2 } from "node:events";
import { rmdir } from "node:fs/promises";
import { availableParallelism, homedir as homedir3 } from "node:os";
import { join as join26, posix as posix24 } from "node:path";

// src/evidence/file-secrets.ts
var SHORTEST_LINE = 12;
var SHORTEST_VALUE = 6;
var NAMED = /(?:token|password|passwd|secret|key|auth)s?["']?(?:\s*[=:]\s*|[ \t]+)["']?([^\s"',]+)/gi;
var IN_URL = /:\/\/(?:[^\s:/@]*:)?([^\s/@]+)@/g;
function secretsInFile(text2) {
  const lines = text2.split(/\r?\n/).map((line) => line.trim());
  const values = lines.flatMap((line) => [
    ...line.slice(0, 8192).matchAll(NAMED),
    ...line.slice(0, 8192).matchAll(IN_URL)
  ]);
  return [
    text2,
    ...lines.filter((line) => line.length >= SHORTEST_LINE),
    ...values.flatMap((match) => match[1] ?? []).filter((value) => value.length >= SHORTEST_VALUE && !value.startsWith("$"))
  ];
}

// src/resources/git/target.ts
import { statSync } from "node:fs";
import { basename as basename2, dirname as dirname3, join as join5, relative, resolve as resolve2 } from "node:path";
import { fileURLToPath } from "node:url";

// src/resources/git/address.ts
import { posix as posix2 } from "node:path";
var URL_FORM = /^(?:git\+)?(https?|ssh|git):\/\/(?:(\w[^/@]*)@)?(\w[\w.-]*|\[[\da-f:]+\])(?::(\d+))?[/:](.+)$/i;
var SCP_FORM = /^(?:(\w[\w.-]*)@)?(\w[\w.-]*|\[[\da-f:]+\]):(?![:]|\/\/)(.+)$/i;
var USUAL_PORTS = { https: "443", http: "80", ssh: "22", git: "9418" };
function addressOf(url) {
  if (new RegExp("\\p{Cc}", "u").test(url)) return void 0;
  const folder = /^(?:file:\/\/)?(\/.*)$/.exec(url)?.[1];
  if (folder) return { host: "", port: "", web: false, user: "", path: withoutEnding(posix2.normalize(folder)) };
  const [, scpUser, scpHost, scpPath] = SCP_FORM.exec(url) ?? [];
  const parts = URL_FORM.exec(url)?.slice(1) ?? ["ssh", scpUser, scpHost, "", scpPath];
  const [written = "", user = "", host, port = "", path] = parts;
  if (!host || !path) return void 0;
  const protocol = written.toLowerCase();
  const web = protocol.startsWith("http");
  return {
    host: host.toLowerCase(),
    port: port === USUAL_PORTS[protocol] ? "" : port,
    web,
    user: web ? "" : user,
    path: withoutEnding(path).replace(/^\/+/, "")
  };
}
function sameRepository(first, second) {
  const [a, b] = [addressOf(first), addressOf(second)];
  if (!a || !b || a.host !== b.host) return false;
  if (a.host === "") return a.path === b.path;
  const sameServer = a.web === b.web ? a.port === b.port : (a.web ? b : a).port === "";
  return sameServer && a.path.toLowerCase() === b.path.toLowerCase();
}
function onServer(url, serverUrl) {
  const there = `${serverUrl.replace(/\/+$/, "")}/${addressOf(url)?.path}`;
  return sameRepository(url, there) ? there : void 0;
}
function entryFor(url, serverUrl) {
  const path = addressOf(url)?.path ?? "";
  return onServer(url, serverUrl) && /^[\w-]+\/[\w.-]+$/.test(path) ? path : withoutLogin(url);
}
function withoutLogin(url) {
  return url.replace(/^((?:git\+)?https?:\/\/)[^/]*@/i, "$1").replace(/^([a-z+]+:\/\/[^/:@]*):[^/]*@/i, "$1@");
}
function resolveRelative(url, base) {
  if (!/^\.\.?\//.test(url)) return url;
  const [, server = "", path = ""] = /^([a-z+]+:\/\/[^/]*|[^/]*:)?(.*)$/is.exec(base) ?? [];
  return server + posix2.join(path, url);
}
function withoutEnding(path) {
  return path.replace(/(?:\/?\.git)?\/?$/i, "");
}

// src/resources/git/target.ts
var FORMS = "Name a repository as owner/name, an https or ssh URL, or a path.";
var SLUG = /^\w[\w-]*\/(?!\.\.?$)[\w.-]+$/;
function resolveTarget(repo, context) {
  if (repo.trim() === "" || new RegExp("^-|^[\\w+.-]+::|\\p{Cc}", "u").test(repo)) throw notARepository(repo);
  if (/^[a-z][a-z\d+.-]*:\/\//i.test(repo)) return fromUrl(repo, context.serverUrl);
  const path = resolve2(context.project, repo);
  if (realPath(path) !== void 0) return fromPath(path);
  const slug = repo.replace(/(\.git)?\/?$/, "");
  if (SLUG.test(slug)) {
    return { ...fromUrl(`${context.serverUrl.replace(/\/+$/, "")}/${slug}`, context.serverUrl), display: slug };
  }
  if (/^(\w[\w.-]*@)?(\w[\w.-]*|\[[\da-f:]+\]):[^-@][^@]*$/i.test(repo)) return remote(repo);
  throw repo.includes("@") && repo.includes(":") ? notARepository(repo) : missing(path);
}
function resolveListed(entry, context) {
  const repo = entry.replace(/^github:/, "https://github.com/").replace(/^git\+/, "").replace(/^(ssh:\/\/[^/:]+):(?!\d+\/)/, "$1/");
  if (!SLUG.test(repo) || isRepository(resolve2(context.project, repo))) return resolveTarget(repo, context);
  return { ...resolveTarget(`${context.serverUrl.replace(/\/+$/, "")}/${repo}`, context), display: repo };
}
function withToken(target, credential) {
  const url = credential && !addressOf(target.url)?.web && onServer(target.url, credential.serverUrl);
  return url ? { ...target, url } : target;
}
function fromUrl(text2, serverUrl) {
  if (!URL.canParse(text2)) throw notARepository(text2);
  const url = new URL(text2);
  if (url.protocol === "file:" && url.host === "") return fromPath(fileURLToPath(url));
  if (!["https:", "http:", "ssh:", "git:"].includes(url.protocol) || !/^[\w[]/.test(url.host)) {
    throw notARepository(text2);
  }
  if (url.search !== "" || url.hash !== "") {
    const message = `The repository URL ${withoutSecrets(text2)} has a query or a fragment.`;
    throw new UserError("usage", message, "Leave out all from the ? or #, and give a branch or tag as the ref.");
  }
  const http = url.protocol.startsWith("http");
  const login = `${decode(url.username)}:${decode(url.password)}`;
  url.password = "";
  if (http) url.username = "";
  const server = `${serverUrl.replace(/\/+$/, "")}/`.toLowerCase();
  const slug = url.href.slice(server.length).replace(/(\.git)?\/?$/, "");
  return {
    ...remote(url.href),
    ...url.href.toLowerCase().startsWith(server) && SLUG.test(slug) && { slug },
    ...http && login !== ":" && { login: () => login }
  };
}
function remote(url) {
  return { display: url, name: folderName(url), subdirectory: ".", url };
}
function fromPath(given) {
  const real = realPath(given);
  if (real === void 0) throw missing(given);
  if (!statSync(real).isDirectory()) throw new UserError("usage", `${given} is a file, not a repository.`, FORMS);
  const path = basename2(real) === ".git" ? dirname3(real) : real;
  let root = path;
  while (!isRepository(root)) {
    if (root === dirname3(root)) {
      const help = "Firstrun checks a fresh clone, so it needs a commit: run `git init`, `git add` and `git commit`.";
      throw new UserError("usage", `${given} is not in a git repository.`, help);
    }
    root = dirname3(root);
  }
  return { ...remote(root), display: path, subdirectory: relative(root, path) || ".", localRoot: root };
}
function isRepository(folder) {
  const has = (name) => realPath(join5(folder, name)) !== void 0;
  if (has(".git")) return has(".git/HEAD") || statSync(join5(folder, ".git")).isFile();
  return ["HEAD", "objects", "refs"].every(has);
}
function folderName(location) {
  const last = location.replace(/(\.git)?\/*$/, "").split(/[/:]/).at(-1) ?? "";
  return last.replace(/[^\w.-]+/g, "-").replace(/^[.-]+/, "").slice(0, 100) || "repo";
}
function decode(part) {
  try {
    return decodeURIComponent(part);
  } catch {
    return part;
  }
}
function withoutSecrets(text2) {
  return text2.replace(/^([a-z+]+:\/\/)?.*@/is, "$1").replace(/[?#].*/s, "");
}
function notARepository(repo) {
  return new UserError("usage", `${JSON.stringify(withoutSecrets(repo))} does not name a repository.`, FORMS);
}
function missing(path) {
  return new UserError("usage", `The repository ${path} does not exist.`, FORMS);
}

// src/sandbox/enforced.ts
import { existsSync as existsSync6, mkdirSync as mkdirSync3 } from "node:fs";
import { basename as basename5, dirname as dirname7, join as join8, posix as posix3 } from "node:path";

// src/sandbox/bridge.ts
import { spawn as spawn2 } from "node:child_process";
import { closeSync, openSync } from "node:fs";
import { fileURLToPath as fileURLToPath2 } from "node:url";
var BridgeError = class extends Error {
};
var START_TIMEOUT_MS = 6e4;
async function startBridge(bwrap, mounts, ports) {
  const main = fileURLToPath2(new URL("bridge.js", import.meta.url));
  const isolate = ["--unshare-user", "--unshare-net", "--uid", "0", "--gid", "0", "--cap-add", "ALL"];
  const command = [process.execPath, main, ...ports.map(String)];
  const child = spawn2(bwrap, [...isolate, "--die-with-parent", "--dev-bind", "/", "/", ...mounts, "--", ...command], {
    cwd: "/",
    env: { LD_LIBRARY_PATH: process.env.LD_LIBRARY_PATH },
    // Out of the terminal's process group, so that Ctrl-C reaches the runner alone.
    detached: true,
    stdio: ["ignore", "ignore", "pipe", "ipc"]
  });
  let complaint = "";
  child.stderr?.setEncoding("utf8").on("data", (text2) => complaint += text2);
  const exited = new Promise((resolve7) => {
    child.on("error", (error) => resolve7(error.message));
    child.on(
      "close",
      (code, signal) => resolve7(complaint.trim() || `the bridge ended with ${signal ?? `code ${code}`}`)
    );
  });
  const handles = [];
  const held = [];
  let closing = false;
  const close = async () => {
    closing = true;
    for (const handle of handles.splice(0)) handle.close();
    for (const fd of held.splice(0)) closeSync(fd);
    child.kill("SIGKILL");
    await exited;
  };
  const timer = setTimeout(() => child.kill("SIGKILL"), START_TIMEOUT_MS);
  try {
    const pid = await new Promise((resolve7, reject) => {
      void exited.then((cause) => reject(new BridgeError(`the sandbox did not start: ${cause}`)));
      child.on("message", (message, handle) => {
        if (message.type === "ready") resolve7(message.pid);
        else if (message.type !== "connected") handles.push(handle);
      });
    });
    const enter = Object.entries({ user: "user", net: "net", mount: "mnt" }).map(([option, file]) => {
      held.push(openSync(`/proc/${pid}/ns/${file}`, "r"));
      return `--${option}=/proc/${process.pid}/fd/${held.at(-1)}`;
    });
    const lost = new Promise((resolve7) => {
      void exited.then((cause) => closing || resolve7(cause));
      for (const handle of handles) handle.on("error", (error) => resolve7(`the gate failed: ${error.message}`));
    });
    const [dns, ...servers] = handles;
    return { pid, dns, servers, enter, lost, close, connect: connector(child, exited) };
  } catch (error) {
    await close();
    throw error;
  } finally {
    clearTimeout(timer);
  }
}
function connector(child, exited) {
  const waiting = /* @__PURE__ */ new Map();
  let asked = 0;
  child.on("message", (message, handle) => {
    if (message.type === "connected")
      waiting.get(message.id)?.(handle ?? message.error ?? "ECONNRESET");
  });
  void exited.then((cause) => waiting.forEach((settle) => settle(cause)));
  return (hostname2, port) => new Promise((resolve7, reject) => {
    const id = asked++;
    waiting.set(id, (result) => {
      waiting.delete(id);
      if (typeof result === "string") reject(new Error(result));
      else resolve7(result);
    });
    child.send({ id, hostname: hostname2, port }, (error) => error && waiting.get(id)?.(error.message));
  });
}

// src/sandbox/callers.ts
import { endianness } from "node:os";

// src/sandbox/origin.ts
import { readFileSync as readFileSync2, readlinkSync } from "node:fs";
import { basename as basename3 } from "node:path";
var LONGEST = 300;
function originOf(folder) {
  try {
    const words = readFileSync2(`${folder}/cmdline`, "utf8").split("\0").filter(Boolean);
    const env = readFileSync2(`${folder}/environ`, "utf8").split("\0");
    const variable = (name2) => shorten(env.find((entry) => entry.startsWith(`${name2}=`))?.slice(name2.length + 1));
    const cargoScript = variable("OUT_DIR") === void 0 ? void 0 : variable("CARGO_PKG_NAME") && "build.rs";
    const script2 = cargoScript ?? variable("npm_lifecycle_event");
    const installed = /.*\/node_modules\/((?:@[^/]+\/)?[^./][^/]*)$/.exec(readlinkSync(`${folder}/cwd`))?.[1];
    const named = variable(cargoScript ? "CARGO_PKG_NAME" : "npm_package_name");
    const name = cargoScript ? named : installed ?? named;
    const version = name === named ? variable(cargoScript ? "CARGO_PKG_VERSION" : "npm_package_version") : void 0;
    return {
      process: shorten(basename3(words[0]?.split(" ")[0] ?? "")),
      command: shorten(words.join(" ")),
      package: name,
      version,
      script: script2
    };
  } catch {
    return void 0;
  }
}
function shorten(text2) {
  return text2 === void 0 || text2.length <= LONGEST ? text2 : `${text2.slice(0, text2.lastIndexOf(" ", LONGEST) + 1)}\u2026`;
}

// src/sandbox/sockets.ts
import { readdirSync as readdirSync2, readlinkSync as readlinkSync2 } from "node:fs";
import { readFile } from "node:fs/promises";
async function readTcpTable(pid, family) {
  const text2 = await readFile(`/proc/${pid}/net/${family}`, "latin1").catch(() => "");
  return text2.split("\n").slice(1, -1).map((row) => {
    const [, local = "", remote2 = "", state, , , , , , inode = ""] = row.trim().split(/\s+/);
    const port = (address) => Number.parseInt(address.slice(-4), 16);
    return {
      localPort: port(local),
      remotePort: port(remote2),
      remote: remote2.slice(-13, -5),
      listening: state === "0A",
      inode
    };
  });
}
function socketHolders(initPid) {
  const proc = `/proc/${initPid}/root/proc`;
  const holders = /* @__PURE__ */ new Map();
  for (const pid of list2(proc).filter((name) => /^\d+$/.test(name))) {
    for (const fd of list2(`${proc}/${pid}/fd`)) {
      try {
        const inode = /^socket:\[(\d+)\]$/.exec(readlinkSync2(`${proc}/${pid}/fd/${fd}`))?.[1];
        if (inode !== void 0) holders.set(inode, `${proc}/${pid}`);
      } catch {
      }
    }
  }
  return holders;
}
async function listeningPorts(initPid) {
  const tables = await Promise.all([readTcpTable(initPid, "tcp"), readTcpTable(initPid, "tcp6")]);
  const holders = socketHolders(initPid);
  return [
    ...new Set(
      tables.flat().flatMap(({ listening, inode, localPort }) => listening && holders.has(inode) ? localPort : [])
    )
  ];
}
function list2(folder) {
  try {
    return readdirSync2(folder);
  } catch {
    return [];
  }
}

// src/sandbox/callers.ts
var Callers = class {
  /** The running steps, each with a way to its PID namespace. */
  steps = /* @__PURE__ */ new Map();
  #bridgePid;
  #waiting = [];
  #busy = false;
  constructor(bridgePid) {
    this.#bridgePid = bridgePid;
  }
  identify(client) {
    return new Promise((answer) => {
      this.#waiting.push({ client, answer });
      if (!this.#busy) void this.#answerAll();
    });
  }
  // One look at the tables serves every connection that came in meanwhile.
  async #answerAll() {
    this.#busy = true;
    while (this.#waiting.length > 0) {
      let questions = this.#waiting;
      this.#waiting = [];
      for (const family of ["tcp", "tcp6"]) {
        if (questions.length > 0) questions = this.#answerFrom(await readTcpTable(this.#bridgePid, family), questions);
      }
      for (const { answer } of questions) answer(void 0);
    }
    this.#busy = false;
  }
  /** Returns the questions that this table cannot answer. */
  #answerFrom(table, questions) {
    const holders = [...this.steps].map(([pass, init]) => ({ pass, sockets: socketHolders(init() ?? 0) }));
    const byPort = /* @__PURE__ */ new Map();
    for (const row of table) byPort.set(row.localPort, [...byPort.get(row.localPort) ?? [], row]);
    return questions.filter(({ client, answer }) => {
      const dialled = kernelForm(client.localAddress ?? "");
      const rows = byPort.get(client.remotePort ?? 0) ?? [];
      const inode = rows.find(({ remotePort, remote: remote2 }) => remotePort === client.localPort && (dialled ?? remote2) === remote2)?.inode ?? "";
      const holder = holders.find(({ sockets }) => sockets.has(inode));
      if (holder) answer({ pass: holder.pass, origin: originOf(holder.sockets.get(inode) ?? "") });
      return holder === void 0;
    });
  }
};
function kernelForm(address) {
  const bytes = /\d+\.\d+\.\d+\.\d+$/.exec(address)?.[0].split(".").map(Number);
  return bytes && Buffer.from(endianness() === "LE" ? bytes.reverse() : bytes).toString("hex").toUpperCase();
}

// src/sandbox/etc-files.ts
import { existsSync as existsSync3, lstatSync, readlinkSync as readlinkSync3 } from "node:fs";
import { hostname } from "node:os";
import { dirname as dirname4, resolve as resolve3 } from "node:path";
var USER_NAME = "firstrun";
function etcFiles({ uid, gid }, home, shell) {
  const files = {
    "resolv.conf": "nameserver 127.0.0.1\n",
    hosts: `127.0.0.1 localhost ${hostname()}
::1 localhost ip6-localhost
`,
    "nsswitch.conf": "passwd: files\ngroup: files\nhosts: files dns\nservices: files\nprotocols: files\n",
    passwd: `root:x:0:0::/root:/bin/sh
${USER_NAME}:x:${uid}:${gid}::${home}:${shell}
nobody:x:65534:65534::/:/bin/false
`,
    group: `root:x:0:
${USER_NAME}:x:${gid}:
nogroup:x:65534:
`
  };
  return Object.entries(files).flatMap(([name, content]) => {
    const target = mountPoint(`/etc/${name}`);
    return isSystem(target) && !existsSync3(target) ? [] : [[target, content]];
  });
}
function mountPoint(start) {
  let path = start;
  for (let hops = 0; hops < 40 && isSystem(path); hops++) {
    if (!lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink()) break;
    path = resolve3(dirname4(path), readlinkSync3(path));
  }
  return path;
}

// src/sandbox/jailed-process.ts
import { setTimeout as sleep } from "node:timers/promises";

// src/sandbox/exec.ts
import { randomUUID } from "node:crypto";
import { subscribe, unsubscribe } from "node:diagnostics_channel";
function startShell(call2) {
  const [tool, ...prefix] = call2.shell;
  const name = `firstrun-${randomUUID()}`;
  return new Promise((resolve7, reject) => {
    const watch = (message) => {
      const child = message.process;
      process.nextTick(() => {
        if (!child.spawnargs?.includes(name) || child.pid === void 0) return;
        unsubscribe("child_process", watch);
        resolve7(adopt(child, child.pid, call2));
      });
    };
    subscribe("child_process", watch);
    exec(`"${tool}"`, [...prefix, "--noprofile", "--norc", "-c", call2.script, name, ...call2.args], {
      cwd: call2.cwd,
      env: call2.env,
      silent: true,
      ignoreReturnCode: true
    }).catch((error) => {
      unsubscribe("child_process", watch);
      reject(error);
    });
  });
}
function adopt(child, pid, call2) {
  child.stdout?.removeAllListeners("data").on("data", (chunk) => call2.onStdout(chunk));
  child.stderr?.removeAllListeners("data").on("data", (chunk) => call2.onStderr(chunk));
  child.stdin?.on("error", () => void 0).write(call2.input);
  if (!call2.holdInput) child.stdin?.end();
  return {
    pid,
    exited: new Promise((resolve7) => child.once("exit", (code, signal) => resolve7({ code, signal }))),
    drained: new Promise((resolve7) => child.once("close", () => resolve7())),
    kill: () => void child.kill("SIGKILL"),
    closeInput: () => void child.stdin?.end(),
    abandon() {
      for (const stream of child.stdio) stream?.destroy();
      child.unref();
    }
  };
}

// src/sandbox/process-table.ts
import { readdirSync as readdirSync3, readFileSync as readFileSync3 } from "node:fs";
function readProcess(pid) {
  try {
    const stat2 = readFileSync3(`/proc/${pid}/stat`, "latin1");
    const fields = stat2.slice(stat2.lastIndexOf(")") + 2).split(" ");
    return { pid, parent: Number(fields[1]), dead: /[ZX]/.test(fields[0] ?? ""), startedAt: fields[19] ?? "" };
  } catch {
    return void 0;
  }
}
function listProcesses() {
  return readdirSync3("/proc").flatMap((name) => /^\d+$/.test(name) ? readProcess(Number(name)) ?? [] : []);
}
function descendantsOf(root, table) {
  const children = /* @__PURE__ */ new Map();
  for (const { pid, parent } of table) {
    if (children.has(parent)) children.get(parent)?.push(pid);
    else children.set(parent, [pid]);
  }
  const found = new Set(children.get(root));
  for (const pid of found) for (const child of children.get(pid) ?? []) found.add(child);
  return [...found];
}
function signalProcess(pid, signal) {
  try {
    process.kill(pid, signal);
  } catch {
  }
}

// src/sandbox/supervisor.ts
import { constants } from "node:os";
var SUPERVISOR = `
echo firstrun:started >&2 || exit
trap 'stopping=1' TERM
stopping=
"$BASH" --noprofile --norc -eo pipefail -c "$1" bash 2>&1 </dev/null
status=$?
echo firstrun:ended >&2
if [ -n "$stopping" ]; then
  for ((turn = 0; turn < 100; turn++)); do kill -0 -1 2>/dev/null || break; sleep 0.05; done
fi
exit $status`;
function readEnding({ code, signal }, status) {
  if (signal !== null || code === null) return { kind: "signal", signal: signal ?? "a signal" };
  const [before = "", after] = status.split("firstrun:started\n");
  if (after === void 0) {
    return { kind: "fault", message: before.replace(/\{[^}]*\}/, "").trim() || `it ended with code ${code}` };
  }
  const name = Object.entries(constants.signals).find(([, number]) => number === code - 128)?.[0];
  return name !== void 0 && !after.startsWith("firstrun:ended") ? { kind: "signal", signal: name } : { kind: "exit", code };
}

// src/sandbox/jailed-process.ts
var LAUNCHER = 'exec "$@" 3<&0 4>&2 </dev/null > >(exec cat)';
async function startJailed(jail, command) {
  const { bwrap, nsenter, setsid, bash } = jail.programs;
  const options = [
    ["--unshare-user", "--unshare-pid", "--unshare-ipc", "--new-session", "--die-with-parent", "--cap-drop", "ALL"],
    ["--uid", String(jail.user.uid), "--gid", String(jail.user.gid), "--info-fd", "4"],
    ["--dev-bind", jail.root, "/", "--proc", "/proc", "--dev", "/dev", "--remount-ro", "/", "--chdir", command.cwd],
    ...Object.entries(command.env).map(([name, value]) => ["--setenv", name, value])
  ].flat();
  if (options.some((option) => option.includes("\0"))) throw new Error("a sandbox option holds a NUL byte");
  const inside = [bash, "--noprofile", "--norc", "-c", SUPERVISOR, "firstrun", command.script];
  let status = "";
  let init;
  const shell = await startShell({
    shell: [setsid, bash],
    script: LAUNCHER,
    args: [nsenter, ...jail.enter, "--preserve-credentials", bwrap, "--args", "3", "--", ...inside],
    cwd: "/",
    env: { PATH: jail.programs.path },
    input: Buffer.from(`${options.join("\0")}\0`),
    onStdout: (chunk) => command.onOutput(chunk),
    onStderr(chunk) {
      if (status.length < 1e6) status += chunk.toString();
      init ??= readProcess(Number(/"child-pid": (\d+)\D/.exec(status)?.[1]));
    }
  });
  let abandoned = false;
  const livingInit = () => {
    const now = init && readProcess(init.pid);
    return now && !now.dead && now.startedAt === init?.startedAt ? now.pid : void 0;
  };
  const killInit = () => {
    const pid = livingInit();
    if (pid !== void 0) signalProcess(pid, "SIGKILL");
    return pid !== void 0;
  };
  const members = () => {
    const pid = livingInit();
    return pid === void 0 ? [] : descendantsOf(pid, listProcesses());
  };
  return {
    ended: shell.exited.then(async (exit) => {
      killInit();
      await shell.drained;
      while (!abandoned && killInit()) await sleep(1);
      return readEnding(exit, status);
    }),
    signal(signal) {
      if (signal === "SIGKILL" || signal === "SIGTERM" && !status.includes("firstrun:started")) {
        killInit();
        shell.kill();
      } else if (signal === "SIGSTOP") freeze(members);
      else for (const pid of signal === "SIGCONT" ? members().reverse() : members()) signalProcess(pid, signal);
    },
    initPid: livingInit,
    listeningPorts: () => listeningPorts(livingInit() ?? 0),
    abandon() {
      abandoned = true;
      shell.abandon();
    }
  };
}
function freeze(members) {
  const stopped = /* @__PURE__ */ new Set();
  for (let round = 0; round < 20; round++) {
    const fresh = members().filter((pid) => !stopped.has(pid));
    if (fresh.length === 0) return;
    for (const pid of fresh) {
      stopped.add(pid);
      signalProcess(pid, "SIGSTOP");
    }
  }
}

// src/sandbox/mounts.ts
import { existsSync as existsSync4, lstatSync as lstatSync2, mkdirSync, readlinkSync as readlinkSync4, statSync as statSync2, writeFileSync } from "node:fs";
import { basename as basename4, dirname as dirname5, join as join6 } from "node:path";
var KERNEL_FACTS = ["/sys/devices/system/cpu", "/sys/devices/system/node", "/sys/fs/cgroup", "/sys/kernel/mm"];
var CREDENTIAL_FILES = [
  "npmrc",
  "yarnrc",
  "gitconfig",
  "pip.conf",
  "xdg/pip/pip.conf",
  "uv/uv.toml",
  "environment",
  "netrc"
];
function mountOptions(layout, scratch) {
  const root = join6(scratch, "root");
  const empty = join6(scratch, "empty");
  const closed = { file: join6(scratch, "closed-file"), folder: join6(scratch, "closed-folder") };
  mkdirSync(root, { recursive: true });
  mkdirSync(closed.folder, { mode: 0 });
  writeFileSync(closed.file, "", { mode: 0 });
  writeFileSync(empty, "");
  const options = ["--tmpfs", root, "--dir", `${root}/proc`, "--dir", `${root}/dev`];
  const bind = ({ source: source2, target, writable }) => void options.push(writable ? "--bind" : "--ro-bind", source2, root + target);
  for (const folder of [...SYSTEM_FOLDERS, ...KERNEL_FACTS].filter((path) => existsSync4(path))) {
    if (lstatSync2(folder).isSymbolicLink()) options.push("--symlink", readlinkSync4(folder), root + folder);
    else bind({ source: folder, target: folder });
  }
  const hidden = outermost(layout.hidden.filter(liesInSystem));
  for (const folder of hidden) options.push("--tmpfs", root + folder);
  for (const mount of layout.mounts.toSorted((a, b) => a.target.length - b.target.length)) bind(mount);
  for (const [index, [target, content]] of layout.files.entries()) {
    writeFileSync(join6(scratch, `file-${index}`), content);
    bind({ source: join6(scratch, `file-${index}`), target });
  }
  const unreadable = layout.unreadable.filter(({ target }) => !hidden.some((folder) => isInside(folder, target)));
  const covers = outermost(unreadable.map(({ target }) => target));
  for (const file of credentialFiles(layout.mounts)) {
    if (!covers.some((cover) => isInside(cover, file))) bind({ source: empty, target: file });
  }
  for (const { target, folder } of unreadable.filter((path) => covers.includes(path.target))) {
    bind({ source: folder ? closed.folder : closed.file, target });
  }
  for (const folder of hidden) options.push("--remount-ro", root + folder);
  return { root, options };
}
function mountHolding(target, mounts) {
  return mounts.filter((mount) => isInside(mount.target, target)).sort((a, b) => a.target.length - b.target.length).at(-1);
}
function isFolder(path) {
  return statSync2(path, { throwIfNoEntry: false })?.isDirectory() ?? false;
}
function liesInSystem(folder) {
  const system = SYSTEM_FOLDERS.some((one) => one !== folder && isInside(one, folder));
  return system && isFolder(folder) && !/^\/usr(?:\/local)?(?:\/(?:s?bin|lib|lib64|share|include))?$/.test(folder);
}
function credentialFiles(mounts) {
  const installed = mounts.filter(({ source: source2, target }) => source2 === target && basename4(source2) === "etc");
  return ["/etc", "/usr/etc", "/usr/local/etc", ...installed.map(({ source: source2 }) => source2)].flatMap((folder) => CREDENTIAL_FILES.map((name) => join6(folder, name))).filter((file) => realPath(file) === join6(realPath(dirname5(file)) ?? "", basename4(file)) && !isFolder(file));
}
function outermost(paths2) {
  return [...new Set(paths2)].filter((path) => !paths2.some((other) => other !== path && isInside(other, path)));
}

// src/sandbox/path-rules.ts
import { lstatSync as lstatSync3, mkdirSync as mkdirSync2 } from "node:fs";
import { dirname as dirname6, isAbsolute as isAbsolute2, join as join7, relative as relative2 } from "node:path";
function applyPathRules(access, base, guarded) {
  const shared = [...access.allowRead, ...access.allowWrite.map((path) => ({ ...path, writable: true }))];
  const mounts = [...base.all, ...shared];
  const notices = [];
  const locate2 = (rule, key2) => {
    const own = ownPath(rule, base);
    if (own && key2 === "deny-write" && sightings(rule.onRunner, shared).length === 0) reserve(own, base);
    const inOwn = own === void 0 ? [] : sightings(own, [base.repo, base.home]);
    const system = [realPath(rule.onRunner) ?? ""].filter(isSystem).map((path) => ({ source: path, target: path }));
    const found = [...inOwn, ...system, ...sightings(rule.onRunner, mounts)];
    const message = `filesystem.${key2} names ${rule.written}, which is not in the sandbox, so the rule has no effect.`;
    if (found.length === 0) notices.push({ code: "rule-unused", level: "warning", message });
    return found;
  };
  const readOnly = access.denyWrite.flatMap((rule) => locate2(rule, "deny-write"));
  const inside = guarded.flatMap(
    (path) => sightings(
      path,
      shared.filter(({ source: source2 }) => !isInside(path, source2))
    )
  );
  const closed = [...access.denyRead.flatMap((rule) => locate2(rule, "deny-read")), ...inside];
  const pins = [...readOnly, ...closed].flatMap((denied) => foldersAbove(denied, mounts));
  const all = [...mounts, ...pins, ...readOnly.map(({ source: source2, target }) => ({ source: source2, target }))];
  return {
    // A denial wins over whatever is shared below it.
    mounts: all.map(
      (mount) => readOnly.some(({ target }) => isInside(target, mount.target)) ? { ...mount, writable: false } : mount
    ),
    unreadable: closed.map(({ source: source2, target }) => ({ target, folder: isFolder(source2) })),
    notices
  };
}
function ownPath({ written }, { repo, home }) {
  if (isAbsolute2(written)) return void 0;
  const [root, path] = /^~(?:\/|$)/.test(written) ? [home.source, written.slice(1)] : [repo.source, written];
  return isInside(root, join7(root, path)) ? join7(root, path) : void 0;
}
function reserve(path, { repo, home }) {
  let existing = path;
  while (!lstatSync3(existing, { throwIfNoEntry: false })) existing = dirname6(existing);
  const safe = existing !== path && isFolder(existing) && sightings(existing, [repo, home]).length > 0;
  if (safe) mkdirSync2(path, { recursive: true });
}
function sightings(path, mounts) {
  const real = realPath(path);
  if (real === void 0) return [];
  return mounts.flatMap(({ source: source2, target }) => {
    const root = realPath(source2) ?? source2;
    if (isInside(root, real)) return [{ source: real, target: join7(target, relative2(root, real)) }];
    return isInside(real, root) && source2 === target ? [{ source: source2, target }] : [];
  });
}
function foldersAbove(denied, mounts) {
  const holder = mountHolding(denied.target, mounts);
  if (!holder?.writable || holder.target === denied.target || holder.target === dirname6(denied.target)) return [];
  const parent = { source: dirname6(denied.source), target: dirname6(denied.target), writable: true };
  return [...foldersAbove(parent, mounts), parent];
}

// src/sandbox/root-only.ts
import { execFile as execFile2 } from "node:child_process";
import { existsSync as existsSync5 } from "node:fs";
var SEARCHED_WHOLE = ["/etc", "/usr/etc", "/usr/local/etc"];
var SEARCH_DEPTH = 2;
async function findRootOnly(mounts, path) {
  if (process.getuid?.() !== 0) return [];
  const found = await Promise.all([
    search(SEARCHED_WHOLE, [], path),
    search(["/usr", "/usr/local", ...mounts], ["-maxdepth", String(SEARCH_DEPTH)], path)
  ]);
  return [...new Set(found.flat())];
}
function search(folders, depth, path) {
  const test = ["-mindepth", "1", ...depth, "!", "-type", "l", "!", "-perm", "-o=r", "-prune", "-print0"];
  return new Promise((resolve7, reject) => {
    const options = { env: { PATH: path }, maxBuffer: 64e6 };
    execFile2("find", ["-H", ...folders.filter((folder) => existsSync5(folder)), ...test], options, (error, stdout) => {
      if (error && error.code !== 1) reject(new Error(`could not search for root's files: ${error.message}`));
      else resolve7(stdout.split("\0").filter(Boolean));
    });
  });
}

// src/sandbox/enforced.ts
var INSIDE = {
  work: "/firstrun/work",
  home: "/firstrun/home",
  tools: "/firstrun/tools",
  ca: "/firstrun/ca",
  lent: "/firstrun/lent"
};
async function openEnforced(programs, spec) {
  const { runner, folders, gate } = spec;
  const user = { uid: process.getuid?.() || 1e3, gid: process.getgid?.() || 1e3 };
  const env = {
    ...runner.env,
    ...spec.env,
    PATH: [`${INSIDE.tools}/bin`, ...runner.toolchains.path].join(":"),
    HOME: INSIDE.home,
    TMPDIR: "/tmp",
    USER: USER_NAME,
    LOGNAME: USER_NAME,
    SHELL: programs.bash
  };
  const lent = [...runner.toolchains.mounts, ...headersFolder(env.npm_config_nodedir)];
  const rootOnly = await findRootOnly(lent, programs.path);
  const own = ownMounts(folders);
  const all = [...Object.values(own), ...lent.map((path) => ({ source: path, target: path })), ...moveAuthorities(env)];
  const rules = applyPathRules(spec.access, { ...own, all }, runner.guarded);
  const { root, options } = mountOptions(
    {
      mounts: rules.mounts,
      files: etcFiles(user, INSIDE.home, programs.bash),
      hidden: runner.hidden,
      unreadable: [...rootOnly.map((target) => ({ target, folder: isFolder(target) })), ...rules.unreadable]
    },
    folders.scratch
  );
  const bridge = await startBridge(programs.bwrap, options, spec.ports);
  const callers = new Callers(bridge.pid);
  gate.listen(bridge.dns, bridge.servers, (client) => callers.identify(client));
  const jail = { programs, enter: bridge.enter, root, user };
  return {
    toolsDir: INSIDE.tools,
    lentDir: INSIDE.lent,
    repoDir: own.repo.target,
    denyRead: rules.unreadable.map(({ target }) => target),
    mayRefuseWrite: (path) => !mountHolding(path, rules.mounts)?.writable || rules.unreadable.some(({ target }) => isInside(target, path)),
    notices: rules.notices,
    lost: Promise.race([bridge.lost, gate.failed]),
    connect: (hostname2, port) => bridge.connect(hostname2, port),
    close: () => bridge.close(),
    async start({ pass, ...command }) {
      const cwd = posix3.join(own.repo.target, command.directory);
      gate.open(pass);
      const tree = await startJailed(jail, { ...command, cwd, env: { ...env, ...command.env } });
      callers.steps.set(pass, () => tree.initPid());
      return { ...tree, ended: tree.ended.finally(() => gate.close(pass).finally(() => callers.steps.delete(pass))) };
    }
  };
}
function ownMounts(folders) {
  const varTemp = join8(folders.scratch, "var-tmp");
  mkdirSync3(varTemp, { recursive: true });
  const writable = (source2, target) => ({ source: source2, target, writable: true });
  return {
    // A setup may write beside its clone, as it could on a newcomer's disk. The clone itself cannot be moved.
    beside: writable(dirname7(folders.repo), INSIDE.work),
    repo: writable(folders.repo, posix3.join(INSIDE.work, basename5(folders.repo))),
    home: writable(folders.home, INSIDE.home),
    tools: writable(folders.tools, INSIDE.tools),
    temp: writable(folders.temp, "/tmp"),
    lent: { source: folders.lent, target: INSIDE.lent },
    varTemp: writable(varTemp, "/var/tmp")
  };
}
function headersFolder(nodedir) {
  const headers = nodedir === void 0 ? void 0 : join8(nodedir, "include");
  return headers !== void 0 && !isSystem(headers) && existsSync6(headers) ? [headers] : [];
}
function moveAuthorities(env) {
  return [...CA_VARIABLES, "npm_config_cafile"].flatMap((name) => {
    const source2 = env[name] === void 0 ? void 0 : realPath(env[name]);
    if (source2 === void 0) return [];
    env[name] = isSystem(source2) ? source2 : `${INSIDE.ca}/${name}`;
    return isSystem(source2) ? [] : [{ source: source2, target: env[name] }];
  });
}

// src/sandbox/limits.ts
function enforcedLimits(upstream) {
  const limits = [
    "Data can still leave through an allowed host, and TLS traffic is not read.",
    "A connection to a bare IP address or an unlisted port is refused by the kernel and may not be listed.",
    "Steps share the runner's kernel, and can read its system folders and the toolchains on its PATH."
  ];
  if (upstream.http ?? upstream.https) {
    limits.push("The runner's proxy resolves the names sent through it, so their addresses were not checked.");
  }
  if (process.getuid?.() === 0) {
    limits.push(
      `The runner is root. Files that only root may read are hidden in ${SEARCHED_WHOLE.join(", ")}, and ${SEARCH_DEPTH} levels deep in /usr, /usr/local and toolchain folders; deeper ones are not.`
    );
  }
  return limits;
}
var OBSERVED_LIMITS = [
  "Nothing was enforced: steps ran as the runner, and could read and write whatever it can.",
  "Only clients that obey the proxy variables were seen. Others, and all use of loopback, went unrecorded and unhindered.",
  "A process that leaves its process group can outlive its step."
];

// src/sandbox/observed.ts
import { once } from "node:events";
import { createServer } from "node:net";
import { delimiter as delimiter3, join as join9 } from "node:path";

// src/sandbox/kept-process.ts
import { execFile as execFile3, spawnSync as spawnSync2 } from "node:child_process";
import { setTimeout as sleep2 } from "node:timers/promises";
import { fileURLToPath as fileURLToPath3 } from "node:url";
var LAUNCHER2 = `exec "$@" > >(trap '' INT HUP; exec cat)`;
var DRAIN_MS = 2e3;
async function startKept(order, path, onOutput) {
  let status = "";
  const shell = await startShell({
    shell: [order.bash],
    script: LAUNCHER2,
    args: [process.execPath, fileURLToPath3(new URL("keeper.js", import.meta.url))],
    cwd: "/",
    env: { PATH: path },
    input: Buffer.from(`${JSON.stringify(order)}
`),
    holdInput: true,
    onStdout: onOutput,
    onStderr: (chunk) => status += chunk.toString()
  });
  const reports = () => status.match(/^\{.*\}$/gm)?.map((line) => JSON.parse(line)) ?? [];
  let over = false;
  const leader = () => over ? void 0 : reports().find((report) => "pid" in report)?.pid;
  let strays = [];
  return {
    ended: shell.exited.then(async () => {
      for (const pid of strays) signalProcess(pid, "SIGKILL");
      await Promise.race([shell.drained, sleep2(DRAIN_MS, void 0, { ref: false })]);
      shell.abandon();
      const last = reports().find((report) => "code" in report);
      const group = leader();
      if (last === void 0 && group !== void 0) signalProcess(-group, "SIGKILL");
      over = true;
      if (last === void 0) return { kind: "fault", message: /Error: (.*)/.exec(status)?.[1] ?? "its keeper ended" };
      return last.code === null ? { kind: "signal", signal: last.signal ?? "a signal" } : { kind: "exit", code: last.code };
    }),
    signal(signal) {
      const group = leader();
      if (over) return;
      if (group === void 0) return signal === "SIGTERM" || signal === "SIGKILL" ? shell.closeInput() : void 0;
      const { outside } = membersOf(group, path);
      if (signal === "SIGTERM") strays = outside;
      if (signal === "SIGTERM") signalProcess(shell.pid, signal);
      for (const pid of [-group, ...outside]) signalProcess(pid, signal);
    },
    listeningPorts: async () => leader() === void 0 ? [] : listeningPorts2(membersOf(leader() ?? 0, path).all, path),
    abandon: () => shell.abandon()
  };
}
function membersOf(group, path) {
  const { stdout } = spawnSync2("ps", ["-A", "-o", "pid=", "-o", "ppid=", "-o", "pgid="], {
    env: { PATH: path },
    encoding: "utf8"
  });
  const table = [...(stdout ?? "").matchAll(/(\d+)\s+(\d+)\s+(\d+)/g)].map((row) => ({
    pid: Number(row[1]),
    parent: Number(row[2]),
    group: Number(row[3])
  }));
  const inside = table.filter((row) => row.group === group).map(({ pid }) => pid);
  const outside = [...new Set(inside.flatMap((pid) => descendantsOf(pid, table)))].filter(
    (pid) => !inside.includes(pid)
  );
  return { all: [...inside, ...outside], outside };
}
function listeningPorts2(pids, path) {
  if (pids.length === 0) return Promise.resolve([]);
  const args = ["-nP", "-a", "-p", pids.join(","), "-iTCP", "-sTCP:LISTEN", "-Fn"];
  return new Promise((resolve7, reject) => {
    execFile3("lsof", args, { env: { PATH: path } }, (error, stdout) => {
      const help = "Install lsof, or give the launch step a `ready` address.";
      if (errnoOf(error) === "ENOENT")
        reject(new UserError("machine", "Without a sandbox, finding an app's port needs lsof.", help));
      else resolve7([...new Set([...stdout.matchAll(/^n.*:(\d+)$/gm)].map((match) => Number(match[1])))]);
    });
  });
}

// src/sandbox/observed.ts
function requireObserved(env) {
  const bash = findProgram("bash", env);
  if (bash === void 0) throw new UserError("machine", "Steps need bash, which is not on PATH.", "Install bash.");
  return { bash, path: trustedPath(env).join(delimiter3) };
}
function openObserved({ bash, path }, spec) {
  const { runner, folders, gate, access } = spec;
  const env = {
    ...runner.env,
    ...spec.env,
    PATH: [join9(folders.tools, "bin"), ...runner.toolchains.path].join(delimiter3),
    HOME: folders.home,
    TMPDIR: folders.temp,
    SHELL: bash
  };
  const unkept = {
    code: "rule-unused",
    level: "warning",
    message: "With isolation observed, the `filesystem` denials have no effect."
  };
  return {
    toolsDir: folders.tools,
    lentDir: folders.lent,
    repoDir: folders.repo,
    denyRead: [],
    mayRefuseWrite: (path2) => !isInside(folders.root, path2),
    notices: access.denyRead.length + access.denyWrite.length > 0 ? [unkept] : [],
    lost: gate.failed,
    connect: connectLoopback,
    close: () => Promise.resolve(),
    async start(command) {
      const proxy = createServer().listen(0, "127.0.0.1");
      await once(proxy, "listening");
      gate.open(command.pass);
      gate.listenAsProxy(proxy, command.pass);
      const all = { ...env, ...command.env, ...proxyVariables(proxy.address().port) };
      const order = { bash, script: command.script, cwd: join9(folders.repo, command.directory), env: all };
      const tree = await startKept(order, path, (chunk) => command.onOutput(chunk));
      return { ...tree, ended: tree.ended.finally(() => gate.close(command.pass).finally(() => proxy.close())) };
    }
  };
}
function proxyVariables(port) {
  const url = `http://127.0.0.1:${port}`;
  const local = "localhost,127.0.0.1,::1";
  const names = ["HTTP_PROXY", "HTTPS_PROXY", "http_proxy", "https_proxy", "YARN_HTTPS_PROXY"];
  return {
    ...Object.fromEntries(names.map((name) => [name, url])),
    NO_PROXY: local,
    no_proxy: local,
    NODE_USE_ENV_PROXY: "1"
  };
}

// src/sandbox/isolation.ts
function chooseIsolation({ isolation: level, env, setup }, runner, progress) {
  if (level === "observed") {
    return {
      stated: { level, limits: OBSERVED_LIMITS },
      check: async () => requireObserved(env),
      open: async (spec) => openObserved(requireObserved(env), spec)
    };
  }
  let probed;
  const check = () => probed ??= requireSandbox(env, setup, progress);
  return {
    stated: { level, limits: enforcedLimits(runner.upstream) },
    check,
    open: async (spec) => openEnforced(await check(), spec)
  };
}

// src/scenario/access.ts
import { readFileSync as readFileSync4, statSync as statSync3 } from "node:fs";

// src/scenario/scope.ts
import { join as join10, resolve as resolve4 } from "node:path";
function resolvePath(written, { project, home }) {
  return /^~(?:\/|$)/.test(written) ? join10(home, written.slice(1)) : resolve4(project, written);
}
function coversPath(scope, real) {
  return [".", ...scope.entries].some((entry) => {
    const root = realPath(resolvePath(entry, scope));
    return root !== void 0 && isInside(root, real);
  });
}
function coversPort({ entries }, port) {
  return entries.some((entry) => /^(?:localhost|127\.0\.0\.1):(\d+)$/i.exec(entry)?.[1] === String(port));
}
function coversRepository({ entries }, url, serverUrl) {
  return entries.some((entry) => {
    const onServer2 = /^\w[\w-]*\/[\w.-]+\/?$/.test(entry);
    const named = onServer2 ? `${serverUrl.replace(/\/+$/, "")}/${entry}` : entry;
    return sameRepository(named.replace(/^github:/, "https://github.com/"), url);
  });
}
function outOfScope({ name, place }, key2, entry) {
  const message = `scenarios.${name}.${key2} reaches ${entry}, which is beyond the project and the caller's scope.`;
  return new UserError(
    "out-of-scope",
    message,
    `To allow it, add --scope ${entry} (in the Action: \`scope: ${entry}\`).`,
    place
  );
}

// src/scenario/access.ts
var MAX_HOME_FILE_BYTES = 1e6;
function grantAccess(scenario2, scope, subject) {
  grantRepositories(scenario2, scope, subject);
  const { filesystem, home, network } = scenario2;
  const closed = network.services.find((port) => !coversPort(scope, port));
  if (closed !== void 0) throw outOfScope(scenario2, "network.services", `localhost:${closed}`);
  const denied = (written) => ({ written, onRunner: resolvePath(written, scope) });
  return {
    allowRead: filesystem.allowRead.map((path) => sharePath(scenario2, "filesystem.allow-read", path, scope)),
    allowWrite: filesystem.allowWrite.map((path) => sharePath(scenario2, "filesystem.allow-write", path, scope)),
    denyRead: filesystem.denyRead.map(denied),
    denyWrite: filesystem.denyWrite.map(denied),
    home: {
      files: Object.entries(home.files).map(([path, from]) => ({ path, content: readHomeFile(scenario2, from, scope) })),
      directories: home.directories
    }
  };
}
function grantRepositories(scenario2, scope, { target, serverUrl }) {
  const listed = scenario2.clone.map((entry) => {
    const repo = readEntry(scenario2, entry, scope, serverUrl);
    const { url, localRoot } = repo;
    const covered = localRoot === void 0 ? coversRepository(scope, url, serverUrl) : coversPath(scope, localRoot);
    if (covered || url === target.url || localRoot === void 0 && sameRepository(url, target.url)) return repo;
    throw outOfScope(scenario2, "clone", entryFor(url, serverUrl));
  });
  return listed.filter(({ url }, index) => !listed.slice(0, index).some((other) => sameRepository(other.url, url)));
}
function sharePath(scenario2, key2, written, scope) {
  const target = resolvePath(written, scope);
  const source2 = realPath(target);
  if (source2 !== void 0 && coversPath(scope, source2)) return { source: source2, target };
  if (source2 !== void 0) throw outOfScope(scenario2, key2, source2);
  const message = `scenarios.${scenario2.name}.${key2} names ${target}, which does not exist.`;
  throw new UserError(
    "bad-scenario",
    message,
    `Create it, or correct the path. Relative paths start at ${scope.project}.`,
    scenario2.place
  );
}
function readEntry({ name, place }, entry, scope, serverUrl) {
  try {
    return resolveListed(entry.startsWith("~") ? resolvePath(entry, scope) : entry, { ...scope, serverUrl });
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    throw new UserError("bad-scenario", `scenarios.${name}.clone: ${error.message}`, error.help, place);
  }
}
function readHomeFile(scenario2, written, scope) {
  const { source: source2 } = sharePath(scenario2, "home.files", written, scope);
  try {
    const stats = statSync3(source2);
    if (!stats.isFile() || stats.size > MAX_HOME_FILE_BYTES) throw new Error("it is not a regular file of at most 1MB");
    return readFileSync4(source2);
  } catch (error) {
    const message = `scenarios.${scenario2.name}.home.files cannot take ${source2}: ${messageOf(error)}`;
    throw new UserError("bad-scenario", message, "List each file by itself.", scenario2.place);
  }
}

// src/run/scenario.ts
import { join as join25 } from "node:path";

// src/sandbox/home.ts
import { mkdirSync as mkdirSync4, writeFileSync as writeFileSync2 } from "node:fs";
import { dirname as dirname8, join as join11 } from "node:path";
function stageHome(home, { files, directories }) {
  for (const path of [...directories, ...files.map((file) => dirname8(file.path))]) {
    mkdirSync4(join11(home, path), { recursive: true, mode: 448 });
  }
  for (const { path, content } of files) writeFileSync2(join11(home, path), content, { mode: 384, flag: "wx" });
}
async function unstageHome(home, { files }) {
  const root = realPath(home);
  if (root === void 0) return;
  for (const { path } of files) {
    const file = join11(root, path);
    if (realPath(dirname8(file)) !== dirname8(file)) return removeTree(root);
    await removeTree(file).catch(() => removeTree(root));
  }
}

// src/sandbox/work-folders.ts
import { mkdirSync as mkdirSync5 } from "node:fs";
import { dirname as dirname9, join as join12 } from "node:path";
function workFolders(root, repoName) {
  return {
    root,
    repo: join12(root, "work", repoName),
    home: join12(root, "home"),
    temp: join12(root, "tmp"),
    tools: join12(root, "tools"),
    lent: join12(root, "lent"),
    scratch: join12(root, "sandbox")
  };
}
function createWorkFolders({ root, repo, home, temp, tools, lent, scratch }) {
  mkdirSync5(root, { recursive: true, mode: 448 });
  for (const folder of [dirname9(repo), home, temp, tools, lent, scratch]) mkdirSync5(folder);
}
async function resetWorkFolders({ temp, tools, scratch }) {
  for (const folder of [temp, tools, scratch]) {
    await removeTree(folder);
    mkdirSync5(folder);
  }
}

// src/network/gate.ts
import { setImmediate as nextTurn } from "node:timers/promises";

// src/network/admission.ts
import { setMaxListeners } from "node:events";

// src/network/passage.ts
import { createServer as createServer2 } from "node:http";

// src/network/peek.ts
function peek(client, parse2) {
  return new Promise((resolve7) => {
    let bytes = Buffer.alloc(0);
    const leave = () => settle(void 0);
    const take = (chunk) => {
      bytes = Buffer.concat([bytes, chunk]);
      const answer = parse2(bytes);
      if (answer !== void 0) settle(answer);
    };
    const settle = (answer) => {
      client.pause().off("data", take).off("end", leave).off("close", leave);
      if (answer !== void 0) client.unshift(bytes);
      resolve7(answer);
    };
    if (client.destroyed || client.readableEnded) resolve7(void 0);
    else client.on("data", take).on("end", leave).on("close", leave).resume();
  });
}

// src/network/passage.ts
async function carry(passage, interception) {
  const { client, asked } = passage;
  try {
    const named = asked.host !== "localhost";
    if (named && asked.port === 443 && !await checkGreeting(passage)) return;
    if (interception) return await (await import("./intercept-BFHCIJ7S.js")).intercept(passage, interception);
    const route = await passage.findRoute();
    if (typeof route === "string") return passage.deny(route);
    if (named && asked.port === 80 || passage.door === "absolute") return serveHttp(passage, route);
    const server = await dial(route, passage.signal);
    server.on("error", () => client.destroy()).pipe(client);
    if (named && asked.port !== 443 && !await checkGreeting(passage)) return;
    passage.allow();
    client.pipe(server);
  } catch (error) {
    passage.fail(error);
  }
}
async function checkGreeting(passage) {
  const greeting = await peek(passage.client, parseGreeting);
  if (greeting === void 0) {
    passage.allow();
    passage.client.end();
    return false;
  }
  const problem = greetingProblem(greeting, passage.asked.host, passage.asked.port);
  if (problem !== void 0) passage.deny(problem);
  return problem === void 0;
}
function serveHttp(passage, route) {
  const { client, asked } = passage;
  createServer2({ requireHostHeader: false }, (request2, response) => {
    if (passage.door === "absolute") {
      request2.url = request2.url?.replace(/^http:\/\/[^/]+/i, "");
      response.shouldKeepAlive = false;
    }
    const name = request2.url?.startsWith("/") ? hostHeaderName(request2.headersDistinct.host ?? []) : null;
    const problem = greetingProblem({ protocol: "http", name }, asked.host, asked.port);
    if (problem !== void 0) return passage.deny(problem);
    passage.allow();
    forwardHttp(request2, response, route, passage.signal).catch((error) => passage.fail(error));
  }).on("clientError", () => client.bytesWritten > 0 ? client.destroy() : passage.deny("it was not valid HTTP")).emit("connection", client);
  client.resume();
}

// src/network/admission.ts
var TLS_ACCESS_DENIED = Buffer.from([21, 3, 3, 0, 2, 2, 49]);
function admit(arrival, ledger, ways) {
  const { client, asked, door, pass } = arrival;
  const decision = decide(pass.policy, asked);
  const attempt = { step: pass.step, ...asked, group: decision.group, origin: arrival.origin };
  const interception = decision.allowed ? decision.interception : void 0;
  const gone = new AbortController();
  setMaxListeners(0, gone.signal);
  let allowed;
  let denied = false;
  let tunnelled = door === "direct";
  const allow = () => {
    if (allowed) return allowed;
    allowed = ledger.count({ ...attempt, decision: interception?.decision ?? "allowed" });
    pass.onConnection(allowed, asked);
    return allowed;
  };
  const noteDenial2 = (reason, help) => {
    denied = true;
    const ignored = isIgnored(pass.policy, asked, decision.group) || void 0;
    pass.onConnection(ledger.count({ ...attempt, decision: "denied", reason, help, ignored }), asked);
  };
  const refuse2 = ({ reason, help }) => {
    if (denied) return void client.destroy();
    noteDenial2(reason, help);
    if (door === "connect" && !tunnelled) client.resume().end("HTTP/1.1 403 Denied by Firstrun\r\n\r\n");
    else if (asked.port === 443) client.resume().end(TLS_ACCESS_DENIED);
    else if (!client.destroyed) client.resetAndDestroy();
  };
  const counted2 = new Promise((resolve7) => {
    const count = () => {
      gone.abort();
      const entry = denied ? allowed : allow();
      if (entry) entry.bytesSent += client.bytesRead;
      if (entry) entry.bytesReceived += client.bytesWritten;
      resolve7();
    };
    if (client.closed) queueMicrotask(count);
    else client.once("close", count);
  });
  if (!decision.allowed) refuse2(decision);
  else if (arrival.suspects?.some(({ policy }) => !isSame(decide(policy, asked), decision))) {
    refuse2({ reason: "it could not be told which of the running steps made it" });
  } else {
    if (door === "connect") client.write("HTTP/1.1 200 Connection Established\r\n\r\n");
    tunnelled = true;
    const passage = {
      client,
      step: pass.step,
      asked,
      door,
      ways,
      signal: gone.signal,
      findRoute: () => findRoute(decision, ways.upstream, ways.resolver),
      allow,
      served: () => void (denied || allow()),
      deny: (reason) => refuse2({ reason }),
      noteDenial: noteDenial2,
      fail(error) {
        if (!gone.signal.aborted && !denied)
          allow().reason = `could not be reached: ${messageOf(error) || "no address answered"}`;
        client.destroy();
      }
    };
    void carry(passage, interception);
  }
  return counted2;
}
function isSame(one, other) {
  return one.allowed && one.interception?.decision === other.interception?.decision;
}

// src/network/names.ts
var import_dns_packet = __toESM(require_dns_packet(), 1);
var MAX_NAMES = 65536;
var NO_SUCH_NAME = 3;
var NameTable = class {
  #addresses = /* @__PURE__ */ new Map();
  #hosts = /* @__PURE__ */ new Map();
  #issued = 0;
  hostAt(address) {
    return this.#hosts.get(address);
  }
  /** No query is ever forwarded. Undefined for bytes that are no query. */
  answer(packet) {
    try {
      const { id, type, questions = [] } = (0, import_dns_packet.decode)(packet);
      const [question] = questions;
      if (type !== "query" || question === void 0) return void 0;
      const host = canonicalHost(question.name);
      const exists2 = host !== void 0 && !inDomain(host, "invalid") && !inDomain(host, "arpa");
      const local = exists2 && inDomain(host, "localhost");
      const data = exists2 && question.type === "A" ? local ? "127.0.0.1" : this.#addressOf(host) : void 0;
      const reply2 = (0, import_dns_packet.encode)({
        id,
        type: "response",
        flags: import_dns_packet.RECURSION_DESIRED | import_dns_packet.RECURSION_AVAILABLE | (exists2 ? 0 : NO_SUCH_NAME),
        questions: [question],
        answers: data === void 0 ? [] : [{ type: "A", name: question.name, ttl: 60, data }]
      });
      return { reply: reply2, host: exists2 && !local ? host : void 0 };
    } catch {
      return void 0;
    }
  }
  #addressOf(host) {
    const serial = this.#addresses.has(host) ? 0 : this.#issued++ % 8388606 + 1;
    const address = this.#addresses.get(host) ?? `127.${128 + (serial >> 16)}.${serial >> 8 & 255}.${serial & 255}`;
    this.#addresses.delete(host);
    this.#addresses.set(host, address);
    this.#hosts.set(address, host);
    if (this.#addresses.size > MAX_NAMES) this.#forgetOldest();
    return address;
  }
  #forgetOldest() {
    for (const [host, address] of this.#addresses) {
      this.#addresses.delete(host);
      this.#hosts.delete(address);
      if (this.#addresses.size <= MAX_NAMES * 0.9) return;
    }
  }
};

// src/network/proxy-door.ts
import { isIP } from "node:net";
var MAX_HEAD_BYTES = 65536;
async function readProxyRequest(client) {
  const head = await peek(client, (bytes) => {
    const end = bytes.indexOf("\r\n\r\n");
    if (end !== -1) return bytes.toString("latin1", 0, end + 4);
    return bytes.length >= MAX_HEAD_BYTES ? "" : void 0;
  });
  const request2 = head === void 0 ? void 0 : parseProxyHead(head);
  if (head !== void 0 && request2?.door === "connect") client.read(head.length);
  return request2;
}
function parseProxyHead(head) {
  const [, method, target = ""] = /^([A-Z]+) (\S+) HTTP\/1\.[01]\r\n/.exec(head) ?? [];
  const door = method === "CONNECT" ? "connect" : "absolute";
  const form = door === "connect" ? /^(\[[\da-f:.]+\]|[^:/]+):(\d{1,5})$/i : /^http:\/\/(\[[\da-f:.]+\]|[^:/]+)(?::(\d{1,5}))?\//i;
  const [, name = "", digits = "80"] = form.exec(target) ?? [];
  const address = isIP(name.replace(/^\[|\]$/g, "")) ? name : void 0;
  const host = isLoopbackHost(name.toLowerCase()) ? "localhost" : address ?? canonicalHost(name);
  const port = Number(digits);
  return host === void 0 || port < 1 || port > 65535 ? void 0 : { asked: { host, port }, door };
}

// src/network/gate.ts
var Gate = class {
  /** Settles with the cause if the gate itself breaks. The connection at hand is dropped. */
  failed;
  #names = new NameTable();
  #ledger;
  #ways;
  /** Each running step's open connections, with a promise that each is counted. */
  #passes = /* @__PURE__ */ new Map();
  #arriving = /* @__PURE__ */ new Set();
  #fail = () => void 0;
  #accepted = 0;
  constructor(ledger, ways) {
    this.#ledger = ledger;
    this.#ways = ways;
    this.failed = new Promise((resolve7) => this.#fail = resolve7);
  }
  /** Takes over sockets that were bound inside the sandbox. */
  listen(dns, servers, identify) {
    dns.on("message", (packet, from) => {
      const answer = this.#names.answer(packet);
      const pass = [...this.#passes.keys()].at(-1);
      if (answer?.host !== void 0 && pass) this.#ledger.lookedUp(pass.step, answer.host);
      if (answer && from.port > 0) dns.send(answer.reply, from.port, from.address, () => void 0);
    });
    for (const server of servers) {
      this.#serve(server, (client) => {
        const arriving = this.#arrive(client, identify).finally(() => this.#arriving.delete(arriving));
        this.#arriving.add(arriving);
        return arriving;
      });
    }
  }
  /** Serves one step as an HTTP proxy, where there is no sandbox to catch its connections. */
  listenAsProxy(server, pass) {
    this.#serve(server, async (client) => {
      const request2 = await readProxyRequest(client);
      if (request2) this.#admit({ client, ...request2, pass });
      else client.destroy();
    });
  }
  open(pass) {
    this.#passes.set(pass, /* @__PURE__ */ new Map());
  }
  /** Call once the step's processes are gone. When it returns, all that they tried is in the ledger. */
  async close(pass) {
    for (let seen = -1, turns = 0; seen !== this.#accepted && turns < 5e3; turns++) {
      seen = this.#accepted;
      await nextTurn();
      await nextTurn();
    }
    await Promise.allSettled(this.#arriving);
    const clients = this.#passes.get(pass) ?? /* @__PURE__ */ new Map();
    this.#passes.delete(pass);
    for (const client of clients.keys()) client.destroy();
    await Promise.all(clients.values());
  }
  #serve(server, accept) {
    Object.assign(server, { allowHalfOpen: true, pauseOnConnect: true, noDelay: true });
    server.on("connection", (client) => {
      this.#accepted++;
      accept(client.on("error", () => client.destroy())).catch((error) => {
        client.destroy();
        this.#fail(`the gate failed: ${messageOf(error)}`);
      });
    });
  }
  async #arrive(client, identify) {
    const passes = [...this.#passes.keys()];
    const latest = passes.at(-1);
    const port = client.localPort ?? 0;
    const host = this.#names.hostAt(client.localAddress?.replace("::ffff:", "") ?? "") ?? "localhost";
    if (!latest || host === "localhost" && !opensLoopback(latest.policy, port)) return void client.resetAndDestroy();
    const caller = await identify(client);
    this.#admit({
      client,
      asked: { host, port },
      door: "direct",
      pass: latest,
      ...caller,
      suspects: caller ? [] : passes
    });
  }
  #admit(arrival) {
    const { client, pass } = arrival;
    const clients = this.#passes.get(pass);
    if (clients === void 0) return void client.destroy();
    const counted2 = admit(arrival, this.#ledger, this.#ways);
    clients.set(
      client,
      counted2.then(() => void clients.delete(client))
    );
  }
};

// src/sandbox/step-indexes.ts
import { lstatSync as lstatSync4, mkdirSync as mkdirSync6, writeFileSync as writeFileSync3 } from "node:fs";
import { join as join13, posix as posix4 } from "node:path";
function yieldToRepository(env, tree, root) {
  const { UV_DEFAULT_INDEX: index, ...rest } = env;
  if (index === void 0) return env;
  const own = uvDefaultIndex(
    peekToml(tree, posix4.join(root, "uv.toml")) ?? valueAt(pyprojectIn(tree, root), "tool", "uv")
  );
  const locked = readPythonLock(tree, root, "uv")?.packages.filter(({ kind }) => kind === "index") ?? [];
  const same = locked.find(({ location }) => location?.replace(/\/$/, "") === index.replace(/\/$/, ""))?.location;
  return own !== void 0 || locked.length > 0 && same === void 0 ? rest : { ...rest, UV_DEFAULT_INDEX: same ?? index };
}
function stageCargoMirror(home, env) {
  if (env[CARGO_MIRROR] === void 0) return;
  const folder = join13(home, ".cargo");
  const stats = (path) => lstatSync4(path, { throwIfNoEntry: false });
  if (stats(folder) === void 0) mkdirSync6(folder);
  if (!stats(folder)?.isDirectory() || ["config", "config.toml"].some((name) => stats(join13(folder, name)))) return;
  writeFileSync3(join13(folder, "config.toml"), '[source.crates-io]\nreplace-with = "runner-mirror"\n', { flag: "wx" });
}

// src/run/stop.ts
var GRACE_MS = 5e3;
var CANCEL_GRACE_MS = 3e3;
var GIVE_UP_MS = 1e4;
async function stopTree(tree, graceMs = GRACE_MS) {
  for (const signal of ["SIGSTOP", "SIGTERM", "SIGCONT"]) tree.signal(signal);
  if (await endsWithin(tree, graceMs)) return true;
  tree.signal("SIGKILL");
  if (await endsWithin(tree, GIVE_UP_MS)) return true;
  tree.abandon();
  return false;
}
async function endsWithin(tree, ms) {
  let timer;
  const late = new Promise((resolve7) => timer = setTimeout(resolve7, ms, false));
  return Promise.race([tree.ended.then(() => true), late]).finally(() => clearTimeout(timer));
}

// src/run/changed-files.ts
var MOST_LISTED2 = 500;
var MOST_BYTES = 3e7;
var TIMEOUT_MS = 6e4;
var STATUSES = { A: "added", D: "deleted" };
var SCRIPT = `
exec 2>/dev/null
export GIT_DIR=$(mktemp -d) GIT_WORK_TREE=$PWD GIT_CONFIG_GLOBAL=/dev/null GIT_CONFIG_NOSYSTEM=1 GIT_CONFIG_COUNT=0
export GIT_ALTERNATE_OBJECT_DIRECTORIES=$PWD/.git/objects HOME=$GIT_DIR
mkdir "$GIT_DIR"/{objects,refs,info}
echo 'ref: refs/heads/main' >"$GIT_DIR/HEAD"
printf '%s\\n' node_modules/ .venv/ __pycache__/ >"$GIT_DIR/info/exclude"
[ \${#COMMIT} = 40 ] || printf '[core]\\nrepositoryformatversion=1\\n[extensions]\\nobjectformat=sha256\\n' >"$GIT_DIR/config"
git read-tree "$COMMIT"
git -c core.compression=0 add --all --ignore-errors || [ $? = 1 ]
git diff-index --cached --name-status --no-renames -z "$COMMIT"`;
async function findChanges(site, sandbox) {
  const output = await capture(site, sandbox, SCRIPT);
  if (output === void 0) return void 0;
  const files = [...output.toString().matchAll(/([A-Z])\0([^\0]+)\0/g)].map(([, letter = "", path = ""]) => ({
    path,
    status: STATUSES[letter] ?? "modified"
  }));
  return { files: files.slice(0, MOST_LISTED2), unlisted: Math.max(0, files.length - MOST_LISTED2) };
}
async function capture({ record: record2, scenario: scenario2, run, halt }, sandbox, script2) {
  const chunks = [];
  let length = 0;
  const tree = await sandbox.start({
    script: script2,
    directory: ".",
    env: { COMMIT: record2.commit ?? "", PATH: run.runner.toolchains.path.join(":") },
    pass: {
      step: "changes",
      policy: hostPolicy("script", { ...scenario2.network, hosts: {}, services: [] }, void 0, []),
      onConnection: () => void 0
    },
    onOutput: (chunk) => void ((length += chunk.length) <= MOST_BYTES && chunks.push(chunk))
  });
  const stop = () => void stopTree(tree, 0);
  const timer = setTimeout(stop, TIMEOUT_MS);
  halt.signal.addEventListener("abort", stop);
  const ending = await tree.ended;
  clearTimeout(timer);
  halt.signal.removeEventListener("abort", stop);
  return ending.kind === "exit" && ending.code === 0 && length <= MOST_BYTES ? Buffer.concat(chunks) : void 0;
}

// src/run/project-sandbox.ts
import { existsSync as existsSync7 } from "node:fs";
import { join as join14 } from "node:path";
function fitToProject(sandbox, { plan: { project }, record: record2, folders }) {
  if (project === void 0) return sandbox;
  return {
    ...sandbox,
    start(command) {
      if (project.buildRunsScripts) record2.installScripts = "may-have-run";
      const env = {
        ...project.env,
        ...project.manager === "pip" && existsSync7(join14(folders.tools, "pyvenv.cfg")) && { VIRTUAL_ENV: sandbox.toolsDir },
        // uv would ask the index again about what it has cached, and be denied.
        ...project.manager === "uv" && isOffline(command.pass.policy) && { UV_OFFLINE: "1" }
      };
      return sandbox.start({ ...command, env: { ...env, ...command.env } });
    }
  };
}
function isOffline({ allow, services }) {
  return allow.length === 0 && services.length === 0;
}

// src/run/hints.ts
function hintsAfter({ record: record2, scenario: scenario2, run }, step2) {
  const warn = (code, message, help) => [{ code, level: "warning", message, help }];
  const unseen = record2.network.lookups.filter((lookup) => lookup.step === step2.id).map(({ host }) => host);
  const lines = step2.status === "failed" ? step2.excerpt ?? [] : [];
  const taken = gatePorts(scenario2.network, run.runner.registries).find(
    (port) => lines.some(
      (line) => /EADDRINUSE|EACCES|address already in use/i.test(line) && new RegExp(`:${port}\\b`).test(line)
    )
  );
  const literal = Object.keys(scenario2.env).find((name) => scenario2.env[name]?.includes(`$${name}`));
  return [
    ...unseen.length > 0 ? warn(
      "lookup-only",
      `${step2.id} looked up ${unseen.slice(0, 10).join(", ")} with no connection seen, perhaps for a port that is closed.`,
      `To open one:  network: { hosts: { ${step2.action}: ["${unseen[0]}:PORT"] } }`
    ) : [],
    ...taken !== void 0 && record2.isolation.level === "enforced" ? warn(
      "gate-port",
      `${step2.id} could not listen on port ${taken}, which the gate holds.`,
      "Give the app another port."
    ) : [],
    ...literal !== void 0 && step2.status === "failed" ? warn(
      "env-literal",
      `env.${literal} holds $${literal}, but values are not expanded.`,
      `Set it in the step's command: export ${literal}=\u2026`
    ) : []
  ];
}

// src/run/step.ts
import { statfsSync } from "node:fs";
import { join as join18, posix as posix14 } from "node:path";

// src/evidence/excerpt.ts
var TROUBLE = /\b(?:error|err!|fail(?:ed|ure|s)?|fatal|panic|exception|cannot|not found|denied|not ok)\b|Error\b|ERR_|[✖✗✕●]/i;
var NOISE = /^\s*$|^\s+at\s.*(?:node:|node_modules)|appear to have an internet connection|A complete log of this run|^npm (?:error|ERR!)\s*$|^npm (?:warn|notice)/;
var LAST_LINES = 10;
var EARLIER_LINES = 8;
var LINE_LENGTH = 240;
function excerptOf(tail) {
  const lines = tail.split("\n").filter((line) => !NOISE.test(line));
  const earlier = lines.slice(0, -LAST_LINES);
  const shown = earlier.length <= EARLIER_LINES ? lines : [...earlier.filter((line) => TROUBLE.test(line)).slice(0, EARLIER_LINES), "\u2026", ...lines.slice(-LAST_LINES)];
  return shown.map((line) => line.length > LINE_LENGTH ? `${line.slice(0, LINE_LENGTH)}\u2026` : line.trimEnd());
}

// src/evidence/step-log.ts
import { mkdirSync as mkdirSync7 } from "node:fs";
import { dirname as dirname10 } from "node:path";

// src/evidence/capped-file.ts
import { closeSync as closeSync2, openSync as openSync2, writeSync } from "node:fs";
var MAX_LOG_BYTES = 1e7;
var HEAD_BYTES = MAX_LOG_BYTES / 2;
var TAIL_BYTES = MAX_LOG_BYTES - HEAD_BYTES - 200;
var REWRITE_MS = 2e3;
var CappedFile = class {
  #fd;
  #onError;
  /** The latest bytes after the head, as a ring. Made only when the head is full. */
  #ring;
  #total = 0;
  #timer;
  constructor(path, onError) {
    this.#fd = openSync2(path, "wx");
    this.#onError = onError;
  }
  append(bytes) {
    const start = this.#total;
    this.#total += bytes.length;
    this.#write(bytes.subarray(0, Math.max(0, HEAD_BYTES + TAIL_BYTES - start)), start);
    for (let at = Math.max(0, HEAD_BYTES - start); at < bytes.length; ) {
      at += bytes.copy(this.#ring ??= Buffer.alloc(TAIL_BYTES), (start + at - HEAD_BYTES) % TAIL_BYTES, at);
    }
    if (this.#total > HEAD_BYTES + TAIL_BYTES)
      this.#timer ??= setTimeout(() => this.#rewriteTail(), REWRITE_MS).unref();
  }
  close() {
    if (this.#timer) this.#rewriteTail();
    closeSync2(this.#fd);
  }
  #rewriteTail() {
    clearTimeout(this.#timer);
    this.#timer = void 0;
    const ring = this.#ring ?? Buffer.alloc(0);
    const oldest = (this.#total - HEAD_BYTES) % TAIL_BYTES;
    const notice = `
[Firstrun dropped ${this.#total - HEAD_BYTES - TAIL_BYTES} bytes here: a log holds 10MB at most]
`;
    const tail = Buffer.concat([Buffer.from(notice), ring.subarray(oldest), ring.subarray(0, oldest)]);
    this.#write(tail, HEAD_BYTES);
  }
  #write(bytes, position) {
    try {
      for (let done = 0; done < bytes.length; )
        done += writeSync(this.#fd, bytes, done, bytes.length - done, position + done);
    } catch (error) {
      this.#onError(error);
    }
  }
};

// src/evidence/step-log.ts
var TAIL_LENGTH = 64e3;
var StepLog = class {
  /** Settles if the file cannot be written, as on a full disk. */
  failed;
  #file;
  #redactor;
  #plain = new PlainTextStream();
  #redacting;
  #onText;
  #fail = () => void 0;
  #tail = "";
  #closed = false;
  constructor(path, redactor, onText) {
    try {
      mkdirSync7(dirname10(path), { recursive: true });
      this.#file = new CappedFile(path, (error) => this.#fail(storageError(path, error)));
    } catch (error) {
      throw storageError(path, error);
    }
    this.failed = new Promise((resolve7) => this.#fail = resolve7);
    this.#redactor = redactor;
    this.#redacting = new RedactingStream(redactor);
    this.#onText = onText;
  }
  get tail() {
    return this.#tail.slice(-TAIL_LENGTH);
  }
  /** Takes what the step printed, and returns the part of it that is now in the log. */
  output(chunk) {
    const text2 = this.#redacting.push(this.#plain.push(chunk));
    this.#append(text2);
    return text2;
  }
  /** Call when a command has ended, for the last bytes that were held back. */
  flush() {
    const text2 = this.#redacting.push(this.#plain.end()) + this.#redacting.end();
    this.#append(text2);
    return text2;
  }
  /** A line of Firstrun's own. */
  note(line) {
    this.#append(`${this.#tail === "" || this.#tail.endsWith("\n") ? "" : "\n"}${this.#redactor.clean(line)}
`);
  }
  close() {
    if (!this.#closed) this.#file.close();
    this.#closed = true;
  }
  #append(text2) {
    if (text2 === "" || this.#closed) return;
    this.#tail = this.#tail.length > 2 * TAIL_LENGTH ? this.tail + text2 : this.#tail + text2;
    this.#file.append(Buffer.from(text2));
    this.#onText(text2);
  }
};

// src/scenario/scenario.ts
var ACTIONS = ["env-save", "install", "build", "test", "script", "provider-check", "launch"];
var MANAGERS = ["npm", "pnpm", "yarn", "bun", "uv", "poetry", "pip", "cargo", "go"];

// src/plan/commands/classify.ts
import { posix as posix5 } from "node:path";

// src/plan/commands/other-managers.ts
var INSTALL2 = [{ kind: "install" }];
var UV_VALUED = "--directory --project --cache-dir --config-file --color -p --python -w --with --with-editable --with-requirements --from --extra --group --only-group --no-group --package --env-file --index --default-index -i --index-url --extra-index-url";
var PIP_VALUED = "--python --log --proxy --retries --timeout --cache-dir --cert --trusted-host";
var pip = (args) => {
  const [verb = ""] = readOptions(args, PIP_VALUED, 1).operands;
  return /^(install|download|wheel|sync)$/.test(verb) ? INSTALL2 : [];
};
var uv = (args, from) => {
  const options = readOptions(args, UV_VALUED, 1);
  const { operands, rest } = options;
  const [verb = ""] = operands;
  if (verb === "pip") return pip(rest, from);
  if (verb === "tool" || verb === "python")
    return rest[0] === "install" ? INSTALL2 : rest[0] === "run" ? uv(rest, from) : [];
  if (verb !== "run") return /^(sync|add|remove)$/.test(verb) ? INSTALL2 : [];
  const module = args.includes("-m") && !rest.includes("-m") ? ["python", "-m"] : [];
  return [inner([...module, ...rest], from, options.values("--directory")[0])];
};
var poetry = (args, from) => {
  const options = readOptions(args, "-C --directory -P --project", 1);
  const { operands, rest } = options;
  if (operands[0] === "run") return [inner(rest, from, options.values("-C", "--directory")[0])];
  return /^(install|sync|add|remove|update)$/.test(operands[0] ?? "") ? INSTALL2 : [];
};
var python = (args, from) => {
  const options = readOptions(
    args.slice(0, args.includes("-m") ? args.indexOf("-m") + 2 : void 0),
    "-m -c -W -X",
    0
  );
  const { rest } = options;
  const [module] = options.values("-m");
  if (module === void 0)
    return /(^|\/)setup\.py$/.test(rest[0] ?? "") && /^(install|develop)$/.test(rest[1] ?? "") ? INSTALL2 : void 0;
  return /^(http\.server|django)$/.test(module) ? void 0 : [inner(args.slice(args.indexOf("-m") + 1), from)];
};
var cargo = (args) => {
  const [verb = ""] = readOptions(
    args.filter((word) => !word.startsWith("+")),
    "--config -Z -C --color",
    1
  ).operands;
  if (verb === "watch") return [{ kind: "launch" }];
  return /^(fetch|install|binstall|vendor)$/.test(verb) ? INSTALL2 : [];
};
var go = (args) => {
  const words = readOptions(args, "-C").operands.join(" ");
  return /^(get|mod (download|tidy|vendor)|work (sync|vendor))( |$)|^install .*@/.test(words) ? INSTALL2 : [];
};
var TOOLS = new Map(
  Object.entries({
    cargo,
    go,
    pdm: poetry,
    pip,
    "pip-sync": () => INSTALL2,
    pipenv: poetry,
    pipx: poetry,
    poetry,
    python,
    uv,
    uvx: (args, from) => uv(["run", ...args], from)
  })
);
function runOtherManager(program, from) {
  const deeds = TOOLS.get(program.replace(/^(python|pip)[\d.]+$/, "$1"))?.(from.words.slice(1), from);
  return deeds === INSTALL2 && from.words.includes("--dry-run") ? [] : deeds;
}
function inner(words, { directory, isFixture }, target) {
  return { ...call(words, moveTo(directory, target)), isFixture };
}

// src/plan/commands/classify.ts
var MAX_DEPTH = 150;
var MAX_NESTING = 2;
var MAX_CHARACTERS = 3e6;
var MANAGER_PROGRAM = /^(npm|npx|pnpm|pnpx|pn|pnx|yarn|yarnpkg|bun|bunx)$/;
var WELL_KNOWN_PATH = /^\/|node_modules\/|env\/bin\/|(^|\/)(bin\/rails|manage\.py)$/;
var ALIASES = new Map(Object.entries({ yarnpkg: "yarn", pn: "pnpm", "webpack-cli": "webpack" }));
function classifyCommand(command, directory, tree) {
  const packages = openPackages(tree);
  const known = /* @__PURE__ */ new Map();
  const running = /* @__PURE__ */ new Map();
  let budget = MAX_CHARACTERS;
  const follow = (deed, depth) => {
    if (deed.kind === "install" || deed.kind === "launch") return { [deed.kind]: [], usesManager: false };
    if (budget <= 0) return { usesManager: false };
    const key2 = JSON.stringify(deed);
    const effects = known.get(key2) ?? { usesManager: false };
    if (known.has(key2) || depth > MAX_DEPTH) return effects;
    budget -= key2.length;
    known.set(key2, effects);
    const followAll = (deeds) => merge(deeds.map((next) => follow(next, depth + 1)));
    if (deed.kind === "race") {
      const runners = deed.runners.map(followAll);
      return Object.assign(effects, merge(runners), runners.every(({ launch }) => launch) ? {} : { launch: void 0 });
    }
    if (deed.kind === "shell")
      return Object.assign(effects, followAll(listCalls(deed.source, deed.directory, deed.args)));
    if (deed.kind === "script") {
      const id = `${deed.directory}\0${deed.name}`;
      const nesting = running.get(id) ?? 0;
      if (nesting >= MAX_NESTING) return effects;
      running.set(id, nesting + 1);
      Object.assign(effects, followAll(runScript(deed, packages)));
      running.set(id, nesting);
      return effects;
    }
    const program = programOf(deed);
    const inner2 = followAll(runCall(program, deed, tree, packages));
    const link = deed.words.join(" ");
    return Object.assign(effects, {
      install: inner2.install && [link, ...inner2.install],
      launch: inner2.launch && [link, ...inner2.launch],
      usesManager: inner2.usesManager || MANAGER_PROGRAM.test(program)
    });
  };
  return follow({ kind: "shell", source: command, directory }, 0);
}
function merge(all) {
  return {
    install: all.find(({ install: install2 }) => install2)?.install,
    launch: all.find(({ launch }) => launch)?.launch,
    usesManager: all.some(({ usesManager }) => usesManager)
  };
}
function programOf({ words: [path = ""] }) {
  const name = posix5.basename(path).replace(/@.*/, "");
  const bare = path.includes("node_modules/") ? name.replace(/\.[cm]?js$/, "") : name;
  return ALIASES.get(bare) ?? bare;
}
function runCall(program, call2, tree, packages) {
  const { directory } = call2;
  const [path = "", ...args] = call2.words;
  const wrapped = unwrap(program, call2, tree);
  if (wrapped) return wrapped;
  const manager = NODE_MANAGERS.find((name) => name === program);
  if (manager) return runManager(manager, args, directory, packages);
  if (asksForHelp(args) || /^[^/$]*\//.test(path) && !WELL_KNOWN_PATH.test(path)) return [];
  if (program === "node") {
    const name = nodeRunScript(args);
    if (name !== void 0) return [script(name, [], directory)];
    const entry = args.findIndex((word) => !word.startsWith("-"));
    if (args[entry]?.includes("node_modules/")) return [{ ...call2, words: args.slice(entry) }];
  }
  return TASK_RUNNERS.get(program)?.(args, directory, packages) ?? runOtherManager(program, call2) ?? (isLauncher(program, call2) ? [{ kind: "launch" }] : []);
}
function runScript({ name, args, directory: start }, packages) {
  const directory = packages.nearest(start);
  const scripts = packages.scripts(directory);
  const deeds = [`pre${name}`, name, `post${name}`].flatMap((event) => {
    const source2 = scripts.get(event);
    if (source2 === void 0) return [];
    return [{ kind: "shell", source: [source2, ...event === name ? args.map(quote) : []].join(" "), directory }];
  });
  return isLaunchScript(name) && !asksForHelp(args) ? [...deeds, { kind: "launch" }] : deeds;
}

// src/plan/node/script-regime.ts
var import_semver = __toESM(require_semver(), 1);
import { posix as posix7 } from "node:path";

// src/plan/node/berry-builds.ts
import { posix as posix6 } from "node:path";
var OTHERWISE = "Or set `nodeLinker: node-modules` in .yarnrc.yml, or install.scripts to deny or allow.";
function berryListProblem(installation, listed) {
  const { tree, top, manifests, lockfile } = installation;
  const built = entriesOf(top?.fields.dependenciesMeta).flatMap(
    ([key2, meta]) => valueAt(meta, "built") ? splitName(key2)[0] : []
  );
  const extra = built.find((name) => !listed.includes(name));
  if (extra !== void 0) {
    return {
      reason: `dependenciesMeta makes Yarn build ${extra}, which is not listed`,
      help: `List it, or remove its \`built: true\`. ${OTHERWISE}`
    };
  }
  const missing2 = listed.find((name) => !built.includes(name));
  if (missing2 !== void 0) {
    return {
      reason: `Yarn builds ${missing2} alone only where package.json marks it`,
      help: `Add "dependenciesMeta": { "${missing2}": { "built": true } } and update the lockfile. ${OTHERWISE}`
    };
  }
  const scripted = manifests.find(
    ({ file, scripts }) => ["preinstall", "install", "postinstall"].some((event) => scripts.has(event)) || tree.kind(posix6.join(posix6.dirname(file), "binding.gyp"))
  );
  const portal = lockfile?.entries.find(({ resolved }) => resolved?.startsWith("portal:")) ?? directRequests(installation).find(({ spec }) => spec.startsWith("portal:"));
  const owner = scripted?.file ?? portal?.name;
  return owner === void 0 ? void 0 : { reason: `Yarn would also run the install scripts of ${owner}`, help: `Move them to a step. ${OTHERWISE}` };
}

// src/plan/node/plain-install.ts
var FROZEN = /^(ci|clean-install|--frozen-lockfile|--immutable)$/;
var SWITCHES = "frozen-lockfile immutable immutable-cache check-cache check-files pure-lockfile lockfile package-lock prefer-offline offline prefer-frozen-lockfile audit fund progress optional production prod dev legacy-peer-deps strict-peer-deps strict-peer-dependencies ignore-engines non-interactive inline-builds foreground-scripts silent quiet verbose recursive workspaces include-workspace-root save";
var SWITCH = new RegExp(`^(--(no-)?(${SWITCHES.replaceAll(" ", "|")})(=true|=false)?|--ignore-scripts|-r)$`);
var VALUED = /^--(omit|include|loglevel|reporter|network-timeout|network-concurrency|filter|workspace|registry)(=|$)/;
var VALUE = /^[\w@.][\w@./:-]*$/;
function plainInstall(command, manager) {
  const [program, ...words] = command.trim().split(/[ \t]+/);
  if (manager === "yarn" && words[0] !== "install") words.unshift("install");
  const verbs = { npm: "install i ci clean-install", bun: "install i ci", pnpm: "install i" }[manager] ?? "install";
  if (program !== manager || !verbs.split(" ").includes(words[0] ?? "")) return void 0;
  let isFrozen = FROZEN.test(words[0] ?? "");
  for (let index = 1; index < words.length; index++) {
    const word = words[index] ?? "";
    const [flag2, equals] = VALUED.exec(word)?.filter((_, group) => group !== 1) ?? [];
    const isKnown = flag2 === void 0 ? SWITCH.test(word) : VALUE.test(equals ? word.slice(flag2.length) : words[++index] ?? "");
    if (!isKnown) return void 0;
    if (/^--no-(frozen-|immutable$|lockfile|package-lock)|(lockfile|immutable|package-lock)=false/.test(word))
      isFrozen = false;
    else if (manager !== "npm" && FROZEN.test(word)) isFrozen = true;
  }
  return { command: [program, ...words].join(" "), isFrozen };
}

// src/plan/node/pnpm-builds.ts
var REBUILD = "pnpm rebuild --config.ignore-scripts=false --config.dangerously-allow-all-builds=true";
function pnpmRebuild(installation, listed) {
  const own = valueAt(installation.top?.fields, "pnpm");
  const [only, never] = [valueAt(own, "onlyBuiltDependencies"), valueAt(own, "neverBuiltDependencies")];
  const barred = listed.find(
    (name) => only !== void 0 && !wordsOf(only).includes(name) || wordsOf(never).includes(name)
  );
  if (barred !== void 0) {
    return {
      reason: `package.json forbids pnpm to build ${barred}`,
      help: "Take it off the list, or allow it in pnpm.onlyBuiltDependencies and pnpm.neverBuiltDependencies."
    };
  }
  const hasOwnList = readConfigs(installation).some(({ text: text2 }) => /only-?built-?dependencies/i.test(text2));
  const allowed = hasOwnList ? [...listed, ...listed.slice(0, 1)].map((name) => `--config.only-built-dependencies=${name}`) : [];
  return [REBUILD, ...allowed, ...installation.workspaces.length > 0 ? ["--recursive"] : [], ...listed].join(" ");
}

// src/plan/node/script-regime.ts
var PACKAGE_NAME = /^(@[\w~][\w.~-]*\/)?\w[\w.~-]*$/;
var OR_ALLOW = "or set:   install: { scripts: allow }";
var NPM_REBUILD = "npm rebuild --ignore-scripts=false --rebuild-bundle=false";
function nodeScriptRegime(step2, listed, project, tree) {
  const install2 = plainInstall(step2.command ?? "", project.manager);
  if (install2 === void 0 || workspaceRoot(tree, packageRoot(tree, step2.directory)) !== project.root) {
    return refuse(
      `the step is not a plain \`${project.manager} install\` of the project`,
      `Give the install a step of its own, { action: install }, with no other command in it, ${OR_ALLOW}`
    );
  }
  const installation = readInstallation(tree, project);
  const { flavour, lockfile } = installation;
  const off = `${install2.command} ${scriptsOff(installation, project.version)}`;
  if (listed.length === 0) {
    const isKnown = install2.isFrozen && lockfile !== void 0 && lockfile.problem === void 0;
    const env2 = flavour === "berry" ? { YARN_ENABLE_SCRIPTS: "false" } : {};
    return { command: off, env: env2, mayRunCode: !isKnown || findStandingCode(installation).length > 0 };
  }
  const odd = listed.find((name) => !PACKAGE_NAME.test(name));
  if (odd !== void 0)
    return refuse(`"${odd}" is not a package's name`, "List names only, without versions or wildcards.");
  const impostor = findImpostor(installation, listed);
  if (impostor !== void 0) return refuse(impostor, `Take that name off the list, ${OR_ALLOW}`);
  const names = listed.join(" ");
  if (flavour === "pnpm") {
    const rebuild = pnpmRebuild(installation, listed);
    if (typeof rebuild !== "string") return refuse(rebuild.reason, rebuild.help);
    return { command: `${off} && ${rebuild}`, env: {}, mayRunCode: true };
  }
  if (flavour === "berry" && !usesNodeModules(installation)) {
    const blocked2 = berryListProblem(installation, listed);
    if (blocked2) return refuse(blocked2.reason, blocked2.help);
    return { command: install2.command, env: { YARN_ENABLE_SCRIPTS: "false" }, mayRunCode: true };
  }
  const env = { npm_config_dangerously_allow_all_scripts: "true" };
  return { command: `${off} && ${NPM_REBUILD} ${names}`, env, mayRunCode: true };
}
function scriptsOff({ flavour }, version) {
  if (flavour === "npm") return "--ignore-scripts --script-shell=/usr/bin/true";
  if (flavour !== "berry") return "--ignore-scripts";
  return version !== void 0 && import_semver.default.subset(version, "2.x") ? "--skip-builds" : "--mode=skip-build";
}
function findImpostor(installation, listed) {
  for (const { name, installedAs } of installation.lockfile?.entries ?? []) {
    const alias = listed.includes(name) ? void 0 : installedAs.find((one) => listed.includes(one));
    if (alias !== void 0) return `"${alias}" is an alias of ${name}, which is not listed`;
  }
  for (const { name, spec } of directRequests(installation)) {
    const target = kindOf(spec) === "version" ? wantedBy(name, spec) ?? name : name;
    if (listed.includes(name) && !listed.includes(target))
      return `"${name}" is an alias of ${target}, which is not listed`;
  }
  return void 0;
}
function usesNodeModules(installation) {
  const linkers = readConfigs(installation).map(
    ({ file, settings: settings2 }) => posix7.extname(file) === ".yml" && textAt(settings2, "nodeLinker")
  );
  return linkers.findLast(Boolean) === "node-modules";
}
function refuse(cause, help) {
  return { blocked: { reason: `install.scripts cannot be kept: ${cause}`, help } };
}

// src/plan/python/script-policy.ts
import { posix as posix8 } from "node:path";
var HARMLESS = {
  uv: [
    "--extra --group --no-group --only-group --package",
    "--locked --frozen --all-packages --all-extras --all-groups --dev --no-dev -q -v"
  ],
  poetry: [
    "-E --extras --with --without --only",
    "--no-root --all-extras --all-groups --sync -n --no-interaction --no-ansi -q -v"
  ],
  pip: ["-r --requirement -e --editable", "--require-hashes --no-deps -U --upgrade --no-cache-dir -q -v"]
};
var HARMLESS_IN_FILES = /^--(index-url|extra-index-url|no-index|find-links|trusted-host|require-hashes|pre|prefer-binary)$/;
function restrainPython(words, { listed, ...rest }) {
  const setting = { ...rest, listed: listed.map(normalName) };
  const [program = "", verb, ...args] = words;
  const manager = ["uv", "poetry", "pip"].find((name) => name === program.replace(/^pip3$/, "pip"));
  if (manager === void 0 || !{ uv: /^sync$/, poetry: /^(install|sync)$/, pip: /^install$/ }[manager].test(verb ?? "")) {
    const obstacle = "the step is not `uv sync`, `poetry install`, `pip install` or `go mod download`";
    return { obstacle, remedy: "Leave out its `run`" };
  }
  const known = HARMLESS[manager].join(" ").split(" ");
  const unknown2 = args.find((word) => word.startsWith("-") && !known.includes(word.split("=")[0] ?? ""));
  if (unknown2 !== void 0)
    return { obstacle: `${unknown2} may change what ${manager} builds`, remedy: "Remove the option" };
  if (manager === "pip") return restrainPip(args, setting);
  const [code] = startupCode(setting.tree, setting.root, manager);
  if (code) return { obstacle: `${code.what} runs regardless`, remedy: `Remove it from ${code.file}` };
  return restrainLocked(manager, args, setting);
}
function restrainLocked(manager, args, { tree, root, listed }) {
  const lock = readPythonLock(tree, root, manager);
  if (lock === void 0) {
    return {
      obstacle: `without a readable ${manager}.lock, ${manager} may build packages to resolve them`,
      remedy: "Commit the lockfile"
    };
  }
  const own = manager === "uv" ? [root, ...uvMembers(tree, root)] : [];
  const dependencies = lock.packages.filter(
    ({ kind, location = "" }) => kind !== "virtual" && !(kind === "local" && own.includes(posix8.join(root, location, ".")))
  );
  const barred = dependencies.filter(({ name }) => !listed.includes(name));
  const built = barred.find(({ kind, location = "" }) => kind !== "index" && (kind === "git" || !isWheel(location)));
  if (built) return alwaysBuilt(built.name, manager);
  const mayRunCode = barred.length < dependencies.length;
  const names = [...new Set(barred.map(({ name }) => name))];
  if (manager === "poetry") {
    const flags2 = valueAt(pyprojectIn(tree, root), "tool", "poetry", "build") && !args.includes("--no-root") ? ["--no-root"] : [];
    return { flags: flags2, env: { POETRY_INSTALLER_ONLY_BINARY: mayRunCode ? names.join(",") : ":all:" }, mayRunCode };
  }
  const isOpen = (folder) => {
    const project = pyprojectIn(tree, folder)?.project;
    return project ? textsAt(project, "dynamic").length > 0 : folder !== root;
  };
  const open = args.includes("--frozen") ? void 0 : own.find(isOpen);
  if (open !== void 0) {
    const obstacle = `${posix8.join(open, "pyproject.toml")} has dynamic metadata, which uv runs its build backend to learn`;
    return { obstacle, remedy: "Give the step `run: uv sync --frozen`" };
  }
  const flags = [
    ...args.includes("--frozen") || args.includes("--locked") ? [] : ["--locked"],
    "--no-install-workspace"
  ];
  if (!mayRunCode) return { flags: [...flags, "--no-build"], env: {}, mayRunCode };
  return { flags, env: names.length > 0 ? { UV_NO_BUILD_PACKAGE: names.join(" ") } : {}, mayRunCode };
}
function restrainPip(args, { tree, directory, listed }) {
  const options = readOptions(args, HARMLESS.pip[0]);
  const files = options.values("-r", "--requirement").map((file) => /^\/|:\/\//.test(file) ? file : posix8.join(directory, file));
  const found = readRequirements(tree, files, directory);
  const [unread] = found.unread;
  if (unread !== void 0) return { obstacle: `${unread} is not in the repository`, remedy: "Commit the file" };
  const override = found.options.find(({ name, value }) => !HARMLESS_IN_FILES.test(name) || /\s-/.test(value));
  if (override) {
    return {
      obstacle: `${override.name} in ${override.file}:${override.line} may change what pip builds`,
      remedy: "Remove the line"
    };
  }
  const requirements = [
    ...found.requirements,
    ...options.operands.map((spec) => parseRequirement(spec, "", directory)),
    ...options.values("-e", "--editable").map((spec) => parseRequirement(spec, "", directory, true))
  ];
  const built = requirements.find(
    ({ name, location }) => location !== void 0 && !isWheel(location) && !listed.includes(name)
  );
  if (built) return alwaysBuilt(built.path === directory ? "the project itself" : built.name, "pip", !built.path);
  const isClosed = options.has("--no-deps", "--require-hashes") || found.requirements.some(({ hashed, location }) => hashed && !location);
  const flags = ["--only-binary", ":all:", ...listed.length > 0 ? ["--no-binary", listed.join(",")] : []];
  return { flags, env: {}, mayRunCode: listed.length > 0 || !isClosed };
}
function alwaysBuilt(name, manager, canBeListed = true) {
  return {
    obstacle: `${name.replace(/\/\/[^/@]*@/, "//")} comes as source from outside an index, and ${manager} would build it`,
    remedy: canBeListed ? "Name it in the list" : "Write an install step that leaves it out"
  };
}

// src/plan/other-script-policy.ts
function otherScriptRegime(step2, scenario2, project, tree) {
  const command = step2.command ?? "";
  const { scripts } = scenario2.install;
  const words = plainWords(command);
  if (/^go (mod (download|verify)|list)( -x| all| \.[\w./-]*)*$/.test(words?.join(" ") ?? "")) {
    return { command, env: {}, mayRunCode: false };
  }
  if (scripts === "allow") return { command, env: {}, mayRunCode: true };
  const restraint = words && project ? restrainPython(words, {
    tree,
    directory: step2.directory,
    root: project.root,
    listed: scripts === "deny" ? [] : scripts
  }) : {
    obstacle: "the step is more than one plain call of the package manager",
    remedy: "Give the install a step of its own"
  };
  if ("obstacle" in restraint) {
    const reason = `\`install.scripts\` cannot be kept: ${restraint.obstacle}`;
    return { blocked: { reason, help: `${restraint.remedy}, or set:   install: { scripts: allow }` } };
  }
  const { flags, env, mayRunCode } = restraint;
  return { command: [...words ?? [], ...flags].map(quote).join(" "), env, mayRunCode };
}
function plainWords(command) {
  const text2 = command.trim();
  if (!/^(?:[\w@%+=:,./ -]|'[^'\n]*'|"[^"$`\\\n]*")+$/.test(text2)) return void 0;
  const call2 = parse(text2).commands[0]?.command;
  if (call2?.type !== "Command" || call2.name === void 0 || call2.prefix.length > 0) return void 0;
  return [call2.name, ...call2.args].map((word) => word.type === "Word" ? word.value : word.text);
}

// src/plan/script-policy.ts
function scriptRegime(step2, scenario2, project, tree) {
  const { scripts } = scenario2.install;
  if (project && !["npm", "pnpm", "yarn", "bun"].includes(project.manager))
    return otherScriptRegime(step2, scenario2, project, tree);
  if (scripts === "allow") return { command: step2.command ?? "", env: {}, mayRunCode: true };
  if (project) return nodeScriptRegime(step2, scripts === "deny" ? [] : scripts, project, tree);
  return {
    blocked: {
      reason: "install.scripts cannot be kept: no project was detected, so the package manager is unknown",
      help: "Set the scenario's `directory` to the project's folder, or set:   install: { scripts: allow }"
    }
  };
}

// src/plan/allowlist.ts
var MAX_LINK_LENGTH = 80;
function judgeStep(step2, scenario2, tree, project) {
  const effects = step2.command === null ? { usesManager: false } : classifyCommand(step2.command, step2.directory, tree);
  const judgement = {
    installs: step2.action === "install" || effects.install !== void 0,
    usesManager: effects.usesManager
  };
  const blocked2 = findUndetected(step2) ?? findDisallowed(step2, effects, scenario2);
  if (blocked2) return { ...judgement, blocked: blocked2 };
  if (!judgement.installs) return judgement;
  const regime = scriptRegime(step2, scenario2, project, tree);
  return "blocked" in regime ? { ...judgement, ...regime } : { ...judgement, regime };
}
function findUndetected({ action: action2, command, directory }) {
  if (command !== null || action2 === "env-save") return void 0;
  return {
    reason: `no ${action2} command was detected in ${directory === "." ? "the repository's root" : directory}`,
    help: `Give the step its command: { action: ${action2}, run: YOUR_COMMAND }`
  };
}
function findDisallowed(step2, effects, scenario2) {
  const needs2 = /* @__PURE__ */ new Map([[step2.action, `"${step2.action}" is not allowed`]]);
  const alsoNeeds = (action2, deed, trail) => {
    if (!trail || needs2.has(action2)) return;
    needs2.set(action2, `it ${deed} (${trail.map(shorten2).join(" \u2192 ")}), and "${action2}" is not allowed`);
  };
  alsoNeeds("install", "installs dependencies", effects.install);
  alsoNeeds("launch", "launches a long-running process", effects.launch);
  const missing2 = [...needs2.keys()].filter((action2) => !scenario2.allow.includes(action2));
  if (missing2.length === 0) return void 0;
  return { reason: missing2.map((action2) => needs2.get(action2)).join("; "), help: explainHowToAllow(missing2, scenario2) };
}
function explainHowToAllow(missing2, { allow, withheld, place, name }) {
  const including = (list4) => ACTIONS.filter((action2) => list4.includes(action2) || missing2.includes(action2));
  const flag2 = (list4) => `the caller's \`--allow\` flag or \`allow\` input must name ${missing2.join(" and ")}: --allow ${including(list4).join(",")}`;
  if (place === void 0) return `To allow it, ${flag2(allow)}`;
  const edit = `in ${place.file}, under scenarios.${name}:   allow: [${including(allow).join(", ")}]`;
  if (!missing2.some((action2) => withheld.includes(action2))) return `To allow it, set ${edit}`;
  const ceiling = ACTIONS.filter((action2) => !withheld.includes(action2));
  return `To allow it, ${flag2(ceiling)}
If the scenario has a list of its own, also set ${edit}`;
}
function shorten2(command) {
  const line = command.replaceAll(/\s+/g, " ");
  return line.length > MAX_LINK_LENGTH ? `${line.slice(0, MAX_LINK_LENGTH - 1)}\u2026` : line;
}

// src/run/launch.ts
import { setTimeout as sleep3 } from "node:timers/promises";

// src/run/ready.ts
import { request } from "node:http";
var ANSWER_TIMEOUT_MS = 6e4;
async function askReady(url, sandbox) {
  let socket;
  try {
    const secure = url.protocol === "https:";
    const plain = socket = await sandbox.connect(url.hostname, Number(url.port || (secure ? 443 : 80)));
    plain.on("error", () => void 0).setTimeout(ANSWER_TIMEOUT_MS, () => plain.destroy());
    const stream = secure ? (await import("node:tls")).connect({ socket, rejectUnauthorized: false }) : socket;
    const options = { path: url.pathname + url.search, headers: { host: url.host }, createConnection: () => stream };
    const status = await new Promise((resolve7, reject) => {
      request(options, (response) => resolve7(response.on("error", () => void 0).statusCode)).on("error", reject).end();
    });
    return { status };
  } catch (error) {
    return { error: errnoOf(error) ?? messageOf(error) };
  } finally {
    socket?.destroy();
  }
}

// src/run/launch.ts
var READY_TIMEOUT_MS = 12e4;
var POLL_MS = 100;
var SETTLE_MS = 1e3;
var INSPECTOR_PORT = 9229;
async function launchApp(active, supervision, command, env) {
  const { attempt, step: step2, log } = active;
  const sandbox = await attempt.sandbox();
  const url = step2.ready === void 0 ? void 0 : new URL(step2.ready);
  if (url && (await askReady(url, sandbox)).status !== void 0) {
    const help = "Give the app a port of its own.";
    return {
      status: "failed",
      reason: `something else already answers at ${url.href}, so it would prove nothing`,
      help
    };
  }
  const tree = await supervision.start(command, step2.directory, env);
  const dismissal = new AbortController();
  const dismissed = new Promise((resolve7) => {
    dismissal.signal.addEventListener("abort", () => resolve7({ status: "passed" }));
  });
  let early;
  const ended = supervision.finish(tree, dismissed).then((result) => early = result);
  const dismiss = () => {
    supervision.dispose();
    dismissal.abort();
    return ended;
  };
  try {
    for (let seen = "nothing"; ; await Promise.race([sleep3(POLL_MS), ended])) {
      const state = await Promise.race([readiness(url, sandbox, tree), ended.then(() => void 0)]);
      if (early) return notReady(early, seen);
      if (!state || supervision.watchdog.trip || attempt.halt.cause) continue;
      seen = state.seen;
      if (!state.ready) continue;
      supervision.watchdog.stopClocks();
      log.note(`Ready: ${seen}`);
      const settled = Promise.race([sleep3(SETTLE_MS, void 0, { ref: false }), ended]);
      active.serve({ ended, dismiss: () => settled.then(dismiss) });
      return { status: "passed", ready: seen };
    }
  } catch (error) {
    await dismiss();
    throw error;
  }
}
async function readiness(url, sandbox, tree) {
  if (url === void 0) {
    const ports = (await tree.listeningPorts()).filter((port) => port !== INSPECTOR_PORT);
    return {
      ready: ports.length > 0,
      seen: ports.length > 0 ? `listening on port ${ports.join(", ")}` : "no port was listened on"
    };
  }
  const { status, error } = await askReady(url, sandbox);
  const ready = status !== void 0 && status >= 200 && status <= 403;
  return { ready, seen: `${url.href} ${status === void 0 ? `gave ${error}` : `answered ${status}`}` };
}
function notReady(result, seen) {
  if (result.watchdog?.trigger === "wall-clock") return { ...result, reason: `${result.reason}: ${seen}` };
  if (result.exitCode === void 0) return result;
  const help = result.exitCode === 0 ? "Run the app in the foreground: when its command ends, so does all that it started." : void 0;
  return { ...result, status: "failed", reason: `exited with code ${result.exitCode} before it was ready`, help };
}

// src/run/manager-logs.ts
import { statSync as statSync4 } from "node:fs";
import { join as join15, posix as posix9 } from "node:path";
var MOST_FILES = 5;
var MOST_BYTES2 = 2e6;
function keepManagerLogs({ attempt, step: step2, record: record2 }) {
  const { folders, run, scenario: scenario2 } = attempt;
  const [home, temp] = [openTree(folders.home), openTree(folders.temp)];
  const names = (tree, folder) => tree.list(folder).map(({ name }) => posix9.join(folder, name));
  const candidates = [
    // npm logs every `npm run` too, which says nothing that the step's own log does not.
    ...(step2.action === "install" ? names(home, ".npm/_logs") : []).map((path) => ({
      tree: home,
      root: folders.home,
      path
    })),
    ...names(temp, ".").filter((name) => name.startsWith("xfs-")).map((name) => ({ tree: temp, root: folders.temp, path: `${name}/build.log` })),
    ...["yarn-error.log", ".pnpm-debug.log"].map((name) => ({
      tree: attempt.tree,
      root: folders.repo,
      path: posix9.join(step2.directory, name)
    }))
  ];
  const since = Date.parse(record2.startedAt ?? "");
  const kept = candidates.filter(
    ({ tree, root, path }) => tree.kind(path) === "file" && (statSync4(join15(root, path), { throwIfNoEntry: false })?.mtimeMs ?? 0) >= since
  ).slice(-MOST_FILES).map(({ tree, path }, index) => {
    const copy = posix9.join(scenario2.name, "logs", "manager", `${step2.id}-${record2.attempts}-${index + 1}.log`);
    const bytes = tree.readBytes(path, MOST_BYTES2) ?? Buffer.alloc(0);
    const log = new StepLog(join15(run.journal.runDir, copy), run.redactor, () => void 0);
    log.note(`From ${path}:`);
    log.output(bytes.length < MOST_BYTES2 ? bytes : bytes.subarray(0, bytes.lastIndexOf("\n") + 1));
    log.flush();
    if (bytes.length >= MOST_BYTES2) log.note("The rest was left out.");
    log.close();
    return copy;
  });
  return kept.length > 0 ? kept : void 0;
}

// src/run/supervision.ts
import { posix as posix11 } from "node:path";

// src/run/denial-record.ts
var MOST_LISTED3 = 100;
function noteDenial(record2, { operation, target }, source2) {
  const denials = record2.denials ??= [];
  const known = denials.find((one) => one.target === target && one.operation === operation && one.source === source2);
  if (known) known.count++;
  else if (denials.length < MOST_LISTED3) denials.push({ operation, target, source: source2, count: 1 });
  addToTimeline(record2, { type: "denial", target });
}
function notePause(record2, { target }, durationMs) {
  addToTimeline(record2, { type: "pause", target, durationMs });
}
function addToTimeline(record2, event) {
  const timeline = record2.timeline ??= [];
  const room = event.type === "pause" ? 2 * MOST_LISTED3 : MOST_LISTED3;
  if (timeline.length < room) timeline.push({ ...event, atMs: Date.now() - Date.parse(record2.startedAt ?? "") });
}

// src/run/watchdog/backoff.ts
var WARNING_WINDOW_MS = 3e4;
var DELAY_WINDOW_MS = 6e4;
var MAX_TARGETS = 1e3;
function decideBackoff(times, now, settings2) {
  const reached = (threshold, windowMs) => now - (times.at(-threshold) ?? -Infinity) <= Math.min(windowMs, settings2.windowMs);
  if (!settings2.enabled) return "none";
  if (reached(settings2.failFastThreshold, settings2.windowMs)) return "fail-fast";
  if (reached(settings2.delayThreshold, DELAY_WINDOW_MS)) return "delay";
  return reached(settings2.warningThreshold, WARNING_WINDOW_MS) ? "warn" : "none";
}
var DenialHistory = class {
  #times = /* @__PURE__ */ new Map();
  get size() {
    return [...this.#times.values()].reduce((sum, times) => sum + times.length, 0);
  }
  record({ operation, target }, now, settings2) {
    const key2 = `${operation} ${target}`;
    const times = this.#times.get(key2) ?? [];
    const most = Math.max(settings2.warningThreshold, settings2.delayThreshold, settings2.failFastThreshold);
    times.push(now);
    while (times.length > most || now - (times[0] ?? now) > settings2.windowMs) times.shift();
    this.#times.delete(key2);
    this.#times.set(key2, times);
    if (this.#times.size > MAX_TARGETS) this.#times.delete(this.#times.keys().next().value ?? key2);
    return { action: decideBackoff(times, now, settings2), count: times.length };
  }
  clear() {
    this.#times.clear();
  }
};

// node_modules/re2js/build/index.js
var RE2Flags = class RE2Flags2 {
  static FOLD_CASE = 1;
  static LITERAL = 2;
  static CLASS_NL = 4;
  static DOT_NL = 8;
  static ONE_LINE = 16;
  static NON_GREEDY = 32;
  static PERL_X = 64;
  static UNICODE_GROUPS = 128;
  static WAS_DOLLAR = 256;
  static LOOKBEHIND = 512;
  static MATCH_NL = RE2Flags2.CLASS_NL | RE2Flags2.DOT_NL;
  static PERL = RE2Flags2.CLASS_NL | RE2Flags2.ONE_LINE | RE2Flags2.PERL_X | RE2Flags2.UNICODE_GROUPS;
  static POSIX = 0;
  static UNANCHORED = 0;
  static ANCHOR_START = 1;
  static ANCHOR_BOTH = 2;
};
var PublicFlags = {
  CASE_INSENSITIVE: 1,
  DOTALL: 2,
  MULTILINE: 4,
  DISABLE_UNICODE_GROUPS: 8,
  LONGEST_MATCH: 16,
  LOOKBEHINDS: 512
};
var ASCII_SIZE = 128;
var ASCII_TO_UPPER = new Int32Array(ASCII_SIZE);
var ASCII_TO_LOWER = new Int32Array(ASCII_SIZE);
var MAX_BMP = 65535;
for (let i = 0; i < ASCII_SIZE; i++) {
  if (i >= 97 && i <= 122) ASCII_TO_UPPER[i] = i - 32;
  else ASCII_TO_UPPER[i] = i;
  if (i >= 65 && i <= 90) ASCII_TO_LOWER[i] = i + 32;
  else ASCII_TO_LOWER[i] = i;
}
var Codepoint = class {
  static CODES = Object.freeze({
    "\x07": 7,
    "\b": 8,
    "	": 9,
    "\n": 10,
    "\v": 11,
    "\f": 12,
    "\r": 13,
    " ": 32,
    '"': 34,
    $: 36,
    "&": 38,
    "'": 39,
    "(": 40,
    ")": 41,
    "*": 42,
    "+": 43,
    "-": 45,
    ".": 46,
    0: 48,
    1: 49,
    2: 50,
    3: 51,
    4: 52,
    5: 53,
    6: 54,
    7: 55,
    8: 56,
    9: 57,
    ":": 58,
    "<": 60,
    ">": 62,
    "?": 63,
    A: 65,
    B: 66,
    C: 67,
    F: 70,
    P: 80,
    Q: 81,
    U: 85,
    Z: 90,
    "[": 91,
    "\\": 92,
    "]": 93,
    "^": 94,
    _: 95,
    "`": 96,
    a: 97,
    b: 98,
    f: 102,
    i: 105,
    m: 109,
    n: 110,
    r: 114,
    s: 115,
    t: 116,
    v: 118,
    x: 120,
    z: 122,
    "{": 123,
    "|": 124,
    "}": 125
  });
  static toUpperCase(codepoint) {
    if (codepoint < ASCII_SIZE) return ASCII_TO_UPPER[codepoint];
    const s = String.fromCodePoint(codepoint).toUpperCase();
    const expectedLen = s.codePointAt(0) > MAX_BMP ? 2 : 1;
    if (s.length > expectedLen) return codepoint;
    const sOrigin = String.fromCodePoint(s.codePointAt(0)).toLowerCase();
    const originExpectedLen = sOrigin.codePointAt(0) > MAX_BMP ? 2 : 1;
    if (sOrigin.length > originExpectedLen || sOrigin.codePointAt(0) !== codepoint) return codepoint;
    return s.codePointAt(0);
  }
  static toLowerCase(codepoint) {
    if (codepoint < ASCII_SIZE) return ASCII_TO_LOWER[codepoint];
    const s = String.fromCodePoint(codepoint).toLowerCase();
    const expectedLen = s.codePointAt(0) > MAX_BMP ? 2 : 1;
    if (s.length > expectedLen) return codepoint;
    const sOrigin = String.fromCodePoint(s.codePointAt(0)).toUpperCase();
    const originExpectedLen = sOrigin.codePointAt(0) > MAX_BMP ? 2 : 1;
    if (sOrigin.length > originExpectedLen || sOrigin.codePointAt(0) !== codepoint) return codepoint;
    return s.codePointAt(0);
  }
};
var UnicodeRangeTable = class {
  /**
  * @param {Uint32Array | number[]} data
  * @param {boolean} isStride1
  */
  constructor(data, isStride1 = false) {
    this.data = data;
    this.isStride1 = isStride1;
    this.SIZE = isStride1 ? 2 : 3;
  }
  getLo(index) {
    return this.data[index * this.SIZE];
  }
  getHi(index) {
    return this.data[index * this.SIZE + 1];
  }
  getStride(index) {
    return this.isStride1 ? 1 : this.data[index * this.SIZE + 2];
  }
  get length() {
    return this.data.length / this.SIZE;
  }
};
var B64 = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+-";
var B64_MAP = /* @__PURE__ */ new Uint8Array(256);
for (let i = 0; i < 64; i++) B64_MAP[B64.charCodeAt(i)] = i;
var decodeVLQ = (str) => {
  const res = [];
  let value = 0;
  let shift = 0;
  for (let i = 0; i < str.length; i++) {
    const digit = B64_MAP[str.charCodeAt(i)];
    value |= (digit & 31) << shift;
    if ((digit & 32) === 0) {
      res.push(value);
      value = 0;
      shift = 0;
    } else shift += 5;
  }
  return res;
};
var decodeRanges = (str, isStride1) => {
  const res = decodeVLQ(str);
  const numRanges = isStride1 ? res.length / 2 : res.length / 3;
  const out = new Uint32Array(numRanges * 3);
  let current = 0;
  let resIdx = 0;
  for (let i = 0; i < numRanges; i++) {
    current += res[resIdx++];
    out[i * 3] = current;
    current += res[resIdx++];
    out[i * 3 + 1] = current;
    out[i * 3 + 2] = isStride1 ? 1 : res[resIdx++];
  }
  return out;
};
var decodeOrbit = (str) => {
  const res = decodeVLQ(str);
  const map = /* @__PURE__ */ new Map();
  let currentKey = 0;
  for (let i = 0; i < res.length; i += 2) {
    currentKey += res[i];
    const zz = res[i + 1];
    const delta = zz >>> 1 ^ -(zz & 1);
    map.set(currentKey, currentKey + delta);
  }
  return map;
};
var LazyMap = class {
  constructor(initializer) {
    this.initializer = initializer;
    this.cache = /* @__PURE__ */ new Map();
  }
  has(key2) {
    return Object.hasOwn(this.initializer, key2);
  }
  get(key2) {
    if (this.cache.has(key2)) return this.cache.get(key2);
    const val = this.has(key2) ? this.initializer[key2]() : null;
    this.cache.set(key2, val);
    return val;
  }
};
var UnicodeTables = class {
  static _CASE_ORBIT = null;
  static get CASE_ORBIT() {
    if (!this._CASE_ORBIT) this._CASE_ORBIT = decodeOrbit("rCgCIgCY+rQI4QiCuuBLgCBgCBgCBgCBgCBgCBgCBgCBgCBgCBgCBgCBgCBgCBgCBgCBgCBgCBgCBgCBgCBgCBgCCgCBgCBgCBgCBgCBgCBgCB+7OB-BB-BB-BB-BB-BBskQB-BB-BB-BB-BB-BB-BB-BB-BB-BB-BB-BB-BB-BB-BB-BB-BB-BC-BB-BB-BB-BB-BB-BB-BByHBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBDCBBBCBBBCBBCCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBCCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBxHBCBBBCBBBCBBB3SBmMBkNBCBBBCBBB8MBCBBB6MB6MBCBBC+EB0MB2MBCBBB6MB+MBiGBmNBiNBCBBBmKBikzCBmNBqNBkIBsNBCBBBCBBBCBBB0NBCBBB0NDCBBB0NBCBBByNByNBCBBBCBBB2NBCBBDCBBCwDFCBCBDBCBCBDBCBCBDBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBB9EBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBCCBCBDBCBBBhGBvDBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBjICCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBH2iVBCBBBlKBwiVB+jVB+jVBCBBBlMBqEBuEBCBBBCBBBCBBBCBBBCBBB+hVB4hVB8hVBjNB7MC5MB5MCzMC1MB+0yCE5MB20yCC9MBu2yCBwyyCBo0yCChNBlNBo0yCBu-UBi0yCDlNC6-UBpNDrNIu+UDzNCm0yCBzNE0yyCBzNBpEBxNBxNBtEG1NLqxyCBkxyCnFoFrBCBBBCBBDCBBEkIBkIBkICoHHsCCqCBqCBqCCgEC+DB+DBmkOBgCBgCBgCBgCBgCBgCBgCBgCBgCBgCBgCBgCBgCBgCBgCBgCBgCC+BBgCBgCBgCBgCBgCBgCBgCBgCBrCBpCBpCBpCBmjOB-BB8BB-BB-BBgEB-BB-BByBBqgOBsDB-BBtwBB-BB-BB-BBsBBgDBCB-BB-BB-BBeB-BB-BB61OB-BB-BB-DB9DB9DBQB7DBmCE9CBrDBPBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBrFB-EBOBnHB3FB-FCCBBBNBCBBCjIBjIBjIBgFBgFBgFBgFBgFBgFBgFBgFBgFBgFBgFBgFBgFBgFBgFBgFBgCBgCBgCBgCBgCBgCBgCBgCBgCBgCBgCBgCBgCBgCBgCBgCBgCBgCBgCBgCBgCBgCBgCBgCBgCBgCBgCBgCBgCBgCBgCBgCB-BB-BB8kMB-BB6kMB-BB-BB-BB-BB-BB-BB-BB-BB-BBokMB-BB-BBkkMBkkMB-BB-BB-BB-BB-BB-BB-BB4jMB-BB-BB-BB-BB-BB-EB-EB-EB-EB-EB-EB-EB-EB-EB-EB-EB-EB-EB-EB-EB-EBCBBBCBoiMBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBJCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBeBCBBBCBBBCBBBCBBBCBBBCBBBCBBBdBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBCgDBgDBgDBgDBgDBgDBgDBgDBgDBgDBgDBgDBgDBgDBgDBgDBgDBgDBgDBgDBgDBgDBgDBgDBgDBgDBgDBgDBgDBgDBgDBgDBgDBgDBgDBgDBgDBgDL-CB-CB-CB-CB-CB-CB-CB-CB-CB-CB-CB-CB-CB-CB-CB-CB-CB-CB-CB-CB-CB-CB-CB-CB-CB-CB-CB-CB-CB-CB-CB-CB-CB-CB-CB-CB-CB-C64CgmOBgmOBgmOBgmOBgmOBgmOBgmOBgmOBgmOBgmOBgmOBgmOBgmOBgmOBgmOBgmOBgmOBgmOBgmOBgmOBgmOBgmOBgmOBgmOBgmOBgmOBgmOBgmOBgmOBgmOBgmOBgmOBgmOBgmOBgmOBgmOBgmOBgmOCgmOGgmODg8FBg8FBg8FBg8FBg8FBg8FBg8FBg8FBg8FBg8FBg8FBg8FBg8FBg8FBg8FBg8FBg8FBg8FBg8FBg8FBg8FBg8FBg8FBg8FBg8FBg8FBg8FBg8FBg8FBg8FBg8FBg8FBg8FBg8FBg8FBg8FBg8FBg8FBg8FBg8FBg8FBg8FBg8FDg8FBg8FBg8FhVg9rCBg9rCBg9rCBg9rCBg9rCBg9rCBg9rCBg9rCBg9rCBg9rCBg9rCBg9rCBg9rCBg9rCBg9rCBg9rCBg9rCBg9rCBg9rCBg9rCBg9rCBg9rCBg9rCBg9rCBg9rCBg9rCBg9rCBg9rCBg9rCBg9rCBg9rCBg9rCBg9rCBg9rCBg9rCBg9rCBg9rCBg9rCBg9rCBg9rCBg9rCBg9rCBg9rCBg9rCBg9rCBg9rCBg9rCBg9rCBg9rCBg9rCBg9rCBg9rCBg9rCBg9rCBg9rCBg9rCBg9rCBg9rCBg9rCBg9rCBg9rCBg9rCBg9rCBg9rCBg9rCBg9rCBg9rCBg9rCBg9rCBg9rCBg9rCBg9rCBg9rCBg9rCBg9rCBg9rCBg9rCBg9rCBg9rCBg9rCBQBQBQBQBQBQDPBPBPBPBPBPjkC7mMB5mMBnmMBjmMBCBlmMB3lMBpiMBk8kCBCBBG-7FB-7FB-7FB-7FB-7FB-7FB-7FB-7FB-7FB-7FB-7FB-7FB-7FB-7FB-7FB-7FB-7FB-7FB-7FB-7FB-7FB-7FB-7FB-7FB-7FB-7FB-7FB-7FB-7FB-7FB-7FB-7FB-7FB-7FB-7FB-7FB-7FB-7FB-7FB-7FB-7FB-7FB-7FD-7FB-7FB-7F6FoglCEsuHRwjlCyDCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCB0DBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBG1DD97OCCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBQBQBQBQBQBQBQBQBPBPBPBPBPBPBPBPBQBQBQBQBQBQDPBPBPBPBPBPDQBQBQBQBQBQBQBQBPBPBPBPBPBPBPBPBQBQBQBQBQBQBQBQBPBPBPBPBPBPBPBPBQBQBQBQBQBQDPBPBPBPBPBPEQCQCQCQCPCPCPCPBQBQBQBQBQBQBQBQBPBPBPBPBPBPBPBPB0EB0EBsFBsFBsFBsFBoGBoGBgIBgIBgHBgHB8HB8HDQBQBQBQBQBQBQBQBPBPBPBPBPBPBPBPBQBQBQBQBQBQBQBQBPBPBPBPBPBPBPBPBQBQBQBQBQBQBQBQBPBPBPBPBPBPBPBPBQBQCSFPBPBzEBzEBRCxnOFSFrFBrFBrFBrFBREQBQClkOFPBPBnGBnGFQBQCljOCODPBPB-GB-GBNHSF-HB-HB7HB7HBRqJ53OE9tQBrmQH4Bc3BSgBBgBBgBBgBBgBBgBBgBBgBBgBBgBBgBBgBBgBBgBBgBBgBBfBfBfBfBfBfBfBfBfBfBfBfBfBfBfBfECBByZ0BB0BB0BB0BB0BB0BB0BB0BB0BB0BB0BB0BB0BB0BB0BB0BB0BB0BB0BB0BB0BB0BB0BB0BB0BB0BBzBBzBBzBBzBBzBBzBBzBBzBBzBBzBBzBBzBBzBBzBBzBBzBBzBBzBBzBBzBBzBBzBBzBBzBBzBBzB34BgDBgDBgDBgDBgDBgDBgDBgDBgDBgDBgDBgDBgDBgDBgDBgDBgDBgDBgDBgDBgDBgDBgDBgDBgDBgDBgDBgDBgDBgDBgDBgDBgDBgDBgDBgDBgDBgDBgDBgDBgDBgDBgDBgDBgDBgDBgDBgDB-CB-CB-CB-CB-CB-CB-CB-CB-CB-CB-CB-CB-CB-CB-CB-CB-CB-CB-CB-CB-CB-CB-CB-CB-CB-CB-CB-CB-CB-CB-CB-CB-CB-CB-CB-CB-CB-CB-CB-CB-CB-CB-CB-CB-CB-CB-CB-CBCBBBt-UBruHBt+UB1iVBviVBCBBBCBBBCBBB3hVB5-UB9hVB7hVCCBBCCBBI9jVB9jVBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBICBBBCBBECBBN-lOB-lOB-lOB-lOB-lOB-lOB-lOB-lOB-lOB-lOB-lOB-lOB-lOB-lOB-lOB-lOB-lOB-lOB-lOB-lOB-lOB-lOB-lOB-lOB-lOB-lOB-lOB-lOB-lOB-lOB-lOB-lOB-lOB-lOB-lOB-lOB-lOB-lOC-lOG-lOzoeCBBBCBBBCBBBCBBBCBBBCBl8kCBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBTCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBnECBBBCBBBCBBBCBBBCBBBCBBBCBBDCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBKCBBBCBBBnglCBCBBBCBBBCBBBCBBBCBBECBBBvyyCDCBBBCBBBgDCCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBn0yCB90yCB10yCBh0yCBn0yCCjxyCBzyyCBpxyCBg6BBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBB-CBl0yCBvjlCBCBBBCBBBt2yCBCBBBCBBBCBBBCBBBCBBBCBBBCBBBCBBBhkzCZCBB9a-5Bd-8rCB-8rCB-8rCB-8rCB-8rCB-8rCB-8rCB-8rCB-8rCB-8rCB-8rCB-8rCB-8rCB-8rCB-8rCB-8rCB-8rCB-8rCB-8rCB-8rCB-8rCB-8rCB-8rCB-8rCB-8rCB-8rCB-8rCB-8rCB-8rCB-8rCB-8rCB-8rCB-8rCB-8rCB-8rCB-8rCB-8rCB-8rCB-8rCB-8rCB-8rCB-8rCB-8rCB-8rCB-8rCB-8rCB-8rCB-8rCB-8rCB-8rCB-8rCB-8rCB-8rCB-8rCB-8rCB-8rCB-8rCB-8rCB-8rCB-8rCB-8rCB-8rCB-8rCB-8rCB-8rCB-8rCB-8rCB-8rCB-8rCB-8rCB-8rCB-8rCB-8rCB-8rCB-8rCB-8rCB-8rCB-8rCB-8rCB-8rCm6TCBB7gBgCBgCBgCBgCBgCBgCBgCBgCBgCBgCBgCBgCBgCBgCBgCBgCBgCBgCBgCBgCBgCBgCBgCBgCBgCBgCH-BB-BB-BB-BB-BB-BB-BB-BB-BB-BB-BB-BB-BB-BB-BB-BB-BB-BB-BB-BB-BB-BB-BB-BB-BB-BmlBwCBwCBwCBwCBwCBwCBwCBwCBwCBwCBwCBwCBwCBwCBwCBwCBwCBwCBwCBwCBwCBwCBwCBwCBwCBwCBwCBwCBwCBwCBwCBwCBwCBwCBwCBwCBwCBwCBwCBwCBvCBvCBvCBvCBvCBvCBvCBvCBvCBvCBvCBvCBvCBvCBvCBvCBvCBvCBvCBvCBvCBvCBvCBvCBvCBvCBvCBvCBvCBvCBvCBvCBvCBvCBvCBvCBvCBvCBvCBvChDwCBwCBwCBwCBwCBwCBwCBwCBwCBwCBwCBwCBwCBwCBwCBwCBwCBwCBwCBwCBwCBwCBwCBwCBwCBwCBwCBwCBwCBwCBwCBwCBwCBwCBwCBwCFvCBvCBvCBvCBvCBvCBvCBvCBvCBvCBvCBvCBvCBvCBvCBvCBvCBvCBvCBvCBvCBvCBvCBvCBvCBvCBvCBvCBvCBvCBvCBvCBvCBvCBvCBvC1DuCBuCBuCBuCBuCBuCBuCBuCBuCBuCBuCCuCBuCBuCBuCBuCBuCBuCBuCBuCBuCBuCBuCBuCBuCBuCCuCBuCBuCBuCBuCBuCBuCCuCBuCCtCBtCBtCBtCBtCBtCBtCBtCBtCBtCBtCCtCBtCBtCBtCBtCBtCBtCBtCBtCBtCBtCBtCBtCBtCBtCCtCBtCBtCBtCBtCBtCBtCCtCBtCk2BgEBgEBgEBgEBgEBgEBgEBgEBgEBgEBgEBgEBgEBgEBgEBgEBgEBgEBgEBgEBgEBgEBgEBgEBgEBgEBgEBgEBgEBgEBgEBgEBgEBgEBgEBgEBgEBgEBgEBgEBgEBgEBgEBgEBgEBgEBgEBgEBgEBgEBgEO-DB-DB-DB-DB-DB-DB-DB-DB-DB-DB-DB-DB-DB-DB-DB-DB-DB-DB-DB-DB-DB-DB-DB-DB-DB-DB-DB-DB-DB-DB-DB-DB-DB-DB-DB-DB-DB-DB-DB-DB-DB-DB-DB-DB-DB-DB-DB-DB-DB-DB-D+CgCBgCBgCBgCBgCBgCBgCBgCBgCBgCBgCBgCBgCBgCBgCBgCBgCBgCBgCBgCBgCBgCL-BB-BB-BB-BB-BB-BB-BB-BB-BB-BB-BB-BB-BB-BB-BB-BB-BB-BB-BB-BB-BB-B74CgCBgCBgCBgCBgCBgCBgCBgCBgCBgCBgCBgCBgCBgCBgCBgCBgCBgCBgCBgCBgCBgCBgCBgCBgCBgCBgCBgCBgCBgCBgCBgCB-BB-BB-BB-BB-BB-BB-BB-BB-BB-BB-BB-BB-BB-BB-BB-BB-BB-BB-BB-BB-BB-BB-BB-BB-BB-BB-BB-BB-BB-BB-BB-BhrVgCBgCBgCBgCBgCBgCBgCBgCBgCBgCBgCBgCBgCBgCBgCBgCBgCBgCBgCBgCBgCBgCBgCBgCBgCBgCBgCBgCBgCBgCBgCBgCB-BB-BB-BB-BB-BB-BB-BB-BB-BB-BB-BB-BB-BB-BB-BB-BB-BB-BB-BB-BB-BB-BB-BB-BB-BB-BB-BB-BB-BB-BB-BB-BhB2BB2BB2BB2BB2BB2BB2BB2BB2BB2BB2BB2BB2BB2BB2BB2BB2BB2BB2BB2BB2BB2BB2BB2BB2BD1BB1BB1BB1BB1BB1BB1BB1BB1BB1BB1BB1BB1BB1BB1BB1BB1BB1BB1BB1BB1BB1BB1BB1BB1BtxekCBkCBkCBkCBkCBkCBkCBkCBkCBkCBkCBkCBkCBkCBkCBkCBkCBkCBkCBkCBkCBkCBkCBkCBkCBkCBkCBkCBkCBkCBkCBkCBkCBkCBjCBjCBjCBjCBjCBjCBjCBjCBjCBjCBjCBjCBjCBjCBjCBjCBjCBjCBjCBjCBjCBjCBjCBjCBjCBjCBjCBjCBjCBjCBjCBjCBjCBjC");
    return this._CASE_ORBIT;
  }
  static _Print = null;
  static get Print() {
    if (!this._Print) this._Print = new UnicodeRangeTable(decodeRanges("hB9CBjBLBCpWBDFBFGBCCCBSBCsMBClBBDxBBDCBC2BBJaBFFBSVBC-FBCvBBD6BBDkDBP6BBDwBBDOBCbBDCCBJBGfBIqCBCgFBCHBDBBDVBCGBCEEBCBDIBDBBDDBJFFBCCBDBDYBDCBCFBFBBDVBCGBCBBCBBCBBDCCBDBFBBDCBEIIBCBCIIBPBLCBCIBCCBCVBCGBCBBCEBDJBCCBCCBDQQBCBDLBIGBCCBCHBDBBDVBCGBCBBCEBDIBDBBDCBICBFBBCEBDRBLBBCFBECBCDBEBBCCCBEEBEEBBBELBFEBECBCDBDHHPUBGMBCCBCWBCPBDIBCCBCDBIBBCCBCBBDDBDJBIVBCCBCWBCJBCEBDIBCCBCDBIBBGCBCDBDJBCCBNMBCCBCyBBCCBCFBFPBDZBCCBCRBEXBCIBCDDBFBEFFBEBCCCBGBHJBDCBN5BBFcBmBBBCCCBDBCXBCCCBVBDEBCCCBFBCJBDDBhBnCBCjBBFmBBCjBBCOBCMBmBlGBCGGD4LBCDBDGBCCCBCBDoBBCDBDgBBCDBDGBCCCBCBDOBC4BBCDBDiCBDfBEZBH1CBDFBD-TBCbBE4CBIVBKXBKTBNMBCCBCBBN9CBDJBHJBHNBCKBH4CBIqBBGlCBLeBCLBFLBFEEBoBBDEBMrBBFZBHKBE9BBDgCBCcBDKBHJBHNBDtBBDLBVsCBClFBJ7BBEOBE9BBGqBBDKBJqBBG1QBDFBDlBBDFBDHBCGCBdBD0BBCOBCNBDFBCSBDCBCIBSXBJuBBSBBDaBCMBEhBBPgBBQrEBF5UBXKBWz4BBD9LBGsBBCGGD3BBIBBPXBKGBCGBCGBCGBCGBCGBCGBCGBC9DBjBZBC4CBN1GBbPBC+BBC1CBDmDBGqBBC9CBC1CBKvBBCszcBE2BBK7KBV3FBJ8GBV7BBEJBH3BBJlCBJLBHzDBMdBEtCBCKBFgBBC2BBKNBDJBDmDBZbBLFBDFBDFBKGBCGBC7BBF9DBDJBHj9KBNWBFwBBloItLBDpDBnBGBNEBGZBCEBCCCBCCBCCBoUBhBpBBHyBBCSBCDBFEBCmEBF9FBEFBDFBDFBDCBEGBCGBOBBDLBCZBCSBCBBCOBDNBjB6DBGCBFsBBE3CBCMBEwBwBBsBBjEcBEwBBQbBFjBBKdBGqBBGdBCkBBFNBrB9EBDJBHjBBFjBBFnBBJzBBMLBCOBCGBCBBCKBCOBCGBCBBEzBBN2JBKVBLHBZFBCpBBCIBmCFBDCCBqBBCBBEDDBVBCnCBJIBxBSBCBBGgBBEaBGaBnB3BBFTBDxBBCBBGHBCCBCcBDCBFJBIIBI-BBhBmBBFLBK1BBEcBDaBGZBIDBNGBxCoCB4ByBBOyBBItBBJJBHlBBEcBJBBxGeBCpBBCCBDBBRFBJIBiBtBBJpBBXZBnBbBVWBKtCBFjBBK9BBCEBOYBIJBH0BBCRBJmBBK-CBCTBMRBCuBB-BGBCCCBCBCOBCKBH6BBGJBHDBCHBDBBDVBCGBCBBCEBCJBDBBDCBDHHGGBDGBEEBMJBCDDClBBCJBCDDCDBCJBCBBJBBe7CBCEBfnCBJJBnF1BBDlBBjBkCBMJBHMBU5BBHJBHTBdaBDOBFWB6F7BBlDyCBNHBDDDBGBCBBCdBCBBDLBKJBnCHBDtBBDKBcnCBJyCBOoCBIJB3CHB5ChBBPJBHIBCsBBCNBLcBEfBDVBCNBqCGBCBBCrBBECCBCCBHBJJBHFBCBBCkBBCBBCFBIJBHrBBFJB3HYBIQBCoBBEcB2CQQBwBBO6cBnDuDBCEBMjGBtyCiDBOvhBBRVBL68DBGmSB61G5BBn2B4RBIeBCJBFwCBCJBHdBDFBLlCBLJBCGBCUBGSBxN5BBnG6CBGYBDYBtBqCBF4BBIQBhCEBMGBK1mHBqBfBiDyDB+vIDBCGBCBBCiJBQeeBBBDPPBCBJrMBloCqDBGMBEIBIJBDDBh7D8HBEzNBHWBQQBQtBBDWBKzDB9B1HBLmBBDpCBJvDBWlCB7DTBNTBN2CBKYBoE0CBCmCBCBBDDDBDDBCBCLBCCCBFBCgCBCDBDHBCGBCbBCDBCEBCEEBFBCzKBDjJBD9VBQEBCOBxiBeBHFB2GGBCQBDGBCBBCEBG9BBiBxDxDBrBBENBDJBFBBhKeBS5BBGxOxOBoBB3GqBBFhGhGBdBCVBJBBhHGBCDBCBBCOBCkGBDPBqBrCBFJBFBByYjCBtC8BBjGDBCaBCBBCDDCJBCDBCCCHFFCECBBBCBBCDDCICBCCDDBCGBCDBCDBCCCBIBCQBGCBCEBCQB1BBBvIrBBFjDBNOBDOBCOBCkBBLtFB5BcBOrBBFIBIBBPFB7E4eBEQBEMBE5GBHLBFQQBKBF3BBJJBHnBBJdBDLBFBBPIBoB3KBJNBDMBEKBE4BBCFFBOBDLBFJBIyEBCmDBmgB-2pBBhB9oEBDt0FBDwpHBQtTBjtC9QBjvBq6EBGppIBnkzVvHB", false));
    return this._Print;
  }
  static CATEGORIES = new LazyMap({
    C: () => new UnicodeRangeTable(decodeRanges("AfBgDgBBOrWrWBHHBCBICCVuMuMnBBBzBBBE4B4BBGBcDBHQBXhGhGxBBB8BBBmDNB8BBByBBBQddBCCMEBhBGBsCiFiFJBBDBBXIICCBFBBKBBDBBFHBCDBDGGBaaBEEHDBDBBXIIDGDBCCGDBDBBECBCGBFCCBFBSJBEKKEXXIDDGBBLIEBCCBNBFBBNGBIEEJBBDBBXIIDGGBKKBDDBEEBFBEDBDGGBTTBIBDHHBBBEFFBBBDCCDCBDCBECBNDBGCBEFFBCCBEBCNBWEBOEEYRRBKKEFFBFBDEEDBBFBBLGBXEEYLLGBBKEEFGBDEBEFFBLLELBOEE0BEEHDBRBBbEETCBZKKCBBICBCDBHCCJFBLBBELB7BDBekBBDCCGZZCYYBGGCIILBBFfBpClBlBBCBoBlBlBQOOBjBBnGCCBDBCBB6LFFBIICFFBqBqBFBBiBFFBIICFFBQQ6BFFBkCkCBhBhBBBBbFB3CBBHBB+UCB6CGBXIBZIBVLBOEEDLB-CBBLFBLFBPMMBEB6CGBsBEBnCJBgBNNBCBNDBCCBrBBBGKBtBDBbFBMCB-BBBiCeeBMMBEBLFBPBBvBBBNTBuCnFnFBGB9BCBQCB-BEBsBBBMHBsBEB3QBBHBBnBBBHBBJGCgBBB2BQQPBBHUUBEEKMMBDBbEByBPBDBBcOOBBBjBNBiBOBtEDB7UVBMUB14BBB-LEBuBCCBDBCBB5BGBDNBZIBI4BI-DhBBb6C6CBKB3GZBxC3C3CBoDoDBDBsB-C-C3CIBxBuzcuzcBBB4BIB9KTB5FHB+GTB9BCBLFB5BHBnCHBNFB1DKBfCBvCMMBCBiB4B4BBHBPBBLBBoDXBdJBHBBHBBHIBIII9BDB-DBBLFBl9KLBYDByBjoIBvLBBrDlBBILBGEBbGGCGDrUfBrBFB0BUUFDBGoEoEBCB-FCBHBBHBBHBBECBIIIBLBDBBNbbUDDQBBPhBB8DEBEDBuBCB5COOBBBCuBBvBhEBeCByBOBdDBlBIBfEBsBEBfmBmBBCBPpBB-EBBLFBlBDBlBDBpBHB1BKBNQQIDDMQQIDDBBB1BLB4JIBXJBJXBHrBrBKkCBHBBCtBtBDCBCBBYpCpCBGBKvBBUDDBDBiBCBcEBclBB5BDBVBBzBDDBDBJEEeBBEDBLGBKGBhCfBoBDBNIB3BCBeBBcEBbGBFLBIvCBqC2BB0BMB0BGBvBHBLFBnBCBeHBDvGBgBrBrBEBBDPBHHBKgBBvBHBrBVBblBBdTBYIBvCDBlBIB-BGGBLBaGBLFB2BTTBGBoBIBhDVVBJBTwBwBB8BBICCFQQMFB8BEBLFBFJJBDDBXXIDDGLLBDDBEEBCCBEBCEBIBBICBGKBLCCBCCnBLLCBBCFFLDDBGBDcB9CGGBcBpCHBLlFB3BBBnBhBBmCKBLFBOSB7BFBLFBVbBcBBQDBY4FB9BjDB0CLBJBBCBBJDDfDDBNNBHBLlCBJBBvBBBMaBpCHB0CMBqCGBL1CBJ3CBjBNBLFBKuBuBPJBeCBhBBBXPPBnCBIDDtBCBCDDKHBLFBHDDmBDDHGBLFBtBDBL1HBaGBSqBqBBBBe0CBCOBzBMB8clDBwDGGBJBlGryCBkDMBxhBPBXJB88DEBoS41GB7Bl2BB6RGBgBLLBCByCLLBEBfBBHJBnCJBLIIWEBUvNB7BlGB8CEBaBBarBBsCDB6BGBS-BBGKBIIB3mHoBBhBgDB0D8vIBFIIDkJkJBNBCcBEBBCNBFHBtMjoCBsDEBOCBKGBLBBF-6DB+HCB1NFBYOBSOBvBBBYIB1D7BB3HJBoBBBrCHBxDUBnC5DBVLBVLB4CIBamEB2CoCoCDBBCBBDBBFNNCIIiCFFBJJIddFGGCCBI1K1KBlJlJB-V-VBNBGQQBuiBBgBFBH0GBISSBIIDGGBDB-BgBBCvDBuBCBPBBLDBD-JBgBQB7BEBCvOBrB1GBsBDBC-FBgBXXBGBD-GBIFFDQQmGBBRoBBtCDBLDBDwYBlCrCB+BhGBFccDCCBCCLFFCCCBEBCDBCECEDDCBBCICDCCBFFIKFCLLSEBEGGSzBBDtIBtBDBlDLBQBBQQQmBJBvF3BBeMBtBDBKGBDNBH5EB6eCBSCBOCB7GFBNDBCOBNDB5BHBLFBpBHBfBBNDBDNBKmBB5KHBPBBOCBMCB6BCCBCBRBBNDBLGB0EoDoDBjgBBh3pBfB-oEBBv0FBBypHOBvThtCB-QhvBBs6EEBrpIlkzVBxHvw-FB", false)),
    Cc: () => new UnicodeRangeTable(decodeRanges("AfgDgB", true)),
    Cf: () => new UnicodeRangeTable(decodeRanges("tFzqBzqBBEBXhGhGyBhMhMBxCxCs5D9-B9-BBDBbEByBEBCJBw03B6H6HBBBimEQQj7IPBhjiBDBwmFHBn0rYffB+CB", false)),
    Cn: () => new UnicodeRangeTable(decodeRanges("4bBBHDBICCVuMuMnBBBzBBBE4B4BBGBcDBHKBvI9B9BBmDmDBMB8BBByBBBQddBCCMEBjBEBuHJJBDDBXXICCBBBFBBKBBDBBFHBCDBDGGBaaBEEHDBDBBXIIDGDBCCGDBDBBECBCGBFCCBFBSJBEKKEXXIDDGBBLIEBCCBNBFBBNGBIEEJBBDBBXIIDGGBKKBDDBEEBFBEDBDGGBTTBIBDHHBBBEFFBBBDCCDCBDCBECBNDBGCBEFFBCCBEBCNBWEBOEEYRRBKKEFFBFBDEEDBBFBBLGBXEEYLLGBBKEEFGBDEBEFFBLLELBOEE0BEEHDBRBBbEETCBZKKCBBICBCDBHCCJFBLBBELB7BDBekBBDCCGZZCYYBGGCIILBBFfBpClBlBBCBoBlBlBQOOBjBBnGCCBDBCBB6LFFBIICFFBqBqBFBBiBFFBIICFFBQQ6BFFBkCkCBhBhBBBBbFB3CBBHBB+UCB6CGBXIBZIBVLBOEEDLB-CBBLFBLFBbFB6CGBsBEBnCJBgBNNBCBNDBCCBrBBBGKBtBDBbFBMCB-BBBiCeeBMMBEBLFBPBBvBBBNTBuCnFnFBGB9BCBQCB-BEBsBBBMHBsBEB3QBBHBBnBBBHBBJGCgBBB2BQQPBBHUUBEEKmDmDNBBcOOBBBjBNBiBOBtEDB7UVBMUB14BBB-LEBuBCCBDBCBB5BGBDNBZIBI4BI-DhBBb6C6CBKB3GZBxC3C3CBoDoDBDBsB-C-C3CIBxBuzcuzcBBB4BIB9KTB5FHB+GTB9BCBLFB5BHBnCHBNFB1DKBfCBvCMMBCBiB4B4BBHBPBBLBBoDXBdJBHBBHBBHIBIII9BDB-DBBLFBl9KLBYDByBDBvzIBBrDlBBILBGEBbGGCGDrUfBrBFB0BUUFDBGoEoEBCC-FCBHBBHBBHBBECBIIIBIBGBBNbbUDDQBBPhBB8DEBEDBuBCB5COOBBBCuBBvBhEBeCByBOBdDBlBIBfEBsBEBfmBmBBCBPpBB-EBBLFBlBDBlBDBpBHB1BKBNQQIDDMQQIDDBBB1BLB4JIBXJBJXBHrBrBKkCBHBBCtBtBDCBCBBYpCpCBGBKvBBUDDBDBiBCBcEBclBB5BDBVBBzBDDBDBJEEeBBEDBLGBKGBhCfBoBDBNIB3BCBeBBcEBbGBFLBIvCBqC2BB0BMB0BGBvBHBLFBnBCBeHBDvGBgBrBrBEBBDPBHHBKgBBvBHBrBVBblBBdTBYIBvCDBlBIBlCJBCBBaGBLFB2BTTBGBoBIBhDVVBJBTwBwBB8BBICCFQQMFB8BEBLFBFJJBDDBXXIDDGLLBDDBEEBCCBEBCEBIBBICBGKBLCCBCCnBLLCBBCFFLDDBGBDcB9CGGBcBpCHBLlFB3BBBnBhBBmCKBLFBOSB7BFBLFBVbBcBBQDBY4FB9BjDB0CLBJBBCBBJDDfDDBNNBHBLlCBJBBvBBBMaBpCHB0CMBqCGBL1CBJ3CBjBNBLFBKuBuBPJBeCBhBBBXPPBnCBIDDtBCBCDDKHBLFBHDDmBDDHGBLFBtBDBL1HBaGBSqBqBBBBe0CBCOBzBMB8clDBwDGGBJBlGryCBkDMB3iBJB88DEBoS41GB7Bl2BB6RGBgBLLBCByCLLBEBfBBHJBnCJBLIIWEBUvNB7BlGB8CEBaBBarBBsCDB6BGBS-BBGKBIIB3mHoBBhBgDB0D8vIBFIIDkJkJBNBCcBEBBCNBFHBtMjoCBsDEBOCBKGBLBBJ76DB+HCB1NFBYOBSOBvBBBYIB1D7BB3HJBoBBBjGUBnC5DBVLBVLB4CIBamEB2CoCoCDBBCBBDBBFNNCIIiCFFBJJIddFGGCCBI1K1KBlJlJB-V-VBNBGQQBuiBBgBFBH0GBISSBIIDGGBDB-BgBBCvDBuBCBPBBLDBD-JBgBQB7BEBCvOBrB1GBsBDBC-FBgBXXBGBD-GBIFFDQQmGBBRoBBtCDBLDBDwYBlCrCB+BhGBFccDCCBCCLFFCCCBEBCDBCECEDDCBBCICDCCBFFIKFCLLSEBEGGSzBBDtIBtBDBlDLBQBBQQQmBJBvF3BBeMBtBDBKGBDNBH5EB6eCBSCBOCB7GFBNDBCOBNDB5BHBLFBpBHBfBBNDBDNBKmBB5KHBPBBOCBMCB6BCCBCBRBBNDBLGB0EoDoDBjgBBh3pBfB-oEBBv0FBBypHOBvThtCB-QhvBBs6EEBrpIm8yVBCdBhD-DBxHvw-BB---BBB---BBB", false)),
    Co: () => new UnicodeRangeTable(decodeRanges("gg4B-nGh4hc9--BD9--B", true)),
    Cs: () => new UnicodeRangeTable(decodeRanges("gg2B--B", true)),
    L: () => new UnicodeRangeTable(decodeRanges("hCZBHZBwBLLFGGBVBCeBCpOBFLBPEBICCiEEBCBBDDBCHHCCBCCCBSBCyCBCqEBJlFBClBBDHHBnBBoCaBFDBuBqBBkBBBCiDBCQQBIIBLLBBBDRRCdBe4CBMZZBfBKBBFGGBUBFKKEYYBXBIKBGXBCGBRpBB7B1BBETTIJBQPBFHBDBBDVBCGBCEEBCBERROBBCCBPBBLJJBEBFBBDVBCGBCBBCBBCBBgBDBCUUBBBRIBCCBCVBCGBCBBCEBETTQBBYMMBGBDBBDVBCGBCBBCEBEffBCCBBBQSSCFBECBCDBEBBCCCBEEBEEBBBELBX1B1BBGBCCBCWBCPBEbbBBBCBBDBBfFFBGBCCBCWBCJBCEBEffBBBCBBQBBSIBCCBCoBBDRRGCBJCBZFBGRBEXBCIBCDDBFB7BvBBCBBNGB7BBBCCCBDBCXBCCCBIBCBBKDDBDBCWWBCBhBgCgCBGBCjBBcEB0DqBBVRRBEBFDBEEEBIIBBBFMBNSSBkBBCGGDqBBCsKBCDBDGBCCCBCBDoBBCDBDgBBCDBDGBCCCBCBDOBC4BBCDBDiCBmBPBR1CBDFBErTBDQBCZBGqCBHHBIRBOSBPRBPMBCCBQzBBkBFFkC4CBIEBDhBBCGGBkCBLeByBdBDEBMrBBFZB3BWBK0BBzC+C+CBtBBSHB3BdBOBBLrBBbjBBqBCBLjBBDKBGqBBDCBqBDBCFBCBBEGGB+FBhC1IBDFBDlBBDFBDHBCGCBdBD0BBCGBCEEBBBCGBEDBDFBFMBGCBCGB1DOORMBmDFFDJBCEEBDBHGCBCBCKBDDBGEBF1B1BB8zC8zCBjHBHDBEBBNlBBCGGD3BBIRRBVBKGBCGBCGBCGBCGBCGBCGBCGBxC2O2OBrBrBBDBGBBF1CBHCBC5CBCDBGqBBC9CBSfBxBPBhQ-tGBhCs0VBkCtBBDsIBEPBLBBVuBBReBDlCByBIBDmDBDxCBVQBCCBCDBCWBezBBPxBB-BFBECCBMMBaBLWBacBIuBBdRRBDBCJBLEBCoBBYCBCHBVWBEEEBwBBCEEBDDBDBDCCZCBDKBICBNFBDFBDFBKGBCGBCqBBCNBHyDBej9KBNWBFwBBloItLBDpDBnBGBNEBGCCBIBCMBCEBCCCBCCBCCBqDBiBqLBT-BBD1BBpBLB1DEBCmEBlBZBHZBM4CBEFBDFBDFBDCBkBLBCZBCSBCBBCOBDNBjB6DBmMcBEwBBwBfBOTBCHBHlBBLdBDjBBFHBxB9EBTjBBFjBBFnBBJzBBNKBCOBCGBCBBCKBCOBCGBCBBEzBBN2JBKVBLHBZFBCpBBCIBmCFBDCCBqBBCBBEDDBVBLWBKeBiCSBCBBLVBLZBHZBnB3BBHBBhCQQBCBCCBCcBrBcBEcBkBHBCbBc1BBLVBLSBORBvDoCB4ByBBOyBBOjBBnBbBKWB7HpBBHBBRFB5BcBLJJBUBrBRBvBUBcWBN0BB6BBBDOOBrBBhBYBbjBBeDDJiBBENNBuBBPDBWCCkBRBCYBUBBgCGBCCCBCBCOBCJBIuBBnBHBDBBDVBCGBCBBCEBETTNEBfJBCDDClBBCaaCtBtBBzBBTDBVCBfvBBVBBC5F5FBtBBqBDBlBvBBV8B8BBpBBOoCoCBZBmBGB6FrBB1D-BBgBHBDDDBGBCBBCXBQCC-CHBDmBBRCCdLLBmBBIWWMtBBUTTBnCBoGgBBgBIBCkBBSyByBBcBxDGBCBBClBBWaaBEBCBBCfBPYYBqBBlISBQCCBLBChBB9DwCwCB4cBnHjGBtyCgDBQvhBBSFBa68DBGmSB61GdBj3B4RBIeBSuCBSdBTvBBRDBgBUBGSBxNsBB0G-BBhBYBDYBtBqCBGjCjCBLBhCBBCPPBNNB0mHBqBfBiDyDB+vIDBCGBCBBCiJBQeeBBBDPPBCBJrMBloCqDBGMBEIBIJBn7F0CBCmCBCBBDDDBDDBCBCLBCCCBFBCgCBCDBDHBCGBCbBCDBCEBCEEBFBCzKBDYBCYBCeBCYBCeBCYBCeBCYBCeBCYBCHB15BeBHFBmI9BBzEsBBLGBRiKiKBcBTrBBlPbBlHdBDwGwGBdBCCBCBBCGBDEBKBBhHGBCDBCBBCOBCkGB8BjCBI1lB1lBBCBCaBCBBCDDCJBCDBCCCHFFCECBBBCBBCDDCICBCCDDBCGBCDBCDBCCCBIBCQBGCBCEBCQBlqE-2pBBhB9oEBDt0FBDwpHBQtTBjtC9QBjvBq6EBGppIB", false)),
    LC: () => new UnicodeRangeTable(decodeRanges("hCZBHZB7BLLBVBCeBCiGBCDBFvGBDZBhGDBDBBECBCHHCCBCCCBSBCyCBCqEBJlFBClBBKoBB44ClBBCGGDqBBDCBhV1CBDFBjkCKBGqBBDCBhCrBBgCMBChBBmD1IBDFBDlBBDFBDHBCGCBdBD0BBCGBCEEBBBCGBEDBDFBFMBGCBCGBmIFFDJBCEEBDBHGCBCBCFBFDDBCBGEBF1B1BB8zC8zCB6DBDmDBHDBEBBNlBBCGGzoetBBTbBnEtCBCWBEDBCsCBZBBE2Z2ZBpBBGIBIvCBh6TGBNEBqgBZBHZBmlBvCBhDjBBFjBB1DKBCOBCGBCBBCKBCOBCGBCBBk2ByBBOyBB+CVBLVB74C-BBhrV-BBhBYBDYBtpZ0CBCmCBCBBDDDBDDBCBCLBCCCBFBCgCBCDBDHBCGBCbBCDBCEBCEEBFBCzKBDYBCYBCeBCYBCeBCYBCeBCYBCeBCYBCHB15BJBCTBHFB2uCjCB", false)),
    Ll: () => new UnicodeRangeTable(decodeRanges("hDZB7BqBqBBWBCHBC2BCBQCBuBCDECBBBDCCDEEBFFDEEBBBDDDCCCDCCBCCDEECDDBDDBBBHGDCOCBSCBDDCEEC4BCBFBDDDBCCFICBjCBDZBiGCCEEEBBBTccBhBBCBBECBCWCBDBCGDB0B0BBuBBCgBCK0BCDMCBgDCxBoBBo6CqBBDCB5XFBjkCIBC2D2DBqBBgCMBChBBnD0ECBHBCgDCBHBJFBLHBJHBJFBLHBJHBJNBDHBJHBJHBJEBCBBHEEBBBCBBJDBDBBJHBLCBCBBzIEEBEEcKFDBBJDBF2B2Bs1CvBBCEEBGCFCCBCCBEBGiDCBIICFFNlBBCGG0oesBCUaCoEMCBBBC+BCBGBCCCDICFCCDCCBBBCSCGGGCMCFCCDOCbEE2ZqBBGIBIvCBh6TGBNEBqhBZBumBnBBpEjBB8EKBCOBCGBCBBk4ByBB+DVB75CfBhsVfB8BYBnqZZBbGBCRBbZBbDBCCCBFBCKBbZBbZBbZBbZBbZBbZBbZBbZBbbBdYBCFBbYBCFBbYBCFBbYBCFBbYBCFBC15B15BBIBCTBHFB4vChBB", false)),
    Lm: () => new UnicodeRangeTable(decodeRanges("wVRBFLBPEBICCmEGG-OnHnHlFBBuIBBFgBgBKEEhFoFoF1mBgEgE2R72B72BsDkTkTxOFBvF+BBOjBjBBjBByVOORMBg-CBByHgGgG2OsBsBBDBGiDiDB+C+CBBB34bjnBjnBBEBvIzDzDdBB6DIBxCYYpDDBEBB2OXXqEtDtDWBBoDDBKngVngVuBBBh-BFBCpBBCIB0sBhBhB2K04D04DnrTDB9PCBpBBBnRMBhCBBCPPB9-P9-PBCBCGBCBByhM9BBqGGBud0Q0QsSAB", false)),
    Lo: () => new UnicodeRangeTable(decodeRanges("qFQQhIFFBCBxGBB7ZaBFDBuBfBCJBkBBBCiDBCZZBLLBBBDRRCdBe4CBMZZBfBWVBrBYBIKBGXBCGBRoBB8B1BBETTIJBROBFHBDBBDVBCGBCEEBCBERROBBCCBPBBLJJBEBFBBDVBCGBCBBCBBCBBgBDBCUUBBBRIBCCBCVBCGBCBBCEBETTQBBYMMBGBDBBDVBCGBCBBCEBEffBCCBBBQSSCFBECBCDBEBBCCCBEEBEEBBBELBX1B1BBGBCCBCWBCPBEbbBBBCBBDBBfFFBGBCCBCWBCJBCEBEffBBBCBBQBBSIBCCBCoBBDRRGCBJCBZFBGRBEXBCIBCDDBFB7BvBBCBBNFB8BBBCCCBDBCXBCCCBIBCBBKDDBDBYDBhBgCgCBGBCjBBcEB0DqBBVRRBEBFDBEEEBIIBBBFMBNyDyDBnKBCDBDGBCCCBCBDoBBCDBDgBBCDBDGBCCCBCBDOBC4BBCDBDiCBmBPByDrTBDQBCZBGqCBHHBIRBOSBPRBPMBCCBQzBBpBkCkCBhBBC0BBIEBDhBBCGGBkCBLeByBdBDEBMrBBFZB3BWBK0BBxFuBBSHB3BdBOBBLrBBbjBBqBCBLdByDDBCFBCBBE7hB7hBBCB4-C3BBZWBKGBCGBCGBCGBCGBCGBCGBCGBoR2B2BF1CBJCCB4CBFGGBpBBC9CBSfBxBPBhQ-tGBhC0wUBC2jBBkCnBBJrIBFPBLBBjCyByBBkCBqFoDoDEGBCCBCDBCWBezBBPxBB-BFBECCBMMBaBLWBacBIuBBuBEBDIBLEBCoBBYCBCHBVPBCFBEEEBwBBCEEBDDBDBDCCZBBEKBIPPBEBDFBDFBKGBCGByEiBBej9KBNWBFwBBloItLBDpDBkCCCBIBCMBCEBCCCBCCBCCBqDBiBqLBT-BBD1BBpBLB1DEBCmEBqDJBCsBBDeBEFBDFBDFBDCBkBLBCZBCSBCBBCOBDNBjB6DBmMcBEwBBwBfBOTBCHBHlBBLdBDjBBFHBhEtCBjDnBBJzBB9CzBBN2JBKVBLHB5EFBDCCBqBBCBBEDDBVBLWBKeBiCSBCBBLVBLZBHZBnB3BBHBBhCQQBCBCCBCcBrBcBEcBkBHBCbBc1BBLVBLSBORBvDoCB4FjBBnBDBCxJxJBoBBHBBRCBCBB5BcBLJJBUBrBRBvBUBcWBN0BB6BBBDOOBrBBhBYBbjBBeDDJiBBENNBuBBPDBWCCkBRBCYBUBBgCGBCCCBCBCOBCJBIuBBnBHBDBBDVBCGBCBBCEBETTNEBfJBCDDClBBCaaCtBtBBzBBTDBVCBfvBBVBBC5F5FBtBBqBDBlBvBBV8B8BBpBBOoCoCBZBmBGB6FrBB0GHBDDDBGBCBBCXBQCC-CHBDmBBRCCdLLBmBBIWWMtBBUTTBnCBoGgBBgBIBCkBBSyByBBcBxDGBCBBClBBWaaBEBCBBCfBPYYBnBBCBBlISBQCCBLBChBB9DwCwCB4cBnHjGBtyCgDBQvhBBSFBa68DBGmSB61GdBj3B4RBIeBSuCBSdBTvBB0BUBGSB0NnBB2MqCBGwFwFB0mHBqBfBiDyDBuwIiJBQeeBBBDPPBCBJrMBloCqDBGMBEIBIJBxzI2P2PBrBBiBiKiKBcBTrBBlPaBmHdBDwGwGBdBCCBCBBCGBDEBKiHiHBFBCDBCBBCOBCkGB8pBDBCaBCBBCDDCJBCDBCCCHFFCECBBBCBBCDDCICBCCDDBCGBCDBCDBCCCBIBCQBGCBCEBCQBlqE-2pBBhB9oEBDt0FBDwpHBQtTBjtC9QBjvBq6EBGppIB", false)),
    Lt: () => new UnicodeRangeTable(decodeRanges("lOGDnB2sH2sHBGBJHBJHBNQQwBAB", false)),
    Lu: () => new UnicodeRangeTable(decodeRanges("hCZBmDWBCGBiB2BCDOCDuBCBECEBBCCCBCCBBBDDBCBBCCBEBBCBBCECBCCDCCBCCBBBCCCBEEIJDCMCDQCDDDCCBC4BCIBBCBBDCCBCBCGCiJCCEJJHCCBBBCCCBCCBPBCIBkBDDBBBEWCGDDCBBDyBBxBgBCK2BCBMCD+CCDlBBq6ClBBCGGzW1CB0kCHHBpBBDCBhK0ECKgDCKHBJFBLHBJHBJFBMGCJHBpCDBNDBNDBNEBMDBnIFFECBDCBDEEBDBHGCBCBDDBLBBG+B+B9zCvBBxBCCBBBDGCBCBCDDJCBCgDCJCCFuqeuqeCqBCUaCoEMCE8BCLECBICFCCDCCEUCBDBCEBCOCBCBCCCBQCZs5Vs5VBYBmmBnBBpEjBB9EKBCOBCGBCBBr3ByBB+EVB75CfBhsVfBhCYBoqZZBbZBbZBbCCBGDBDDBCBCHBbZBbBBCDBDHBCGBcBBCDBCEBCEEBFBcZBbZBbZBbZBbZBbZBfYBiBYBiBYBiBYBiBYBiB2pE2pEBgBB", false)),
    M: () => new UnicodeRangeTable(decodeRanges("gYvDB0IGBoIsBBCCCBCCBCCpCKBxBUBRmDmDBFBDFBDBBCDBkBffBZB8CKB7BIBKZZBCBCIBCCBCEBsBCB8BIBrBXBCgBB3BCBCRBCGBLBBeCB5BCCBFBDBBDCBKLLBbbDCB5BCCBDBFBBDCBEffBEEMCB5BCCBGBCCBCCBVBBXFBCCB5BCCBFBDBBDCBICBLBBf8B8BBDBECBCDBKpBpBBDB4BCCBFBCCBCDBIBBMBBeCB5BCCBFBCCBCDBIBBMBBQNNBCB4BBBCGBCCBCDBKLLBeeBBBnCFFBEBCCCBGBTBB+BDDBFBNHBjDDDBHBMGBqCBBcECFBByBTBCBBGKBCjBBKlDlDBSBYDBFCBCCBDGBEDBOLBCLLBCBgWCBzdDBdCBeBBfBBhCfBKuBuBBBBC2D2DBjBjB3DLBFLB8GEB6BJBCcBDxBxBBsBBDLBVEBwBQBnBIBNCBfMB5BNBxBTB5ECBCUBFHHDCBnG-BBxWgBB--CCBuEhDhDBeBrRFBqDBB1udDBCJBhBBBxCBBxIEEFYYBDBF0C0CBzBzBBQBbRBOnBnBBGBaMBtBDBwBNBlBkCkCBMBNJJBuBuBBBBzBCCBBBDBBGBBCqBqBBDBGBBtHHBCBBx5TiXiXBOBRPBuejHjH2EEBn0BCBCBBGDBpBCBFmFmFB+R+RBCBiCEB+JBBuCFBnCKByBDB7DCB2BOBqBDDBLLBCBuBKBI+B+BBBBlBNBRBBtBNNBBBxBNBJDBCBB9CLBHDD+ELBWDB4BBBCGBDBBDCBKLLBDDBFBEEBkCIBCDDCDBCEBCPPBzCzCBQBYyCyCBSBsHGBDIBcBBzCQBrDMBmDOBhIOB2HFBCBBDDBCCCBuEuEBFBDGBEddBIBpBGBCDBJKKBJBvBPBnGHBoGHBCHBzCVBCNB7DFBECCBCCBFBCjCjCBDBCBBCEB8KDBKBBCxBxBBFBEEBYmnFmnFHOBpmLRBhuCEB8BGB5gBCCB1BBIDByCMMBslTslTBizEizEBsBBDWB-QEBEFBJHBDGBfDB1ECB89B2BBFxBBJPPXEBCOBxqBGBCQBDGBCBBCEBlDhFhFBFB4L+B+BBCB9PDB-HBB0HDDIBBG7O7OBFBuDGB29lYvHB", false)),
    Mc: () => new UnicodeRangeTable(decodeRanges("joC4B4BDCBJDBCBBzBBB7BCBHBBDBBLsBsB7BCBjC7B7BBBBJCCB2B2BB7B7BCHHBDDBLLnDBBCBBECBCCBLqBqBBBB+BDB+BBB7BCCBDBDBBCBBKBBdPPB7B7BBBBGCBCCBLrBrBBsCsCBBBHHBTBBrKBBgCsFsFBFFHDDBaaBLLBBBDGBWBBDFBDLLBBB5zBffiEIIBGBCBB7KDBDCBFBBCFBhHBB7BCCKCCBJJBEByExBxBGCCBDBCBB+BffFBBD9B9BDCBCEEBxBxBBGBJBBsFWW35EBB0-dBBD5C5CBzBzBBOBvEBBwBxBxBBFFBDDBBBvDBBDBBZuBuBCuDuDDBBGuHuHBCCBCCBCC0gZCCgEuBuBBBBFBB0DZZB8B8BxBCBKBBO+C+CBBBEBBCrFrFBBBgBBB7BBBCDBDBBDCBKLLB1C1CBBBIDDCDBCBBCmDmDBBBJBBErDrDBBBHCCBCBDuHuHBBBHDBDyDyDBBBJBBCuDuDCBBHoDoDCBBFmImIBBBK4H4HBEBCBBFDDCvEvEBBBJDBF1C1CeBB-BqGqGECCoGPPrDIID2G2GBDBFBBC-K-KBNNxBBBJBBCpvQpvQBBBlxD2BBpDBB0rYBBHFB", false)),
    Me: () => new UnicodeRangeTable(decodeRanges("okBBB1xF-wB-wBBCBCCBsshBCB", false)),
    Mn: () => new UnicodeRangeTable(decodeRanges("gYvDB0IEBqIsBBCCCBCCBCCpCKBxBUBRmDmDBFBDFBDBBCDBkBffBZB8CKB7BIBKZZBCBCIBCCBCEBsBCB8BIBrBXBCfB4BCCFHBFEEBFBLBBe7B7BFDBJVVBbbDBB6BFFBFFBDDBBBEffBEEMBB6BFFBDBCBBFVVBXXBEBC7B7BDCCBCBJIIBMMBff+BNNzBEE4BCCBBBGCBCDBIBBMBBe7B7BDHHGBBVBBdBB6BBBFDBJVVBeepCIIBBBC7C7CDGBNHBjDDDBHBMGBqCBBcEC4BNBCEBCBBGKBCjBBKnDnDBCBCFBCBBDBBaBBFCBRDBODDBHHQgWgWBBBzdCBeBBfBBfBBhCBBCGBJDDBJBKuBuBBBBC2D2DBjBjB3DCBFBBKHHBBB8GBBD7B7BCGBCCCDHBHJBDxBxBBMBCeBDLBVDBxBCCBDBCGGpBIBNBBhBDBDBBCCB5BCCBEECCB7BHBDBB5ECBCMBCGBFHHEBBnG-BBxWMBFEEBKB--CCBuEhDhDBeBrRDBsDBB1udFFBIBhBBBxCBBxIEEFaaBGG4EBBbRBOnBnBBGBaKBvBCBxBDDBCBDBBoBkCkCBEBDBBDBBNJJwB0B0BCCBDBBGBBCrBrBBJJvHDDFx5Tx5TiXPBRPBuejHjH2EEBn0BCBCBBGDBpBCBFmFmFB+R+RBCBiCEB+JBBuCFBnCKByBDB8D3B3BBNBqBDDBLLBBByBDBDBBI+B+BBBBlBEBCHB-BNNB1B1BBHBLDBDgDgDBBBDCCBHHD+E+EEHBWBB6BBBEmBmBBFBEEBnCFBOECPBB2CHBDCBCYY1CFBCFFBCCBvHvHBCBHBBCBBcBB2CHBDCCBrDrDCDDBEBCmDmDCDDBCBCEBkIIBCBBhIBBCFFxEDBDBBFhBhBBIBpBFBDDBJKKBEBDCBvBMBCBBnGCCBBBCqGqGBFBCFBCzCzCBUBDGBCBBCBB7DFBECCBCCBFBCpCpCBEEC8K8KBMMB1B1BBDBGCCYmnFmnFHOBpmLLBECBhuCEB8BGB5gBgCgCBCByC5lT5lTBizEizEBsBBDWBhRCBSHBDGBfDB1ECB89B2BBFxBBJPPXEBCOBxqBGBCQBDGBCBBCEBlDhFhFBFB4L+B+BBCB9PDB-HBB0HDDIBBG7O7OBFBuDGB29lYvHB", false)),
    N: () => new UnicodeRangeTable(decodeRanges("wBJB5DBBGDDBBBitBJBnEJBnGJB9MJB3DJBFFBtDJB3DJB3DJBDFBvDMB0DJBJGBoDJBpDGBISBuDJBhDJB3DJBnCTBtIJBnCJBwWTBybCBwHJBHJBXJBtJJBhEKBmFJBHJB3FJB3CJBnEJBHJB3gBEEBEBHJBnGyBBDEB3W7BBvCVB3TdBqrBqYqYaIBPCB4KDBrEJBfHBCOBhBJBoBOBh7cJB9FJBhKFB7EJBnBJBnGJBXJB3CJB3MJB34UJBuPsBBN4BBSBB2KaBlBDBeJJnEEBrGJBvdHBaGBoBIBsCEBXFBhFBBDPBDtBBhCIB1BBBfCBsCEBpDHBZHBqBGBrKFBxBJBHJB3IeB-EJBrBDBxDGBnEdBhEJB9BJBxEJBITB8HJB3KJB3DJB3LJBnDJBHTBtCLBlNSB+CJB3UJB3CcBkHJBnCJB3BJBnLJBnDUBshBuDBimPJBnpCJB3CJBnEJBCGBvQJBnIWB+KCB6nXJBnuBTBNTBtDYB2iBxBBhqCJBnNJB3PJB4HJBtWIBhEJB4Y6BBCCBCDBtCsBBCOBjeMBk3CJB", false)),
    Nd: () => new UnicodeRangeTable(decodeRanges("wBJnxBJnEJnGJ9MJ3DJ3DJ3DJ3DJ3DJ3DJ3DJ3DJ3DJhDJ3DJnCJ3IJnCJn6BJnBJtJJhEJnFJHJ3FJ3CJnEJHJnuiBJnVJnBJnGJXJ3CJ3MJ34UJnsBJnkCJHJ9YJhEJ9BJxEJ3IJ3KJ3DJ3LJnDJHTtCJnNJnDJ3UJ3CJ3HJnCJ3BJnLJ3uQJnpCJ3CJnEJ3QJ37XJ12CxBhqCJnNJ3PJ4HJ2aJ30EJ", true)),
    Nl: () => new UnicodeRangeTable(decodeRanges("u3FCBwzCiBBDDB-zDaaBHBPCBs1dJBxyW0BBtOJJnEEBrhIuDBm8SCB", false)),
    No: () => new UnicodeRangeTable(decodeRanges("yFBBGDDBBB2pCFB5LFB5DCBmEGB6GGBSIByNJB2hBTB0jBJBhP20B20BEFBHJBnGPBqB3W3WB6BBvCVB3TdBqrB1kB1kBBCBrEJBfHBCOBhBJBoBOBxrdFBymWsBBiCDBSBB2KaBlBDB1pBHBaGBoBIBsCEBXFBhFBBDPBDtBBhCIB1BBBfCBsCEBpDHBZHBqBGBrKFBhLeB-EJBrBDBxDGBnETB8LTBmqBBBvNIBobSB0aUBn8SGB-YWBqhZTBNTBtDYBvqFIBid6BBCCBCDBtCsBBCOBjeMB", false)),
    P: () => new UnicodeRangeTable(decodeRanges("hBCBCFBCDBLBBEBBbCBCccCkBkBGEELBBEEE-VJJzOFBqBBB0BCCDDDtBBBVBBCBBOCCBBBrCDBnDsBsBBMBqHCB3BOBgBmImIBLLtE5D5D6DnMnMNwLwL7CLLBpFpFBNBCmBmBBCBoCrCrCBDBFBBwDFBsFlTlTBHB4EuTuTtBBBvCCBoCBB+ECBCCBmBKB6JBB5GBBhEGBCFBhFBBLGBdCB9DDB8BEB-BBBhCHBM9Z9ZBWBJTBCMBCLBfBBPBB6TDBeBB+hBNBwCBBgBJB0MVBgCDBhBBB8XDBCBBxDwEwEBtBBCfBDLBkNCBFJBDLBRNNjD7C7CjgdBBuICBkDLL0DFB9LDB3CBBpBCBCyByBBwBwBiDMBRBB9DDB-DBBRBB6HzqUzqUBxGxGBIBXiBBCNBCFFCBB2ECBCFBCDBLBBEBBbCBCccCCCBFB7MCB9UxBxB-MoXoXoGgBgBxIIBnBxDxDBFBjCGB6CDByO-J-JjBlElEBDBtBDB+FGBuDBBCDB-DDBxBBBwCDBFOOCCB5CFBsDrJrJBCCBzDzDBDBLBBCpDpD7HWBqDCBdMBtCjEjEBBB9HpIpIBBB8E9C9CBGB0CCBCEB+CJB4GgDgDBDBrBBBmUBBrCMBwFxjBxjBBDB97CBB8zOBBmEiCiCBDBJpRpRBBBoJDBoK9lT9lTovHEB07C-a-aBAB", false)),
    Pc: () => new UnicodeRangeTable(decodeRanges("-Cg-Hg-HBUU-u3BBBZCBwHAB", false)),
    Pd: () => new UnicodeRangeTable(decodeRanges("tB9qB9qB0BiyDiyDmgBqgCqgCBEBiwDDDgBBBFdd-NUUwDxszBxszBBmBmBLqFqFhzD-J-J", false)),
    Pe: () => new UnicodeRangeTable(decodeRanges("pB0B0BgB+1D+1DC-6B-6BqtC4B4BQ7T7TCff-hBMCxChBhBCGC1MUChCCCiBmhBmhBCECtBGCtNICEGCDBB-ozB6G6GeOCESSCCCrF0B0BgBGD", false)),
    Pf: () => new UnicodeRangeTable(decodeRanges("7F+6H+6HEddpuDCCFDDQEE", false)),
    Pi: () => new UnicodeRangeTable(decodeRanges("rFt7Ht7HDBBDaapuDCCFDDQEE", false)),
    Po: () => new UnicodeRangeTable(decodeRanges("hBCBCCBDECBLLBEEBcclCGGPBBI-V-VJzOzOBEBqB3B3BDDDtBBBVBBCBBOCCBBBrCDBnDsBsBBMBqHCB3BOBgBmImIBLLtE5D5D6DnMnMNwLwL7CLLBpFpFBNBCxDxDrCEBFBBwDFBsFlTlTBHBmY9D9DBBBoCBB+ECBCCBmBFBCDB6JBB5GBBhEGBCFBhFBBLGBdCB9DDB8BEB-BBBhCHBMjajaBJJBGBJIBDDBDCBEKBCCCBIB7kDDBCBBxDwEwEBFFBBBDDDBHBCBBCDDBLLBDBCJBDDBCCCBLBDCBtNCB6B+F+FjgdBBuICBkDLL0DFB9LDB3CBBpBCBCyByBBwBwBiDMBRBB9DDB-DBBRBB6HlxUlxUBFBDXXVBBDDBECBCDBICBHCCB2E2EBBBCCBDECBLLBEEBcclBDDB7M7MBBB9UxBxB-MoXoXoGgBgBxIIBnBxDxDBFBjCGB6CDB0ZlElEBDBtBDB+FGBuDBBCDB-DDBxBBBwCDBFOOCCB5CFBsDrJrJBCCBzDzDBDBLBBCpDpD7HWBqDCBdMBtCjEjEBBB9HpIpIBBB8E9C9CBGB0CCBCEB+CJB4GgDgDBDBrBBBmUBBrCMBwFxjBxjBBDB97CBB8zOBBmEiCiCBDBJpRpRBBBoJDBoK9lT9lTovHEB07C-a-aBAB", false)),
    Ps: () => new UnicodeRangeTable(decodeRanges("oBzBzBgB-1D-1DC-6B-6B-rCEEnB4B4BQ7T7TCff-hBMCxChBhBCGC1MUChCCCiBmhBmhBCECaTTCECtNICEGCDipzBipzB4GeeCMCESSCCCrFzBzBgBEEDAB", false)),
    S: () => new UnicodeRangeTable(decodeRanges("kBHHRCBgBCCcCCkBEBCBBDCCBCBDEEfgBgBrODBNNBGGBCCCBPB2DPPBxDxDsErIrIBBB3DCBDDDBvGvGLUUB4H4HIBBpEqLqLBHHB2H2H-DjEjEBGBlEwGwGqBmGmGiGCBQCCBBBDFBVECmEHBCFBCBBGDBmGBBxXJB0WuLuLlL+E+EBgBBiLJBKIBhiBCCBBBMCBOCBOCBOBBmCOOoBCBOCBUhBB-BBBCDBCBBLCCBBBGFBCECFMMBFFBDBGDBC7B7BBFFB2LBFcBD+HBXKByCtCBXnTBtBwBBDeBLyMBX+BBFfBD1LBDpEBmHFBmLBBvBZBC4CBN1GBbPBFOOBNNWBBHBB8CBB0HBBFJBhBlBBKRRBdBMdBJQQBeBLmBBQ-JBhuG-BBx0V2BB6RWBKBBoDBB+EDBLDB+RCBiHPPB+9T+9TpEgBBuLPBhCBB3BHBtBDBjDCCBBBD7E7EHRRBBBgBCCcCCiEGBCGBOBB6JIB6BQBDCBCMBEwBwBBrBB7zBBBwSmWmWBiKiKBGBnjC2kC2kCBbBr6SDBG3qU3qUk7DvHBLCBEzNBHWBQQBgDzDB9B1HBLmBBD7BBGCBXBBIdBF8BBWhCBE7F7FB1CBrbaagBaagBaagBaagBaa9B-PB4BDBzBHBCNBCBBp2BwNwNttCEE+DiOiOBvIvIBqBBFjDBNOBDOBCOBCkBBYgFB5BcBOrBBFIBIBBPFB7E4eBEQBEMBE5GBHLBFQQBKBF3BBJJBHnBBJdBDLBFBBPIBoB3KBJNBDMBEKBE4BBCFFBOBDLBFJBIyEBC7CBLAB", false)),
    Sc: () => new UnicodeRangeTable(decodeRanges("kB+D+DBCBqnB8D8DzPBBzPBBI2H2HoImSmS8sClmClmCBgBB37hBkuVkuVtD7E7E8GBBEBB3-HDB-4wBxtCxtC", false)),
    Sk: () => new UnicodeRangeTable(decodeRanges("+CCCoCHHFEEqQDBNNBGGBCCCBPB2DPPBjoBjoB15FCCBBBMCBOCBOCBOBB9kEBBkzdWBKBBoDBBxePPBniUniUBPB8bCCjF4g9B4g9BBDB", false)),
    Sm: () => new UnicodeRangeTable(decodeRanges("rBRRBBB+BCCuBFFmBgBgB-XwQwQBBB8xGOOoBCBOCBsEoBoBBDBHlClCBDBGBBFGDIgBgBBDDCgBgBBqIBhBBB7CffBXBpBFB2OKK3BHBwDxKxKBDBDeBLPBhIiEBX+BBFfBDhIBxBUBDFB9+zB5Z5ZCCBlFRRBBB+BCCkEHHBCBitDBBhrwBx+Bx+BagBgBagBgBagBgBagBgBat5Ft5FB-uC-uCBHB", false)),
    So: () => new UnicodeRangeTable(decodeRanges("mFDDFCCyerIrIBgEgEBvGvGLUUB4H4HkQ2L2LjEFBClElEwGqBqBoMCBQCCBBBDFBVECmEHBCFBCBBGDBmGBBxXJB0WzWzW+EhBBiLJBKIBksBBBCDBCBBLCCBHHBEBCECFMMBPPCBBC7B7BBKKBDBDDBCBBCBBCGBCeBDBBCCCBdBtIHBFTBDGBDwCBCdBanBBHnCBXKByCtCBX2FBCIBC1BBJuDBC3HBtBrBBhC-HBhQvBBWBBHmBBDpEBmHFBmLBBvBZBC4CBN1GBbPBFOOBNNWBBHBBxKBBFJBhBlBBKRRBdBMdBJQQBeBLmBBQ-JBhuG-BBx0V2BBibDBLBBC+R+RBBBqqUPBuLPBhCBB3BHBuBCBlPEEFBBOBB6JIB6BQBDCBCMBEwBwBBrBB7zBBBwSpgBpgBBGBnjC2kC2kCBGBFQBr6SDBG3qU3qUk7DvHBLCBEzNBHWBQPBhDzDB9B1HBLmBBD7BBGCBXBBIdBF8BBWhCBE7F7FB1CBqlB-PB4BDBzBHBCNBCBBp2B96C96CiEyWyWBqBBFjDBNOBDOBCOBCkBBYgFB5BcBOrBBFIBIBBPFB7E6HBG4WBEQBEMBE5GBHLBFQQBKBF3BBJJBHnBBJdBDLBFBB-B3KBJNBDMBEKBE4BBCFFBOBDLBFJBIyEBC7CBLAB", false)),
    Z: () => new UnicodeRangeTable(decodeRanges("gBgEgEgvFgsCgsCBJBeBBGwBwBh9DAB", false)),
    Zl: () => new UnicodeRangeTable(decodeRanges("ohIA", true)),
    Zp: () => new UnicodeRangeTable(decodeRanges("phIA", true)),
    Zs: () => new UnicodeRangeTable(decodeRanges("gBgEgEgvFgsCgsCBJBlBwBwBh9DAB", false)),
    ASCII_Hex_Digit: () => new UnicodeRangeTable(decodeRanges("wBJIFbF", true)),
    Alphabetic: () => new UnicodeRangeTable(decodeRanges("hCZBHZBwBLLFGGBVBCeBCpOBFLBPEBICC3CeeBQBCBBDDBCHHCCBCCCBSBCyCBCqEBJlFBClBBDHHBnBBoBNBCCCBCCBCCJaBFDBeKBG3BBCGBPlDBCHBFHBFCBLCBDRRBuBBOkDBZgBBKBBFGGBWBDSBUYBIKBGXBCGBIJJBoBBLLBEGBHrCBCPBCCBFOBOSBCHBDBBDVBCGBCEEBCBEHBDBBDBBCJJFBBCEBNBBLFFBBBCFBFBBDVBCGBCBBCBBCBBFEBFBBDBBFIIBCBCSSBEBMCBCIBCCBCVBCGBCBBCEBEIBCCBCBBEQQBCBWDBFCBCHBDBBDVBCGBCBBCEBEHBDBBDBBKBBFBBCEBORRBCCBEBECBCDBEBBCCCBEEBEEBBBELBFEBECBCCBEHHpBMBCCBCWBCPBEHBCCBCCBJBBCCBCBBDDBdDBCHBCCBCWBCJBCEBEHBCCBCCBJBBGCBCDBOCBNMBCCBCoBBDHBCCBCCBCGGBCBIEBXFBCCBCRBEXBCIBCDDBFBJFBCCCBGBTBBO5BBGGBH0B0BBECBDBCXBCCCBRBCCBDEBCHHPDBhBgCgCBGBCjBBFSBFPBCjBBkC2BBCDDBDBR-BBLDBDlBBCGGDqBBCsKBCDBDGBCCCBCBDoBBCDBDgBBCDBDGBCCCBCBDOBC4BBCDBDiCBmBPBR1CBDFBErTBDQBCZBGqCBEKBITBMUBNTBNMBCCBCBBNzBBDSBPFFkC4CBIqBBGlCBLeBCLBFIBYdBDEBMrBBFZB3BbBF+BBDTBzBYYBMMBBByBzBBCOBCHB0BpBBDDBLrBBCKBP2BBXCBLjBBDKBGqBBDCBqBDBCFBCBBEGGB+FBUhBBM1IBDFBDlBBDFBDHBCGCBdBD0BBCGBCEEBBBCGBEDBDFBFMBGCBCGB1DOORMBmDFFDJBCEEBDBHGCBCBCKBDDBGEBFSSBnBBuZzBB34BkHBHDBEBBNlBBCGGD3BBIRRBVBKGBCGBCGBCGBCGBCGBCGBCGBCfBwB2O2OBBBaIBIEBDEBF1CBHCBC5CBCDBGqBBC9CBSfBxBPBhQ-tGBhCs0VBkCtBBDsIBEPBLBBVuBBGHBEwDBoBIBDmDBDxCBVUBCgBBZzBBNjCBCtBtBBEBECCBBBLgBBGiBBOcBEyBBCLBQRRBOBLEBC2BBKNBTWBEkCBCCCZCBDPBDDBMFBDFBDFBKGBCGBCqBBCNBH6DBWj9KBNWBFwBBloItLBDpDBnBGBNEBGLBCMBCEBCCCBCCBCCBqDBiBqLBT-BBD1BBpBLB1DEBCmEBlBZBHZBM4CBEFBDFBDFBDCBkBLBCZBCSBCBBCOBDNBjB6DBmC0BBsIcBEwBBwBfBOdBGqBBGdBDjBBFHBCEBrB9EBTjBBFjBBFnBBJzBBNKBCOBCGBCBBCKBCOBCGBCBBEzBBN2JBKVBLHBZFBCpBBCIBmCFBDCCBqBBCBBEDDBVBLWBKeBiCSBCBBLVBLZBHZBnB3BBHBBhCDBCBBGHBCCBCcBrBcBEcBkBHBCbBc1BBLVBLSBORBvDoCB4ByBBOyBBOnBBjBbBEGGBVB7HpBBCBBEBBRFBzBCBEcBLJJBUBrBRBvBUBcWBKlCBsBEBL4BBKOOBXBYyBBSDBJiBBEKKB+BBCDBKBBLCCkBRBChBBDHHBCB-BGBCCCBCBCOBCJBI4BBYDBCHBDBBDVBCGBCBBCEBEHBDBBDBBEHHGGBdJBCDDClBBCJBCDDCDBCBBECCtBhCBCCBCDBVCBfhCBDBBC5F5FB0BBDGBaFBjB+BBCEE8B1BBDoCoCBZBDNBWGB6F4BBoD-BBgBHBDDDBGBCBBCdBCBBDBBDDB+CHBDtBBDFBCCCBccBxBBDJBSnCBGTTBnCBoDHB5CgBBgBIBCsBBCGBCyByBBcBDVBCNBqCGBCBBCrBBECCBCCBBBCDDBZZBEBCBBCkBBCBBCDBCYYBqBBlIWBKQBCoBBECBwDwCwCB4cBnDuDBSjGBtyCgDBQvhBBSFBa68DBGmSB61GuBBy2B4RBIeBSuCBSdBTvBBRDBgBUBGSBxNsBB0G-BBhBYBDYBtBqCBF4BBIQBhCBBCNNBFBK1mHBqBfBiDyDB+vIDBCGBCBBCiJBQeeBBBDPPBCBJrMBloCqDBGMBEIBIJBFi7Fi7FBzCBCmCBCBBDDDBDDBCBCLBCCCBFBCgCBCDBDHBCGBCbBCDBCEBCEEBFBCzKBDYBCYBCeBCYBCeBCYBCeBCYBCeBCYBCHB15BeBHFB2GGBCQBDGBCBBCEBG9BBiBxDxDBrBBLGBRiKiKBcBTrBBlPbBlHdBDwGwGBdBCVBJBBhHGBCDBCBBCOBCkGB8BjCBEEE1lBDBCaBCBBCDDCJBCDBCCCHFFCECBBBCBBCDDCICBCCDDBCGBCDBCDBCCCBIBCQBGCBCEBCQB1TZBHZBHZB3zD-2pBBhB9oEBDt0FBDwpHBQtTBjtC9QBjvBq6EBGppIB", false)),
    Dash: () => new UnicodeRangeTable(decodeRanges("tB9qB9qB0BiyDiyDmgBqgCqgCBEB+BoBoBQnMnMlgDDDgBBBFdd-NUUwDxszBxszBBmBmBLqFqFhzD-J-J", false)),
    Emoji: () => new UnicodeRangeTable(decodeRanges("jBHHGJBwDFFu8HNN5GXX7CFBQBBwLBBNnFnFaKBFCBoGoHoHBLLK7B7BBCBCEBKGDBDDFDDCBBDIEBJJBBBGCCGLBMBBDCCBCCTDDBTTBEBCCCBEEBGGDBBFBBMBBGBBDGGBECBVVBGGBEBCDBDFFDDDBEBCDDCCCHEEHLLBQQDFFCFFBBBCMMBxBxBBBBKeP1LBBwOCBUBB0BFF7mBNN6SCCrrvDrGrGhFBBNBBPDDBIBsCZBCBBYVVDIBWBBvFhBBDvDBDBBCCBDyCBDCBCmIBC+BBMFBCXBIBBDHBNDDBCBDFFBOOBDDJBBKGGBBBNCBJCBDCCFHHEHHB0CBxBlCBGHBDDBEJBECCBEEDJBkHLBF8I8IBtBBCJBC4FBxDMBEKBE4BBCFFBOBDLBFJB", false)),
    Emoji_Component: () => new UnicodeRangeTable(decodeRanges("jBHHGJB0+H2G2Gsp3B3+8B3+8BBYB8PEBxtBDBtzhY-CB", false)),
    Emoji_Modifier: () => new UnicodeRangeTable(decodeRanges("7-8DE", true)),
    Emoji_Modifier_Base: () => new UnicodeRangeTable(decodeRanges("9wJ8G8GRDB4jzD9B9BBBBDDDBBB2DBBDKBWSBEFFBBBCCBICCZqGqGBFFWFFBvFvFBBBEEB0CRRBBBKMMgSDDJHBHKKBIBDCB5B+B+BBCCBCCSCBCMBmHCBrBIB", false)),
    Emoji_Presentation: () => new UnicodeRangeTable(decodeRanges("64IBBuGDBEDDqQBBWBBzBLBsBUUOJJBSSBGGBJJGWWIBBCFFDIIFBBdkBkBCFFBBBC+B+BBBBZPP8aBB0BFFvlxDrGrG-FDDBIBsCZBCZZVDDBDBCCBWBBvFgBBNIBClCBCVBNqBBFEBNQBEEEBlCBCCCB5FBD+BBODBCXBTbbBOO3C0CBxBlCBHEEBBBDDBEDBMBBIIBkHLBF8I8IBtBBCJBC4FBxDMBEKBE4BBCFFBOBDLBFJB", false)),
    Extended_Pictographic: () => new UnicodeRangeTable(decodeRanges("pFFFu8HNN5GXX7CFBQBBwLBBNnFnFaKBFCBoGoHoHBLLK7B7BBCBCEBKGDBDDFDDCBBDIEBJJBBBGCCGLBMBBDCCBCCTDDBTTBEBCCCBEEBGGDBBFBBMBBGBBDGGBECBVVBGGBEBCDBDFFDDDBEBCDDCCCHEEHLLBQQDFFCFFBBBCMMBxBxBBBBKeP1LBBwOCBUBB0BFF7mBNN6SCCrrvDoBoBBCBlDLBQBBQPPBmBmBBIBxDBBNBBPDDBIBU3BBcOBLVVDIBCDBKWBH7FBDvDBDBBCCBDyCBDCBCDBG9HBC+BBMFBCXBIBBDHBNDDBCBDFFBOOBDDJBBKGGBBBNCBJCBDCCFHHEHHB0CBxBlCBGHBDQBECCBEBDMB7GlBBNDB5BHBLFBpBHBfBBNDBDNBKmBBNuBBCJBC4FB5CHBPxEBhI9fB", false)),
    Hex_Digit: () => new UnicodeRangeTable(decodeRanges("wBJIFbFq1-BJIFbF", true)),
    Lowercase: () => new UnicodeRangeTable(decodeRanges("hDZBwBLLFlBlBBWBCHBC2BCBQCBuBCDECBBBDCCDEEBFFDEEBBBDDDCCCDCCBCCDEECDDBDDBBBHGDCOCBSCBDDCEEC4BCBFBDDDBCCFICBjCBDiBBIBBfEBhDsBsBCEEDDBTccBhBBCBBECBCWCBDBCGDB0B0BBuBBCgBCK0BCDMCBgDCxBoBBo6CqBBCDB5XFBjkCIBC2D2DB+FBiC0ECBHBCgDCBHBJFBLHBJHBJFBLHBJHBJNBDHBJHBJHBJEBCBBHEEBBBCBBJDBDBBJHBLCBCBB6DOORMBuDEEBEEcKFDBBJDBFiBiBBOBFsasaBYBn6BvBBCEEBGCFCCBCCBGBEiDCBIICFFNlBBCGG0oesBCUaCBBBmEMCBBBC8BCBIBCCCDICFCCDCCBBBCSCGGGCMCFCCDOCWDBCCCBBB2ZqBBCNBHvCBh6TGBNEBqhBZBumBnBBpEjBB8EKBCOBCGBCBBkODDBBBCpBBCIBmoByBB+DVB75CfBhsVfB8BYBnqZZBbGBCRBbZBbDBCCCBFBCKBbZBbZBbZBbZBbZBbZBbZBbZBbbBdYBCFBbYBCFBbYBCFBbYBCFBbYBCFBC15B15BBIBCTBHFBmI9BB1lChBB", false)),
    Math: () => new UnicodeRangeTable(decodeRanges("rBRRBBBgBeeCuBuBFmBmBgB5W5WBBBDbbBDDBBBwQCBuwGccBBBMEEOPPBCBWEBMEBiCMBFEEBFFBDBTFFDJBCDDBEBHEEBDDBCCBBBCFBENBClClCBWBCFBCBBFBBFfBCHHBPPBqIBJDBVBB7CffBZBCZZMGB+NBBNJBFFBFBBDBBEEBPCCDFBMHBGBB6BCCeDBKCBxK-BBhI-PBxBUBDFB9+zB4Z4ZBEBCjFjFRCBeCCeCCkEHHBCBitDBBhrwBwoBwoBBzCBCmCBCBBDDDBDDBCBCLBCCCBFBCgCBCDBDHBCGBCbBCDBCEBCEEBFBCzKBDjJBDxBBhwFDBCaBCBBCDDCJBCDBCCCHFFCECBBBCBBCDDCICBCCDDBCGBCDBCDBCCCBIBCQBGCBCEBCQB1BBB-uCIB", false)),
    Quotation_Mark: () => new UnicodeRangeTable(decodeRanges("iBFFkEQQ96HHBaBBowDqOqOBCBOCBixzBDB+FFF7CBB", false)),
    Terminal_Punctuation: () => new UnicodeRangeTable(decodeRanges("hBLLCMMBEE-ZJJiQ6B6BpCPPCCB1FsBsBBJBCsHsHB3B3BBEBCHBgBmImIB1nB1nBBtFtFFFB4JBB2YHBmY9D9DBBBoCBB+ECBEoBoBBCBDBB7JBBjLDBjFBBLBBCCBeCB8FEB-BBBldYYBKKBBBwlDCBzJOOFLLCBBEBBtNBB8ndBBuICBkHEB-LBB3CBBgD4E4EBBB0ECBgERRB6H6HnxUDDB6B6BBBBCDBqFLLCMMBEEiCDD7hBxBxBnkBoGoG3JBB5EFBlCFB6CDB5dEBtBDB+FGBxDDBgECBiEBBHRRB5C5CBDBtDrJrJB2D2DBBBNBBnLDBEOBqDBB6HCBmQCC8HBB4CBBFBB-MCBuBmUmUBrCrCBspBspBBDB6vRBBmEiCiCBBBLqRqRBoJoJBnwTnwTovHDB", false)),
    Uppercase: () => new UnicodeRangeTable(decodeRanges("hCZBmDWBCGBiB2BCDOCDuBCBECEBBCCCBCCBBBDDBCBBCCBEBBCBBCECBCCDCCBCCBBBCCCBEEIJDCMCDQCDDDCCBC4BCIBBCBBDCCBCBCGCiJCCEJJHCCBBBCCCBCCBPBCIBkBDDBBBEWCGDDCBBDyBBxBgBCK2BCBMCD+CCDlBBq6ClBBCGGzW1CB0kCHHBpBBDCBhK0ECKgDCKHBJFBLHBJHBJFBMGCJHBpCDBNDBNDBNEBMDBnIFFECBDCBDEEBDBHGCBCBDDBLBBGbbBOBUzZzZBYBx5BvBBxBCCBBBDGCBCBCDDJCBCgDCJCCFuqeuqeCqBCUaCoEMCE8BCLECBICFCCDCCEUCBDBCEBCOCBCBCCCBQCZs5Vs5VBYBmmBnBBpEjBB9EKBCOBCGBCBBr3ByBB+EVB75CfBhsVfBhCYBoqZZBbZBbZBbCCBGDBDDBCBCHBbZBbBBCDBDHBCGBcBBCDBCEBCEEBFBcZBbZBbZBbZBbZBbZBfYBiBYBiBYBiBYBiBYBiB2pE2pEBgBBvgCZBHZBHZB", false)),
    White_Space: () => new UnicodeRangeTable(decodeRanges("JEBTlDlDbgvFgvFgsCKBeBBGwBwBh9DAB", false))
  });
  static SCRIPTS = new LazyMap({
    Adlam: () => new UnicodeRangeTable(decodeRanges("go6DrCFJFB", true)),
    Ahom: () => new UnicodeRangeTable(decodeRanges("g4lCaDOFW", true)),
    Anatolian_Hieroglyphs: () => new UnicodeRangeTable(decodeRanges("ggxCmS", true)),
    Arabic: () => new UnicodeRangeTable(decodeRanges("gwBEBCFBCNBCCBCfBCJBMZBCrDBChBBxCvBBxHhBBGqCBCcBxy8BtPBDvEBhBPBxDEBCmEBk7DeBkCFBJIBiBFBh43BDBCaBCBBCDDCJBCDBCCCHFFCECBBBCBBCDDCICBCCDDBCGBCDBCDBCCCBIBCQBGCBCEBCQB1BBB", false)),
    Armenian: () => new UnicodeRangeTable(decodeRanges("xpBlBDxBDCks9BE", true)),
    Avestan: () => new UnicodeRangeTable(decodeRanges("g4iC1BEG", true)),
    Balinese: () => new UnicodeRangeTable(decodeRanges("g4GsCCxB", true)),
    Bamum: () => new UnicodeRangeTable(decodeRanges("g1pB3CpowB4R", true)),
    Bassa_Vah: () => new UnicodeRangeTable(decodeRanges("w26CdDF", true)),
    Batak: () => new UnicodeRangeTable(decodeRanges("g+GzBJD", true)),
    Bengali: () => new UnicodeRangeTable(decodeRanges("gsCDBCHBDBBDVBCGBCEEBCBDIBDBBDDBJFFBCCBDBDYB", false)),
    Beria_Erfe: () => new UnicodeRangeTable(decodeRanges("g17CYDY", true)),
    Bhaiksuki: () => new UnicodeRangeTable(decodeRanges("ggnCICsBCNLc", true)),
    Bopomofo: () => new UnicodeRangeTable(decodeRanges("qXB6wLqBxDf", true)),
    Brahmi: () => new UnicodeRangeTable(decodeRanges("ggkCtCFjBKA", true)),
    Braille: () => new UnicodeRangeTable(decodeRanges("ggK-H", true)),
    Buginese: () => new UnicodeRangeTable(decodeRanges("gwGbDB", true)),
    Buhid: () => new UnicodeRangeTable(decodeRanges("g6FT", true)),
    Canadian_Aboriginal: () => new UnicodeRangeTable(decodeRanges("ggF-TxRlC7tgCP", true)),
    Carian: () => new UnicodeRangeTable(decodeRanges("g1gCwB", true)),
    Caucasian_Albanian: () => new UnicodeRangeTable(decodeRanges("wphCzBMA", true)),
    Chakma: () => new UnicodeRangeTable(decodeRanges("gokC0BCR", true)),
    Cham: () => new UnicodeRangeTable(decodeRanges("gwqB2BKNDJDD", true)),
    Cherokee: () => new UnicodeRangeTable(decodeRanges("g9E1CDFz7lBvC", true)),
    Chorasmian: () => new UnicodeRangeTable(decodeRanges("w9jCb", true)),
    Common: () => new UnicodeRangeTable(decodeRanges("AgCBbFBbuBBCOBCEBYgBgBiOmBBGEBDTB1DKKHCC+THHPEEhB9E9ElQiEiEB6mB6mB2MDBjJwvBwvBBBBoCBBsGBBCumBumBOIIBCBCFBCCBDmYmYBKBD2CBCKBEKBCOBShBB-BlBBCCBDFBCaBCQBqBCBF5UBXKBW-cBhIzTBDpEBhQ9CBzMUBCCCBXBQHBFDB8CBBE7C7CB0E0EBOBhBlBBKxBxBB+BBgBwCBwB5C5CBmFBhuG-BBhoWhBBnDCBmFJB1HhFhFsMPPBzuUzuUBxGxGBIBXiBBCSBCDB0ECCBeBbFBbKBLuBuBBhChCBFBCGBLEBjICBFsBBEIBxCMB0BsBBlHaBltuBDB96D8HBEzNBHWBQQBgDzDB9B1HBLmBBD9BBEQBJBBIdBF8BB2GTBNTBN2CBKYBoE0CBCmCBCBBDDDBDDBCBCLBCCCBFBCgCBCDBDHBCGBCbBCDBCEBCEEBFBCzKBDjJBDxBByjFjCBtC8BBjWrBBFjDBNOBDOBCOBCkBBLtFB5BZBCBBOrBBFIBIBBPFB7E4eBEQBEMBE5GBHLBFQQBKBF3BBJJBHnBBJdBDLBFBBPIBoB3KBJNBDMBEKBE4BBCFFBOBDLBFJBIyEBCmDBnghYffB+CB", false)),
    Coptic: () => new UnicodeRangeTable(decodeRanges("ifNxkKzDGG", true)),
    Cuneiform: () => new UnicodeRangeTable(decodeRanges("ggoC5cnDuDCEMjG", true)),
    Cypriot: () => new UnicodeRangeTable(decodeRanges("ggiCFBDCCBqBBCBBEDD", false)),
    Cypro_Minoan: () => new UnicodeRangeTable(decodeRanges("w8rCiD", true)),
    Cyrillic: () => new UnicodeRangeTable(decodeRanges("ggBkEBDoFBx6FKBhFtCtCojEfBhie-CBv8VBBhw4B9BBiBAB", false)),
    Deseret: () => new UnicodeRangeTable(decodeRanges("gghCvC", true)),
    Devanagari: () => new UnicodeRangeTable(decodeRanges("goCwCFODZh7nBfhwcJ", true)),
    Dives_Akuru: () => new UnicodeRangeTable(decodeRanges("gomCGBDDDBGBCBBCdBCBBDLBKJB", false)),
    Dogra: () => new UnicodeRangeTable(decodeRanges("ggmC7B", true)),
    Duployan: () => new UnicodeRangeTable(decodeRanges("ggvDqDGMEIIJDD", true)),
    Egyptian_Hieroglyphs: () => new UnicodeRangeTable(decodeRanges("ggsC1iBL68D", true)),
    Elbasan: () => new UnicodeRangeTable(decodeRanges("gohCnB", true)),
    Elymaic: () => new UnicodeRangeTable(decodeRanges("g-jCW", true)),
    Ethiopic: () => new UnicodeRangeTable(decodeRanges("gwEoCBCDBDGBCCCBCBDoBBCDBDgBBCDBDGBCCCBCBDOBC4BBCDBDiCBDfBEZBnvGWBKGBCGBCGBCGBCGBCGBCGBCGBjpfFBDFBDFBKGBCGBylvCGBCDBCBBCOB", false)),
    Garay: () => new UnicodeRangeTable(decodeRanges("gqjClBEcJB", true)),
    Georgian: () => new UnicodeRangeTable(decodeRanges("glElBBCGGDqBBCDBx8CqBBDCBhiElBBCGG", false)),
    Glagolitic: () => new UnicodeRangeTable(decodeRanges("ggL-Ch9sDGCQDGCBCE", true)),
    Gothic: () => new UnicodeRangeTable(decodeRanges("w5gCa", true)),
    Grantha: () => new UnicodeRangeTable(decodeRanges("g4kCDBCHBDBBDVBCGBCBBCEBDIBDBBDCBDHHGGBDGBEEB", false)),
    Greek: () => new UnicodeRangeTable(decodeRanges("wbDBCCBDDBCFFCCCBBBCCCBSBC+BBPPBnpGEBzBEBFEB1ChKhKBUBDFBDlBBDFBDHBCGCBdBD0BBCOBCNBDFBCSBDCBCIBoJ-xiB-xiB7uVuCBSgj0Bgj0BBkCB", false)),
    Gujarati: () => new UnicodeRangeTable(decodeRanges("h0CCBCIBCCBCVBCGBCBBCEBDJBCCBCCBDQQBCBDLBIGB", false)),
    Gunjala_Gondi: () => new UnicodeRangeTable(decodeRanges("grnCFCBCkBCBCFIJ", true)),
    Gurmukhi: () => new UnicodeRangeTable(decodeRanges("hwCCBCFBFBBDVBCGBCBBCBBCBBDCCBDBFBBDCBEIIBCBCIIBPB", false)),
    Gurung_Khema: () => new UnicodeRangeTable(decodeRanges("go4C5B", true)),
    Han: () => new UnicodeRangeTable(decodeRanges("g0LZBC4CBN1GBwBCCaIBPDBle-tGBhC-vUBhoWtLBDpDBpodBBNGBqgkB-2pBBhB9oEBDt0FBDwpHBQtTBjtC9QBjvBq6EBGppIB", false)),
    Hangul: () => new UnicodeRangeTable(decodeRanges("goE-HvxHBiI9CyDeiCei3dckUj9KNWFwBl9JeEFDFDFDC", true)),
    Hanifi_Rohingya: () => new UnicodeRangeTable(decodeRanges("gojCnBJJ", true)),
    Hanunoo: () => new UnicodeRangeTable(decodeRanges("g5FU", true)),
    Hatran: () => new UnicodeRangeTable(decodeRanges("gniCSCBGE", true)),
    Hebrew: () => new UnicodeRangeTable(decodeRanges("xsB2BBJaBFFBpp9BZBCEBCCCBCCBCCBIB", false)),
    Hiragana: () => new UnicodeRangeTable(decodeRanges("hiM1CBHCBi7-C+IBTeeBBBulQAB", false)),
    Imperial_Aramaic: () => new UnicodeRangeTable(decodeRanges("giiCVCI", true)),
    Inherited: () => new UnicodeRangeTable(decodeRanges("gYvDB2IBBlOKBbhXhXBCB8qEtBBDLBlPCBCMBCGBFHHEBBnG-BBtQBBjGgBB65DDBsDBBmrzBPBRNBwejHjH7iEl+uBl+uBBsBBDWBhRCBSHBDGBfDBz6rYvHB", false)),
    Inscriptional_Pahlavi: () => new UnicodeRangeTable(decodeRanges("g7iCSGH", true)),
    Inscriptional_Parthian: () => new UnicodeRangeTable(decodeRanges("g6iCVDH", true)),
    Javanese: () => new UnicodeRangeTable(decodeRanges("gsqBtCDJFB", true)),
    Kaithi: () => new UnicodeRangeTable(decodeRanges("gkkCiCLA", true)),
    Kannada: () => new UnicodeRangeTable(decodeRanges("gkDMCCCWCJCEDICCCDIBGCCDDJCC", true)),
    Katakana: () => new UnicodeRangeTable(decodeRanges("hlM5CBDCBxHPBxGuBBC3CBvgzBJBCsBBzisBDBCGBCBBCgJgJBBBzBPPBCB", false)),
    Kawi: () => new UnicodeRangeTable(decodeRanges("g4nCQCoBEc", true)),
    Kayah_Li: () => new UnicodeRangeTable(decodeRanges("goqBtBCA", true)),
    Kharoshthi: () => new UnicodeRangeTable(decodeRanges("gwiCDCBGHCCCcDCFJII", true)),
    Khitan_Small_Script: () => new UnicodeRangeTable(decodeRanges("k-7C84G84GB0OBqBAB", false)),
    Khmer: () => new UnicodeRangeTable(decodeRanges("g8F9CDJHJnPf", true)),
    Khojki: () => new UnicodeRangeTable(decodeRanges("gwkCRCuB", true)),
    Khudawadi: () => new UnicodeRangeTable(decodeRanges("w1kC6BGJ", true)),
    Kirat_Rai: () => new UnicodeRangeTable(decodeRanges("gq7C5B", true)),
    Lao: () => new UnicodeRangeTable(decodeRanges("h0DBBCCCBDBCXBCCCBVBDEBCCCBFBCJBDDB", false)),
    Latin: () => new UnicodeRangeTable(decodeRanges("hCZBHZBwBQQGWBCeBCgOBoBEB8wGlBBHwBBGDBGMBClCBiC-HByLOORMBuEBBHccSoBB42CfBj1elDBExCBVOBxZqBBCIBCDB38TGB7gBZBHZBmhCFBCpBBCIBm61BeBHFB", false)),
    Lepcha: () => new UnicodeRangeTable(decodeRanges("ggH3BEOEC", true)),
    Limbu: () => new UnicodeRangeTable(decodeRanges("goGeBCLBFLBFEEBKB", false)),
    Linear_A: () => new UnicodeRangeTable(decodeRanges("gwhC2JKVLH", true)),
    Linear_B: () => new UnicodeRangeTable(decodeRanges("gggCLCZCSCBCODNjB6D", true)),
    Lisu: () => new UnicodeRangeTable(decodeRanges("wmpBvBx1eA", true)),
    Lycian: () => new UnicodeRangeTable(decodeRanges("g0gCc", true)),
    Lydian: () => new UnicodeRangeTable(decodeRanges("gpiCZGA", true)),
    Mahajani: () => new UnicodeRangeTable(decodeRanges("wqkCmB", true)),
    Makasar: () => new UnicodeRangeTable(decodeRanges("g3nCY", true)),
    Malayalam: () => new UnicodeRangeTable(decodeRanges("goDMCCCyBCCCFFPDZ", true)),
    Mandaic: () => new UnicodeRangeTable(decodeRanges("giCbDA", true)),
    Manichaean: () => new UnicodeRangeTable(decodeRanges("g2iCmBFL", true)),
    Marchen: () => new UnicodeRangeTable(decodeRanges("wjnCfDVCN", true)),
    Masaram_Gondi: () => new UnicodeRangeTable(decodeRanges("gonCGBCBBCrBBECCBCCBHBJJB", false)),
    Medefaidrin: () => new UnicodeRangeTable(decodeRanges("gy7C6C", true)),
    Meetei_Mayek: () => new UnicodeRangeTable(decodeRanges("g3qBWqGtBDJ", true)),
    Mende_Kikakui: () => new UnicodeRangeTable(decodeRanges("gg6DkGDP", true)),
    Meroitic_Cursive: () => new UnicodeRangeTable(decodeRanges("gtiCXFTDtB", true)),
    Meroitic_Hieroglyphs: () => new UnicodeRangeTable(decodeRanges("gsiCf", true)),
    Miao: () => new UnicodeRangeTable(decodeRanges("g47CqCF4BIQ", true)),
    Modi: () => new UnicodeRangeTable(decodeRanges("gwlCkCMJ", true)),
    Mongolian: () => new UnicodeRangeTable(decodeRanges("ggGBBDCCBSBH4CBIqBB2t-BMB", false)),
    Mro: () => new UnicodeRangeTable(decodeRanges("gy6CeCJFB", true)),
    Multani: () => new UnicodeRangeTable(decodeRanges("g0kCGBCCCBCBCOBCKB", false)),
    Myanmar: () => new UnicodeRangeTable(decodeRanges("ggE-EhqmBeiDfxibT", true)),
    Nabataean: () => new UnicodeRangeTable(decodeRanges("gkiCeJI", true)),
    Nag_Mundari: () => new UnicodeRangeTable(decodeRanges("wm5DpB", true)),
    Nandinagari: () => new UnicodeRangeTable(decodeRanges("gtmCHDtBDK", true)),
    New_Tai_Lue: () => new UnicodeRangeTable(decodeRanges("gsGrBFZHKEB", true)),
    Newa: () => new UnicodeRangeTable(decodeRanges("gglC7CCE", true)),
    Nko: () => new UnicodeRangeTable(decodeRanges("g+B6BDC", true)),
    Nushu: () => new UnicodeRangeTable(decodeRanges("h-7CvsQvsQBqMB", false)),
    Nyiakeng_Puachue_Hmong: () => new UnicodeRangeTable(decodeRanges("go4DsBENDJFB", true)),
    Ogham: () => new UnicodeRangeTable(decodeRanges("g0Fc", true)),
    Ol_Chiki: () => new UnicodeRangeTable(decodeRanges("wiHvB", true)),
    Ol_Onal: () => new UnicodeRangeTable(decodeRanges("wu5DqBFA", true)),
    Old_Hungarian: () => new UnicodeRangeTable(decodeRanges("gkjCyBOyBIF", true)),
    Old_Italic: () => new UnicodeRangeTable(decodeRanges("g4gCjBKC", true)),
    Old_North_Arabian: () => new UnicodeRangeTable(decodeRanges("g0iCf", true)),
    Old_Permic: () => new UnicodeRangeTable(decodeRanges("w6gCqB", true)),
    Old_Persian: () => new UnicodeRangeTable(decodeRanges("g9gCjBFN", true)),
    Old_Sogdian: () => new UnicodeRangeTable(decodeRanges("g4jCnB", true)),
    Old_South_Arabian: () => new UnicodeRangeTable(decodeRanges("gziCf", true)),
    Old_Turkic: () => new UnicodeRangeTable(decodeRanges("ggjCoC", true)),
    Old_Uyghur: () => new UnicodeRangeTable(decodeRanges("w7jCZ", true)),
    Oriya: () => new UnicodeRangeTable(decodeRanges("h4CCCHDBDVCGCBCEDIDBDCICFBCEDR", true)),
    Osage: () => new UnicodeRangeTable(decodeRanges("wlhCjBFjB", true)),
    Osmanya: () => new UnicodeRangeTable(decodeRanges("gkhCdDJ", true)),
    Pahawh_Hmong: () => new UnicodeRangeTable(decodeRanges("g46ClCLJCGCUGS", true)),
    Palmyrene: () => new UnicodeRangeTable(decodeRanges("gjiCf", true)),
    Pau_Cin_Hau: () => new UnicodeRangeTable(decodeRanges("g2mC4B", true)),
    Phags_Pa: () => new UnicodeRangeTable(decodeRanges("giqB3B", true)),
    Phoenician: () => new UnicodeRangeTable(decodeRanges("goiCbEA", true)),
    Psalter_Pahlavi: () => new UnicodeRangeTable(decodeRanges("g8iCRIDNG", true)),
    Rejang: () => new UnicodeRangeTable(decodeRanges("wpqBjBMA", true)),
    Runic: () => new UnicodeRangeTable(decodeRanges("g1FqCEK", true)),
    Samaritan: () => new UnicodeRangeTable(decodeRanges("ggCtBDO", true)),
    Saurashtra: () => new UnicodeRangeTable(decodeRanges("gkqBlCJL", true)),
    Sharada: () => new UnicodeRangeTable(decodeRanges("gskC-ChsCH", true)),
    Shavian: () => new UnicodeRangeTable(decodeRanges("wihCvB", true)),
    Siddham: () => new UnicodeRangeTable(decodeRanges("gslC1BDlB", true)),
    Sidetic: () => new UnicodeRangeTable(decodeRanges("gqiCZ", true)),
    SignWriting: () => new UnicodeRangeTable(decodeRanges("gg2DrUQECO", true)),
    Sinhala: () => new UnicodeRangeTable(decodeRanges("hsDCBCRBEXBCIBCDDBFBEFFBEBCCCBGBHJBDCBt-gCTB", false)),
    Sogdian: () => new UnicodeRangeTable(decodeRanges("w5jCpB", true)),
    Sora_Sompeng: () => new UnicodeRangeTable(decodeRanges("wmkCYIJ", true)),
    Soyombo: () => new UnicodeRangeTable(decodeRanges("wymCyC", true)),
    Sundanese: () => new UnicodeRangeTable(decodeRanges("g8G-BhIH", true)),
    Sunuwar: () => new UnicodeRangeTable(decodeRanges("g+mChBPJ", true)),
    Syloti_Nagri: () => new UnicodeRangeTable(decodeRanges("ggqBsB", true)),
    Syriac: () => new UnicodeRangeTable(decodeRanges("g4BNC7BDCxIK", true)),
    Tagalog: () => new UnicodeRangeTable(decodeRanges("g4FVKA", true)),
    Tagbanwa: () => new UnicodeRangeTable(decodeRanges("g7FMCCCB", true)),
    Tai_Le: () => new UnicodeRangeTable(decodeRanges("wqGdDE", true)),
    Tai_Tham: () => new UnicodeRangeTable(decodeRanges("gxG+BCcDKHJHN", true)),
    Tai_Viet: () => new UnicodeRangeTable(decodeRanges("g0qBiCZE", true)),
    Tai_Yo: () => new UnicodeRangeTable(decodeRanges("g25DeCVJB", true)),
    Takri: () => new UnicodeRangeTable(decodeRanges("g0lC5BHJ", true)),
    Tamil: () => new UnicodeRangeTable(decodeRanges("i8CBBCFBECBCDBEBBCCCBEEBEEBBBELBFEBECBCDBDHHPUBm+kCxBBOAB", false)),
    Tangsa: () => new UnicodeRangeTable(decodeRanges("wz6CuCCJ", true)),
    Tangut: () => new UnicodeRangeTable(decodeRanges("g-7CgBgBB+3GBhQeBiDyDB", false)),
    Telugu: () => new UnicodeRangeTable(decodeRanges("ggDMCCCWCPDICCCDIBCCCBDDDJII", true)),
    Thaana: () => new UnicodeRangeTable(decodeRanges("g8BxB", true)),
    Thai: () => new UnicodeRangeTable(decodeRanges("hwD5BGb", true)),
    Tibetan: () => new UnicodeRangeTable(decodeRanges("g4DnCCjBFmBCjBCOCGFB", true)),
    Tifinagh: () => new UnicodeRangeTable(decodeRanges("wpL3BIBPA", true)),
    Tirhuta: () => new UnicodeRangeTable(decodeRanges("gklCnCJJ", true)),
    Todhri: () => new UnicodeRangeTable(decodeRanges("guhCzB", true)),
    Tolong_Siki: () => new UnicodeRangeTable(decodeRanges("wtnCrBFJ", true)),
    Toto: () => new UnicodeRangeTable(decodeRanges("w04De", true)),
    Tulu_Tigalari: () => new UnicodeRangeTable(decodeRanges("g8kCJBCDDClBBCJBCDDCDBCJBCBBJBB", false)),
    Ugaritic: () => new UnicodeRangeTable(decodeRanges("g8gCdCA", true)),
    Unknown: () => new UnicodeRangeTable(decodeRanges("4bBBHDBICCVuMuMnBBBzBBBE4B4BBGBcDBHKBvI9B9BBmDmDBMB8BBByBBBQddBCCMEBjBEBuHJJBDDBXXICCBBBFBBKBBDBBFHBCDBDGGBaaBEEHDBDBBXIIDGDBCCGDBDBBECBCGBFCCBFBSJBEKKEXXIDDGBBLIEBCCBNBFBBNGBIEEJBBDBBXIIDGGBKKBDDBEEBFBEDBDGGBTTBIBDHHBBBEFFBBBDCCDCBDCBECBNDBGCBEFFBCCBEBCNBWEBOEEYRRBKKEFFBFBDEEDBBFBBLGBXEEYLLGBBKEEFGBDEBEFFBLLELBOEE0BEEHDBRBBbEETCBZKKCBBICBCDBHCCJFBLBBELB7BDBekBBDCCGZZCYYBGGCIILBBFfBpClBlBBCBoBlBlBQOOBjBBnGCCBDBCBB6LFFBIICFFBqBqBFBBiBFFBIICFFBQQ6BFFBkCkCBhBhBBBBbFB3CBBHBB+UCB6CGBXIBZIBVLBOEEDLB-CBBLFBLFBbFB6CGBsBEBnCJBgBNNBCBNDBCCBrBBBGKBtBDBbFBMCB-BBBiCeeBMMBEBLFBPBBvBBBNTBuCnFnFBGB9BCBQCB-BEBsBBBMHBsBEB3QBBHBBnBBBHBBJGCgBBB2BQQPBBHUUBEEKmDmDNBBcOOBBBjBNBiBOBtEDB7UVBMUB14BBB-LEBuBCCBDBCBB5BGBDNBZIBI4BI-DhBBb6C6CBKB3GZBxC3C3CBoDoDBDBsB-C-C3CIBxBuzcuzcBBB4BIB9KTB5FHB+GTB9BCBLFB5BHBnCHBNFB1DKBfCBvCMMBCBiB4B4BBHBPBBLBBoDXBdJBHBBHBBHIBIII9BDB-DBBLFBl9KLBYDByBjoIBvLBBrDlBBILBGEBbGGCGDrUfBrBFB0BUUFDBGoEoEBCC-FCBHBBHBBHBBECBIIIBIBGBBNbbUDDQBBPhBB8DEBEDBuBCB5COOBBBCuBBvBhEBeCByBOBdDBlBIBfEBsBEBfmBmBBCBPpBB-EBBLFBlBDBlBDBpBHB1BKBNQQIDDMQQIDDBBB1BLB4JIBXJBJXBHrBrBKkCBHBBCtBtBDCBCBBYpCpCBGBKvBBUDDBDBiBCBcEBclBB5BDBVBBzBDDBDBJEEeBBEDBLGBKGBhCfBoBDBNIB3BCBeBBcEBbGBFLBIvCBqC2BB0BMB0BGBvBHBLFBnBCBeHBDvGBgBrBrBEBBDPBHHBKgBBvBHBrBVBblBBdTBYIBvCDBlBIBlCJBCBBaGBLFB2BTTBGBoBIBhDVVBJBTwBwBB8BBICCFQQMFB8BEBLFBFJJBDDBXXIDDGLLBDDBEEBCCBEBCEBIBBICBGKBLCCBCCnBLLCBBCFFLDDBGBDcB9CGGBcBpCHBLlFB3BBBnBhBBmCKBLFBOSB7BFBLFBVbBcBBQDBY4FB9BjDB0CLBJBBCBBJDDfDDBNNBHBLlCBJBBvBBBMaBpCHB0CMBqCGBL1CBJ3CBjBNBLFBKuBuBPJBeCBhBBBXPPBnCBIDDtBCBCDDKHBLFBHDDmBDDHGBLFBtBDBL1HBaGBSqBqBBBBe0CBCOBzBMB8clDBwDGGBJBlGryCBkDMB3iBJB88DEBoS41GB7Bl2BB6RGBgBLLBCByCLLBEBfBBHJBnCJBLIIWEBUvNB7BlGB8CEBaBBarBBsCDB6BGBS-BBGKBIIB3mHoBBhBgDB0D8vIBFIIDkJkJBNBCcBEBBCNBFHBtMjoCBsDEBOCBKGBLBBJ76DB+HCB1NFBYOBSOBvBBBYIB1D7BB3HJBoBBBjGUBnC5DBVLBVLB4CIBamEB2CoCoCDBBCBBDBBFNNCIIiCFFBJJIddFGGCCBI1K1KBlJlJB-V-VBNBGQQBuiBBgBFBH0GBISSBIIDGGBDB-BgBBCvDBuBCBPBBLDBD-JBgBQB7BEBCvOBrB1GBsBDBC-FBgBXXBGBD-GBIFFDQQmGBBRoBBtCDBLDBDwYBlCrCB+BhGBFccDCCBCCLFFCCCBEBCDBCECEDDCBBCICDCCBFFIKFCLLSEBEGGSzBBDtIBtBDBlDLBQBBQQQmBJBvF3BBeMBtBDBKGBDNBH5EB6eCBSCBOCB7GFBNDBCOBNDB5BHBLFBpBHBfBBNDBDNBKmBB5KHBPBBOCBMCB6BCCBCBRBBNDBLGB0EoDoDBjgBBh3pBfB-oEBBv0FBBypHOBvThtCB-QhvBBs6EEBrpIm8yVBCdBhD-DBxHvw-FB", false)),
    Vai: () => new UnicodeRangeTable(decodeRanges("gopBrJ", true)),
    Vithkuqi: () => new UnicodeRangeTable(decodeRanges("wrhCKCOCGCBCKCOCGCB", true)),
    Wancho: () => new UnicodeRangeTable(decodeRanges("g24D5BGA", true)),
    Warang_Citi: () => new UnicodeRangeTable(decodeRanges("glmCyCNA", true)),
    Yezidi: () => new UnicodeRangeTable(decodeRanges("g0jCpBCCDB", true)),
    Yi: () => new UnicodeRangeTable(decodeRanges("ggoBskBE2B", true)),
    Zanabazar_Square: () => new UnicodeRangeTable(decodeRanges("gwmCnC", true))
  });
  static FOLD_CATEGORIES = new LazyMap({
    L: () => new UnicodeRangeTable(decodeRanges("laA", true)),
    LC: () => new UnicodeRangeTable(decodeRanges("laA", true)),
    Ll: () => new UnicodeRangeTable(decodeRanges("hCZBmDWBCGBiBuBCEECDOCDuBCBECEBBCCCBCCBBBDDBCBBCCBEBBCBBCECBCCDCCBCCBBBCCCBEEIBBCBBCBBCOCDQCDBBCCCBBBC4BCIBBCBBDCCBCBCGC3HrBrBCEEJHHCCBCCCBCCBPBCIBkBJJCUCGDDCBBDyBBxBgBCK2BCBMCD+CCDlBBq6ClBBCGGzW1CB0kCHHBpBBDCBhK0ECKgDCKHBJFBLHBJHBJFBMGCJHBZHBJHBJHBJEBMEBMDBNEBMEBqJEEBHHxC9zC9zCBuBBxBCCBBBDGCBCBCDDJCBCgDCJCCFuqeuqeCqBCUaCoEMCE8BCLECBICFCCDCCEUCBDBCEBCOCBCBCCCBQCZs5Vs5VBYBmmBnBBpEjBB9EKBCOBCGBCBBr3ByBB+EVB75CfBhsVfBhCYBoyehBB", false)),
    Lt: () => new UnicodeRangeTable(decodeRanges("kOCCBCCBCClBCCtsHHBJHBJHBMQQwBAB", false)),
    Lu: () => new UnicodeRangeTable(decodeRanges("hDZB7BqBqBBWBCHBCuBCEECDOCDsBCDECBBBDCCDEEGDDECBDDDCCCDFFDEECDDECCGBBCBBCBBCOCBSCDBBCEECkBCEQCJDDBCCFICBEBCBBCCCBEEBCCBCBCEBDCCBDDIDDCBBEFBGLLBnFnFsBCCEEEBBBvBDBCdBCBBECBCWCBDBCGD1BvBBCgBCK0BCDMCBgDCyBlBBq6CqBBDCB5XFBjkCIBCvHvHERRzD0ECGGGC8CCBHBJFBLHBJHBJFBMGCJHBJNBzBBBNSSBPPBEEpL2B2Bs1CvBBCEEBGCHDDLiDCJCCFNNBkBBCGG0oesBCUaCoEMCE8BCLCCDICFFFCBBDSCMOCFCCDOCb9a9advCBi8UZBumBnBBpEjBB8EKBCOBCGBCBBk4ByBB+DVB75CfBhsVfB8BYBvyehBB", false)),
    M: () => new UnicodeRangeTable(decodeRanges("5cgBgBlgHAB", false)),
    Mn: () => new UnicodeRangeTable(decodeRanges("5cgBgBlgHAB", false)),
    Emoji: () => new UnicodeRangeTable(decodeRanges("8mJA", true)),
    Extended_Pictographic: () => new UnicodeRangeTable(decodeRanges("8mJA", true)),
    Lowercase: () => new UnicodeRangeTable(decodeRanges("hCZBmDWBCGBiBuBCEECDOCDuBCBECEBBCCCBCCBBBDDBCBBCCBEBBCBBCECBCCDCCBCCBBBCCCBEEIBBCBBCBBCOCDQCDBBCCCBBBC4BCIBBCBBDCCBCBCGCiJCCEJJHCCBBBCCCBCCBPBCIBkBJJCUCGDDCBBDyBBxBgBCK2BCBMCD+CCDlBBq6ClBBCGGzW1CB0kCHHBpBBDCBhK0ECKgDCKHBJFBLHBJHBJFBMGCJHBZHBJHBJHBJEBMEBMDBNEBMEBqJEEBHHuBPBUzZzZBYBx5BvBBxBCCBBBDGCBCBCDDJCBCgDCJCCFuqeuqeCqBCUaCoEMCE8BCLECBICFCCDCCEUCBDBCEBCOCBCBCCCBQCZs5Vs5VBYBmmBnBBpEjBB9EKBCOBCGBCBBr3ByBB+EVB75CfBhsVfBhCYBoyehBB", false)),
    Math: () => new UnicodeRangeTable(decodeRanges("ycGDCHHFMMDDDCHHFAB", false)),
    Uppercase: () => new UnicodeRangeTable(decodeRanges("hDZB7BqBqBBWBCHBCuBCEECDOCDsBCDECBBBDCCDEEGDDECBDDDCCCDFFDEECDDECCGBBCBBCBBCOCBSCDBBCEECkBCEQCJDDBCCFICBEBCBBCCCBEEBCCBCBCEBDCCBDDIDDCBBEFBGLLBnFnFsBCCEEEBBBvBDBCdBCBBECBCWCBDBCGD1BvBBCgBCK0BCDMCBgDCyBlBBq6CqBBDCB5XFBjkCIBCvHvHERRzD0ECGGGC8CCBHBJFBLHBJHBJFBMGCJHBJNBzBBBNSSBPPBEEpLiBiBBOBFsasaBYBn6BvBBCEEBGCHDDLiDCJCCFNNBkBBCGG0oesBCUaCoEMCE8BCLCCDICFFFCBBDSCMOCFCCDOCb9a9advCBi8UZBumBnBBpEjBB8EKBCOBCGBCBBk4ByBB+DVB75CfBhsVfB8BYBvyehBB", false))
  });
  static FOLD_SCRIPT = new LazyMap({
    Common: () => new UnicodeRangeTable(decodeRanges("8cgBgB", false)),
    Greek: () => new UnicodeRangeTable(decodeRanges("1FwUwU", false)),
    Inherited: () => new UnicodeRangeTable(decodeRanges("5cgBgBlgHAB", false))
  });
};
var Unicode = class Unicode2 {
  static MAX_RUNE = 1114111;
  static RUNE_ERROR = 65533;
  static isUnsearchable(r) {
    return r === Unicode2.RUNE_ERROR || r >= Unicode2.MIN_HIGH_SURROGATE && r <= Unicode2.MAX_LOW_SURROGATE;
  }
  static MAX_ASCII = 127;
  static MAX_LATIN1 = 255;
  static MAX_BMP = 65535;
  static MIN_FOLD = 65;
  static MAX_FOLD = 125251;
  static MIN_HIGH_SURROGATE = 55296;
  static MAX_HIGH_SURROGATE = 56319;
  static MIN_LOW_SURROGATE = 56320;
  static MAX_LOW_SURROGATE = 57343;
  static MIN_SUPPLEMENTARY_CODE_POINT = 65536;
  static is32(ranges, r) {
    let lo = 0;
    let hi = ranges.length;
    while (lo < hi) {
      const m = lo + Math.floor((hi - lo) / 2);
      const rlo = ranges.getLo(m);
      const rhi = ranges.getHi(m);
      if (rlo <= r && r <= rhi) {
        const stride = ranges.getStride(m);
        return (r - rlo) % stride === 0;
      }
      if (r < rlo) hi = m;
      else lo = m + 1;
    }
    return false;
  }
  static is(ranges, r) {
    if (r <= Unicode2.MAX_LATIN1) {
      for (let i = 0; i < ranges.length; i++) {
        if (r > ranges.getHi(i)) continue;
        const rlo = ranges.getLo(i);
        if (r < rlo) return false;
        const stride = ranges.getStride(i);
        return (r - rlo) % stride === 0;
      }
      return false;
    }
    return ranges.length > 0 && r >= ranges.getLo(0) && Unicode2.is32(ranges, r);
  }
  static isPrint(r) {
    if (r <= Unicode2.MAX_LATIN1) return r >= 32 && r < Unicode2.MAX_ASCII || r >= 161 && r !== 173;
    return Unicode2.is(UnicodeTables.Print, r);
  }
  static simpleFold(r) {
    if (UnicodeTables.CASE_ORBIT.has(r)) return UnicodeTables.CASE_ORBIT.get(r);
    if (r <= Unicode2.MAX_ASCII) {
      const l = Codepoint.toLowerCase(r);
      return l !== r ? l : Codepoint.toUpperCase(r);
    }
    return r;
  }
  static equalsIgnoreCase(r1, r2) {
    if (r1 === r2) return true;
    if (r1 < 0 || r2 < 0) return false;
    if (r1 <= Unicode2.MAX_ASCII && r2 <= Unicode2.MAX_ASCII) {
      if (65 <= r1 && r1 <= 90) r1 |= 32;
      if (65 <= r2 && r2 <= 90) r2 |= 32;
      return r1 === r2;
    }
    for (let r = Unicode2.simpleFold(r1); r !== r1; r = Unicode2.simpleFold(r)) if (r === r2) return true;
    return false;
  }
};
var RE2JSException = class extends Error {
  /** @param {string} message */
  constructor(message) {
    super(message);
    this.name = "RE2JSException";
  }
};
var RE2JSSyntaxException = class extends RE2JSException {
  /**
  * @param {string} error
  * @param {string|null} [input=null]
  */
  constructor(error, input = null) {
    let message = `error parsing regexp: ${error}`;
    if (input) message += `: \`${input}\``;
    super(message);
    this.name = "RE2JSSyntaxException";
    this.message = message;
    this.error = error;
    this.input = input;
  }
  /**
  * Retrieves the description of the error.
  * @returns {string}
  */
  getDescription() {
    return this.error;
  }
  /**
  * Retrieves the erroneous regular-expression pattern.
  * @returns {string|null}
  */
  getPattern() {
    return this.input;
  }
};
var RE2JSCompileException = class extends RE2JSException {
  /** @param {string} message */
  constructor(message) {
    super(message);
    this.name = "RE2JSCompileException";
  }
};
var RE2JSGroupException = class extends RE2JSException {
  /** @param {string} message */
  constructor(message) {
    super(message);
    this.name = "RE2JSGroupException";
  }
};
var RE2JSFlagsException = class extends RE2JSException {
  /** @param {string} message */
  constructor(message) {
    super(message);
    this.name = "RE2JSFlagsException";
  }
};
var RE2JSInternalException = class extends RE2JSException {
  /** @param {string} message */
  constructor(message) {
    super(message);
    this.name = "RE2JSInternalException";
  }
};
var FAST_PATH_TABLE_SIZE = 256;
var WORD_RUNE_TABLE = new Uint8Array(FAST_PATH_TABLE_SIZE);
for (let i = 0; i < FAST_PATH_TABLE_SIZE; i++) WORD_RUNE_TABLE[i] = 97 <= i && i <= 122 || 65 <= i && i <= 90 || 48 <= i && i <= 57 || i === 95 ? 1 : 0;
var cachedNativeEncoder = null;
var cachedNativeDecoder = null;
var Utils = class Utils2 {
  static METACHARACTERS = "\\.+*?()|[]{}^$";
  static EMPTY_BEGIN_LINE = 1;
  static EMPTY_END_LINE = 2;
  static EMPTY_BEGIN_TEXT = 4;
  static EMPTY_END_TEXT = 8;
  static EMPTY_WORD_BOUNDARY = 16;
  static EMPTY_NO_WORD_BOUNDARY = 32;
  static EMPTY_ALL = -1;
  static emptyInts() {
    return [];
  }
  static isString(value) {
    return typeof value === "string" || Object.prototype.toString.call(value) === "[object String]";
  }
  static typeName(value) {
    if (value === null || typeof value !== "object" && typeof value !== "function") return value === null ? "null" : typeof value;
    return Object.prototype.toString.call(value).slice(8, -1);
  }
  static checkPattern(pattern) {
    if (!Utils2.isString(pattern)) throw new TypeError(`The pattern must be a string, not ${Utils2.typeName(pattern)} (RE2JS.translateRegExp() converts a RegExp)`);
  }
  static checkInput(input) {
    if (!Utils2.isString(input) && !Utils2.isByteArray(input)) throw new TypeError(`The input must be a string or a byte array (Uint8Array or number[]), not ${Utils2.typeName(input)}`);
  }
  static checkFlags(flags) {
    const known = PublicFlags.MULTILINE | PublicFlags.DOTALL | PublicFlags.CASE_INSENSITIVE | PublicFlags.DISABLE_UNICODE_GROUPS | PublicFlags.LONGEST_MATCH | PublicFlags.LOOKBEHINDS;
    if (!Number.isInteger(flags) || (flags & ~known) !== 0) throw new RE2JSFlagsException("Flags should only be a combination of MULTILINE, DOTALL, CASE_INSENSITIVE, DISABLE_UNICODE_GROUPS, LONGEST_MATCH, LOOKBEHINDS");
  }
  static isByteArray(input) {
    return Array.isArray(input) || Object.prototype.toString.call(input) === "[object Uint8Array]";
  }
  static isalnum(c) {
    return Codepoint.CODES["0"] <= c && c <= Codepoint.CODES["9"] || Codepoint.CODES["a"] <= c && c <= Codepoint.CODES["z"] || Codepoint.CODES["A"] <= c && c <= Codepoint.CODES["Z"];
  }
  static unhex(c) {
    if (Codepoint.CODES["0"] <= c && c <= Codepoint.CODES["9"]) return c - Codepoint.CODES["0"];
    if (Codepoint.CODES["a"] <= c && c <= Codepoint.CODES["f"]) return c - Codepoint.CODES["a"] + 10;
    if (Codepoint.CODES["A"] <= c && c <= Codepoint.CODES["F"]) return c - Codepoint.CODES["A"] + 10;
    return -1;
  }
  static escapeRune(rune) {
    let out = "";
    if (Unicode.isPrint(rune)) {
      if (Utils2.METACHARACTERS.indexOf(String.fromCodePoint(rune)) >= 0) out += "\\";
      out += String.fromCodePoint(rune);
    } else switch (rune) {
      case Codepoint.CODES['"']:
        out += '\\"';
        break;
      case Codepoint.CODES["\\"]:
        out += "\\\\";
        break;
      case Codepoint.CODES["	"]:
        out += "\\t";
        break;
      case Codepoint.CODES["\n"]:
        out += "\\n";
        break;
      case Codepoint.CODES["\r"]:
        out += "\\r";
        break;
      case Codepoint.CODES["\b"]:
        out += "\\b";
        break;
      case Codepoint.CODES["\f"]:
        out += "\\f";
        break;
      default: {
        let s = rune.toString(16);
        if (rune < 256) {
          out += "\\x";
          if (s.length === 1) out += "0";
          out += s;
        } else out += `\\x{${s}}`;
        break;
      }
    }
    return out;
  }
  static stringToRunes(str) {
    const string2 = String(str);
    const runes = [];
    let i = 0;
    while (i < string2.length) {
      const cp = string2.codePointAt(i);
      runes.push(cp);
      i += cp > Unicode.MAX_BMP ? 2 : 1;
    }
    return new Int32Array(runes);
  }
  static runeToString(r) {
    return String.fromCodePoint(r);
  }
  static isWordRune(r) {
    return r < FAST_PATH_TABLE_SIZE ? WORD_RUNE_TABLE[r] === 1 : false;
  }
  static emptyOpContext(r1, r2) {
    let op = 0;
    if (r1 < 0) op |= Utils2.EMPTY_BEGIN_TEXT | Utils2.EMPTY_BEGIN_LINE;
    if (r1 === 10) op |= Utils2.EMPTY_BEGIN_LINE;
    if (r2 < 0) op |= Utils2.EMPTY_END_TEXT | Utils2.EMPTY_END_LINE;
    if (r2 === 10) op |= Utils2.EMPTY_END_LINE;
    if (Utils2.isWordRune(r1) !== Utils2.isWordRune(r2)) op |= Utils2.EMPTY_WORD_BOUNDARY;
    else op |= Utils2.EMPTY_NO_WORD_BOUNDARY;
    return op;
  }
  /**
  * Returns a string that quotes all regular expression metacharacters inside the argument text;
  * the returned string is a regular expression matching the literal text. For example,
  * {@code quoteMeta("[foo]").equals("\\[foo\\]")}.
  * @param {string} str
  * @returns {string}
  */
  static quoteMeta(str) {
    return str.split("").map((s) => {
      if (Utils2.METACHARACTERS.indexOf(s) >= 0) return `\\${s}`;
      return s;
    }).join("");
  }
  static charCount(codePoint) {
    return codePoint > Unicode.MAX_BMP ? 2 : 1;
  }
  /**
  * High-speed conversion from TypedArrays to standard JS Arrays.
  * Bypasses the expensive Symbol.iterator overhead of Array.from()
  */
  static toArray(typedArray) {
    const len = typedArray.length;
    const res = new Array(len);
    for (let i = 0; i < len; i++) res[i] = typedArray[i];
    return res;
  }
  static stringToUtf8ByteArray(str) {
    if (globalThis.TextEncoder) {
      if (!cachedNativeEncoder) cachedNativeEncoder = new TextEncoder();
      return cachedNativeEncoder.encode(str);
    } else {
      let out = [], p = 0;
      for (let i = 0; i < str.length; i++) {
        let c = str.charCodeAt(i);
        if (c < 128) out[p++] = c;
        else if (c < 2048) {
          out[p++] = c >> 6 | 192;
          out[p++] = c & 63 | 128;
        } else if ((c & 64512) === Unicode.MIN_HIGH_SURROGATE && i + 1 < str.length && (str.charCodeAt(i + 1) & 64512) === Unicode.MIN_LOW_SURROGATE) {
          c = Unicode.MIN_SUPPLEMENTARY_CODE_POINT + ((c & 1023) << 10) + (str.charCodeAt(++i) & 1023);
          out[p++] = c >> 18 | 240;
          out[p++] = c >> 12 & 63 | 128;
          out[p++] = c >> 6 & 63 | 128;
          out[p++] = c & 63 | 128;
        } else {
          out[p++] = c >> 12 | 224;
          out[p++] = c >> 6 & 63 | 128;
          out[p++] = c & 63 | 128;
        }
      }
      return out;
    }
  }
  static utf8ByteArrayToString(bytes) {
    if (globalThis.TextDecoder) {
      if (!cachedNativeDecoder) cachedNativeDecoder = new TextDecoder("utf-8");
      const view = bytes instanceof Uint8Array ? bytes : new Uint8Array(bytes);
      return cachedNativeDecoder.decode(view);
    } else {
      let out = [], pos = 0, c = 0;
      while (pos < bytes.length) {
        let c1 = bytes[pos++];
        if (c1 < 128) out[c++] = String.fromCharCode(c1);
        else if (c1 > 191 && c1 < 224) {
          let c2 = bytes[pos++];
          out[c++] = String.fromCharCode((c1 & 31) << 6 | c2 & 63);
        } else if (c1 > 239 && c1 < 365) {
          let c2 = bytes[pos++];
          let c3 = bytes[pos++];
          let c4 = bytes[pos++];
          let u = ((c1 & 7) << 18 | (c2 & 63) << 12 | (c3 & 63) << 6 | c4 & 63) - Unicode.MIN_SUPPLEMENTARY_CODE_POINT;
          out[c++] = String.fromCharCode(Unicode.MIN_HIGH_SURROGATE + (u >> 10));
          out[c++] = String.fromCharCode(Unicode.MIN_LOW_SURROGATE + (u & 1023));
        } else {
          let c2 = bytes[pos++];
          let c3 = bytes[pos++];
          out[c++] = String.fromCharCode((c1 & 15) << 12 | (c2 & 63) << 6 | c3 & 63);
        }
      }
      return out.join("");
    }
  }
};
var createEnum = (values = [], initNum = 0) => {
  const enumObject = /* @__PURE__ */ Object.create(null);
  for (let i = 0; i < values.length; i++) {
    const val = values[i];
    const keyVal = initNum + i;
    enumObject[val] = keyVal;
    enumObject[keyVal] = val;
  }
  return Object.freeze(enumObject);
};
var MatcherInputBase = class MatcherInputBase2 {
  static Encoding = createEnum(["UTF_16", "UTF_8"]);
  getEncoding() {
    throw Error("not implemented");
  }
  /** @returns {string} */
  asCharSequence() {
    throw Error("not implemented");
  }
  /** @returns {Uint8Array|number[]|null} */
  asBytes() {
    throw Error("not implemented");
  }
  /** @returns {number} */
  length() {
    throw Error("not implemented");
  }
  /**
  *
  * @returns {boolean}
  */
  isUTF8Encoding() {
    return this.getEncoding() === MatcherInputBase2.Encoding.UTF_8;
  }
  /**
  *
  * @returns {boolean}
  */
  isUTF16Encoding() {
    return this.getEncoding() === MatcherInputBase2.Encoding.UTF_16;
  }
};
var Utf8MatcherInput = class extends MatcherInputBase {
  /** @param {Uint8Array|number[]|null} bytes */
  constructor(bytes = null) {
    super();
    this.bytes = bytes;
  }
  getEncoding() {
    return MatcherInputBase.Encoding.UTF_8;
  }
  /**
  *
  * @returns {string}
  */
  asCharSequence() {
    return Utils.utf8ByteArrayToString(this.bytes);
  }
  /**
  *
  * @returns {Uint8Array|number[]|null}
  */
  asBytes() {
    return this.bytes;
  }
  /**
  *
  * @returns {number}
  */
  length() {
    return this.bytes.length;
  }
};
var Utf16MatcherInput = class extends MatcherInputBase {
  /** @param {string|null} charSequence */
  constructor(charSequence = null) {
    super();
    this.charSequence = charSequence;
  }
  getEncoding() {
    return MatcherInputBase.Encoding.UTF_16;
  }
  /**
  *
  * @returns {string}
  */
  asCharSequence() {
    return this.charSequence;
  }
  /**
  *
  * @returns {number[]}
  */
  asBytes() {
    return Utils.stringToUtf8ByteArray(this.charSequence.toString());
  }
  /**
  *
  * @returns {number}
  */
  length() {
    return this.charSequence.length;
  }
};
var MatcherInput = class {
  /**
  * Return the MatcherInput for UTF_16 encoding.
  * @returns {Utf16MatcherInput}
  */
  static utf16(charSequence) {
    Utils.checkInput(charSequence);
    return new Utf16MatcherInput(charSequence);
  }
  /**
  * Return the MatcherInput for UTF_8 encoding.
  * @returns {Utf8MatcherInput}
  */
  static utf8(input) {
    if (Utils.isByteArray(input)) return new Utf8MatcherInput(input);
    return new Utf8MatcherInput(Utils.stringToUtf8ByteArray(input));
  }
};
var MachineInputBase = class {
  static EOF() {
    return -8;
  }
  constructor() {
    this.start = 0;
    this.end = 0;
  }
  canCheckPrefix() {
    return true;
  }
  endPos() {
    return this.end - this.start;
  }
  hasString() {
    return false;
  }
  hasAnyString() {
    return false;
  }
  prefixLength() {
    return 0;
  }
};
var MachineUTF8Input = class MachineUTF8Input2 extends MachineInputBase {
  static RUNE_ERROR_STEP = Unicode.RUNE_ERROR << 3 | 1;
  constructor(bytes, start = 0, end = bytes.length) {
    super();
    this.bytes = bytes;
    this.start = start;
    this.end = end;
  }
  hasString(prefilter, pos) {
    const target = prefilter.bytes;
    if (target.length === 0) return true;
    const idx = this.indexOf(this.bytes, target, this.start + pos);
    return idx !== -1 && idx <= this.end - target.length;
  }
  hasAnyString(prefilter, pos) {
    return prefilter.automaton8().searchUTF8(this.bytes, this.start + pos, this.end);
  }
  step(pos) {
    pos += this.start;
    if (pos >= this.end) return MachineInputBase.EOF();
    const c = this.bytes[pos] & 255;
    if (c < 128) return c << 3 | 1;
    let size;
    let rune;
    let lo = 128;
    let hi = 191;
    if (c >= 194 && c <= 223) {
      size = 2;
      rune = c & 31;
    } else if (c >= 224 && c <= 239) {
      size = 3;
      rune = c & 15;
      if (c === 224) lo = 160;
      else if (c === 237) hi = 159;
    } else if (c >= 240 && c <= 244) {
      size = 4;
      rune = c & 7;
      if (c === 240) lo = 144;
      else if (c === 244) hi = 143;
    } else return MachineUTF8Input2.RUNE_ERROR_STEP;
    if (pos + size > this.end) return MachineUTF8Input2.RUNE_ERROR_STEP;
    const c1 = this.bytes[pos + 1] & 255;
    if (c1 < lo || c1 > hi) return MachineUTF8Input2.RUNE_ERROR_STEP;
    rune = rune << 6 | c1 & 63;
    if (size > 2) {
      const c2 = this.bytes[pos + 2] & 255;
      if ((c2 & 192) !== 128) return MachineUTF8Input2.RUNE_ERROR_STEP;
      rune = rune << 6 | c2 & 63;
      if (size > 3) {
        const c3 = this.bytes[pos + 3] & 255;
        if ((c3 & 192) !== 128) return MachineUTF8Input2.RUNE_ERROR_STEP;
        rune = rune << 6 | c3 & 63;
      }
    }
    return rune << 3 | size;
  }
  index(re2, pos) {
    pos += this.start;
    const i = this.indexOf(this.bytes, re2.prefixUTF8, pos);
    return i < 0 ? i : i - pos;
  }
  context(pos) {
    pos += this.start;
    let r1 = -1;
    if (pos > this.start && pos <= this.end) {
      let start = pos - 1;
      r1 = this.bytes[start--];
      if (r1 >= 128) {
        let lim = pos - 4;
        if (lim < this.start) lim = this.start;
        while (start >= lim && (this.bytes[start] & 192) === 128) start--;
        if (start < this.start) start = this.start;
        const r = this.step(start - this.start);
        r1 = start + (r & 7) === pos ? r >> 3 : Unicode.RUNE_ERROR;
      }
    }
    const r2 = pos < this.end ? this.step(pos - this.start) >> 3 : -1;
    return Utils.emptyOpContext(r1, r2);
  }
  indexOf(source2, target, fromIndex = 0) {
    let targetLength = target.length;
    if (targetLength === 0) return fromIndex <= this.end ? fromIndex : -1;
    const firstByte = target[0];
    let limit = this.end - targetLength;
    const hasNativeIndexOf = typeof source2.indexOf === "function";
    let i = fromIndex;
    while (i <= limit) {
      if (hasNativeIndexOf) {
        i = source2.indexOf(firstByte, i);
        if (i === -1 || i > limit) return -1;
      } else {
        while (i <= limit && source2[i] !== firstByte) i++;
        if (i > limit) return -1;
      }
      let match = true;
      for (let j = 1; j < targetLength; j++) if (source2[i + j] !== target[j]) {
        match = false;
        break;
      }
      if (match) return i;
      i++;
    }
    return -1;
  }
  prefixLength(re2) {
    return re2.prefixUTF8.length;
  }
};
var MachineUTF16Input = class extends MachineInputBase {
  constructor(charSequence, start = 0, end = charSequence.length) {
    super();
    this.charSequence = charSequence;
    this.start = start;
    this.end = end;
  }
  hasString(prefilter, pos) {
    const idx = this.charSequence.indexOf(prefilter.str, this.start + pos);
    return idx !== -1 && idx <= this.end - prefilter.str.length;
  }
  hasAnyString(prefilter, pos) {
    return prefilter.automaton16().searchUTF16(this.charSequence, this.start + pos, this.end);
  }
  step(pos) {
    pos += this.start;
    if (pos >= this.end) return MachineInputBase.EOF();
    const c1 = this.charSequence.charCodeAt(pos);
    if (c1 < Unicode.MIN_HIGH_SURROGATE || c1 > Unicode.MAX_HIGH_SURROGATE || pos + 1 >= this.end) return c1 << 3 | 1;
    const c2 = this.charSequence.charCodeAt(pos + 1);
    if (c2 >= Unicode.MIN_LOW_SURROGATE && c2 <= Unicode.MAX_LOW_SURROGATE) return (c1 - Unicode.MIN_HIGH_SURROGATE) * 1024 + (c2 - Unicode.MIN_LOW_SURROGATE) + Unicode.MIN_SUPPLEMENTARY_CODE_POINT << 3 | 2;
    return c1 << 3 | 1;
  }
  index(re2, pos) {
    pos += this.start;
    const i = this.charSequence.indexOf(re2.prefix, pos);
    if (i < 0 || i > this.end - re2.prefix.length) return -1;
    return i - pos;
  }
  context(pos) {
    pos += this.start;
    const r1 = pos > this.start && pos <= this.end ? this.charSequence.charCodeAt(pos - 1) : -1;
    const r2 = pos < this.end ? this.charSequence.charCodeAt(pos) : -1;
    return Utils.emptyOpContext(r1, r2);
  }
  prefixLength(re2) {
    return re2.prefix.length;
  }
};
var MachineInput = class {
  static fromUTF8(bytes, start = 0, end = bytes.length) {
    return new MachineUTF8Input(bytes, start, end);
  }
  static fromUTF16(charSequence, start = 0, end = void 0) {
    Utils.checkInput(charSequence);
    return new MachineUTF16Input(charSequence, start, end ?? charSequence.length);
  }
};
var Matcher = class Matcher2 {
  /**
  * V8 and WebKit have historical hard limits on the number of arguments
  * that can be passed to a function. We cap replacer arguments to prevent
  * Call Stack Overflow (DoS) vulnerabilities on massive ASTs.
  */
  static MAX_REPLACER_ARGS = 65535;
  /**
  * Quotes '\' and '$' in {@code s}, so that the returned string could be used in
  * {@link #appendReplacement} as a literal replacement of {@code s}.
  *
  * @param {string} str the string to be quoted
  * @param {boolean} [javaMode=false] whether the replacement will be used in javaMode
  * @returns {string} the quoted string
  */
  static quoteReplacement(str, javaMode = false) {
    if (javaMode) {
      if (str.indexOf("\\") < 0 && str.indexOf("$") < 0) return str;
      return str.split("").map((s) => {
        const c = s.codePointAt(0);
        if (c === Codepoint.CODES["\\"] || c === Codepoint.CODES["$"]) return `\\${s}`;
        return s;
      }).join("");
    }
    if (str.indexOf("$") < 0) return str;
    return str.split("").map((s) => {
      if (s.codePointAt(0) === Codepoint.CODES["$"]) return "$$";
      return s;
    }).join("");
  }
  /**
  *
  * @param {import('./index.js').RE2JS} pattern
  * @param {string|number[]|Uint8Array|MatcherInputBase} input
  */
  constructor(pattern, input) {
    if (pattern === null) throw new Error("pattern is null");
    this.patternInput = pattern;
    const re2 = this.patternInput.re2();
    this.patternGroupCount = re2.numberOfCapturingGroups();
    this.groups = [];
    this.namedGroups = re2.namedGroups;
    this.hasNamedGroups = Object.keys(this.namedGroups).length > 0;
    this.numberOfInstructions = re2.numberOfInstructions();
    this.lookbehindState = null;
    if (input instanceof MatcherInputBase) this.resetMatcherInput(input);
    else if (Utils.isByteArray(input)) this.resetMatcherInput(MatcherInput.utf8(input));
    else this.resetMatcherInput(MatcherInput.utf16(input));
  }
  /**
  * Returns the {@code RE2JS} associated with this {@code Matcher}.
  * @returns {import('./index.js').RE2JS}
  */
  pattern() {
    return this.patternInput;
  }
  /**
  * Resets the {@code Matcher}, rewinding input and discarding any match information.
  *
  * @returns {Matcher} the {@code Matcher} itself, for chained method calls
  */
  reset() {
    this.matcherInputLength = this.matcherInput.length();
    this.appendPos = 0;
    this.hasMatch = false;
    this.hasGroups = false;
    this.anchorFlag = 0;
    return this;
  }
  /**
  * Resets the {@code Matcher} and changes the input.
  * @param {string|number[]|Uint8Array|MatcherInputBase} input
  * @returns {Matcher} the {@code Matcher} itself, for chained method calls
  */
  resetMatcherInput(input) {
    if (input === null) throw new Error("input is null");
    if (!(input instanceof MatcherInputBase)) {
      if (Utils.isByteArray(input)) input = MatcherInput.utf8(input);
      else input = MatcherInput.utf16(input);
    }
    this.matcherInput = input;
    if (this.lookbehindState !== null) this.lookbehindState.reset();
    else this.lookbehindState = this.patternInput.re2().createLookbehindState();
    this.reset();
    return this;
  }
  /**
  * Returns the start of the named group of the most recent match, or -1 if the group was not
  * matched.
  * @param {string|number} [group=0]
  * @returns {number}
  */
  start(group = 0) {
    if (typeof group === "string") {
      const groupInt = this.namedGroups[group];
      if (!Number.isFinite(groupInt)) throw new RE2JSGroupException(`group '${group}' not found`);
      group = groupInt;
    }
    this.loadGroup(group);
    return this.groups[2 * group];
  }
  /**
  * Returns the end of the named group of the most recent match, or -1 if the group was not
  * matched.
  * @param {string|number} [group=0]
  * @returns {number}
  */
  end(group = 0) {
    if (typeof group === "string") {
      const groupInt = this.namedGroups[group];
      if (!Number.isFinite(groupInt)) throw new RE2JSGroupException(`group '${group}' not found`);
      group = groupInt;
    }
    this.loadGroup(group);
    return this.groups[2 * group + 1];
  }
  /**
  * Returns the program size of this pattern.
  *
  * <p>
  * Similar to the C++ implementation, the program size is a very approximate measure of a regexp's
  * "cost". Larger numbers are more expensive than smaller numbers.
  * </p>
  *
  * @returns {number} the program size of this pattern
  */
  programSize() {
    return this.numberOfInstructions;
  }
  /**
  * Returns the named group of the most recent match, or {@code null} if the group was not matched.
  * @param {string|number} [group=0]
  * @returns {string|null}
  */
  group(group = 0) {
    if (typeof group === "string") {
      const groupInt = this.namedGroups[group];
      if (!Number.isFinite(groupInt)) throw new RE2JSGroupException(`group '${group}' not found`);
      group = groupInt;
    }
    const start = this.start(group);
    const end = this.end(group);
    if (start < 0 && end < 0) return null;
    return this.substring(start, end);
  }
  /**
  * Returns a dictionary map of all named capturing groups and their matched values.
  * If a group was not matched, its value will be `null`.
  * @returns {Record<string, string|null>}
  */
  getNamedGroups() {
    if (!this.hasMatch) throw new RE2JSGroupException("perhaps no match attempted");
    const result = /* @__PURE__ */ Object.create(null);
    for (const name of Object.keys(this.namedGroups)) result[name] = this.group(name);
    return result;
  }
  /**
  * Returns the number of subgroups in this pattern.
  *
  * @returns {number} the number of subgroups; the overall match (group 0) does not count
  */
  groupCount() {
    return this.patternGroupCount;
  }
  /**
  * Helper: finds subgroup information if needed for group.
  * @param {number} group
  * @private
  */
  loadGroup(group) {
    if (!Number.isInteger(group) || group < 0 || group > this.patternGroupCount) throw new RE2JSGroupException(`Group index out of bounds: ${group}`);
    if (!this.hasMatch) throw new RE2JSGroupException("perhaps no match attempted");
    if (group === 0 || this.hasGroups) return;
    const end = this.matcherInputLength;
    const res = this.patternInput.re2().matchMachineInput(this.matcherInput, this.groups[0], end, this.anchorFlag, 1 + this.patternGroupCount, this.lookbehindState);
    if (!res[0]) throw new RE2JSGroupException("inconsistency in matching group data");
    this.groups = res[1];
    this.hasGroups = true;
  }
  /**
  * Matches the entire input against the pattern (anchored start and end). If there is a match,
  * {@code matches} sets the match state to describe it.
  *
  * @returns {boolean} true if the entire input matches the pattern
  */
  matches() {
    return this.genMatch(0, RE2Flags.ANCHOR_BOTH);
  }
  /**
  * Matches the beginning of input against the pattern (anchored start). If there is a match,
  * {@code lookingAt} sets the match state to describe it.
  *
  * @returns {boolean} true if the beginning of the input matches the pattern
  */
  lookingAt() {
    return this.genMatch(0, RE2Flags.ANCHOR_START);
  }
  /**
  * Matches the input against the pattern (unanchored), starting at a specified position. If there
  * is a match, {@code find} sets the match state to describe it.
  *
  * @param {number|null} [start=null] the input position where the search begins
  * @returns {boolean} if it finds a match
  * @throws IndexOutOfBoundsException if start is not a valid input position
  */
  find(start = null) {
    if (start !== null) {
      if (!Number.isInteger(start) || start < 0 || start > this.matcherInputLength) throw new RE2JSGroupException(`start index out of bounds: ${start}`);
      this.reset();
      return this.genMatch(start, 0);
    }
    start = 0;
    if (this.hasMatch) {
      start = this.groups[1];
      if (this.groups[0] === this.groups[1]) {
        const r = (this.matcherInput.isUTF16Encoding() ? MachineInput.fromUTF16(this.matcherInput.asCharSequence(), 0, this.matcherInputLength) : MachineInput.fromUTF8(this.matcherInput.asBytes(), 0, this.matcherInputLength)).step(start);
        if (r < 0) start++;
        else start += r & 7;
      }
    }
    return this.genMatch(start, RE2Flags.UNANCHORED);
  }
  /**
  * Helper: does match starting at start, with RE2 anchor flag.
  * @param {number} startByte
  * @param {number} anchor
  * @returns {boolean}
  * @private
  */
  genMatch(startByte, anchor) {
    const res = this.patternInput.re2().matchMachineInput(this.matcherInput, startByte, this.matcherInputLength, anchor, 1, this.lookbehindState);
    if (!res[0]) {
      this.hasMatch = false;
      return false;
    }
    this.groups = res[1];
    this.hasMatch = true;
    this.hasGroups = this.patternGroupCount === 0;
    this.anchorFlag = anchor;
    return true;
  }
  /**
  * Helper: return substring for [start, end).
  * @param {number} start
  * @param {number} end
  * @returns {string}
  */
  substring(start, end) {
    if (this.matcherInput.isUTF8Encoding()) return Utils.utf8ByteArrayToString(this.matcherInput.asBytes().slice(start, end));
    return this.matcherInput.asCharSequence().substring(start, end).toString();
  }
  /**
  * Helper for Pattern: return input length.
  * @returns {number}
  */
  inputLength() {
    return this.matcherInputLength;
  }
  /**
  * Appends to result two strings: the text from the append position up to the beginning of the
  * most recent match, and then the replacement with submatch groups substituted for references to
  * them. It advances the append position to where the most recent match ended.
  *
  * By default the replacement is expanded as by String.prototype.replace (see
  * appendReplacementInternalJs). In Java mode it follows re2j / java.util.regex: $n takes as
  * many digits as still form a valid group number, ${name} is a named group, and a backslash
  * escapes the next character (so "\\$" in a JS string literal inserts a literal $).
  *
  * @param {string} replacement the replacement string
  * @param {boolean} [javaMode=false] activate java mode (different behaviour for capture groups and special characters)
  * @returns {string}
  * @throws IllegalStateException if there was no most recent match
  * @throws IndexOutOfBoundsException in Java mode, if replacement refers to an invalid group
  * @private
  */
  appendReplacement(replacement, javaMode = false) {
    let res = "";
    const s = this.start();
    const e = this.end();
    if (this.appendPos < s) res += this.substring(this.appendPos, s);
    this.appendPos = e;
    res += javaMode ? this.appendReplacementInternalJava(replacement) : this.appendReplacementInternalJs(replacement);
    return res;
  }
  /**
  * @param {string} replacement - the replacement string
  * @returns {string}
  * @private
  */
  appendReplacementInternalJava(replacement) {
    let res = "";
    let last = 0;
    const m = replacement.length;
    let i = 0;
    while (i < m) {
      const cCode = replacement.codePointAt(i);
      if (cCode === Codepoint.CODES["\\"]) {
        if (last < i) res += replacement.substring(last, i);
        i++;
        if (i >= m) throw new RE2JSGroupException("character to be escaped is missing");
        last = i;
        i++;
        continue;
      }
      if (cCode === Codepoint.CODES["$"]) {
        if (last < i) res += replacement.substring(last, i);
        if (i + 1 >= m) throw new RE2JSGroupException("Illegal group reference: group index is missing");
        const nextCode = replacement.codePointAt(i + 1);
        if (Codepoint.CODES["0"] <= nextCode && nextCode <= Codepoint.CODES["9"]) {
          let n = nextCode - Codepoint.CODES["0"];
          let j = i + 2;
          for (; j < m; j++) {
            const digit = replacement.codePointAt(j);
            if (digit < Codepoint.CODES["0"] || digit > Codepoint.CODES["9"] || n * 10 + digit - Codepoint.CODES["0"] > this.patternGroupCount) break;
            n = n * 10 + digit - Codepoint.CODES["0"];
          }
          if (n > this.patternGroupCount) throw new RE2JSGroupException(`n > number of groups: ${n}`);
          const group = this.group(n);
          if (group !== null) res += group;
          i = j;
          last = i;
        } else if (nextCode === Codepoint.CODES["{"]) {
          let j = i + 2;
          while (j < m && replacement.codePointAt(j) !== Codepoint.CODES["}"]) j++;
          if (j >= m) throw new RE2JSGroupException("named capture group is missing trailing '}'");
          const groupName = replacement.substring(i + 2, j);
          const groupVal = this.group(groupName);
          if (groupVal !== null) res += groupVal;
          i = j + 1;
          last = i;
        } else throw new RE2JSGroupException("Illegal group reference");
        continue;
      }
      i++;
    }
    if (last < m) res += replacement.substring(last, m);
    return res;
  }
  /**
  * Expands |replacement| for the current match by the rules of String.prototype.replace
  * (ECMAScript GetSubstitution): $$ is "$", $& the match, $` the text before it, $' the text
  * after it, $n and $nn a group (two digits only when they form a valid group number, so with
  * one group "$10" is group 1 then "0"; an unmatched group is empty), and $<name> a named group
  * (empty when no such group), only when the pattern has named groups. Anything else, such as
  * "$0" or "$<" without a closing ">", is kept as is.
  * @param {string} replacement - the replacement string
  * @returns {string}
  * @private
  */
  appendReplacementInternalJs(replacement) {
    const isDigit = (c) => c >= 48 && c <= 57;
    const groupCount = this.patternGroupCount;
    let res = "";
    let i = 0;
    while (i < replacement.length) {
      const dollar = replacement.indexOf("$", i);
      if (dollar < 0) break;
      res += replacement.substring(i, dollar);
      i = dollar;
      const c = replacement.charCodeAt(i + 1);
      if (c === Codepoint.CODES["$"]) {
        res += "$";
        i += 2;
      } else if (c === Codepoint.CODES["&"]) {
        res += this.group(0);
        i += 2;
      } else if (c === Codepoint.CODES["`"]) {
        res += this.substring(0, this.start(0));
        i += 2;
      } else if (c === Codepoint.CODES["'"]) {
        res += this.substring(this.end(0), this.matcherInputLength);
        i += 2;
      } else if (isDigit(c)) {
        let digits = 1;
        let index = c - 48;
        const c2 = replacement.charCodeAt(i + 2);
        if (isDigit(c2) && index * 10 + c2 - 48 <= groupCount) {
          digits = 2;
          index = index * 10 + c2 - 48;
        }
        if (index >= 1 && index <= groupCount) {
          const group = this.group(index);
          if (group !== null) res += group;
        } else res += replacement.substring(i, i + 1 + digits);
        i += 1 + digits;
      } else if (c === Codepoint.CODES["<"] && this.hasNamedGroups) {
        const gt = replacement.indexOf(">", i + 2);
        if (gt < 0) {
          res += "$<";
          i += 2;
        } else {
          const name = replacement.substring(i + 2, gt);
          if (Object.hasOwn(this.namedGroups, name)) {
            const group = this.group(name);
            if (group !== null) res += group;
          }
          i = gt + 1;
        }
      } else {
        res += "$";
        i += 1;
      }
    }
    return res + replacement.substring(i);
  }
  /**
  * Return the substring of the input from the append position to the end of the
  * input.
  * @returns {string}
  */
  appendTail() {
    return this.substring(this.appendPos, this.matcherInputLength);
  }
  /**
  * Returns the input with all matches replaced by {@code replacement}, interpreted as for
  * {@code appendReplacement}.
  *
  * @param {string|((...args: any[]) => string)} replacement - the replacement string or a replacer function
  * @param {boolean} [javaMode=false] - activate java mode (different behaviour for capture groups and special characters)
  * @returns {string} the input string with the matches replaced
  * @throws IndexOutOfBoundsException if replacement refers to an invalid group and javaMode is true
  */
  replaceAll(replacement, javaMode = false) {
    return this.replace(replacement, true, javaMode);
  }
  /**
  * Returns the input with the first match replaced by {@code replacement}, interpreted as for
  * {@code appendReplacement}.
  *
  * @param {string|((...args: any[]) => string)} replacement - the replacement string or a replacer function
  * @param {boolean} [javaMode=false] - activate java mode (different behaviour for capture groups and special characters)
  * @returns {string} the input string with the first match replaced
  * @throws IndexOutOfBoundsException if replacement refers to an invalid group and javaMode is true
  */
  replaceFirst(replacement, javaMode = false) {
    return this.replace(replacement, false, javaMode);
  }
  /**
  * Helper: replaceAll/replaceFirst hybrid.
  * @param {string|((...args: any[]) => string)} replacement - the replacement string or a replacer function
  * @param {boolean} [all=true] - replace all matches
  * @param {boolean} [javaMode=false] - activate java mode (different behaviour for capture groups and special characters)
  * @returns {string}
  * @private
  */
  replace(replacement, all = true, javaMode = false) {
    let res = "";
    this.reset();
    const isFunc = typeof replacement === "function";
    let originalInput = null;
    if (isFunc) {
      if (this.groupCount() >= Matcher2.MAX_REPLACER_ARGS) throw new RE2JSGroupException("Too many capture groups to safely invoke replacer function");
      originalInput = this.matcherInput.isUTF8Encoding() ? this.matcherInput.asBytes() : this.matcherInput.asCharSequence();
    }
    while (this.find()) {
      res += isFunc ? this.appendReplacementFunc(replacement, originalInput) : this.appendReplacement(replacement, javaMode);
      if (!all) break;
    }
    res += this.appendTail();
    return res;
  }
  /**
  * Evaluates a replacer function for the current match and appends the result,
  * along with any un-matched preceding text, advancing the append position.
  * @param {Function} replacer - the replacer function
  * @param {string|Uint8Array|number[]} originalInput - the cached original input reference
  * @returns {string} the evaluated string to append
  * @private
  */
  appendReplacementFunc(replacer, originalInput) {
    let res = "";
    const s = this.start();
    const e = this.end();
    if (this.appendPos < s) res += this.substring(this.appendPos, s);
    this.appendPos = e;
    const args = this.matchArray();
    args.push(s, originalInput);
    if (this.hasNamedGroups) args.push(this.namedGroupsObject());
    res += String(replacer(...args));
    return res;
  }
  /**
  * The match and its groups, as the elements of a JS RegExpExecArray: undefined for a group that
  * did not take part in the match. Used by exec(), matchAll() and replacer functions.
  * @returns {Array<string|undefined>}
  * @private
  */
  matchArray() {
    const result = [this.group(0)];
    for (let i = 1; i <= this.patternGroupCount; i++) {
      const group = this.group(i);
      result.push(group === null ? void 0 : group);
    }
    return result;
  }
  /**
  * The named groups, as the groups property of a JS RegExpExecArray: an object without a
  * prototype mapping each name to its group (undefined when it did not take part in the match),
  * or undefined when the pattern has no named groups.
  * @returns {Record<string, string|undefined>|undefined}
  * @private
  */
  namedGroupsObject() {
    if (!this.hasNamedGroups) return;
    const result = this.getNamedGroups();
    for (const name in result) if (result[name] === null) result[name] = void 0;
    return result;
  }
};
var Inst = class Inst2 {
  static ALT = 1;
  static ALT_MATCH = 2;
  static CAPTURE = 3;
  static EMPTY_WIDTH = 4;
  static FAIL = 5;
  static MATCH = 6;
  static NOP = 7;
  static RUNE = 8;
  static RUNE1 = 9;
  static RUNE_ANY = 10;
  static RUNE_ANY_NOT_NL = 11;
  static LB_WRITE = 12;
  static LB_CHECK = 13;
  static isRuneOp(op) {
    return Inst2.RUNE <= op && op <= Inst2.RUNE_ANY_NOT_NL;
  }
  static escapeRunes(runes) {
    let out = '"';
    for (let rune of runes) out += Utils.escapeRune(rune);
    out += '"';
    return out;
  }
  constructor(op) {
    this.op = op;
    this.out = 0;
    this.arg = 0;
    this.runes = /* @__PURE__ */ new Int32Array(0);
    this.next = null;
  }
  matchRune(r) {
    if (this.runes.length === 1) {
      const r0 = this.runes[0];
      if ((this.arg & RE2Flags.FOLD_CASE) !== 0) return Unicode.equalsIgnoreCase(r0, r);
      return r === r0;
    }
    const len = this.runes.length;
    if (len === 0) return false;
    if (len === 2 || len === 4 || len === 6 || len === 8) {
      for (let j = 0; j < len; j += 2) {
        if (r < this.runes[j]) return false;
        if (r <= this.runes[j + 1]) return true;
      }
      return false;
    }
    let base = 0;
    let n = len >> 1;
    while (n > 1) {
      const half = n >> 1;
      base += this.runes[base + half << 1] <= r ? half : 0;
      n -= half;
    }
    base += this.runes[base << 1] <= r ? 1 : 0;
    const m = base - 1;
    return m >= 0 && r <= this.runes[m << 1 | 1];
  }
  matchRunePos(r) {
    if (this.runes.length === 1) {
      const r0 = this.runes[0];
      if ((this.arg & RE2Flags.FOLD_CASE) !== 0) return Unicode.equalsIgnoreCase(r0, r) ? 0 : -1;
      return r === r0 ? 0 : -1;
    }
    const len = this.runes.length;
    if (len === 0) return -1;
    if (len === 2 || len === 4 || len === 6 || len === 8) {
      for (let j = 0; j < len; j += 2) {
        if (r < this.runes[j]) return -1;
        if (r <= this.runes[j + 1]) return Math.floor(j / 2);
      }
      return -1;
    }
    let base = 0;
    let n = len >> 1;
    while (n > 1) {
      const half = n >> 1;
      base += this.runes[base + half << 1] <= r ? half : 0;
      n -= half;
    }
    base += this.runes[base << 1] <= r ? 1 : 0;
    const m = base - 1;
    return m >= 0 && r <= this.runes[m << 1 | 1] ? m : -1;
  }
  /**
  *
  * @returns {string}
  */
  toString() {
    switch (this.op) {
      case Inst2.ALT:
        return `alt -> ${this.out}, ${this.arg}`;
      case Inst2.ALT_MATCH:
        return `altmatch -> ${this.out}, ${this.arg}`;
      case Inst2.CAPTURE:
        return `cap ${this.arg} -> ${this.out}`;
      case Inst2.EMPTY_WIDTH:
        return `empty ${this.arg} -> ${this.out}`;
      case Inst2.MATCH:
        return `match${this.arg !== 0 ? ` ${this.arg}` : ""}`;
      case Inst2.FAIL:
        return "fail";
      case Inst2.NOP:
        return `nop -> ${this.out}`;
      case Inst2.LB_WRITE:
        return `lbwrite ${this.arg} -> ${this.out}`;
      case Inst2.LB_CHECK:
        return `lbcheck ${this.arg} -> ${this.out}`;
      case Inst2.RUNE:
        if (this.runes === null) return "rune <null>";
        return [
          "rune ",
          Inst2.escapeRunes(this.runes),
          (this.arg & RE2Flags.FOLD_CASE) !== 0 ? "/i" : "",
          " -> ",
          this.out
        ].join("");
      case Inst2.RUNE1:
        return `rune1 ${Inst2.escapeRunes(this.runes)} -> ${this.out}`;
      case Inst2.RUNE_ANY:
        return `any -> ${this.out}`;
      case Inst2.RUNE_ANY_NOT_NL:
        return `anynotnl -> ${this.out}`;
      default:
        throw new Error("unhandled case in Inst.toString");
    }
  }
};
var Queue = class Queue2 {
  constructor(numInst) {
    this.sparse = new Int32Array(numInst);
    this.densePcs = new Int32Array(numInst);
    this.denseCaps = null;
    this.size = 0;
    this.ncap = 0;
    this.mainThreads = 0;
  }
  static INITIAL_THREADS = 32;
  init(ncap) {
    this.ncap = ncap;
    const needed = Math.min(this.densePcs.length, Queue2.INITIAL_THREADS) * ncap;
    if (!this.denseCaps || this.denseCaps.length < needed) this.denseCaps = new Int32Array(needed);
  }
  growCaps(needed) {
    const limit = this.densePcs.length * this.ncap;
    const grown = new Int32Array(Math.min(limit, Math.max(needed, 2 * this.denseCaps.length)));
    grown.set(this.denseCaps);
    this.denseCaps = grown;
  }
  contains(pc) {
    const j = this.sparse[pc];
    return j < this.size && this.densePcs[j] === pc;
  }
  isEmpty() {
    return this.size === 0;
  }
  add(pc) {
    const j = this.size++;
    this.sparse[pc] = j;
    this.densePcs[j] = pc;
    return j;
  }
  clear() {
    this.size = 0;
    this.mainThreads = 0;
  }
  toString() {
    let out = "{";
    for (let i = 0; i < this.size; i++) {
      if (i !== 0) out += ", ";
      out += this.densePcs[i];
    }
    out += "}";
    return out;
  }
};
var LookbehindState = class {
  constructor(prog) {
    this.pos = -1;
    this.pcs = new Int32Array(prog.numInst());
    this.size = 0;
    this.lbTable = new Int32Array(prog.numLb + 1);
  }
  reset() {
    this.pos = -1;
    this.size = 0;
  }
};
var Machine = class Machine2 {
  static fromRE2(re2) {
    const m = new Machine2();
    m.prog = re2.prog;
    m.re2 = re2;
    m.q0 = new Queue(m.prog.numInst());
    m.q1 = new Queue(m.prog.numInst());
    m.addStack = new Int32Array(2 * (m.prog.numInst() + 1));
    m.matched = false;
    m.matchcap = new Int32Array(m.prog.numCap < 2 ? 2 : m.prog.numCap);
    m.ncap = 0;
    return m;
  }
  constructor() {
    this.prog = null;
    this.re2 = null;
    this.q0 = null;
    this.q1 = null;
    this.addStack = null;
    this.matched = false;
    this.matchcap = null;
    this.ncap = 0;
    this.lbTable = null;
  }
  init(ncap) {
    this.ncap = ncap;
    if (ncap > this.matchcap.length) this.matchcap = new Int32Array(ncap).fill(-1);
    else this.matchcap.fill(-1);
    this.q0.init(ncap);
    this.q1.init(ncap);
    if (this.prog.numLb > 0) {
      if (!this.lbTable || this.lbTable.length < this.prog.numLb + 1) this.lbTable = new Int32Array(this.prog.numLb + 1);
      this.lbTable.fill(-1);
    }
  }
  submatches() {
    if (this.ncap === 0) return Utils.emptyInts();
    return Utils.toArray(this.matchcap.subarray(0, this.ncap));
  }
  match(input, pos, anchor, lbState = null) {
    const startCond = this.re2.cond;
    if (startCond === Utils.EMPTY_ALL) return false;
    if ((anchor === RE2Flags.ANCHOR_START || anchor === RE2Flags.ANCHOR_BOTH) && pos !== 0) return false;
    this.matched = false;
    this.matchcap.fill(-1);
    const hasLookbehinds = this.prog.numLb > 0;
    const matchStartPos = pos;
    let currentPos = pos;
    let resumeLookbehinds = false;
    if (hasLookbehinds) {
      if (lbState !== null && lbState.pos >= 0 && lbState.pos <= pos) {
        currentPos = lbState.pos;
        resumeLookbehinds = true;
      } else currentPos = 0;
    }
    let saveLookbehinds = hasLookbehinds && lbState !== null;
    let runq = this.q0;
    let nextq = this.q1;
    let r = input.step(currentPos);
    let rune = r >> 3;
    let width = r & 7;
    let rune1 = -1;
    let width1 = 0;
    if (r !== MachineInputBase.EOF()) {
      r = input.step(currentPos + width);
      rune1 = r >> 3;
      width1 = r & 7;
    }
    let flag2;
    if (currentPos === 0) flag2 = Utils.emptyOpContext(-1, rune);
    else flag2 = input.context(currentPos);
    if (hasLookbehinds) {
      if (resumeLookbehinds) this.restoreLookbehinds(lbState, runq, flag2);
      else this.spawnLookbehinds(runq, currentPos, flag2);
    }
    while (true) {
      if (runq.mainThreads === 0) {
        if ((startCond & Utils.EMPTY_BEGIN_TEXT) !== 0 && currentPos !== 0) break;
        if ((anchor === RE2Flags.ANCHOR_START || anchor === RE2Flags.ANCHOR_BOTH) && currentPos !== 0) break;
        if (this.matched) break;
        if (this.prog.numLb === 0 && runq.isEmpty() && !(this.re2.prefix.length === 0) && rune1 !== this.re2.prefixRune && input.canCheckPrefix()) {
          const advance = input.index(this.re2, currentPos);
          if (advance < 0) break;
          currentPos += advance;
          r = input.step(currentPos);
          rune = r >> 3;
          width = r & 7;
          r = input.step(currentPos + width);
          rune1 = r >> 3;
          width1 = r & 7;
          flag2 = input.context(currentPos);
        }
      }
      if (currentPos >= matchStartPos) {
        if (saveLookbehinds) {
          this.saveLookbehinds(lbState, runq, currentPos);
          saveLookbehinds = false;
        }
        if (!this.matched && (currentPos === 0 || anchor === RE2Flags.UNANCHORED)) {
          if (this.ncap > 0) this.matchcap[0] = currentPos;
          this.add(runq, this.prog.start, currentPos, this.matchcap, 0, flag2);
        }
      }
      const nextPos = currentPos + width;
      flag2 = input.context(nextPos);
      this.step(runq, nextq, currentPos, nextPos, rune, flag2, anchor, currentPos === input.endPos());
      if (width === 0) break;
      if (this.ncap === 0 && this.matched) break;
      currentPos += width;
      rune = rune1;
      width = width1;
      if (rune !== -1) {
        r = input.step(currentPos + width);
        rune1 = r >> 3;
        width1 = r & 7;
      }
      const tmpq = runq;
      runq = nextq;
      nextq = tmpq;
    }
    runq.clear();
    nextq.clear();
    return this.matched;
  }
  matchSet(input, pos, anchor) {
    const startCond = this.re2.cond;
    if (startCond === Utils.EMPTY_ALL) return [];
    if ((anchor === RE2Flags.ANCHOR_START || anchor === RE2Flags.ANCHOR_BOTH) && pos !== 0) return [];
    let currentPos = this.prog.numLb > 0 ? 0 : pos;
    let matchStartPos = pos;
    let runq = this.q0;
    let nextq = this.q1;
    let r = input.step(currentPos);
    let rune = r >> 3;
    let width = r & 7;
    let rune1 = -1;
    let width1 = 0;
    if (r !== MachineInputBase.EOF()) {
      r = input.step(currentPos + width);
      rune1 = r >> 3;
      width1 = r & 7;
    }
    let flag2 = currentPos === 0 ? Utils.emptyOpContext(-1, rune) : input.context(currentPos);
    const matches = /* @__PURE__ */ new Set();
    if (this.prog.numLb > 0) this.spawnLookbehinds(runq, currentPos, flag2);
    while (true) {
      if (runq.mainThreads === 0) {
        if ((startCond & Utils.EMPTY_BEGIN_TEXT) !== 0 && currentPos !== 0) break;
        if ((anchor === RE2Flags.ANCHOR_START || anchor === RE2Flags.ANCHOR_BOTH) && currentPos !== 0) break;
      }
      if (currentPos === 0 || anchor === RE2Flags.UNANCHORED) {
        if (currentPos >= matchStartPos) this.add(runq, this.prog.start, currentPos, this.matchcap, 0, flag2);
      }
      const nextPos = currentPos + width;
      flag2 = input.context(nextPos);
      for (let j = 0; j < runq.size; j++) {
        const pc = runq.densePcs[j];
        const i = this.prog.inst[pc];
        const capOffset = j * this.ncap;
        let add = false;
        switch (i.op) {
          case Inst.MATCH:
            if (anchor === RE2Flags.ANCHOR_BOTH && currentPos !== input.endPos()) break;
            matches.add(i.arg);
            break;
          case Inst.RUNE:
            add = i.matchRune(rune);
            break;
          case Inst.RUNE1:
            add = rune === i.runes[0];
            break;
          case Inst.RUNE_ANY:
            add = true;
            break;
          case Inst.RUNE_ANY_NOT_NL:
            add = rune !== 10;
            break;
          default:
            continue;
        }
        if (add) this.add(nextq, i.out, nextPos, runq.denseCaps, capOffset, flag2);
      }
      runq.clear();
      if (width === 0) break;
      currentPos += width;
      rune = rune1;
      width = width1;
      if (rune !== -1) {
        r = input.step(currentPos + width);
        rune1 = r >> 3;
        width1 = r & 7;
      }
      const tmpq = runq;
      runq = nextq;
      nextq = tmpq;
    }
    nextq.clear();
    return Array.from(matches).sort((a, b) => a - b);
  }
  step(runq, nextq, pos, nextPos, c, nextCond, anchor, atEnd) {
    const longest = this.re2.longest;
    for (let j = 0; j < runq.size; j++) {
      const pc = runq.densePcs[j];
      const capOffset = j * this.ncap;
      if (longest && this.matched && this.ncap > 0 && this.matchcap[0] < runq.denseCaps[capOffset]) continue;
      const i = this.prog.inst[pc];
      let add = false;
      switch (i.op) {
        case Inst.MATCH:
          if (anchor === RE2Flags.ANCHOR_BOTH && !atEnd) break;
          if (this.ncap > 0 && (!longest || !this.matched || this.matchcap[1] < pos)) {
            runq.denseCaps[capOffset + 1] = pos;
            for (let k = 0; k < this.ncap; k++) this.matchcap[k] = runq.denseCaps[capOffset + k];
          }
          if (!longest) runq.size = 0;
          this.matched = true;
          break;
        case Inst.RUNE:
          add = i.matchRune(c);
          break;
        case Inst.RUNE1:
          add = c === i.runes[0];
          break;
        case Inst.RUNE_ANY:
          add = true;
          break;
        case Inst.RUNE_ANY_NOT_NL:
          add = c !== 10;
          break;
        default:
          continue;
      }
      if (add) this.add(nextq, i.out, nextPos, runq.denseCaps, capOffset, nextCond);
    }
    runq.clear();
  }
  spawnLookbehinds(q, pos, flag2) {
    for (let i = 0; i < this.prog.lbStarts.length; i++) this.add(q, this.prog.lbStarts[i], pos, this.matchcap, 0, flag2);
  }
  restoreLookbehinds(lbState, q, flag2) {
    this.lbTable.set(lbState.lbTable);
    for (let j = 0; j < lbState.size; j++) this.add(q, lbState.pcs[j], lbState.pos, this.matchcap, 0, flag2);
  }
  saveLookbehinds(lbState, q, pos) {
    let size = 0;
    for (let j = 0; j < q.size; j++) {
      const pc = q.densePcs[j];
      if (this.prog.lbInst[pc] === 1 && Inst.isRuneOp(this.prog.inst[pc].op)) lbState.pcs[size++] = pc;
    }
    lbState.size = size;
    lbState.pos = pos;
    lbState.lbTable.set(this.lbTable);
  }
  add(q, pc, pos, capArray, capOffset, cond) {
    const stk = this.addStack;
    let nstk = 0;
    for (; ; ) {
      while (pc !== 0 && !q.contains(pc)) {
        const d = q.add(pc);
        const inst = this.prog.inst[pc];
        switch (inst.op) {
          case Inst.FAIL:
            pc = 0;
            break;
          case Inst.ALT:
          case Inst.ALT_MATCH:
            stk[nstk++] = inst.arg;
            stk[nstk++] = 0;
            pc = inst.out;
            break;
          case Inst.EMPTY_WIDTH:
            pc = (inst.arg & ~cond) === 0 ? inst.out : 0;
            break;
          case Inst.NOP:
            pc = inst.out;
            break;
          case Inst.CAPTURE:
            if (inst.arg < this.ncap) {
              stk[nstk++] = -inst.arg - 1;
              stk[nstk++] = capArray[capOffset + inst.arg];
              capArray[capOffset + inst.arg] = pos;
            }
            pc = inst.out;
            break;
          case Inst.LB_WRITE:
            this.lbTable[Math.abs(inst.arg)] = pos;
            pc = inst.out;
            break;
          case Inst.LB_CHECK:
            if (inst.arg > 0) pc = this.lbTable[inst.arg] === pos ? inst.out : 0;
            else pc = this.lbTable[-inst.arg] !== pos ? inst.out : 0;
            break;
          case Inst.MATCH:
          case Inst.RUNE:
          case Inst.RUNE1:
          case Inst.RUNE_ANY:
          case Inst.RUNE_ANY_NOT_NL:
            if (this.prog.lbInst[pc] === 0) q.mainThreads++;
            if (this.ncap > 0) {
              const destOffset = d * this.ncap;
              if (destOffset + this.ncap > q.denseCaps.length) q.growCaps(destOffset + this.ncap);
              for (let c = 0; c < this.ncap; c++) q.denseCaps[destOffset + c] = capArray[capOffset + c];
            }
            pc = 0;
            break;
          default:
            throw new RE2JSInternalException("unhandled");
        }
      }
      if (nstk === 0) return;
      nstk -= 2;
      const entry = stk[nstk];
      if (entry < 0) {
        capArray[capOffset - entry - 1] = stk[nstk + 1];
        pc = 0;
      } else pc = entry;
    }
  }
};
var hashState = (pcs, flag2, ids) => {
  let h = -2128831035;
  for (let i = 0; i < pcs.length; i++) {
    h ^= pcs[i];
    h = Math.imul(h, 16777619);
  }
  h ^= flag2;
  h = Math.imul(h, 16777619);
  for (let i = 0; i < ids.length; i++) {
    h ^= ids[i];
    h = Math.imul(h, 16777619);
  }
  return h;
};
var arraysEqual = (a, b) => {
  if (a.length !== b.length) return false;
  for (let i = 0; i < a.length; i++) if (a[i] !== b[i]) return false;
  return true;
};
var isState = (state, pcs, flag2, ids) => state.flag === flag2 && arraysEqual(state.nfaStates, pcs) && arraysEqual(state.matchIDs, ids);
var NO_IDS = [];
var END_TEXT = -1;
var DFAState = class {
  constructor(nfaStates, flag2, matchIDs) {
    this.nfaStates = nfaStates;
    this.flag = flag2;
    this.isMatch = (flag2 & DFA.FLAG_MATCH) !== 0;
    this.matchIDs = matchIDs;
    this.next = null;
    this.nextAnchored = null;
  }
};
var DFA = class DFA2 {
  static FLAG_EMPTY_MASK = 255;
  static FLAG_MATCH = 256;
  static FLAG_LAST_WORD = 512;
  static FLAG_NEED_SHIFT = 16;
  static STATE_OVERHEAD = 150;
  static ARRAY_OVERHEAD = 40;
  static ELEMENT_SIZE = 8;
  static TABLE_OVERHEAD = 48;
  static PROGRESS_PER_STATE = 10;
  constructor(prog, maxMem = 8388608) {
    this.prog = prog;
    this.maxMem = maxMem;
    this.stateCache = /* @__PURE__ */ new Map();
    this.stateCount = 0;
    this.startStates = /* @__PURE__ */ new Map();
    this.failed = false;
    for (let pc = 0; pc < prog.numInst(); pc++) {
      const op = prog.getInst(pc).op;
      if (op === Inst.LB_WRITE || op === Inst.LB_CHECK) {
        this.failed = true;
        break;
      }
    }
    this.computeRuneClasses();
    this.stateBudget = maxMem;
    this.memBudget = maxMem;
  }
  computeRuneClasses() {
    const bounds = /* @__PURE__ */ new Set();
    const addRange = (lo, hi) => {
      bounds.add(lo);
      bounds.add(hi + 1);
    };
    for (let pc = 0; pc < this.prog.numInst(); pc++) {
      const inst = this.prog.getInst(pc);
      switch (inst.op) {
        case Inst.RUNE:
        case Inst.RUNE1:
          if (inst.runes.length === 1) {
            addRange(inst.runes[0], inst.runes[0]);
            if ((inst.arg & RE2Flags.FOLD_CASE) !== 0) for (let f = Unicode.simpleFold(inst.runes[0]); f !== inst.runes[0]; f = Unicode.simpleFold(f)) addRange(f, f);
          } else for (let j = 0; j < inst.runes.length; j += 2) addRange(inst.runes[j], inst.runes[j + 1]);
          break;
        case Inst.RUNE_ANY_NOT_NL:
          addRange(10, 10);
          break;
        case Inst.EMPTY_WIDTH:
          if ((inst.arg & (Utils.EMPTY_BEGIN_LINE | Utils.EMPTY_END_LINE)) !== 0) addRange(10, 10);
          if ((inst.arg & (Utils.EMPTY_WORD_BOUNDARY | Utils.EMPTY_NO_WORD_BOUNDARY)) !== 0) {
            addRange(48, 57);
            addRange(65, 90);
            addRange(95, 95);
            addRange(97, 122);
          }
      }
    }
    bounds.delete(0);
    this.classBounds = Int32Array.from(bounds).sort();
    this.numClasses = this.classBounds.length + 1;
    const latin1Class = new Int32Array(Unicode.MAX_LATIN1 + 1);
    for (let r = 0; r <= Unicode.MAX_LATIN1; r++) latin1Class[r] = this.searchClass(r);
    this.latin1Class = latin1Class;
  }
  runeClass(r) {
    if (r <= Unicode.MAX_LATIN1) return this.latin1Class[r];
    return this.searchClass(r);
  }
  searchClass(r) {
    const bounds = this.classBounds;
    let lo = 0;
    let hi = bounds.length;
    while (lo < hi) {
      const mid = lo + hi >> 1;
      if (bounds[mid] <= r) lo = mid + 1;
      else hi = mid;
    }
    return lo;
  }
  closure(pcs, flag2) {
    const closure = /* @__PURE__ */ new Set();
    const stack = Array.from(pcs);
    let needflags = 0;
    while (stack.length > 0) {
      const pc = stack.pop();
      if (pc === 0 || closure.has(pc)) continue;
      closure.add(pc);
      const inst = this.prog.getInst(pc);
      switch (inst.op) {
        case Inst.ALT:
        case Inst.ALT_MATCH:
          stack.push(inst.out);
          stack.push(inst.arg);
          break;
        case Inst.NOP:
        case Inst.CAPTURE:
          stack.push(inst.out);
          break;
        case Inst.EMPTY_WIDTH:
          needflags |= inst.arg;
          if ((inst.arg & ~flag2) === 0) stack.push(inst.out);
      }
    }
    return {
      pcs: Array.from(closure).sort((a, b) => a - b),
      needflags
    };
  }
  getState(pcs, flag2, ids) {
    const hash = hashState(pcs, flag2, ids);
    const cached = this.stateCache.get(hash);
    if (cached instanceof DFAState) {
      if (isState(cached, pcs, flag2, ids)) return cached;
    } else if (cached !== void 0) {
      for (let i = 0; i < cached.length; i++) if (isState(cached[i], pcs, flag2, ids)) return cached[i];
    }
    const cost = DFA2.stateCost(pcs, ids);
    if (this.memBudget < cost) return null;
    this.memBudget -= cost;
    const state = new DFAState(pcs, flag2, ids);
    if (cached === void 0) this.stateCache.set(hash, state);
    else if (cached instanceof DFAState) this.stateCache.set(hash, [cached, state]);
    else cached.push(state);
    this.stateCount++;
    return state;
  }
  static stateCost(pcs, ids) {
    const idsCost = ids.length === 0 ? 0 : DFA2.ARRAY_OVERHEAD + DFA2.ELEMENT_SIZE * ids.length;
    return DFA2.STATE_OVERHEAD + DFA2.ELEMENT_SIZE * pcs.length + idsCost;
  }
  *cachedStates() {
    for (const cached of this.stateCache.values()) if (cached instanceof DFAState) yield cached;
    else yield* cached;
  }
  makeState(pcs, flag2, ids) {
    const closure = this.closure(pcs, flag2 & DFA2.FLAG_EMPTY_MASK);
    let stateFlag = flag2;
    if (closure.needflags === 0) stateFlag &= DFA2.FLAG_MATCH;
    stateFlag |= closure.needflags << DFA2.FLAG_NEED_SHIFT;
    return this.getState(closure.pcs, stateFlag, ids);
  }
  allocTable(state, anchor) {
    const size = this.numClasses + 1;
    const cost = DFA2.TABLE_OVERHEAD + DFA2.ELEMENT_SIZE * size;
    if (this.memBudget < cost) return null;
    this.memBudget -= cost;
    const table = new Array(size).fill(null);
    if (anchor === RE2Flags.UNANCHORED) state.next = table;
    else state.nextAnchored = table;
    return table;
  }
  clearCache() {
    this.stateCache.clear();
    this.stateCount = 0;
    this.startStates.clear();
    this.memBudget = this.stateBudget;
  }
  resetCache(current) {
    this.clearCache();
    return this.getState(current.nfaStates, current.flag, current.matchIDs);
  }
  step(state, cls, rune, anchor) {
    let table = anchor === RE2Flags.UNANCHORED ? state.next : state.nextAnchored;
    if (table !== null) {
      const cached = table[cls];
      if (cached !== null) return cached;
    } else {
      table = this.allocTable(state, anchor);
      if (table === null) return null;
    }
    const needflag = state.flag >>> DFA2.FLAG_NEED_SHIFT;
    const oldbeforeflag = state.flag & DFA2.FLAG_EMPTY_MASK;
    let beforeflag = oldbeforeflag;
    let afterflag = 0;
    if (rune === 10) {
      beforeflag |= Utils.EMPTY_END_LINE;
      afterflag |= Utils.EMPTY_BEGIN_LINE;
    }
    if (rune === END_TEXT) beforeflag |= Utils.EMPTY_END_LINE | Utils.EMPTY_END_TEXT;
    const islastword = (state.flag & DFA2.FLAG_LAST_WORD) !== 0;
    const isword = rune !== END_TEXT && Utils.isWordRune(rune);
    beforeflag |= isword === islastword ? Utils.EMPTY_NO_WORD_BOUNDARY : Utils.EMPTY_WORD_BOUNDARY;
    let pcs = state.nfaStates;
    if ((beforeflag & ~oldbeforeflag & needflag) !== 0) pcs = this.closure(pcs, beforeflag).pcs;
    const nextPCs = [];
    let ismatch = false;
    let ids = NO_IDS;
    for (let i = 0; i < pcs.length; i++) {
      const inst = this.prog.getInst(pcs[i]);
      if (inst.op === Inst.MATCH) {
        if (!ismatch) {
          ismatch = true;
          ids = [];
        }
        ids.push(inst.arg);
      } else if (rune !== END_TEXT && Inst.isRuneOp(inst.op) && inst.matchRune(rune)) nextPCs.push(inst.out);
    }
    if (ids.length > 1) ids.sort((a, b) => a - b);
    if (anchor === RE2Flags.UNANCHORED && rune !== END_TEXT) nextPCs.push(this.prog.start);
    let flag2 = afterflag;
    if (ismatch) flag2 |= DFA2.FLAG_MATCH;
    if (isword) flag2 |= DFA2.FLAG_LAST_WORD;
    const nextState = this.makeState(nextPCs, flag2, ids);
    if (nextState === null) return null;
    table[cls] = nextState;
    return nextState;
  }
  start(input, pos) {
    const context = input.context(pos);
    let flags;
    if ((context & Utils.EMPTY_BEGIN_TEXT) !== 0) flags = Utils.EMPTY_BEGIN_TEXT | Utils.EMPTY_BEGIN_LINE;
    else if ((context & Utils.EMPTY_BEGIN_LINE) !== 0) flags = Utils.EMPTY_BEGIN_LINE;
    else {
      const r = input.step(pos);
      const nextIsWord = r >= 0 && Utils.isWordRune(r >> 3);
      flags = (context & Utils.EMPTY_WORD_BOUNDARY) !== 0 !== nextIsWord ? DFA2.FLAG_LAST_WORD : 0;
    }
    let state = this.startStates.get(flags);
    if (state === void 0) {
      state = this.makeState([this.prog.start], flags, NO_IDS);
      if (state === null) {
        this.clearCache();
        state = this.makeState([this.prog.start], flags, NO_IDS);
        if (state === null) return null;
      }
      this.startStates.set(flags, state);
    }
    return state;
  }
  stepOrReset(state, cls, rune, anchor, pos, search2) {
    let next = this.step(state, cls, rune, anchor);
    if (next !== null) return next;
    if (search2.resetPos >= 0 && pos - search2.resetPos < DFA2.PROGRESS_PER_STATE * this.stateCount) return null;
    search2.resetPos = pos;
    const restored = this.resetCache(state);
    if (restored === null) return null;
    next = this.step(restored, cls, rune, anchor);
    return next;
  }
  run(input, pos, anchor, state, onMatch) {
    const endPos = input.endPos();
    const latin1Class = this.latin1Class;
    const unanchored = anchor === RE2Flags.UNANCHORED;
    const search2 = { resetPos: -1 };
    let i = pos;
    while (i < endPos) {
      const r = input.step(i);
      const rune = r >> 3;
      const width = r & 7;
      if (width === 0) break;
      const cls = rune <= Unicode.MAX_LATIN1 ? latin1Class[rune] : this.runeClass(rune);
      let next = unanchored && state.next !== null ? state.next[cls] : null;
      if (next === null) {
        next = this.stepOrReset(state, cls, rune, anchor, i, search2);
        if (next === null) return null;
      }
      state = next;
      if (state.isMatch && onMatch(state, false)) return true;
      if (!unanchored && state.nfaStates.length === 0) return false;
      i += width;
    }
    state = this.stepOrReset(state, this.numClasses, END_TEXT, anchor, i, search2);
    if (state === null) return null;
    return state.isMatch && onMatch(state, true);
  }
  match(input, pos, anchor) {
    if (this.failed) return null;
    if ((anchor === RE2Flags.ANCHOR_START || anchor === RE2Flags.ANCHOR_BOTH) && pos !== 0) return false;
    const startState = this.start(input, pos);
    if (startState === null) return null;
    return this.run(input, pos, anchor, startState, (state, atEnd) => anchor !== RE2Flags.ANCHOR_BOTH || atEnd);
  }
  matchSet(input, pos, anchor) {
    if (this.failed) return null;
    if ((anchor === RE2Flags.ANCHOR_START || anchor === RE2Flags.ANCHOR_BOTH) && pos !== 0) return [];
    const startState = this.start(input, pos);
    if (startState === null) return null;
    const matches = /* @__PURE__ */ new Set();
    const collect = (state, atEnd) => {
      if (anchor !== RE2Flags.ANCHOR_BOTH || atEnd) for (let k = 0; k < state.matchIDs.length; k++) matches.add(state.matchIDs[k]);
      return false;
    };
    if (this.run(input, pos, anchor, startState, collect) === null) return null;
    return Array.from(matches).sort((a, b) => a - b);
  }
};
var VISITED_BITS = 32;
var MAX_BACKTRACK_PROG = 500;
var INITIAL_JOB_CAPACITY = 256;
var MAX_BACKTRACK_VECTOR = 262144;
var BitState = class {
  constructor() {
    this.end = 0;
    this.cap = /* @__PURE__ */ new Int32Array(0);
    this.matchcap = /* @__PURE__ */ new Int32Array(0);
    this.ncap = 0;
    this.jobPc = new Int32Array(INITIAL_JOB_CAPACITY);
    this.jobArg = new Uint8Array(INITIAL_JOB_CAPACITY);
    this.jobPos = new Int32Array(INITIAL_JOB_CAPACITY);
    this.jobLen = 0;
    this.visited = /* @__PURE__ */ new Uint32Array(0);
  }
  reset(prog, end, ncap) {
    this.end = end;
    this.jobLen = 0;
    this.ncap = ncap;
    const visitedSize = prog.numInst() * (end + 1) + VISITED_BITS - 1 >>> 5;
    if (this.visited.length < visitedSize) this.visited = new Uint32Array(visitedSize);
    else this.visited.fill(0, 0, visitedSize);
    if (this.cap.length < ncap) this.cap = new Int32Array(ncap).fill(-1);
    else this.cap.fill(-1, 0, ncap);
    if (this.matchcap.length < ncap) this.matchcap = new Int32Array(ncap).fill(-1);
    else this.matchcap.fill(-1, 0, ncap);
  }
  shouldVisit(pc, pos) {
    const n = pc * (this.end + 1) + pos;
    const idx = n >>> 5;
    const mask = 1 << (n & 31);
    if ((this.visited[idx] & mask) !== 0) return false;
    this.visited[idx] |= mask;
    return true;
  }
  push(re2, pc, pos, arg) {
    if (re2.prog.getInst(pc).op !== Inst.FAIL && (arg || this.shouldVisit(pc, pos))) {
      if (this.jobLen >= this.jobPc.length) {
        const newSize = this.jobPc.length * 2;
        const newPc = new Int32Array(newSize);
        newPc.set(this.jobPc);
        this.jobPc = newPc;
        const newArg = new Uint8Array(newSize);
        newArg.set(this.jobArg);
        this.jobArg = newArg;
        const newPos = new Int32Array(newSize);
        newPos.set(this.jobPos);
        this.jobPos = newPos;
      }
      this.jobPc[this.jobLen] = pc;
      this.jobArg[this.jobLen] = arg ? 1 : 0;
      this.jobPos[this.jobLen] = pos;
      this.jobLen++;
    }
  }
  tryBacktrack(re2, input, pc, pos, anchor) {
    const longest = re2.longest;
    this.push(re2, pc, pos, false);
    while (this.jobLen > 0) {
      this.jobLen--;
      let currentPc = this.jobPc[this.jobLen];
      let arg = this.jobArg[this.jobLen] === 1;
      let currentPos = this.jobPos[this.jobLen];
      let skipShouldVisit = true;
      while (true) {
        if (!skipShouldVisit) {
          if (!this.shouldVisit(currentPc, currentPos)) break;
        }
        skipShouldVisit = false;
        const inst = re2.prog.getInst(currentPc);
        switch (inst.op) {
          case Inst.FAIL:
            break;
          case Inst.ALT:
            if (arg) {
              arg = false;
              currentPc = inst.arg;
              continue;
            } else {
              this.push(re2, currentPc, currentPos, true);
              currentPc = inst.out;
              continue;
            }
          case Inst.ALT_MATCH: {
            const outInst = re2.prog.getInst(inst.out);
            if (Inst.isRuneOp(outInst.op)) {
              this.push(re2, inst.arg, currentPos, false);
              currentPc = inst.arg;
              currentPos = this.end;
              continue;
            }
            this.push(re2, inst.out, this.end, false);
            currentPc = inst.out;
            continue;
          }
          case Inst.RUNE: {
            const r = input.step(currentPos);
            if (r === MachineInputBase.EOF()) break;
            if (!inst.matchRune(r >> 3)) break;
            currentPos += r & 7;
            currentPc = inst.out;
            continue;
          }
          case Inst.RUNE1: {
            const r = input.step(currentPos);
            if (r === MachineInputBase.EOF()) break;
            if (r >> 3 !== inst.runes[0]) break;
            currentPos += r & 7;
            currentPc = inst.out;
            continue;
          }
          case Inst.RUNE_ANY_NOT_NL: {
            const r = input.step(currentPos);
            if (r === MachineInputBase.EOF()) break;
            if (r >> 3 === 10) break;
            currentPos += r & 7;
            currentPc = inst.out;
            continue;
          }
          case Inst.RUNE_ANY: {
            const r = input.step(currentPos);
            if (r === MachineInputBase.EOF()) break;
            currentPos += r & 7;
            currentPc = inst.out;
            continue;
          }
          case Inst.CAPTURE:
            if (arg) {
              this.cap[inst.arg] = currentPos;
              break;
            } else {
              if (inst.arg < this.ncap) {
                this.push(re2, currentPc, this.cap[inst.arg], true);
                this.cap[inst.arg] = currentPos;
              }
              currentPc = inst.out;
              continue;
            }
          case Inst.EMPTY_WIDTH: {
            const flag2 = input.context(currentPos);
            if ((inst.arg & ~flag2) !== 0) break;
            currentPc = inst.out;
            continue;
          }
          case Inst.NOP:
            currentPc = inst.out;
            continue;
          case Inst.MATCH: {
            if (anchor === RE2Flags.ANCHOR_BOTH && currentPos !== this.end) break;
            if (this.ncap === 0) return true;
            if (this.ncap > 1) this.cap[1] = currentPos;
            const old = this.matchcap[1];
            if (old === -1 || longest && currentPos > 0 && currentPos > old) this.matchcap.set(this.cap);
            if (!longest) return true;
            if (currentPos === this.end) return true;
            break;
          }
          case Inst.LB_WRITE:
          case Inst.LB_CHECK:
            throw new RE2JSInternalException("Backtracker cannot evaluate Lookbehind instructions");
          default:
            throw new RE2JSInternalException("bad inst");
        }
        break;
      }
    }
    return longest && this.matchcap.length > 1 && this.matchcap[1] >= 0;
  }
};
var bitStatePool = [];
var Backtracker = class Backtracker2 {
  static shouldBacktrack(prog) {
    return prog.numInst() <= MAX_BACKTRACK_PROG;
  }
  static maxBitStateLen(prog) {
    if (!Backtracker2.shouldBacktrack(prog)) return 0;
    return Math.floor(MAX_BACKTRACK_VECTOR / prog.numInst());
  }
  static execute(re2, input, pos, anchor, ncap) {
    const startCond = re2.cond;
    if (startCond === Utils.EMPTY_ALL) return null;
    if ((anchor === RE2Flags.ANCHOR_START || anchor === RE2Flags.ANCHOR_BOTH) && pos !== 0) return null;
    if ((startCond & Utils.EMPTY_BEGIN_TEXT) !== 0 && pos !== 0) return null;
    const b = bitStatePool.length > 0 ? bitStatePool.pop() : new BitState();
    const end = input.endPos();
    b.reset(re2.prog, end, ncap);
    let matched = false;
    if ((startCond & Utils.EMPTY_BEGIN_TEXT) !== 0 || anchor === RE2Flags.ANCHOR_START || anchor === RE2Flags.ANCHOR_BOTH) {
      if (b.ncap > 0) b.cap[0] = pos;
      if (b.tryBacktrack(re2, input, re2.prog.start, pos, anchor)) matched = true;
    } else {
      let width = -1;
      for (; pos <= end && width !== 0; pos += width) {
        if (re2.prefix.length > 0) {
          const advance = input.index(re2, pos);
          if (advance < 0) break;
          pos += advance;
        }
        if (b.ncap > 0) b.cap[0] = pos;
        if (b.tryBacktrack(re2, input, re2.prog.start, pos, anchor)) {
          matched = true;
          break;
        }
        const r = input.step(pos);
        width = r === MachineInputBase.EOF() ? 0 : r & 7;
      }
    }
    if (!matched) {
      bitStatePool.push(b);
      return null;
    }
    const result = ncap === 0 ? [] : Utils.toArray(b.matchcap.subarray(0, ncap));
    bitStatePool.push(b);
    return result;
  }
};
var QueueOnePass = class {
  constructor(size) {
    this.sparse = new Uint32Array(size);
    this.dense = new Uint32Array(size);
    this.size = 0;
    this.nextIndex = 0;
  }
  empty() {
    return this.nextIndex >= this.size;
  }
  next() {
    return this.dense[this.nextIndex++];
  }
  clear() {
    this.size = 0;
    this.nextIndex = 0;
  }
  contains(u) {
    return u < this.sparse.length && this.sparse[u] < this.size && this.dense[this.sparse[u]] === u;
  }
  insert(u) {
    if (!this.contains(u)) this.insertNew(u);
  }
  insertNew(u) {
    if (u >= this.sparse.length) return;
    this.sparse[u] = this.size;
    this.dense[this.size] = u;
    this.size++;
  }
};
var mergeRuneSets = (leftRunes, rightRunes, leftPC, rightPC) => {
  const leftLen = leftRunes.length;
  const rightLen = rightRunes.length;
  let lx = 0, rx = 0;
  const merged = [];
  const next = [];
  let ok = true;
  let ix = -1;
  const extend = (isLeft) => {
    const newArray = isLeft ? leftRunes : rightRunes;
    const low = isLeft ? lx : rx;
    const pc = isLeft ? leftPC : rightPC;
    if (ix > 0 && newArray[low] <= merged[ix]) return false;
    merged.push(newArray[low], newArray[low + 1]);
    if (isLeft) lx += 2;
    else rx += 2;
    ix += 2;
    next.push(pc);
    return true;
  };
  while (lx < leftLen || rx < rightLen) {
    if (rx >= rightLen) ok = extend(true);
    else if (lx >= leftLen) ok = extend(false);
    else if (rightRunes[rx] < leftRunes[lx]) ok = extend(false);
    else ok = extend(true);
    if (!ok) return null;
  }
  return {
    merged,
    next
  };
};
var OnePassProg = class {
  constructor(prog) {
    this.start = prog.start;
    this.numCap = prog.numCap;
    this.inst = new Array(prog.inst.length);
    for (let i = 0; i < prog.inst.length; i++) {
      const orig = prog.inst[i];
      const inst = new Inst(orig.op);
      inst.out = orig.out;
      inst.arg = orig.arg;
      inst.runes = orig.runes ? new Int32Array(orig.runes) : /* @__PURE__ */ new Int32Array(0);
      inst.next = null;
      this.inst[i] = inst;
    }
  }
};
var onePassCopy = (prog) => {
  const p = new OnePassProg(prog);
  for (let pc = 0; pc < p.inst.length; pc++) {
    const inst = p.inst[pc];
    if (inst.op !== Inst.ALT && inst.op !== Inst.ALT_MATCH) continue;
    let pAOther = "out";
    let pAAlt = "arg";
    let instAlt = p.inst[inst[pAAlt]];
    if (instAlt.op !== Inst.ALT && instAlt.op !== Inst.ALT_MATCH) {
      pAOther = "arg";
      pAAlt = "out";
      instAlt = p.inst[inst[pAAlt]];
      if (instAlt.op !== Inst.ALT && instAlt.op !== Inst.ALT_MATCH) continue;
    }
    const instOther = p.inst[inst[pAOther]];
    if (instOther.op === Inst.ALT || instOther.op === Inst.ALT_MATCH) continue;
    let pBAlt = "out";
    let pBOther = "arg";
    let patch = false;
    if (instAlt.out === pc) patch = true;
    else if (instAlt.arg === pc) {
      patch = true;
      pBAlt = "arg";
      pBOther = "out";
    }
    if (patch) instAlt[pBAlt] = inst[pAOther];
    if (inst[pAOther] === instAlt[pBAlt]) inst[pAAlt] = instAlt[pBOther];
  }
  return p;
};
var makeOnePass = (p) => {
  if (p.inst.length >= 1e3) return null;
  const instQueue = new QueueOnePass(p.inst.length);
  const visitQueue = new QueueOnePass(p.inst.length);
  const onePassRunes = new Array(p.inst.length);
  const m = new Array(p.inst.length).fill(false);
  const check = (pc) => {
    let ok = true;
    const inst = p.inst[pc];
    if (visitQueue.contains(pc)) return true;
    visitQueue.insert(pc);
    switch (inst.op) {
      case Inst.ALT:
      case Inst.ALT_MATCH: {
        ok = check(inst.out) && check(inst.arg);
        let matchOut = m[inst.out];
        let matchArg = m[inst.arg];
        if (matchOut && matchArg) return false;
        if (matchArg) {
          const tempOut = inst.out;
          inst.out = inst.arg;
          inst.arg = tempOut;
          const tempMatch = matchOut;
          matchOut = matchArg;
          matchArg = tempMatch;
        }
        if (matchOut) {
          m[pc] = true;
          inst.op = Inst.ALT_MATCH;
        }
        const leftRunes = onePassRunes[inst.out] || [];
        const rightRunes = onePassRunes[inst.arg] || [];
        const mergeRes = mergeRuneSets(leftRunes, rightRunes, inst.out, inst.arg);
        if (!mergeRes) return false;
        onePassRunes[pc] = new Int32Array(mergeRes.merged);
        inst.next = new Uint32Array(mergeRes.next);
        break;
      }
      case Inst.CAPTURE:
      case Inst.EMPTY_WIDTH:
      case Inst.NOP:
        ok = check(inst.out);
        m[pc] = m[inst.out];
        onePassRunes[pc] = onePassRunes[inst.out] ? new Int32Array(onePassRunes[inst.out]) : /* @__PURE__ */ new Int32Array(0);
        inst.next = new Uint32Array(Math.floor(onePassRunes[pc].length / 2) + 1).fill(inst.out);
        break;
      case Inst.MATCH:
      case Inst.FAIL:
        m[pc] = inst.op === Inst.MATCH;
        break;
      case Inst.RUNE: {
        m[pc] = false;
        if (inst.next && inst.next.length > 0) break;
        instQueue.insert(inst.out);
        if (!inst.runes || inst.runes.length === 0) {
          onePassRunes[pc] = /* @__PURE__ */ new Int32Array(0);
          inst.next = new Uint32Array([inst.out]);
          break;
        }
        let runes = [];
        if (inst.runes.length === 1 && (inst.arg & RE2Flags.FOLD_CASE) !== 0) {
          const r0 = inst.runes[0];
          runes.push(r0, r0);
          for (let r1 = Unicode.simpleFold(r0); r1 !== r0; r1 = Unicode.simpleFold(r1)) runes.push(r1, r1);
          runes.sort((a, b) => a - b);
        } else for (let j = 0; j < inst.runes.length; j++) runes.push(inst.runes[j]);
        onePassRunes[pc] = new Int32Array(runes);
        inst.next = new Uint32Array(Math.floor(runes.length / 2) + 1).fill(inst.out);
        inst.op = Inst.RUNE;
        break;
      }
      case Inst.RUNE1: {
        m[pc] = false;
        if (inst.next && inst.next.length > 0) break;
        instQueue.insert(inst.out);
        let runes = [];
        if ((inst.arg & RE2Flags.FOLD_CASE) !== 0) {
          const r0 = inst.runes[0];
          runes.push(r0, r0);
          for (let r1 = Unicode.simpleFold(r0); r1 !== r0; r1 = Unicode.simpleFold(r1)) runes.push(r1, r1);
          runes.sort((a, b) => a - b);
        } else runes.push(inst.runes[0], inst.runes[0]);
        onePassRunes[pc] = new Int32Array(runes);
        inst.next = new Uint32Array(Math.floor(runes.length / 2) + 1).fill(inst.out);
        inst.op = Inst.RUNE;
        break;
      }
      case Inst.RUNE_ANY:
        m[pc] = false;
        if (inst.next && inst.next.length > 0) break;
        instQueue.insert(inst.out);
        onePassRunes[pc] = new Int32Array([0, Unicode.MAX_RUNE]);
        inst.next = new Uint32Array([inst.out]);
        break;
      case Inst.RUNE_ANY_NOT_NL:
        m[pc] = false;
        if (inst.next && inst.next.length > 0) break;
        instQueue.insert(inst.out);
        onePassRunes[pc] = new Int32Array([
          0,
          9,
          11,
          Unicode.MAX_RUNE
        ]);
        inst.next = new Uint32Array(Math.floor(onePassRunes[pc].length / 2) + 1).fill(inst.out);
    }
    return ok;
  };
  instQueue.clear();
  instQueue.insert(p.start);
  while (!instQueue.empty()) {
    visitQueue.clear();
    if (!check(instQueue.next())) return null;
  }
  for (let i = 0; i < p.inst.length; i++) if (onePassRunes[i]) p.inst[i].runes = onePassRunes[i];
  return p;
};
var cleanupOnePass = (p, original) => {
  for (let ix = 0; ix < original.inst.length; ix++) {
    const instOriginal = original.inst[ix];
    switch (instOriginal.op) {
      case Inst.ALT:
      case Inst.ALT_MATCH:
      case Inst.RUNE:
        break;
      case Inst.CAPTURE:
      case Inst.EMPTY_WIDTH:
      case Inst.NOP:
      case Inst.MATCH:
      case Inst.FAIL:
        p.inst[ix].next = null;
        break;
      case Inst.RUNE1:
      case Inst.RUNE_ANY:
      case Inst.RUNE_ANY_NOT_NL:
        p.inst[ix].next = null;
        p.inst[ix].op = instOriginal.op;
        p.inst[ix].runes = instOriginal.runes ? new Int32Array(instOriginal.runes) : /* @__PURE__ */ new Int32Array(0);
    }
  }
};
var OnePass = class OnePass2 {
  static compile(prog) {
    if (prog.start === 0) return null;
    if (prog.numLb > 0) return null;
    const startInst = prog.inst[prog.start];
    if (startInst.op !== Inst.EMPTY_WIDTH || (startInst.arg & Utils.EMPTY_BEGIN_TEXT) === 0) return null;
    let hasAlt = false;
    for (let i = 0; i < prog.inst.length; i++) if (prog.inst[i].op === Inst.ALT || prog.inst[i].op === Inst.ALT_MATCH) {
      hasAlt = true;
      break;
    }
    for (let i = 0; i < prog.inst.length; i++) {
      const inst = prog.inst[i];
      const opOut = prog.inst[inst.out].op;
      switch (inst.op) {
        case Inst.ALT:
        case Inst.ALT_MATCH:
          if (opOut === Inst.MATCH || prog.inst[inst.arg].op === Inst.MATCH) return null;
          break;
        case Inst.EMPTY_WIDTH:
          if (opOut === Inst.MATCH) {
            if ((inst.arg & Utils.EMPTY_END_TEXT) === Utils.EMPTY_END_TEXT) continue;
            return null;
          }
          break;
        default:
          if (opOut === Inst.MATCH && hasAlt) return null;
      }
    }
    let p = onePassCopy(prog);
    p = makeOnePass(p);
    if (p !== null) cleanupOnePass(p, prog);
    return p;
  }
  static next(inst, r) {
    const nextIdx = inst.matchRunePos(r);
    if (nextIdx >= 0) return inst.next[nextIdx];
    if (inst.op === Inst.ALT_MATCH) return inst.out;
    return 0;
  }
  static execute(re2, input, pos, anchor, ncap) {
    const onepass = re2.onepass;
    if (!onepass) return null;
    const matchcap = new Int32Array(ncap).fill(-1);
    let matched = false;
    let r = input.step(pos);
    let rune = r >> 3;
    let width = r & 7;
    let r1 = MachineInputBase.EOF();
    let rune1 = -1;
    let width1 = 0;
    if (r !== MachineInputBase.EOF()) {
      r1 = input.step(pos + width);
      if (r1 !== MachineInputBase.EOF()) {
        rune1 = r1 >> 3;
        width1 = r1 & 7;
      }
    }
    let flag2 = pos === 0 ? Utils.emptyOpContext(-1, rune) : input.context(pos);
    let pc = onepass.start;
    let inst;
    while (true) {
      inst = onepass.inst[pc];
      pc = inst.out;
      switch (inst.op) {
        case Inst.MATCH:
          if (anchor === RE2Flags.ANCHOR_BOTH && pos !== input.endPos()) return null;
          matched = true;
          if (matchcap.length > 0) {
            matchcap[0] = 0;
            matchcap[1] = pos;
          }
          return ncap === 0 ? [] : Utils.toArray(matchcap);
        case Inst.RUNE:
          if (!inst.matchRune(rune)) return null;
          break;
        case Inst.RUNE1:
          if (rune !== inst.runes[0]) return null;
          break;
        case Inst.RUNE_ANY:
          break;
        case Inst.RUNE_ANY_NOT_NL:
          if (rune === 10) return null;
          break;
        case Inst.ALT:
        case Inst.ALT_MATCH:
          pc = OnePass2.next(inst, rune);
          continue;
        case Inst.FAIL:
          return null;
        case Inst.NOP:
          continue;
        case Inst.EMPTY_WIDTH:
          if ((inst.arg & ~flag2) !== 0) return null;
          continue;
        case Inst.CAPTURE:
          if (inst.arg < matchcap.length) matchcap[inst.arg] = pos;
          continue;
        default:
          throw new RE2JSInternalException("bad inst");
      }
      if (width === 0) break;
      flag2 = Utils.emptyOpContext(rune, rune1);
      pos += width;
      rune = rune1;
      width = width1;
      if (rune !== -1) {
        r1 = input.step(pos + width);
        if (r1 !== MachineInputBase.EOF()) {
          rune1 = r1 >> 3;
          width1 = r1 & 7;
        } else {
          rune1 = -1;
          width1 = 0;
        }
      }
    }
    if (!matched) return null;
    return ncap === 0 ? [] : Utils.toArray(matchcap);
  }
};
var Regexp = class Regexp2 {
  static Op = createEnum([
    "NO_MATCH",
    "EMPTY_MATCH",
    "LITERAL",
    "CHAR_CLASS",
    "ANY_CHAR_NOT_NL",
    "ANY_CHAR",
    "BEGIN_LINE",
    "END_LINE",
    "BEGIN_TEXT",
    "END_TEXT",
    "WORD_BOUNDARY",
    "NO_WORD_BOUNDARY",
    "CAPTURE",
    "STAR",
    "PLUS",
    "QUEST",
    "REPEAT",
    "CONCAT",
    "ALTERNATE",
    "PLB",
    "NLB",
    "LEFT_PAREN",
    "VERTICAL_BAR"
  ]);
  static isPseudoOp(op) {
    return op >= Regexp2.Op.LEFT_PAREN;
  }
  static emptySubs() {
    return [];
  }
  static quoteIfHyphen(rune) {
    if (rune === Codepoint.CODES["-"]) return "\\";
    return "";
  }
  static fromRegexp(re) {
    const regex = new Regexp2(re.op);
    regex.flags = re.flags;
    regex.subs = re.subs;
    regex.runes = re.runes;
    regex.cap = re.cap;
    regex.min = re.min;
    regex.max = re.max;
    regex.name = re.name;
    regex.namedGroups = re.namedGroups;
    regex.lb = re.lb;
    return regex;
  }
  constructor(op) {
    this.op = op;
    this.flags = 0;
    this.subs = Regexp2.emptySubs();
    this.runes = /* @__PURE__ */ new Int32Array(0);
    this.min = 0;
    this.max = 0;
    this.cap = 0;
    this.name = null;
    this.namedGroups = /* @__PURE__ */ Object.create(null);
    this.lb = 0;
  }
  reinit() {
    this.flags = 0;
    this.subs = Regexp2.emptySubs();
    this.runes = /* @__PURE__ */ new Int32Array(0);
    this.cap = 0;
    this.min = 0;
    this.max = 0;
    this.name = null;
    this.namedGroups = /* @__PURE__ */ Object.create(null);
    this.lb = 0;
  }
  toString() {
    return this.appendTo();
  }
  appendTo() {
    let out = "";
    switch (this.op) {
      case Regexp2.Op.NO_MATCH:
        out += "[^\\x00-\\x{10FFFF}]";
        break;
      case Regexp2.Op.EMPTY_MATCH:
        out += "(?:)";
        break;
      case Regexp2.Op.STAR:
      case Regexp2.Op.PLUS:
      case Regexp2.Op.QUEST:
      case Regexp2.Op.REPEAT: {
        const sub = this.subs[0];
        if (sub.op > Regexp2.Op.CAPTURE || sub.op === Regexp2.Op.LITERAL && sub.runes.length > 1) out += `(?:${sub.appendTo()})`;
        else out += sub.appendTo();
        switch (this.op) {
          case Regexp2.Op.STAR:
            out += "*";
            break;
          case Regexp2.Op.PLUS:
            out += "+";
            break;
          case Regexp2.Op.QUEST:
            out += "?";
            break;
          case Regexp2.Op.REPEAT:
            out += `{${this.min}`;
            if (this.min !== this.max) {
              out += ",";
              if (this.max >= 0) out += this.max;
            }
            out += "}";
        }
        if ((this.flags & RE2Flags.NON_GREEDY) !== 0) out += "?";
        break;
      }
      case Regexp2.Op.CONCAT:
        for (let sub of this.subs) if (sub.op === Regexp2.Op.ALTERNATE) out += `(?:${sub.appendTo()})`;
        else out += sub.appendTo();
        break;
      case Regexp2.Op.ALTERNATE: {
        let sep = "";
        for (let sub of this.subs) {
          out += sep;
          sep = "|";
          out += sub.appendTo();
        }
        break;
      }
      case Regexp2.Op.LITERAL:
        if ((this.flags & RE2Flags.FOLD_CASE) !== 0) out += "(?i:";
        for (let rune of this.runes) out += Utils.escapeRune(rune);
        if ((this.flags & RE2Flags.FOLD_CASE) !== 0) out += ")";
        break;
      case Regexp2.Op.ANY_CHAR_NOT_NL:
        out += "(?-s:.)";
        break;
      case Regexp2.Op.ANY_CHAR:
        out += "(?s:.)";
        break;
      case Regexp2.Op.PLB:
        out += `(?<=${this.subs[0].appendTo()})`;
        break;
      case Regexp2.Op.NLB:
        out += `(?<!${this.subs[0].appendTo()})`;
        break;
      case Regexp2.Op.CAPTURE:
        if (this.name === null || this.name.length === 0) out += "(";
        else out += `(?P<${this.name}>`;
        if (this.subs[0].op !== Regexp2.Op.EMPTY_MATCH) out += this.subs[0].appendTo();
        out += ")";
        break;
      case Regexp2.Op.BEGIN_TEXT:
        out += "\\A";
        break;
      case Regexp2.Op.END_TEXT:
        if ((this.flags & RE2Flags.WAS_DOLLAR) !== 0) out += "(?-m:$)";
        else out += "\\z";
        break;
      case Regexp2.Op.BEGIN_LINE:
        out += "^";
        break;
      case Regexp2.Op.END_LINE:
        out += "$";
        break;
      case Regexp2.Op.WORD_BOUNDARY:
        out += "\\b";
        break;
      case Regexp2.Op.NO_WORD_BOUNDARY:
        out += "\\B";
        break;
      case Regexp2.Op.CHAR_CLASS:
        if (this.runes.length % 2 !== 0) {
          out += "[invalid char class]";
          break;
        }
        out += "[";
        if (this.runes.length === 0) out += "^\\x00-\\x{10FFFF}";
        else if (this.runes[0] === 0 && this.runes[this.runes.length - 1] === Unicode.MAX_RUNE) {
          out += "^";
          for (let i = 1; i < this.runes.length - 1; i += 2) {
            const lo = this.runes[i] + 1;
            const hi = this.runes[i + 1] - 1;
            out += Regexp2.quoteIfHyphen(lo);
            out += Utils.escapeRune(lo);
            if (lo !== hi) {
              out += "-";
              out += Regexp2.quoteIfHyphen(hi);
              out += Utils.escapeRune(hi);
            }
          }
        } else for (let i = 0; i < this.runes.length; i += 2) {
          const lo = this.runes[i];
          const hi = this.runes[i + 1];
          out += Regexp2.quoteIfHyphen(lo);
          out += Utils.escapeRune(lo);
          if (lo !== hi) {
            out += "-";
            out += Regexp2.quoteIfHyphen(hi);
            out += Utils.escapeRune(hi);
          }
        }
        out += "]";
        break;
      default:
        out += this.op;
    }
    return out;
  }
  maxCap() {
    let m = 0;
    if (this.op === Regexp2.Op.CAPTURE) m = this.cap;
    if (this.subs !== null) for (let sub of this.subs) {
      const n = sub.maxCap();
      if (m < n) m = n;
    }
    return m;
  }
  equals(that) {
    if (!(that !== null && that instanceof Regexp2)) return false;
    if (this.op !== that.op) return false;
    switch (this.op) {
      case Regexp2.Op.END_TEXT:
        if ((this.flags & RE2Flags.WAS_DOLLAR) !== (that.flags & RE2Flags.WAS_DOLLAR)) return false;
        break;
      case Regexp2.Op.LITERAL:
      case Regexp2.Op.CHAR_CLASS:
        if ((this.flags & RE2Flags.FOLD_CASE) !== (that.flags & RE2Flags.FOLD_CASE)) return false;
        if (this.runes === null && that.runes === null) break;
        if (this.runes === null || that.runes === null) return false;
        if (this.runes.length !== that.runes.length) return false;
        for (let i = 0; i < this.runes.length; i++) if (this.runes[i] !== that.runes[i]) return false;
        break;
      case Regexp2.Op.ALTERNATE:
      case Regexp2.Op.CONCAT:
        if (this.subs.length !== that.subs.length) return false;
        for (let i = 0; i < this.subs.length; ++i) if (!this.subs[i].equals(that.subs[i])) return false;
        break;
      case Regexp2.Op.STAR:
      case Regexp2.Op.PLUS:
      case Regexp2.Op.QUEST:
        if ((this.flags & RE2Flags.NON_GREEDY) !== (that.flags & RE2Flags.NON_GREEDY) || !this.subs[0].equals(that.subs[0])) return false;
        break;
      case Regexp2.Op.REPEAT:
        if ((this.flags & RE2Flags.NON_GREEDY) !== (that.flags & RE2Flags.NON_GREEDY) || this.min !== that.min || this.max !== that.max || !this.subs[0].equals(that.subs[0])) return false;
        break;
      case Regexp2.Op.CAPTURE:
        if (this.cap !== that.cap || (this.name === null ? that.name !== null : this.name !== that.name) || !this.subs[0].equals(that.subs[0])) return false;
        break;
      case Regexp2.Op.PLB:
      case Regexp2.Op.NLB:
        if (this.lb !== that.lb || !this.subs[0].equals(that.subs[0])) return false;
    }
    return true;
  }
};
var RegexpWalker = class {
  static walk(root, handler) {
    const stack = [];
    let re = root;
    let result;
    for (; ; ) {
      if (re.subs.length === 0) result = handler.leaf(re);
      else {
        const state = handler.enter(re);
        if (state.result === void 0) {
          stack.push({
            re,
            state,
            i: 0
          });
          re = re.subs[0];
          continue;
        }
        result = state.result;
      }
      for (; ; ) {
        if (stack.length === 0) return result;
        const frame = stack[stack.length - 1];
        handler.child(frame.re, frame.state, result, frame.i);
        frame.i++;
        if (frame.state.result === void 0 && frame.i < frame.re.subs.length) {
          re = frame.re.subs[frame.i];
          break;
        }
        stack.pop();
        result = frame.state.result !== void 0 ? frame.state.result : handler.leave(frame.re, frame.state);
      }
    }
  }
};
var AhoCorasick = class {
  constructor(words, alphabetSize) {
    const edges = /* @__PURE__ */ new Map();
    const parent = [0];
    const unit = [0];
    const depth = [0];
    const terminal = [0];
    for (const word of words) {
      let node2 = 0;
      for (let i = 0; i < word.length; i++) {
        const key2 = node2 * alphabetSize + word[i];
        let child = edges.get(key2);
        if (child === void 0) {
          child = parent.length;
          edges.set(key2, child);
          parent.push(node2);
          unit.push(word[i]);
          depth.push(depth[node2] + 1);
          terminal.push(0);
        }
        node2 = child;
      }
      terminal[node2] = 1;
    }
    const numNodes = parent.length;
    const children = new Int32Array(numNodes - 1);
    for (let c = 1; c < numNodes; c++) children[c - 1] = c;
    children.sort((a, b) => parent[a] - parent[b] || unit[a] - unit[b]);
    const childStart = new Int32Array(numNodes + 1);
    for (let c = 1; c < numNodes; c++) childStart[parent[c] + 1]++;
    for (let n = 0; n < numNodes; n++) childStart[n + 1] += childStart[n];
    const childUnit = new Int32Array(numNodes - 1);
    for (let k = 0; k < children.length; k++) childUnit[k] = unit[children[k]];
    this.childStart = childStart;
    this.childUnit = childUnit;
    this.childNode = children;
    const byDepth = new Int32Array(numNodes);
    for (let n = 0; n < numNodes; n++) byDepth[n] = n;
    byDepth.sort((a, b) => depth[a] - depth[b]);
    const fail = new Int32Array(numNodes);
    const match = Uint8Array.from(terminal);
    for (let k = 1; k < numNodes; k++) {
      const c = byDepth[k];
      const p = parent[c];
      if (p !== 0) {
        let f = fail[p];
        let next = this.next(f, unit[c]);
        while (next < 0 && f !== 0) {
          f = fail[f];
          next = this.next(f, unit[c]);
        }
        fail[c] = next >= 0 ? next : 0;
      }
      match[c] |= match[fail[c]];
    }
    this.fail = fail;
    this.match = match;
  }
  next(node2, u) {
    let lo = this.childStart[node2];
    let hi = this.childStart[node2 + 1];
    const units = this.childUnit;
    while (lo < hi) {
      const mid = lo + hi >> 1;
      const m = units[mid];
      if (m === u) return this.childNode[mid];
      if (m < u) lo = mid + 1;
      else hi = mid;
    }
    return -1;
  }
  advance(node2, u) {
    for (; ; ) {
      const next = this.next(node2, u);
      if (next >= 0) return next;
      if (node2 === 0) return 0;
      node2 = this.fail[node2];
    }
  }
  searchUTF16(charSeq, start, end) {
    let node2 = 0;
    for (let i = start; i < end; i++) {
      node2 = this.advance(node2, charSeq.charCodeAt(i));
      if (this.match[node2] === 1) return true;
    }
    return false;
  }
  searchUTF8(bytes, start, end) {
    let node2 = 0;
    for (let i = start; i < end; i++) {
      node2 = this.advance(node2, bytes[i]);
      if (this.match[node2] === 1) return true;
    }
    return false;
  }
};
var Prefilter = class Prefilter2 {
  static Type = {
    NONE: 0,
    EXACT: 1,
    AND: 2,
    OR: 3
  };
  static MAX_SCANS = 32;
  static MAX_AC_UNITS = 1 << 18;
  constructor(type) {
    this.type = type;
    this.subs = [];
    this.str = "";
    this.bytes = null;
    this.cost = type === Prefilter2.Type.EXACT ? 1 : 0;
    this.allExact = false;
    this.ac16 = null;
    this.ac8 = null;
  }
  automaton16() {
    if (this.ac16 === null) {
      const words = this.subs.map((s) => {
        const arr = new Array(s.str.length);
        for (let i = 0; i < s.str.length; i++) arr[i] = s.str.charCodeAt(i);
        return arr;
      });
      this.ac16 = new AhoCorasick(words, 65536);
    }
    return this.ac16;
  }
  automaton8() {
    if (this.ac8 === null) this.ac8 = new AhoCorasick(this.subs.map((s) => s.bytes), 256);
    return this.ac8;
  }
  eval(input, pos) {
    switch (this.type) {
      case Prefilter2.Type.NONE:
        return true;
      case Prefilter2.Type.EXACT:
        return input.hasString(this, pos);
      case Prefilter2.Type.AND:
        for (let i = 0; i < this.subs.length; i++) if (!this.subs[i].eval(input, pos)) return false;
        return true;
      case Prefilter2.Type.OR:
        if (this.allExact) return input.hasAnyString(this, pos);
        for (let i = 0; i < this.subs.length; i++) if (this.subs[i].eval(input, pos)) return true;
        return false;
      default:
        return true;
    }
  }
};
var PrefilterTree = class PrefilterTree2 {
  static build(re) {
    if (!re) return new Prefilter(Prefilter.Type.NONE);
    return RegexpWalker.walk(re, PrefilterTree2.WALKER);
  }
  static WALKER = {
    leaf: (re) => PrefilterTree2.leaf(re),
    enter: (re) => PrefilterTree2.enter(re),
    child: (re, state, result) => PrefilterTree2.child(re, state, result),
    leave: (re, state) => PrefilterTree2.leave(re, state)
  };
  static leaf(re) {
    if (re.op !== Regexp.Op.LITERAL) return new Prefilter(Prefilter.Type.NONE);
    if (re.runes.length === 0 || (re.flags & RE2Flags.FOLD_CASE) !== 0) return new Prefilter(Prefilter.Type.NONE);
    let str = "";
    for (let i = 0; i < re.runes.length; i++) {
      if (Unicode.isUnsearchable(re.runes[i])) return new Prefilter(Prefilter.Type.NONE);
      str += String.fromCodePoint(re.runes[i]);
    }
    const pf = new Prefilter(Prefilter.Type.EXACT);
    pf.str = str;
    pf.bytes = Utils.stringToUtf8ByteArray(pf.str);
    return pf;
  }
  static enter(re) {
    switch (re.op) {
      case Regexp.Op.CAPTURE:
      case Regexp.Op.PLUS:
        return { sub: null };
      case Regexp.Op.REPEAT:
        if (re.min >= 1) return { sub: null };
        return { result: new Prefilter(Prefilter.Type.NONE) };
      case Regexp.Op.CONCAT:
        return {
          pf: new Prefilter(Prefilter.Type.AND),
          subs: []
        };
      case Regexp.Op.ALTERNATE:
        return {
          pf: new Prefilter(Prefilter.Type.OR),
          subs: []
        };
      default:
        return { result: new Prefilter(Prefilter.Type.NONE) };
    }
  }
  static child(re, state, s) {
    if (state.subs === void 0) {
      state.sub = s;
      return;
    }
    if (state.pf.type === Prefilter.Type.AND) {
      if (s.type === Prefilter.Type.NONE) return;
      if (s.type === Prefilter.Type.AND) {
        for (let j = 0; j < s.subs.length; j++) state.subs.push(s.subs[j]);
        return;
      }
      state.subs.push(s);
      return;
    }
    if (s.type === Prefilter.Type.NONE) {
      state.result = new Prefilter(Prefilter.Type.NONE);
      return;
    }
    if (s.type === Prefilter.Type.OR) {
      for (let j = 0; j < s.subs.length; j++) state.subs.push(s.subs[j]);
      return;
    }
    state.subs.push(s);
  }
  static leave(re, state) {
    if (state.subs === void 0) return state.sub;
    const pf = state.pf;
    const seen = /* @__PURE__ */ new Set();
    const subs = [];
    for (const sub of state.subs) {
      if (sub.type === Prefilter.Type.EXACT) {
        if (seen.has(sub.str)) continue;
        seen.add(sub.str);
      }
      subs.push(sub);
    }
    if (pf.type === Prefilter.Type.AND) {
      const kept = [];
      let cost2 = 0;
      for (const sub of subs) {
        if (cost2 + sub.cost > Prefilter.MAX_SCANS) continue;
        kept.push(sub);
        cost2 += sub.cost;
      }
      if (kept.length === 0) return new Prefilter(Prefilter.Type.NONE);
      if (kept.length === 1) return kept[0];
      pf.subs = kept;
      pf.cost = cost2;
      return pf;
    }
    if (subs.length === 0) return new Prefilter(Prefilter.Type.NONE);
    if (subs.length === 1) return subs[0];
    pf.subs = subs;
    let allExact = true;
    let cost = 0;
    let units = 0;
    for (const sub of subs) {
      if (sub.type !== Prefilter.Type.EXACT) allExact = false;
      else units += sub.bytes.length;
      cost += sub.cost;
    }
    if (allExact) {
      if (units > Prefilter.MAX_AC_UNITS) return new Prefilter(Prefilter.Type.NONE);
      pf.allExact = true;
      pf.cost = 1;
      return pf;
    }
    if (cost > Prefilter.MAX_SCANS) return new Prefilter(Prefilter.Type.NONE);
    pf.cost = cost;
    return pf;
  }
};
var PatchList = class {
  /**
  * @param {number} head - Encoded pointer to the start of the patch list.
  * @param {number} tail - Encoded pointer to the end of the patch list.
  */
  constructor(head = 0, tail = 0) {
    this.head = head;
    this.tail = tail;
  }
};
var Prog = class {
  constructor() {
    this.inst = [];
    this.start = 0;
    this.numCap = 2;
    this.lbStarts = [];
    this.numLb = 0;
    this.lbInst = null;
  }
  getInst(pc) {
    return this.inst[pc];
  }
  numInst() {
    return this.inst.length;
  }
  addInst(op) {
    this.inst.push(new Inst(op));
  }
  markLookbehindInsts() {
    const lbInst = new Uint8Array(this.inst.length);
    const pending = this.lbStarts.slice();
    while (pending.length > 0) {
      const pc = pending.pop();
      if (pc === 0 || lbInst[pc] === 1) continue;
      lbInst[pc] = 1;
      const i = this.inst[pc];
      switch (i.op) {
        case Inst.ALT:
        case Inst.ALT_MATCH:
          pending.push(i.out, i.arg);
          break;
        case Inst.MATCH:
        case Inst.FAIL:
          break;
        default:
          pending.push(i.out);
      }
    }
    this.lbInst = lbInst;
  }
  skipNop(pc) {
    let i = this.inst[pc];
    while (i.op === Inst.NOP || i.op === Inst.CAPTURE) {
      i = this.inst[pc];
      pc = i.out;
    }
    return i;
  }
  /** @returns {[boolean, string]} */
  prefix() {
    let prefix = "";
    let i = this.skipNop(this.start);
    if (!Inst.isRuneOp(i.op) || i.runes.length !== 1) return [i.op === Inst.MATCH, prefix];
    while (Inst.isRuneOp(i.op) && i.runes.length === 1 && (i.arg & RE2Flags.FOLD_CASE) === 0 && !Unicode.isUnsearchable(i.runes[0])) {
      prefix += String.fromCodePoint(i.runes[0]);
      i = this.skipNop(i.out);
    }
    return [i.op === Inst.MATCH, prefix];
  }
  startCond() {
    let flag2 = 0;
    let pc = this.start;
    loop: for (; ; ) {
      const i = this.inst[pc];
      switch (i.op) {
        case Inst.EMPTY_WIDTH:
          flag2 |= i.arg;
          break;
        case Inst.FAIL:
          return -1;
        case Inst.CAPTURE:
        case Inst.NOP:
          break;
        default:
          break loop;
      }
      pc = i.out;
    }
    return flag2;
  }
  patch(l, val) {
    let head = l.head;
    while (head !== 0) {
      const i = this.inst[head >> 1];
      if ((head & 1) === 0) {
        head = i.out;
        i.out = val;
      } else {
        head = i.arg;
        i.arg = val;
      }
    }
  }
  append(l1, l2) {
    if (l1.head === 0) return l2;
    if (l2.head === 0) return l1;
    const i = this.inst[l1.tail >> 1];
    if ((l1.tail & 1) === 0) i.out = l2.head;
    else i.arg = l2.head;
    return new PatchList(l1.head, l2.tail);
  }
  /**
  *
  * @returns {string}
  */
  toString() {
    let out = "";
    for (let pc = 0; pc < this.inst.length; pc++) {
      const len = out.length;
      out += pc;
      if (pc === this.start) out += "*";
      out += "        ".substring(out.length - len);
      out += this.inst[pc];
      out += "\n";
    }
    return out;
  }
};
var ANY_RUNE_NOT_NL = new Int32Array([
  0,
  Codepoint.CODES["\n"] - 1,
  Codepoint.CODES["\n"] + 1,
  Unicode.MAX_RUNE
]);
var ANY_RUNE = new Int32Array([0, Unicode.MAX_RUNE]);
var Frag = class {
  constructor(i = 0, out = new PatchList(), nullable = false) {
    this.i = i;
    this.out = out;
    this.nullable = nullable;
  }
};
var Compiler = class Compiler2 {
  static compileRegexp(re) {
    const c = new Compiler2();
    const f = c.compile(re);
    c.prog.patch(f.out, c.newInst(Inst.MATCH).i);
    c.prog.start = f.i;
    c.prog.markLookbehindInsts();
    return c.prog;
  }
  static compileSet(regexps) {
    const c = new Compiler2();
    if (regexps.length === 0) {
      c.prog.start = c.newInst(Inst.FAIL).i;
      c.prog.markLookbehindInsts();
      return c.prog;
    }
    let starts = [];
    for (let i = 0; i < regexps.length; i++) {
      c.lbOffset = c.prog.numLb;
      const f = c.compile(regexps[i]);
      const m = c.newInst(Inst.MATCH);
      c.prog.getInst(m.i).arg = i;
      c.prog.patch(f.out, m.i);
      starts.push(f.i);
    }
    let start = starts[0];
    for (let i = 1; i < starts.length; i++) {
      const f = c.newInst(Inst.ALT);
      const inst = c.prog.getInst(f.i);
      inst.out = start;
      inst.arg = starts[i];
      start = f.i;
    }
    c.prog.start = start;
    c.prog.markLookbehindInsts();
    return c.prog;
  }
  constructor() {
    this.prog = new Prog();
    this.newInst(Inst.FAIL);
    this.lbOffset = 0;
    this.runeCache = /* @__PURE__ */ new Map();
    this.walker = {
      leaf: (re) => this.leaf(re),
      enter: (re) => this.enter(re),
      child: (re, state, result) => this.child(re, state, result),
      leave: (re, state) => this.leave(re, state)
    };
  }
  newInst(op) {
    this.prog.addInst(op);
    return new Frag(this.prog.numInst() - 1, new PatchList(), true);
  }
  nop() {
    const f = this.newInst(Inst.NOP);
    f.out = new PatchList(f.i << 1, f.i << 1);
    return f;
  }
  fail() {
    return new Frag();
  }
  cap(arg) {
    const f = this.newInst(Inst.CAPTURE);
    f.out = new PatchList(f.i << 1, f.i << 1);
    this.prog.getInst(f.i).arg = arg;
    if (this.prog.numCap < arg + 1) this.prog.numCap = arg + 1;
    return f;
  }
  cat(f1, f2) {
    if (f1.i === 0 || f2.i === 0) {
      this.prog.patch(f1.out, 0);
      this.prog.patch(f2.out, 0);
      return this.fail();
    }
    this.prog.patch(f1.out, f2.i);
    return new Frag(f1.i, f2.out, f1.nullable && f2.nullable);
  }
  alt(f1, f2) {
    if (f1.i === 0) return f2;
    if (f2.i === 0) return f1;
    const f = this.newInst(Inst.ALT);
    const i = this.prog.getInst(f.i);
    i.out = f1.i;
    i.arg = f2.i;
    f.out = this.prog.append(f1.out, f2.out);
    f.nullable = f1.nullable || f2.nullable;
    return f;
  }
  loop(f1, nongreedy) {
    const f = this.newInst(Inst.ALT);
    const i = this.prog.getInst(f.i);
    if (nongreedy) {
      i.arg = f1.i;
      f.out = new PatchList(f.i << 1, f.i << 1);
    } else {
      i.out = f1.i;
      f.out = new PatchList(f.i << 1 | 1, f.i << 1 | 1);
    }
    this.prog.patch(f1.out, f.i);
    return f;
  }
  quest(f1, nongreedy) {
    if (f1.i === 0) return this.nop();
    const f = this.newInst(Inst.ALT);
    const i = this.prog.getInst(f.i);
    if (nongreedy) {
      i.arg = f1.i;
      f.out = new PatchList(f.i << 1, f.i << 1);
    } else {
      i.out = f1.i;
      f.out = new PatchList(f.i << 1 | 1, f.i << 1 | 1);
    }
    f.out = this.prog.append(f.out, f1.out);
    return f;
  }
  star(f1, nongreedy) {
    if (f1.i === 0) return this.nop();
    if (f1.nullable) return this.quest(this.plus(f1, nongreedy), nongreedy);
    return this.loop(f1, nongreedy);
  }
  plus(f1, nongreedy) {
    if (f1.i === 0) return this.fail();
    return new Frag(f1.i, this.loop(f1, nongreedy).out, f1.nullable);
  }
  empty(op) {
    const f = this.newInst(Inst.EMPTY_WIDTH);
    this.prog.getInst(f.i).arg = op;
    f.out = new PatchList(f.i << 1, f.i << 1);
    return f;
  }
  rune(runes, flags) {
    const f = this.newInst(Inst.RUNE);
    f.nullable = false;
    const i = this.prog.getInst(f.i);
    i.runes = runes;
    flags &= RE2Flags.FOLD_CASE;
    if (runes.length !== 1 || Unicode.simpleFold(runes[0]) === runes[0]) flags &= ~RE2Flags.FOLD_CASE;
    i.arg = flags;
    f.out = new PatchList(f.i << 1, f.i << 1);
    if ((flags & RE2Flags.FOLD_CASE) === 0 && runes.length === 1 || runes.length === 2 && runes[0] === runes[1]) i.op = Inst.RUNE1;
    else if (runes.length === 2 && runes[0] === 0 && runes[1] === Unicode.MAX_RUNE) i.op = Inst.RUNE_ANY;
    else if (runes.length === 4 && runes[0] === 0 && runes[1] === Codepoint.CODES["\n"] - 1 && runes[2] === Codepoint.CODES["\n"] + 1 && runes[3] === Unicode.MAX_RUNE) i.op = Inst.RUNE_ANY_NOT_NL;
    return f;
  }
  lookBehind(a, parsedLb) {
    const lb = Math.sign(parsedLb) * (Math.abs(parsedLb) + this.lbOffset);
    const id = this.newInst(Inst.LB_WRITE);
    this.prog.getInst(id.i).arg = lb;
    const any = this.rune(ANY_RUNE, 0);
    const dotStar = this.star(any, true);
    const lbAutomaton = this.cat(dotStar, a);
    this.prog.patch(lbAutomaton.out, id.i);
    const checkId = this.newInst(Inst.LB_CHECK);
    this.prog.getInst(checkId.i).arg = lb;
    this.prog.lbStarts.push(lbAutomaton.i);
    if (Math.abs(lb) > this.prog.numLb) this.prog.numLb = Math.abs(lb);
    checkId.out = new PatchList(checkId.i << 1, checkId.i << 1);
    return checkId;
  }
  compile(re) {
    return RegexpWalker.walk(re, this.walker);
  }
  leaf(re) {
    switch (re.op) {
      case Regexp.Op.NO_MATCH:
        return this.fail();
      case Regexp.Op.EMPTY_MATCH:
        return this.nop();
      case Regexp.Op.LITERAL: {
        if (re.runes.length === 0) return this.nop();
        let f = null;
        for (let r of re.runes) {
          let singleRune = this.runeCache.get(r);
          if (singleRune === void 0) {
            singleRune = new Int32Array([r]);
            this.runeCache.set(r, singleRune);
          }
          const f1 = this.rune(singleRune, re.flags);
          f = f === null ? f1 : this.cat(f, f1);
        }
        return f;
      }
      case Regexp.Op.CHAR_CLASS:
        return this.rune(re.runes, re.flags);
      case Regexp.Op.ANY_CHAR_NOT_NL:
        return this.rune(ANY_RUNE_NOT_NL, 0);
      case Regexp.Op.ANY_CHAR:
        return this.rune(ANY_RUNE, 0);
      case Regexp.Op.BEGIN_LINE:
        return this.empty(Utils.EMPTY_BEGIN_LINE);
      case Regexp.Op.END_LINE:
        return this.empty(Utils.EMPTY_END_LINE);
      case Regexp.Op.BEGIN_TEXT:
        return this.empty(Utils.EMPTY_BEGIN_TEXT);
      case Regexp.Op.END_TEXT:
        return this.empty(Utils.EMPTY_END_TEXT);
      case Regexp.Op.WORD_BOUNDARY:
        return this.empty(Utils.EMPTY_WORD_BOUNDARY);
      case Regexp.Op.NO_WORD_BOUNDARY:
        return this.empty(Utils.EMPTY_NO_WORD_BOUNDARY);
      case Regexp.Op.CONCAT:
      case Regexp.Op.ALTERNATE:
        return this.nop();
      default:
        throw new RE2JSCompileException("regexp: unhandled case in compile");
    }
  }
  enter(re) {
    switch (re.op) {
      case Regexp.Op.PLB:
      case Regexp.Op.NLB:
      case Regexp.Op.STAR:
      case Regexp.Op.PLUS:
      case Regexp.Op.QUEST:
        return { sub: null };
      case Regexp.Op.CAPTURE:
        return {
          bra: this.cap(re.cap << 1),
          sub: null
        };
      case Regexp.Op.CONCAT:
      case Regexp.Op.ALTERNATE:
        return { f: null };
      default:
        throw new RE2JSCompileException("regexp: unhandled case in compile");
    }
  }
  child(re, state, f1) {
    if (re.op === Regexp.Op.CONCAT) state.f = state.f === null ? f1 : this.cat(state.f, f1);
    else if (re.op === Regexp.Op.ALTERNATE) state.f = state.f === null ? f1 : this.alt(state.f, f1);
    else state.sub = f1;
  }
  leave(re, state) {
    switch (re.op) {
      case Regexp.Op.PLB:
      case Regexp.Op.NLB:
        return this.lookBehind(state.sub, re.lb);
      case Regexp.Op.CAPTURE: {
        const ket = this.cap(re.cap << 1 | 1);
        return this.cat(this.cat(state.bra, state.sub), ket);
      }
      case Regexp.Op.STAR:
        return this.star(state.sub, (re.flags & RE2Flags.NON_GREEDY) !== 0);
      case Regexp.Op.PLUS:
        return this.plus(state.sub, (re.flags & RE2Flags.NON_GREEDY) !== 0);
      case Regexp.Op.QUEST:
        return this.quest(state.sub, (re.flags & RE2Flags.NON_GREEDY) !== 0);
      case Regexp.Op.CONCAT:
      case Regexp.Op.ALTERNATE:
        return state.f;
      default:
        throw new RE2JSCompileException("regexp: unhandled case in compile");
    }
  }
};
var Simplify = class Simplify2 {
  static simplify(re) {
    if (re === null) return null;
    return RegexpWalker.walk(re, Simplify2.WALKER);
  }
  static WALKER = {
    leaf: (re) => Simplify2.leaf(re),
    enter: (re) => Simplify2.enter(re),
    child: (re, state, result, i) => Simplify2.child(re, state, result, i),
    leave: (re, state) => Simplify2.leave(re, state)
  };
  static leaf(re) {
    if (re.op === Regexp.Op.CHAR_CLASS) {
      if (re.runes === null) return re;
      if (re.runes.length === 0) return new Regexp(Regexp.Op.NO_MATCH);
      if (re.runes.length === 2 && re.runes[0] === 0 && re.runes[1] === Unicode.MAX_RUNE) return new Regexp(Regexp.Op.ANY_CHAR);
      if (re.runes.length === 4 && re.runes[0] === 0 && re.runes[1] === Codepoint.CODES["\n"] - 1 && re.runes[2] === Codepoint.CODES["\n"] + 1 && re.runes[3] === Unicode.MAX_RUNE) return new Regexp(Regexp.Op.ANY_CHAR_NOT_NL);
    }
    return re;
  }
  static enter(re) {
    switch (re.op) {
      case Regexp.Op.PLB:
      case Regexp.Op.NLB:
      case Regexp.Op.CAPTURE:
      case Regexp.Op.STAR:
      case Regexp.Op.PLUS:
      case Regexp.Op.QUEST:
        return { sub: null };
      case Regexp.Op.CONCAT:
      case Regexp.Op.ALTERNATE:
        return {
          subs: [],
          changed: false
        };
      case Regexp.Op.REPEAT:
        if (re.min === 0 && re.max === 0) return { result: new Regexp(Regexp.Op.EMPTY_MATCH) };
        return { sub: null };
      default:
        return { result: re };
    }
  }
  static child(re, state, nsub, i) {
    if (state.subs === void 0) {
      state.sub = nsub;
      return;
    }
    if (nsub !== re.subs[i]) state.changed = true;
    if (re.op === Regexp.Op.CONCAT) {
      if (nsub.op === Regexp.Op.NO_MATCH) {
        state.result = new Regexp(Regexp.Op.NO_MATCH);
        return;
      }
      if (nsub.op === Regexp.Op.EMPTY_MATCH) {
        state.changed = true;
        return;
      }
      if (nsub.op === Regexp.Op.CONCAT) {
        state.changed = true;
        for (let j = 0; j < nsub.subs.length; j++) state.subs.push(nsub.subs[j]);
        return;
      }
    } else {
      if (nsub.op === Regexp.Op.NO_MATCH) {
        state.changed = true;
        return;
      }
      if (nsub.op === Regexp.Op.ALTERNATE) {
        state.changed = true;
        for (let j = 0; j < nsub.subs.length; j++) state.subs.push(nsub.subs[j]);
        return;
      }
    }
    state.subs.push(nsub);
  }
  static leave(re, state) {
    switch (re.op) {
      case Regexp.Op.PLB:
      case Regexp.Op.NLB:
      case Regexp.Op.CAPTURE: {
        const sub = state.sub;
        if (sub !== re.subs[0]) {
          const nre = Regexp.fromRegexp(re);
          nre.runes = /* @__PURE__ */ new Int32Array(0);
          nre.subs = [sub];
          return nre;
        }
        return re;
      }
      case Regexp.Op.CONCAT:
      case Regexp.Op.ALTERNATE:
        if (state.changed) {
          const newSubs = state.subs;
          if (newSubs.length === 0) return new Regexp(re.op === Regexp.Op.CONCAT ? Regexp.Op.EMPTY_MATCH : Regexp.Op.NO_MATCH);
          if (newSubs.length === 1) return newSubs[0];
          const nre = Regexp.fromRegexp(re);
          nre.runes = /* @__PURE__ */ new Int32Array(0);
          nre.subs = newSubs;
          return nre;
        }
        return re;
      case Regexp.Op.STAR:
      case Regexp.Op.PLUS:
      case Regexp.Op.QUEST:
        return Simplify2.simplify1(re.op, re.flags, state.sub, re);
      case Regexp.Op.REPEAT:
        return Simplify2.simplifyRepeat(re, state.sub);
      default:
        return re;
    }
  }
  static simplifyRepeat(re, sub) {
    if (re.max === -1) {
      if (re.min === 0) return Simplify2.simplify1(Regexp.Op.STAR, re.flags, sub, null);
      if (re.min === 1) return Simplify2.simplify1(Regexp.Op.PLUS, re.flags, sub, null);
      const subs = [];
      for (let i = 0; i < re.min - 1; i++) subs.push(sub);
      subs.push(Simplify2.simplify1(Regexp.Op.PLUS, re.flags, sub, null));
      return Simplify2.concat(subs);
    }
    if (re.min === 1 && re.max === 1) return sub;
    let prefixSubs = null;
    if (re.min > 0) {
      prefixSubs = [];
      for (let i = 0; i < re.min; i++) prefixSubs.push(sub);
    }
    if (re.max > re.min) {
      let suffix = Simplify2.simplify1(Regexp.Op.QUEST, re.flags, sub, null);
      for (let i = re.min + 1; i < re.max; i++) suffix = Simplify2.simplify1(Regexp.Op.QUEST, re.flags, Simplify2.concat([sub, suffix]), null);
      if (prefixSubs === null) return suffix;
      prefixSubs.push(suffix);
    }
    if (prefixSubs !== null) return Simplify2.concat(prefixSubs);
    return new Regexp(Regexp.Op.NO_MATCH);
  }
  static concat(subs) {
    const newSubs = [];
    for (let i = 0; i < subs.length; i++) {
      const sub = subs[i];
      if (sub.op === Regexp.Op.NO_MATCH) return new Regexp(Regexp.Op.NO_MATCH);
      if (sub.op === Regexp.Op.EMPTY_MATCH) continue;
      if (sub.op === Regexp.Op.CONCAT) {
        for (let j = 0; j < sub.subs.length; j++) newSubs.push(sub.subs[j]);
        continue;
      }
      newSubs.push(sub);
    }
    if (newSubs.length === 0) return new Regexp(Regexp.Op.EMPTY_MATCH);
    if (newSubs.length === 1) return newSubs[0];
    const nre = new Regexp(Regexp.Op.CONCAT);
    nre.subs = newSubs;
    return nre;
  }
  static simplify1(op, flags, sub, re) {
    if (sub.op === Regexp.Op.EMPTY_MATCH) return sub;
    if (sub.op === Regexp.Op.NO_MATCH) {
      if (op === Regexp.Op.PLUS) return sub;
      return new Regexp(Regexp.Op.EMPTY_MATCH);
    }
    if (op === sub.op && (flags & RE2Flags.NON_GREEDY) === (sub.flags & RE2Flags.NON_GREEDY)) return sub;
    if (re !== null && re.op === op && (re.flags & RE2Flags.NON_GREEDY) === (flags & RE2Flags.NON_GREEDY) && sub === re.subs[0]) return re;
    const nre = new Regexp(op);
    nre.flags = flags;
    nre.subs = [sub];
    return nre;
  }
};
var CharGroup = class {
  constructor(sign, cls) {
    this.sign = sign;
    this.cls = cls;
  }
};
var code1 = [48, 57];
var code2 = [
  9,
  10,
  12,
  13,
  32,
  32
];
var code3 = [
  48,
  57,
  65,
  90,
  95,
  95,
  97,
  122
];
var PERL_GROUPS = /* @__PURE__ */ new Map([
  ["\\d", new CharGroup(1, code1)],
  ["\\D", new CharGroup(-1, code1)],
  ["\\s", new CharGroup(1, code2)],
  ["\\S", new CharGroup(-1, code2)],
  ["\\w", new CharGroup(1, code3)],
  ["\\W", new CharGroup(-1, code3)]
]);
var code4 = [
  48,
  57,
  65,
  90,
  97,
  122
];
var code5 = [
  65,
  90,
  97,
  122
];
var code6 = [0, 127];
var code7 = [
  9,
  9,
  32,
  32
];
var code8 = [
  0,
  31,
  127,
  127
];
var code9 = [48, 57];
var code10 = [33, 126];
var code11 = [97, 122];
var code12 = [32, 126];
var code13 = [
  33,
  47,
  58,
  64,
  91,
  96,
  123,
  126
];
var code14 = [
  9,
  13,
  32,
  32
];
var code15 = [65, 90];
var code16 = [
  48,
  57,
  65,
  90,
  95,
  95,
  97,
  122
];
var code17 = [
  48,
  57,
  65,
  70,
  97,
  102
];
var POSIX_GROUPS = /* @__PURE__ */ new Map([
  ["[:alnum:]", new CharGroup(1, code4)],
  ["[:^alnum:]", new CharGroup(-1, code4)],
  ["[:alpha:]", new CharGroup(1, code5)],
  ["[:^alpha:]", new CharGroup(-1, code5)],
  ["[:ascii:]", new CharGroup(1, code6)],
  ["[:^ascii:]", new CharGroup(-1, code6)],
  ["[:blank:]", new CharGroup(1, code7)],
  ["[:^blank:]", new CharGroup(-1, code7)],
  ["[:cntrl:]", new CharGroup(1, code8)],
  ["[:^cntrl:]", new CharGroup(-1, code8)],
  ["[:digit:]", new CharGroup(1, code9)],
  ["[:^digit:]", new CharGroup(-1, code9)],
  ["[:graph:]", new CharGroup(1, code10)],
  ["[:^graph:]", new CharGroup(-1, code10)],
  ["[:lower:]", new CharGroup(1, code11)],
  ["[:^lower:]", new CharGroup(-1, code11)],
  ["[:print:]", new CharGroup(1, code12)],
  ["[:^print:]", new CharGroup(-1, code12)],
  ["[:punct:]", new CharGroup(1, code13)],
  ["[:^punct:]", new CharGroup(-1, code13)],
  ["[:space:]", new CharGroup(1, code14)],
  ["[:^space:]", new CharGroup(-1, code14)],
  ["[:upper:]", new CharGroup(1, code15)],
  ["[:^upper:]", new CharGroup(-1, code15)],
  ["[:word:]", new CharGroup(1, code16)],
  ["[:^word:]", new CharGroup(-1, code16)],
  ["[:xdigit:]", new CharGroup(1, code17)],
  ["[:^xdigit:]", new CharGroup(-1, code17)]
]);
var CharClass = class CharClass2 {
  static charClassToString(r, len) {
    let result = "[";
    for (let i = 0; i < len; i += 2) {
      if (i > 0) result += " ";
      const lo = r[i];
      const hi = r[i + 1];
      if (lo === hi) result += `0x${lo.toString(16)}`;
      else result += `0x${lo.toString(16)}-0x${hi.toString(16)}`;
    }
    result += "]";
    return result;
  }
  static sortRanges(array2, len) {
    const n = len >> 1;
    const order = new Array(n);
    for (let i = 0; i < n; i++) order[i] = i;
    order.sort((a, b) => array2[2 * a] - array2[2 * b] || array2[2 * b + 1] - array2[2 * a + 1]);
    const sorted = array2.slice(0, len);
    for (let i = 0; i < n; i++) {
      array2[2 * i] = sorted[2 * order[i]];
      array2[2 * i + 1] = sorted[2 * order[i] + 1];
    }
  }
  /**
  * @param {number[]|Int32Array} [r]
  */
  constructor(r = Utils.emptyInts()) {
    this.r = r;
    this.len = r.length;
  }
  toArray() {
    if (this.r instanceof Int32Array) return this.len === this.r.length ? this.r : this.r.subarray(0, this.len);
    return new Int32Array(this.len === this.r.length ? this.r : this.r.slice(0, this.len));
  }
  toGrowableArray() {
    if (Array.isArray(this.r)) {
      this.r.length = this.len;
      return this.r;
    }
    return Array.from(this.r.subarray(0, this.len));
  }
  cleanClass() {
    if (this.len < 4) return this;
    CharClass2.sortRanges(this.r, this.len);
    let w = 2;
    for (let i = 2; i < this.len; i += 2) {
      const lo = this.r[i];
      const hi = this.r[i + 1];
      if (lo <= this.r[w - 1] + 1) {
        if (hi > this.r[w - 1]) this.r[w - 1] = hi;
        continue;
      }
      this.r[w] = lo;
      this.r[w + 1] = hi;
      w += 2;
    }
    this.len = w;
    return this;
  }
  appendLiteral(x, flags) {
    return (flags & RE2Flags.FOLD_CASE) !== 0 ? this.appendFoldedRange(x, x) : this.appendRange(x, x);
  }
  appendRange(lo, hi) {
    if (this.len > 0) {
      for (let i = 2; i <= 4; i += 2) if (this.len >= i) {
        const rlo = this.r[this.len - i];
        const rhi = this.r[this.len - i + 1];
        if (lo <= rhi + 1 && rlo <= hi + 1) {
          if (lo < rlo) this.r[this.len - i] = lo;
          if (hi > rhi) this.r[this.len - i + 1] = hi;
          return this;
        }
      }
    }
    this.r[this.len++] = lo;
    this.r[this.len++] = hi;
    return this;
  }
  appendFoldedRange(lo, hi) {
    if (lo <= Unicode.MIN_FOLD && hi >= Unicode.MAX_FOLD) return this.appendRange(lo, hi);
    if (hi < Unicode.MIN_FOLD || lo > Unicode.MAX_FOLD) return this.appendRange(lo, hi);
    if (lo < Unicode.MIN_FOLD) {
      this.appendRange(lo, Unicode.MIN_FOLD - 1);
      lo = Unicode.MIN_FOLD;
    }
    if (hi > Unicode.MAX_FOLD) {
      this.appendRange(Unicode.MAX_FOLD + 1, hi);
      hi = Unicode.MAX_FOLD;
    }
    for (let c = lo; c <= hi; c++) {
      this.appendRange(c, c);
      for (let f = Unicode.simpleFold(c); f !== c; f = Unicode.simpleFold(f)) this.appendRange(f, f);
    }
    return this;
  }
  appendClass(x) {
    for (let i = 0; i < x.length; i += 2) this.appendRange(x[i], x[i + 1]);
    return this;
  }
  appendFoldedClass(x) {
    for (let i = 0; i < x.length; i += 2) this.appendFoldedRange(x[i], x[i + 1]);
    return this;
  }
  appendNegatedClass(x) {
    let nextLo = 0;
    for (let i = 0; i < x.length; i += 2) {
      const lo = x[i];
      const hi = x[i + 1];
      if (nextLo <= lo - 1) this.appendRange(nextLo, lo - 1);
      nextLo = hi + 1;
    }
    if (nextLo <= Unicode.MAX_RUNE) this.appendRange(nextLo, Unicode.MAX_RUNE);
    return this;
  }
  appendTable(table) {
    for (let i = 0; i < table.length; ++i) {
      const lo = table.getLo(i);
      const hi = table.getHi(i);
      const stride = table.getStride(i);
      if (stride === 1) {
        this.appendRange(lo, hi);
        continue;
      }
      for (let c = lo; c <= hi; c += stride) this.appendRange(c, c);
    }
    return this;
  }
  appendNegatedTable(table) {
    let nextLo = 0;
    for (let i = 0; i < table.length; ++i) {
      const lo = table.getLo(i);
      const hi = table.getHi(i);
      const stride = table.getStride(i);
      if (stride === 1) {
        if (nextLo <= lo - 1) this.appendRange(nextLo, lo - 1);
        nextLo = hi + 1;
        continue;
      }
      for (let c = lo; c <= hi; c += stride) {
        if (nextLo <= c - 1) this.appendRange(nextLo, c - 1);
        nextLo = c + 1;
      }
    }
    if (nextLo <= Unicode.MAX_RUNE) this.appendRange(nextLo, Unicode.MAX_RUNE);
    return this;
  }
  appendTableWithSign(table, sign) {
    return sign < 0 ? this.appendNegatedTable(table) : this.appendTable(table);
  }
  negateClass() {
    let nextLo = 0;
    let w = 0;
    for (let i = 0; i < this.len; i += 2) {
      const lo = this.r[i];
      const hi = this.r[i + 1];
      if (nextLo <= lo - 1) {
        this.r[w] = nextLo;
        this.r[w + 1] = lo - 1;
        w += 2;
      }
      nextLo = hi + 1;
    }
    this.len = w;
    if (nextLo <= Unicode.MAX_RUNE) {
      this.r[this.len++] = nextLo;
      this.r[this.len++] = Unicode.MAX_RUNE;
    }
    return this;
  }
  appendClassWithSign(x, sign) {
    return sign < 0 ? this.appendNegatedClass(x) : this.appendClass(x);
  }
  appendGroup(g, foldCase) {
    let cls = g.cls;
    if (foldCase) cls = new CharClass2().appendFoldedClass(cls).cleanClass().toArray();
    return this.appendClassWithSign(cls, g.sign);
  }
  toString() {
    return CharClass2.charClassToString(this.r, this.len);
  }
};
var StringIterator = class {
  constructor(str) {
    this.str = str;
    this.position = 0;
  }
  pos() {
    return this.position;
  }
  rewindTo(pos) {
    this.position = pos;
  }
  more() {
    return this.position < this.str.length;
  }
  peek() {
    return this.str.codePointAt(this.position);
  }
  skip(n) {
    this.position += n;
  }
  skipString(s) {
    this.position += s.length;
  }
  pop() {
    const r = this.str.codePointAt(this.position);
    this.position += Utils.charCount(r);
    return r;
  }
  lookingAt(s) {
    return this.str.startsWith(s, this.position);
  }
  rest() {
    return this.str.substring(this.position);
  }
  from(beforePos) {
    return this.str.substring(beforePos, this.position);
  }
  toString() {
    return this.rest();
  }
};
var Parser = class Parser2 {
  static ERR_INTERNAL_ERROR = "regexp/syntax: internal error";
  static ERR_INVALID_CHAR_RANGE = "invalid character class range";
  static ERR_INVALID_ESCAPE = "invalid escape sequence";
  static ERR_INVALID_NAMED_CAPTURE = "invalid named capture";
  static ERR_INVALID_PERL_OP = "invalid or unsupported Perl syntax";
  static ERR_INVALID_REPEAT_OP = "invalid nested repetition operator";
  static ERR_INVALID_REPEAT_SIZE = "invalid repeat count";
  static ERR_MISSING_BRACKET = "missing closing ]";
  static ERR_MISSING_PAREN = "missing closing )";
  static ERR_MISSING_REPEAT_ARGUMENT = "missing argument to repetition operator";
  static ERR_TRAILING_BACKSLASH = "trailing backslash at end of expression";
  static ERR_DUPLICATE_NAMED_CAPTURE = "duplicate capture group name";
  static ERR_UNEXPECTED_PAREN = "unexpected )";
  static ERR_NESTING_DEPTH = "expression nests too deeply";
  static ERR_LARGE = "expression too large";
  static ERR_INVALID_CAPTURE_IN_LOOKBEHIND = "invalid capture in lookbehind";
  static MAX_HEIGHT = 1e3;
  static MAX_SIZE = 1398101;
  static MAX_RUNES = 33554432;
  static ANY_TABLE = new UnicodeRangeTable(new Uint32Array([
    0,
    Unicode.MAX_RUNE,
    1
  ]));
  static ASCII_TABLE = new UnicodeRangeTable(new Uint32Array([
    0,
    127,
    1
  ]));
  static ASCII_FOLD_TABLE = new UnicodeRangeTable(new Uint32Array([
    0,
    127,
    1,
    383,
    383,
    1,
    8490,
    8490,
    1
  ]));
  static unicodeTable(name) {
    if (name === "Any") return {
      tab: Parser2.ANY_TABLE,
      fold: Parser2.ANY_TABLE,
      sign: 1
    };
    if (name === "Ascii") return {
      tab: Parser2.ASCII_TABLE,
      fold: Parser2.ASCII_FOLD_TABLE,
      sign: 1
    };
    if (name === "Assigned") return {
      tab: UnicodeTables.CATEGORIES.get("Cn"),
      fold: UnicodeTables.CATEGORIES.get("Cn"),
      sign: -1
    };
    if (name === "Lc") return {
      tab: UnicodeTables.CATEGORIES.get("LC"),
      fold: UnicodeTables.FOLD_CATEGORIES.get("LC"),
      sign: 1
    };
    if (UnicodeTables.CATEGORIES.has(name)) return {
      tab: UnicodeTables.CATEGORIES.get(name),
      fold: UnicodeTables.FOLD_CATEGORIES.get(name),
      sign: 1
    };
    if (UnicodeTables.SCRIPTS.has(name)) return {
      tab: UnicodeTables.SCRIPTS.get(name),
      fold: UnicodeTables.FOLD_SCRIPT.get(name),
      sign: 1
    };
    return null;
  }
  static minFoldRune(r) {
    if (r < Unicode.MIN_FOLD || r > Unicode.MAX_FOLD) return r;
    let min = r;
    const r0 = r;
    for (r = Unicode.simpleFold(r); r !== r0; r = Unicode.simpleFold(r)) if (min > r) min = r;
    return min;
  }
  static leadingRegexp(re) {
    if (re.op === Regexp.Op.EMPTY_MATCH) return null;
    if (re.op === Regexp.Op.CONCAT && re.subs.length > 0) {
      const sub = re.subs[0];
      if (sub.op === Regexp.Op.EMPTY_MATCH) return null;
      return sub;
    }
    return re;
  }
  static literalRegexp(s, flags) {
    const re = new Regexp(Regexp.Op.LITERAL);
    re.flags = flags;
    re.runes = Utils.stringToRunes(s);
    return re;
  }
  /**
  * Parse regular expression pattern {@code pattern} with mode flags {@code flags}.
  * @param {string} pattern
  * @param {number} flags
  */
  static parse(pattern, flags) {
    return new Parser2(pattern, flags).parseInternal();
  }
  static parseRepeat(t) {
    const start = t.pos();
    if (!t.more() || !t.lookingAt("{")) return -1;
    t.skip(1);
    const min = Parser2.parseInt(t);
    if (min === -1) return -1;
    if (!t.more()) return -1;
    let max;
    if (!t.lookingAt(",")) max = min;
    else {
      t.skip(1);
      if (!t.more()) return -1;
      if (t.lookingAt("}")) max = -1;
      else if ((max = Parser2.parseInt(t)) === -1) return -1;
    }
    if (!t.more() || !t.lookingAt("}")) return -1;
    t.skip(1);
    if (min < 0 || min > 1e3 || max === -2 || max > 1e3 || max >= 0 && min > max) throw new RE2JSSyntaxException(Parser2.ERR_INVALID_REPEAT_SIZE, t.from(start));
    return min << 16 | max & Unicode.MAX_BMP;
  }
  static isValidCaptureName(name) {
    if (name.length === 0) return false;
    for (let i = 0; i < name.length; i++) {
      const c = name.codePointAt(i);
      if (c !== Codepoint.CODES["_"] && !Utils.isalnum(c)) return false;
    }
    return true;
  }
  static parseInt(t) {
    const start = t.pos();
    while (t.more() && t.peek() >= Codepoint.CODES["0"] && t.peek() <= Codepoint.CODES["9"]) t.skip(1);
    const n = t.from(start);
    if (n.length === 0 || n.length > 1 && n.codePointAt(0) === Codepoint.CODES["0"]) return -1;
    if (n.length > 8) return -2;
    return parseInt(n, 10);
  }
  static isCharClass(re) {
    return re.op === Regexp.Op.LITERAL && re.runes.length === 1 || re.op === Regexp.Op.CHAR_CLASS || re.op === Regexp.Op.ANY_CHAR_NOT_NL || re.op === Regexp.Op.ANY_CHAR;
  }
  static matchRune(re, r) {
    switch (re.op) {
      case Regexp.Op.LITERAL:
        return re.runes.length === 1 && re.runes[0] === r;
      case Regexp.Op.CHAR_CLASS:
        for (let i = 0; i < re.runes.length; i += 2) if (re.runes[i] <= r && r <= re.runes[i + 1]) return true;
        return false;
      case Regexp.Op.ANY_CHAR_NOT_NL:
        return r !== Codepoint.CODES["\n"];
      case Regexp.Op.ANY_CHAR:
        return true;
    }
    return false;
  }
  static mergeCharClass(dst, src) {
    switch (dst.op) {
      case Regexp.Op.ANY_CHAR:
        break;
      case Regexp.Op.ANY_CHAR_NOT_NL:
        if (Parser2.matchRune(src, Codepoint.CODES["\n"])) dst.op = Regexp.Op.ANY_CHAR;
        break;
      case Regexp.Op.CHAR_CLASS: {
        const cc = new CharClass(Array.isArray(dst.runes) ? dst.runes : Array.from(dst.runes));
        if (src.op === Regexp.Op.LITERAL) cc.appendLiteral(src.runes[0], src.flags);
        else cc.appendClass(src.runes);
        dst.runes = cc.toGrowableArray();
        break;
      }
      case Regexp.Op.LITERAL:
        if (src.runes[0] === dst.runes[0] && src.flags === dst.flags) break;
        dst.op = Regexp.Op.CHAR_CLASS;
        dst.runes = new CharClass().appendLiteral(dst.runes[0], dst.flags).appendLiteral(src.runes[0], src.flags).toGrowableArray();
    }
  }
  static parseEscape(t) {
    const startPos = t.pos();
    t.skip(1);
    if (!t.more()) throw new RE2JSSyntaxException(Parser2.ERR_TRAILING_BACKSLASH);
    let c = t.pop();
    bigswitch: switch (c) {
      case Codepoint.CODES["1"]:
      case Codepoint.CODES["2"]:
      case Codepoint.CODES["3"]:
      case Codepoint.CODES["4"]:
      case Codepoint.CODES["5"]:
      case Codepoint.CODES["6"]:
      case Codepoint.CODES["7"]:
        if (!t.more() || t.peek() < Codepoint.CODES["0"] || t.peek() > Codepoint.CODES["7"]) break;
      case Codepoint.CODES["0"]: {
        let r = c - Codepoint.CODES["0"];
        for (let i = 1; i < 3; i++) {
          if (!t.more() || t.peek() < Codepoint.CODES["0"] || t.peek() > Codepoint.CODES["7"]) break;
          r = r * 8 + t.peek() - Codepoint.CODES["0"];
          t.skip(1);
        }
        return r;
      }
      case Codepoint.CODES["x"]: {
        if (!t.more()) break;
        c = t.pop();
        if (c === Codepoint.CODES["{"]) {
          let nhex = 0;
          let r = 0;
          while (true) {
            if (!t.more()) break bigswitch;
            c = t.pop();
            if (c === Codepoint.CODES["}"]) break;
            const v = Utils.unhex(c);
            if (v < 0) break bigswitch;
            r = r * 16 + v;
            if (r > Unicode.MAX_RUNE) break bigswitch;
            nhex++;
          }
          if (nhex === 0) break bigswitch;
          return r;
        }
        const x = Utils.unhex(c);
        if (!t.more()) break;
        c = t.pop();
        const y = Utils.unhex(c);
        if (x < 0 || y < 0) break;
        return x * 16 + y;
      }
      case Codepoint.CODES["a"]:
        return Codepoint.CODES["\x07"];
      case Codepoint.CODES["f"]:
        return Codepoint.CODES["\f"];
      case Codepoint.CODES["n"]:
        return Codepoint.CODES["\n"];
      case Codepoint.CODES["r"]:
        return Codepoint.CODES["\r"];
      case Codepoint.CODES["t"]:
        return Codepoint.CODES["	"];
      case Codepoint.CODES["v"]:
        return Codepoint.CODES["\v"];
      default:
        if (c <= Unicode.MAX_ASCII && !Utils.isalnum(c)) return c;
    }
    throw new RE2JSSyntaxException(Parser2.ERR_INVALID_ESCAPE, t.from(startPos));
  }
  static parseClassChar(t, wholeClassPos) {
    if (!t.more()) throw new RE2JSSyntaxException(Parser2.ERR_MISSING_BRACKET, t.from(wholeClassPos));
    if (t.lookingAt("\\")) return Parser2.parseEscape(t);
    return t.pop();
  }
  static hasCapture(re) {
    if (re === null) return false;
    if (re.op === Regexp.Op.CAPTURE) return true;
    if (re.subs) {
      for (let sub of re.subs) if (Parser2.hasCapture(sub)) return true;
    }
    return false;
  }
  constructor(wholeRegexp, flags = 0) {
    this.wholeRegexp = wholeRegexp;
    this.flags = flags;
    this.numCap = 0;
    this.namedGroups = /* @__PURE__ */ Object.create(null);
    this.stack = [];
    this.free = null;
    this.numRegexp = 0;
    this.numRunes = 0;
    this.repeats = 0;
    this.height = null;
    this.size = null;
    this.nlb = 0;
  }
  newRegexp(op) {
    let re = this.free;
    if (re !== null && re.subs !== null && re.subs.length > 0) {
      this.free = re.subs[0];
      re.reinit();
      re.op = op;
    } else {
      re = new Regexp(op);
      this.numRegexp += 1;
    }
    return re;
  }
  reuse(re) {
    if (this.height !== null && this.height.has(re)) this.height.delete(re);
    if (re.subs !== null && re.subs.length > 0) re.subs[0] = this.free;
    this.free = re;
  }
  checkLimits(re) {
    if (this.numRunes > Parser2.MAX_RUNES) throw new RE2JSSyntaxException(Parser2.ERR_LARGE);
    this.checkSize(re);
    this.checkHeight(re);
  }
  checkSize(re) {
    if (this.size === null) {
      if (this.repeats === 0) this.repeats = 1;
      if (re.op === Regexp.Op.REPEAT) {
        let n = re.max;
        if (n === -1) n = re.min;
        if (n <= 0) n = 1;
        if (n > Math.floor(Parser2.MAX_SIZE / this.repeats)) this.repeats = Parser2.MAX_SIZE;
        else this.repeats *= n;
      }
      if (this.numRegexp < Math.floor(Parser2.MAX_SIZE / this.repeats)) return;
      this.size = /* @__PURE__ */ new Map();
      for (let reEx of this.stack) this.checkSize(reEx);
    }
    if (this.calcSize(re, true) > Parser2.MAX_SIZE) throw new RE2JSSyntaxException(Parser2.ERR_LARGE);
  }
  calcSize(re, force = false) {
    if (!force && this.size !== null) {
      if (this.size.has(re)) return this.size.get(re);
    }
    let size = 0;
    switch (re.op) {
      case Regexp.Op.LITERAL:
        size = re.runes.length;
        break;
      case Regexp.Op.PLB:
      case Regexp.Op.NLB:
      case Regexp.Op.CAPTURE:
      case Regexp.Op.STAR:
        size = 2 + this.calcSize(re.subs[0]);
        break;
      case Regexp.Op.PLUS:
      case Regexp.Op.QUEST:
        size = 1 + this.calcSize(re.subs[0]);
        break;
      case Regexp.Op.CONCAT:
        for (let sub of re.subs) size = size + this.calcSize(sub);
        break;
      case Regexp.Op.ALTERNATE:
        for (let sub of re.subs) size = size + this.calcSize(sub);
        if (re.subs.length > 1) size = size + re.subs.length - 1;
        break;
      case Regexp.Op.REPEAT: {
        let sub = this.calcSize(re.subs[0]);
        if (re.max === -1) {
          if (re.min === 0) size = 2 + sub;
          else size = 1 + re.min * sub;
          break;
        }
        size = re.max * sub + (re.max - re.min);
        break;
      }
    }
    size = Math.max(1, size);
    if (this.size === null) this.size = /* @__PURE__ */ new Map();
    this.size.set(re, size);
    return size;
  }
  checkHeight(re) {
    if (this.numRegexp < Parser2.MAX_HEIGHT) return;
    if (this.height === null) {
      this.height = /* @__PURE__ */ new Map();
      for (let reEx of this.stack) this.checkHeight(reEx);
    }
    if (this.calcHeight(re, true) > Parser2.MAX_HEIGHT) throw new RE2JSSyntaxException(Parser2.ERR_NESTING_DEPTH);
  }
  calcHeight(re, force = false) {
    if (!force && this.height !== null) {
      if (this.height.has(re)) return this.height.get(re);
    }
    let h = 1;
    for (let sub of re.subs) {
      const hsub = this.calcHeight(sub);
      if (h < 1 + hsub) h = 1 + hsub;
    }
    if (this.height === null) this.height = /* @__PURE__ */ new Map();
    this.height.set(re, h);
    return h;
  }
  pop() {
    return this.stack.pop();
  }
  popToPseudo() {
    const n = this.stack.length;
    let i = n;
    while (i > 0 && !Regexp.isPseudoOp(this.stack[i - 1].op)) i--;
    return this.stack.splice(i, n - i);
  }
  push(re) {
    this.numRunes += re.runes.length;
    if (re.op === Regexp.Op.CHAR_CLASS && re.runes.length === 2 && re.runes[0] === re.runes[1]) {
      if (this.maybeConcat(re.runes[0], this.flags & ~RE2Flags.FOLD_CASE)) return null;
      re.op = Regexp.Op.LITERAL;
      re.runes = [re.runes[0]];
      re.flags = this.flags & ~RE2Flags.FOLD_CASE;
    } else if (re.op === Regexp.Op.CHAR_CLASS && re.runes.length === 4 && re.runes[0] === re.runes[1] && re.runes[2] === re.runes[3] && Unicode.simpleFold(re.runes[0]) === re.runes[2] && Unicode.simpleFold(re.runes[2]) === re.runes[0] || re.op === Regexp.Op.CHAR_CLASS && re.runes.length === 2 && re.runes[0] + 1 === re.runes[1] && Unicode.simpleFold(re.runes[0]) === re.runes[1] && Unicode.simpleFold(re.runes[1]) === re.runes[0]) {
      if (this.maybeConcat(re.runes[0], this.flags | RE2Flags.FOLD_CASE)) return null;
      re.op = Regexp.Op.LITERAL;
      re.runes = [re.runes[0]];
      re.flags = this.flags | RE2Flags.FOLD_CASE;
    } else this.maybeConcat(-1, 0);
    this.stack.push(re);
    this.checkLimits(re);
    return re;
  }
  maybeConcat(r, flags) {
    const n = this.stack.length;
    if (n < 2) return false;
    const re1 = this.stack[n - 1];
    const re2 = this.stack[n - 2];
    if (re1.op !== Regexp.Op.LITERAL || re2.op !== Regexp.Op.LITERAL || (re1.flags & RE2Flags.FOLD_CASE) !== (re2.flags & RE2Flags.FOLD_CASE)) return false;
    if (!Array.isArray(re2.runes)) re2.runes = Array.from(re2.runes);
    for (let i = 0; i < re1.runes.length; i++) re2.runes.push(re1.runes[i]);
    if (r >= 0) {
      re1.runes = [r];
      re1.flags = flags;
      return true;
    }
    this.pop();
    this.reuse(re1);
    return false;
  }
  newLiteral(r, flags) {
    const re = this.newRegexp(Regexp.Op.LITERAL);
    re.flags = flags;
    if ((flags & RE2Flags.FOLD_CASE) !== 0) r = Parser2.minFoldRune(r);
    re.runes = [r];
    return re;
  }
  literal(r) {
    this.push(this.newLiteral(r, this.flags));
  }
  op(op) {
    const re = this.newRegexp(op);
    re.flags = this.flags;
    return this.push(re);
  }
  repeat(op, min, max, beforePos, t, lastRepeatPos) {
    let flags = this.flags;
    if ((flags & RE2Flags.PERL_X) !== 0) {
      if (t.more() && t.lookingAt("?")) {
        t.skip(1);
        flags ^= RE2Flags.NON_GREEDY;
      }
      if (lastRepeatPos !== -1) throw new RE2JSSyntaxException(Parser2.ERR_INVALID_REPEAT_OP, t.from(lastRepeatPos));
    }
    const n = this.stack.length;
    if (n === 0) throw new RE2JSSyntaxException(Parser2.ERR_MISSING_REPEAT_ARGUMENT, t.from(beforePos));
    const sub = this.stack[n - 1];
    if (Regexp.isPseudoOp(sub.op)) throw new RE2JSSyntaxException(Parser2.ERR_MISSING_REPEAT_ARGUMENT, t.from(beforePos));
    const re = this.newRegexp(op);
    re.min = min;
    re.max = max;
    re.flags = flags;
    re.subs = [sub];
    this.stack[n - 1] = re;
    this.checkLimits(re);
    if (op === Regexp.Op.REPEAT && (min >= 2 || max >= 2) && !this.repeatIsValid(re, 1e3)) throw new RE2JSSyntaxException(Parser2.ERR_INVALID_REPEAT_SIZE, t.from(beforePos));
  }
  repeatIsValid(re, n) {
    if (re.op === Regexp.Op.REPEAT) {
      let m = re.max;
      if (m === 0) return true;
      if (m < 0) m = re.min;
      if (m > n) return false;
      if (m > 0) n = Math.trunc(n / m);
    }
    for (let sub of re.subs) if (!this.repeatIsValid(sub, n)) return false;
    return true;
  }
  concat() {
    this.maybeConcat(-1, 0);
    const subs = this.popToPseudo();
    if (subs.length === 0) return this.push(this.newRegexp(Regexp.Op.EMPTY_MATCH));
    return this.push(this.collapse(subs, Regexp.Op.CONCAT));
  }
  alternate() {
    const subs = this.popToPseudo();
    if (subs.length > 0) this.cleanAlt(subs[subs.length - 1]);
    if (subs.length === 0) return this.push(this.newRegexp(Regexp.Op.NO_MATCH));
    return this.push(this.collapse(subs, Regexp.Op.ALTERNATE));
  }
  cleanAlt(re) {
    if (re.op === Regexp.Op.CHAR_CLASS) {
      re.runes = new CharClass(Array.from(re.runes)).cleanClass().toArray();
      if (re.runes.length === 2 && re.runes[0] === 0 && re.runes[1] === Unicode.MAX_RUNE) {
        re.runes = /* @__PURE__ */ new Int32Array(0);
        re.op = Regexp.Op.ANY_CHAR;
      } else if (re.runes.length === 4 && re.runes[0] === 0 && re.runes[1] === Codepoint.CODES["\n"] - 1 && re.runes[2] === Codepoint.CODES["\n"] + 1 && re.runes[3] === Unicode.MAX_RUNE) {
        re.runes = /* @__PURE__ */ new Int32Array(0);
        re.op = Regexp.Op.ANY_CHAR_NOT_NL;
      }
    }
  }
  collapse(subs, op) {
    if (subs.length === 1) return subs[0];
    let len = 0;
    for (let sub of subs) len += sub.op === op ? sub.subs.length : 1;
    let newsubs = new Array(len).fill(null);
    let i = 0;
    for (let sub of subs) if (sub.op === op) {
      for (let j = 0; j < sub.subs.length; j++) newsubs[i++] = sub.subs[j];
      this.reuse(sub);
    } else newsubs[i++] = sub;
    let re = this.newRegexp(op);
    re.subs = newsubs;
    if (op === Regexp.Op.ALTERNATE) {
      re.subs = this.factor(re.subs);
      if (re.subs.length === 1) {
        const old = re;
        re = re.subs[0];
        this.reuse(old);
      }
    }
    return re;
  }
  factor(array2) {
    if (array2.length < 2) return array2;
    let s = 0;
    let lensub = array2.length;
    let lenout = 0;
    let str = null;
    let strlen = 0;
    let strflags = 0;
    let start = 0;
    for (let i = 0; i <= lensub; i++) {
      let istr = null;
      let istrlen = 0;
      let iflags = 0;
      if (i < lensub) {
        let re = array2[s + i];
        if (re.op === Regexp.Op.CONCAT && re.subs.length > 0) re = re.subs[0];
        if (re.op === Regexp.Op.LITERAL) {
          istr = re.runes;
          istrlen = re.runes.length;
          iflags = re.flags & RE2Flags.FOLD_CASE;
        }
        if (iflags === strflags) {
          let same = 0;
          while (same < strlen && same < istrlen && str[same] === istr[same]) same++;
          if (same > 0) {
            strlen = same;
            continue;
          }
        }
      }
      if (i === start) {
      } else if (i === start + 1) array2[lenout++] = array2[s + start];
      else {
        const prefix = this.newRegexp(Regexp.Op.LITERAL);
        prefix.flags = strflags;
        prefix.runes = str.slice(0, strlen);
        for (let j = start; j < i; j++) {
          array2[s + j] = this.removeLeadingString(array2[s + j], strlen);
          this.checkLimits(array2[s + j]);
        }
        const suffix = this.collapse(array2.slice(s + start, s + i), Regexp.Op.ALTERNATE);
        const re = this.newRegexp(Regexp.Op.CONCAT);
        re.subs = [prefix, suffix];
        array2[lenout++] = re;
      }
      start = i;
      str = istr;
      strlen = istrlen;
      strflags = iflags;
    }
    lensub = lenout;
    s = 0;
    start = 0;
    lenout = 0;
    let first = null;
    for (let i = 0; i <= lensub; i++) {
      let ifirst = null;
      if (i < lensub) {
        ifirst = Parser2.leadingRegexp(array2[s + i]);
        if (first !== null && first.equals(ifirst) && (Parser2.isCharClass(first) || first.op === Regexp.Op.REPEAT && first.min === first.max && Parser2.isCharClass(first.subs[0]))) continue;
      }
      if (i === start) {
      } else if (i === start + 1) array2[lenout++] = array2[s + start];
      else {
        const prefix = first;
        for (let j = start; j < i; j++) {
          const reuse = j !== start;
          array2[s + j] = this.removeLeadingRegexp(array2[s + j], reuse);
          this.checkLimits(array2[s + j]);
        }
        const suffix = this.collapse(array2.slice(s + start, s + i), Regexp.Op.ALTERNATE);
        const re = this.newRegexp(Regexp.Op.CONCAT);
        re.subs = [prefix, suffix];
        array2[lenout++] = re;
      }
      start = i;
      first = ifirst;
    }
    lensub = lenout;
    s = 0;
    start = 0;
    lenout = 0;
    for (let i = 0; i <= lensub; i++) {
      if (i < lensub && Parser2.isCharClass(array2[s + i])) continue;
      if (i === start) {
      } else if (i === start + 1) array2[lenout++] = array2[s + start];
      else {
        let max = start;
        for (let j = start + 1; j < i; j++) {
          const subMax = array2[s + max];
          const subJ = array2[s + j];
          if (subMax.op < subJ.op || subMax.op === subJ.op && (subMax.runes !== null ? subMax.runes.length : 0) < (subJ.runes !== null ? subJ.runes.length : 0)) max = j;
        }
        const tmp = array2[s + start];
        array2[s + start] = array2[s + max];
        array2[s + max] = tmp;
        for (let j = start + 1; j < i; j++) {
          Parser2.mergeCharClass(array2[s + start], array2[s + j]);
          this.reuse(array2[s + j]);
        }
        this.cleanAlt(array2[s + start]);
        array2[lenout++] = array2[s + start];
      }
      if (i < lensub) array2[lenout++] = array2[s + i];
      start = i + 1;
    }
    lensub = lenout;
    s = 0;
    start = 0;
    lenout = 0;
    for (let i = 0; i < lensub; ++i) {
      if (i + 1 < lensub && array2[s + i].op === Regexp.Op.EMPTY_MATCH && array2[s + i + 1].op === Regexp.Op.EMPTY_MATCH) continue;
      array2[lenout++] = array2[s + i];
    }
    lensub = lenout;
    s = 0;
    return array2.slice(s, lensub);
  }
  removeLeadingString(re, n) {
    if (re.op === Regexp.Op.CONCAT && re.subs.length > 0) {
      const sub = this.removeLeadingString(re.subs[0], n);
      re.subs[0] = sub;
      if (sub.op === Regexp.Op.EMPTY_MATCH) {
        this.reuse(sub);
        switch (re.subs.length) {
          case 0:
          case 1:
            re.op = Regexp.Op.EMPTY_MATCH;
            re.subs = Regexp.emptySubs();
            break;
          case 2: {
            const old = re;
            re = re.subs[1];
            this.reuse(old);
            break;
          }
          default:
            re.subs = re.subs.slice(1, re.subs.length);
        }
      }
      return re;
    }
    if (re.op === Regexp.Op.LITERAL) {
      re.runes = re.runes.slice(n, re.runes.length);
      if (re.runes.length === 0) re.op = Regexp.Op.EMPTY_MATCH;
    }
    return re;
  }
  removeLeadingRegexp(re, reuse) {
    if (re.op === Regexp.Op.CONCAT && re.subs.length > 0) {
      if (reuse) this.reuse(re.subs[0]);
      re.subs = re.subs.slice(1, re.subs.length);
      switch (re.subs.length) {
        case 0:
          re.op = Regexp.Op.EMPTY_MATCH;
          re.subs = Regexp.emptySubs();
          break;
        case 1: {
          const old = re;
          re = re.subs[0];
          this.reuse(old);
          break;
        }
      }
      return re;
    }
    if (reuse) this.reuse(re);
    return this.newRegexp(Regexp.Op.EMPTY_MATCH);
  }
  parseInternal() {
    if ((this.flags & RE2Flags.LITERAL) !== 0) return Parser2.literalRegexp(this.wholeRegexp, this.flags);
    let lastRepeatPos = -1;
    let min = -1;
    let max = -1;
    const t = new StringIterator(this.wholeRegexp);
    while (t.more()) {
      let repeatPos = -1;
      bigswitch: switch (t.peek()) {
        case Codepoint.CODES["("]:
          if ((this.flags & RE2Flags.LOOKBEHIND) !== 0) {
            if (t.lookingAt("(?<=")) {
              this.parsePosLookBehind();
              t.skip(4);
              break;
            }
            if (t.lookingAt("(?<!")) {
              this.parseNegLookBehind();
              t.skip(4);
              break;
            }
          }
          if ((this.flags & RE2Flags.PERL_X) !== 0 && t.lookingAt("(?")) {
            this.parsePerlFlags(t);
            break;
          }
          this.op(Regexp.Op.LEFT_PAREN).cap = ++this.numCap;
          t.skip(1);
          break;
        case Codepoint.CODES["|"]:
          this.parseVerticalBar();
          t.skip(1);
          break;
        case Codepoint.CODES[")"]:
          this.parseRightParen();
          t.skip(1);
          break;
        case Codepoint.CODES["^"]:
          if ((this.flags & RE2Flags.ONE_LINE) !== 0) this.op(Regexp.Op.BEGIN_TEXT);
          else this.op(Regexp.Op.BEGIN_LINE);
          t.skip(1);
          break;
        case Codepoint.CODES["$"]:
          if ((this.flags & RE2Flags.ONE_LINE) !== 0) this.op(Regexp.Op.END_TEXT).flags |= RE2Flags.WAS_DOLLAR;
          else this.op(Regexp.Op.END_LINE);
          t.skip(1);
          break;
        case Codepoint.CODES["."]:
          if ((this.flags & RE2Flags.DOT_NL) !== 0) this.op(Regexp.Op.ANY_CHAR);
          else this.op(Regexp.Op.ANY_CHAR_NOT_NL);
          t.skip(1);
          break;
        case Codepoint.CODES["["]:
          this.parseClass(t);
          break;
        case Codepoint.CODES["*"]:
        case Codepoint.CODES["+"]:
        case Codepoint.CODES["?"]: {
          repeatPos = t.pos();
          let op = null;
          switch (t.pop()) {
            case Codepoint.CODES["*"]:
              op = Regexp.Op.STAR;
              break;
            case Codepoint.CODES["+"]:
              op = Regexp.Op.PLUS;
              break;
            case Codepoint.CODES["?"]:
              op = Regexp.Op.QUEST;
          }
          this.repeat(op, min, max, repeatPos, t, lastRepeatPos);
          break;
        }
        case Codepoint.CODES["{"]: {
          const before = t.pos();
          const minMax = Parser2.parseRepeat(t);
          if (minMax < 0) {
            t.rewindTo(before);
            this.literal(t.pop());
            break;
          }
          repeatPos = before;
          min = minMax >> 16;
          max = (minMax & Unicode.MAX_BMP) << 16 >> 16;
          this.repeat(Regexp.Op.REPEAT, min, max, repeatPos, t, lastRepeatPos);
          break;
        }
        case Codepoint.CODES["\\"]: {
          const savedPos = t.pos();
          t.skip(1);
          if ((this.flags & RE2Flags.PERL_X) !== 0 && t.more()) switch (t.pop()) {
            case Codepoint.CODES["A"]:
              this.op(Regexp.Op.BEGIN_TEXT);
              break bigswitch;
            case Codepoint.CODES["b"]:
              this.op(Regexp.Op.WORD_BOUNDARY);
              break bigswitch;
            case Codepoint.CODES["B"]:
              this.op(Regexp.Op.NO_WORD_BOUNDARY);
              break bigswitch;
            case Codepoint.CODES["C"]:
              throw new RE2JSSyntaxException(Parser2.ERR_INVALID_ESCAPE, "\\C");
            case Codepoint.CODES["Q"]: {
              let lit = t.rest();
              const i = lit.indexOf("\\E");
              if (i >= 0) {
                lit = lit.substring(0, i);
                t.skipString(lit);
                t.skipString("\\E");
              } else t.skipString(lit);
              let j = 0;
              while (j < lit.length) {
                const codepoint = lit.codePointAt(j);
                this.literal(codepoint);
                j += Utils.charCount(codepoint);
              }
              break bigswitch;
            }
            case Codepoint.CODES["z"]:
              this.op(Regexp.Op.END_TEXT);
              break bigswitch;
            default:
              t.rewindTo(savedPos);
          }
          else t.rewindTo(savedPos);
          const re = this.newRegexp(Regexp.Op.CHAR_CLASS);
          re.flags = this.flags;
          if (t.lookingAt("\\p") || t.lookingAt("\\P")) {
            const cc2 = new CharClass();
            if (this.parseUnicodeClass(t, cc2)) {
              re.runes = cc2.toArray();
              this.push(re);
              break bigswitch;
            }
          }
          const cc = new CharClass();
          if (this.parsePerlClassEscape(t, cc)) {
            re.runes = cc.toArray();
            this.push(re);
            break bigswitch;
          }
          t.rewindTo(savedPos);
          this.reuse(re);
          this.literal(Parser2.parseEscape(t));
          break;
        }
        default:
          this.literal(t.pop());
      }
      lastRepeatPos = repeatPos;
    }
    this.concat();
    if (this.swapVerticalBar()) this.pop();
    this.alternate();
    if (this.stack.length !== 1) throw new RE2JSSyntaxException(Parser2.ERR_MISSING_PAREN, this.wholeRegexp);
    this.stack[0].namedGroups = this.namedGroups;
    return this.stack[0];
  }
  parsePerlFlags(t) {
    const startPos = t.pos();
    const s = t.rest();
    if (s.startsWith("(?P<") || s.startsWith("(?<")) {
      const begin2 = s.charAt(2) === "P" ? 4 : 3;
      const end = s.indexOf(">");
      if (end < 0) throw new RE2JSSyntaxException(Parser2.ERR_INVALID_NAMED_CAPTURE, s);
      const name = s.substring(begin2, end);
      t.skipString(name);
      t.skip(begin2 + 1);
      if (!Parser2.isValidCaptureName(name)) throw new RE2JSSyntaxException(Parser2.ERR_INVALID_NAMED_CAPTURE, s.substring(0, end + 1));
      const re = this.op(Regexp.Op.LEFT_PAREN);
      re.cap = ++this.numCap;
      if (this.namedGroups[name]) throw new RE2JSSyntaxException(Parser2.ERR_DUPLICATE_NAMED_CAPTURE, name);
      this.namedGroups[name] = this.numCap;
      re.name = name;
      return;
    }
    t.skip(2);
    let flags = this.flags;
    let sign = 1;
    let sawFlag = false;
    loop: while (t.more()) {
      const c = t.pop();
      switch (c) {
        case Codepoint.CODES["i"]:
          flags |= RE2Flags.FOLD_CASE;
          sawFlag = true;
          break;
        case Codepoint.CODES["m"]:
          flags &= ~RE2Flags.ONE_LINE;
          sawFlag = true;
          break;
        case Codepoint.CODES["s"]:
          flags |= RE2Flags.DOT_NL;
          sawFlag = true;
          break;
        case Codepoint.CODES["U"]:
          flags |= RE2Flags.NON_GREEDY;
          sawFlag = true;
          break;
        case Codepoint.CODES["-"]:
          if (sign < 0) break loop;
          sign = -1;
          flags = ~flags;
          sawFlag = false;
          break;
        case Codepoint.CODES[":"]:
        case Codepoint.CODES[")"]:
          if (sign < 0) {
            if (!sawFlag) break loop;
            flags = ~flags;
          }
          if (c === Codepoint.CODES[":"]) this.op(Regexp.Op.LEFT_PAREN);
          this.flags = flags;
          return;
        default:
          break loop;
      }
    }
    throw new RE2JSSyntaxException(Parser2.ERR_INVALID_PERL_OP, t.from(startPos));
  }
  parsePosLookBehind() {
    const re = this.newRegexp(Regexp.Op.LEFT_PAREN);
    re.flags = this.flags;
    re.lb = ++this.nlb;
    return this.push(re);
  }
  parseNegLookBehind() {
    const re = this.newRegexp(Regexp.Op.LEFT_PAREN);
    re.flags = this.flags;
    re.lb = -++this.nlb;
    return this.push(re);
  }
  parseVerticalBar() {
    this.concat();
    if (!this.swapVerticalBar()) this.op(Regexp.Op.VERTICAL_BAR);
  }
  swapVerticalBar() {
    const n = this.stack.length;
    if (n >= 3 && this.stack[n - 2].op === Regexp.Op.VERTICAL_BAR && Parser2.isCharClass(this.stack[n - 1]) && Parser2.isCharClass(this.stack[n - 3])) {
      let re1 = this.stack[n - 1];
      let re3 = this.stack[n - 3];
      if (re1.op > re3.op) {
        const tmp = re3;
        re3 = re1;
        re1 = tmp;
        this.stack[n - 3] = re3;
      }
      Parser2.mergeCharClass(re3, re1);
      this.reuse(re1);
      this.pop();
      return true;
    }
    if (n >= 2) {
      const re1 = this.stack[n - 1];
      const re2 = this.stack[n - 2];
      if (re2.op === Regexp.Op.VERTICAL_BAR) {
        if (n >= 3) this.cleanAlt(this.stack[n - 3]);
        this.stack[n - 2] = re1;
        this.stack[n - 1] = re2;
        return true;
      }
    }
    return false;
  }
  parseRightParen() {
    this.concat();
    if (this.swapVerticalBar()) this.pop();
    this.alternate();
    if (this.stack.length < 2) throw new RE2JSSyntaxException(Parser2.ERR_UNEXPECTED_PAREN, this.wholeRegexp);
    const re1 = this.pop();
    const re2 = this.pop();
    if (re2.op !== Regexp.Op.LEFT_PAREN) throw new RE2JSSyntaxException(Parser2.ERR_UNEXPECTED_PAREN, this.wholeRegexp);
    this.flags = re2.flags;
    if (re2.lb !== 0) {
      if (Parser2.hasCapture(re1)) throw new RE2JSSyntaxException(Parser2.ERR_INVALID_CAPTURE_IN_LOOKBEHIND, this.wholeRegexp);
      if (re2.lb > 0) re2.op = Regexp.Op.PLB;
      else re2.op = Regexp.Op.NLB;
      re2.subs = [re1];
      this.push(re2);
      return;
    }
    if (re2.cap === 0) this.push(re1);
    else {
      re2.op = Regexp.Op.CAPTURE;
      re2.subs = [re1];
      this.push(re2);
    }
  }
  parsePerlClassEscape(t, cc) {
    const beforePos = t.pos();
    if ((this.flags & RE2Flags.PERL_X) === 0 || !t.more() || t.pop() !== Codepoint.CODES["\\"] || !t.more()) return false;
    t.pop();
    const p = t.from(beforePos);
    const g = PERL_GROUPS.has(p) ? PERL_GROUPS.get(p) : null;
    if (g === null) return false;
    cc.appendGroup(g, (this.flags & RE2Flags.FOLD_CASE) !== 0);
    return true;
  }
  parseNamedClass(t, cc) {
    const cls = t.rest();
    const i = cls.indexOf(":]");
    if (i < 0) return false;
    const name = cls.substring(0, i + 2);
    t.skipString(name);
    const g = POSIX_GROUPS.has(name) ? POSIX_GROUPS.get(name) : null;
    if (g === null) throw new RE2JSSyntaxException(Parser2.ERR_INVALID_CHAR_RANGE, name);
    cc.appendGroup(g, (this.flags & RE2Flags.FOLD_CASE) !== 0);
    return true;
  }
  parseUnicodeClass(t, cc) {
    const startPos = t.pos();
    if ((this.flags & RE2Flags.UNICODE_GROUPS) === 0 || !t.lookingAt("\\p") && !t.lookingAt("\\P")) return false;
    t.skip(1);
    let sign = 1;
    let c = t.pop();
    if (c === Codepoint.CODES["P"]) sign = -1;
    if (!t.more()) {
      t.rewindTo(startPos);
      throw new RE2JSSyntaxException(Parser2.ERR_INVALID_CHAR_RANGE, t.rest());
    }
    c = t.pop();
    let name;
    if (c !== Codepoint.CODES["{"]) name = Utils.runeToString(c);
    else {
      const rest = t.rest();
      const end = rest.indexOf("}");
      if (end < 0) {
        t.rewindTo(startPos);
        throw new RE2JSSyntaxException(Parser2.ERR_INVALID_CHAR_RANGE, t.rest());
      }
      name = rest.substring(0, end);
      t.skipString(name);
      t.skip(1);
    }
    if (!(name.length === 0) && name.codePointAt(0) === Codepoint.CODES["^"]) {
      sign = 0 - sign;
      name = name.substring(1);
    }
    const pair = Parser2.unicodeTable(name);
    if (pair === null) throw new RE2JSSyntaxException(Parser2.ERR_INVALID_CHAR_RANGE, t.from(startPos));
    if (pair.sign < 0) sign = 0 - sign;
    const tab = pair.tab;
    const fold2 = pair.fold;
    if ((this.flags & RE2Flags.FOLD_CASE) === 0 || fold2 === null) cc.appendTableWithSign(tab, sign);
    else {
      const tmp = new CharClass().appendTable(tab).appendTable(fold2).cleanClass().toArray();
      cc.appendClassWithSign(Array.from(tmp), sign);
    }
    return true;
  }
  parseClass(t) {
    const startPos = t.pos();
    t.skip(1);
    const re = this.newRegexp(Regexp.Op.CHAR_CLASS);
    re.flags = this.flags;
    const cc = new CharClass();
    let sign = 1;
    if (t.more() && t.lookingAt("^")) {
      sign = -1;
      t.skip(1);
      if ((this.flags & RE2Flags.CLASS_NL) === 0) cc.appendRange(Codepoint.CODES["\n"], Codepoint.CODES["\n"]);
    }
    let first = true;
    while (!t.more() || t.peek() !== Codepoint.CODES["]"] || first) {
      if (t.more() && t.lookingAt("-") && (this.flags & RE2Flags.PERL_X) === 0 && !first) {
        const s = t.rest();
        if (s === "-" || !s.startsWith("-]")) {
          t.rewindTo(startPos);
          throw new RE2JSSyntaxException(Parser2.ERR_INVALID_CHAR_RANGE, t.rest());
        }
      }
      first = false;
      const beforePos = t.pos();
      if (t.lookingAt("[:")) {
        if (this.parseNamedClass(t, cc)) continue;
        t.rewindTo(beforePos);
      }
      if (this.parseUnicodeClass(t, cc)) continue;
      if (this.parsePerlClassEscape(t, cc)) continue;
      t.rewindTo(beforePos);
      const lo = Parser2.parseClassChar(t, startPos);
      let hi = lo;
      if (t.more() && t.lookingAt("-")) {
        t.skip(1);
        if (t.more() && t.lookingAt("]")) t.skip(-1);
        else {
          hi = Parser2.parseClassChar(t, startPos);
          if (hi < lo) throw new RE2JSSyntaxException(Parser2.ERR_INVALID_CHAR_RANGE, t.from(beforePos));
        }
      }
      if ((this.flags & RE2Flags.FOLD_CASE) === 0) cc.appendRange(lo, hi);
      else cc.appendFoldedRange(lo, hi);
    }
    t.skip(1);
    cc.cleanClass();
    if (sign < 0) cc.negateClass();
    re.runes = cc.toArray();
    this.push(re);
  }
};
var RE2 = class RE22 {
  static initTest(expr) {
    const re2 = RE22.compile(expr);
    const res = new RE22(re2.expr, re2.prog, re2.numSubexp, re2.longest);
    res.cond = re2.cond;
    res.prefix = re2.prefix;
    res.prefixUTF8 = re2.prefixUTF8;
    res.prefixComplete = re2.prefixComplete;
    res.prefixRune = re2.prefixRune;
    res.prefilter = re2.prefilter;
    res.namedGroups = re2.namedGroups;
    return res;
  }
  /**
  * Parses a regular expression and returns, if successful, an {@code RE2} instance that can be
  * used to match against text.
  *
  * When matching against text, the regexp returns a match that begins as early as possible in the
  * input (leftmost), and among those it chooses the one that a backtracking search would have
  * found first. This so-called leftmost-first matching is the same semantics that Perl, Python,
  * and other implementations use, although this package implements it without the expense of
  * backtracking. For POSIX leftmost-longest matching, see {@link #compilePOSIX}.
  */
  static compile(expr) {
    return RE22.compileImpl(expr, RE2Flags.PERL, false);
  }
  /**
  * {@code compilePOSIX} is like {@link #compile} but restricts the regular expression to POSIX ERE
  * (egrep) syntax and changes the match semantics to leftmost-longest.
  *
  * That is, when matching against text, the regexp returns a match that begins as early as
  * possible in the input (leftmost), and among those it chooses a match that is as long as
  * possible. This so-called leftmost-longest matching is the same semantics that early regular
  * expression implementations used and that POSIX specifies.
  *
  * However, there can be multiple leftmost-longest matches, with different submatch choices, and
  * here this package diverges from POSIX. Among the possible leftmost-longest matches, this
  * package chooses the one that a backtracking search would have found first, while POSIX
  * specifies that the match be chosen to maximize the length of the first subexpression, then the
  * second, and so on from left to right. The POSIX rule is computationally prohibitive and not
  * even well-defined. See http://swtch.com/~rsc/regexp/regexp2.html#posix
  */
  static compilePOSIX(expr) {
    return RE22.compileImpl(expr, RE2Flags.POSIX, true);
  }
  static compileImpl(expr, mode, longest) {
    let re = Parser.parse(expr, mode);
    const maxCap = re.maxCap();
    const namedGroups = re.namedGroups;
    re = Simplify.simplify(re);
    const prefilter = PrefilterTree.build(re);
    const prog = Compiler.compileRegexp(re);
    const re2 = new RE22(expr, prog, maxCap, longest);
    re2.prefilter = prefilter.type === Prefilter.Type.NONE ? null : prefilter;
    const [prefixCompl, prefixStr] = prog.prefix();
    re2.prefixComplete = prefixCompl;
    re2.prefix = prefixStr;
    re2.prefixUTF8 = Utils.stringToUtf8ByteArray(re2.prefix);
    if (re2.prefix.length > 0) re2.prefixRune = re2.prefix.codePointAt(0);
    re2.namedGroups = namedGroups;
    return re2;
  }
  /**
  * Returns true iff textual regular expression {@code pattern} matches string {@code s}.
  *
  * More complicated queries need to use {@link #compile} and the full {@code RE2} interface.
  */
  static match(pattern, s) {
    return RE22.compile(pattern).match(s);
  }
  constructor(expr, prog, numSubexp = 0, longest = 0) {
    this.expr = expr;
    this.prog = prog;
    this.numSubexp = numSubexp;
    this.longest = longest;
    this.cond = prog.startCond();
    this.prefix = null;
    this.prefixUTF8 = null;
    this.prefixComplete = false;
    this.prefixRune = 0;
    this.namedGroups = /* @__PURE__ */ Object.create(null);
    this.machinePool = [];
    this.lazyDFA = null;
    this.onepass = OnePass.compile(this.prog);
    this.prefilter = null;
  }
  get dfa() {
    if (this.lazyDFA === null) this.lazyDFA = new DFA(this.prog);
    return this.lazyDFA;
  }
  matchPrefixComplete(input, pos, anchor, ncap) {
    if ((anchor === RE2Flags.ANCHOR_START || anchor === RE2Flags.ANCHOR_BOTH) && pos !== 0) return null;
    let matchStart = -1;
    let matchEnd = -1;
    const pLen = input.prefixLength(this);
    if (anchor === RE2Flags.UNANCHORED) {
      const idx = input.index(this, pos);
      if (idx < 0) return null;
      matchStart = pos + idx;
      matchEnd = matchStart + pLen;
    } else if (anchor === RE2Flags.ANCHOR_BOTH) {
      if (input.endPos() !== pLen) return null;
      if (input.index(this, 0) !== 0) return null;
      matchStart = 0;
      matchEnd = pLen;
    } else if (anchor === RE2Flags.ANCHOR_START) {
      if (input.index(this, 0) !== 0) return null;
      matchStart = 0;
      matchEnd = pLen;
    }
    if (matchStart < 0) return null;
    if (ncap > 0) {
      const matchcap = new Int32Array(ncap).fill(-1);
      matchcap[0] = matchStart;
      matchcap[1] = matchEnd;
      return Array.from(matchcap);
    }
    return [];
  }
  createLookbehindState() {
    return this.prog.numLb > 0 ? new LookbehindState(this.prog) : null;
  }
  executeEngine(input, pos, anchor, ncap, lbState = null) {
    if (this.prefixComplete && (ncap === 0 || this.numSubexp === 0)) return this.matchPrefixComplete(input, pos, anchor, ncap);
    if (this.prefilter !== null && anchor === RE2Flags.UNANCHORED) {
      if (!this.prefilter.eval(input, pos)) return null;
    }
    if (this.onepass !== null) return OnePass.execute(this, input, pos, anchor, ncap);
    if (ncap > 0) {
      if (this.prog.numLb === 0 && input.endPos() <= Backtracker.maxBitStateLen(this.prog)) return Backtracker.execute(this, input, pos, anchor, ncap);
      return this.doExecuteNFA(input, pos, anchor, ncap, lbState);
    }
    if (this.prog.numLb === 0) {
      const dfaResult = this.dfa.match(input, pos, anchor);
      if (dfaResult !== null) return dfaResult ? [] : null;
      if (input.endPos() <= Backtracker.maxBitStateLen(this.prog)) return Backtracker.execute(this, input, pos, anchor, ncap);
    }
    return this.doExecuteNFA(input, pos, anchor, ncap, lbState);
  }
  /**
  * Returns the number of parenthesized subexpressions in this regular expression.
  */
  numberOfCapturingGroups() {
    return this.numSubexp;
  }
  /**
  * Returns the number of instructions in this compiled regular expression program.
  */
  numberOfInstructions() {
    return this.prog.numInst();
  }
  get() {
    return this.machinePool.length > 0 ? this.machinePool.pop() : null;
  }
  reset() {
    this.machinePool.length = 0;
  }
  put(m) {
    this.machinePool.push(m);
  }
  toString() {
    return this.expr;
  }
  doExecuteNFA(input, pos, anchor, ncap, lbState = null) {
    let m = this.get();
    if (!m) m = Machine.fromRE2(this);
    m.init(ncap);
    const cap = m.match(input, pos, anchor, lbState) ? m.submatches() : null;
    this.put(m);
    return cap;
  }
  match(s) {
    return this.executeEngine(MachineInput.fromUTF16(s), 0, RE2Flags.UNANCHORED, 0) !== null;
  }
  /**
  * Matches the regular expression against input starting at position start and ending at position
  * end, with the given anchoring. Records the submatch boundaries in group, which is [start, end)
  * pairs of byte offsets. The number of boundaries needed is inferred from the size of the group
  * array. It is most efficient not to ask for submatch boundaries.
  *
  * @param input the input byte array
  * @param start the beginning position in the input
  * @param end the end position in the input
  * @param anchor the anchoring flag (UNANCHORED, ANCHOR_START, ANCHOR_BOTH)
  * @param group the array to fill with submatch positions
  * @param ngroup the number of array pairs to fill in
  * @param lbState optional state carried between successive matches over the same input (see
  *   createLookbehindState); omit it to evaluate lookbehinds from the beginning of the input
  * @returns true if a match was found
  */
  matchWithGroup(input, start, end, anchor, ngroup, lbState = null) {
    if (!(input instanceof MatcherInputBase)) {
      if (Utils.isByteArray(input)) input = MatcherInput.utf8(input);
      else input = MatcherInput.utf16(input);
    }
    return this.matchMachineInput(input, start, end, anchor, ngroup, lbState);
  }
  matchMachineInput(input, start, end, anchor, ngroup, lbState = null) {
    if (start > end) return [false, null];
    const machineInput = input.isUTF16Encoding() ? MachineInput.fromUTF16(input.asCharSequence(), 0, end) : MachineInput.fromUTF8(input.asBytes(), 0, end);
    const groupMatch = this.executeEngine(machineInput, start, anchor, 2 * ngroup, lbState);
    if (groupMatch === null) return [false, null];
    return [true, groupMatch];
  }
  /**
  * Returns true iff this regexp matches the UTF-8 byte array {@code b}.
  */
  matchUTF8(b) {
    return this.executeEngine(MachineInput.fromUTF8(b), 0, RE2Flags.UNANCHORED, 0) !== null;
  }
  /**
  * Returns a copy of {@code src} in which all matches for this regexp have been replaced by
  * {@code repl}. No support is provided for expressions (e.g. {@code \1} or {@code $1}) in the
  * replacement string.
  */
  replaceAll(src, repl) {
    return this.replaceAllFunc(src, () => repl, 2 * src.length + 1);
  }
  /**
  * Returns a copy of {@code src} in which only the first match for this regexp has been replaced
  * by {@code repl}. No support is provided for expressions (e.g. {@code \1} or {@code $1}) in the
  * replacement string.
  */
  replaceFirst(src, repl) {
    return this.replaceAllFunc(src, () => repl, 1);
  }
  /**
  * Returns a copy of {@code src} in which at most {@code maxReplaces} matches for this regexp have
  * been replaced by the return value of of function {@code repl} (whose first argument is the
  * matched string). No support is provided for expressions (e.g. {@code \1} or {@code $1}) in the
  * replacement string.
  */
  replaceAllFunc(src, replFunc, maxReplaces) {
    let lastMatchEnd = 0;
    let searchPos = 0;
    let out = "";
    const input = MachineInput.fromUTF16(src);
    const lbState = this.createLookbehindState();
    let numReplaces = 0;
    while (searchPos <= src.length) {
      const a = this.executeEngine(input, searchPos, RE2Flags.UNANCHORED, 2, lbState);
      if (a === null || a.length === 0) break;
      out += src.substring(lastMatchEnd, a[0]);
      if (a[1] > lastMatchEnd || a[0] === 0) {
        out += replFunc(src.substring(a[0], a[1]));
        numReplaces++;
      }
      lastMatchEnd = a[1];
      const width = input.step(searchPos) & 7;
      if (searchPos + width > a[1]) searchPos += width;
      else if (searchPos + 1 > a[1]) searchPos++;
      else searchPos = a[1];
      if (numReplaces >= maxReplaces) break;
    }
    out += src.substring(lastMatchEnd);
    return out;
  }
  pad(a) {
    if (a === null) return null;
    let n = (1 + this.numSubexp) * 2;
    if (a.length < n) {
      let a2 = new Array(n).fill(-1);
      for (let i = 0; i < a.length; i++) a2[i] = a[i];
      a = a2;
    }
    return a;
  }
  allMatches(input, n, deliverFun = (v) => v) {
    let result = [];
    const end = input.endPos();
    if (n < 0) n = end + 1;
    let pos = 0;
    let i = 0;
    let prevMatchEnd = -1;
    const lbState = this.createLookbehindState();
    while (i < n && pos <= end) {
      const matches = this.executeEngine(input, pos, RE2Flags.UNANCHORED, this.prog.numCap, lbState);
      if (matches === null || matches.length === 0) break;
      let accept = true;
      if (matches[1] === pos) {
        if (matches[0] === prevMatchEnd) accept = false;
        const r = input.step(pos);
        if (r < 0) pos = end + 1;
        else pos += r & 7;
      } else pos = matches[1];
      prevMatchEnd = matches[1];
      if (accept) {
        result.push(deliverFun(this.pad(matches)));
        i++;
      }
    }
    return result;
  }
  /**
  * Returns an array holding the text of the leftmost match in {@code b} of this regular
  * expression.
  *
  * A return value of null indicates no match.
  */
  findUTF8(b) {
    const a = this.executeEngine(MachineInput.fromUTF8(b), 0, RE2Flags.UNANCHORED, 2);
    if (a === null) return null;
    return b.slice(a[0], a[1]);
  }
  /**
  * Returns a two-element array of integers defining the location of the leftmost match in
  * {@code b} of this regular expression. The match itself is at {@code b[loc[0]...loc[1]]}.
  *
  * A return value of null indicates no match.
  */
  findUTF8Index(b) {
    const a = this.executeEngine(MachineInput.fromUTF8(b), 0, RE2Flags.UNANCHORED, 2);
    if (a === null) return null;
    return a.slice(0, 2);
  }
  /**
  * Returns a string holding the text of the leftmost match in {@code s} of this regular
  * expression.
  *
  * If there is no match, the return value is an empty string, but it will also be empty if the
  * regular expression successfully matches an empty string. Use {@link #findIndex} or
  * {@link #findSubmatch} if it is necessary to distinguish these cases.
  */
  find(s) {
    const a = this.executeEngine(MachineInput.fromUTF16(s), 0, RE2Flags.UNANCHORED, 2);
    if (a === null) return "";
    return s.substring(a[0], a[1]);
  }
  /**
  * Returns a two-element array of integers defining the location of the leftmost match in
  * {@code s} of this regular expression. The match itself is at
  * {@code s.substring(loc[0], loc[1])}.
  *
  * A return value of null indicates no match.
  */
  findIndex(s) {
    return this.executeEngine(MachineInput.fromUTF16(s), 0, RE2Flags.UNANCHORED, 2);
  }
  /**
  * Returns an array of arrays the text of the leftmost match of the regular expression in
  * {@code b} and the matches, if any, of its subexpressions, as defined by the <a
  * href='#submatch'>Submatch</a> description above.
  *
  * A return value of null indicates no match.
  */
  findUTF8Submatch(b) {
    const a = this.executeEngine(MachineInput.fromUTF8(b), 0, RE2Flags.UNANCHORED, this.prog.numCap);
    if (a === null) return null;
    const ret = new Array(1 + this.numSubexp).fill(null);
    for (let i = 0; i < ret.length; i++) if (2 * i < a.length && a[2 * i] >= 0) ret[i] = b.slice(a[2 * i], a[2 * i + 1]);
    return ret;
  }
  /**
  * Returns an array holding the index pairs identifying the leftmost match of this regular
  * expression in {@code b} and the matches, if any, of its subexpressions, as defined by the the
  * <a href='#submatch'>Submatch</a> and <a href='#index'>Index</a> descriptions above.
  *
  * A return value of null indicates no match.
  */
  findUTF8SubmatchIndex(b) {
    return this.pad(this.executeEngine(MachineInput.fromUTF8(b), 0, RE2Flags.UNANCHORED, this.prog.numCap));
  }
  /**
  * Returns an array of strings holding the text of the leftmost match of the regular expression in
  * {@code s} and the matches, if any, of its subexpressions, as defined by the <a
  * href='#submatch'>Submatch</a> description above.
  *
  * A return value of null indicates no match.
  */
  findSubmatch(s) {
    const a = this.executeEngine(MachineInput.fromUTF16(s), 0, RE2Flags.UNANCHORED, this.prog.numCap);
    if (a === null) return null;
    const ret = new Array(1 + this.numSubexp).fill(null);
    for (let i = 0; i < ret.length; i++) if (2 * i < a.length && a[2 * i] >= 0) ret[i] = s.substring(a[2 * i], a[2 * i + 1]);
    return ret;
  }
  /**
  * Returns an array holding the index pairs identifying the leftmost match of this regular
  * expression in {@code s} and the matches, if any, of its subexpressions, as defined by the <a
  * href='#submatch'>Submatch</a> description above.
  *
  * A return value of null indicates no match.
  */
  findSubmatchIndex(s) {
    return this.pad(this.executeEngine(MachineInput.fromUTF16(s), 0, RE2Flags.UNANCHORED, this.prog.numCap));
  }
  /**
  * {@code findAllUTF8()} is the <a href='#all'>All</a> version of {@link #findUTF8}; it returns a
  * list of up to {@code n} successive matches of the expression, as defined by the <a
  * href='#all'>All</a> description above.
  *
  * A return value of null indicates no match.
  *
  * TODO(adonovan): think about defining a byte slice view class, like a read-only Go slice backed
  * by |b|.
  */
  findAllUTF8(b, n) {
    const result = this.allMatches(MachineInput.fromUTF8(b), n, (match) => b.slice(match[0], match[1]));
    if (result.length === 0) return null;
    return result;
  }
  /**
  * {@code findAllUTF8Index} is the <a href='#all'>All</a> version of {@link #findUTF8Index}; it
  * returns a list of up to {@code n} successive matches of the expression, as defined by the <a
  * href='#all'>All</a> description above.
  *
  * A return value of null indicates no match.
  */
  findAllUTF8Index(b, n) {
    const result = this.allMatches(MachineInput.fromUTF8(b), n, (match) => match.slice(0, 2));
    if (result.length === 0) return null;
    return result;
  }
  /**
  * {@code findAll} is the <a href='#all'>All</a> version of {@link #find}; it returns a list of up
  * to {@code n} successive matches of the expression, as defined by the <a href='#all'>All</a>
  * description above.
  *
  * A return value of null indicates no match.
  */
  findAll(s, n) {
    const result = this.allMatches(MachineInput.fromUTF16(s), n, (match) => s.substring(match[0], match[1]));
    if (result.length === 0) return null;
    return result;
  }
  /**
  * {@code findAllIndex} is the <a href='#all'>All</a> version of {@link #findIndex}; it returns a
  * list of up to {@code n} successive matches of the expression, as defined by the <a
  * href='#all'>All</a> description above.
  *
  * A return value of null indicates no match.
  */
  findAllIndex(s, n) {
    const result = this.allMatches(MachineInput.fromUTF16(s), n, (match) => match.slice(0, 2));
    if (result.length === 0) return null;
    return result;
  }
  /**
  * {@code findAllUTF8Submatch} is the <a href='#all'>All</a> version of {@link #findUTF8Submatch};
  * it returns a list of up to {@code n} successive matches of the expression, as defined by the <a
  * href='#all'>All</a> description above.
  *
  * A return value of null indicates no match.
  */
  findAllUTF8Submatch(b, n) {
    const result = this.allMatches(MachineInput.fromUTF8(b), n, (match) => {
      let slice = new Array(match.length / 2 | 0).fill(null);
      for (let j = 0; j < slice.length; j++) if (match[2 * j] >= 0) slice[j] = b.slice(match[2 * j], match[2 * j + 1]);
      return slice;
    });
    if (result.length === 0) return null;
    return result;
  }
  /**
  * {@code findAllUTF8SubmatchIndex} is the <a href='#all'>All</a> version of
  * {@link #findUTF8SubmatchIndex}; it returns a list of up to {@code n} successive matches of the
  * expression, as defined by the <a href='#all'>All</a> description above.
  *
  * A return value of null indicates no match.
  */
  findAllUTF8SubmatchIndex(b, n) {
    const result = this.allMatches(MachineInput.fromUTF8(b), n);
    if (result.length === 0) return null;
    return result;
  }
  /**
  * {@code findAllSubmatch} is the <a href='#all'>All</a> version of {@link #findSubmatch}; it
  * returns a list of up to {@code n} successive matches of the expression, as defined by the <a
  * href='#all'>All</a> description above.
  *
  * A return value of null indicates no match.
  */
  findAllSubmatch(s, n) {
    const result = this.allMatches(MachineInput.fromUTF16(s), n, (match) => {
      let slice = new Array(match.length / 2 | 0).fill(null);
      for (let j = 0; j < slice.length; j++) if (match[2 * j] >= 0) slice[j] = s.substring(match[2 * j], match[2 * j + 1]);
      return slice;
    });
    if (result.length === 0) return null;
    return result;
  }
  /**
  * {@code findAllSubmatchIndex} is the <a href='#all'>All</a> version of
  * {@link #findSubmatchIndex}; it returns a list of up to {@code n} successive matches of the
  * expression, as defined by the <a href='#all'>All</a> description above.
  *
  * A return value of null indicates no match.
  */
  findAllSubmatchIndex(s, n) {
    const result = this.allMatches(MachineInput.fromUTF16(s), n);
    if (result.length === 0) return null;
    return result;
  }
};
var RE2Set = class RE2Set2 {
  /** @type {number} */
  static UNANCHORED = RE2Flags.UNANCHORED;
  /** @type {number} */
  static ANCHOR_START = RE2Flags.ANCHOR_START;
  /** @type {number} */
  static ANCHOR_BOTH = RE2Flags.ANCHOR_BOTH;
  /**
  * Constructs a new RE2Set with the specified anchor mode and flags.
  * @param {number} [anchor=RE2Set.UNANCHORED] - The anchoring mode (e.g., RE2Set.UNANCHORED).
  * @param {number} [flags=0] - The public flags to apply to all patterns in the set.
  * @param {number} [maxMem=8388608] - The maximum memory in bytes to use for the DFA (default 8MB).
  */
  constructor(anchor = RE2Set2.UNANCHORED, flags = 0, maxMem = 8388608) {
    if (![
      RE2Set2.UNANCHORED,
      RE2Set2.ANCHOR_START,
      RE2Set2.ANCHOR_BOTH
    ].includes(anchor)) throw new RE2JSFlagsException("The anchor should be RE2Set.UNANCHORED, RE2Set.ANCHOR_START or RE2Set.ANCHOR_BOTH");
    Utils.checkFlags(flags);
    this.anchor = anchor;
    this.jsFlags = flags;
    this.maxMem = maxMem;
    let re2Flags = RE2Flags.PERL;
    if ((flags & PublicFlags.DISABLE_UNICODE_GROUPS) !== 0) re2Flags &= ~RE2Flags.UNICODE_GROUPS;
    if ((flags & PublicFlags.LOOKBEHINDS) !== 0) re2Flags |= RE2Flags.LOOKBEHIND;
    this.re2Flags = re2Flags;
    this.regexps = [];
    this.prog = null;
    this.dfa = null;
    this.dummyRe2 = null;
  }
  /**
  * Adds a new regular expression pattern to the set.
  * Patterns cannot be added after the set has been compiled.
  * @param {string} pattern - The regular expression pattern to add.
  * @returns {number} The integer index assigned to the added pattern.
  * @throws {RE2JSCompileException} If patterns are added after compilation.
  */
  add(pattern) {
    if (this.prog) throw new RE2JSCompileException("Cannot add patterns after compile");
    Utils.checkPattern(pattern);
    let fregex = pattern;
    if ((this.jsFlags & PublicFlags.CASE_INSENSITIVE) !== 0) fregex = `(?i)${fregex}`;
    if ((this.jsFlags & PublicFlags.DOTALL) !== 0) fregex = `(?s)${fregex}`;
    if ((this.jsFlags & PublicFlags.MULTILINE) !== 0) fregex = `(?m)${fregex}`;
    const re = Parser.parse(fregex, this.re2Flags);
    this.regexps.push(Simplify.simplify(re));
    return this.regexps.length - 1;
  }
  /**
  * Compiles the added patterns into a single state machine.
  * This is automatically called on the first match if not called explicitly.
  * @returns {void}
  */
  compile() {
    if (this.prog) return;
    const prog = Compiler.compileSet(this.regexps);
    if (prog.numInst() > Parser.MAX_SIZE) throw new RE2JSCompileException(`${Parser.ERR_LARGE}: the set compiles to ${prog.numInst()} instructions, more than ${Parser.MAX_SIZE}`);
    this.prog = prog;
    this.dfa = new DFA(this.prog, this.maxMem);
    this.dummyRe2 = {
      prog: this.prog,
      cond: this.prog.startCond(),
      prefix: "",
      prefixRune: 0,
      longest: false
    };
  }
  /**
  * Matches the input against the compiled set of regular expressions.
  * @param {string|number[]|Uint8Array} input - The input string or UTF-8 byte array to match against.
  * @returns {number[]} An array of indices representing the patterns that successfully matched the input.
  */
  match(input) {
    if (!this.prog) this.compile();
    const machineInput = Utils.isByteArray(input) ? MachineInput.fromUTF8(input) : MachineInput.fromUTF16(input);
    let internalAnchor = RE2Flags.UNANCHORED;
    if (this.anchor === RE2Set2.ANCHOR_START) internalAnchor = RE2Flags.ANCHOR_START;
    else if (this.anchor === RE2Set2.ANCHOR_BOTH) internalAnchor = RE2Flags.ANCHOR_BOTH;
    const dfaResult = this.dfa.matchSet(machineInput, 0, internalAnchor);
    if (dfaResult !== null) return dfaResult;
    const machine = Machine.fromRE2(this.dummyRe2);
    machine.init(0);
    return machine.matchSet(machineInput, 0, internalAnchor);
  }
};
var TranslateRegExpString = class TranslateRegExpString2 {
  static isHexadecimal(ch) {
    return "0" <= ch && ch <= "9" || "A" <= ch && ch <= "F" || "a" <= ch && ch <= "f";
  }
  static translate(data) {
    let prefixFlags = "";
    if (Object.prototype.toString.call(data) === "[object RegExp]") {
      if (data.ignoreCase) prefixFlags += "i";
      if (data.multiline) prefixFlags += "m";
      if (data.dotAll) prefixFlags += "s";
      data = data.source;
    }
    if (typeof data !== "string") return data;
    let result = "";
    let changed = false;
    let size = data.length;
    if (size === 0) {
      result = "(?:)";
      changed = true;
    }
    let inCharClass = false;
    let i = 0;
    while (i < size) {
      let ch = data[i];
      if (ch === "\\") {
        if (i + 1 < size) {
          ch = data[i + 1];
          switch (ch) {
            case "\\":
              result += "\\\\";
              i += 2;
              continue;
            case "c":
              if (i + 2 < size) {
                let code = data[i + 2].charCodeAt(0);
                if (code >= 65 && code <= 90 || code >= 97 && code <= 122) {
                  let val = code % 32;
                  result += "\\x";
                  result += (val >> 4).toString(16).toUpperCase();
                  result += (val & 15).toString(16).toUpperCase();
                  i += 3;
                  changed = true;
                  continue;
                }
              }
              result += "c";
              i += 2;
              changed = true;
              continue;
            case "u":
              if (i + 2 < size) {
                if (data[i + 2] === "{") {
                  let j = i + 3;
                  let hasHex = false;
                  let closed = false;
                  while (j < size) {
                    const hexChar = data[j];
                    if (hexChar === "}") {
                      closed = true;
                      break;
                    }
                    if (!TranslateRegExpString2.isHexadecimal(hexChar)) break;
                    hasHex = true;
                    j++;
                  }
                  if (closed && hasHex) {
                    result += "\\x";
                    i += 2;
                    changed = true;
                    continue;
                  }
                } else if (i + 5 < size) {
                  let isHex4 = true;
                  for (let j = 0; j < 4; j++) if (!TranslateRegExpString2.isHexadecimal(data[i + 2 + j])) {
                    isHex4 = false;
                    break;
                  }
                  if (isHex4) {
                    result += "\\x{" + data.substring(i + 2, i + 6) + "}";
                    i += 6;
                    changed = true;
                    continue;
                  }
                }
              }
              result += "u";
              i += 2;
              changed = true;
              continue;
            case "x": {
              let isValidHex = false;
              if (i + 2 < size && data[i + 2] === "{") {
                let j = i + 3;
                let hasHex = false;
                let closed = false;
                while (j < size) {
                  const hexChar = data[j];
                  if (hexChar === "}") {
                    closed = true;
                    break;
                  }
                  if (!TranslateRegExpString2.isHexadecimal(hexChar)) break;
                  hasHex = true;
                  j++;
                }
                if (closed && hasHex) isValidHex = true;
              } else if (i + 3 < size && TranslateRegExpString2.isHexadecimal(data[i + 2]) && TranslateRegExpString2.isHexadecimal(data[i + 3])) isValidHex = true;
              if (isValidHex) {
                result += "\\x";
                i += 2;
              } else {
                result += "x";
                i += 2;
                changed = true;
              }
              continue;
            }
            case "n":
            case "r":
            case "t":
            case "a":
            case "f":
            case "v":
            case "d":
            case "D":
            case "s":
            case "S":
            case "w":
            case "W":
            case "b":
            case "B":
            case "p":
            case "P":
            case "A":
            case "z":
            case "Q":
            case "E":
            case "0":
            case "1":
            case "2":
            case "3":
            case "4":
            case "5":
            case "6":
            case "7":
              result += "\\" + ch;
              i += 2;
              continue;
            default: {
              let cp2 = data.codePointAt(i + 1);
              if (cp2 >= 48 && cp2 <= 57 || cp2 >= 65 && cp2 <= 90 || cp2 >= 97 && cp2 <= 122) {
                let symSize2 = Utils.charCount(cp2);
                result += data.substring(i + 1, i + 1 + symSize2);
                i += symSize2 + 1;
                changed = true;
              } else {
                result += "\\";
                let symSize2 = Utils.charCount(cp2);
                result += data.substring(i + 1, i + 1 + symSize2);
                i += symSize2 + 1;
              }
              continue;
            }
          }
        }
      } else if (ch === "/") {
        result += "\\/";
        i += 1;
        changed = true;
        continue;
      } else if (ch === "[") {
        if (!inCharClass && data[i + 1] === "]") {
          result += "[^\\x00-\\x{10FFFF}]";
          i += 2;
          changed = true;
          continue;
        }
        if (!inCharClass && data[i + 1] === "^" && data[i + 2] === "]") {
          result += "[\\x00-\\x{10FFFF}]";
          i += 3;
          changed = true;
          continue;
        }
        inCharClass = true;
      } else if (ch === "]") inCharClass = false;
      else if (!inCharClass && ch === "(" && i + 2 < size && data[i + 1] === "?" && data[i + 2] === "<") {
        if (i + 3 < size && !"=!>)".includes(data[i + 3])) {
          result += "(?P<";
          i += 3;
          changed = true;
          continue;
        }
      }
      let cp = data.codePointAt(i);
      let symSize = Utils.charCount(cp);
      result += data.substring(i, i + symSize);
      i += symSize;
    }
    const finalResult = changed ? result : data;
    if (prefixFlags.length > 0) return `(?${prefixFlags})${finalResult}`;
    return finalResult;
  }
};
var execResult = (m, input) => {
  const result = m.matchArray();
  result.index = m.start(0);
  result.input = input;
  result.groups = m.namedGroupsObject();
  return result;
};
var RE2JS = class RE2JS2 {
  /**
  * Flag: case insensitive matching.
  */
  static CASE_INSENSITIVE = PublicFlags.CASE_INSENSITIVE;
  /**
  * Flag: dot ({@code .}) matches all characters, including newline.
  */
  static DOTALL = PublicFlags.DOTALL;
  /**
  * Flag: multiline matching: {@code ^} and {@code $} match at beginning and end of line, not just
  * beginning and end of input.
  */
  static MULTILINE = PublicFlags.MULTILINE;
  /**
  * Flag: Unicode groups (e.g. {@code \p\ Greek\} ) will be syntax errors.
  */
  static DISABLE_UNICODE_GROUPS = PublicFlags.DISABLE_UNICODE_GROUPS;
  /**
  * Flag: matches longest possible string.
  */
  static LONGEST_MATCH = PublicFlags.LONGEST_MATCH;
  /**
  * Flag: enable linear-time captureless lookbehinds.
  */
  static LOOKBEHINDS = PublicFlags.LOOKBEHINDS;
  /**
  * Returns a literal pattern string for the specified string.
  *
  * This method produces a string that can be used to create a <code>RE2JS</code> that would
  * match the string <code>s</code> as if it were a literal pattern.
  *
  * Metacharacters or escape sequences in the input sequence will be given no special meaning.
  *
  * @param {string} str The string to be literalized
  * @returns {string} A literal string replacement
  */
  static quote(str) {
    return Utils.quoteMeta(str);
  }
  /**
  * Quotes '\' and '$' in {@code str}, so that the returned string could be used in
  * replacement methods as a literal replacement of {@code str}.
  *
  * This is a convenience delegation to {@link Matcher.quoteReplacement}.
  *
  * @param {string} str the string to be quoted
  * @param {boolean} [javaMode=false] whether the replacement will be used in javaMode
  * @returns {string} the quoted string
  */
  static quoteReplacement(str, javaMode = false) {
    return Matcher.quoteReplacement(str, javaMode);
  }
  /**
  * Translates a given regular expression string to ensure compatibility with RE2JS.
  *
  * This function preprocesses the input regex string by applying necessary transformations,
  * such as escaping special characters (e.g., `/`), converting named capture groups to
  * RE2JS-compatible syntax, and handling Unicode sequences properly. It ensures that the
  * resulting regex is safe and properly formatted before compilation.
  *
  * @param {string|RegExp} expr - The regular expression string to be translated.
  * @returns {string} - The transformed regular expression string, ready for compilation.
  */
  static translateRegExp(expr) {
    return TranslateRegExpString.translate(expr);
  }
  /**
  * Helper: create new RE2JS with given regex and flags. Flregex is the regex with flags applied.
  * @param {string} regex
  * @param {number} [flags=0]
  * @returns {RE2JS}
  */
  static compile(regex, flags = 0) {
    Utils.checkPattern(regex);
    Utils.checkFlags(flags);
    let fregex = regex;
    if ((flags & RE2JS2.CASE_INSENSITIVE) !== 0) fregex = `(?i)${fregex}`;
    if ((flags & RE2JS2.DOTALL) !== 0) fregex = `(?s)${fregex}`;
    if ((flags & RE2JS2.MULTILINE) !== 0) fregex = `(?m)${fregex}`;
    let re2Flags = RE2Flags.PERL;
    if ((flags & RE2JS2.DISABLE_UNICODE_GROUPS) !== 0) re2Flags &= ~RE2Flags.UNICODE_GROUPS;
    if ((flags & RE2JS2.LOOKBEHINDS) !== 0) re2Flags |= RE2Flags.LOOKBEHIND;
    const p = new RE2JS2(regex, flags);
    p.re2Input = RE2.compileImpl(fregex, re2Flags, (flags & RE2JS2.LONGEST_MATCH) !== 0);
    return p;
  }
  /**
  * Matches a string against a regular expression.
  *
  * @param {string} regex the regular expression
  * @param {string|number[]|Uint8Array} input the input
  * @returns {boolean} true if the regular expression matches the entire input
  * @throws RE2JSSyntaxException if the regular expression is malformed
  */
  static matches(regex, input) {
    return RE2JS2.compile(regex).testExact(input);
  }
  /**
  * This is visible for testing.
  * @private
  */
  static initTest(pattern, flags, re2) {
    if (pattern == null) throw new Error("pattern is null");
    if (re2 == null) throw new Error("re2 is null");
    const p = new RE2JS2(pattern, flags);
    p.re2Input = re2;
    return p;
  }
  /**
  *
  * @param {string} pattern
  * @param {number} flags
  */
  constructor(pattern, flags) {
    this.patternInput = pattern;
    this.flagsInput = flags;
    this.re2Input = null;
  }
  /**
  * Releases memory used by internal caches associated with this pattern. Does not change the
  * observable behaviour. Useful for tests that detect memory leaks via allocation tracking.
  */
  reset() {
    this.re2Input.reset();
  }
  /**
  * Returns the flags used in the constructor.
  * @returns {number}
  */
  flags() {
    return this.flagsInput;
  }
  /**
  * Returns the pattern used in the constructor.
  * @returns {string}
  */
  pattern() {
    return this.patternInput;
  }
  re2() {
    return this.re2Input;
  }
  /**
  * Matches a string against a regular expression.
  *
  * @param {string|number[]|Uint8Array} input the input
  * @returns {boolean} true if the regular expression matches the entire input
  */
  matches(input) {
    return this.testExact(input);
  }
  /**
  * Creates a new {@code Matcher} matching the pattern against the input.
  *
  * @param {string|number[]|Uint8Array|MatcherInputBase} input the input string
  * @returns {Matcher}
  */
  matcher(input) {
    if (Utils.isByteArray(input)) input = MatcherInput.utf8(input);
    return new Matcher(this, input);
  }
  /**
  * Tests whether the regular expression matches any part of the input string.
  * Performance Note: This method is highly optimized. Because it only returns
  * a boolean and does not extract capture groups, it bypasses the `Matcher` overhead
  * and guarantees execution on the high-speed DFA engine whenever possible.
  *
  * @param {string|number[]|Uint8Array} input - The input string or UTF-8 byte array to test against.
  * @returns {boolean} `true` if the pattern is found anywhere in the input, `false` otherwise.
  */
  test(input) {
    if (Utils.isByteArray(input)) return this.re2Input.matchUTF8(input);
    return this.re2Input.match(input);
  }
  /**
  * Tests whether the regular expression matches the ENTIRE input string.
  * * **Performance Note:** This operates identically to `.matches()`, but is significantly
  * faster because it does not request capture group data. By requesting 0 capture groups,
  * it securely routes execution through the DFA fast-path.
  *
  * @param {string|number[]|Uint8Array} input - The input string or UTF-8 byte array to test against.
  * @returns {boolean} `true` if the exact input string fully matches the pattern, `false` otherwise.
  */
  testExact(input) {
    const machineInput = Utils.isByteArray(input) ? MachineInput.fromUTF8(input) : MachineInput.fromUTF16(input);
    return this.re2Input.executeEngine(machineInput, 0, RE2Flags.ANCHOR_BOTH, 0) !== null;
  }
  /**
  * Executes a search for a match in a specified string.
  * Returns a result array, or null if no match is found.
  * The returned array perfectly mirrors standard JavaScript `RegExpExecArray`,
  * including `.index`, `.input`, and `.groups` properties.
  *
  * @param {string|number[]|Uint8Array} input the input string or byte array
  * @returns {Array|null} the match array with index, input, and groups properties, or null
  */
  exec(input) {
    const m = this.matcher(input);
    return m.find() ? execResult(m, input) : null;
  }
  /**
  * Splits input around instances of the regular expression. It returns an array giving the strings
  * that occur before, between, and after instances of the regular expression.
  *
  * If {@code limit <= 0}, there is no limit on the size of the returned array. If
  * {@code limit == 0}, empty strings that would occur at the end of the array are omitted. If
  * {@code limit > 0}, at most limit strings are returned. The final string contains the remainder
  * of the input, possibly including additional matches of the pattern.
  *
  * @param {string} input the input string to be split
  * @param {number} [limit=0] the limit
  * @returns {string[]} the split strings
  */
  split(input, limit = 0) {
    const m = this.matcher(input);
    const result = [];
    let emptiesSkipped = 0;
    let last = 0;
    while (m.find()) {
      if (last === 0 && m.end() === 0) {
        last = m.end();
        continue;
      }
      if (limit > 0 && result.length === limit - 1) break;
      if (last === m.start()) {
        if (limit === 0) {
          emptiesSkipped += 1;
          last = m.end();
          continue;
        }
      } else while (emptiesSkipped > 0) {
        result.push("");
        emptiesSkipped -= 1;
      }
      result.push(m.substring(last, m.start()));
      last = m.end();
    }
    if (limit === 0 && last !== m.inputLength()) {
      while (emptiesSkipped > 0) {
        result.push("");
        emptiesSkipped -= 1;
      }
      result.push(m.substring(last, m.inputLength()));
    }
    if (limit !== 0 || result.length === 0 && !(last === m.inputLength() && last > 0)) result.push(m.substring(last, m.inputLength()));
    return result;
  }
  /**
  * Returns an iterator of all results matching a string against the regular expression,
  * including capturing groups.
  *
  * @param {string|number[]|Uint8Array} input the input string or byte array
  * @returns {IterableIterator<RegExpMatchArray>}
  */
  *matchAll(input) {
    const m = this.matcher(input);
    while (m.find()) yield execResult(m, input);
  }
  /**
  *
  * @returns {string}
  */
  toString() {
    return this.patternInput;
  }
  /**
  * Returns the program size of this pattern.
  *
  * <p>
  * Similar to the C++ implementation, the program size is a very approximate measure of a regexp's
  * "cost". Larger numbers are more expensive than smaller numbers.
  * </p>
  *
  * @returns {number} the program size of this pattern
  */
  programSize() {
    return this.re2Input.numberOfInstructions();
  }
  /**
  * Returns the number of capturing groups in this matcher's pattern. Group zero denotes the entire
  * pattern and is excluded from this count.
  *
  * @returns {number} the number of capturing groups in this pattern
  */
  groupCount() {
    return this.re2Input.numberOfCapturingGroups();
  }
  /**
  * Return a map of the capturing groups in this matcher's pattern, where key is the name and value
  * is the index of the group in the pattern.
  * @returns {Record<string, number>}
  */
  namedGroups() {
    return this.re2Input.namedGroups;
  }
  /**
  *
  * @param {*} other
  * @returns {boolean}
  */
  equals(other) {
    if (this === other) return true;
    if (other === null || this.constructor !== other.constructor) return false;
    return this.flagsInput === other.flagsInput && this.patternInput === other.patternInput;
  }
};

// src/scenario/pattern.ts
function compilePattern(source2) {
  const pattern = RE2JS.compile(source2);
  return (line) => pattern.test(line);
}

// src/run/watchdog/fatal-patterns.ts
var WINDOW_MS = 6e4;
var FatalPatterns = class {
  #patterns;
  constructor(sources) {
    this.#patterns = sources.map((source2) => ({ source: source2, matches: compilePattern(source2), seenAt: -Infinity }));
  }
  /** The pattern that this line makes fatal. */
  check(line, now) {
    for (const pattern of this.#patterns) {
      if (!pattern.matches(line)) continue;
      if (now - pattern.seenAt <= WINDOW_MS) return pattern.source;
      pattern.seenAt = now;
    }
    return void 0;
  }
};

// src/run/watchdog/lines.ts
var LONGEST_LINE = 4096;
var LineReader = class {
  #onLine;
  #line = "";
  constructor(onLine) {
    this.#onLine = onLine;
  }
  push(text2) {
    for (let start = 0; start < text2.length; ) {
      const newline = text2.indexOf("\n", start);
      const end = newline === -1 ? text2.length : newline;
      this.#line += text2.slice(start, Math.min(end, start + LONGEST_LINE - this.#line.length));
      if (newline !== -1) this.end();
      start = end + 1;
    }
  }
  end() {
    const line = this.#line;
    this.#line = "";
    if (line !== "") this.#onLine(line);
  }
};

// src/run/watchdog/output-denials.ts
import { posix as posix10 } from "node:path";
var ANY = /read-only file system|permission denied|deny\(\d|SandboxDebug/i;
var MACOS = /Sandbox: (?:[^()]{1,100}\(\d+\) )?deny\(\d+\) (network|file-read|file-write)\S* (.+)/;
var NESTED = /\[SandboxDebug\] (?:Denied by config rule|No matching config rule, denying|User denied): (\S+)/;
var QUOTED = /(?:^|[\s(])['"‘`]([^'"’`]+)['"’`]/g;
function denialIn(line, view) {
  if (!ANY.test(line)) return void 0;
  const [, kind, target] = MACOS.exec(line) ?? [];
  if (target !== void 0) {
    return {
      operation: kind === "file-read" || kind === "file-write" ? kind : "network-connect",
      target: target.trim()
    };
  }
  const host = NESTED.exec(line)?.[1];
  if (host !== void 0) return { operation: "network-connect", target: host };
  const written = pathsIn(line, "read-only file system", view).at(-1);
  if (written !== void 0 && view.mayRefuseWrite(written)) return { operation: "file-write", target: written };
  const read = pathsIn(line, "permission denied", view).find(
    (path) => view.denyRead.some((denied) => isInside(denied, path))
  );
  return read === void 0 ? void 0 : { operation: "file-read", target: read };
}
function pathsIn(line, error, { cwd }) {
  const at = line.toLowerCase().indexOf(error);
  if (at === -1) return [];
  const quoted = [...line.matchAll(QUOTED)].flatMap((match) => match[1] ?? []);
  const before = line.slice(0, at);
  const word = before.endsWith(": ") ? before.slice(0, -2).split(" ").at(-1) ?? "" : "";
  const bare = /^(?:|E[A-Z]+|[Ee]rror)$/.test(word) ? [] : [word];
  return (quoted.length > 0 ? quoted : bare).map((path) => posix10.resolve(cwd, path));
}

// src/run/watchdog/pause.ts
var Pause = class {
  #timer;
  get active() {
    return this.#timer !== void 0;
  }
  /** False where a pause is already under way. */
  begin(tree, ms, onEnd) {
    if (this.active) return false;
    tree.signal("SIGSTOP");
    this.#timer = setTimeout(() => {
      this.#timer = void 0;
      tree.signal("SIGCONT");
      onEnd();
    }, ms);
    return true;
  }
  /** Leaves the tree as it is: whoever stops a tree continues it first. */
  cancel() {
    clearTimeout(this.#timer);
    this.#timer = void 0;
  }
};

// src/run/watchdog/watchdog.ts
var MOST_WARNINGS = 100;
var Watchdog = class {
  tripped;
  trip;
  /** What a pause acts on. */
  tree;
  #limits;
  #listener;
  // Apart, so that nothing a step prints can touch the gate's counts.
  #history = { gate: new DenialHistory(), output: new DenialHistory() };
  #lines = new LineReader((line) => this.#readLine(line));
  #patterns;
  #pause = new Pause();
  #silence;
  #timeout;
  #resolve = () => void 0;
  #warnings = 0;
  #done = false;
  constructor(limits, listener) {
    this.#limits = limits;
    this.#listener = listener;
    this.#patterns = new FatalPatterns(limits.fatalPatterns);
    this.tripped = new Promise((resolve7) => this.#resolve = resolve7);
    this.#silence = setTimeout(() => {
      if (this.#pause.active) return;
      const help2 = "Make the step print its progress, or raise watchdog.silence.";
      this.stop({ trigger: "silence", reason: `printed nothing for ${formatDuration(limits.silenceMs)}`, help: help2 });
    }, limits.silenceMs);
    const { timeout } = limits;
    const help = "Find what it waits for at the log's end, or raise the step's `timeout`.";
    this.#timeout = timeout && setTimeout(() => this.stop({ trigger: "wall-clock", reason: timeout.reason, help }), timeout.ms);
  }
  /** Any bytes end a silence, also those that leave no `text`. */
  output(text2) {
    this.#silence?.refresh();
    this.#lines.push(text2);
  }
  endOfOutput() {
    this.#lines.end();
  }
  denial(denial, source2, settings2 = this.#limits.backoff) {
    if (this.#done) return;
    this.#listener.denied(denial, source2);
    const { action: action2, count } = this.#history[source2].record(denial, performance.now(), settings2);
    if (action2 === "none") return;
    const pauses = action2 === "delay" && settings2.delayMs > 0 && this.tree !== void 0 && this.#pause.begin(this.tree, settings2.delayMs, () => this.#silence?.refresh());
    if (pauses) this.#listener.paused(denial, settings2.delayMs);
    const facts = `${denial.operation} ${denial.target} denied, count ${count}, delay ${pauses ? settings2.delayMs : 0}ms`;
    if (action2 === "fail-fast") {
      this.#listener.say(`[SandboxBackoff: ERROR] ${facts}: failing fast`);
      const times = count === 1 ? "once" : `${count} times`;
      this.stop({ trigger: "sandbox-denial", reason: `denied ${denial.operation} ${denial.target} ${times}`, denial });
    } else if (pauses || this.#warnings++ < MOST_WARNINGS) this.#listener.say(`[SandboxBackoff: WARN] ${facts}`);
  }
  stop(trip) {
    if (this.#done) return;
    this.trip = trip;
    this.dispose();
    this.#listener.say(`[Watchdog: ${trip.trigger}] Stopping the step: ${trip.reason}`);
    this.#resolve(trip);
  }
  /** For an app that is ready: from here on it may be quiet, and stay as long as the scenario does. */
  stopClocks() {
    clearTimeout(this.#silence);
    clearTimeout(this.#timeout);
    this.#silence = void 0;
  }
  dispose() {
    this.#done = true;
    this.stopClocks();
    this.#pause.cancel();
  }
  #readLine(line) {
    if (this.#done) return;
    if (line.startsWith("Running: ")) this.#history.output.clear();
    const pattern = this.#patterns.check(line, performance.now());
    if (pattern !== void 0) {
      const help = "Mend the cause of those lines, or narrow watchdog.fatal-patterns.";
      return this.stop({ trigger: "fatal-pattern", reason: `printed /${pattern}/ twice within a minute`, help });
    }
    const denial = denialIn(line, this.#limits.paths);
    if (denial) this.denial(denial, "output");
  }
};

// src/run/supervision.ts
var Supervision = class {
  watchdog;
  #active;
  #sandbox;
  /** Settles when the step must stop though its command has not ended. */
  #interrupted;
  #finished = new AbortController();
  #interruption;
  #denialHelp;
  constructor(active, sandbox, timeout) {
    const { attempt, step: step2, record: record2, log } = active;
    const { silenceMs, wallClockMs, fatalPatterns, backoff } = attempt.scenario.watchdog;
    this.#active = active;
    this.#sandbox = sandbox;
    record2.watchdog = { silenceTimeoutMs: silenceMs, wallClockCapMs: wallClockMs, stepTimeoutMs: timeout?.ms };
    const paths2 = {
      cwd: posix11.join(sandbox.repoDir, step2.directory),
      denyRead: sandbox.denyRead,
      mayRefuseWrite: (path) => sandbox.mayRefuseWrite(path)
    };
    this.watchdog = new Watchdog(
      { silenceMs, timeout, fatalPatterns, backoff, paths: paths2 },
      {
        say(line) {
          log.note(line);
          attempt.run.emit({
            type: "watchdog",
            scenario: attempt.record,
            step: record2,
            line: attempt.run.redactor.clean(line)
          });
        },
        denied: (denial, source2) => noteDenial(record2, denial, source2),
        paused: (denial, ms) => notePause(record2, denial, ms)
      }
    );
    this.#interrupted = new Promise((resolve7) => {
      const interrupt = (result) => {
        if (this.#interruption || this.watchdog.trip) return;
        this.watchdog.dispose();
        resolve7(this.#interruption = result);
      };
      const { halt } = attempt;
      const onHalt = () => typeof halt.cause === "object" ? this.watchdog.stop(halt.cause) : interrupt({ status: "cancelled", reason: "the run was cancelled" });
      halt.signal.addEventListener("abort", onHalt, { signal: this.#finished.signal });
      if (halt.cause) onHalt();
      void this.watchdog.tripped.then((trip) => resolve7(this.#resultOfTrip(trip)));
      void sandbox.lost.then(
        (cause) => interrupt({ status: "crashed", crash: "sandbox", reason: `the sandbox broke: ${cause}` })
      );
      void log.failed.then(
        ({ message, help }) => interrupt({ status: "crashed", crash: "storage", reason: message, help })
      );
    });
  }
  async start(script2, directory, env = {}) {
    const { attempt, step: step2, log } = this.#active;
    const policy = policyFor(attempt, step2.action);
    const extras = attempt.extras.flatMap((extra) => Object.entries(extra.env(step2.action, this.#sandbox.lentDir)));
    const tree = await this.#sandbox.start({
      script: script2,
      directory,
      env: { ...attempt.scenario.env, ...Object.fromEntries(extras), ...env },
      pass: {
        step: step2.id,
        policy,
        onConnection: (connection, asked) => this.#onConnection(connection, asked, policy)
      },
      onOutput: (chunk) => this.watchdog.output(log.output(chunk))
    });
    this.watchdog.tree = tree;
    return tree;
  }
  /** Waits for the tree's end, or ends it: on an interruption, or when `dismissed` settles. */
  async finish(tree, dismissed) {
    const { log, attempt } = this.#active;
    const first = await Promise.race([
      this.#interrupted,
      tree.ended.then(resultOfEnding),
      ...dismissed ? [dismissed] : []
    ]);
    const gone = await stopTree(tree, attempt.run.request.signal.aborted ? CANCEL_GRACE_MS : void 0);
    this.watchdog.output(log.flush());
    this.watchdog.endOfOutput();
    if (!gone) log.note("A process outlived SIGKILL, and is no longer waited for.");
    return this.watchdog.trip && first.status !== "crashed" ? this.#resultOfTrip(this.watchdog.trip) : this.#interruption ?? first;
  }
  async run(script2, directory, env) {
    return this.finish(await this.start(script2, directory, env));
  }
  dispose() {
    this.watchdog.dispose();
    this.#finished.abort();
  }
  #onConnection(connection, asked, policy) {
    const { attempt, step: step2 } = this.#active;
    const { run, record: record2, scenario: scenario2 } = attempt;
    run.journal.saveSoon();
    if (connection.decision !== "denied") {
      if (step2.action === "install" && connection.decision === "allowed" && connection.group !== SERVICE_GROUP)
        record2.dependencyNetwork = true;
      return;
    }
    if (connection.ignored) return;
    const denial = { operation: "network-connect", target: `${asked.host}:${asked.port}` };
    if (connection.count === 1 && record2.network.unlisted === 0) {
      run.emit({ type: "denial", scenario: record2, connection: run.journal.scrub(connection) });
    }
    if (!this.watchdog.trip)
      this.#denialHelp = connection.help && `To allow it, add to the scenario:  ${connection.help}`;
    this.watchdog.denial(denial, "gate", claimOn(policy, asked)?.backoff);
    if (scenario2.network.onDenial === "fail") {
      this.watchdog.stop({
        trigger: "sandbox-denial",
        reason: `denied ${denial.target}, and network.on-denial is fail`,
        denial
      });
    }
  }
  #resultOfTrip({ trigger, reason, help, denial }) {
    const { watchdog } = this.#active.record;
    const result = { status: "failed", reason, help, watchdog: watchdog && { ...watchdog, trigger } };
    if (denial === void 0) return result;
    const remedies = {
      "network-connect": this.#denialHelp,
      "file-write": "Write inside the clone, HOME or /tmp, or list the path under filesystem.allow-write.",
      "file-read": "Stop reading the path, or take it off filesystem.deny-read."
    };
    const { operation, target } = denial;
    return {
      ...result,
      help: remedies[operation],
      failFastTriggered: true,
      failFastTarget: target,
      failFastOperation: operation
    };
  }
};
function resultOfEnding(ending) {
  if (ending.kind === "fault")
    return { status: "crashed", crash: "sandbox", reason: `the sandbox did not start: ${ending.message}` };
  if (ending.kind === "signal") return { status: "crashed", crash: "signal", reason: `killed by ${ending.signal}` };
  if (ending.code === 0) return { status: "passed", exitCode: 0 };
  return { status: "failed", exitCode: ending.code, reason: `exited with code ${ending.code}` };
}

// src/run/command-step.ts
async function runCommandStep(active, { installs, usesManager, regime }) {
  const { attempt, step: step2, log } = active;
  if (step2.command === null) throw new Error(`the step ${step2.id} has no command`);
  if (attempt.tree.kind(step2.directory) !== "directory") {
    return { status: "failed", reason: `an earlier step removed the folder ${step2.directory}` };
  }
  const launches = step2.action === "launch";
  const ms = step2.timeoutMs ?? (launches ? READY_TIMEOUT_MS : void 0);
  const timeout = ms === void 0 ? void 0 : { ms, reason: `${launches ? "not ready" : "timed out"} after ${formatDuration(ms)}` };
  const supervision = new Supervision(active, await attempt.sandbox(), timeout);
  active.onClose(() => supervision.dispose());
  const failure = usesManager || step2.action === "install" ? await fetchManager(active, supervision) : void 0;
  if (failure) return failure;
  if (regime?.mayRunCode) attempt.record.installScripts = "may-have-run";
  if (installs && attempt.record.isolation.level === "observed") attempt.record.dependencyNetwork = true;
  const command = regime?.command ?? step2.command;
  active.record.command = command;
  log.note(`$ ${command}`);
  if (launches) return launchApp(active, supervision, command, regime?.env);
  const result = await supervision.run(command, step2.directory, regime?.env);
  return usesManager ? { ...result, managerLogs: keepManagerLogs(active) } : result;
}
async function fetchManager({ attempt, log }, supervision) {
  const { project } = attempt.plan;
  const setup = project && !attempt.managerReady && managerSetup(project, (await attempt.sandbox()).toolsDir);
  if (!setup) return void 0;
  const { registry } = attempt.run.runner.npm;
  const result = await supervision.run(setup, project.root, registry ? { npm_config_registry: registry } : {});
  if (result.status !== "passed") return { ...result, reason: `getting ${project.manager}: ${result.reason}` };
  attempt.managerReady = true;
  attempt.record.managerVersion = /Using \S+ (\S+)\s*$/.exec(log.tail)?.[1] ?? project.version;
  return void 0;
}

// src/envfile/save.ts
import { closeSync as closeSync3, constants as constants2, lstatSync as lstatSync5, openSync as openSync3 } from "node:fs";
import { join as join16, posix as posix13 } from "node:path";

// src/envfile/parse.ts
var HEAD = /[ \t]*(?:export[ \t]+)?([A-Za-z_][\w.-]*)[ \t]*=/y;
var QUOTED2 = /([ \t]*)(?:(["'`])(?:\\[^]|(?!\2)[^\\])*\2|(["'`])(?:(?!\3).)*\3)(?=[ \t]*(?:#|$))/my;
var REST_OF_LINE = /[^\r\n]*/y;
var COMMENT = /[ \t]#|^#(?:[ \t]|$)/;
function parseEnv(text2) {
  const assignments = [];
  let above = "";
  for (let at = 0; at < text2.length; ) {
    const head = matchAt(HEAD, text2, at);
    const value = head && readValue2(text2, at + head[0].length);
    at = value?.end ?? at;
    const rest = restOfLine(text2, at);
    if (value) assignments.push({ key: head[1] ?? "", ...value, comment: above + rest });
    above = !value && rest.trimStart().startsWith("#") ? `${above}${rest}
` : "";
    at += rest.length;
    at += text2.startsWith("\r\n", at) ? 2 : 1;
  }
  return assignments;
}
function lastByKey(assignments) {
  return new Map(assignments.map((assignment) => [assignment.key, assignment]));
}
function readValue2(text2, at) {
  const quoted = matchAt(QUOTED2, text2, at);
  if (quoted) {
    const [start, end] = [at + (quoted[1]?.length ?? 0), at + quoted[0].length];
    return { value: text2.slice(start + 1, end - 1), start, end };
  }
  const line = restOfLine(text2, at);
  const bare = line.slice(0, COMMENT.exec(line)?.index).trimEnd();
  const value = bare.trimStart();
  return { value, start: at + bare.length - value.length, end: at + bare.length };
}
function restOfLine(text2, at) {
  return matchAt(REST_OF_LINE, text2, at)?.[0] ?? "";
}
function matchAt(pattern, text2, at) {
  pattern.lastIndex = at;
  return pattern.exec(text2);
}

// src/envfile/placeholder.ts
var PLACEHOLDERS = [
  // <YOUR_APP_ID>, also inside a URL; but not "Name <a@example.com>" or markup.
  /^(?!.*<\/).*<[a-z][\w .-]*>/i,
  /^<[^<>@]+>$/,
  /^(?:\[[a-z]+(?:[ _-][a-z]+)+\]|\{\{?\s*[\w .-]+\s*\}\}?|__[a-z_]+__)$/i,
  /\*{3}|\.{3}$|…$|^\?{3,}$/,
  /(?:^|[^a-z\d])x{3,}(?:$|[^a-z\d])/i,
  /(?:^|[^a-z\d])your[ _-]/i,
  /^[Yy]our[A-Z]|^your\w*(?:key|secret|token|password|id)$/,
  /(?:^|[^a-z\d])(?:change|replace|fill)[ _-]?(?:me|this|it|in|with)(?![a-z])/i,
  /(?:key|secret|token|password|value|id|goes)[ _-]?here$/i,
  /^(?:todo|tbd|fixme|placeholder|somerandomstring)$/i,
  /^generate[ _-]|^(?:\$\(|run )?openssl rand /i
];
var LONGEST_PLACEHOLDER = 300;
function needsValue(value) {
  const text2 = value.trim();
  return text2 === "" || text2.length <= LONGEST_PLACEHOLDER && PLACEHOLDERS.some((pattern) => pattern.test(text2));
}

// src/envfile/quote.ts
function quoteValue(value) {
  if (/^[\w@%+=:,./-]*$/.test(value)) return value;
  if (/[\r\u2028\u2029]/.test(value)) return void 0;
  if (value.endsWith("\\")) return /[\s#'"`]/.test(value) ? void 0 : value;
  if (!value.includes("'")) return `'${value}'`;
  if (!/["\\]/.test(value)) return `"${value}"`;
  return value.includes("`") ? void 0 : `\`${value}\``;
}

// src/envfile/secrets.ts
import { randomBytes } from "node:crypto";
var PREFIX = "(?:(?:APP|API|ADMIN|AUTH|BACKEND|SERVER|WEB|USER|EXPRESS|NUXT|DJANGO|FLASK|RAILS)_)?";
var LOCAL_NAMES = [
  `${PREFIX}(?:SESSION|COOKIE|CSRF)_(?:SECRET|SECRET_KEY|SIGNING_KEY|ENCRYPTION_KEY|PASSWORD)`,
  `${PREFIX}JWT_(?:(?:ACCESS|REFRESH)_)?(?:TOKEN_)?(?:SECRET|SECRET_KEY)`,
  `${PREFIX}(?:(?:DATA|DB|TOKEN)_)?ENCRYPTION_(?:KEY|SECRET)`,
  "(?:NEXTAUTH|NEXT_AUTH|AUTH|BETTER_AUTH|PAYLOAD|REFRESH_TOKEN)_SECRET",
  "(?:DJANGO|FLASK)_SECRET_KEY",
  "SECRET_KEY(?:_BASE)?|APP_KEY|APP_SECRET|ACCESS_TOKEN_SECRET|API_TOKEN_SALT|TRANSFER_TOKEN_SALT"
];
var LOCAL = new RegExp(`^(?:${LOCAL_NAMES.join("|")})$`);
var ISSUED_BESIDE = {
  SECRET_KEY: /^(?:ACCESS_KEY(?:_ID)?|(?:API|PUBLIC|PUBLISHABLE|SITE)_KEY|(?:APP|CLIENT|MERCHANT|SECRET)_ID)$/,
  APP_KEY: /^(?:APP_ID|APP_SECRET|API_KEY)$/,
  APP_SECRET: /^(?:APP_ID|APP_KEY|PAGE_ACCESS_TOKEN)$/,
  ACCESS_TOKEN_SECRET: /^(?:ACCESS_TOKEN|CONSUMER_KEY)$/,
  JWT_SECRET: /^(?:ANON_KEY|SERVICE_ROLE_KEY)$|SUPABASE/
};
function isLocalSecret(key2, keys) {
  if (!LOCAL.test(key2)) return false;
  const isLaravelKey = key2 === "APP_KEY" && keys.includes("APP_ENV") && keys.includes("APP_DEBUG");
  return isLaravelKey || !keys.some((neighbour) => ISSUED_BESIDE[key2]?.test(neighbour));
}
function generateSecret({ key: key2, value, comment }) {
  if (key2 === "APP_KEY") return `base64:${randomBytes(32).toString("base64")}`;
  const hints = `${value}
${comment}`;
  const [, encoding, bytes] = /\brand -(hex|base64) (\d{2,3})\b/.exec(hints) ?? [];
  if (Number(bytes) >= 16) return randomBytes(Number(bytes)).toString(encoding === "hex" ? "hex" : "base64");
  const stated = Number(/(?<!\d)(\d{2,3})[ _-]?(?:hex )?char/i.exec(hints)?.[1] ?? 64);
  const length = Math.max(stated, key2.includes("ENCRYPTION") ? 16 : 64);
  return randomBytes(length).toString("hex").slice(0, length);
}

// src/envfile/fill.ts
function fillTemplate(template, values, secrets) {
  const assignments = parseEnv(template);
  const effective = lastByKey(assignments);
  const keys = [...effective.keys()];
  const given = new Map(Object.entries(values));
  const replacements = /* @__PURE__ */ new Map();
  const filling = { text: "", filled: [], generated: [], missing: [] };
  for (const [key2, assignment] of effective) {
    const value = given.get(key2);
    if (value === void 0 && !needsValue(assignment.value)) continue;
    if (value === void 0 && isLocalSecret(key2, keys)) {
      const secret = secrets.get(key2) ?? generateSecret(assignment);
      secrets.set(key2, secret);
      replacements.set(key2, secret);
      filling.generated.push(key2);
      continue;
    }
    const quoted = value === void 0 ? void 0 : quoteValue(value);
    if (quoted !== void 0) replacements.set(key2, quoted);
    filling[quoted === void 0 ? "missing" : "filled"].push(key2);
  }
  let at = 0;
  for (const { key: key2, start, end } of assignments) {
    const replacement = replacements.get(key2);
    if (replacement === void 0) continue;
    filling.text += template.slice(at, start) + replacement + (template[end] === "#" ? " " : "");
    at = end;
  }
  return { ...filling, text: filling.text + template.slice(at) };
}
function findMissing(existing, template, values) {
  const present = lastByKey(parseEnv(existing));
  const keys = /* @__PURE__ */ new Set([...lastByKey(parseEnv(template)).keys(), ...present.keys()]);
  return [...keys].filter((key2) => !Object.hasOwn(values, key2) && needsValue(present.get(key2)?.value ?? ""));
}

// src/envfile/templates.ts
import { posix as posix12 } from "node:path";
var MARKS2 = ["example", "sample", "template", "dist", "tpl"];
var TARGETS = [".env", ".env.local", ".env.development", ".env.development.local", ".env.test", ".env.test.local"];
function findTemplates(tree, directory) {
  return TARGETS.flatMap(
    (target) => templateNames(target).map((name) => posix12.join(directory, name)).find((path) => tree.kind(path) === "file") ?? []
  );
}
function targetOf(template) {
  const target = TARGETS.find((name) => templateNames(name).includes(posix12.basename(template)));
  return posix12.join(posix12.dirname(template), target ?? ".env");
}
function templateNames(target) {
  return [
    ...MARKS2.map((mark) => `${target}.${mark}`),
    ...MARKS2.flatMap((mark) => [`${target}-${mark}`, `${target}_${mark}`, `${target.slice(1)}.${mark}`]),
    ...["example", "sample", "template"].flatMap((mark) => [`${mark}${target}`, `.${mark}${target}`])
  ];
}

// src/envfile/save.ts
var MAX_BYTES = 1e6;
function saveEnv(root, directory, values) {
  const tree = openTree(root);
  const sources = findTemplates(tree, directory).map(
    (template) => ({ file: targetOf(template), template, text: readEnv(tree, template) })
  );
  const keys = Object.keys(values);
  if (sources.length === 0 && keys.length > 0) {
    sources.push({ file: posix13.join(directory, ".env"), text: keys.map((key2) => `${key2}=
`).join("") });
  }
  const secrets = /* @__PURE__ */ new Map();
  const files = sources.map(
    ({ text: text2, ...names }) => inFolder(root, directory, (folder) => {
      const path = join16(folder, posix13.basename(names.file));
      if (lstatSync5(path, { throwIfNoEntry: false })) {
        const missing2 = findMissing(readEnv(tree, names.file), text2, values);
        return { ...names, written: false, filled: [], generated: [], missing: missing2 };
      }
      const { text: content, ...outcome } = fillTemplate(text2, values, secrets);
      writeAtomically(path, content, 384);
      return { ...names, written: true, ...outcome };
    })
  );
  return { files, secrets: [...secrets.values()] };
}
function readEnv(tree, path) {
  const bytes = tree.readBytes(path, MAX_BYTES + 1);
  if (bytes === void 0) {
    const unreadable = tree.kind(path) === "file";
    if (unreadable) throw new Error(`${path} cannot be read: check its permissions`);
    return "";
  }
  if (bytes.length > MAX_BYTES) throw new Error(`${path} is larger than 1MB, the most that env-save reads`);
  return decodeText(bytes);
}
function inFolder(root, directory, use) {
  const check = (path) => {
    const real = realPath(path);
    if (real !== void 0 && isInside(realPath(root) ?? root, real)) return real;
    throw new Error(`${directory} is not a folder inside the repository: check the scenario's directory`);
  };
  const folder = check(`${join16(root, directory)}/`);
  if (process.platform !== "linux") return use(folder);
  const fd = openSync3(folder, constants2.O_RDONLY | constants2.O_DIRECTORY);
  try {
    check(`/proc/self/fd/${fd}`);
    return use(`/proc/self/fd/${fd}`);
  } finally {
    closeSync3(fd);
  }
}

// src/run/env-save-step.ts
function runEnvSave({ attempt, step: step2, log }) {
  const values = { ...attempt.scenario.env, ...keyVariables(attempt.scenario, step2.action) };
  const { files, secrets } = saveEnv(attempt.folders.repo, step2.directory, values);
  for (const secret of secrets) attempt.run.redactor.add(secret);
  if (files.length === 0) {
    const help = "Commit a .env.example, give the scenario `env` values, or remove the step.";
    return { status: "failed", reason: "there is no env template, and no value to write", help };
  }
  for (const { file, template, written, filled, generated, missing: missing2 } of files) {
    log.note(
      written ? `Wrote ${file}${template ? ` from ${template}` : ""}.` : `${file} is already there, and was kept.`
    );
    const lists = { "Filled from the scenario": filled, Generated: generated, "Still need a value": missing2 };
    for (const [title, keys] of Object.entries(lists)) if (keys.length > 0) log.note(`${title}: ${keys.join(", ")}`);
  }
  return { status: "passed", envFiles: files };
}

// src/resources/git/clone.ts
import { mkdirSync as mkdirSync9, readdirSync as readdirSync4, rmSync } from "node:fs";
import { resolve as resolve5 } from "node:path";

// src/resources/git/git-env.ts
var TRANSPORT = /^GIT_(SSL_|PROXY_|SSH|HTTP_|EXEC_PATH$)/;
var USER_CONFIG = /^GIT_CONFIG_(GLOBAL|SYSTEM|NOSYSTEM|COUNT|KEY_\d+|VALUE_\d+)$/;
var FIXED = {
  // Failures are recognised by their English wording.
  LC_ALL: "C",
  GIT_ALLOW_PROTOCOL: "file:git:http:https:ssh",
  GIT_TERMINAL_PROMPT: "0",
  GIT_ASKPASS: "",
  SSH_ASKPASS_REQUIRE: "never",
  GCM_INTERACTIVE: "never",
  // Or `git status` would refresh the source's index, and a partial clone would fill itself in.
  GIT_OPTIONAL_LOCKS: "0",
  GIT_NO_LAZY_FETCH: "1"
};
var SETTINGS = [
  ["core.hooksPath", "/dev/null"],
  ["core.fsmonitor", "false"],
  ["maintenance.auto", "false"],
  ["gc.auto", "0"],
  ["clone.rejectShallow", "false"],
  // Version 2 serves a commit that no ref points at.
  ["protocol.version", "2"],
  // Keeping the pack makes git report progress, which is how a stall is told from a long download.
  ["fetch.unpackLimit", "1"]
];
function userEnv(env) {
  const kept = keep(env, (name) => !name.startsWith("GIT_") || TRANSPORT.test(name) || USER_CONFIG.test(name));
  return withSettings(kept, SETTINGS);
}
function isolatedEnv(env, settings2 = []) {
  const kept = keep(env, (name) => TRANSPORT.test(name) || !/^(GIT_|HOME$|XDG_CONFIG_HOME$)/.test(name));
  const none = { HOME: "/dev/null", GIT_CONFIG_GLOBAL: "/dev/null", GIT_CONFIG_NOSYSTEM: "1", GIT_ATTR_NOSYSTEM: "1" };
  return withSettings({ ...kept, ...none }, [...SETTINGS, ...settings2]);
}
function keep(env, wanted) {
  const kept = Object.fromEntries(Object.entries(env).filter(([name]) => wanted(name)));
  return { http_proxy: env.HTTP_PROXY, ...kept, ...FIXED };
}
function withSettings(env, settings2) {
  const first = Number(env.GIT_CONFIG_COUNT) || 0;
  const pairs = settings2.flatMap(([key2, value], index) => [
    [`GIT_CONFIG_KEY_${first + index}`, key2],
    [`GIT_CONFIG_VALUE_${first + index}`, value]
  ]);
  return { ...env, ...Object.fromEntries(pairs), GIT_CONFIG_COUNT: String(first + settings2.length) };
}

// src/resources/git/access.ts
function accessFor(target, credential, env) {
  const origin = httpOrigin(target.url);
  const token = credential && httpOrigin(credential.serverUrl) === origin ? credential.token.trim() : "";
  const login = target.login?.() ?? (token ? `x-access-token:${token}` : void 0);
  if (origin === void 0 || login === void 0) return { env: userEnv(env), secrets: [] };
  const encoded = Buffer.from(login).toString("base64");
  const [user = "", password] = login.split(/:(.*)/s);
  return {
    env: isolatedEnv(env, [
      [`http.${origin}/.extraHeader`, `Authorization: Basic ${encoded}`],
      // After a redirect, git would send that header to the new host too.
      ["http.followRedirects", "false"]
    ]),
    // A token is often written as the user name, with no password or a fixed one.
    secrets: [encoded, !password || password === "x-oauth-basic" ? user : password]
  };
}
function httpOrigin(url) {
  return /^https?:\/\//i.test(url) && URL.canParse(url) ? new URL(url).origin : void 0;
}

// src/resources/git/download.ts
import { appendFileSync, mkdirSync as mkdirSync8 } from "node:fs";
import { join as join17 } from "node:path";
async function download({ remote: remote2, isolated }, url, revision, folder) {
  const shallow = ["--depth=1", "--progress", "--no-recurse-submodules"];
  if (revision.kind === "exact") {
    const { source: source2 } = revision;
    const format = /^[\da-f]{64}$/.test(source2) ? "sha256" : "sha1";
    await isolated("init", "--quiet", "--template=", `--object-format=${format}`);
    await isolated("remote", "add", "--", "origin", url);
    await remote2("fetch", ...shallow, "origin", source2.startsWith("refs/tags/") ? `${source2}:${source2}` : source2);
    await isolated("checkout", "--progress", "--detach", "FETCH_HEAD");
  } else {
    const branch = revision.kind === "name" ? [`--branch=${revision.name}`] : [];
    const bare = ["--no-local", "--no-checkout", "--template=", "--origin=origin"];
    await remote2("clone", ...shallow, ...bare, ...branch, "--", url, ".");
    await isolated("checkout", "--progress", "--force", "HEAD", "--");
  }
  for (const name of ["hooks", "info"]) mkdirSync8(join17(folder, ".git", name), { recursive: true });
  appendFileSync(join17(folder, ".git/info/exclude"), "");
}

// src/resources/git/failure.ts
var CloneError = class extends Error {
  name = "CloneError";
  /** What to do about it. */
  help;
  /** Whether trying again may work. */
  transient;
  constructor(message, help, transient) {
    super(message);
    this.help = help;
    this.transient = transient;
  }
};
var CAUSES = [
  {
    pattern: /returned error: 30\d/,
    reason: () => "the server redirects elsewhere, as it does for a renamed or moved repository",
    help: () => "Credentials never follow a redirect. Give the current name or URL; some servers need the .git ending."
  },
  {
    pattern: /Remote branch .* not found|couldn't find remote ref|not our ref|unadvertised object|unknown revision/,
    reason: ({ ref }) => `it has no branch, tag or commit ${ref}`,
    help: ({ target, ref }) => target.localRoot === void 0 && /^[\da-f]{4,39}$|[~^]/i.test(ref) ? "A server knows a commit only by its full id. Give all of its digits." : "Check the ref, and that it has been committed and pushed. A pull request with conflicts has no merge ref."
  },
  {
    pattern: /invalid reference: HEAD/,
    reason: () => "its default branch has no commit",
    help: () => "Commit the project first, or give a branch as the ref."
  },
  {
    pattern: /dubious ownership/,
    reason: () => "it belongs to another user, so git does not trust it",
    help: ({ target }) => `If you trust it, list ${target.url} and its .git folder under safe.directory in git's global config.`
  },
  {
    pattern: /Host key verification failed|Permission denied \(/,
    help: () => "Firstrun answers no ssh prompt. Accept the host key and load your key into ssh-agent, or use https."
  },
  {
    pattern: /could not read (Username|Password)|Authentication failed|returned error: 40[134]|repository.* not found/i,
    reason: ({ secrets }) => `it does not exist, or ${secrets.length > 0 ? "the token may not read it" : "it is private"}`,
    help: ({ secrets }) => secrets.length > 0 ? "Check the name, and that the token is valid. A workflow's own token reads no other private repository." : "Check the name. A private repository needs a token, which goes to its own server only, or git's credential helper."
  },
  {
    pattern: /certificate (problem|verif)|SSL: /i,
    help: () => "If the server or a proxy uses a private certificate authority, name its file in GIT_SSL_CAINFO."
  },
  { pattern: /No space left|quota exceeded/, help: () => "Free some disk space." },
  {
    pattern: /(error:|HTTP|response|code) (408|429|5\d\d)|timed out|Could(n't| not) (resolve|connect)|Failed to connect|Connection (reset|refused|closed)|early EOF|unexpected disconnect|hung up unexpectedly|RPC failed|Empty reply|TLS connection|Network is unreachable/i,
    help: () => "Check the network and the proxy settings, then try again.",
    transient: true
  }
];
function explainFailure(stderr, attempt) {
  const cause = CAUSES.find(({ pattern }) => pattern.test(stderr));
  const reason = cause?.reason?.(attempt) ?? gist(stderr, attempt.secrets);
  const help = cause?.help(attempt) ?? `Check that \`git clone ${attempt.target.url}\` works on this machine.`;
  return new CloneError(`Could not clone ${attempt.target.display}: ${reason}.`, help, cause?.transient ?? false);
}
function gist(stderr, secrets) {
  return secrets.reduce((text2, secret) => text2.replaceAll(secret, "***"), stderr).replace(/\/\/[^/\s]*@/g, "//").split(/[\r\n]+/).filter(
    (line) => !/^(Cloning into|hint:|Please make sure|and the repository)|(objects|deltas|files): +\d/.test(line)
  ).map((line) => line.replace(new RegExp("^(fatal|error): |\\p{Cc}|[.\\s]+$", "gu"), "")).filter(Boolean).slice(-3).join("; ").slice(0, 600);
}

// src/resources/git/git-process.ts
import { spawn as spawn3 } from "node:child_process";
var STALL_MS = 12e4;
var GitFailure = class extends Error {
};
function gitRunner(cwd, env, limits) {
  const { signal, stallMs } = limits;
  return (...args) => new Promise((resolve7, reject) => {
    signal.throwIfAborted();
    const child = spawn3("git", args, { cwd, env, detached: true, stdio: ["ignore", "pipe", "pipe"] });
    let stdout = "";
    let stderr = "";
    let stalled = false;
    const stop = () => {
      killGroup(child.pid);
      child.stdout.destroy();
      child.stderr.destroy();
    };
    const stall = setTimeout(() => {
      stalled = true;
      stop();
    }, stallMs);
    signal.addEventListener("abort", stop);
    child.stdout.setEncoding("utf8").on("data", (text2) => stdout += text2);
    child.stderr.setEncoding("utf8").on("data", (text2) => {
      stderr = (stderr + text2).slice(-16e3);
      stall.refresh();
    });
    child.on("error", (error) => reject(errnoOf(error) === "ENOENT" ? gitIsMissing() : error));
    child.on("exit", () => setTimeout(() => child.stderr.destroy(), 2e3).unref());
    child.on("close", (code, killedBy) => {
      clearTimeout(stall);
      signal.removeEventListener("abort", stop);
      if (stalled) reject(new GitFailure(`timed out after ${stallMs / 1e3}s without progress`));
      else if (code === 0 && !signal.aborted) resolve7(stdout);
      else reject(new GitFailure(stderr.trim() || `git ${args[0]} ended with ${killedBy ?? `exit code ${code}`}`));
    });
  });
}
function killGroup(pid) {
  try {
    if (pid !== void 0) process.kill(-pid, "SIGKILL");
  } catch {
  }
}
function gitIsMissing() {
  return new UserError("machine", "git is not on PATH.", "Install git 2.32 or later.");
}

// src/resources/git/notices.ts
var LFS_POINTER = "version https://git-lfs.github.com/spec/";
async function uncommittedWork(source2, revision, commit) {
  const records = (await statusOf(source2)).split("\0").filter(Boolean);
  if (!records.includes(`# branch.oid ${commit}`)) return [];
  const paths2 = records.flatMap((record2) => /^(?:\?|1(?: \S+){7}|u(?: \S+){9}) (.*)/s.exec(record2)?.[1] ?? []);
  if (paths2.length === 0) return [];
  if (revision.kind === "name" && !records.includes(`# branch.head ${revision.name}`)) {
    if (await source2("branch", "--list", revision.name) !== "") return [];
  }
  const message = `Uncommitted work was left out: ${someOf(paths2)}.`;
  return [{ code: "uncommitted-work", level: "warning", message, help: "Commit it to have it checked." }];
}
async function lfsPointers(git, folder, prefix = "") {
  if (await git("ls-files", "--", "*.gitattributes") === "") return [];
  const tree = openTree(folder);
  const tracked = (await git("ls-files", "-z", "--", ":(attr:filter=lfs)")).split("\0");
  const pointers = tracked.filter((path) => tree.readBytes(path, LFS_POINTER.length)?.toString() === LFS_POINTER);
  if (pointers.length === 0) return [];
  const paths2 = someOf(pointers.map((path) => prefix + path));
  const message = `Git LFS content was not fetched; steps see pointers in place of ${paths2}.`;
  return [{ code: "lfs-not-fetched", level: "warning", message }];
}
function submoduleLeftOut(prefix, path, why) {
  const ending = "entry" in why ? "; its folder is empty" : `: ${why.because}`;
  return {
    code: "submodule-not-fetched",
    level: "warning",
    message: `The submodule ${printable(prefix + path)} was not fetched${ending}.`,
    ..."entry" in why && { help: `To fetch it, add to the scenario: ${listingHelp(why.entry)}` },
    place: { file: `${printable(prefix)}.gitmodules` }
  };
}
function listingHelp(entry) {
  return `clone: [${entry}]  # with --scope ${entry} (in the Action, scope: ${entry})`;
}
async function statusOf(source2) {
  const options = ["--no-renames", "--no-ahead-behind", "--untracked-files=normal", "--ignore-submodules=dirty"];
  try {
    return await source2("status", "--porcelain=v2", "--branch", "-z", ...options);
  } catch (error) {
    if (error instanceof GitFailure) return "";
    throw error;
  }
}
function someOf(paths2) {
  const named = paths2.slice(0, 3).map(printable).join(", ");
  return paths2.length > 3 ? `${named} and ${paths2.length - 3} more` : named;
}
function printable(path) {
  return path.replace(new RegExp("\\p{Cc}", "gu"), "?");
}

// src/resources/git/revision.ts
function parseRevision(ref, target) {
  if (/^[-+]|[\s:*?[\\\p{Cc}]/u.test(ref)) {
    const help = "Give a branch, a tag, a commit id or refs/pull/N/head.";
    throw new CloneError(`${JSON.stringify(ref)} cannot be a ref of ${target.display}.`, help, false);
  }
  if (ref === "HEAD") return { kind: "default" };
  if (ref.startsWith("refs/heads/")) return { kind: "name", name: ref.slice("refs/heads/".length) };
  if (/^([\da-f]{40}|[\da-f]{64})$/i.test(ref)) return { kind: "exact", source: ref.toLowerCase() };
  if (/^pull\/\d+\/(head|merge)$/.test(ref)) return { kind: "exact", source: `refs/${ref}` };
  return ref.startsWith("refs/") ? { kind: "exact", source: ref } : { kind: "name", name: ref };
}
async function resolveLocally(source2, revision) {
  if (revision.kind !== "name") return revision;
  const { name } = revision;
  const [branch, tag, tracked] = [`refs/heads/${name}`, `refs/tags/${name}`, `refs/remotes/origin/${name}`];
  const refs = (await source2("for-each-ref", "--format=%(refname)", branch, tag, tracked)).split("\n");
  if (refs.includes(branch) || refs.includes(tag)) return revision;
  try {
    const commit = await source2("rev-parse", "--verify", `${refs.includes(tracked) ? tracked : name}^{commit}`);
    return { kind: "exact", source: commit.trim() };
  } catch (error) {
    throw error instanceof GitFailure ? new GitFailure(`unknown revision ${name}`) : error;
  }
}

// src/resources/git/clone.ts
async function cloneTarget(target, options) {
  const { env, signal, stallMs = STALL_MS } = options;
  const ref = options.ref || "HEAD";
  const destination = resolve5(options.destination);
  const asked = parseRevision(ref, target);
  mkdirSync9(destination, { recursive: true });
  if (readdirSync4(destination).length > 0) throw new Error(`Cannot clone into ${destination}: it is not empty`);
  const { env: remoteEnv, secrets } = accessFor(target, options.credential, env);
  const limits = { signal, stallMs };
  const remote2 = gitRunner(destination, remoteEnv, limits);
  const isolated = gitRunner(destination, isolatedEnv(env), limits);
  const source2 = target.localRoot === void 0 ? void 0 : gitRunner(target.localRoot, userEnv(env), limits);
  try {
    const revision = source2 ? await resolveLocally(source2, asked) : asked;
    await download({ remote: remote2, isolated }, target.url, revision, destination);
    const commit = (await isolated("rev-parse", "HEAD")).trim();
    const [uncommitted, leftOut] = await Promise.all([
      source2 ? uncommittedWork(source2, revision, commit) : [],
      lfsPointers(isolated, destination)
    ]);
    signal.throwIfAborted();
    return { commit, notices: [...uncommitted, ...leftOut] };
  } catch (error) {
    signal.throwIfAborted();
    if (!(error instanceof GitFailure)) throw error;
    rmSync(destination, { recursive: true, force: true });
    throw explainFailure(error.message, { target, ref, secrets });
  }
}

// src/run/outcome.ts
function outcomeOfSteps(steps2) {
  const deciding = decidingStep(steps2);
  if (deciding) return { verdict: deciding.status, reason: `${deciding.id}: ${deciding.reason}`, help: deciding.help };
  if (steps2.some(({ status }) => status === "passed")) return { verdict: "passed" };
  if (steps2.length === 0) {
    const help = "List the commands under `steps` in .github/firstrun.yml, or set `directory` to the project.";
    return { verdict: "blocked", reason: "Nothing ran: no step was detected.", help };
  }
  const actions = [...new Set(steps2.map(({ action: action2 }) => action2))].filter((action2) => action2 !== "launch");
  return {
    verdict: "blocked",
    reason: "Nothing ran: no step is allowed.",
    help: actions.length > 1 ? `Allow the steps that should run: --allow ${actions.join(",")}, or \`allow: [${actions.join(", ")}]\` in the scenario or the Action.` : steps2[0]?.help
  };
}
function outcomeOfError(error) {
  const reason = placedMessage(error);
  if (/ENOSPC|No space left on device/.test(reason)) return { verdict: "crashed", reason, help: STORAGE_HELP };
  if (error instanceof CloneError) return { verdict: error.transient ? "crashed" : "failed", reason, help: error.help };
  if (error instanceof UserError) {
    const ours = error.code === "storage" || error.code === "machine";
    return { verdict: ours ? "crashed" : "failed", reason, help: error.help };
  }
  return { verdict: error instanceof FileTooLarge ? "failed" : "crashed", reason };
}
function resultOfError(error) {
  const { verdict, ...why } = outcomeOfError(error);
  if (verdict !== "crashed") return { status: verdict, ...why };
  const storage = errnoOf(error) === "storage" || errnoOf(error) === "ENOSPC";
  return { status: verdict, ...why, crash: error instanceof BridgeError ? "sandbox" : storage ? "storage" : "runner" };
}
function outcomeOfHalt(cause) {
  if (cause === "cancelled") return { verdict: "cancelled", reason: "The run was cancelled." };
  return { verdict: "failed", reason: cause.reason, help: cause.help };
}

// src/run/step.ts
var FULL_DISK_BYTES = 1e6;
async function runStep(attempt, step2, record2) {
  if (isCancelled(attempt, record2)) return;
  const started = performance.now();
  const closers = [];
  const close = () => closers.splice(0).forEach((closer) => closer());
  let log;
  let app;
  let result;
  try {
    const judgement = judgeStep(step2, attempt.scenario, attempt.tree, attempt.plan.project);
    const risky = judgement.installs ? await (await import("./review-KH4NF2XT.js")).reviewStep(attempt, step2, judgement) : void 0;
    if (isCancelled(attempt, record2)) return;
    const blocked2 = judgement.blocked ?? risky;
    if (blocked2) {
      Object.assign(record2, { status: "blocked", ...blocked2 });
      return;
    }
    log = begin(attempt, record2);
    closers.push(() => log?.close());
    const active = {
      attempt,
      step: step2,
      record: record2,
      log,
      onClose: (closer) => closers.unshift(closer),
      serve: (one) => app = one
    };
    announceStep(attempt, "step-start", record2);
    result = step2.action === "env-save" ? runEnvSave(active) : await runCommandStep(active, judgement);
    if (result.envFiles) noteSavedEnv(attempt, result.envFiles);
  } catch (error) {
    result = resultOfError(error);
  }
  record2.durationMs = Math.round(performance.now() - started);
  conclude(attempt, record2, result, log);
  if (app === void 0) return close();
  const { dismiss } = app;
  const ended = app.ended.then((last) => {
    close();
    concludeApp(attempt, record2, last, log);
    return last;
  });
  ended.catch(() => void 0);
  attempt.apps.push({ ended, dismiss: () => dismiss().then(() => ended) });
}
function isCancelled({ halt }, record2) {
  if (halt.cause === "cancelled") Object.assign(record2, { status: "cancelled", reason: "the run was cancelled" });
  return halt.cause === "cancelled";
}
function begin({ run, scenario: scenario2, record: owner }, record2) {
  const path = posix14.join(scenario2.name, "logs", `${record2.id}.log`);
  const log = new StepLog(join18(run.journal.runDir, path), run.redactor, (text2) => {
    run.emit({ type: "output", scenario: owner, step: record2, text: text2 });
  });
  Object.assign(record2, {
    status: "running",
    attempts: record2.attempts + 1,
    startedAt: (/* @__PURE__ */ new Date()).toISOString(),
    log: path
  });
  return log;
}
function conclude(attempt, record2, result, log) {
  Object.assign(record2, result);
  if (result.status === "passed") return;
  record2.excerpt = log && excerptOf(log.tail);
  const { bavail, bsize } = statfsSync(attempt.folders.root);
  if (result.status === "failed" && bavail * bsize < FULL_DISK_BYTES) {
    Object.assign(record2, {
      status: "crashed",
      crash: "storage",
      reason: `the disk is full (${result.reason})`,
      help: STORAGE_HELP
    });
  }
}
function concludeApp(attempt, record2, last, log) {
  if (last.exitCode === 0) {
    const message = `The app of ${record2.id} ended by itself, before the scenario did.`;
    addNotices(attempt, [{ code: "app-ended", level: "warning", message }]);
  }
  if (last.status === "passed" || last.status === "cancelled") return;
  conclude(attempt, record2, { ...last, reason: `after it was ready: ${last.reason}` }, log);
  announceStep(attempt, "step-end", record2);
}

// src/run/steps.ts
async function runSteps(attempt) {
  const records = attempt.record.steps;
  try {
    for (const [index, record2] of records.entries()) {
      const stopper = decidingStep(records.slice(0, index));
      if (record2.status === "planned" && stopper) Object.assign(record2, notReached(stopper));
      else if (record2.status === "planned") await runStep(attempt, attempt.plan.steps[index], record2);
      announceStep(attempt, "step-end", record2);
      addNotices(attempt, hintsAfter(attempt, record2));
    }
  } finally {
    await Promise.all(attempt.apps.map((app) => app.dismiss()));
  }
}
function notReached({ id, status }) {
  const what = status === "blocked" || status === "cancelled" ? `was ${status}` : status;
  return { status: "blocked", reason: `not run, because ${id} ${what}` };
}

// src/run/attempt.ts
async function runAttempt(site) {
  const { scenario: scenario2, plan, folders, access } = site;
  const root = plan.project?.root ?? scenario2.directory;
  const runner = { ...site.run.runner, env: yieldToRepository(site.run.runner.env, site.tree, root) };
  const usesCargo = plan.project?.manager === "cargo" || Object.values(scenario2.network.hosts).flat().includes("crates");
  if (usesCargo) stageCargoMirror(folders.home, runner.env);
  let opened;
  const open = async () => {
    const sandbox = await site.run.openSandbox({
      runner,
      folders,
      access,
      gate: new Gate(site.ledger, { upstream: runner.upstream, resolver: systemResolver, authority: site.authority }),
      ports: gatePorts(scenario2.network, runner.registries),
      env: registryVariables(runner.npm, site.tree, root)
    });
    addNotices(site, sandbox.notices);
    return fitToProject(sandbox, site);
  };
  const attempt = { ...site, sandbox: () => opened ??= open(), managerReady: false, apps: [] };
  try {
    await runSteps(attempt);
    const isSound = !site.halt.cause && site.record.steps.every(({ crash }) => crash === void 0);
    site.record.changes = opened && isSound ? await findChanges(site, await opened) : void 0;
  } finally {
    await (await opened?.catch(() => void 0))?.close();
  }
}

// src/run/changes.ts
import { lstatSync as lstatSync6, writeFileSync as writeFileSync4 } from "node:fs";
import { lstat, readdir } from "node:fs/promises";
import { join as join19 } from "node:path";
import { setTimeout as sleep4 } from "node:timers/promises";
var MOST_PATHS = 50;
var SECOND_NS = 1000000000n;
async function markNow(scratch) {
  const stamp = () => {
    writeFileSync4(join19(scratch, "mark"), ".");
    return lstatSync6(join19(scratch, "mark"), { bigint: true }).ctimeNs;
  };
  const ctimeNs = stamp();
  for (let turn = 0; turn < 50 && stamp() === ctimeNs; turn++) await sleep4(1);
  return { ctimeNs, clockOffsetMs: Date.now() - performance.now() };
}
async function changedSince(mark, roots) {
  if (Date.now() - performance.now() < mark.clockOffsetMs - 20) throw new Error("the clock was set back");
  const changed = [];
  const visit3 = async (label, path) => {
    if (changed.length >= MOST_PATHS) return;
    const stats = await lstat(path, { bigint: true });
    const before = changed.length;
    if (stats.isDirectory()) for (const name of await readdir(path)) await visit3(join19(label, name), join19(path, name));
    if (changed.length === before && isLater(stats, mark)) changed.push(stats.isDirectory() ? `${label}/` : label);
  };
  for (const [label, path] of roots) await visit3(label, path);
  return changed;
}
function isLater({ ctimeNs }, mark) {
  return ctimeNs > mark.ctimeNs - (ctimeNs % SECOND_NS === 0n ? 2n * SECOND_NS : 0n);
}

// src/run/halt.ts
var Halt = class {
  #controller = new AbortController();
  #timer;
  #cancel;
  #onCancel = () => this.#end("cancelled");
  cause;
  constructor(cancel, wallClockMs) {
    const reason = `the scenario ran out of its ${formatDuration(wallClockMs)}`;
    const help = "Find the slow step, or raise watchdog.wall-clock.";
    this.#timer = setTimeout(() => this.#end({ trigger: "wall-clock", reason, help }), wallClockMs);
    this.#cancel = cancel;
    cancel.addEventListener("abort", this.#onCancel);
    if (cancel.aborted) this.#onCancel();
  }
  get signal() {
    return this.#controller.signal;
  }
  dispose() {
    clearTimeout(this.#timer);
    this.#cancel.removeEventListener("abort", this.#onCancel);
  }
  #end(cause) {
    this.cause ??= cause;
    this.#controller.abort();
  }
};

// src/run/retry.ts
import { mkdirSync as mkdirSync10, readdirSync as readdirSync5, renameSync } from "node:fs";
import { basename as basename6, dirname as dirname11, join as join20, posix as posix15 } from "node:path";

// src/run/retry-policy.ts
var RETRIABLE = ["clone", "sandbox", "signal"];
function decideRetry(facts) {
  const obstacle = obstacleTo(facts);
  return {
    retried: obstacle === void 0,
    reason: obstacle ?? "nothing had changed since the clone",
    changedPaths: facts.changedPaths
  };
}
function obstacleTo({ crash, retries, halted, changedPaths, reached, doubt }) {
  if (!RETRIABLE.includes(crash)) return "this kind of crash would happen again";
  if (retries > 0) return "the one retry was used";
  if (halted) return "the scenario was told to stop";
  if (changedPaths.length > 0) return "files had changed since the clone";
  if (reached.length > 0) return `a step had connected to ${reached.join(", ")}`;
  return doubt === void 0 ? void 0 : `changes could not be ruled out: ${doubt}`;
}

// src/run/retry.ts
function mayRetry(job, cause, facts) {
  const { record: record2 } = job;
  const decision = decideRetry({ ...facts, retries: record2.retries, halted: job.halt.cause !== void 0 });
  (record2.retryDecisions ??= []).push({ cause, ...decision });
  if (decision.retried) record2.retries++;
  const paths2 = decision.changedPaths.length > 0 ? `: ${decision.changedPaths.slice(0, 5).join(", ")}` : "";
  const message = decision.retried ? `Retrying once (${cause}), as ${decision.reason}.` : `Not retried, as ${decision.reason}${paths2}.`;
  addNotices(job, [{ code: "retry", level: decision.retried ? "warning" : "info", message }]);
  return decision.retried;
}
async function effectsSince(mark, site) {
  const { folders, record: record2, access } = site;
  const providers2 = site.extras.flatMap(
    ({ claims }) => claims.flatMap(({ group, fallback }) => fallback ? [] : group)
  );
  const served = record2.network.connections.filter(
    ({ group, decision }) => decision === "allowed" && (group === SERVICE_GROUP || providers2.includes(group ?? ""))
  );
  const reached = [...new Set(served.map(({ host, port }) => `${host}:${port}`))];
  const doubt = record2.isolation.level === "observed" ? "nothing confined the steps" : void 0;
  const writable = access.allowWrite.map(({ source: source2 }) => [source2, source2]);
  try {
    const changedPaths = await changedSince(mark, [[".", folders.repo], ["~", folders.home], ...writable]);
    const beside = readdirSync5(dirname11(folders.repo)).filter((name) => name !== basename6(folders.repo));
    return { changedPaths: [...changedPaths, ...beside.slice(0, 10).map((name) => `../${name}`)], reached, doubt };
  } catch (error) {
    return { changedPaths: [], reached, doubt: messageOf(error) };
  }
}
function resetSteps({ run, record: record2, plan, scenario: scenario2 }) {
  record2.steps = record2.steps.map(({ log, attempts }, index) => {
    const fresh = { ...newStepRecord(plan.steps[index], scenario2), attempts };
    if (log === void 0) return fresh;
    const kept = posix15.join(posix15.dirname(log), "attempt-1", basename6(log));
    mkdirSync10(dirname11(join20(run.journal.runDir, kept)), { recursive: true });
    renameSync(join20(run.journal.runDir, log), join20(run.journal.runDir, kept));
    return { ...fresh, earlierLog: kept };
  });
}

// src/run/review-ahead.ts
async function reviewAhead(site) {
  const { scenario: scenario2, plan, tree, record: record2 } = site;
  for (const [index, step2] of plan.steps.entries()) {
    const judgement = judgeStep(step2, scenario2, tree, plan.project);
    if (!judgement.installs) continue;
    if (site.run.request.mode === "run" && !step2.blocked) return;
    const blocked2 = await (await import("./review-KH4NF2XT.js")).reviewStep(site, step2, judgement);
    site.halt.signal.throwIfAborted();
    if (blocked2 === void 0) return;
    const [held, ...later] = record2.steps.slice(index);
    Object.assign(held ?? {}, { status: "blocked", ...blocked2 });
    for (const next of later.filter(({ status }) => status === "planned")) {
      Object.assign(next, { status: "blocked", reason: `it follows the blocked step "${step2.id}"` });
    }
    return;
  }
}

// src/run/site.ts
import { setTimeout as sleep6 } from "node:timers/promises";

// src/network/ledger.ts
var MAX_ENTRIES = 1e3;
var MAX_LOOKUPS = 200;
var Ledger = class {
  #network;
  #entries = /* @__PURE__ */ new Map();
  #listed = { allowed: 0, denied: 0, faked: 0 };
  #lookups = /* @__PURE__ */ new Map();
  #connected = /* @__PURE__ */ new Set();
  constructor(network) {
    this.#network = network;
  }
  /** The entry that counts this attempt. Its caller adds the bytes. */
  count(attempt) {
    const { step: step2, host, port, group, decision, origin } = attempt;
    const key2 = `${step2} ${host} ${port} ${decision} ${origin?.package} ${origin?.script} ${origin?.process}`;
    const entry = this.#entries.get(key2) ?? { ...attempt, count: 0, bytesSent: 0, bytesReceived: 0 };
    if (entry.count++ === 0) this.#list(key2, entry);
    if (this.#lookups.delete(`${step2} ${host}`)) this.#network.lookups = [...this.#lookups.values()];
    if (decision === "allowed" && group !== null && !this.#network.hostGroups.includes(group)) {
      this.#network.hostGroups.push(group);
    }
    return entry;
  }
  lookedUp(step2, host) {
    const key2 = `${step2} ${host}`;
    if (this.#connected.has(key2) || this.#lookups.has(key2) || this.#lookups.size >= MAX_LOOKUPS) return;
    this.#lookups.set(key2, { step: step2, host });
    this.#network.lookups = [...this.#lookups.values()];
  }
  #list(key2, entry) {
    if (this.#listed[entry.decision]++ >= MAX_ENTRIES) {
      this.#network.unlisted++;
      return;
    }
    this.#entries.set(key2, entry);
    this.#connected.add(`${entry.step} ${entry.host}`);
    this.#network.connections.push(entry);
  }
};

// src/providers/check.ts
var VARIABLE = "FIRSTRUN_PROVIDER_CHECK";
var PROGRAM = String.raw`
const tunnel = (host) => new Promise((resolve, reject) => {
  if (!process.env.HTTPS_PROXY) return resolve(undefined);
  require('http').request(process.env.HTTPS_PROXY, { method: 'CONNECT', path: host + ':443' })
    .on('connect', ({ statusCode }, socket) => statusCode === 200 ? resolve(socket) : reject(new Error('denied')))
    .on('error', reject).end();
});
const get = ({ host, path, headers }) => tunnel(host).then((socket) => new Promise((resolve, reject) => {
  const createConnection = () => require('tls').connect({ socket, host, port: 443, servername: host });
  const request = require('https').get({ host, path, headers: { ...headers, host }, createConnection }, (answer) => {
    let body = '';
    answer.on('data', (chunk) => (body += chunk)).on('error', reject);
    answer.on('end', () => resolve([answer.statusCode, body.replace(/\s+/g, ' ').slice(0, 300)]));
  });
  request.on('error', reject).setTimeout(60000, () => request.destroy(new Error('no answer in 60s')));
}));
(async () => {
  let failed = false;
  for (const check of checks) {
    const call = check.name + ' (' + check.mode + '): GET https://' + check.host + check.path;
    const [status, text] = await get(check).catch((error) => [0, error.message]);
    if (status >= 200 && status < 300) console.log(call + ' answered ' + status);
    else {
      failed = true;
      console.log('Error: ' + call + (status ? ' answered ' + status : ' failed') + ': ' + text);
    }
  }
  process.exit(failed ? 1 : 0);
})();`;
function defaultCheck(providers2) {
  const open = providers2.filter(({ mode }) => mode !== "block");
  const block = (reason, line) => ({
    blocked: { reason, help: `Give the step a \`run\`, or add to the scenario:  providers: { ${line} }` }
  });
  if (open.length === 0) return block("no provider is fake or real, so there is nothing to check", "openai: fake");
  for (const provider2 of open) {
    const { name, check } = provider2;
    if (check === void 0) return block(`no read-only call is known for ${name}`, `${name}: { check: /PATH }`);
    if (!checkHost(provider2)) return block(`${name} has only wildcards for hosts`, `${name}: { hosts: [HOST] }`);
  }
  return { command: `node -e "$${VARIABLE}" # ${open.map(({ name }) => name).join(", ")}` };
}
function checkVariable(providers2) {
  const checks = providers2.filter(({ mode }) => mode !== "block").map((provider2) => {
    const { name, mode, check: path } = provider2;
    const [header, value] = keyHeader(provider2, standInKey(provider2));
    const own = { "user-agent": "firstrun", accept: "application/json", [header]: value };
    return { name, mode, host: checkHost(provider2), path, headers: { ...own, ...CATALOGUE.get(name)?.checkHeaders } };
  });
  return { [VARIABLE]: `const checks = ${JSON.stringify(checks)};${PROGRAM}` };
}
function checkHost({ hosts: hosts2 }) {
  return hosts2.find((host) => !host.startsWith("*."));
}

// src/plan/cargo/detect.ts
var import_semver2 = __toESM(require_semver(), 1);
import { posix as posix16 } from "node:path";

// src/plan/tool-notices.ts
function unlockedNotice(lockfile) {
  return {
    code: "no-lockfile",
    level: "info",
    message: `There is no ${lockfile}, so the install is not frozen and may differ from run to run.`,
    help: "Commit the lockfile."
  };
}
function toolchainNotice(file, wanted, actual, help) {
  return {
    code: "toolchain-mismatch",
    level: "warning",
    message: `${file} asks for ${wanted}, but this machine has ${actual}.`,
    help,
    place: { file }
  };
}

// src/plan/cargo/detect.ts
var cargo2 = { marker: "Cargo.toml", managers: ["cargo"], find, detect };
function find(tree, directory) {
  const file = posix16.join(directory, "Cargo.toml");
  return tree.kind(file) === "file" ? { file, manager: "cargo" } : void 0;
}
function detect(scenario2, tree, machine) {
  const { directory } = scenario2;
  const file = posix16.join(directory, "Cargo.toml");
  const manifest = readToml(tree, file);
  if (manifest === void 0) return void 0;
  if (scenario2.install.scripts !== "allow") {
    throw new UserError(
      "bad-scenario",
      "`install.scripts` cannot be kept with Cargo, which runs build.rs and procedural macros in every build and has no switch for them.",
      "Remove `install.scripts`. To decide by what would run, use `install.max-risk` and `install.approve`.",
      scenario2.place
    );
  }
  const root = cargoRoot(tree, directory);
  const isLocked = tree.kind(posix16.join(root, "Cargo.lock")) === "file";
  const flag2 = isLocked ? " --locked" : "";
  const least = textAt(manifest, "package", "rust-version") ?? textAt(peekToml(tree, posix16.join(root, "Cargo.toml")), "workspace", "package", "rust-version");
  return {
    project: { manager: "cargo", root, registryGroup: "crates", buildRunsScripts: true },
    commands: {
      install: { command: `cargo fetch${flag2}`, directory: root },
      build: { command: `cargo build${flag2}`, directory },
      test: { command: `cargo test${flag2}`, directory }
    },
    notices: [
      ...isLocked ? [] : [unlockedNotice("Cargo.lock")],
      ...pinnedToolchain(tree, directory, machine) ?? leastVersion(file, least, machine)
    ]
  };
}
function pinnedToolchain(tree, directory, { tools }) {
  const file = ancestry(directory).flatMap((folder) => ["rust-toolchain", "rust-toolchain.toml"].map((name) => posix16.join(folder, name))).find((path) => tree.kind(path) === "file");
  if (file === void 0 || tools === void 0) return void 0;
  const channel = textAt(peekToml(tree, file), "toolchain", "channel") ?? /^\s*([\w.-]+)\s*$/.exec(tree.read(file) ?? "")?.[1];
  if (channel === void 0) return void 0;
  const names = tools.rustupToolchains();
  const present = names ?? [tools.version("rustc") ?? []].flat();
  const fits2 = (name) => names ? name === channel || name.startsWith(`${channel}-`) && !/^\d/.test(name.slice(channel.length + 1)) : channel === "stable" || `${name}.`.startsWith(`${channel}.`);
  if (present.some(fits2)) return [];
  const help = `Install it before Firstrun starts: rustup toolchain install ${channel}`;
  return [toolchainNotice(file, `Rust ${channel}`, present.join(", ") || "none", help)];
}
function leastVersion(file, least, { tools }) {
  const actual = least && import_semver2.default.validRange(least) ? tools?.version("rustc") : void 0;
  if (actual === void 0 || import_semver2.default.satisfies(actual, `>=${least}`)) return [];
  return [
    toolchainNotice(file, `Rust ${least} or later`, actual, "Put a newer Rust first on PATH before Firstrun starts.")
  ];
}

// src/plan/go/detect.ts
var import_semver3 = __toESM(require_semver(), 1);
import { posix as posix17 } from "node:path";
var go2 = { marker: "go.mod", managers: ["go"], find: find2, detect: detect2 };
function find2(tree, directory) {
  const file = ["go.work", "go.mod"].map((name) => posix17.join(directory, name)).find((path) => tree.kind(path) === "file");
  return file === void 0 ? void 0 : { file, manager: "go" };
}
function detect2({ directory }, tree, machine) {
  const found = find2(tree, directory);
  if (found === void 0) return void 0;
  const workspace = goWorkspace(tree, directory);
  const root = workspace?.root ?? directory;
  const modules = workspace?.root === directory ? workspace.members : [directory];
  const packages = modules.map((folder) => quote(`./${posix17.join(posix17.relative(`/${directory}`, `/${folder}`), "...")}`)).join(" ");
  const isVendored = tree.kind(posix17.join(root, "vendor/modules.txt")) === "file";
  const commands = {
    // With a vendor folder there is nothing to download, and listing checks that it is complete.
    install: isVendored ? { command: `go list ${packages}`, directory } : { command: "go mod download", directory: root },
    build: { command: `go build ${packages}`, directory }
  };
  if (hasFileBelow(tree, directory, /_test\.go$/)) commands.test = { command: `go test ${packages}`, directory };
  const notices = newerToolchain(tree, workspace ? posix17.join(root, "go.work") : found.file, machine);
  return { project: { manager: "go", root, registryGroup: "go" }, commands, notices };
}
function newerToolchain(tree, file, { tools }) {
  const directives = readDirectives(tree, file);
  const declared = ["toolchain", "go"].flatMap((verb) => import_semver3.default.coerce(firstWord(directives, verb))?.version ?? []);
  const [wanted] = import_semver3.default.rsort(declared);
  const actual = wanted && tools?.version("go");
  if (!wanted || !actual || import_semver3.default.gte(actual, wanted)) return [];
  const help = "Go fetches it in the install, unless GOTOOLCHAIN forbids that. Or put it first on PATH; in a workflow, with actions/setup-go.";
  return [toolchainNotice(file, `Go ${wanted}`, actual, help)];
}

// src/plan/node/detect.ts
import { posix as posix20 } from "node:path";

// node_modules/package-manager-detector/dist/constants.mjs
var LOCKS = {
  "aube-lock.yaml": "aube",
  "aube-workspace.yaml": "aube",
  "bun.lock": "bun",
  "bun.lockb": "bun",
  "deno.lock": "deno",
  "nub.lock": "nub",
  "upm.lock": "upm",
  "pnpm-lock.yaml": "pnpm",
  "pnpm-workspace.yaml": "pnpm",
  "yarn.lock": "yarn",
  "package-lock.json": "npm",
  "npm-shrinkwrap.json": "npm"
};

// src/plan/node/declared-manager.ts
var import_semver4 = __toESM(require_semver(), 1);
var HASH = /^sha(1|224|256|384|512)\.[0-9a-f]+$/;
function declaredManager(manifest, override) {
  const [, name, version] = /^\^?([^@]+)(?:@(.*))?$/s.exec(textAt(manifest.fields, "packageManager") ?? "") ?? [];
  const engines = [valueAt(manifest.fields, "devEngines", "packageManager")].flat();
  const declaration = [
    { key: "packageManager", name, version },
    ...engines.map((entry) => ({ key: "devEngines", name: textAt(entry, "name"), version: textAt(entry, "version") }))
  ].find((entry) => entry.name !== void 0 && (override === void 0 || entry.name === override));
  if (declaration === void 0) return void 0;
  const refuse2 = (problem, help) => new UserError(
    "bad-scenario",
    `"${declaration.key}" in ${manifest.file} ${problem}`,
    help,
    placeOfKey(manifest, declaration.key)
  );
  const manager = NODE_MANAGERS.find((known) => known === declaration.name);
  if (manager === void 0) {
    throw refuse2(
      `names ${JSON.stringify(declaration.name)}, which Firstrun cannot set up`,
      `Choose one of ${NODE_MANAGERS.join(", ")} in the scenario:   install: { manager: npm }`
    );
  }
  if (!declaration.version || declaration.version === "latest") return { manager };
  const [range = "", hash] = declaration.version.split(/\+(.*)/s);
  if (import_semver4.default.validRange(range) === null || hash?.startsWith("sha") && !HASH.test(hash)) {
    throw refuse2(
      `has no valid version of ${manager}: ${JSON.stringify(declaration.version)}`,
      `Write a version from the npm registry, as in ${manager}@1.2.3 or ${manager}@1.2.3+sha512.HEX_DIGEST`
    );
  }
  return { manager, version: import_semver4.default.valid(range) ?? range, ...hash?.startsWith("sha") && { hash } };
}

// src/plan/node/engines.ts
var import_semver5 = __toESM(require_semver(), 1);
import { posix as posix18 } from "node:path";
var LTS_MAJORS = new Map(
  Object.entries({ erbium: 12, fermium: 14, gallium: 16, hydrogen: 18, iron: 20, jod: 22, krypton: 24 })
);
function engineNotices(tree, directory, manifests, { manager, version }, { nodeVersion }) {
  const node2 = import_semver5.default.valid(nodeVersion);
  const nodeDemands = [...manifests.flatMap(manifestDemands), ...versionFileDemands(tree, directory)];
  const managerDemands = manifests.map((manifest) => engineDemand(manifest, manager));
  return [
    ...unmet(nodeDemands, node2).map(
      ({ source: source2, range, place }) => ({
        code: "node-mismatch",
        level: "warning",
        message: `${source2} asks for Node.js ${range}, but the steps run on ${node2}.`,
        help: "Put that version first on PATH before Firstrun starts; in a workflow, with actions/setup-node.",
        place
      })
    ),
    ...unmet(managerDemands, version).map(
      ({ source: source2, range, place }) => ({
        code: "manager-mismatch",
        level: "warning",
        message: `${source2} asks for ${manager} ${range}, but the steps use ${version}.`,
        help: "Make `engines`, `packageManager` and the lockfile agree.",
        place
      })
    )
  ];
}
function unmet(demands, actual) {
  return demands.filter(
    ({ range }) => actual && range && import_semver5.default.validRange(range) && !import_semver5.default.intersects(actual, range)
  );
}
function engineDemand(manifest, name) {
  const range = textAt(manifest.fields, "engines", name);
  return { source: `engines.${name} in ${manifest.file}`, range, place: placeOfKey(manifest, "engines") };
}
function manifestDemands(manifest) {
  const runtimes = [valueAt(manifest.fields, "devEngines", "runtime")].flat();
  const runtime = runtimes.find((entry) => textAt(entry, "name") === "node");
  const source2 = `devEngines.runtime in ${manifest.file}`;
  return [
    engineDemand(manifest, "node"),
    { source: source2, range: textAt(runtime, "version"), place: placeOfKey(manifest, "devEngines") }
  ];
}
function versionFileDemands(tree, directory) {
  return [".nvmrc", ".node-version"].flatMap((name) => {
    const file = ancestry(directory).map((folder) => posix18.join(folder, name)).find((path) => tree.kind(path) === "file");
    if (file === void 0) return [];
    const written = /\S+/.exec((tree.read(file) ?? "").replaceAll(/#.*/g, ""))?.[0];
    const lts = LTS_MAJORS.get(written?.toLowerCase().replace("lts/", "") ?? "");
    return [{ source: file, range: lts === void 0 ? written : String(lts), place: { file } }];
  });
}

// src/plan/node/implied-version.ts
var import_semver6 = __toESM(require_semver(), 1);
import { posix as posix19 } from "node:path";
var LOCKFILE_HEAD_BYTES = 4096;
var OLDEST_NODE = {
  "pnpm 8.x": "16.14.0",
  "pnpm 9.x": "18.12.0",
  "pnpm 10.x": "18.12.0",
  "pnpm 11.x": "22.13.0",
  "pnpm 12.x": "18.0.0"
};
function impliedVersion(manager, tree, root, manifest, { nodeVersion }) {
  if (manager === "npm") return void 0;
  const pinned = import_semver6.default.valid(textAt(manifest?.fields, "volta", manager));
  if (pinned) return pinned;
  const readers = lockfileReaders(manager, tree, root);
  const node2 = import_semver6.default.coerce(nodeVersion);
  const runnable = readers.filter((range) => !node2 || import_semver6.default.gte(node2, OLDEST_NODE[`${manager} ${range}`] ?? "0.0.0"));
  const engine = textAt(manifest?.fields, "engines", manager);
  if (engine === void 0 || import_semver6.default.validRange(engine) === null) return runnable[0] ?? readers[0];
  const fitting = [...runnable, ...readers].find((range) => import_semver6.default.intersects(range, engine));
  if (fitting === void 0) return runnable[0] ?? readers[0];
  if (import_semver6.default.subset(fitting, engine)) return fitting;
  if (import_semver6.default.subset(engine, fitting)) return import_semver6.default.valid(engine) ?? engine;
  return new import_semver6.default.Range(engine).set.map((comparators) => `${comparators.map(({ value }) => value).join(" ")} ${fitting}`).join(" || ");
}
function vendoredYarn(tree, root) {
  const path = textAt(peekYaml(tree, posix19.join(root, ".yarnrc.yml")), "yarnPath") ?? /^yarn-path\s+"?([^"\r\n]+)/m.exec(tree.read(posix19.join(root, ".yarnrc")) ?? "")?.[1];
  if (path === void 0) return void 0;
  return { vendored: path, version: import_semver6.default.valid(/yarn-(.+)\.c?js$/.exec(posix19.basename(path))?.[1]) ?? void 0 };
}
function lockfileReaders(manager, tree, root) {
  const head = (name) => decodeText(tree.readBytes(posix19.join(root, name), LOCKFILE_HEAD_BYTES) ?? Buffer.alloc(0));
  if (manager === "bun") return [head("bun.lock") === "" ? "1.x" : "^1.2.0"];
  if (manager === "pnpm") {
    const lockfile2 = head("pnpm-lock.yaml");
    const format2 = Number(/^lockfileVersion:\s*['"]?(\d+)/m.exec(lockfile2)?.[1] ?? 9);
    if (format2 < 9) return [format2 < 6 ? "7.x" : "8.x"];
    return format2 > 9 || lockfile2.startsWith("---") ? ["12.x", "11.x"] : ["10.x", "9.x", "11.x", "12.x"];
  }
  const lockfile = head("yarn.lock");
  const format = /^__metadata:\s+version:\s*(\d+)/m.exec(lockfile)?.[1];
  if (format !== void 0) return [berryFor(Number(format))];
  if (lockfile !== "") return ["1.x"];
  return tree.kind(posix19.join(root, ".yarnrc.yml")) ? ["4.x", "3.x"] : ["1.x", "4.x", "3.x"];
}
function berryFor(format) {
  if (format <= 4) return "2.x";
  if (format === 5) return "3.1.x";
  if (format === 6) return "^3.2.0";
  if (format <= 8) return ">=4.0.0 <4.14.0";
  return format === 9 ? "4.14.x" : "^4.15.0";
}

// src/plan/node/detect.ts
var node = { marker: "package.json", managers: NODE_MANAGERS, find: find3, detect: detect3 };
var SCRIPTS = { build: ["build"], test: ["test"], launch: ["dev", "start", "serve"] };
var PLACEHOLDER = /^echo\s+["']?(Error: )?no tests? specified["']?(\s*(&&|;)\s*exit \d)?$/i;
function find3(tree, directory) {
  const file = posix20.join(directory, "package.json");
  return tree.kind(file) === "file" ? { file, manager: findLockfiles(tree, directory)[0]?.manager ?? "npm" } : void 0;
}
function detect3(scenario2, tree, machine) {
  const { directory } = scenario2;
  const own = readManifest(tree, directory);
  if (own === void 0 && !tree.kind(posix20.join(directory, "pnpm-workspace.yaml"))) return void 0;
  const root = workspaceRoot(tree, directory);
  const top = readManifest(tree, root);
  const manifests = (top?.file === own?.file ? [top] : [top, own]).filter((manifest) => manifest !== void 0);
  const lockfiles = findLockfiles(tree, root);
  const override = scenario2.install.manager;
  const declared = manifests.reduce(
    (found, manifest) => found ?? declaredManager(manifest, override),
    void 0
  );
  const manager = override ?? declared?.manager ?? lockfiles[0]?.manager ?? hintedManager(tree, root, top);
  const version = declared?.version ?? impliedVersion(manager, tree, root, top, machine);
  const project = { ...declared, manager, version, root, registryGroup: "npm" };
  const vendored = manager === "yarn" ? vendoredYarn(tree, root) : void 0;
  if (vendored) Object.assign(project, vendored, { version: vendored.version ?? version });
  const isLocked = lockfiles.some((lockfile) => lockfile.manager === manager);
  const commands = scriptCommands(manager, own, directory);
  commands.install = { command: installCommand(project, isLocked), directory: root };
  const notices = [
    ...override ? [] : rivalLockfiles(lockfiles, manager, declared !== void 0),
    ...isLocked ? [] : missingLockfile(tree, project),
    ...engineNotices(tree, directory, manifests, project, machine),
    ...scenario2.steps ? [] : memberOnlyScripts(tree, directory, commands)
  ];
  return { project, commands, notices };
}
function findLockfiles(tree, root) {
  return Object.entries(LOCKS).flatMap(([name, agent]) => {
    const manager = NODE_MANAGERS.find((known) => known === agent);
    const file = posix20.join(root, name);
    return manager && name !== "pnpm-workspace.yaml" && tree.kind(file) === "file" ? [{ file, manager }] : [];
  });
}
function hintedManager(tree, root, manifest) {
  if (tree.kind(posix20.join(root, "pnpm-workspace.yaml"))) return "pnpm";
  if (tree.kind(posix20.join(root, ".yarnrc.yml"))) return "yarn";
  const only = /\bonly-allow\s+(\w+)/.exec(textAt(manifest?.fields, "scripts", "preinstall") ?? "")?.[1];
  return NODE_MANAGERS.find((known) => known === only) ?? "npm";
}
function installCommand({ manager, version }, isLocked) {
  if (manager === "npm") return isLocked ? "npm ci" : "npm install";
  if (manager === "yarn" && isBerry(version)) return `yarn install ${isLocked ? "--immutable" : "--no-immutable"}`;
  return `${manager} install${isLocked ? " --frozen-lockfile" : ""}`;
}
function scriptCommands(manager, manifest, directory) {
  const commands = {};
  for (const action2 of ["build", "test", "launch"]) {
    const name = SCRIPTS[action2].find((script2) => hasScript(manifest, script2));
    if (name === void 0) continue;
    const isShorthand = manager !== "bun" && (name === "test" || name === "start");
    commands[action2] = { command: `${manager} ${isShorthand ? "" : "run "}${name}`, directory };
  }
  return commands;
}
function hasScript(manifest, name) {
  const script2 = manifest?.scripts.get(name)?.trim();
  return !!script2 && !PLACEHOLDER.test(script2);
}
function rivalLockfiles(lockfiles, manager, isDeclared) {
  const rival = lockfiles.find((lockfile) => lockfile.manager !== manager);
  if (rival === void 0) return [];
  const files = lockfiles.map(({ file }) => file).join(" and ");
  return [
    {
      code: "several-lockfiles",
      level: isDeclared ? "info" : "warning",
      message: `Found ${files}; using ${manager}${isDeclared ? ", as package.json declares" : ""}.`,
      help: `Delete the stale lockfile, or choose in the scenario:   install: { manager: ${rival.manager} }`,
      place: { file: rival.file }
    }
  ];
}
function missingLockfile(tree, { manager, root }) {
  const settings2 = [".npmrc", ".yarnrc", "pnpm-workspace.yaml"].map((name) => tree.read(posix20.join(root, name)) ?? "");
  const optOut = /^[ \t]*((package-lock|lockfile)\s*[=:]\s*["']?false|--(install\.)?no-lockfile\s+true)/m;
  if (settings2.some((text2) => optOut.test(text2))) return [];
  return [
    {
      code: "no-lockfile",
      level: "info",
      message: `There is no ${manager} lockfile, so the install is not frozen and may differ from run to run.`,
      help: "Commit the lockfile."
    }
  ];
}
function memberOnlyScripts(tree, directory, commands) {
  return ["build", "test"].flatMap((action2) => {
    if (commands[action2]) return [];
    const member = workspaceMembers(tree, directory).find((folder) => hasScript(peekManifest(tree, folder), action2));
    if (member === void 0) return [];
    return [
      {
        code: "workspace-scripts",
        level: "warning",
        message: `No ${action2} step was detected: the workspace's root has no "${action2}" script, though ${member} has.`,
        help: `Add one to the root, write the scenario's \`steps\`, or set:   directory: ${member}`
      }
    ];
  });
}

// src/plan/python/detect.ts
import { posix as posix23 } from "node:path";

// src/plan/python/commands.ts
import { posix as posix21 } from "node:path";
var TEST_FILE = /^(test.*|.*_test)\.py$/;
var MAX_SOURCE_BYTES = 2e5;
function testCommand(tree, directory, names) {
  if (!hasFileBelow(tree, directory, TEST_FILE)) return void 0;
  const isDjango = tree.kind(posix21.join(directory, "manage.py")) === "file";
  if (isDjango && !names.has("pytest-django")) return "python manage.py test";
  if ([...names].some((name) => /^pytest(-|$)/.test(name))) return "python -m pytest";
  const isCase = (file) => /^test.*\.py$/.test(posix21.basename(file)) && /\bTestCase\b/.test(source(tree, file));
  const folders = new Set([...filesBelow(tree, directory)].filter(isCase).map((file) => posix21.dirname(file)));
  if (folders.has(directory)) return "python -m unittest";
  const folder = ["tests", "test"].find((name) => folders.has(posix21.join(directory, name)));
  if (folder === void 0) return void 0;
  return tree.kind(posix21.join(directory, folder, "__init__.py")) ? "python -m unittest" : `python -m unittest discover -s ${folder}`;
}
function launchCommand(tree, directory, names) {
  const text2 = (name) => source(tree, posix21.join(directory, name));
  if (/django/i.test(text2("manage.py"))) return "python manage.py runserver";
  if (names.has("flask") && /\bFlask\(|\bcreate_app\b/.test(text2("app.py") + text2("wsgi.py"))) return "flask run";
  if (!names.has("uvicorn")) return void 0;
  const file = ["main.py", "app.py", "app/main.py"].find(
    (name) => /^app\b[^=\n]*= *(FastAPI|Starlette)\(/m.test(text2(name))
  );
  return file && `uvicorn ${quote(`${file.slice(0, -3).replace("/", ".")}:app`)}`;
}
function source(tree, file) {
  return tree.readBytes(file, MAX_SOURCE_BYTES)?.toString() ?? "";
}

// src/plan/python/interpreter.ts
var import_semver7 = __toESM(require_semver(), 1);
import { posix as posix22 } from "node:path";
function interpreterNotices(tree, directory, manager, { tools }) {
  const pyproject = pyprojectIn(tree, directory);
  const range = textAt(pyproject, "project", "requires-python") ?? textAt(pyproject, "tool", "poetry", "dependencies", "python");
  const pinFile = ancestry(directory).map((folder) => posix22.join(folder, ".python-version")).find((path) => tree.kind(path) === "file");
  const pin = pinFile && /^\d[\d.]*(?=\s*$)/m.exec(tree.read(pinFile) ?? "")?.[0];
  const demands = [
    ...range ? [{ file: posix22.join(directory, "pyproject.toml"), range }] : [],
    ...pinFile && pin ? [{ file: pinFile, range: pin }] : []
  ];
  const actual = demands.length > 0 ? tools?.version("python3") : void 0;
  if (actual === void 0) return [];
  const download2 = "\nuv looks for another on PATH, and downloads one with:   network: { hosts: { install: [toolchains, github] } }";
  const help = `Put that version first on PATH before Firstrun starts; in a workflow, with actions/setup-python.${manager === "uv" ? download2 : ""}`;
  return demands.filter((demand) => !demand.range.split("||").some((all) => all.split(",").every((clause) => fits(actual, clause)))).map((demand) => toolchainNotice(demand.file, `Python ${demand.range}`, `${actual} as python3`, help));
}
function fits(actual, clause) {
  const [, operator = "", version = "", star] = /^\s*(~=|[=!]=|[<>]=?|[\^~])?\s*(\d+(?:\.\d+){0,2})(\.\*)?\s*$/.exec(clause) ?? [];
  const full = import_semver7.default.coerce(version)?.version;
  if (full === void 0) return true;
  if (operator === "~=") return import_semver7.default.satisfies(actual, `${version.split(".").length > 2 ? "~" : "^"}${version}`);
  if (operator === "!=") return !import_semver7.default.satisfies(actual, star ? version : full);
  if (operator === "==") return import_semver7.default.satisfies(actual, star ? version : full);
  return import_semver7.default.satisfies(actual, operator + (/[<>]/.test(operator) ? full : version));
}

// src/plan/python/detect.ts
var PYTHON_MANAGERS = ["uv", "poetry", "pip"];
var PREFIX2 = { uv: "uv run --no-sync ", poetry: "poetry run ", pip: "" };
var python2 = {
  marker: "pyproject.toml or requirements.txt",
  managers: PYTHON_MANAGERS,
  find: find4,
  detect: detect4
};
function find4(tree, directory) {
  const file = pythonMarker(tree, directory);
  return file === void 0 ? void 0 : { file, manager: chooseManager(tree, directory) };
}
function detect4(scenario2, tree, machine) {
  const { directory } = scenario2;
  if (pythonMarker(tree, directory) === void 0) return void 0;
  const pyproject = readToml(tree, posix23.join(directory, "pyproject.toml"));
  const override = PYTHON_MANAGERS.find((name) => name === scenario2.install.manager);
  const manager = override ?? chooseManager(tree, directory);
  const root = manager === "uv" ? uvRoot(tree, directory) : directory;
  const allowsScripts = scenario2.install.scripts === "allow";
  const project = { manager, root, registryGroup: "pypi" };
  if (manager === "uv" && !allowsScripts) project.env = { UV_NO_SYNC: "1" };
  const install2 = pythonInstall(tree, manager, root);
  const commands = { install: { command: install2.command, directory: root } };
  if (manager === "uv" && allowsScripts && pyproject?.["build-system"] && valueAt(pyproject, "tool", "uv", "package") !== false) {
    commands.build = { command: "uv build", directory };
  }
  const [test, launch] = [testCommand, launchCommand].map((command) => command(tree, directory, install2.names));
  if (test) commands.test = { command: PREFIX2[manager] + test, directory };
  if (launch) commands.launch = { command: PREFIX2[manager] + launch, directory };
  const has = (name) => tree.kind(posix23.join(root, `${name}.lock`)) === "file";
  const notices = [
    ...manager === "pip" || has(manager) ? [] : [unlockedNotice(`${manager}.lock`)],
    ...!override && has("uv") && has("poetry") ? [rivalLockfile(root)] : [],
    ...interpreterNotices(tree, directory, manager, machine)
  ];
  return { project, commands, notices };
}
function chooseManager(tree, directory) {
  const root = uvRoot(tree, directory);
  if (root !== directory || tree.kind(posix23.join(root, "uv.lock"))) return "uv";
  const pyproject = pyprojectIn(tree, directory);
  if (tree.kind(posix23.join(directory, "poetry.lock")) || valueAt(pyproject, "tool", "poetry")) return "poetry";
  return valueAt(pyproject, "tool", "uv") ? "uv" : "pip";
}
function rivalLockfile(root) {
  return {
    code: "several-lockfiles",
    level: "warning",
    message: "Found uv.lock and poetry.lock; using uv.",
    help: "Delete the stale lockfile, or choose in the scenario:   install: { manager: poetry }",
    place: { file: posix23.join(root, "poetry.lock") }
  };
}

// src/plan/ecosystems.ts
var ALL = [node, cargo2, go2, python2];
var ECOSYSTEMS = ALL.map((ecosystem) => ({
  ...ecosystem,
  detect(scenario2, tree, machine) {
    const { manager } = scenario2.install;
    if (manager !== void 0 && !ecosystem.managers.includes(manager)) return void 0;
    const detection = ecosystem.detect(scenario2, tree, machine);
    if (detection === void 0) return void 0;
    const others = ALL.filter((other) => other !== ecosystem).flatMap(
      (other) => other.find(tree, scenario2.directory) ?? []
    );
    const notices = [...detection.notices, ...nameOthers(others, detection, scenario2)];
    return { ...detection, notices, project: { ...detection.project, toolRequired: usesDetectedCommand(scenario2) } };
  }
}));
function usesDetectedCommand({ steps: steps2 }) {
  return steps2?.some(({ action: action2, run }) => action2 === "install" && run === void 0) ?? true;
}
function nameOthers(others, { project }, scenario2) {
  const [first] = others;
  if (first === void 0) return [];
  return [
    {
      code: "several-ecosystems",
      level: scenario2.install.manager || scenario2.steps ? "info" : "warning",
      message: `Only the ${project.manager} project is detected and reviewed. Also found: ${others.map(({ file }) => file).join(", ")}.`,
      help: `To cover another, add a scenario with:   install: { manager: ${first.manager} }`,
      place: { file: first.file }
    }
  ];
}

// src/plan/plan.ts
var DETECTED_ORDER = ["install", "build", "test", "provider-check", "launch"];
function planScenario(scenario2, tree, machine) {
  const detection = detect5(scenario2, tree, machine);
  const notices = detection?.notices ?? (scenario2.steps ? [] : [noProject(scenario2)]);
  const steps2 = [];
  let stopper;
  for (const wanted of scenario2.steps ?? detectSteps(scenario2, tree, detection)) {
    const step2 = fillStep(wanted, scenario2, detection);
    const blocked2 = stopper ?? step2.blocked ?? judgeStep(step2, scenario2, tree, detection?.project).blocked;
    steps2.push(blocked2 ? { ...step2, blocked: blocked2 } : step2);
    if (blocked2 && !step2.detected) {
      stopper ??= { reason: `it follows the blocked step "${step2.id}"`, help: blocked2.help };
    }
  }
  return { project: detection?.project, steps: steps2, notices };
}
function detect5(scenario2, tree, machine) {
  for (const ecosystem of ECOSYSTEMS) {
    const detection = ecosystem.detect(scenario2, tree, machine);
    if (detection) return detection;
  }
  return void 0;
}
function detectSteps(scenario2, tree, detection) {
  const anyReal = scenario2.providers.some(({ mode }) => mode === "real");
  const actions = DETECTED_ORDER.filter(
    (action2) => action2 === "provider-check" ? anyReal : detection?.commands[action2]
  );
  if (findTemplates(tree, scenario2.directory).length > 0) actions.unshift("env-save");
  return actions.map((action2) => ({ id: action2, action: action2 }));
}
function fillStep({ run, ...step2 }, scenario2, detection) {
  const found = run === void 0 ? detection?.commands[step2.action] : void 0;
  return {
    ...step2,
    command: run ?? found?.command ?? null,
    directory: found?.directory ?? scenario2.directory,
    detected: scenario2.steps === void 0,
    ...run === void 0 && step2.action === "provider-check" ? defaultCheck(scenario2.providers) : {}
  };
}
function noProject({ directory }) {
  const markers = ECOSYSTEMS.map((ecosystem) => ecosystem.marker).join(" or ");
  return {
    code: "no-project",
    level: "warning",
    message: `No project was detected: there is no ${markers} in ${directory === "." ? "the repository's root" : directory}.`,
    help: "Set the scenario's `directory` to the project's folder, or write its `steps`."
  };
}

// src/run/extras.ts
import { writeFileSync as writeFileSync5 } from "node:fs";
import { join as join21 } from "node:path";
var BUNDLE = "authorities.pem";
var BUNDLE_VARIABLES = [
  ...CA_VARIABLES.filter((name) => name !== "SSL_CERT_DIR"),
  "npm_config_cafile",
  "AWS_CA_BUNDLE",
  "GRPC_DEFAULT_SSL_ROOTS_FILE_PATH"
];
async function trustClaims(claims, lent, upstream) {
  const domains = [...new Set(claims.flatMap((claim) => claim.domains))];
  if (domains.length === 0) return {};
  const { createAuthority } = await import("./authority-VL4WPQZW.js");
  const authority = await createAuthority(domains);
  writeFileSync5(join21(lent, BUNDLE), authority.pem + await trustedAuthorities(upstream));
  const env = (_, lentDir) => Object.fromEntries(BUNDLE_VARIABLES.map((name) => [name, join21(lentDir, BUNDLE)]));
  return { authority, extra: { claims: [], env } };
}

// src/run/listed-repos.ts
import { writeFileSync as writeFileSync6 } from "node:fs";
import { homedir as homedir2 } from "node:os";
import { join as join24, relative as relative3 } from "node:path";
import { setTimeout as sleep5 } from "node:timers/promises";

// src/resources/git/archives.ts
import { randomUUID as randomUUID2 } from "node:crypto";
import { createReadStream } from "node:fs";
import { rm, stat } from "node:fs/promises";
import { join as join22 } from "node:path";
import { pipeline } from "node:stream/promises";

// src/resources/git/archive-path.ts
var SLUG2 = String.raw`(?<slug>[\w-]+/[\w.-]+)`;
var REF = String.raw`(?<ref>\w[\w.+@/-]*)`;
var FORMS2 = /* @__PURE__ */ new Map([
  ["codeload.github.com", new RegExp(String.raw`^/${SLUG2}/(?<kind>(?:legacy\.)?(?:tar\.gz|zip))/${REF}$`)],
  ["api.github.com", new RegExp(`^/repos/${SLUG2}/(?<kind>tarball|zipball)(?:/${REF}?)?$`)],
  ["github.com", new RegExp(String.raw`^/${SLUG2}/archive/${REF}\.(?<kind>tar\.gz|zip)$`)]
]);
var ARCHIVE_HOSTS = [...FORMS2.keys()];
function parseArchivePath(host, path) {
  const { slug, kind, ref } = FORMS2.get(host)?.exec(path)?.groups ?? {};
  if (!slug || !kind || /\.\.|\/\.(?:\/|$)|\/\//.test(path)) return void 0;
  return { slug, ref, format: kind.includes("zip") ? "zip" : "tar.gz", legacy: /^legacy|ball$/.test(kind) };
}
function slugInPath(host, path) {
  const start = host === "api.github.com" ? "/repos" : "";
  return new RegExp(`^${start}/${SLUG2}(?:[/?]|$)`).exec(path)?.groups?.slug?.replace(/\.git$/, "");
}

// src/resources/git/mirror.ts
import { mkdirSync as mkdirSync11, rmSync as rmSync2 } from "node:fs";
async function openMirror(target, folder, context) {
  const { signal } = context;
  const { env, secrets } = accessFor(target, context.credential, context.env);
  const remote2 = gitRunner(folder, env, { signal, stallMs: STALL_MS });
  const git = isolatedGit(folder, context);
  let filled = false;
  let queue = Promise.resolve();
  const fill = async (commit) => {
    try {
      if (!filled) {
        rmSync2(folder, { recursive: true, force: true });
        mkdirSync11(folder, { recursive: true });
        await remote2("clone", "--bare", "--progress", "--no-local", "--template=", "--", target.url, ".");
        await git("config", "uploadpack.allowAnySHA1InWant", "true");
        await git("config", "uploadpack.allowFilter", "true");
        filled = true;
      }
      if (commit === void 0 || await commitIn(git, commit)) return;
      const refspec = `${commit}:refs/pinned/${commit}`;
      await remote2("--git-dir=.", "fetch", "--progress", "--no-recurse-submodules", "--", target.url, refspec);
    } catch (error) {
      signal.throwIfAborted();
      if (!(error instanceof GitFailure)) throw error;
      throw explainFailure(error.message, { target, ref: commit ?? "HEAD", secrets });
    }
  };
  return {
    folder,
    urls: await urlsOf(target, context),
    git,
    fill(commit) {
      const turn = queue.then(() => fill(commit));
      queue = turn.catch(() => void 0);
      return turn;
    }
  };
}
function mirrorOf(url, mirrors) {
  return mirrors.find(({ urls }) => urls.some((known) => sameRepository(known, url)));
}
async function urlsOf({ url, localRoot }, { env, signal }) {
  if (localRoot === void 0) return [url];
  const source2 = gitRunner(localRoot, userEnv(env), { signal, stallMs: STALL_MS });
  const origin = await answerOf(source2("config", "--get", "remote.origin.url"));
  return origin ? [url, withoutLogin(origin)] : [url];
}
function isolatedGit(folder, { env, signal }) {
  return gitRunner(folder, isolatedEnv(env), { signal, stallMs: STALL_MS });
}
function commitIn(git, ref) {
  return answerOf(git("rev-parse", "--verify", "--end-of-options", `${ref}^{commit}`));
}
async function answerOf(asking) {
  try {
    return (await asking).trim();
  } catch (error) {
    if (error instanceof GitFailure) return void 0;
    throw error;
  }
}

// src/resources/git/archives.ts
function archiveClaims(shelf) {
  if (!shelf.mirrors.some(({ urls }) => urls.some((url) => addressOf(url)?.host === "github.com"))) return [];
  return ARCHIVE_HOSTS.map((host) => ({
    group: "github",
    fallback: true,
    domains: [host],
    matches: (asked, port) => asked === host && port === 443,
    rule: (action2) => action2 === "install" ? { decision: "allowed", serve: (exchange) => serve(exchange, shelf) } : { reason: "it is not on the allowlist", help: hostHelp(action2, host) }
  }));
}
async function serve(exchange, shelf) {
  const { host, request: request2, response } = exchange;
  const { method = "", url: path = "" } = request2;
  const slug = slugInPath(host, path);
  const mirror = slug === void 0 ? void 0 : mirrorOf(urlOf(slug), shelf.mirrors);
  const archive = parseArchivePath(host, path);
  if (mirror && archive && ["GET", "HEAD"].includes(method)) {
    const commit = await commitIn(mirror.git, archive.ref ?? "HEAD");
    const mayAsk = commit !== void 0 || /^[\da-f]{40}$/.test(archive.ref ?? "");
    if (mayAsk && await relay(exchange, shelf)) return;
    if (commit) return sendArchive(exchange, { ...archive, commit }, mirror, shelf.scratch);
    return void response.writeHead(404).end(`No branch or tag of ${slug} has ${archive.ref}.
`);
  }
  if (mirror && method === "HEAD" && /^\/[^/]+\/[^/]+$/.test(path)) return void response.writeHead(404).end();
  const unlisted2 = slug !== void 0 && !mirror;
  const reason = unlisted2 ? `clone does not list ${slug}` : "clone opens only the archives of listed repositories";
  const listable = unlisted2 && !path.includes("/releases/");
  exchange.deny(reason, listable ? listingHelp(entryFor(urlOf(slug), shelf.serverUrl)) : hostHelp("install", host));
  response.writeHead(403, { "content-type": "text/plain" }).end(`Denied by Firstrun: ${reason}.
`);
}
async function relay(exchange, { mirrors }) {
  const { method = "GET", url: path = "" } = exchange.request;
  const answer = await exchange.forward({ method, path, headers: { "user-agent": "firstrun" } }).catch(() => void 0);
  if (!answer) return false;
  const { statusCode, headers } = answer;
  if (statusCode === 200) {
    const kept = Object.entries(headers).filter(([name]) => name.startsWith("content-"));
    await pipeline(answer, exchange.response.writeHead(200, Object.fromEntries(kept)));
    return true;
  }
  answer.destroy();
  const [location, host = "", onward = ""] = /^https:\/\/([^/]+)(\/.*)$/.exec(headers.location ?? "") ?? [];
  const next = parseArchivePath(host, onward);
  if (!next || !mirrorOf(urlOf(next.slug), mirrors)) return false;
  exchange.response.writeHead(302, { location, "content-length": 0 }).end();
  return true;
}
async function sendArchive({ request: request2, response }, { slug, ref = "HEAD", format, legacy, commit }, mirror, scratch) {
  const version = ref.replace(/^refs\/(?:heads|tags)\//, "").replace(/^v(?=\d)/, "");
  const top = (legacy ? `${slug}-${commit.slice(0, 7)}` : `${slug.split("/")[1]}-${version}`).replaceAll("/", "-");
  const file = join22(scratch, `archive-${randomUUID2()}`);
  try {
    await mirror.git("archive", `--format=${format}`, `--prefix=${top}/`, `--output=${file}`, commit);
    const type = format === "zip" ? "application/zip" : "application/x-gzip";
    response.writeHead(200, { "content-type": type, "content-length": (await stat(file)).size });
    if (request2.method === "HEAD") response.end();
    else await pipeline(createReadStream(file), response);
  } finally {
    await rm(file, { force: true });
  }
}
function urlOf(slug) {
  return `https://github.com/${slug}`;
}
function hostHelp(action2, host) {
  return `network: { hosts: { ${action2}: [${host}] } }`;
}

// src/resources/git/rewrites.ts
var NAME_CHARACTERS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_.".split("");
function rewriteConfig(rewrites, texts) {
  const rules = /* @__PURE__ */ new Map();
  for (const { urls, folder } of rewrites) {
    for (const spelling of urls.flatMap((url) => spellingsOf(url, texts))) {
      for (const written of [spelling, `${spelling}.git`]) {
        rules.set(written, `file://${folder.replaceAll("%", "%25")}`);
        for (const longer of NAME_CHARACTERS.map((next) => written + next)) {
          if (!rules.has(longer)) rules.set(longer, longer);
        }
      }
    }
  }
  const sections = [...rules].map(([from, to]) => `[url ${quote3(to)}]
	insteadOf = ${quote3(from)}
`);
  return `[protocol "file"]
	allow = always
${sections.join("")}`;
}
function spellingsOf(url, texts) {
  const address = addressOf(url);
  if (!address) return [];
  const { host, port, web, path } = address;
  if (host === "") return [path, `file://${path}`];
  const withPort = port ? `${host}:${port}` : host;
  const [site, shell] = web ? [withPort, host] : [host, withPort];
  const user = address.user || "git";
  const starts = [`https://${site}/`, `http://${site}/`, `git://${shell}/`, `${user}@${host}:`, `${user}@${host}:/`];
  starts.push(`ssh://${user}@${shell}/`, `git+ssh://${user}@${shell}/`, `https://git@${site}/`);
  const pattern = new RegExp(path.replace(/[^\w/]/g, "\\$&"), "gi");
  const cases = /* @__PURE__ */ new Set([path, path.toLowerCase(), ...texts.flatMap((text2) => text2.match(pattern) ?? [])]);
  return [...cases].slice(0, 6).flatMap((name) => starts.map((start) => start + name));
}
function quote3(text2) {
  return `"${text2.replace(/["\\]/g, "\\$&")}"`;
}

// src/resources/git/submodules.ts
import { readdirSync as readdirSync6, realpathSync } from "node:fs";
import { join as join23 } from "node:path";
import { pathToFileURL } from "node:url";
async function checkOutSubmodules(clone2, bases, context) {
  const notices = [];
  const count = await visit({ folder: realpathSync.native(clone2), prefix: "", bases }, context, notices);
  if (count > 0) await answerOf(isolatedGit(clone2, context)("submodule", "absorbgitdirs"));
  return notices.sort((a, b) => a.message < b.message ? -1 : 1);
}
async function visit(parent, context, notices) {
  const git = isolatedGit(parent.folder, context);
  const listed = [];
  for (const { path, commit, name, url: written, update } of await submodulesOf(git)) {
    const urls = written === void 0 ? [] : parent.bases.map((base) => resolveRelative(written, base));
    const url = urls.find((candidate) => mirrorOf(candidate, context.mirrors)) ?? urls.at(-1) ?? "";
    const mirror = mirrorOf(url, context.mirrors);
    const folder = join23(parent.folder, path);
    const leaveOut = (why) => notices.push(submoduleLeftOut(parent.prefix, path, why));
    if (!addressOf(url)) leaveOut({ because: ".gitmodules gives it no URL that can be listed" });
    else if (!mirror) leaveOut({ entry: entryFor(url, context.serverUrl) });
    else if (realPath(folder) !== folder || readdirSync6(folder).length > 0) {
      leaveOut({ because: "something else has its path" });
    } else {
      await git("config", "--", `submodule.${name}.url`, url);
      await git("config", "--", `submodule.${name}.active`, "true");
      if (update !== "none")
        listed.push({ folder, prefix: `${parent.prefix}${path}/`, bases: [url], url, commit, mirror });
    }
  }
  await inParallel(listed, 4, async ({ url, commit, mirror, ...checkout }) => {
    await mirror.fill(commit);
    const own = isolatedGit(checkout.folder, context);
    try {
      const source2 = pathToFileURL(mirror.folder).href;
      await download({ remote: own, isolated: own }, source2, { kind: "exact", source: commit }, checkout.folder);
      await own("remote", "set-url", "--", "origin", url);
    } catch (error) {
      if (!(error instanceof GitFailure)) throw error;
      const entry = entryFor(url, context.serverUrl);
      throw explainFailure(error.message, { target: { url: entry, display: entry }, ref: commit, secrets: [] });
    }
    notices.push(...await lfsPointers(own, checkout.folder, checkout.prefix));
    await visit(checkout, context, notices);
  });
  return listed.length;
}
async function submodulesOf(git) {
  const entries = (await git("ls-files", "--stage", "-z")).split("\0");
  const links = entries.flatMap((entry) => {
    const [, commit, path] = /^160000 (\w+) \d\t(.*)$/s.exec(entry) ?? [];
    return commit && path ? [{ commit, path }] : [];
  });
  const isRegularFile = entries.some((entry) => /^100\d+ \w+ \d\t\.gitmodules$/.test(entry));
  if (links.length === 0 || !isRegularFile) return links;
  const text2 = await answerOf(git("config", "--file=.gitmodules", "--no-includes", "--list", "-z"));
  const sections = /* @__PURE__ */ new Map();
  for (const record2 of text2?.split("\0") ?? []) {
    const [, name, key2, value] = /^submodule\.([^\n]+)\.(path|url|update)\n(.*)$/s.exec(record2) ?? [];
    if (name && key2 && value) sections.set(name, { ...sections.get(name), name, [key2]: value });
  }
  const byPath = new Map([...sections.values()].map((section2) => [section2.path?.replace(/\/$/, ""), section2]));
  return links.map((link) => ({ ...byPath.get(link.path), ...link }));
}

// src/run/listed-repos.ts
var RETRY_DELAY_MS = 1e3;
var NAMES_DEPENDENCIES = /^(?:\.gitmodules|package\.json|go\.mod|requirements.*\.txt|.*\.toml)$|[.-]lock\b/;
var NOTHING = { claims: [], env: () => ({}) };
async function fetchListedRepos(job, folders) {
  const { credential, env, serverUrl, project, scope: entries, mode } = job.run.request;
  const context = { credential, env, signal: job.halt.signal };
  const scope = { project, home: env.HOME || homedir2(), entries };
  const targets = grantRepositories(job.scenario, scope, { serverUrl, target: job.target });
  const mirrors = await Promise.all(
    targets.map(async (target, index) => {
      if (target.login) job.run.redactor.add(target.login());
      const folder = join24(folders.lent, "mirrors", `${index}-${target.name}.git`);
      return withRetry(job, await openMirror(withToken(target, credential), folder, context));
    })
  );
  if (mode === "run") await inParallel(mirrors, 4, (mirror) => mirror.fill());
  const bases = await urlsOf(job.target, context);
  addNotices(job, await checkOutSubmodules(folders.repo, bases, { ...context, mirrors, serverUrl }));
  if (mode === "plan" || mirrors.length === 0) return NOTHING;
  let config;
  const texts = dependencyFiles(folders.repo, job.scenario.directory);
  return {
    claims: archiveClaims({ mirrors, serverUrl, scratch: folders.scratch }),
    env: (_, lentDir) => ({
      GIT_CONFIG_COUNT: "1",
      GIT_CONFIG_KEY_0: "include.path",
      GIT_CONFIG_VALUE_0: config ??= lendConfig(mirrors, texts, folders.lent, lentDir),
      // Cargo's built-in git reads none of these variables.
      CARGO_NET_GIT_FETCH_WITH_CLI: "true"
    })
  };
}
function withRetry(job, mirror) {
  const fill = async (commit) => {
    try {
      await mirror.fill(commit);
    } catch (error) {
      const transient = error instanceof CloneError && error.transient;
      if (!transient || !mayRetry(job, error.message, { crash: "clone", changedPaths: [], reached: [] })) throw error;
      await sleep5(RETRY_DELAY_MS, void 0, { signal: job.halt.signal });
      await fill(commit);
    }
  };
  return { ...mirror, fill };
}
function dependencyFiles(clone2, directory) {
  const tree = openTree(clone2);
  return [.../* @__PURE__ */ new Set([".", directory])].flatMap(
    (folder) => tree.list(folder).filter(({ name }) => NAMES_DEPENDENCIES.test(name)).map(({ name }) => tree.readBytes(join24(folder, name), 16e6)?.toString() ?? "")
  );
}
function lendConfig(mirrors, texts, lent, lentDir) {
  const rewrites = mirrors.map(({ urls, folder }) => ({ urls, folder: join24(lentDir, relative3(lent, folder)) }));
  writeFileSync6(join24(lent, "mirrors", "gitconfig"), rewriteConfig(rewrites, texts));
  return join24(lentDir, "mirrors", "gitconfig");
}

// src/providers/claims.ts
function providerClaims(providers2, served) {
  const builtIn = [...CATALOGUE].flatMap(([name, api]) => {
    const provider2 = providers2.find((one) => one.name === name);
    const open = provider2 !== void 0 && served.has(name);
    const rest = {
      group: name,
      matches: (host) => ownsHost(api, host),
      domains: [],
      rule: () => open ? unlisted(provider2) : blocked(name),
      backoff: provider2?.backoff
    };
    return open ? [claimFor(provider2, served.get(name)), rest] : [rest];
  });
  const declared = providers2.filter(({ name }) => !CATALOGUE.has(name));
  return [...builtIn, ...declared.map((provider2) => claimFor(provider2, served.get(provider2.name)))];
}
function claimFor({ name, mode, hosts: hosts2, backoff }, interception) {
  return {
    group: name,
    matches: (host) => listsHost(hosts2, host),
    domains: interception ? hosts2.map((host) => host.replace(/^\*\./, "")) : [],
    backoff,
    rule(action2) {
      if (interception === void 0) return blocked(name);
      if (mode === "fake" || action2 === "provider-check") return interception;
      return { reason: `only provider-check steps may reach the real ${name}`, help: fakeLine(name) };
    }
  };
}
function blocked(name) {
  return { reason: `the provider ${name} is blocked`, help: fakeLine(name) };
}
function unlisted({ name, mode, hosts: hosts2 }) {
  const listed = hosts2.map((host) => host.startsWith("*") ? `"${host}"` : host).join(", ");
  return {
    reason: `it is not among the hosts that are served for ${name}`,
    help: `providers: { ${name}: { mode: ${mode}, hosts: [${listed}, THIS_HOST] } }`
  };
}
function fakeLine(name) {
  return `providers: { ${name}: fake }`;
}

// src/providers/serve.ts
var MOST_LISTED4 = 1e3;
var MAX_PATH_LENGTH = 200;
function interceptionFor(service) {
  const { provider: provider2, key: key2, record: record2 } = service;
  let sent = 0;
  const ask = async (exchange, route) => {
    const body = await readBody(exchange.request);
    if (body === void 0) return refusal(413, `Firstrun takes requests of up to ${MAX_BODY_BYTES / 1e6}MB.`);
    if (key2 === void 0) {
      const answer = await (await import("./fake-ADCVOQ47.js")).askFake(provider2, exchange.request, body);
      if (answer) return answer;
      service.onUnknown(route);
      const help = `Add one to the scenario, under providers.${provider2.name}.replies.`;
      return refusal(404, `Firstrun's fake ${provider2.name} has no reply for ${route}. ${help}`);
    }
    if (++sent <= provider2.maxRequests) return (await import("./real-RB7AKSUT.js")).askReal(provider2, key2, exchange, body);
    const reason = `${provider2.name} has had its max-requests of ${provider2.maxRequests}`;
    exchange.deny(reason, `providers: { ${provider2.name}: { mode: real, max-requests: ${2 * provider2.maxRequests} } }`);
    record2.refused++;
    return refusal(403, `Denied by Firstrun: ${reason}.`);
  };
  return {
    decision: key2 === void 0 ? "faked" : "allowed",
    async serve(exchange) {
      const { step: step2, request: request2, response } = exchange;
      const [method, path] = [request2.method ?? "", pathOf(request2).slice(0, MAX_PATH_LENGTH)];
      const entry = { step: step2, method, path, status: null };
      if (record2.requests.length < MOST_LISTED4) record2.requests.push(entry);
      else record2.unlisted++;
      const answer = await ask(exchange, `${method} ${path}`);
      entry.status = answer.status;
      send(response, answer);
    }
  };
}

// src/run/providers.ts
var MOST_UNKNOWN_ROUTES = 5;
function setUpProviders(job) {
  const { scenario: scenario2 } = job;
  const keys = realKeys(scenario2, job.run.request.secrets);
  const served = /* @__PURE__ */ new Map();
  const unknown2 = /* @__PURE__ */ new Set();
  for (const provider2 of scenario2.providers) {
    const { name, mode } = provider2;
    if (mode === "block") continue;
    const record2 = { name, mode, requests: [], refused: 0, unlisted: 0 };
    (job.record.providers ??= []).push(record2);
    if (mode === "fake") addNotices(job, [faked(name)]);
    const onUnknown = (route) => {
      if (unknown2.size >= MOST_UNKNOWN_ROUTES) return;
      unknown2.add(`${name} ${route}`);
      addNotices(job, [unknownRoute(name, route)]);
    };
    served.set(name, interceptionFor({ provider: provider2, key: keys.get(name), record: record2, onUnknown }));
  }
  return {
    claims: providerClaims(scenario2.providers, served),
    env: (action2) => ({
      ...keyVariables(scenario2, action2),
      ...action2 === "provider-check" ? checkVariable(scenario2.providers) : {}
    })
  };
}
function faked(name) {
  const message = `The provider ${name} is faked: a pass says nothing about the real service or a real key.`;
  return { code: "provider-faked", level: "info", message };
}
function unknownRoute(name, route) {
  return {
    code: "provider-no-reply",
    level: "warning",
    message: `The fake ${name} has no reply for ${route}, and answered 404.`,
    help: `Add one to the scenario, under providers.${name}.replies.`
  };
}

// src/run/site.ts
var CLONE_RETRY_DELAY_MS = 1e3;
async function prepareSite(job, folders) {
  const { scenario: scenario2, record: record2 } = job;
  const { commit, notices } = await clone(job, folders.repo);
  record2.commit = commit;
  const tree = openTree(folders.repo);
  try {
    if (tree.kind(scenario2.directory) !== "directory") {
      const help = "Commit the folder, or correct `directory` in the scenario.";
      throw new UserError("bad-scenario", `The commit has no folder ${scenario2.directory}.`, help);
    }
    const extras = [setUpProviders(job), await fetchListedRepos(job, folders)];
    const { authority, extra } = await trustClaims(
      extras.flatMap(({ claims }) => claims),
      folders.lent,
      job.run.runner.upstream
    );
    const plan = planScenario(scenario2, tree, job.run.runner);
    record2.manager = plan.project?.manager ?? null;
    record2.managerVersion = plan.project?.version ?? (record2.manager === "npm" ? job.run.runner.npmVersion : void 0);
    record2.steps = plan.steps.map((step2) => newStepRecord(step2, scenario2));
    announce(job, "scenario-planned");
    notices.push(...plan.notices);
    return {
      ...job,
      folders,
      tree,
      plan,
      ledger: new Ledger(record2.network),
      extras: extra ? [...extras, extra] : extras,
      authority
    };
  } finally {
    addNotices(job, notices);
  }
}
async function clone(job, destination) {
  const { credential, env } = job.run.request;
  const { signal } = job.halt;
  try {
    return await cloneTarget(job.target, { ref: job.scenario.ref, destination, credential, env, signal });
  } catch (error) {
    const transient = error instanceof CloneError && error.transient;
    if (!transient || !mayRetry(job, error.message, { crash: "clone", changedPaths: [], reached: [] })) throw error;
    await sleep6(CLONE_RETRY_DELAY_MS, void 0, { signal });
    return clone(job, destination);
  }
}

// src/run/scenario.ts
async function runScenario(waiting) {
  const { run, scenario: scenario2, record: record2, target } = waiting;
  const { request: request2 } = run;
  const started = performance.now();
  const job = { ...waiting, halt: new Halt(request2.signal, scenario2.watchdog.wallClockMs) };
  const folders = workFolders(join25(workDirectory(request2.stateDir, request2.runId), scenario2.name), target.name);
  try {
    announce(job, "scenario-start");
    job.halt.signal.throwIfAborted();
    createWorkFolders(folders);
    const site = await prepareSite(job, folders);
    stageHome(folders.home, job.access.home);
    await reviewAhead(site);
    Object.assign(record2, request2.mode === "plan" ? showPlan(site) : await runWithRetry(site));
  } catch (error) {
    Object.assign(record2, job.halt.cause ? outcomeOfHalt(job.halt.cause) : outcomeOfError(error));
    closeUnfinished(record2);
  }
  job.halt.dispose();
  record2.failure = classifyFailure(record2);
  record2.durationMs = Math.round(performance.now() - started);
  run.journal.saveSoon();
  await clearUp(job, folders);
  announce(job, "scenario-end");
}
function showPlan(site) {
  for (const step2 of site.record.steps) announceStep(site, "step-end", step2);
  return { verdict: "planned" };
}
async function runWithRetry(site) {
  const mark = await markNow(site.folders.root);
  for (; ; ) {
    await runAttempt(site);
    const { id, crash, reason } = decidingStep(site.record.steps) ?? {};
    if (!crash || !mayRetry(site, `${id}: ${reason}`, { crash, ...await effectsSince(mark, site) })) {
      return outcomeOfSteps(site.record.steps);
    }
    resetSteps(site);
    await resetWorkFolders(site.folders);
  }
}
async function clearUp(job, folders) {
  try {
    if (job.run.request.keep) {
      await unstageHome(folders.home, job.access.home);
      job.record.kept = folders.root;
    } else await removeTree(folders.root);
  } catch (error) {
    const message = `The work folder ${folders.root} could not be cleared: ${messageOf(error)}`;
    addNotices(job, [{ code: "work-left", level: "warning", message }]);
  }
}

// src/run/run.ts
async function executeRun(request2, emit) {
  const startedAt = (/* @__PURE__ */ new Date()).toISOString();
  const aims = request2.scenarios.map((scenario2) => aim(scenario2, request2));
  const runner = surveyRunner(request2.env, request2.project, [request2.stateDir, ...request2.hidden]);
  const isolation = chooseIsolation(request2, runner, (message) => emit({ type: "progress", message }));
  if (request2.mode === "run") await isolation.check();
  const redactor = redactorFor(request2, aims);
  const jobs = aims.map((job) => ({ ...job, record: newScenarioRecord(job.scenario, job.target, isolation.stated) }));
  const record2 = {
    schemaVersion: SCHEMA_VERSION,
    runId: request2.runId,
    mode: request2.mode,
    startedAt,
    finishedAt: null,
    verdict: "running",
    scenarios: jobs.map((job) => job.record)
  };
  const journal = new Journal(record2, runDirectory(request2.stateDir, request2.runId), redactor);
  const run = { request: request2, runner, journal, redactor, emit, openSandbox: (spec) => isolation.open(spec) };
  const onCancel = () => {
    record2.verdict = "cancelled";
    journal.saveSoon();
  };
  setMaxListeners2(0, request2.signal);
  request2.signal.addEventListener("abort", onCancel);
  try {
    const width = request2.maxParallel ?? (request2.isolation === "observed" ? 1 : availableParallelism());
    await inParallel(jobs, width, (job) => runScenario({ ...job, run }));
    await rmdir(workDirectory(request2.stateDir, request2.runId)).catch(() => void 0);
    record2.verdict = runVerdict(record2.scenarios);
    record2.finishedAt = (/* @__PURE__ */ new Date()).toISOString();
    journal.save();
    writePage(journal, emit);
    return { record: record2, runDir: journal.runDir };
  } finally {
    request2.signal.removeEventListener("abort", onCancel);
    journal.release();
  }
}
function aim(scenario2, request2) {
  const { repo, ref } = scenario2.repo === void 0 ? request2.defaultTarget : { repo: scenario2.repo, ref: void 0 };
  const target = resolveTarget(repo, request2);
  realKeys(scenario2, request2.secrets);
  const directory = posix24.join(target.subdirectory, scenario2.directory);
  const scope = { project: request2.project, home: request2.env.HOME || homedir3(), entries: request2.scope };
  return {
    target,
    scenario: { ...scenario2, ref: scenario2.ref ?? ref, directory, env: envWithSecrets(scenario2, request2.secrets) },
    access: grantAccess(scenario2, scope, { target, serverUrl: request2.serverUrl })
  };
}
function redactorFor({ credential, secrets }, aims) {
  const redactor = new Redactor();
  const staged = aims.flatMap(
    ({ access }) => access.home.files.flatMap(({ content }) => secretsInFile(decodeText(content)))
  );
  for (const secret of [
    credential?.token,
    ...secrets.values(),
    ...aims.map(({ target }) => target.login?.()),
    ...staged
  ]) {
    if (secret) redactor.add(secret);
  }
  return redactor;
}
function writePage({ record: record2, runDir }, emit) {
  try {
    writeAtomically(join26(runDir, "report.html"), renderHtml(record2, runDir));
  } catch (error) {
    emit({ type: "progress", message: `report.html was not written: ${messageOf(error)}` });
  }
}

// src/scenario/source.ts
import { lstatSync as lstatSync7, readFileSync as readFileSync5, statSync as statSync5 } from "node:fs";
import { relative as relative4, resolve as resolve6 } from "node:path";
var SCENARIO_FILES = [".github/firstrun.yml", ".github/firstrun.yaml", ".github/firstrun.json"];
var MAX_BYTES2 = 5e5;
function findScenarioFile(project) {
  const [first, second] = SCENARIO_FILES.filter((file) => exists(resolve6(project, file)));
  if (first === void 0) return void 0;
  if (second === void 0) return resolve6(project, first);
  const help = "Remove one, or name the one to use with --file (the `file` input).";
  throw new UserError("bad-scenario", `Both ${first} and ${second} exist`, help, { file: first });
}
function readScenarioSource(path, project) {
  const absolute = resolve6(project, path);
  const inProject = isInside(resolve6(project), absolute);
  const file = inProject ? relative4(project, absolute) || "." : absolute;
  const refuse2 = (reason, help) => new UserError("bad-scenario", `The scenario file ${file} ${reason}`, help, { file });
  const real = realPath(absolute);
  if (real === void 0) throw refuse2("does not exist", "Check the path. A relative one starts at the project.");
  if (inProject && !isInside(realPath(project) ?? project, real)) {
    throw refuse2("is a link that leads out of the project", "Name the real file with --file (the `file` input).");
  }
  const stats = statSync5(real);
  if (!stats.isFile()) throw refuse2("is not a regular file", "Name a YAML or JSON file.");
  checkSize(file, stats.size);
  try {
    return { file, text: decodeText(readFileSync5(real)) };
  } catch (error) {
    throw refuse2(`cannot be read (${errnoOf(error) ?? messageOf(error)})`, "Check its permissions.");
  }
}
function checkSize(file, bytes) {
  if (bytes <= MAX_BYTES2) return;
  const message = `The scenario file is larger than ${formatSize(MAX_BYTES2)}`;
  throw new UserError("bad-scenario", message, "Check that it is the right file, or split it.", { file });
}
function exists(path) {
  try {
    lstatSync7(path);
    return true;
  } catch {
    return false;
  }
}

// src/scenario/problems.ts
var MOST_SHOWN = 20;
function scenarioError(file, problems) {
  const sorted = problems.toSorted((a, b) => a.line - b.line);
  const [first] = sorted;
  const place = { file, line: first?.line };
  if (first && sorted.length === 1) return new UserError("bad-scenario", first.message, first.help, place);
  const lines = sorted.slice(0, MOST_SHOWN).map(({ line, message: message2, help }) => `  ${file}:${line}: ${message2}. ${help}`);
  if (sorted.length > MOST_SHOWN) lines.push(`  and ${sorted.length - MOST_SHOWN} more`);
  const message = [`The scenario file has ${sorted.length} problems:`, ...lines].join("\n");
  return new UserError("bad-scenario", message, "docs/scenario.md describes every key.", place);
}
function quote4(text2) {
  return JSON.stringify(text2.length > 80 ? `${text2.slice(0, 80)}\u2026` : text2);
}

// src/scenario/fields.ts
var SCALARS = ["string", "number", "boolean"];
var MAX_DURATION_MS = 500 * 36e5;
function section(shape) {
  return preprocess(withoutEmptyKeys, strictObject(shape).partial());
}
function withoutEmptyKeys(value) {
  if (typeof value !== "object" || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value ?? {}).map(([name, entry]) => [name, entry ?? void 0]));
}
function text(check = () => void 0) {
  const blank = { message: "is blank", help: "Give it a value, or remove it." };
  return anyText((value) => value.trim() === "" ? blank : check(value));
}
function anyText(check = () => void 0) {
  const checked = string().superRefine((value, context) => {
    const complaint = value.includes("\0") ? { message: "holds a NUL character", help: "Remove it." } : check(value);
    if (complaint) complain(context, complaint);
  });
  const asText = (value) => typeof value === "number" || typeof value === "boolean" ? String(value) : value;
  return preprocess(asText, checked).meta({ type: SCALARS });
}
function key(check) {
  return anyText(check).meta({ type: "string" });
}
function list3(item) {
  const asList = (value) => typeof value === "string" || typeof value === "number" ? splitList(String(value)) : value;
  return preprocess(asList, array(item)).meta({ type: ["array", "string", "number"] });
}
function splitList(words) {
  return words.split(/[,\n]/).map((word) => word.trim()).filter((word) => word !== "");
}
function integer(least, most = 2 ** 31 - 1) {
  const check = (value) => {
    if (/^\d+$/.test(value) && Number(value) >= least && Number(value) <= most) return void 0;
    const range = most === 2 ** 31 - 1 ? `of at least ${least}` : `from ${least} to ${most}`;
    return { message: `is ${quote4(value)}`, help: `Use a whole number ${range}.` };
  };
  return text(check).transform(Number).meta({ type: ["integer", "string"], minimum: least, maximum: most });
}
function flag() {
  const check = (value) => /^(?:true|false)$/i.test(value) ? void 0 : { message: `is ${quote4(value)}`, help: "Use true or false." };
  return text(check).transform((value) => value.toLowerCase() === "true").meta({ type: ["boolean", "string"] });
}
function items(item) {
  const asList = (value) => typeof value === "string" || typeof value === "number" ? [value] : value;
  return preprocess(asList, array(item)).meta({ type: ["array", "string", "number"] });
}
function duration() {
  const check = (value) => {
    const ms = parseDuration(value);
    if (ms === void 0) {
      return { message: `is ${quote4(value)}, which is no duration`, help: "Give a unit: 500ms, 30s, 15m or 2h." };
    }
    if (ms > 0 && ms <= MAX_DURATION_MS) return void 0;
    return { message: `is ${quote4(value)}, which is out of range`, help: "Use a duration from 1ms to 500h." };
  };
  return text(check).transform((value) => parseDuration(value) ?? 0).meta({ type: "string", examples: ["30s", "15m"] });
}
function complain(context, { message, help }, path = []) {
  context.addIssue({ code: "custom", message, path, params: { help } });
}

// src/scenario/caller.ts
function readCeiling({ allow }) {
  return allow?.flatMap(splitList).map((word) => {
    const action2 = ACTIONS.find((known) => known === word);
    if (action2 !== void 0) return action2;
    throw new UserError("usage", `Cannot allow ${quote4(word)}, which is not an action`, didYouMean(word, ACTIONS));
  });
}
function applyCeiling(written, ceiling) {
  const withheld = ceiling === void 0 ? [] : ACTIONS.filter((action2) => !ceiling.includes(action2));
  const allow = [...new Set(written ?? ceiling)].filter((action2) => !withheld.includes(action2));
  return { allow, withheld };
}
function selectScenarios(scenarios2, { names }) {
  const known = scenarios2.map(({ name }) => name);
  const wanted = names.flatMap(splitList);
  const unknown2 = wanted.find((name) => !known.includes(name));
  if (unknown2 !== void 0) {
    throw new UserError("usage", `There is no scenario ${quote4(unknown2)}`, didYouMean(unknown2, known));
  }
  return wanted.length === 0 ? scenarios2 : scenarios2.filter(({ name }) => wanted.includes(name));
}

// src/scenario/document.ts
var import_yaml = __toESM(require_dist(), 1);
var MAX_ALIASES = 1e3;
var QUOTE_IT = 'Put quotes around a value that starts with a sign such as * ! @ or {, or that holds ": ".';
function readDocument({ file, text: text2 }) {
  checkSize(file, Buffer.byteLength(text2));
  if (text2.includes("\0")) {
    throw scenarioError(file, [{ line: 1, message: "The file holds NUL bytes", help: "Save it as UTF-8 text." }]);
  }
  const lineCounter = new import_yaml.LineCounter();
  const document = (0, import_yaml.parseDocument)(text2.replace(/^\uFEFF/, "").replaceAll(/\r\n?/g, "\n"), {
    lineCounter,
    schema: "core",
    merge: true,
    uniqueKeys: false,
    prettyErrors: false,
    logLevel: "error"
  });
  const lineAt = (node2) => (0, import_yaml.isNode)(node2) && node2.range ? lineCounter.linePos(node2.range[0]).line : 1;
  const [error] = document.errors;
  if (error) {
    const problem = findPasted(text2) ?? { line: lineCounter.linePos(error.pos[0]).line, ...explainSyntax(error) };
    throw scenarioError(file, [problem]);
  }
  keepScalarsAsWritten(document);
  const problems = findTraps(document, lineAt);
  try {
    const data = document.toJS({ maxAliasCount: MAX_ALIASES });
    return { data, problems, lineOf: (path) => lineAt(locate(document, path)) };
  } catch (cause) {
    const message = `The anchors and aliases cannot be expanded: ${messageOf(cause)}`;
    const help = "Merge only maps, and move shared keys to `defaults`.";
    throw scenarioError(file, problems.length > 0 ? problems : [{ line: 1, message, help }]);
  }
}
function findPasted(text2) {
  for (const [index, content] of text2.split("\n").entries()) {
    const line = index + 1;
    if (content.startsWith("```")) return { line, message: "The line is a Markdown fence", help: "Remove it." };
    if (/^[ -]*\u00A0|:\u00A0/.test(content)) {
      return { line, message: "The line has a no-break space", help: "Type a plain space in its place." };
    }
  }
  return void 0;
}
function explainSyntax({ code, message }) {
  if (code === "TAB_AS_INDENT") return { message: "The line is indented with a tab", help: "Indent YAML with spaces." };
  if (code === "MULTIPLE_DOCS") {
    return { message: "The file holds several YAML documents", help: "Put every scenario under one `scenarios`." };
  }
  return { message: `Not valid YAML: ${message}`, help: `Check the indentation and the brackets. ${QUOTE_IT}` };
}
function keepScalarsAsWritten(document) {
  (0, import_yaml.visit)(document, {
    Scalar(role, node2) {
      const { value, source: source2 } = node2;
      const converted = typeof value === "number" || typeof value === "boolean" || value === null && role === "key";
      if (converted && source2 !== void 0 && String(value) !== source2) node2.value = source2;
    }
  });
}
function findTraps(document, lineAt) {
  const problems = [];
  const anchors = /* @__PURE__ */ new Set();
  const report = (node2, message, help) => {
    problems.push({ line: lineAt(node2), message, help });
  };
  (0, import_yaml.visit)(document, {
    Node(_, node2) {
      if (node2.anchor) anchors.add(node2.anchor);
      if (node2.tag && node2.tag !== "tag:yaml.org,2002:str") report(node2, `${quote4(node2.tag)} is a YAML tag`, QUOTE_IT);
      if ((0, import_yaml.isAlias)(node2) && !anchors.has(node2.source)) {
        report(node2, `${quote4(`*${node2.source}`)} is a YAML alias, and no anchor has that name`, QUOTE_IT);
      }
      if ((0, import_yaml.isMap)(node2)) checkKeys(node2, lineAt, report);
    }
  });
  return problems;
}
function checkKeys(map, lineAt, report) {
  const seen = /* @__PURE__ */ new Map();
  for (const pair of map.items) {
    const name = keyOf(pair);
    if (name === void 0) continue;
    const earlier = seen.get(name);
    if (earlier === void 0) seen.set(name, lineAt(pair.key));
    else report(pair.key, `The key ${quote4(name)} is already set on line ${earlier}`, "Keep one of the two.");
    if (name === "__proto__") report(pair.key, '"__proto__" cannot be a key', "Choose another name.");
  }
}
function locate(document, path) {
  let found = document.contents;
  let node2 = found;
  for (const segment of path) {
    const parent = (0, import_yaml.isAlias)(node2) ? node2.resolve(document) : node2;
    const pair = findPair(document, parent, String(segment));
    node2 = pair ? pair.value : (0, import_yaml.isSeq)(parent) ? parent.items[Number(segment)] : void 0;
    if (node2 === void 0) break;
    found = pair ? pair.key : node2;
  }
  return found;
}
function findPair(document, node2, name) {
  const map = (0, import_yaml.isAlias)(node2) ? node2.resolve(document) : node2;
  if (!(0, import_yaml.isMap)(map)) return void 0;
  return map.items.find((pair) => keyOf(pair) === name) ?? map.items.filter((pair) => keyOf(pair) === void 0).flatMap(({ value }) => (0, import_yaml.isSeq)(value) ? value.items : [value]).map((merged) => findPair(document, merged, name)).find((pair) => pair !== void 0);
}
function keyOf({ key: key2 }) {
  return (0, import_yaml.isScalar)(key2) && typeof key2.value !== "symbol" ? String(key2.value) : void 0;
}

// src/scenario/backoff-schema.ts
var denialBackoff = section({
  enabled: flag().describe("False counts denials and never acts on them."),
  "warning-threshold": integer(1).describe("This many denials of one target within 30 s warn. Default: 2."),
  "delay-threshold": integer(1).describe("This many within 60 s pause the step. Default: 3."),
  "delay-ms": integer(0).describe("How long a pause lasts. Default: 5000."),
  "fail-fast-threshold": integer(1).describe("This many within the window stop the step. Default: 4."),
  "window-ms": integer(1).describe("How long a denial counts. Default: 120000.")
}).describe("What happens when a step keeps trying what is denied.");

// src/scenario/checks.ts
import { posix as posix25 } from "node:path";
function checkName(name) {
  if (/^[A-Za-z0-9][\w.-]{0,63}$/.test(name) && !name.endsWith(".")) return void 0;
  const help = 'Use up to 64 letters, digits, "-", "_" and ".", with a letter or digit first and no "." last.';
  return { message: `cannot be ${quote4(name)}, as it becomes a file name`, help };
}
function checkScenarioName(name) {
  if (!/^report\./i.test(name)) return checkName(name);
  return { message: "has a name that is kept for the run's own reports", help: "Choose another name." };
}
function checkEnvName(name) {
  if (/^[A-Za-z_]\w*$/.test(name)) return void 0;
  return { message: "is not a valid variable name", help: 'Use letters, digits and "_", with no digit first.' };
}
function checkDirectory(directory) {
  if (!/^(?:\/|[A-Za-z]:\/|(?:~|\.\.)(?:\/|$))/.test(normalizeDirectory(directory))) return void 0;
  const help = "Give a path from the repository's root, such as apps/web.";
  return { message: `is ${quote4(directory)}, which is outside the repository`, help };
}
function normalizeDirectory(directory) {
  return posix25.normalize(directory.trim().replaceAll("\\", "/")).replace(/(?<=.)\/$/, "");
}
function checkHost2(entry) {
  const problem = hostPatternProblem(entry);
  if (problem === void 0) return void 0;
  return {
    message: `is not valid: ${problem.replace(/\.$/, "")}`,
    help: 'An entry is a group name, host, "*.host" or host:port.'
  };
}
function checkDigest(digest) {
  if (/^sha256:[0-9a-f]{64}$/.test(digest.trim())) return void 0;
  return {
    message: `is ${quote4(digest)}, which is no review digest`,
    help: "Copy the whole sha256:\u2026 from `firstrun plan`."
  };
}
function checkReady(address) {
  const url = URL.canParse(address) ? new URL(address) : void 0;
  if (url && /^https?:$/.test(url.protocol) && (isLoopbackHost(url.hostname) || url.hostname === "0.0.0.0"))
    return void 0;
  return {
    message: `is ${quote4(address)}, which is no address on localhost`,
    help: "Write it as http://localhost:3000/health."
  };
}
function checkPath(path) {
  if (!path.includes("*")) return void 0;
  return {
    message: `is ${quote4(path)}, but paths take no wildcards`,
    help: "Name a file, or a folder for all that is below it."
  };
}
function checkHomePath(path) {
  const normal = normalizeHomePath(path);
  if (normal !== "." && checkDirectory(normal) === void 0) return void 0;
  return {
    message: `has ${quote4(path)}, which is not inside HOME`,
    help: "Give a path from HOME, such as .config/tool."
  };
}
function normalizeHomePath(path) {
  return normalizeDirectory(path.trim().replace(/^~\//, ""));
}
function checkPattern(source2) {
  try {
    if (!compilePattern(source2)("")) return void 0;
    return { message: `is ${quote4(source2)}, which matches an empty line`, help: "Make the pattern narrower." };
  } catch (error) {
    const help = "Patterns are RE2 regular expressions, without lookaround or backreferences. Escape ( [ . * with a backslash.";
    return { message: `is not a pattern: ${messageOf(error)}`, help };
  }
}
function findRepeats(names) {
  const seen = /* @__PURE__ */ new Set();
  return names.flatMap((name, index) => {
    if (name === void 0) return [];
    const repeated = seen.has(name.toLowerCase());
    seen.add(name.toLowerCase());
    return repeated ? [index] : [];
  });
}

// src/scenario/provider-schema.ts
var MODES = ["block", "fake", "real"];
var TOKEN = /^[\w!#$%&'*+.^`|~-]+$/;
var PRINTABLE = /^[ -~]*$/;
var reply = preprocess(
  withoutEmptyKeys,
  strictObject({
    method: text(needs(/^[A-Za-z]+$/, "Use a method such as GET or POST.")).optional().describe("Default: any."),
    path: text(needs(/^\/[^\s?#]*$/, "Give a path with no query, such as /v1/customers/*.")).describe(
      "The path, without its query. * stands for any part of one segment."
    ),
    status: integer(200, 599).optional().describe("Default: 200."),
    headers: record(key(needs(TOKEN, "Use a header name.")), text(needs(PRINTABLE, "Use one line of ASCII."))).optional().describe("The reply's headers."),
    body: unknown().optional().describe("Text is sent as it is, and anything else as JSON.")
  })
);
var settings = section({
  mode: _enum(MODES).describe("Default: block."),
  secret: text(checkEnvName).describe("For real: the caller's secret that holds the key. Default: the key variable."),
  hosts: list3(text(checkProviderHost)).describe("host or *.host. For a built-in provider, only some of its own."),
  "key-variable": list3(text(checkEnvName)).describe("The variables in which steps find the fake key or placeholder."),
  header: text(checkHeader).describe('A name, or "Name: text {key}". Default: "Authorization: Bearer {key}".'),
  check: text(needs(/^\/[!-~]*$/, "Give a path such as /v1/account.")).describe("The path that provider-check gets."),
  "max-requests": integer(1, 1e3).describe("For real: the most requests that the scenario may send. Default: 10."),
  replies: array(reply).describe("For fake: canned replies. The first that fits wins, also over a built-in one."),
  "denial-backoff": denialBackoff
});
var provider = preprocess((value) => typeof value === "string" ? { mode: value } : value, settings).meta({ type: ["object", "string", "null"], anyOf: [{ type: ["object", "null"] }, { enum: MODES }] });
var providers = record(key(needs(/^[A-Za-z0-9][\w-]{0,63}$/, 'Use letters, digits, "-" and "_".')), provider).describe("Paid APIs, by name: block (the default for each), fake or real.");
function needs(form, help) {
  return (value) => form.test(value) ? void 0 : { message: `cannot be ${quote4(value)}`, help };
}
function checkProviderHost(entry) {
  const pattern = parseHostPattern(entry);
  if (typeof pattern === "string") return checkHost2(entry);
  if (pattern.kind !== "group" && pattern.port === void 0) return void 0;
  return { message: `cannot be ${quote4(entry)}`, help: 'Write host or "*.host". Providers are served on port 443.' };
}
function checkHeader(header) {
  const [name = "", ...value] = header.split(":");
  const holdsKey = value.length === 0 || value.join(":").includes("{key}");
  if (TOKEN.test(name) && PRINTABLE.test(header) && holdsKey) return void 0;
  return { message: "is no header for a key", help: 'Write x-api-key, or "Authorization: Token {key}".' };
}

// src/scenario/schema.ts
var action = _enum(ACTIONS);
var hosts = list3(text(checkHost2));
var paths = items(text(checkPath));
var stepKeys = strictObject({
  id: text(checkName).optional().describe("Names the step and its log. Default: the action."),
  action: action.describe("What kind of step this is. It runs only when `allow` names the action."),
  run: text().optional().describe("The command, run by bash -eo pipefail. Default: the detected command."),
  timeout: duration().optional().describe("How long the step may take, such as 30s or 10m."),
  ready: text(checkReady).optional().describe("For a launch: a localhost address that answers once the app is ready.")
});
var step = preprocess(
  (value) => typeof value === "string" ? { action: value } : withoutEmptyKeys(value),
  stepKeys.superRefine(({ action: action2, run, ready }, context) => {
    if (action2 !== "launch" && ready !== void 0) {
      complain(context, { message: "is only for a launch step", help: "Remove it, or use `action: launch`." }, [
        "ready"
      ]);
    }
    if (action2 === "script" && run === void 0) {
      complain(context, { message: "is a script step with no command", help: "Add `run`." });
    }
    if (action2 === "env-save" && run !== void 0) {
      complain(context, { message: "is not used by env-save", help: "Use `action: script` for a command." }, ["run"]);
    }
  })
).meta({ type: ["object", "string"], anyOf: [{ type: "object" }, { enum: ACTIONS }] });
var steps = list3(step).superRefine(
  (entries, context) => {
    const ids = entries.map((entry) => typeof entry?.id === "string" ? entry.id : void 0);
    for (const index of findRepeats(ids)) {
      const message = `repeats the id ${quote4(ids[index] ?? "")}`;
      complain(context, { message, help: "Give each step its own id." }, [index, "id"]);
    }
  },
  { when: ({ value }) => Array.isArray(value) }
);
var envValue = preprocess((value) => value ?? "", anyText()).meta({ type: ["string", "number", "boolean", "null"] });
var scenario = section({
  intent: text().describe("What a pass proves, in a sentence. Reports show it."),
  repo: text().describe("owner/name, a URL or a path. Default: the caller's repository."),
  ref: text().describe("A branch, a tag, a commit or refs/pull/N/head."),
  directory: text(checkDirectory).describe("The folder in which steps run. Default: the repository's root."),
  allow: list3(action).describe("The actions that may run. Default: none."),
  clone: list3(text()).describe(
    "Further repositories, for submodules and git dependencies. Each needs the caller's scope."
  ),
  secrets: record(key(checkEnvName), text(checkEnvName)).describe("Variables for steps, each with the name of the caller's secret that it holds."),
  env: record(key(checkEnvName), envValue).describe("Given to steps, and fills the same keys in env-save."),
  steps: steps.describe("The steps, in order. Default: the detected ones."),
  install: section({
    manager: _enum(MANAGERS).describe("The package manager, in place of the detected one."),
    scripts: list3(text()).describe("allow (default), deny, or the dependencies whose install scripts may run."),
    "max-risk": _enum(["low", "medium", "high"]).describe("A review above this blocks the install. Default: high, which blocks none."),
    approve: list3(text(checkDigest)).describe("A review digest, for which max-risk is lifted.")
  }).describe("How dependencies are installed."),
  network: section({
    hosts: section(Object.fromEntries(ACTIONS.map((name) => [name, hosts]))).describe(
      "By action, what steps may reach: group names, host, *.host, host:port. Ports default to 80 and 443."
    ),
    deny: hosts.describe("What no step may reach. It wins over everything."),
    ignore: hosts.describe("Hosts that stay denied and listed, but bring no warning and no backoff."),
    services: list3(integer(1, 65535)).describe(
      "The runner's loopback ports that steps may use. Each needs the caller's scope."
    ),
    "on-denial": _enum(["warn", "fail"]).describe("fail stops a step at its first denied connection. Default: warn.")
  }).describe("By default only install has network, to its registry."),
  providers,
  filesystem: section({
    "allow-read": paths.describe("The runner's paths that steps may read."),
    "allow-write": paths.describe("The runner's paths that steps may read and write."),
    "deny-read": paths.describe("Paths that steps may neither read nor write."),
    "deny-write": paths.describe("Paths that steps may only read.")
  }).describe("Paths beyond the project need the caller's scope."),
  home: section({
    files: record(key(checkHomePath), text()).describe("By path in the fresh HOME: the runner's file to copy there."),
    directories: items(text(checkHomePath)).describe("Folders that start empty in the fresh HOME.")
  }).describe("What the fresh HOME starts with."),
  watchdog: section({
    silence: duration().describe("How long a step may print nothing. Default: 15m."),
    "wall-clock": duration().describe("How long the scenario may take. Default: 120m."),
    "fatal-patterns": items(text(checkPattern)).describe(
      "RE2 patterns. One on two lines within a minute stops the step."
    ),
    "denial-backoff": denialBackoff
  }).describe("When a step is stopped.")
});
var scenarios = record(key(checkScenarioName), scenario.meta({ type: ["object", "null"] })).superRefine((entries, context) => {
  const names = Object.keys(entries);
  if (names.length === 0) complain(context, { message: "is empty", help: "Add a scenario, such as `default: {}`." });
  for (const index of findRepeats(names)) {
    const message = "differs from another scenario only by case";
    complain(context, { message, help: "Rename one of them." }, [names[index] ?? ""]);
  }
});
var fileSchema = preprocess(
  withoutEmptyKeys,
  strictObject({
    $schema: text().optional().describe("This schema's address, for editors."),
    defaults: scenario.optional().describe("Keys for every scenario. Maps merge key by key, and lists replace."),
    scenarios: scenarios.describe("The scenarios, by name.")
  })
);

// src/scenario/json-schema.ts
function buildJsonSchema() {
  const generated = { title: "Firstrun scenarios", ...toJSONSchema(fileSchema, { io: "input", target: "draft-7" }) };
  const schema = JSON.parse(JSON.stringify(generated));
  allowEmptyKeys(schema);
  return schema;
}
function allowEmptyKeys(node2) {
  for (const [key2, property] of Object.entries(node2.properties ?? {})) {
    allowEmptyKeys(property);
    if (node2.required?.includes(key2)) continue;
    if (property.type) property.type = [...new Set([property.type, "null"].flat())];
    property.enum?.push(null);
  }
  if (node2.items) allowEmptyKeys(node2.items);
  if (typeof node2.additionalProperties === "object") allowEmptyKeys(node2.additionalProperties);
}

// src/scenario/explain.ts
var KINDS = {
  string: "text",
  array: "a list",
  object: "a map",
  record: "a map",
  number: "a number",
  boolean: "true or false"
};
var SYNONYMS = new Map(
  Object.entries({
    branch: "ref",
    cmd: "run",
    command: "run",
    cwd: "directory",
    description: "intent",
    jobs: "scenarios",
    name: "id",
    path: "directory",
    "working-directory": "directory"
  })
);
function explainIssues(issues, { lineOf }) {
  const schema = buildJsonSchema();
  return issues.flatMap((issue) => {
    if (issue.code !== "unrecognized_keys") return [{ line: lineOf(issue.path), ...explainValue(issue, schema) }];
    return issue.keys.map((key2) => ({
      line: lineOf([...issue.path, key2]),
      message: `Unknown key ${quote4(key2)} ${issue.path.length > 0 ? `in ${spell(issue.path)}` : "at the top level"}`,
      help: adviseOnKey(key2, nodeAt(schema, issue.path), schema)
    }));
  });
}
function explainValue(issue, schema) {
  const key2 = spell(issue.path);
  const { input } = issue;
  if (issue.code === "invalid_key" && issue.issues[0]) {
    return explainValue({ ...issue.issues[0], path: issue.path }, schema);
  }
  if (issue.code === "custom") return { message: `${key2} ${issue.message}`, help: String(issue.params?.help) };
  if (issue.code === "invalid_value") {
    const choices = issue.values.map(String);
    const found = typeof input === "string" ? quote4(input) : kindOf2(input);
    const message = input === void 0 ? `${key2} is missing` : `${key2} cannot be ${found}`;
    return { message, help: didYouMean(typeof input === "string" ? input : "", choices) };
  }
  if (issue.code !== "invalid_type") return { message: `${key2} is not valid`, help: `${issue.message}.` };
  const wanted = KINDS[issue.expected] ?? issue.expected;
  if (input === void 0)
    return { message: `${key2} is missing`, help: `Add it, as ${wanted} with one entry or more.` };
  const [example = "NAME"] = Object.keys(nodeAt(schema, issue.path)?.properties ?? {}).filter(
    (name) => name[0] !== "$"
  );
  const advice = {
    text: 'Write one value. Put quotes around it if it starts with { or [, or holds ": ".',
    "a list": 'Start each item with "- ".',
    "a map": `Write "key: value" lines below it, such as "${example}: \u2026".`
  };
  return { message: `${key2} must be ${wanted}, not ${kindOf2(input)}`, help: advice[wanted] ?? `Write ${wanted}.` };
}
function adviseOnKey(key2, parent, schema) {
  const known = Object.keys(parent?.properties ?? {});
  const synonym = SYNONYMS.get(key2);
  if (synonym !== void 0 && known.includes(synonym)) return didYouMean(synonym, known);
  const homes = listKeys(schema, "").filter((entry) => !entry.path.startsWith("defaults."));
  const exact = homes.find((entry) => entry.key === key2);
  const likely = exact || suggest(key2, known) ? void 0 : suggest(key2, [...new Set(homes.map((entry) => entry.key))]);
  const home = exact ?? homes.find((entry) => entry.key === likely);
  if (home === void 0) return didYouMean(key2, known);
  return `Did you mean ${home.path === home.key ? `"${home.key}" at the top level` : home.path}? Check the indentation.`;
}
function listKeys(node2, path) {
  if (node2.items) return listKeys(node2.items, `${path}[]`);
  if (typeof node2.additionalProperties === "object") return listKeys(node2.additionalProperties, `${path}.<name>`);
  const own = Object.entries(node2.properties ?? {}).map(([key2, child]) => ({
    key: key2,
    child,
    path: path === "" ? key2 : `${path}.${key2}`
  }));
  return [...own, ...own.flatMap((entry) => listKeys(entry.child, entry.path))];
}
function nodeAt(node2, [segment, ...rest]) {
  if (node2 === void 0 || segment === void 0) return node2;
  const values = typeof node2.additionalProperties === "object" ? node2.additionalProperties : void 0;
  return nodeAt(node2.items ?? values ?? node2.properties?.[String(segment)], rest);
}
function spell(path) {
  const parts = path.map((segment) => {
    if (typeof segment === "number") return `[${segment}]`;
    return /^[\w$-]{1,80}$/.test(String(segment)) ? `.${String(segment)}` : `.${quote4(String(segment))}`;
  });
  return parts.join("").slice(1) || "The file";
}
function kindOf2(value) {
  if (value === null) return "empty";
  return KINDS[Array.isArray(value) ? "array" : typeof value] ?? typeof value;
}

// src/scenario/defaults.ts
var DEFAULT_BACKOFF = {
  enabled: true,
  warningThreshold: 2,
  delayThreshold: 3,
  delayMs: 5e3,
  failFastThreshold: 4,
  windowMs: 12e4
};
function withDefaults(written) {
  const { install: install2 = {}, network = {}, filesystem = {}, home = {}, watchdog = {} } = written;
  const { scripts = ["allow"] } = install2;
  const word = scripts.length === 0 ? "deny" : ["allow", "deny"].find((one) => scripts.join() === one);
  return {
    install: {
      manager: install2.manager,
      scripts: word ?? scripts,
      maxRisk: install2["max-risk"] ?? "high",
      approve: install2.approve?.map((digest) => digest.trim()) ?? []
    },
    network: {
      hosts: network.hosts ?? {},
      deny: network.deny ?? [],
      ignore: network.ignore ?? [],
      services: network.services ?? [],
      onDenial: network["on-denial"] ?? "warn"
    },
    filesystem: {
      allowRead: filesystem["allow-read"] ?? [],
      allowWrite: filesystem["allow-write"] ?? [],
      denyRead: filesystem["deny-read"] ?? [],
      denyWrite: filesystem["deny-write"] ?? []
    },
    home: {
      files: Object.fromEntries(
        Object.entries(home.files ?? {}).map(([path, from]) => [normalizeHomePath(path), from])
      ),
      directories: (home.directories ?? []).map(normalizeHomePath)
    },
    watchdog: {
      silenceMs: watchdog.silence ?? 15 * 6e4,
      wallClockMs: watchdog["wall-clock"] ?? 120 * 6e4,
      fatalPatterns: watchdog["fatal-patterns"] ?? [],
      backoff: mergeBackoff(DEFAULT_BACKOFF, watchdog["denial-backoff"])
    }
  };
}
function mergeBackoff(base, written = {}) {
  return {
    enabled: written.enabled ?? base.enabled,
    warningThreshold: written["warning-threshold"] ?? base.warningThreshold,
    delayThreshold: written["delay-threshold"] ?? base.delayThreshold,
    delayMs: written["delay-ms"] ?? base.delayMs,
    failFastThreshold: written["fail-fast-threshold"] ?? base.failFastThreshold,
    windowMs: written["window-ms"] ?? base.windowMs
  };
}

// src/scenario/providers.ts
var DEFAULT_MAX_REQUESTS = 10;
function resolveProvider(name, written, backoff, locate2) {
  const api = CATALOGUE.get(name);
  const picked = parseHostPatterns(written.hosts ?? []).map((one) => (one.kind === "exact" ? "" : "*.") + one.name);
  const keyVariables2 = written["key-variable"] ?? api?.keyVariables ?? [];
  const header = written.header ?? api?.header ?? BEARER_HEADER;
  const provider2 = {
    name,
    mode: written.mode ?? "block",
    hosts: picked.length > 0 ? picked : api?.hosts ?? [],
    keyVariables: keyVariables2,
    secret: written.secret ?? keyVariables2[0],
    header: header.includes(":") ? header : `${header}: {key}`,
    check: written.check ?? api?.check,
    maxRequests: written["max-requests"] ?? DEFAULT_MAX_REQUESTS,
    replies: (written.replies ?? []).map(({ method, status = 200, headers = {}, ...reply2 }) => ({
      ...reply2,
      method: method?.toUpperCase(),
      status,
      headers
    })),
    backoff: mergeBackoff(backoff, written["denial-backoff"])
  };
  const problem = (api ? builtInProblem(name, picked, written) : declaredProblem(provider2)) ?? realProblem(provider2);
  if (problem === void 0) return provider2;
  const [field, message, help] = problem;
  const { key: key2, place } = locate2(field === void 0 ? [name] : [name, field]);
  throw new UserError("bad-scenario", `${key2} ${message}`, help, place);
}
function builtInProblem(name, hosts2, written) {
  const help = "For another service, declare a provider under a name of its own.";
  const foreign = hosts2.find((host) => ownerOf(host) !== name);
  if (foreign !== void 0) return ["hosts", `has ${foreign}, which is no host of ${name}`, help];
  return written.header === void 0 ? void 0 : ["header", `is fixed, as ${name} is built in`, help];
}
function declaredProblem({ name, hosts: hosts2 }) {
  if (hosts2.length === 0) {
    const names = [...CATALOGUE.keys()];
    const likely = suggest(name, names);
    const hint = likely === void 0 ? `Built in are: ${names.join(", ")}.` : `Did you mean "${likely}"?`;
    return [void 0, "is no built-in provider", `${hint} To declare your own, give it \`hosts\`.`];
  }
  if (HOST_GROUPS.has(name) || name === SERVICE_GROUP) {
    return [void 0, "has the name of a host group", `Choose another, such as ${name}-api.`];
  }
  const taken = hosts2.find((host) => ownerOf(host) !== void 0);
  if (taken === void 0) return void 0;
  return ["hosts", `has ${taken}, which belongs to a built-in provider`, `Use providers.${ownerOf(taken)}.`];
}
function realProblem({ mode, hosts: hosts2, secret }) {
  if (mode !== "real") return void 0;
  const wildcard = hosts2.find((host) => host.startsWith("*."));
  if (wildcard !== void 0) {
    const help = `Name the host that may get it:  hosts: [NAME${wildcard.slice(1)}]`;
    return [void 0, `is real, and a key is never sent to a wildcard such as ${wildcard}`, help];
  }
  return secret === void 0 ? [void 0, "is real, but names no secret", "Add `secret: NAME`."] : void 0;
}
function ownerOf(host) {
  return [...CATALOGUE].find(([, api]) => ownsHost(api, host))?.[0];
}

// src/scenario/resolve.ts
function resolveScenarios(file, caller, placeOf) {
  const ceiling = readCeiling(caller);
  const scenarios2 = Object.entries(file.scenarios).map(([name, own]) => {
    const written = merge2(file.defaults, own);
    const stepsPath = own.steps ? ["scenarios", name, "steps"] : ["defaults", "steps"];
    const rules = withDefaults(written);
    const providers2 = Object.entries(written.providers ?? {}).map(
      ([provider2, settings2]) => resolveProvider(provider2, settings2, rules.watchdog.backoff, (keys) => {
        const path = [...own.providers?.[provider2] ? ["scenarios", name] : ["defaults"], "providers", ...keys];
        return { key: path.join("."), place: placeOf(path) };
      })
    );
    return {
      name,
      intent: written.intent?.trim(),
      repo: caller.repo ?? written.repo?.trim(),
      ref: caller.ref ?? written.ref?.trim(),
      directory: normalizeDirectory(written.directory ?? "."),
      ...applyCeiling(written.allow, ceiling),
      clone: written.clone ?? [],
      env: written.env ?? {},
      secretEnv: written.secrets ?? {},
      steps: written.steps && resolveSteps(written.steps, (path) => placeOf([...stepsPath, ...path])),
      ...rules,
      providers: providers2,
      place: placeOf(["scenarios", name])
    };
  });
  return scenarios2.sort((a, b) => (a.place?.line ?? 0) - (b.place?.line ?? 0));
}
function resolveSteps(steps2, placeOf) {
  const taken = new Set(steps2.flatMap(({ id }) => id?.toLowerCase() ?? []));
  return steps2.map((step2, index) => ({
    id: step2.id ?? claimId(step2.action, taken),
    action: step2.action,
    run: step2.run,
    timeoutMs: step2.timeout,
    ready: step2.ready,
    place: placeOf([index])
  }));
}
function claimId(action2, taken) {
  let id = action2;
  for (let count = 2; taken.has(id); count += 1) id = `${action2}-${count}`;
  taken.add(id);
  return id;
}
function merge2(base, own) {
  if (!isMap2(own ?? base)) return own ?? base;
  const [under, over] = [entriesOf2(base), entriesOf2(own)];
  const merged = [.../* @__PURE__ */ new Set([...under.keys(), ...over.keys()])].map((key2) => [
    key2,
    merge2(under.get(key2), over.get(key2))
  ]);
  return Object.fromEntries(merged.filter(([, value]) => value !== void 0));
}
function entriesOf2(value) {
  return new Map(isMap2(value) ? Object.entries(value) : []);
}
function isMap2(value) {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

// src/scenario/load.ts
function loadScenarios(source2, caller) {
  const scenarios2 = source2 ? readScenarios(source2, caller) : resolveScenarios({ scenarios: { default: {} } }, caller, () => void 0);
  return selectScenarios(scenarios2, caller);
}
function readScenarios(source2, caller) {
  const { file } = source2;
  const document = readDocument(source2);
  const parsed = fileSchema.safeParse(document.data, { reportInput: true });
  const problems = [...document.problems, ...parsed.success ? [] : explainIssues(parsed.error.issues, document)];
  if (!parsed.success || problems.length > 0) throw scenarioError(file, problems);
  return resolveScenarios(parsed.data, caller, (path) => ({ file, line: document.lineOf(path) }));
}

export {
  cleaningLines,
  require_picocolors,
  requireSandbox,
  surveyRunner,
  headingText,
  noticeText,
  stepText,
  reportText,
  closingText,
  didYouMean,
  resolveTarget,
  CloneError,
  cloneTarget,
  executeRun,
  findScenarioFile,
  readScenarioSource,
  loadScenarios
};
