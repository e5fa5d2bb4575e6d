import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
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
  secretValue,
  standInKey
} from "./chunk-E4D2BJDY.js";
import {
  MAX_BODY_BYTES,
  pathOf,
  readBody,
  refusal,
  send
} from "./chunk-6OV6H5N6.js";
import {
  CA_VARIABLES,
  carriedEnvironment,
  descendantsOf,
  findToolchains,
  isFolder,
  isSystem,
  mountHolding,
  mountOptions,
  readTcpTable,
  signalProcess,
  socketHolders,
  startJailed,
  startShell
} from "./chunk-7BNNTUW7.js";
import {
  greetingProblem,
  hostHeaderName,
  parseGreeting
} from "./chunk-YFNZFZMC.js";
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
} from "./chunk-FK66CXFB.js";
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
} from "./chunk-7EZZ6GLF.js";
import {
  CARGO_MIRROR,
  cargoRoot,
  readIndexSettings,
  uvDefaultIndex
} from "./chunk-JZD67JAK.js";
import {
  peekToml,
  readToml,
  surveyTools,
  textsAt
} from "./chunk-5RWADO6K.js";
import {
  inParallel,
  quote
} from "./chunk-NR2TCHOA.js";
import {
  firstWord,
  goWorkspace,
  readDirectives
} from "./chunk-JWYMR4E7.js";
import {
  filesBelow,
  hasFileBelow
} from "./chunk-PJ5PCWQH.js";
import {
  Journal,
  RedactingStream,
  Redactor,
  STORAGE_HELP,
  TASK_RUNNERS,
  addNotices,
  announce,
  announceStep,
  findRoute,
  isLaunchScript,
  isLauncher,
  newScenarioRecord,
  newStepRecord,
  nodeRunScript,
  noteSavedEnv,
  openPackages,
  runManager,
  script,
  storageError,
  systemResolver,
  unwrap
} from "./chunk-65S2ASJH.js";
import {
  trustedAuthorities
} from "./chunk-KEJAHJBO.js";
import {
  dial,
  readUpstream
} from "./chunk-ATCQEXDS.js";
import {
  asksForHelp,
  call,
  listCalls,
  moveTo,
  parse,
  readOptions
} from "./chunk-NOFOQWBV.js";
import {
  parseNpmrc,
  readNpmSettings
} from "./chunk-G2G7WA7W.js";
import {
  ancestry,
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
} from "./chunk-XATCQBA3.js";
import {
  Supervision,
  compilePattern,
  stopTree
} from "./chunk-OMXMBZSF.js";
import {
  SERVICE_GROUP,
  decide,
  gatePorts,
  hostPatternProblem,
  hostPolicy,
  isIgnored,
  opensLoopback,
  parseHostPattern,
  parseHostPatterns
} from "./chunk-YDSKMGQP.js";
import {
  HOST_GROUPS,
  groupOf
} from "./chunk-IHR5X3NL.js";
import {
  canonicalHost,
  inDomain,
  isLoopbackHost
} from "./chunk-ITIBHBCG.js";
import {
  PRIVATE_BWRAP,
  findBwrap,
  findProgram,
  trustedPath
} from "./chunk-2RDYIWL3.js";
import {
  renderHtml
} from "./chunk-UZCLNEQ2.js";
import {
  addressOf,
  coversPath,
  coversPort,
  coversRepository,
  decideAccess,
  entryFor,
  onServer,
  outOfScope,
  pathReach,
  resolvePath,
  resolveRelative,
  sameRepository,
  withoutLogin
} from "./chunk-BT4BSBAZ.js";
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
} from "./chunk-YWFXBKXG.js";
import {
  formatDuration,
  formatSize,
  parseDuration
} from "./chunk-VRRZHHAU.js";
import {
  removeTree
} from "./chunk-BPAWOXE7.js";
import {
  FileTooLarge,
  SCHEMA_VERSION,
  classifyFailure,
  openTree,
  runDirectory,
  workDirectory
} from "./chunk-ACURF5UJ.js";
import {
  decodeText,
  writeAtomically
} from "./chunk-5FBRBKHS.js";
import {
  isInside,
  realPath
} from "./chunk-CZVR64SV.js";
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
  closeUnfinished,
  decidingStep,
  runVerdict
} from "./chunk-XRXCVKYW.js";
import {
  connectLoopback
} from "./chunk-BOQ6WMIC.js";
import {
  UserError,
  errnoOf,
  messageOf,
  placedMessage
} from "./chunk-IWETKDN2.js";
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
        let list2 = [];
        if (mail) {
          let localPart = "";
          n.split(".").forEach((label) => {
            if (label.endsWith("\\")) {
              localPart += (localPart.length ? "." : "") + label.slice(0, -1);
            } else {
              if (list2.length === 0 && localPart.length) {
                list2.push(localPart + "." + label);
              } else {
                list2.push(label);
              }
            }
          });
        } else {
          list2 = n.split(".");
        }
        for (let i = 0; i < list2.length; i++) {
          const len = buf.write(list2[i], offset + 1);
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
      const list2 = [];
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
          list2.push(label);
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
      return list2.length === 0 ? "." : list2.join(".");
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
    runknown.encode = function(data2, buf, offset) {
      if (!buf) buf = Buffer2.alloc(runknown.encodingLength(data2));
      if (!offset) offset = 0;
      buf.writeUInt16BE(data2.length, offset);
      data2.copy(buf, offset + 2);
      runknown.encode.bytes = data2.length + 2;
      return buf;
    };
    runknown.encode.bytes = 0;
    runknown.decode = function(buf, offset) {
      if (!offset) offset = 0;
      const len = buf.readUInt16BE(offset);
      const data2 = buf.slice(offset + 2, offset + 2 + len);
      runknown.decode.bytes = len + 2;
      return data2;
    };
    runknown.decode.bytes = 0;
    runknown.encodingLength = function(data2) {
      return data2.length + 2;
    };
    var rns = exports.ns = {};
    rns.encode = function(data2, buf, offset) {
      if (!buf) buf = Buffer2.alloc(rns.encodingLength(data2));
      if (!offset) offset = 0;
      name.encode(data2, buf, offset + 2);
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
    rns.encodingLength = function(data2) {
      return name.encodingLength(data2) + 2;
    };
    var rsoa = exports.soa = {};
    rsoa.encode = function(data2, buf, offset) {
      if (!buf) buf = Buffer2.alloc(rsoa.encodingLength(data2));
      if (!offset) offset = 0;
      const oldOffset = offset;
      offset += 2;
      name.encode(data2.mname, buf, offset);
      offset += name.encode.bytes;
      name.encode(data2.rname, buf, offset, { mail: true });
      offset += name.encode.bytes;
      buf.writeUInt32BE(data2.serial || 0, offset);
      offset += 4;
      buf.writeUInt32BE(data2.refresh || 0, offset);
      offset += 4;
      buf.writeUInt32BE(data2.retry || 0, offset);
      offset += 4;
      buf.writeUInt32BE(data2.expire || 0, offset);
      offset += 4;
      buf.writeUInt32BE(data2.minimum || 0, offset);
      offset += 4;
      buf.writeUInt16BE(offset - oldOffset - 2, oldOffset);
      rsoa.encode.bytes = offset - oldOffset;
      return buf;
    };
    rsoa.encode.bytes = 0;
    rsoa.decode = function(buf, offset) {
      if (!offset) offset = 0;
      const oldOffset = offset;
      const data2 = {};
      offset += 2;
      data2.mname = name.decode(buf, offset);
      offset += name.decode.bytes;
      data2.rname = name.decode(buf, offset, { mail: true });
      offset += name.decode.bytes;
      data2.serial = buf.readUInt32BE(offset);
      offset += 4;
      data2.refresh = buf.readUInt32BE(offset);
      offset += 4;
      data2.retry = buf.readUInt32BE(offset);
      offset += 4;
      data2.expire = buf.readUInt32BE(offset);
      offset += 4;
      data2.minimum = buf.readUInt32BE(offset);
      offset += 4;
      rsoa.decode.bytes = offset - oldOffset;
      return data2;
    };
    rsoa.decode.bytes = 0;
    rsoa.encodingLength = function(data2) {
      return 22 + name.encodingLength(data2.mname) + name.encodingLength(data2.rname);
    };
    var rtxt = exports.txt = {};
    rtxt.encode = function(data2, buf, offset) {
      if (!Array.isArray(data2)) data2 = [data2];
      for (let i = 0; i < data2.length; i++) {
        if (typeof data2[i] === "string") {
          data2[i] = Buffer2.from(data2[i]);
        }
        if (!Buffer2.isBuffer(data2[i])) {
          throw new Error("Must be a Buffer");
        }
      }
      if (!buf) buf = Buffer2.alloc(rtxt.encodingLength(data2));
      if (!offset) offset = 0;
      const oldOffset = offset;
      offset += 2;
      data2.forEach(function(d) {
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
      let data2 = [];
      while (remaining > 0) {
        const len = buf[offset++];
        --remaining;
        if (remaining < len) {
          throw new Error("Buffer overflow");
        }
        data2.push(buf.slice(offset, offset + len));
        offset += len;
        remaining -= len;
      }
      rtxt.decode.bytes = offset - oldOffset;
      return data2;
    };
    rtxt.decode.bytes = 0;
    rtxt.encodingLength = function(data2) {
      if (!Array.isArray(data2)) data2 = [data2];
      let length = 2;
      data2.forEach(function(buf) {
        if (typeof buf === "string") {
          length += Buffer2.byteLength(buf) + 1;
        } else {
          length += buf.length + 1;
        }
      });
      return length;
    };
    var rnull = exports.null = {};
    rnull.encode = function(data2, buf, offset) {
      if (!buf) buf = Buffer2.alloc(rnull.encodingLength(data2));
      if (!offset) offset = 0;
      if (typeof data2 === "string") data2 = Buffer2.from(data2);
      if (!data2) data2 = Buffer2.alloc(0);
      const oldOffset = offset;
      offset += 2;
      const len = data2.length;
      data2.copy(buf, offset, 0, len);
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
      const data2 = buf.slice(offset, offset + len);
      offset += len;
      rnull.decode.bytes = offset - oldOffset;
      return data2;
    };
    rnull.decode.bytes = 0;
    rnull.encodingLength = function(data2) {
      if (!data2) return 2;
      return (Buffer2.isBuffer(data2) ? data2.length : Buffer2.byteLength(data2)) + 2;
    };
    var rhinfo = exports.hinfo = {};
    rhinfo.encode = function(data2, buf, offset) {
      if (!buf) buf = Buffer2.alloc(rhinfo.encodingLength(data2));
      if (!offset) offset = 0;
      const oldOffset = offset;
      offset += 2;
      string2.encode(data2.cpu, buf, offset);
      offset += string2.encode.bytes;
      string2.encode(data2.os, buf, offset);
      offset += string2.encode.bytes;
      buf.writeUInt16BE(offset - oldOffset - 2, oldOffset);
      rhinfo.encode.bytes = offset - oldOffset;
      return buf;
    };
    rhinfo.encode.bytes = 0;
    rhinfo.decode = function(buf, offset) {
      if (!offset) offset = 0;
      const oldOffset = offset;
      const data2 = {};
      offset += 2;
      data2.cpu = string2.decode(buf, offset);
      offset += string2.decode.bytes;
      data2.os = string2.decode(buf, offset);
      offset += string2.decode.bytes;
      rhinfo.decode.bytes = offset - oldOffset;
      return data2;
    };
    rhinfo.decode.bytes = 0;
    rhinfo.encodingLength = function(data2) {
      return string2.encodingLength(data2.cpu) + string2.encodingLength(data2.os) + 2;
    };
    var rptr = exports.ptr = {};
    var rcname = exports.cname = rptr;
    var rdname = exports.dname = rptr;
    rptr.encode = function(data2, buf, offset) {
      if (!buf) buf = Buffer2.alloc(rptr.encodingLength(data2));
      if (!offset) offset = 0;
      name.encode(data2, buf, offset + 2);
      buf.writeUInt16BE(name.encode.bytes, offset);
      rptr.encode.bytes = name.encode.bytes + 2;
      return buf;
    };
    rptr.encode.bytes = 0;
    rptr.decode = function(buf, offset) {
      if (!offset) offset = 0;
      const data2 = name.decode(buf, offset + 2);
      rptr.decode.bytes = name.decode.bytes + 2;
      return data2;
    };
    rptr.decode.bytes = 0;
    rptr.encodingLength = function(data2) {
      return name.encodingLength(data2) + 2;
    };
    var rsrv = exports.srv = {};
    rsrv.encode = function(data2, buf, offset) {
      if (!buf) buf = Buffer2.alloc(rsrv.encodingLength(data2));
      if (!offset) offset = 0;
      buf.writeUInt16BE(data2.priority || 0, offset + 2);
      buf.writeUInt16BE(data2.weight || 0, offset + 4);
      buf.writeUInt16BE(data2.port || 0, offset + 6);
      name.encode(data2.target, buf, offset + 8);
      const len = name.encode.bytes + 6;
      buf.writeUInt16BE(len, offset);
      rsrv.encode.bytes = len + 2;
      return buf;
    };
    rsrv.encode.bytes = 0;
    rsrv.decode = function(buf, offset) {
      if (!offset) offset = 0;
      const len = buf.readUInt16BE(offset);
      const data2 = {};
      data2.priority = buf.readUInt16BE(offset + 2);
      data2.weight = buf.readUInt16BE(offset + 4);
      data2.port = buf.readUInt16BE(offset + 6);
      data2.target = name.decode(buf, offset + 8);
      rsrv.decode.bytes = len + 2;
      return data2;
    };
    rsrv.decode.bytes = 0;
    rsrv.encodingLength = function(data2) {
      return 8 + name.encodingLength(data2.target);
    };
    var rcaa = exports.caa = {};
    rcaa.ISSUER_CRITICAL = 1 << 7;
    rcaa.encode = function(data2, buf, offset) {
      const len = rcaa.encodingLength(data2);
      if (!buf) buf = Buffer2.alloc(rcaa.encodingLength(data2));
      if (!offset) offset = 0;
      if (data2.issuerCritical) {
        data2.flags = rcaa.ISSUER_CRITICAL;
      }
      buf.writeUInt16BE(len - 2, offset);
      offset += 2;
      buf.writeUInt8(data2.flags || 0, offset);
      offset += 1;
      string2.encode(data2.tag, buf, offset);
      offset += string2.encode.bytes;
      buf.write(data2.value, offset);
      offset += Buffer2.byteLength(data2.value);
      rcaa.encode.bytes = len;
      return buf;
    };
    rcaa.encode.bytes = 0;
    rcaa.decode = function(buf, offset) {
      if (!offset) offset = 0;
      const len = buf.readUInt16BE(offset);
      offset += 2;
      const oldOffset = offset;
      const data2 = {};
      data2.flags = buf.readUInt8(offset);
      offset += 1;
      data2.tag = string2.decode(buf, offset);
      offset += string2.decode.bytes;
      data2.value = buf.toString("utf-8", offset, oldOffset + len);
      data2.issuerCritical = !!(data2.flags & rcaa.ISSUER_CRITICAL);
      rcaa.decode.bytes = len + 2;
      return data2;
    };
    rcaa.decode.bytes = 0;
    rcaa.encodingLength = function(data2) {
      return string2.encodingLength(data2.tag) + string2.encodingLength(data2.value) + 2;
    };
    var rmx = exports.mx = {};
    rmx.encode = function(data2, buf, offset) {
      if (!buf) buf = Buffer2.alloc(rmx.encodingLength(data2));
      if (!offset) offset = 0;
      const oldOffset = offset;
      offset += 2;
      buf.writeUInt16BE(data2.preference || 0, offset);
      offset += 2;
      name.encode(data2.exchange, buf, offset);
      offset += name.encode.bytes;
      buf.writeUInt16BE(offset - oldOffset - 2, oldOffset);
      rmx.encode.bytes = offset - oldOffset;
      return buf;
    };
    rmx.encode.bytes = 0;
    rmx.decode = function(buf, offset) {
      if (!offset) offset = 0;
      const oldOffset = offset;
      const data2 = {};
      offset += 2;
      data2.preference = buf.readUInt16BE(offset);
      offset += 2;
      data2.exchange = name.decode(buf, offset);
      offset += name.decode.bytes;
      rmx.decode.bytes = offset - oldOffset;
      return data2;
    };
    rmx.encodingLength = function(data2) {
      return 4 + name.encodingLength(data2.exchange);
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
    rrp.encode = function(data2, buf, offset) {
      if (!buf) buf = Buffer2.alloc(rrp.encodingLength(data2));
      if (!offset) offset = 0;
      const oldOffset = offset;
      offset += 2;
      name.encode(data2.mbox || ".", buf, offset, { mail: true });
      offset += name.encode.bytes;
      name.encode(data2.txt || ".", buf, offset);
      offset += name.encode.bytes;
      rrp.encode.bytes = offset - oldOffset;
      buf.writeUInt16BE(rrp.encode.bytes - 2, oldOffset);
      return buf;
    };
    rrp.encode.bytes = 0;
    rrp.decode = function(buf, offset) {
      if (!offset) offset = 0;
      const oldOffset = offset;
      const data2 = {};
      offset += 2;
      data2.mbox = name.decode(buf, offset, { mail: true }) || ".";
      offset += name.decode.bytes;
      data2.txt = name.decode(buf, offset) || ".";
      offset += name.decode.bytes;
      rrp.decode.bytes = offset - oldOffset;
      return data2;
    };
    rrp.decode.bytes = 0;
    rrp.encodingLength = function(data2) {
      return 2 + name.encodingLength(data2.mbox || ".") + name.encodingLength(data2.txt || ".");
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
    rnaptr.encode = function(data2, buf, offset) {
      if (!buf) buf = Buffer2.alloc(rnaptr.encodingLength(data2));
      if (!offset) offset = 0;
      const oldOffset = offset;
      offset += 2;
      buf.writeUInt16BE(data2.order || 0, offset);
      offset += 2;
      buf.writeUInt16BE(data2.preference || 0, offset);
      offset += 2;
      string2.encode(data2.flags, buf, offset);
      offset += string2.encode.bytes;
      string2.encode(data2.services, buf, offset);
      offset += string2.encode.bytes;
      string2.encode(data2.regexp, buf, offset);
      offset += string2.encode.bytes;
      name.encode(data2.replacement, buf, offset);
      offset += name.encode.bytes;
      rnaptr.encode.bytes = offset - oldOffset;
      buf.writeUInt16BE(rnaptr.encode.bytes - 2, oldOffset);
      return buf;
    };
    rnaptr.encode.bytes = 0;
    rnaptr.decode = function(buf, offset) {
      if (!offset) offset = 0;
      const oldOffset = offset;
      const data2 = {};
      offset += 2;
      data2.order = buf.readUInt16BE(offset);
      offset += 2;
      data2.preference = buf.readUInt16BE(offset);
      offset += 2;
      data2.flags = string2.decode(buf, offset);
      offset += string2.decode.bytes;
      data2.services = string2.decode(buf, offset);
      offset += string2.decode.bytes;
      data2.regexp = string2.decode(buf, offset);
      offset += string2.decode.bytes;
      data2.replacement = name.decode(buf, offset);
      offset += name.decode.bytes;
      rnaptr.decode.bytes = offset - oldOffset;
      return data2;
    };
    rnaptr.decode.bytes = 0;
    rnaptr.encodingLength = function(data2) {
      return string2.encodingLength(data2.flags) + string2.encodingLength(data2.services) + string2.encodingLength(data2.regexp) + name.encodingLength(data2.replacement) + 6;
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
      const data2 = a.data !== null && a.data !== void 0 ? a.data : a.options;
      return name.encodingLength(a.name) + 8 + renc(a.type).encodingLength(data2);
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
    function encodingLengthList(list2, enc) {
      let len = 0;
      for (let i = 0; i < list2.length; i++) len += enc.encodingLength(list2[i]);
      return len;
    }
    function encodeList(list2, enc, buf, offset) {
      for (let i = 0; i < list2.length; i++) {
        enc.encode(list2[i], buf, offset);
        offset += enc.encode.bytes;
      }
      return offset;
    }
    function decodeList(list2, enc, buf, offset) {
      for (let i = 0; i < list2.length; i++) {
        list2[i] = enc.decode(buf, offset);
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
function cleaningLines({
  dryRun,
  removed,
  freedBytes,
  remainingBytes,
  left,
  problems,
  swept = []
}) {
  const line = (verb) => (one) => `${verb} ${one.runId}  ${formatSize(one.bytes)}  ${WHY[one.why]}`;
  const total = removed.length + swept.length === 0 ? "Nothing was removed" : `${dryRun ? "Would free" : "Freed"} ${formatSize(freedBytes)} in ${counted(removed.length + swept.length, "removal")}`;
  return [
    ...removed.map(line(dryRun ? "Would remove" : "Removed")),
    ...swept.map((label) => `${dryRun ? "Would remove" : "Removed"} ${label}`),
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
  for (const [index, command2] of remedy.commands.entries()) {
    progress(command2);
    const failure = await runLine(prelude + command2, { ...env, PATH, DEBIAN_FRONTEND: "noninteractive" });
    if (failure === void 0) continue;
    if (command2.endsWith(REFRESH_APT)) {
      progress(`That failed; trying the package lists at hand. ${failure}`);
      continue;
    }
    const help = ["Run what is left in a terminal:", ...remedy.commands.slice(index)].join("\n");
    throw new UserError("machine", `Setup failed at \`${command2}\`: ${failure}`, help);
  }
}
function runLine(line, env) {
  return new Promise((resolve5) => {
    const child = spawn("/bin/sh", ["-c", line], { cwd: "/", env, stdio: ["ignore", "pipe", "pipe"] });
    let output = "";
    for (const stream of [child.stdout, child.stderr]) {
      stream.setEncoding("utf8").on("data", (text2) => output = (output + text2).slice(-4e3));
    }
    child.on("error", (error) => resolve5(messageOf(error)));
    child.on("close", (code, signal) => {
      const lastLines = output.trim().split(/[\r\n]+/).slice(-5).join("\n");
      resolve5(code === 0 ? void 0 : lastLines || `it ended with ${signal ?? `exit code ${code}`}`);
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
  return new Promise((resolve5) => {
    execFile(bwrap, args, { cwd: "/", env: {}, timeout: 6e4 }, (error, _stdout, stderr) => {
      if (error) resolve5({ kind: "refused", detail: stderr || error.message });
      else resolve5({ bwrap, nsenter, setsid, bash, path: trustedPath(env).join(delimiter) });
    });
  });
}
function describeRemedy({ commands, advice, automatic }, offerSetup) {
  const lead = automatic && offerSetup ? "Add --setup (in the Action: `setup: true`), or run:" : "Run:";
  const lines = commands.length > 0 ? [lead, ...commands.map((command2) => `  ${command2}`)] : [];
  const without = "For code that you trust, --isolation observed runs with nothing enforced.";
  return [...lines, ...advice ? [advice] : [], ...automatic ? [] : [without]].join("\n");
}

// src/sandbox/runner.ts
import { homedir, tmpdir } from "node:os";
import { join as join2 } from "node:path";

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
    guarded: [...hidden.map(real).filter((path) => path !== folders.project), join2(folders.project, ".git")],
    hidden: [folders.home, folders.project, ...folders.others]
  };
}

// src/report/text.ts
import { join as join3 } from "node:path";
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
      `Evidence, with the isolation's ${limits.length} limits: ${join3(runDir, record2.finishedAt === null ? "report.json" : "report.html")}`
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
    ...step2?.excerpt?.length ? [`From ${join3(runDir, step2.log ?? "")}:`] : [],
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
  const heading = `Review: ${reviewLine(review)}. ${join3(runDir, name, "review.md")}`;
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
  return `read ${join3(runDir, step2.log)}${look}.`;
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
import { availableParallelism, homedir as homedir4 } from "node:os";
import { join as join27, posix as posix21 } from "node:path";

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
import { basename, dirname as dirname2, join as join4, relative, resolve } from "node:path";
import { fileURLToPath } from "node:url";
var FORMS = "Name a repository as owner/name, an https or ssh URL, or a path.";
var SLUG = /^\w[\w-]*\/(?!\.\.?$)[\w.-]+$/;
function resolveTarget(repo, context) {
  if (repo.trim() === "" || new RegExp("^-|^[\\w+.-]+::|\\p{Cc}", "u").test(repo)) throw notARepository(repo);
  if (/^[a-z][a-z\d+.-]*:\/\//i.test(repo)) return fromUrl(repo, context.serverUrl);
  const path = resolve(context.project, repo);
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
  if (!SLUG.test(repo) || isRepository(resolve(context.project, repo))) return resolveTarget(repo, context);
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
  const path = basename(real) === ".git" ? dirname2(real) : real;
  let root = path;
  while (!isRepository(root)) {
    if (root === dirname2(root)) {
      const help = "Firstrun checks a fresh clone, so it needs a commit: run `git init`, `git add` and `git commit`.";
      throw new UserError("usage", `${given} is not in a git repository.`, help);
    }
    root = dirname2(root);
  }
  return { ...remote(root), display: path, subdirectory: relative(root, path) || ".", localRoot: root };
}
function isRepository(folder) {
  const has = (name) => realPath(join4(folder, name)) !== void 0;
  if (has(".git")) return has(".git/HEAD") || statSync(join4(folder, ".git")).isFile();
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
import { existsSync as existsSync4, mkdirSync as mkdirSync2 } from "node:fs";
import { basename as basename3, dirname as dirname5, join as join6, posix as posix2 } from "node:path";

// src/sandbox/bridge.ts
import { spawn as spawn2 } from "node:child_process";
import { closeSync, openSync } from "node:fs";
import { fileURLToPath as fileURLToPath2 } from "node:url";
var BridgeError = class extends Error {
};
var START_TIMEOUT_MS = 6e4;
function startBridge(bwrap, mounts, ports) {
  const isolate = ["--unshare-user", "--unshare-net", "--uid", "0", "--gid", "0", "--cap-add", "ALL"];
  const child = spawn2(
    bwrap,
    [...isolate, "--die-with-parent", "--dev-bind", "/", "/", ...mounts, "--", ...command(ports)],
    {
      cwd: "/",
      env: { LD_LIBRARY_PATH: process.env.LD_LIBRARY_PATH },
      // Out of the terminal's process group, so that Ctrl-C reaches the runner alone.
      detached: true,
      stdio: ["ignore", "ignore", "pipe", "ipc"]
    }
  );
  return attach(child, () => child.kill("SIGKILL"));
}
function startBridgeUnder(owner, bwrap, ports) {
  const libraries = process.env.LD_LIBRARY_PATH;
  const options = [
    // No user namespace of its own: the owner's root would hold every capability over that one's network.
    ["--unshare-net", "--dev-bind", "/", "/", "--clearenv", "--setenv", "NODE_CHANNEL_FD", "0"],
    libraries === void 0 ? [] : ["--setenv", "LD_LIBRARY_PATH", libraries]
  ].flat();
  const child = spawn2(owner.program, [...owner.args, bwrap, ...options, "--", ...command(ports)], {
    cwd: "/",
    env: owner.env,
    detached: true,
    // The channel is stdin, as the owner need not pass other descriptors on.
    stdio: ["ipc", "ignore", "pipe"]
  });
  let over = false;
  child.on("close", () => over = true);
  return attach(child, () => {
    if (!over && child.pid !== void 0) signalProcess(-child.pid, "SIGKILL");
  });
}
function command(ports) {
  return [process.execPath, fileURLToPath2(new URL("bridge.js", import.meta.url)), ...ports.map(String)];
}
async function attach(child, kill) {
  let complaint = "";
  child.stderr?.setEncoding("utf8").on("data", (text2) => complaint += text2);
  const exited = new Promise((resolve5) => {
    child.on("error", (error) => resolve5(error.message));
    child.on(
      "close",
      (code, signal) => resolve5(complaint.trim() || `the bridge ended with ${signal ?? `code ${code}`}`)
    );
  });
  const handles = [];
  const held = [];
  let closing = false;
  const close = async () => {
    closing = true;
    for (const handle of handles.splice(0)) handle.close();
    for (const fd of held.splice(0)) closeSync(fd);
    kill();
    await exited;
  };
  const timer = setTimeout(kill, START_TIMEOUT_MS);
  try {
    const pid = await new Promise((resolve5, reject) => {
      void exited.then((cause) => reject(new BridgeError(`the sandbox did not start: ${cause}`)));
      child.on("message", (message, handle) => {
        if (message.type === "ready") resolve5(message.pid);
        else if (message.type !== "connected") handles.push(handle);
      });
    });
    const hold = (file) => {
      held.push(openSync(`/proc/${pid}/ns/${file}`, "r"));
      return `/proc/${process.pid}/fd/${held.at(-1)}`;
    };
    const network = hold("net");
    const enter = [`--user=${hold("user")}`, `--net=${network}`, `--mount=${hold("mnt")}`];
    const lost = new Promise((resolve5) => {
      void exited.then((cause) => closing || resolve5(cause));
      for (const handle of handles) handle.on("error", (error) => resolve5(`the gate failed: ${error.message}`));
    });
    const [dns, ...servers] = handles;
    return { pid, dns, servers, enter, network, lost, close, connect: connector(child, exited) };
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
  return (hostname2, port) => new Promise((resolve5, reject) => {
    const id = asked++;
    waiting.set(id, (result) => {
      waiting.delete(id);
      if (typeof result === "string") reject(new Error(result));
      else resolve5(result);
    });
    child.send({ id, hostname: hostname2, port }, (error) => error && waiting.get(id)?.(error.message));
  });
}

// src/sandbox/callers.ts
import { endianness } from "node:os";

// src/sandbox/origin.ts
import { readFileSync as readFileSync2, readlinkSync } from "node:fs";
import { basename as basename2 } from "node:path";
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
      process: shorten(basename2(words[0]?.split(" ")[0] ?? "")),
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
import { existsSync as existsSync2, lstatSync, readlinkSync as readlinkSync2 } from "node:fs";
import { hostname } from "node:os";
import { dirname as dirname3, resolve as resolve2 } from "node:path";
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
    return isSystem(target) && !existsSync2(target) ? [] : [[target, content]];
  });
}
function mountPoint(start) {
  let path = start;
  for (let hops = 0; hops < 40 && isSystem(path); hops++) {
    if (!lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink()) break;
    path = resolve2(dirname3(path), readlinkSync2(path));
  }
  return path;
}

// src/sandbox/path-rules.ts
import { lstatSync as lstatSync2, mkdirSync } from "node:fs";
import { dirname as dirname4, isAbsolute, join as join5, relative as relative2 } from "node:path";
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
  if (isAbsolute(written)) return void 0;
  const [root, path] = /^~(?:\/|$)/.test(written) ? [home.source, written.slice(1)] : [repo.source, written];
  return isInside(root, join5(root, path)) ? join5(root, path) : void 0;
}
function reserve(path, { repo, home }) {
  let existing = path;
  while (!lstatSync2(existing, { throwIfNoEntry: false })) existing = dirname4(existing);
  const safe = existing !== path && isFolder(existing) && sightings(existing, [repo, home]).length > 0;
  if (safe) mkdirSync(path, { recursive: true });
}
function sightings(path, mounts) {
  const real = realPath(path);
  if (real === void 0) return [];
  return mounts.flatMap(({ source: source2, target }) => {
    const root = realPath(source2) ?? source2;
    if (isInside(root, real)) return [{ source: real, target: join5(target, relative2(root, real)) }];
    return isInside(real, root) && source2 === target ? [{ source: source2, target }] : [];
  });
}
function foldersAbove(denied, mounts) {
  const holder = mountHolding(denied.target, mounts);
  if (!holder?.writable || holder.target === denied.target || holder.target === dirname4(denied.target)) return [];
  const parent = { source: dirname4(denied.source), target: dirname4(denied.target), writable: true };
  return [...foldersAbove(parent, mounts), parent];
}

// src/sandbox/root-only.ts
import { execFile as execFile2 } from "node:child_process";
import { existsSync as existsSync3 } from "node:fs";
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
  return new Promise((resolve5, reject) => {
    const options = { env: { PATH: path }, maxBuffer: 64e6 };
    execFile2("find", ["-H", ...folders.filter((folder) => existsSync3(folder)), ...test], options, (error, stdout) => {
      if (error && error.code !== 1) reject(new Error(`could not search for root's files: ${error.message}`));
      else resolve5(stdout.split("\0").filter(Boolean));
    });
  });
}

// src/sandbox/enforced.ts
var INSIDE = {
  work: "/firstrun/work",
  home: "/firstrun/home",
  tools: "/firstrun/tools",
  ca: "/firstrun/ca",
  lent: "/firstrun/lent",
  resources: "/firstrun/resources"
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
  const resourceDir = (name) => posix2.join(INSIDE.resources, name);
  const resources2 = spec.resources.map(({ name, source: source2, writable }) => ({
    source: source2,
    target: resourceDir(name),
    writable
  }));
  const all = [
    ...Object.values(own),
    ...resources2,
    ...lent.map((path) => ({ source: path, target: path })),
    ...moveAuthorities(env)
  ];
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
  const network = guard(bridge, gate);
  const { callers } = network;
  const jail = { programs, enter: bridge.enter, root, user };
  return {
    toolsDir: INSIDE.tools,
    lentDir: INSIDE.lent,
    repoDir: own.repo.target,
    resourceDir,
    denyRead: rules.unreadable.map(({ target }) => target),
    mayRefuseWrite: (path) => !mountHolding(path, rules.mounts)?.writable || rules.unreadable.some(({ target }) => isInside(target, path)),
    notices: rules.notices,
    async openNetwork(owner) {
      if (owner === void 0) return { ...network, close: () => Promise.resolve() };
      const second = await startBridgeUnder(owner, programs.bwrap, spec.ports);
      return { ...guard(second, gate), namespace: `/proc/${second.pid}/ns/net` };
    },
    lost: network.lost,
    connect: (hostname2, port) => bridge.connect(hostname2, port),
    close: () => bridge.close(),
    async start({ pass, ...command2 }) {
      const cwd = posix2.join(own.repo.target, command2.directory);
      gate.open(pass);
      const tree = await startJailed(jail, { ...command2, cwd, env: { ...env, ...command2.env } });
      callers.steps.set(pass, () => tree.initPid());
      return { ...tree, ended: tree.ended.finally(() => gate.close(pass).finally(() => callers.steps.delete(pass))) };
    }
  };
}
function guard(bridge, gate) {
  const callers = new Callers(bridge.pid);
  gate.listen(bridge.dns, bridge.servers, (client) => callers.identify(client));
  return {
    namespace: bridge.network,
    callers,
    lost: Promise.race([bridge.lost, gate.failed]),
    connect: (hostname2, port) => bridge.connect(hostname2, port),
    close: () => bridge.close()
  };
}
function ownMounts(folders) {
  const varTemp = join6(folders.scratch, "var-tmp");
  mkdirSync2(varTemp, { recursive: true });
  const writable = (source2, target) => ({ source: source2, target, writable: true });
  return {
    // A setup may write beside its clone, as it could on a newcomer's disk. The clone itself cannot be moved.
    beside: writable(dirname5(folders.repo), INSIDE.work),
    repo: writable(folders.repo, posix2.join(INSIDE.work, basename3(folders.repo))),
    home: writable(folders.home, INSIDE.home),
    tools: writable(folders.tools, INSIDE.tools),
    temp: writable(folders.temp, "/tmp"),
    lent: { source: folders.lent, target: INSIDE.lent },
    varTemp: writable(varTemp, "/var/tmp")
  };
}
function headersFolder(nodedir) {
  const headers = nodedir === void 0 ? void 0 : join6(nodedir, "include");
  return headers !== void 0 && !isSystem(headers) && existsSync4(headers) ? [headers] : [];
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
import { delimiter as delimiter2, join as join7 } from "node:path";

// src/sandbox/kept-process.ts
import { execFile as execFile3, spawnSync as spawnSync2 } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath as fileURLToPath3 } from "node:url";
var LAUNCHER = `exec "$@" > >(trap '' INT HUP; exec cat)`;
var DRAIN_MS = 2e3;
async function startKept(order, path, onOutput) {
  let status = "";
  const shell = await startShell({
    shell: [order.bash],
    script: LAUNCHER,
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
      await Promise.race([shell.drained, sleep(DRAIN_MS, void 0, { ref: false })]);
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
    listeningPorts: async () => leader() === void 0 ? [] : listeningPorts(membersOf(leader() ?? 0, path).all, path),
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
function listeningPorts(pids, path) {
  if (pids.length === 0) return Promise.resolve([]);
  const args = ["-nP", "-a", "-p", pids.join(","), "-iTCP", "-sTCP:LISTEN", "-Fn"];
  return new Promise((resolve5, reject) => {
    execFile3("lsof", args, { env: { PATH: path } }, (error, stdout) => {
      const help = "Install lsof, or give the launch step a `ready` address.";
      if (errnoOf(error) === "ENOENT")
        reject(new UserError("machine", "Without a sandbox, finding an app's port needs lsof.", help));
      else resolve5([...new Set([...stdout.matchAll(/^n.*:(\d+)$/gm)].map((match) => Number(match[1])))]);
    });
  });
}

// src/sandbox/observed.ts
function requireObserved(env) {
  const bash = findProgram("bash", env);
  if (bash === void 0) throw new UserError("machine", "Steps need bash, which is not on PATH.", "Install bash.");
  return { bash, path: trustedPath(env).join(delimiter2) };
}
function openObserved({ bash, path }, spec) {
  const { runner, folders, gate, access } = spec;
  const env = {
    ...runner.env,
    ...spec.env,
    PATH: [join7(folders.tools, "bin"), ...runner.toolchains.path].join(delimiter2),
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
    resourceDir: (name) => join7(folders.resources, name),
    denyRead: [],
    mayRefuseWrite: (path2) => !isInside(folders.root, path2),
    notices: access.denyRead.length + access.denyWrite.length > 0 ? [unkept] : [],
    lost: gate.failed,
    connect: connectLoopback,
    close: () => Promise.resolve(),
    async start(command2) {
      const proxy = createServer().listen(0, "127.0.0.1");
      await once(proxy, "listening");
      gate.open(command2.pass);
      gate.listenAsProxy(proxy, command2.pass);
      const all = { ...env, ...command2.env, ...proxyVariables(proxy.address().port) };
      const order = { bash, script: command2.script, cwd: join7(folders.repo, command2.directory), env: all };
      const tree = await startKept(order, path, (chunk) => command2.onOutput(chunk));
      return { ...tree, ended: tree.ended.finally(() => gate.close(command2.pass).finally(() => proxy.close())) };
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
import { readFileSync as readFileSync3, statSync as statSync2 } from "node:fs";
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
    const stats = statSync2(source2);
    if (!stats.isFile() || stats.size > MAX_HOME_FILE_BYTES) throw new Error("it is not a regular file of at most 1MB");
    return readFileSync3(source2);
  } catch (error) {
    const message = `scenarios.${scenario2.name}.home.files cannot take ${source2}: ${messageOf(error)}`;
    throw new UserError("bad-scenario", message, "List each file by itself.", scenario2.place);
  }
}

// src/run/resources.ts
import { existsSync as existsSync5 } from "node:fs";
import { homedir as homedir2 } from "node:os";
import { join as join12 } from "node:path";

// src/resources/fs-directory.ts
import { statSync as statSync3 } from "node:fs";
import { basename as basename4, dirname as dirname6, join as join9 } from "node:path";

// src/resources/snapshot/copy.ts
import { mkdirSync as mkdirSync3 } from "node:fs";

// src/resources/snapshot/disk.ts
import { execFileSync } from "node:child_process";
import {
  chmodSync,
  constants,
  copyFileSync,
  lstatSync as lstatSync3,
  lutimesSync,
  readdirSync,
  readlinkSync as readlinkSync3,
  symlinkSync
} from "node:fs";
import { copyFile } from "node:fs/promises";

// src/resources/snapshot/entry.ts
var NO_CHILDREN = /* @__PURE__ */ new Map();
function kindOf2(stats) {
  if (stats.isFile()) return "file";
  if (stats.isDirectory()) return "folder";
  if (stats.isSymbolicLink()) return "link";
  return stats.isFIFO() ? "fifo" : "special";
}
function isSaved(content) {
  return content.copy !== void 0 || content.blob !== void 0;
}
function isAlike(one, other) {
  if (one.kind !== other.kind || one.mode !== other.mode) return false;
  if (one.kind === "folder") return true;
  return one.mtimeUs === other.mtimeUs && one.content === other.content && one.target === other.target;
}

// src/resources/snapshot/disk.ts
var LARGE_BYTES = 1 << 20;
function toBytes(text2) {
  return Buffer.from(text2).toString("latin1");
}
function toText(path) {
  return Buffer.from(path, "latin1").toString();
}
function onDisk(path) {
  return /[\x80-\xff]/.test(path) ? Buffer.from(path, "latin1") : path;
}
function namesIn(folder) {
  return readdirSync(onDisk(folder), "latin1").sort();
}
function describe(path) {
  const stats = lstatSync3(onDisk(path), { bigint: true });
  const { ino, ctimeMs, size } = lstatSync3(onDisk(path));
  const doubtful = ctimeMs % 1e3 === 0 && ctimeMs > Date.now() - 2e3;
  return {
    kind: kindOf2(stats),
    mode: Number(stats.mode) & 4095,
    mtimeUs: Number(stats.mtimeNs / 1000n),
    links: Number(stats.nlink),
    ino,
    ctimeMs: doubtful ? Number.NaN : ctimeMs,
    size,
    target: stats.isSymbolicLink() ? readlinkSync3(onDisk(path), "latin1") : void 0
  };
}
async function withLeave(path, mode, needed, work) {
  if ((mode & needed) === needed) return work();
  chmodSync(onDisk(path), mode | needed);
  try {
    return await work();
  } finally {
    chmodSync(onDisk(path), mode);
  }
}
async function copyBytes(from, to, size) {
  const flags = constants.COPYFILE_FICLONE | constants.COPYFILE_EXCL;
  if (size > LARGE_BYTES) await copyFile(onDisk(from), onDisk(to), flags);
  else copyFileSync(onDisk(from), onDisk(to), flags);
}
function makeLinkOrFifo(path, { target }) {
  if (target !== void 0) symlinkSync(onDisk(target), onDisk(path));
  else execFileSync("xargs", ["-0", "mkfifo", "--"], { input: Buffer.from(path, "latin1"), stdio: "pipe" });
}
function setModeAndTime(path, { kind, mode, mtimeUs }) {
  if (kind !== "link") chmodSync(onDisk(path), mode);
  const seconds = String((mtimeUs + (mtimeUs < 0 ? -0.5 : 0.5)) / 1e6);
  lutimesSync(onDisk(path), seconds, seconds);
}

// src/resources/snapshot/pace.ts
import { setImmediate as turn } from "node:timers/promises";
var SLICE_MS = 20;
var Pace = class {
  #signal;
  #since = performance.now();
  constructor(signal) {
    signal.throwIfAborted();
    this.#signal = signal;
  }
  get due() {
    return performance.now() - this.#since > SLICE_MS;
  }
  async rest() {
    if (this.due) {
      await turn();
      this.#since = performance.now();
    }
    this.#signal.throwIfAborted();
  }
};

// src/resources/snapshot/copy.ts
async function copyFolder(source2, destination, leaveOut, signal) {
  const pace = new Pace(signal);
  const skipped = new Set(leaveOut.map(toBytes));
  const copy2 = async (from, to) => {
    await pace.rest();
    if (skipped.has(from)) return;
    const entry = describe(from);
    if (entry.kind === "special") return;
    if (entry.kind === "folder") {
      mkdirSync3(onDisk(to));
      for (const name of namesIn(from)) await copy2(`${from}/${name}`, `${to}/${name}`);
    } else if (entry.kind === "file") await copyBytes(from, to, entry.size);
    else makeLinkOrFifo(to, entry);
    setModeAndTime(to, entry);
  };
  await copy2(toBytes(source2), toBytes(destination));
}

// src/resources/snapshot/once.ts
function once2(make) {
  let made;
  return () => made ??= make().catch((error) => {
    made = void 0;
    throw error;
  });
}

// src/resources/snapshot/snapshots.ts
import { lstatSync as lstatSync5, mkdirSync as mkdirSync5, writeFileSync } from "node:fs";
import { join as join8 } from "node:path";
import { setTimeout as sleep2 } from "node:timers/promises";

// src/resources/snapshot/differences.ts
function differences(now, wanted) {
  const found = { undone: [], needed: [] };
  const compare = (path, is, was) => {
    if (is === was) return;
    if (was?.kind === "special" && (!is || is.kind === "special")) return;
    if (!is || !was || !isAlike(is, was)) {
      found.undone.push({ path: toText(path) || ".", change: is && was ? "modified" : is ? "added" : "deleted" });
      if (was?.content) found.needed.push(was.content);
    }
    const [present, past] = [is?.children ?? NO_CHILDREN, was?.children ?? NO_CHILDREN];
    if (present === past) return;
    for (const name of [.../* @__PURE__ */ new Set([...present.keys(), ...past.keys()])].sort()) {
      compare(path === "" ? name : `${path}/${name}`, present.get(name), past.get(name));
    }
  };
  compare("", now, wanted);
  return found;
}

// src/resources/snapshot/restore.ts
import { chmodSync as chmodSync2, linkSync, mkdirSync as mkdirSync4, rmdirSync, unlinkSync } from "node:fs";
function restoreTree(root, now, wanted, vault, pace) {
  const linkable = /* @__PURE__ */ new Map();
  findLinkable(root, now, wanted, linkable);
  return restoreFolder(root, now, wanted, { root, vault, pace, linkable });
}
function findLinkable(path, now, wanted, found) {
  for (const [name, child] of wanted.children ?? NO_CHILDREN) {
    const present = child.links > 1 || child.children ? now.children?.get(name) : void 0;
    if (present?.children) findLinkable(`${path}/${name}`, present, child, found);
    else if (present?.content && isAlike(present, child)) found.set(present.content, `${path}/${name}`);
  }
}
async function restoreFolder(path, now, wanted, restore) {
  if (isSameTree(now, wanted)) return now;
  if ((now.mode & 448) !== 448) chmodSync2(onDisk(path), now.mode | 448);
  for (const [name, child] of now.children ?? NO_CHILDREN) {
    if (!wanted.children?.has(name)) await remove(`${path}/${name}`, child, restore.pace);
  }
  const children = /* @__PURE__ */ new Map();
  for (const [name, child] of wanted.children ?? NO_CHILDREN) {
    const present = now.children?.get(name);
    const entry = present === child ? child : await restoreEntry(`${path}/${name}`, present, child, restore);
    if (entry) children.set(name, entry);
  }
  const { mode, mtimeUs } = describe(path);
  if (mode !== wanted.mode || mtimeUs !== wanted.mtimeUs) setModeAndTime(path, wanted);
  return { ...describe(path), children };
}
function isSameTree(now, wanted) {
  if (now === wanted) return true;
  if (!isAlike(now, wanted) || now.mtimeUs !== wanted.mtimeUs) return false;
  if (now.children?.size !== wanted.children?.size) return false;
  for (const [name, child] of wanted.children ?? NO_CHILDREN) {
    const present = now.children?.get(name);
    if (!present || !isSameTree(present, child)) return false;
  }
  return true;
}
async function restoreEntry(path, now, wanted, restore) {
  await restore.pace.rest();
  if (now?.children && wanted.children) return restoreFolder(path, now, wanted, restore);
  if (now && (isAlike(now, wanted) || now.kind === "special" && wanted.kind === "special")) return now;
  const { content } = wanted;
  const onlyModeOrTime = content && now?.content === content && now.links === 1 && wanted.links === 1;
  if (!onlyModeOrTime) {
    if (now) await remove(path, now, restore.pace);
    if (wanted.kind === "special") return void 0;
    if (wanted.children) {
      mkdirSync4(onDisk(path));
      return restoreFolder(path, { ...describe(path), children: /* @__PURE__ */ new Map() }, wanted, restore);
    }
    const otherName = content && restore.linkable.get(content);
    if (!content) makeLinkOrFifo(path, wanted);
    else if (otherName) await link(restore.root, otherName, path);
    else await restore.vault.place(content, path, restore.pace);
    if (content && wanted.links > 1) restore.linkable.set(content, path);
  }
  setModeAndTime(path, wanted);
  return { ...describe(path), content, links: wanted.links };
}
function link(folder, existing, path) {
  return withLeave(folder, describe(folder).mode, 64, async () => {
    const next = existing.indexOf("/", folder.length + 1);
    if (next < 0) linkSync(onDisk(existing), onDisk(path));
    else await link(existing.slice(0, next), existing, path);
  });
}
async function remove(path, entry, pace) {
  await pace.rest();
  if (!entry.children) return unlinkSync(onDisk(path));
  if ((entry.mode & 448) !== 448) chmodSync2(onDisk(path), 448);
  for (const [name, child] of entry.children) await remove(`${path}/${name}`, child, pace);
  rmdirSync(onDisk(path));
}

// src/resources/snapshot/scan.ts
import { lstatSync as lstatSync4 } from "node:fs";
async function scanTree(root, last, vault, pace) {
  const scan = { vault, pace, saved: /* @__PURE__ */ new Map(), unsaved: [] };
  const tree = await visit(root, last, scan);
  for (const entry of scan.unsaved) {
    entry.content = scan.saved.get(entry.ino) ?? entry.content;
    if (entry.content) scan.saved.set(entry.ino, entry.content);
  }
  return tree;
}
async function saveTree(root, tree, last, vault, pace) {
  const save = async (relative5, entry, before) => {
    const { content, children, mode } = entry;
    const path = root + relative5;
    await pace.rest();
    if (content && !isSaved(content)) {
      await withLeave(path, mode, 256, () => vault.save(content, path, relative5.slice(1), pace));
    }
    if (!children) return;
    await withLeave(path, mode, 64, async () => {
      for (const [name, child] of children) {
        const was = before?.children?.get(name);
        if (child !== was) await save(`${relative5}/${name}`, child, was);
      }
    });
  };
  await save("", tree, last);
}
function isUntouched(path, last) {
  const { ino, ctimeMs } = lstatSync4(onDisk(path));
  return ctimeMs === last.ctimeMs && ino === last.ino;
}
async function visit(path, last, scan) {
  await scan.pace.rest();
  if (last?.children && isUntouched(path, last)) return visitFolder(path, last, last, scan);
  const { size, ...entry } = describe(path);
  if (entry.kind === "folder") return visitFolder(path, entry, last, scan);
  if (entry.kind !== "file") return entry;
  const known = last?.ino === entry.ino && last.content?.size === size ? last.content : void 0;
  const holds = known && await withLeave(path, entry.mode, 256, () => scan.vault.matches(known, path, scan.pace));
  entry.content = holds ? known : { size };
  if (entry.links > 1 && holds) scan.saved.set(entry.ino, known);
  else if (entry.links > 1) scan.unsaved.push(entry);
  return entry;
}
function visitFolder(path, folder, last, scan) {
  return withLeave(path, folder.mode, 320, async () => {
    const known = last?.children;
    const untouched = folder === last ? known : void 0;
    let children = untouched ?? /* @__PURE__ */ new Map();
    let count = 0;
    for (const name of untouched?.keys() ?? namesIn(path)) {
      if (++count % 256 === 0) await scan.pace.rest();
      const was = known?.get(name);
      const kept = was && !was.children && isUntouched(`${path}/${name}`, was);
      if (kept && was.links > 1 && was.content) scan.saved.set(was.ino, was.content);
      const child = kept ? was : await visit(`${path}/${name}`, was, scan);
      if (untouched && child === was) continue;
      if (children === untouched) children = new Map(untouched);
      children.set(name, child);
    }
    return children === untouched ? folder : { ...folder, children };
  });
}

// src/resources/snapshot/vault.ts
import { createHash } from "node:crypto";
import { closeSync as closeSync2, constants as constants2, openSync as openSync2, readSync } from "node:fs";
function copyVault(folder) {
  let count = 0;
  return {
    method: "snapshot",
    async save(content, path) {
      const copy2 = `${toBytes(folder)}/${count++}`;
      await copyBytes(path, copy2, content.size);
      content.copy = copy2;
    },
    async matches({ copy: copy2 = "", size }, path, pace) {
      return await blobId(copy2, size, "sha256", pace) === await blobId(path, size, "sha256", pace);
    },
    place: ({ copy: copy2 = "", size }, path) => copyBytes(copy2, path, size)
  };
}
async function blobId(path, size, algorithm, pace) {
  const hash = createHash(algorithm).update(`blob ${size}\0`);
  await readRange(path, { start: 0, size }, pace, (chunk) => hash.update(chunk));
  return hash.digest("hex");
}
async function readRange(path, { start, size }, pace, take) {
  const file = openSync2(onDisk(path), constants2.O_RDONLY | constants2.O_NOFOLLOW | constants2.O_NONBLOCK);
  try {
    const buffer = Buffer.allocUnsafe(Math.min(size, 1 << 20));
    for (let done = 0; done < size; ) {
      const read = readSync(file, buffer, 0, Math.min(buffer.length, size - done), start + done);
      if (read === 0) throw new Error(`${onDisk(path).toString()} is shorter than it was`);
      take(buffer.subarray(0, read));
      done += read;
      await pace.rest();
    }
  } finally {
    closeSync2(file);
  }
}

// src/resources/snapshot/snapshots.ts
function snapshots(context, wrap = (copies) => copies) {
  const root = toBytes(context.folder);
  const copies = join8(context.store, "files");
  const vault = wrap(copyVault(copies));
  const checkpoints = /* @__PURE__ */ new Map();
  let last;
  return {
    async createCheckpoint({ name }) {
      const pace = new Pace(context.signal);
      if (checkpoints.has(name)) throw new Error(`${context.name} already has a checkpoint ${name}`);
      mkdirSync5(copies, { recursive: true, mode: 448 });
      const tree = await scanTree(root, last, vault, pace);
      await saveTree(root, tree, last, vault, pace);
      await vault.seal?.(name, tree);
      await letClockMove(context.store);
      last = tree;
      checkpoints.set(name, tree);
      return { name, method: vault.method };
    },
    async rollbackTo(name, beforeUndo) {
      const pace = new Pace(context.signal);
      const wanted = checkpoints.get(name);
      if (!wanted) throw new Error(`${context.name} has no checkpoint ${name}`);
      const now = await scanTree(root, last, vault, pace);
      const { undone, needed } = differences(now, wanted);
      beforeUndo(undone);
      await vault.open?.(name, needed);
      await letClockMove(context.store);
      const restored = await restoreTree(root, now, wanted, vault, pace);
      await letClockMove(context.store);
      last = restored;
      return { name, undone };
    },
    dispose: () => Promise.resolve({ problems: [] })
  };
}
async function letClockMove(store) {
  const stamp = () => {
    writeFileSync(join8(store, "clock"), ".");
    return lstatSync5(join8(store, "clock")).ctimeMs;
  };
  const first = stamp();
  for (let turn2 = 0; turn2 < 50 && stamp() === first; turn2++) await sleep2(1);
}

// src/resources/fs-directory.ts
function fsDirectory(spec, context) {
  return {
    ...snapshots(context),
    projectAccess: (action2) => decideAccess(action2, spec.access, reach(spec.path, context)),
    createSandbox: once2(() => makeCopy(spec.path, context))
  };
}
function ownFolder(context) {
  return {
    ...snapshots(context),
    projectAccess: (action2) => decideAccess(action2, "write", { allowed: true, reason: "it is the scenario's own" }),
    createSandbox: once2(() => Promise.resolve(folderSandbox()))
  };
}
function folderSandbox() {
  return { locate: (folder) => folder, services: [], notices: [] };
}
function neverCopied({ scope, stateDir }) {
  const dotGit = join9(realPath(scope.project) ?? scope.project, ".git");
  return [dotGit, stateDir].map((path) => realPath(path) ?? path);
}
function reach(written, context) {
  const real = realPath(resolvePath(written, context.scope));
  const barred = neverCopied(context).find((folder) => real !== void 0 && isInside(folder, real));
  return barred ? { allowed: false, reason: `${barred} is never copied` } : pathReach(written, context.scope);
}
async function makeCopy(written, context) {
  const cannot = `The resource ${context.name} cannot be copied`;
  const help = "Set its `path` to a folder that the runner can read.";
  const decision = reach(written, context);
  if (!decision.allowed) {
    const message = `${cannot}: ${decision.reason}.`;
    if (decision.entry === void 0) throw new UserError("bad-scenario", message, help);
    throw new UserError("out-of-scope", message, `To allow it, add --scope ${decision.entry}.`);
  }
  const source2 = realPath(resolvePath(written, context.scope)) ?? "";
  if (!statSync3(source2).isDirectory())
    throw new UserError("bad-scenario", `${cannot}: ${source2} is not a folder.`, help);
  const own = [context.folder, context.store].map((path) => join9(realPath(dirname6(path)) ?? "", basename4(path)));
  try {
    await copyFolder(source2, context.folder, [...neverCopied(context), ...own], context.signal);
  } catch (error) {
    throw errnoOf(error) === "EACCES" ? new UserError("bad-scenario", `${cannot}: ${messageOf(error)}.`, help) : error;
  }
  return folderSandbox();
}

// src/resources/git-checkout.ts
import { rmSync as rmSync2 } from "node:fs";

// src/resources/git/clone.ts
import { mkdirSync as mkdirSync7, readdirSync as readdirSync2, rmSync } from "node:fs";
import { resolve as resolve3 } from "node:path";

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
import { appendFileSync, mkdirSync as mkdirSync6 } from "node:fs";
import { join as join10 } from "node:path";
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
  for (const name of ["hooks", "info"]) mkdirSync6(join10(folder, ".git", name), { recursive: true });
  appendFileSync(join10(folder, ".git/info/exclude"), "");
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
  return (...args) => new Promise((resolve5, reject) => {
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
      else if (code === 0 && !signal.aborted) resolve5(stdout);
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
  const destination = resolve3(options.destination);
  const asked = parseRevision(ref, target);
  mkdirSync7(destination, { recursive: true });
  if (readdirSync2(destination).length > 0) throw new Error(`Cannot clone into ${destination}: it is not empty`);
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

// src/resources/git/store.ts
import { spawn as spawn4 } from "node:child_process";
import { closeSync as closeSync3, mkdirSync as mkdirSync8, openSync as openSync3, readFileSync as readFileSync4 } from "node:fs";
import { join as join11 } from "node:path";
async function createStore({ folder, store, env, signal }, commit) {
  const gitDir = join11(store, "git");
  const output = join11(store, "output");
  mkdirSync8(store, { recursive: true, mode: 448 });
  await copyFolder(join11(folder, ".git"), gitDir, [], signal);
  const settings2 = [
    ["core.logAllRefUpdates", "false"],
    ["core.compression", "1"],
    ["core.fsync", "none"],
    // Or fast-import starts a second git to unpack what it wrote.
    ["fastimport.unpackLimit", "0"]
  ];
  const options = { cwd: store, env: { ...isolatedEnv(env, [...settings2]), GIT_DIR: gitDir }, signal };
  const spool = (args, input = "") => new Promise((resolve5, reject) => {
    const file = openSync3(output, "w");
    const child = spawn4("git", args, { ...options, stdio: ["pipe", file, "pipe"] });
    closeSync3(file);
    let stderr = "";
    child.stderr?.setEncoding("utf8").on("data", (text2) => stderr += text2);
    child.stdin?.on("error", () => {
    }).end(input, "latin1");
    child.on("error", (error) => reject(signal.aborted ? signal.reason : error));
    child.on(
      "close",
      (code) => code === 0 ? resolve5(output) : reject(new Error(`git ${args[0]} failed: ${stderr.trim()}`))
    );
  });
  const git = async (args, input) => readFileSync4(await spool(args, input), "latin1");
  await git(["config", "core.worktree", folder]);
  const tracked = /* @__PURE__ */ new Map();
  for (const line of (await git(["ls-tree", "-r", "-z", "--full-tree", commit])).split("\0")) {
    const [, mode, id, path] = /^(\d+) blob (\w+)\t(.*)$/s.exec(line) ?? [];
    if (path !== void 0) tracked.set(path, `${mode} ${id}`);
  }
  return { commit, tracked, git, spool };
}

// src/resources/git/tag-vault.ts
import { closeSync as closeSync4, openSync as openSync4, statSync as statSync4, unlinkSync as unlinkSync2, writeFileSync as writeFileSync2 } from "node:fs";
function tagVault(store, copies) {
  const algorithm = store.commit.length === 64 ? "sha256" : "sha1";
  let tagged = { ref: store.commit };
  let opened = { file: "", starts: /* @__PURE__ */ new Map() };
  return {
    method: "tag",
    async save(content, path, relative5, pace) {
      const committed = tagged.tree ? void 0 : store.tracked.get(relative5)?.split(" ")[1];
      if (committed && committed === await blobId(path, content.size, algorithm, pace)) content.blob = committed;
      else await copies.save(content, path, relative5, pace);
    },
    async seal(name, tree) {
      const changes = trackedChanges(store, tagged.tree, tree);
      await moveIntoGit(
        store,
        changes.flatMap(([, entry]) => entry?.content ?? [])
      );
      const ref = `refs/tags/${name}`;
      const committer = `committer Firstrun <> ${Math.floor(Date.now() / 1e3)} +0000`;
      const head = `commit ${ref}
${committer}
${data(name)}from ${tagged.ref}^0
`;
      await store.git(["fast-import", "--quiet"], head + changes.map(fileCommand).join(""));
      tagged = { ref, tree };
    },
    async matches(content, path, pace) {
      if (content.blob === void 0) return copies.matches(content, path, pace);
      return content.blob === await blobId(path, content.size, algorithm, pace);
    },
    // `git checkout` would obey the tree's attributes, and so the tag's files are read as objects.
    async open(name, needed) {
      await store.git(["update-ref", "--no-deref", "HEAD", `refs/tags/${name}`]);
      opened = await readBlobs(store, needed);
    },
    async place(content, path, pace) {
      const start = opened.starts.get(content.blob ?? "");
      if (start === void 0) return copies.place(content, path, pace);
      const file = openSync4(onDisk(path), "wx");
      try {
        await readRange(opened.file, { start, size: content.size }, pace, (chunk) => writeFileSync2(file, chunk));
      } finally {
        closeSync4(file);
      }
    }
  };
}
function trackedChanges({ tracked }, before, tree) {
  const changes = new Map(
    before ? [] : [...tracked.keys()].map((path) => [path, void 0])
  );
  const compare = (path, was, is) => {
    if (was === is) return;
    if (tracked.has(path)) changes.set(path, is);
    for (const name of /* @__PURE__ */ new Set([...(was?.children ?? NO_CHILDREN).keys(), ...(is?.children ?? NO_CHILDREN).keys()])) {
      compare(path === "" ? name : `${path}/${name}`, was?.children?.get(name), is?.children?.get(name));
    }
  };
  compare("", before, tree);
  return [...changes];
}
async function moveIntoGit(store, contents) {
  const copied = [...new Set(contents)].filter(({ blob }) => blob === void 0);
  if (copied.length === 0) return;
  const paths2 = copied.map(({ copy: copy2 = "" }) => `${quoted(copy2)}
`).join("");
  const ids = (await store.git(["hash-object", "-w", "--no-filters", "--stdin-paths"], paths2)).split("\n");
  copied.forEach((content, index) => {
    unlinkSync2(onDisk(content.copy ?? ""));
    Object.assign(content, { blob: ids[index], copy: void 0 });
  });
}
async function readBlobs(store, needed) {
  const sizes = new Map(needed.flatMap(({ blob, size }) => blob === void 0 ? [] : [[blob, size]]));
  const starts = /* @__PURE__ */ new Map();
  if (sizes.size === 0) return { file: "", starts };
  const file = await store.spool(["cat-file", "--batch"], `${[...sizes.keys()].join("\n")}
`);
  let end = 0;
  for (const [blob, size] of sizes) {
    end += `${blob} blob ${size}
`.length;
    starts.set(blob, end);
    end += size + 1;
  }
  if (statSync4(file).size !== end) throw new Error("The store lacks some of the tag's files");
  return { file: toBytes(file), starts };
}
function fileCommand([path, entry]) {
  if (entry?.target !== void 0) return `M 120000 inline ${quoted(path)}
${data(entry.target)}`;
  if (!entry?.content) return `D ${quoted(path)}
`;
  return `M ${entry.mode & 64 ? "100755" : "100644"} ${entry.content.blob} ${quoted(path)}
`;
}
function data(bytes) {
  return `data ${bytes.length}
${bytes}
`;
}
function quoted(path) {
  return `"${path.replace(/[^ -~]|["\\]/g, (byte) => `\\${byte.charCodeAt(0).toString(8).padStart(3, "0")}`)}"`;
}

// src/resources/git-checkout.ts
function gitCheckout(spec, context) {
  const { folder, credential, env, signal } = context;
  let tags;
  const stored = () => {
    if (!tags) throw new Error(`${context.name} was not checked out for checkpoints`);
    return tags;
  };
  return {
    projectAccess: (action2) => decideAccess(action2, spec.access, reach2(spec, context)),
    createSandbox: once2(async () => {
      const decision = reach2(spec, context);
      if (!decision.allowed) {
        const message = `The resource ${context.name} cannot be checked out: ${decision.reason}.`;
        throw new UserError("out-of-scope", message, `To allow it, add --scope ${decision.entry ?? spec.target.url}.`);
      }
      const { commit, notices } = await cloneTarget(spec.target, {
        ref: spec.ref,
        destination: folder,
        credential,
        env,
        signal
      });
      try {
        const store = spec.withCheckpoints && await createStore(context, commit);
        if (store) tags = snapshots(context, (copies) => tagVault(store, copies));
      } catch (error) {
        for (const made of [folder, context.store]) rmSync2(made, { recursive: true, force: true });
        throw error;
      }
      return { locate: (seen) => seen, services: [], commit, notices };
    }),
    createCheckpoint: async (request2) => stored().createCheckpoint(request2),
    rollbackTo: async (name, beforeUndo) => stored().rollbackTo(name, beforeUndo),
    dispose: () => Promise.resolve({ problems: [] })
  };
}
function reach2({ target, isTarget }, { scope, serverUrl }) {
  if (isTarget) return { allowed: true, reason: `${target.display} is the scenario's own repository` };
  if (target.localRoot !== void 0) return pathReach(target.localRoot, scope);
  if (coversRepository(scope, target.url, serverUrl)) {
    return { allowed: true, reason: `${target.display} is in the caller's scope` };
  }
  const entry = target.slug ?? target.url;
  return { allowed: false, reason: `${target.display} is beyond the project and the caller's scope`, entry };
}

// src/run/resources.ts
async function resourcesOf({ scenario: scenario2, target }, setting) {
  const { request: request2, folders, ...rest } = setting;
  const { runId, stateDir, serverUrl, credential, env, project } = request2;
  const scope = { project, home: env.HOME || homedir2(), entries: request2.scope };
  const withCheckpoints = scenario2.steps?.some(({ checkpoint }) => checkpoint) ?? false;
  const contextOf = (name, folder) => ({
    name,
    folder,
    store: join12(folders.stores, name),
    scope,
    runId,
    stateDir,
    serverUrl,
    credential,
    env,
    ...rest
  });
  const make = async (name, spec) => {
    const context = contextOf(name, join12(folders.resources, name));
    const base = { name, access: spec.access, folder: context.folder };
    if (spec.type === "fs-directory") return { ...base, type: spec.type, handler: fsDirectory(spec, context) };
    if (spec.type === "git-checkout") {
      const checkout = { ...spec, target: resolveListed(spec.repo, request2), isTarget: false, withCheckpoints };
      return { ...base, type: spec.type, handler: gitCheckout(checkout, context) };
    }
    if (spec.type === "database") {
      const password = spec.secret && secretValue(scenario2, `resources.${name}.secret`, spec.secret, request2.secrets);
      const { database } = await import("./database-ZGAMFPEI.js");
      return { ...base, type: spec.type, handler: database({ ...spec, password }, context) };
    }
    const { devcontainer } = await import("./devcontainer-74QE24GJ.js");
    return { ...base, type: spec.type, handler: devcontainer(spec, { ...context, repo: folders.repo }) };
  };
  const listed = await Promise.all(Object.entries(scenario2.resources).map(([name, spec]) => make(name, spec)));
  const handler = gitCheckout(
    { target, ref: scenario2.ref, access: "write", isTarget: true, withCheckpoints },
    contextOf("repo", folders.repo)
  );
  const repo = { name: "repo", type: "git-checkout", access: "write", folder: folders.repo, handler };
  for (const resource2 of [repo, ...listed]) {
    const decision = resource2.handler.projectAccess(resource2.access);
    if (decision.allowed) continue;
    const key2 = `resources.${resource2.name}`;
    if (decision.entry !== void 0) throw outOfScope(scenario2, key2, decision.entry);
    throw new UserError(
      "bad-scenario",
      `scenarios.${scenario2.name}.${key2} cannot be used: ${decision.reason}.`,
      `Correct it. Relative paths start at ${project}.`,
      scenario2.place
    );
  }
  const own = Object.entries({ HOME: folders.home, TOOLS: folders.tools }).map(
    ([name, folder]) => ({
      name,
      type: "fs-directory",
      access: "write",
      folder,
      handler: ownFolder(contextOf(name, folder))
    })
  );
  return { repo, listed, own };
}
function sharedFolders({ listed }) {
  return listed.filter(({ folder }) => existsSync5(folder)).map(({ name, folder, access }) => ({ name, source: folder, writable: access === "write" }));
}
function resourceVariables({ listed }) {
  return {
    claims: [],
    env(_, __, sandbox) {
      const places = listed.flatMap(
        ({ name, sandbox: copy2 }) => copy2 ? [[name, copy2.locate(sandbox.resourceDir(name))]] : []
      );
      const all = [["repo", sandbox.repoDir], ...places];
      return Object.fromEntries(
        all.map(([name, place]) => [`FIRSTRUN_RESOURCE_${name.toUpperCase().replaceAll("-", "_")}`, place])
      );
    }
  };
}

// src/run/scenario.ts
import { join as join26 } from "node:path";

// src/sandbox/home.ts
import { mkdirSync as mkdirSync9, writeFileSync as writeFileSync3 } from "node:fs";
import { dirname as dirname7, join as join13 } from "node:path";
function stageHome(home, { files, directories }) {
  for (const path of [...directories, ...files.map((file) => dirname7(file.path))]) {
    mkdirSync9(join13(home, path), { recursive: true, mode: 448 });
  }
  for (const { path, content } of files) writeFileSync3(join13(home, path), content, { mode: 384, flag: "wx" });
}
async function unstageHome(home, { files }) {
  const root = realPath(home);
  if (root === void 0) return;
  for (const { path } of files) {
    const file = join13(root, path);
    if (realPath(dirname7(file)) !== dirname7(file)) return removeTree(root);
    await removeTree(file).catch(() => removeTree(root));
  }
}

// src/sandbox/work-folders.ts
import { mkdirSync as mkdirSync10 } from "node:fs";
import { dirname as dirname8, join as join14 } from "node:path";
function workFolders(root, repoName) {
  return {
    root,
    repo: join14(root, "work", repoName),
    home: join14(root, "home"),
    temp: join14(root, "tmp"),
    tools: join14(root, "tools"),
    lent: join14(root, "lent"),
    resources: join14(root, "resources"),
    stores: join14(root, "stores"),
    scratch: join14(root, "sandbox")
  };
}
function createWorkFolders({ root, repo, ...others }) {
  mkdirSync10(root, { recursive: true, mode: 448 });
  for (const folder of [dirname8(repo), ...Object.values(others)]) mkdirSync10(folder);
}
async function resetWorkFolders({ temp, tools, scratch }) {
  for (const folder of [temp, tools, scratch]) {
    await removeTree(folder);
    mkdirSync10(folder);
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
  return new Promise((resolve5) => {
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
      resolve5(answer);
    };
    if (client.destroyed || client.readableEnded) resolve5(void 0);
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
  const noteDenial = (reason, help) => {
    denied = true;
    const ignored = isIgnored(pass.policy, asked, decision.group) || void 0;
    pass.onConnection(ledger.count({ ...attempt, decision: "denied", reason, help, ignored }), asked);
  };
  const refuse2 = ({ reason, help }) => {
    if (denied) return void client.destroy();
    noteDenial(reason, help);
    if (door === "connect" && !tunnelled) client.resume().end("HTTP/1.1 403 Denied by Firstrun\r\n\r\n");
    else if (asked.port === 443) client.resume().end(TLS_ACCESS_DENIED);
    else if (!client.destroyed) client.resetAndDestroy();
  };
  const counted2 = new Promise((resolve5) => {
    const count = () => {
      gone.abort();
      const entry = denied ? allowed : allow();
      if (entry) entry.bytesSent += client.bytesRead;
      if (entry) entry.bytesReceived += client.bytesWritten;
      resolve5();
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
      served() {
        if (!denied) allow();
      },
      deny: (reason) => refuse2({ reason }),
      noteDenial,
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
      const data2 = exists2 && question.type === "A" ? local ? "127.0.0.1" : this.#addressOf(host) : void 0;
      const reply2 = (0, import_dns_packet.encode)({
        id,
        type: "response",
        flags: import_dns_packet.RECURSION_DESIRED | import_dns_packet.RECURSION_AVAILABLE | (exists2 ? 0 : NO_SUCH_NAME),
        questions: [question],
        answers: data2 === void 0 ? [] : [{ type: "A", name: question.name, ttl: 60, data: data2 }]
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
    this.failed = new Promise((resolve5) => this.#fail = resolve5);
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
import { lstatSync as lstatSync6, mkdirSync as mkdirSync11, writeFileSync as writeFileSync4 } from "node:fs";
import { join as join15, posix as posix3 } from "node:path";
function yieldToRepository(env, tree, root) {
  const { UV_DEFAULT_INDEX: index, ...rest } = env;
  if (index === void 0) return env;
  const own = uvDefaultIndex(
    peekToml(tree, posix3.join(root, "uv.toml")) ?? valueAt(pyprojectIn(tree, root), "tool", "uv")
  );
  const locked = readPythonLock(tree, root, "uv")?.packages.filter(({ kind }) => kind === "index") ?? [];
  const same = locked.find(({ location }) => location?.replace(/\/$/, "") === index.replace(/\/$/, ""))?.location;
  return own !== void 0 || locked.length > 0 && same === void 0 ? rest : { ...rest, UV_DEFAULT_INDEX: same ?? index };
}
function stageCargoMirror(home, env) {
  if (env[CARGO_MIRROR] === void 0) return;
  const folder = join15(home, ".cargo");
  const stats = (path) => lstatSync6(path, { throwIfNoEntry: false });
  if (stats(folder) === void 0) mkdirSync11(folder);
  if (!stats(folder)?.isDirectory() || ["config", "config.toml"].some((name) => stats(join15(folder, name)))) return;
  writeFileSync4(join15(folder, "config.toml"), '[source.crates-io]\nreplace-with = "runner-mirror"\n', { flag: "wx" });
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
    onOutput(chunk) {
      length += chunk.length;
      if (length <= MOST_BYTES) chunks.push(chunk);
    }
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
import { existsSync as existsSync6 } from "node:fs";
import { join as join16 } from "node:path";
function fitToProject(sandbox, { plan: { project }, record: record2, folders }) {
  if (project === void 0) return sandbox;
  return {
    ...sandbox,
    start(command2) {
      if (project.buildRunsScripts) record2.installScripts = "may-have-run";
      const env = {
        ...project.env,
        ...project.manager === "pip" && existsSync6(join16(folders.tools, "pyvenv.cfg")) && { VIRTUAL_ENV: sandbox.toolsDir },
        // uv would ask the index again about what it has cached, and be denied.
        ...project.manager === "uv" && isOffline(command2.pass.policy) && { UV_OFFLINE: "1" }
      };
      return sandbox.start({ ...command2, env: { ...env, ...command2.env } });
    }
  };
}
function isOffline({ allow, services }) {
  return allow.length === 0 && services.length === 0;
}

// src/resources/checkpoint-name.ts
var lastStamp = 0;
function checkpointName(planId, now) {
  lastStamp = Math.max(now, lastStamp + 1);
  return `checkpoint-${planId.replace(/[^\w-]/g, "_")}-${lastStamp}`;
}

// src/run/checkpoints.ts
var MOST_LISTED3 = 200;
async function takeCheckpoint(attempt, step2) {
  const name = checkpointName(`${attempt.run.request.runId}-${attempt.scenario.name}`, Date.now());
  const sqlOnly = attempt.apps.length === 0 && servesSqlOnly(attempt.plan.steps, step2);
  await whileAppsRest(attempt, async ({ handler }) => {
    await handler.createSandbox();
    await handler.createCheckpoint({ name, sqlOnly });
  });
  return name;
}
async function rollBack(attempt, record2, checkpoint) {
  const undone = [];
  Object.assign(record2, { undone, undoneCount: 0 });
  try {
    await whileAppsRest(attempt, async ({ name: resource2, handler }) => {
      attempt.halt.signal.throwIfAborted();
      await handler.rollbackTo(checkpoint, (changes) => {
        undone.push(...changes.slice(0, MOST_LISTED3).map((change) => ({ resource: resource2, ...change })));
        record2.undoneCount = (record2.undoneCount ?? 0) + changes.length;
        attempt.run.journal.save();
      });
    });
  } catch (error) {
    const what = attempt.halt.cause ? "was interrupted" : `failed: ${messageOf(error)}`;
    const reason = [record2.reason, `the rollback ${what}`].filter(Boolean).join("; then ");
    return {
      status: "crashed",
      crash: "rollback",
      reason,
      help: "The state is neither the old nor the new one. Run the scenario again."
    };
  }
  record2.rolledBackTo = checkpoint;
  attempt.managerReady = false;
  return void 0;
}
function servesSqlOnly(steps2, step2) {
  const first = steps2.indexOf(step2);
  const last = Math.max(
    first,
    steps2.findLastIndex(({ to }) => to === step2.id)
  );
  return steps2.slice(first, last + 1).every(({ id, action: action2, to }) => {
    const isNeededLater = id !== step2.id && steps2.some((other) => other.to === id);
    return action2 === "sql" && !isNeededLater || to === step2.id;
  });
}
async function whileAppsRest({ apps, resources: resources2 }, work) {
  for (const app of apps) app.signal("SIGSTOP");
  try {
    for (const resource2 of [resources2.repo, ...resources2.listed, ...resources2.own]) {
      if (resource2.access === "write") await work(resource2);
    }
  } finally {
    for (const app of apps) app.signal("SIGCONT");
  }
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

// src/run/outcome.ts
function outcomeOfSteps(steps2) {
  const deciding = decidingStep(steps2);
  if (deciding) return { verdict: deciding.status, reason: `${deciding.id}: ${deciding.reason}`, help: deciding.help };
  if (steps2.some(({ status, action: action2 }) => status === "passed" && action2 !== "rollback")) return { verdict: "passed" };
  if (steps2.some(({ continued }) => continued)) return { verdict: "failed", reason: "No step passed." };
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
import { statfsSync } from "node:fs";
import { join as join19, posix as posix11 } from "node:path";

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
import { mkdirSync as mkdirSync12 } from "node:fs";
import { dirname as dirname9 } from "node:path";

// src/evidence/capped-file.ts
import { closeSync as closeSync5, openSync as openSync5, writeSync } from "node:fs";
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
    this.#fd = openSync5(path, "wx");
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
    closeSync5(this.#fd);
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
      mkdirSync12(dirname9(path), { recursive: true });
      this.#file = new CappedFile(path, (error) => this.#fail(storageError(path, error)));
    } catch (error) {
      throw storageError(path, error);
    }
    this.failed = new Promise((resolve5) => this.#fail = resolve5);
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
var ACTIONS = ["env-save", "install", "build", "test", "script", "sql", "provider-check", "launch"];
var MANAGERS = ["npm", "pnpm", "yarn", "bun", "uv", "poetry", "pip", "cargo", "go"];

// src/plan/commands/classify.ts
import { posix as posix4 } from "node:path";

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
function classifyCommand(command2, directory, tree) {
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
    const link2 = deed.words.join(" ");
    return Object.assign(effects, {
      install: inner2.install && [link2, ...inner2.install],
      launch: inner2.launch && [link2, ...inner2.launch],
      usesManager: inner2.usesManager || MANAGER_PROGRAM.test(program)
    });
  };
  return follow({ kind: "shell", source: command2, directory }, 0);
}
function merge(all) {
  return {
    install: all.find(({ install: install2 }) => install2)?.install,
    launch: all.find(({ launch }) => launch)?.launch,
    usesManager: all.some(({ usesManager }) => usesManager)
  };
}
function programOf({ words: [path = ""] }) {
  const name = posix4.basename(path).replace(/@.*/, "");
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
import { posix as posix6 } from "node:path";

// src/plan/node/berry-builds.ts
import { posix as posix5 } from "node:path";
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
    ({ file, scripts }) => ["preinstall", "install", "postinstall"].some((event) => scripts.has(event)) || tree.kind(posix5.join(posix5.dirname(file), "binding.gyp"))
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
function plainInstall(command2, manager) {
  const [program, ...words] = command2.trim().split(/[ \t]+/);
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
    ({ file, settings: settings2 }) => posix6.extname(file) === ".yml" && textAt(settings2, "nodeLinker")
  );
  return linkers.findLast(Boolean) === "node-modules";
}
function refuse(cause, help) {
  return { blocked: { reason: `install.scripts cannot be kept: ${cause}`, help } };
}

// src/plan/python/script-policy.ts
import { posix as posix7 } from "node:path";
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
    ({ kind, location = "" }) => kind !== "virtual" && !(kind === "local" && own.includes(posix7.join(root, location, ".")))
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
    const obstacle = `${posix7.join(open, "pyproject.toml")} has dynamic metadata, which uv runs its build backend to learn`;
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
  const files = options.values("-r", "--requirement").map((file) => /^\/|:\/\//.test(file) ? file : posix7.join(directory, file));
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
  const command2 = step2.command ?? "";
  const { scripts } = scenario2.install;
  const words = plainWords(command2);
  if (/^go (mod (download|verify)|list)( -x| all| \.[\w./-]*)*$/.test(words?.join(" ") ?? "")) {
    return { command: command2, env: {}, mayRunCode: false };
  }
  if (scripts === "allow") return { command: command2, env: {}, mayRunCode: true };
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
function plainWords(command2) {
  const text2 = command2.trim();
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
  const { action: action2 } = step2;
  if (action2 === "rollback") return { installs: false, usesManager: false };
  const effects = step2.command === null || action2 === "sql" ? { usesManager: false } : classifyCommand(step2.command, step2.directory, tree);
  const judgement = {
    installs: step2.action === "install" || effects.install !== void 0,
    usesManager: effects.usesManager
  };
  const blocked2 = findUndetected(step2) ?? findDisallowed(action2, effects, scenario2);
  if (blocked2) return { ...judgement, blocked: blocked2 };
  if (!judgement.installs) return judgement;
  const regime = scriptRegime(step2, scenario2, project, tree);
  return "blocked" in regime ? { ...judgement, ...regime } : { ...judgement, regime };
}
function findUndetected({ action: action2, command: command2, directory }) {
  if (command2 !== null || action2 === "env-save") return void 0;
  return {
    reason: `no ${action2} command was detected in ${directory === "." ? "the repository's root" : directory}`,
    help: `Give the step its command: { action: ${action2}, run: YOUR_COMMAND }`
  };
}
function findDisallowed(label, effects, scenario2) {
  const needs2 = /* @__PURE__ */ new Map([[label, `"${label}" is not allowed`]]);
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
  const including = (list2) => ACTIONS.filter((action2) => list2.includes(action2) || missing2.includes(action2));
  const flag2 = (list2) => `the caller's \`--allow\` flag or \`allow\` input must name ${missing2.join(" and ")}: --allow ${including(list2).join(",")}`;
  if (place === void 0) return `To allow it, ${flag2(allow)}`;
  const edit = `in ${place.file}, under scenarios.${name}:   allow: [${including(allow).join(", ")}]`;
  if (!missing2.some((action2) => withheld.includes(action2))) return `To allow it, set ${edit}`;
  const ceiling = ACTIONS.filter((action2) => !withheld.includes(action2));
  return `To allow it, ${flag2(ceiling)}
If the scenario has a list of its own, also set ${edit}`;
}
function shorten2(command2) {
  const line = command2.replaceAll(/\s+/g, " ");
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
    const status = await new Promise((resolve5, reject) => {
      request(options, (response) => resolve5(response.on("error", () => void 0).statusCode)).on("error", reject).end();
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
async function launchApp(active, supervision, command2, env) {
  const { attempt, step: step2, log } = active;
  const sandbox = await attempt.sandbox(step2.in);
  const url = step2.ready === void 0 ? void 0 : new URL(step2.ready);
  if (url && (await askReady(url, sandbox)).status !== void 0) {
    const help = "Give the app a port of its own.";
    return {
      status: "failed",
      reason: `something else already answers at ${url.href}, so it would prove nothing`,
      help
    };
  }
  const tree = await supervision.start(command2, step2.directory, env);
  const dismissal = new AbortController();
  const dismissed = new Promise((resolve5) => {
    dismissal.signal.addEventListener("abort", () => resolve5({ status: "passed" }));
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
      active.serve({ ended, dismiss: () => settled.then(dismiss), signal: (signal) => tree.signal(signal) });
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
import { statSync as statSync5 } from "node:fs";
import { join as join17, posix as posix8 } from "node:path";
var MOST_FILES = 5;
var MOST_BYTES2 = 2e6;
function keepManagerLogs({ attempt, step: step2, record: record2 }) {
  const { folders, run, scenario: scenario2 } = attempt;
  const [home, temp] = [openTree(folders.home), openTree(folders.temp)];
  const names = (tree, folder) => tree.list(folder).map(({ name }) => posix8.join(folder, name));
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
      path: posix8.join(step2.directory, name)
    }))
  ];
  const since = Date.parse(record2.startedAt ?? "");
  const kept = candidates.filter(
    ({ tree, root, path }) => tree.kind(path) === "file" && (statSync5(join17(root, path), { throwIfNoEntry: false })?.mtimeMs ?? 0) >= since
  ).slice(-MOST_FILES).map(({ tree, path }, index) => {
    const copy2 = posix8.join(scenario2.name, "logs", "manager", `${step2.id}-${record2.attempts}-${index + 1}.log`);
    const bytes = tree.readBytes(path, MOST_BYTES2) ?? Buffer.alloc(0);
    const log = new StepLog(join17(run.journal.runDir, copy2), run.redactor, () => void 0);
    log.note(`From ${path}:`);
    log.output(bytes.length < MOST_BYTES2 ? bytes : bytes.subarray(0, bytes.lastIndexOf("\n") + 1));
    log.flush();
    if (bytes.length >= MOST_BYTES2) log.note("The rest was left out.");
    log.close();
    return copy2;
  });
  return kept.length > 0 ? kept : void 0;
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
  const supervision = new Supervision(active, await attempt.sandbox(step2.in), timeout);
  active.onClose(() => supervision.dispose());
  const failure = step2.in === void 0 && (usesManager || step2.action === "install") ? await fetchManager(active, supervision) : void 0;
  if (failure) return failure;
  if (regime?.mayRunCode) attempt.record.installScripts = "may-have-run";
  if (installs && attempt.record.isolation.level === "observed") attempt.record.dependencyNetwork = true;
  const command2 = regime?.command ?? step2.command;
  active.record.command = command2;
  log.note(`$ ${command2}`);
  if (launches) return launchApp(active, supervision, command2, regime?.env);
  const result = await supervision.run(command2, step2.directory, regime?.env);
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
import { closeSync as closeSync6, constants as constants3, lstatSync as lstatSync7, openSync as openSync6 } from "node:fs";
import { join as join18, posix as posix10 } from "node:path";

// src/envfile/parse.ts
var HEAD = /[ \t]*(?:export[ \t]+)?([A-Za-z_][\w.-]*)[ \t]*=/y;
var QUOTED = /([ \t]*)(?:(["'`])(?:\\[^]|(?!\2)[^\\])*\2|(["'`])(?:(?!\3).)*\3)(?=[ \t]*(?:#|$))/my;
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
  const quoted2 = matchAt(QUOTED, text2, at);
  if (quoted2) {
    const [start, end] = [at + (quoted2[1]?.length ?? 0), at + quoted2[0].length];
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
    const quoted2 = value === void 0 ? void 0 : quoteValue(value);
    if (quoted2 !== void 0) replacements.set(key2, quoted2);
    filling[quoted2 === void 0 ? "missing" : "filled"].push(key2);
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
import { posix as posix9 } from "node:path";
var MARKS2 = ["example", "sample", "template", "dist", "tpl"];
var TARGETS = [".env", ".env.local", ".env.development", ".env.development.local", ".env.test", ".env.test.local"];
function findTemplates(tree, directory) {
  return TARGETS.flatMap(
    (target) => templateNames(target).map((name) => posix9.join(directory, name)).find((path) => tree.kind(path) === "file") ?? []
  );
}
function targetOf(template) {
  const target = TARGETS.find((name) => templateNames(name).includes(posix9.basename(template)));
  return posix9.join(posix9.dirname(template), target ?? ".env");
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
    sources.push({ file: posix10.join(directory, ".env"), text: keys.map((key2) => `${key2}=
`).join("") });
  }
  const secrets = /* @__PURE__ */ new Map();
  const files = sources.map(
    ({ text: text2, ...names }) => inFolder(root, directory, (folder) => {
      const path = join18(folder, posix10.basename(names.file));
      if (lstatSync7(path, { throwIfNoEntry: false })) {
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
  const folder = check(`${join18(root, directory)}/`);
  if (process.platform !== "linux") return use(folder);
  const fd = openSync6(folder, constants3.O_RDONLY | constants3.O_DIRECTORY);
  try {
    check(`/proc/self/fd/${fd}`);
    return use(`/proc/self/fd/${fd}`);
  } finally {
    closeSync6(fd);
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
    const risky = judgement.installs ? await (await import("./review-HH2Q25DH.js")).reviewStep(attempt, step2, judgement) : void 0;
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
    result = await perform(active, judgement);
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
  attempt.apps.push({ ...app, ended, dismiss: () => dismiss().then(() => ended) });
}
async function perform(active, judgement) {
  const { step: step2, attempt } = active;
  if (step2.action === "env-save") return runEnvSave(active);
  const resource2 = attempt.resources.listed.find(({ name }) => name === step2.resource);
  if (resource2?.type === "database") return (await import("./sql-step-2EH25WAJ.js")).runSqlStep(active, resource2.handler);
  return runCommandStep(active, judgement);
}
function isCancelled({ halt }, record2) {
  if (halt.cause === "cancelled") Object.assign(record2, { status: "cancelled", reason: "the run was cancelled" });
  return halt.cause === "cancelled";
}
function begin({ run, scenario: scenario2, record: owner }, record2) {
  const path = posix11.join(scenario2.name, "logs", `${record2.id}.log`);
  const log = new StepLog(join19(run.journal.runDir, path), run.redactor, (text2) => {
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
      else if (record2.status === "planned") await takeTurn(attempt, attempt.plan.steps[index], record2);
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
async function takeTurn(attempt, step2, record2) {
  const { halt, resources: resources2 } = attempt;
  try {
    for (const { type, handler } of resources2.listed) {
      if (type === "database" && step2.action !== "sql" && step2.action !== "rollback") await handler.settle();
    }
    if (step2.checkpoint) record2.checkpoint = await takeCheckpoint(attempt, step2);
  } catch (error) {
    const { verdict: status, ...why } = halt.cause ? outcomeOfHalt(halt.cause) : { verdict: void 0 };
    Object.assign(record2, status ? { status, ...why } : resultOfError(error));
    return;
  }
  if (step2.action === "rollback") return runRollbackStep(attempt, step2, record2);
  await runStep(attempt, { ...step2, action: step2.action }, record2);
  if (record2.status !== "failed" || halt.cause) return;
  if (step2.rollbackOnFailure && record2.checkpoint !== void 0) {
    Object.assign(record2, await rollBack(attempt, record2, record2.checkpoint));
  }
  if (step2.continueOnError && record2.status === "failed") record2.continued = true;
}
async function runRollbackStep(attempt, { to }, record2) {
  const started = Date.now();
  const checkpoint = attempt.record.steps.find(({ id }) => id === to)?.checkpoint ?? "";
  Object.assign(record2, {
    status: "running",
    attempts: record2.attempts + 1,
    startedAt: new Date(started).toISOString()
  });
  announceStep(attempt, "step-start", record2);
  Object.assign(record2, await rollBack(attempt, record2, checkpoint) ?? { status: "passed" }, {
    durationMs: Date.now() - started
  });
}

// src/run/attempt.ts
async function runAttempt(site) {
  const spec = specFor(site);
  const opened = /* @__PURE__ */ new Map();
  const open = async (container) => {
    const resource2 = site.resources.listed.find(({ name }) => name === container);
    const made = resource2?.type === "devcontainer" ? await resource2.handler.open(spec, await sandbox()) : fitToProject(await site.run.openSandbox(spec), site);
    addNotices(site, made.notices);
    return made;
  };
  const sandbox = (container) => {
    const known = opened.get(container) ?? open(container);
    opened.set(container, known);
    return known;
  };
  const attempt = { ...site, sandbox, managerReady: false, apps: [] };
  try {
    await runSteps(attempt);
    const isSound = !site.halt.cause && site.record.steps.every(({ crash }) => crash === void 0);
    site.record.changes = opened.size > 0 && isSound ? await findChanges(site, await sandbox()) : void 0;
  } finally {
    for (const one of [...opened.values()].reverse()) await (await one.catch(() => void 0))?.close();
  }
}
function specFor(site) {
  const { scenario: scenario2, plan, folders, access } = site;
  const root = plan.project?.root ?? scenario2.directory;
  const runner = { ...site.run.runner, env: yieldToRepository(site.run.runner.env, site.tree, root) };
  const usesCargo = plan.project?.manager === "cargo" || Object.values(scenario2.network.hosts).flat().includes("crates");
  if (usesCargo) stageCargoMirror(folders.home, runner.env);
  return {
    runner,
    folders,
    access,
    resources: sharedFolders(site.resources),
    gate: new Gate(site.ledger, { upstream: runner.upstream, resolver: systemResolver, authority: site.authority }),
    ports: gatePorts(scenario2.network, runner.registries),
    env: registryVariables(runner.npm, site.tree, root)
  };
}

// src/run/changes.ts
import { lstatSync as lstatSync8, writeFileSync as writeFileSync5 } from "node:fs";
import { lstat, readdir } from "node:fs/promises";
import { join as join20 } from "node:path";
import { setTimeout as sleep4 } from "node:timers/promises";
var MOST_PATHS = 50;
var SECOND_NS = 1000000000n;
async function markNow(scratch) {
  const stamp = () => {
    writeFileSync5(join20(scratch, "mark"), ".");
    return lstatSync8(join20(scratch, "mark"), { bigint: true }).ctimeNs;
  };
  const ctimeNs = stamp();
  for (let turn2 = 0; turn2 < 50 && stamp() === ctimeNs; turn2++) await sleep4(1);
  return { ctimeNs, clockOffsetMs: Date.now() - performance.now() };
}
async function changedSince(mark, roots) {
  if (Date.now() - performance.now() < mark.clockOffsetMs - 20) throw new Error("the clock was set back");
  const changed = [];
  const visit4 = async (label, path) => {
    if (changed.length >= MOST_PATHS) return;
    const stats = await lstat(path, { bigint: true });
    const before = changed.length;
    if (stats.isDirectory()) for (const name of await readdir(path)) await visit4(join20(label, name), join20(path, name));
    if (changed.length === before && isLater(stats, mark)) changed.push(stats.isDirectory() ? `${label}/` : label);
  };
  for (const [label, path] of roots) await visit4(label, path);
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
import { mkdirSync as mkdirSync13, readdirSync as readdirSync3, renameSync } from "node:fs";
import { basename as basename5, dirname as dirname10, join as join21, posix as posix12 } from "node:path";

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
  const doubt = doubtAbout(record2);
  const copies = sharedFolders(site.resources).map(({ name, source: source2 }) => [`${name}:`, source2]);
  const writable = [...access.allowWrite.map(({ source: source2 }) => [source2, source2]), ...copies];
  try {
    const changedPaths = await changedSince(mark, [[".", folders.repo], ["~", folders.home], ...writable]);
    const beside = readdirSync3(dirname10(folders.repo)).filter((name) => name !== basename5(folders.repo));
    return { changedPaths: [...changedPaths, ...beside.slice(0, 10).map((name) => `../${name}`)], reached, doubt };
  } catch (error) {
    return { changedPaths: [], reached, doubt: messageOf(error) };
  }
}
function doubtAbout({ isolation, steps: steps2 }) {
  const ran = steps2.filter(({ attempts }) => attempts > 0);
  if (isolation.level === "observed") return "nothing confined the steps";
  if (steps2.some(({ undone }) => undone !== void 0)) return "a rollback had run";
  return ran.some((step2) => step2.action === "sql" || step2.in !== void 0) ? "a step had used a database or a container" : void 0;
}
function resetSteps({ run, record: record2, plan, scenario: scenario2 }) {
  record2.steps = record2.steps.map(({ log, attempts }, index) => {
    const fresh = { ...newStepRecord(plan.steps[index], scenario2), attempts };
    if (log === void 0) return fresh;
    const kept = posix12.join(posix12.dirname(log), "attempt-1", basename5(log));
    mkdirSync13(dirname10(join21(run.journal.runDir, kept)), { recursive: true });
    renameSync(join21(run.journal.runDir, log), join21(run.journal.runDir, kept));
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
    const blocked2 = await (await import("./review-HH2Q25DH.js")).reviewStep(site, step2, judgement);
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
import { posix as posix13 } from "node:path";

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
  const file = posix13.join(directory, "Cargo.toml");
  return tree.kind(file) === "file" ? { file, manager: "cargo" } : void 0;
}
function detect(scenario2, tree, machine) {
  const { directory } = scenario2;
  const file = posix13.join(directory, "Cargo.toml");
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
  const isLocked = tree.kind(posix13.join(root, "Cargo.lock")) === "file";
  const flag2 = isLocked ? " --locked" : "";
  const least = textAt(manifest, "package", "rust-version") ?? textAt(peekToml(tree, posix13.join(root, "Cargo.toml")), "workspace", "package", "rust-version");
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
  const file = ancestry(directory).flatMap((folder) => ["rust-toolchain", "rust-toolchain.toml"].map((name) => posix13.join(folder, name))).find((path) => tree.kind(path) === "file");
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
import { posix as posix14 } from "node:path";
var go2 = { marker: "go.mod", managers: ["go"], find: find2, detect: detect2 };
function find2(tree, directory) {
  const file = ["go.work", "go.mod"].map((name) => posix14.join(directory, name)).find((path) => tree.kind(path) === "file");
  return file === void 0 ? void 0 : { file, manager: "go" };
}
function detect2({ directory }, tree, machine) {
  const found = find2(tree, directory);
  if (found === void 0) return void 0;
  const workspace = goWorkspace(tree, directory);
  const root = workspace?.root ?? directory;
  const modules = workspace?.root === directory ? workspace.members : [directory];
  const packages = modules.map((folder) => quote(`./${posix14.join(posix14.relative(`/${directory}`, `/${folder}`), "...")}`)).join(" ");
  const isVendored = tree.kind(posix14.join(root, "vendor/modules.txt")) === "file";
  const commands = {
    // With a vendor folder there is nothing to download, and listing checks that it is complete.
    install: isVendored ? { command: `go list ${packages}`, directory } : { command: "go mod download", directory: root },
    build: { command: `go build ${packages}`, directory }
  };
  if (hasFileBelow(tree, directory, /_test\.go$/)) commands.test = { command: `go test ${packages}`, directory };
  const notices = newerToolchain(tree, workspace ? posix14.join(root, "go.work") : found.file, machine);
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
import { posix as posix17 } from "node:path";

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
import { posix as posix15 } from "node:path";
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
    const file = ancestry(directory).map((folder) => posix15.join(folder, name)).find((path) => tree.kind(path) === "file");
    if (file === void 0) return [];
    const written = /\S+/.exec((tree.read(file) ?? "").replaceAll(/#.*/g, ""))?.[0];
    const lts = LTS_MAJORS.get(written?.toLowerCase().replace("lts/", "") ?? "");
    return [{ source: file, range: lts === void 0 ? written : String(lts), place: { file } }];
  });
}

// src/plan/node/implied-version.ts
var import_semver6 = __toESM(require_semver(), 1);
import { posix as posix16 } from "node:path";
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
  const path = textAt(peekYaml(tree, posix16.join(root, ".yarnrc.yml")), "yarnPath") ?? /^yarn-path\s+"?([^"\r\n]+)/m.exec(tree.read(posix16.join(root, ".yarnrc")) ?? "")?.[1];
  if (path === void 0) return void 0;
  return { vendored: path, version: import_semver6.default.valid(/yarn-(.+)\.c?js$/.exec(posix16.basename(path))?.[1]) ?? void 0 };
}
function lockfileReaders(manager, tree, root) {
  const head = (name) => decodeText(tree.readBytes(posix16.join(root, name), LOCKFILE_HEAD_BYTES) ?? Buffer.alloc(0));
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
  return tree.kind(posix16.join(root, ".yarnrc.yml")) ? ["4.x", "3.x"] : ["1.x", "4.x", "3.x"];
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
  const file = posix17.join(directory, "package.json");
  return tree.kind(file) === "file" ? { file, manager: findLockfiles(tree, directory)[0]?.manager ?? "npm" } : void 0;
}
function detect3(scenario2, tree, machine) {
  const { directory } = scenario2;
  const own = readManifest(tree, directory);
  if (own === void 0 && !tree.kind(posix17.join(directory, "pnpm-workspace.yaml"))) return void 0;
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
    const file = posix17.join(root, name);
    return manager && name !== "pnpm-workspace.yaml" && tree.kind(file) === "file" ? [{ file, manager }] : [];
  });
}
function hintedManager(tree, root, manifest) {
  if (tree.kind(posix17.join(root, "pnpm-workspace.yaml"))) return "pnpm";
  if (tree.kind(posix17.join(root, ".yarnrc.yml"))) return "yarn";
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
  const settings2 = [".npmrc", ".yarnrc", "pnpm-workspace.yaml"].map((name) => tree.read(posix17.join(root, name)) ?? "");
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
import { posix as posix20 } from "node:path";

// src/plan/python/commands.ts
import { posix as posix18 } from "node:path";
var TEST_FILE = /^(test.*|.*_test)\.py$/;
var MAX_SOURCE_BYTES = 2e5;
function testCommand(tree, directory, names) {
  if (!hasFileBelow(tree, directory, TEST_FILE)) return void 0;
  const isDjango = tree.kind(posix18.join(directory, "manage.py")) === "file";
  if (isDjango && !names.has("pytest-django")) return "python manage.py test";
  if ([...names].some((name) => /^pytest(-|$)/.test(name))) return "python -m pytest";
  const isCase = (file) => /^test.*\.py$/.test(posix18.basename(file)) && /\bTestCase\b/.test(source(tree, file));
  const folders = new Set([...filesBelow(tree, directory)].filter(isCase).map((file) => posix18.dirname(file)));
  if (folders.has(directory)) return "python -m unittest";
  const folder = ["tests", "test"].find((name) => folders.has(posix18.join(directory, name)));
  if (folder === void 0) return void 0;
  return tree.kind(posix18.join(directory, folder, "__init__.py")) ? "python -m unittest" : `python -m unittest discover -s ${folder}`;
}
function launchCommand(tree, directory, names) {
  const text2 = (name) => source(tree, posix18.join(directory, name));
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
import { posix as posix19 } from "node:path";
function interpreterNotices(tree, directory, manager, { tools }) {
  const pyproject = pyprojectIn(tree, directory);
  const range = textAt(pyproject, "project", "requires-python") ?? textAt(pyproject, "tool", "poetry", "dependencies", "python");
  const pinFile = ancestry(directory).map((folder) => posix19.join(folder, ".python-version")).find((path) => tree.kind(path) === "file");
  const pin = pinFile && /^\d[\d.]*(?=\s*$)/m.exec(tree.read(pinFile) ?? "")?.[0];
  const demands = [
    ...range ? [{ file: posix19.join(directory, "pyproject.toml"), range }] : [],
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
  const pyproject = readToml(tree, posix20.join(directory, "pyproject.toml"));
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
  const [test, launch] = [testCommand, launchCommand].map((command2) => command2(tree, directory, install2.names));
  if (test) commands.test = { command: PREFIX2[manager] + test, directory };
  if (launch) commands.launch = { command: PREFIX2[manager] + launch, directory };
  const has = (name) => tree.kind(posix20.join(root, `${name}.lock`)) === "file";
  const notices = [
    ...manager === "pip" || has(manager) ? [] : [unlockedNotice(`${manager}.lock`)],
    ...!override && has("uv") && has("poetry") ? [rivalLockfile(root)] : [],
    ...interpreterNotices(tree, directory, manager, machine)
  ];
  return { project, commands, notices };
}
function chooseManager(tree, directory) {
  const root = uvRoot(tree, directory);
  if (root !== directory || tree.kind(posix20.join(root, "uv.lock"))) return "uv";
  const pyproject = pyprojectIn(tree, directory);
  if (tree.kind(posix20.join(directory, "poetry.lock")) || valueAt(pyproject, "tool", "poetry")) return "poetry";
  return valueAt(pyproject, "tool", "uv") ? "uv" : "pip";
}
function rivalLockfile(root) {
  return {
    code: "several-lockfiles",
    level: "warning",
    message: "Found uv.lock and poetry.lock; using uv.",
    help: "Delete the stale lockfile, or choose in the scenario:   install: { manager: poetry }",
    place: { file: posix20.join(root, "poetry.lock") }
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
  const found = run === void 0 && step2.action !== "rollback" ? detection?.commands[step2.action] : void 0;
  return {
    ...step2,
    command: run ?? found?.command ?? null,
    directory: step2.directory ?? found?.directory ?? scenario2.directory,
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
import { writeFileSync as writeFileSync6 } from "node:fs";
import { join as join22 } from "node:path";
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
  writeFileSync6(join22(lent, BUNDLE), authority.pem + await trustedAuthorities(upstream));
  const env = (_, lentDir) => Object.fromEntries(BUNDLE_VARIABLES.map((name) => [name, join22(lentDir, BUNDLE)]));
  return { authority, extra: { claims: [], env } };
}

// src/run/listed-repos.ts
import { writeFileSync as writeFileSync7 } from "node:fs";
import { homedir as homedir3 } from "node:os";
import { join as join25, relative as relative3 } from "node:path";
import { setTimeout as sleep5 } from "node:timers/promises";

// src/resources/git/archives.ts
import { randomUUID } from "node:crypto";
import { createReadStream } from "node:fs";
import { rm, stat } from "node:fs/promises";
import { join as join23 } from "node:path";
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
import { mkdirSync as mkdirSync14, rmSync as rmSync3 } from "node:fs";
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
        rmSync3(folder, { recursive: true, force: true });
        mkdirSync14(folder, { recursive: true });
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
      const turn2 = queue.then(() => fill(commit));
      queue = turn2.catch(() => void 0);
      return turn2;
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
  const file = join23(scratch, `archive-${randomUUID()}`);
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
import { readdirSync as readdirSync4, realpathSync } from "node:fs";
import { join as join24 } from "node:path";
import { pathToFileURL } from "node:url";
async function checkOutSubmodules(clone, bases, context) {
  const notices = [];
  const count = await visit2({ folder: realpathSync.native(clone), prefix: "", bases }, context, notices);
  if (count > 0) await answerOf(isolatedGit(clone, context)("submodule", "absorbgitdirs"));
  return notices.sort((a, b) => a.message < b.message ? -1 : 1);
}
async function visit2(parent, context, notices) {
  const git = isolatedGit(parent.folder, context);
  const listed = [];
  for (const { path, commit, name, url: written, update } of await submodulesOf(git)) {
    const urls = written === void 0 ? [] : parent.bases.map((base) => resolveRelative(written, base));
    const url = urls.find((candidate) => mirrorOf(candidate, context.mirrors)) ?? urls.at(-1) ?? "";
    const mirror = mirrorOf(url, context.mirrors);
    const folder = join24(parent.folder, path);
    const leaveOut = (why) => notices.push(submoduleLeftOut(parent.prefix, path, why));
    if (!addressOf(url)) leaveOut({ because: ".gitmodules gives it no URL that can be listed" });
    else if (!mirror) leaveOut({ entry: entryFor(url, context.serverUrl) });
    else if (realPath(folder) !== folder || readdirSync4(folder).length > 0) {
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
    await visit2(checkout, context, notices);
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
  return links.map((link2) => ({ ...byPath.get(link2.path), ...link2 }));
}

// src/run/listed-repos.ts
var RETRY_DELAY_MS = 1e3;
var NAMES_DEPENDENCIES = /^(?:\.gitmodules|package\.json|go\.mod|requirements.*\.txt|.*\.toml)$|[.-]lock\b/;
var NOTHING = { claims: [], env: () => ({}) };
async function fetchListedRepos(job, folders) {
  const { credential, env, serverUrl, project, scope: entries, mode } = job.run.request;
  const context = { credential, env, signal: job.halt.signal };
  const scope = { project, home: env.HOME || homedir3(), entries };
  const targets = grantRepositories(job.scenario, scope, { serverUrl, target: job.target });
  const mirrors = await Promise.all(
    targets.map(async (target, index) => {
      if (target.login) job.run.redactor.add(target.login());
      const folder = join25(folders.lent, "mirrors", `${index}-${target.name}.git`);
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
function dependencyFiles(clone, directory) {
  const tree = openTree(clone);
  return [.../* @__PURE__ */ new Set([".", directory])].flatMap(
    (folder) => tree.list(folder).filter(({ name }) => NAMES_DEPENDENCIES.test(name)).map(({ name }) => tree.readBytes(join25(folder, name), 16e6)?.toString() ?? "")
  );
}
function lendConfig(mirrors, texts, lent, lentDir) {
  const rewrites = mirrors.map(({ urls, folder }) => ({ urls, folder: join25(lentDir, relative3(lent, folder)) }));
  writeFileSync7(join25(lent, "mirrors", "gitconfig"), rewriteConfig(rewrites, texts));
  return join25(lentDir, "mirrors", "gitconfig");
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
    if (++sent <= provider2.maxRequests) return (await import("./real-3IJWNJ4Q.js")).askReal(provider2, key2, exchange, body);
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
  const { record: record2, resources: resources2 } = job;
  const { commit, notices: own } = await copy(job, resources2.repo);
  const notices = [...own];
  record2.commit = commit ?? null;
  const tree = openTree(folders.repo);
  try {
    if (tree.kind(job.scenario.directory) !== "directory") {
      const help = "Commit the folder, or correct `directory` in the scenario.";
      throw new UserError("bad-scenario", `The commit has no folder ${job.scenario.directory}.`, help);
    }
    const scenario2 = await withResources(job, notices);
    const extras = [resourceVariables(resources2), setUpProviders(job), await fetchListedRepos(job, folders)];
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
      scenario: scenario2,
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
async function withResources(job, notices) {
  const { listed } = job.resources;
  let { steps: steps2 } = job.scenario;
  for (const { type, handler, name } of listed) {
    const first = steps2?.findIndex((step2) => step2.in === name) ?? -1;
    if (type !== "devcontainer" || first === -1) continue;
    const lifecycle = handler.lifecycleSteps();
    steps2 = steps2?.toSpliced(first, 0, ...lifecycle.steps);
    notices.push(...lifecycle.notices);
  }
  for (const resource2 of job.run.request.mode === "run" ? listed : [])
    notices.push(...(await copy(job, resource2)).notices);
  if (listed.length > 0)
    job.record.resources = listed.map(({ name, type, access, sandbox }) => ({
      name,
      type,
      access,
      commit: sandbox?.commit
    }));
  const { network } = job.scenario;
  const services = [...network.services, ...listed.flatMap(({ sandbox }) => sandbox?.services ?? [])];
  return { ...job.scenario, steps: steps2, network: { ...network, services } };
}
async function copy(job, resource2) {
  try {
    return resource2.sandbox = await resource2.handler.createSandbox();
  } catch (error) {
    const transient = error instanceof CloneError && error.transient;
    if (!transient || !mayRetry(job, error.message, { crash: "clone", changedPaths: [], reached: [] })) throw error;
    await sleep6(CLONE_RETRY_DELAY_MS, void 0, { signal: job.halt.signal });
    return copy(job, resource2);
  }
}

// src/run/scenario.ts
async function runScenario(waiting) {
  const { run, scenario: scenario2, record: record2 } = waiting;
  const { request: request2 } = run;
  const started = performance.now();
  const halt = new Halt(request2.signal, scenario2.watchdog.wallClockMs);
  const folders = foldersOf(request2, waiting);
  const addSecret = (value) => run.redactor.add(value);
  const job = {
    ...waiting,
    halt,
    resources: await resourcesOf(waiting, { request: request2, folders, signal: halt.signal, addSecret }).catch(
      (error) => {
        halt.dispose();
        throw error;
      }
    )
  };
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
function foldersOf({ stateDir, runId }, { scenario: scenario2, target }) {
  return workFolders(join26(workDirectory(stateDir, runId), scenario2.name), target.name);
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
  const { repo, listed, own } = job.resources;
  const disposals = await Promise.all([repo, ...listed, ...own].map(({ handler }) => handler.dispose()));
  const help = "`firstrun clean` tries again.";
  addNotices(
    job,
    disposals.flatMap(
      ({ problems }) => problems.map((message) => ({ code: "work-left", level: "warning", message, help }))
    )
  );
  try {
    if (job.run.request.keep) {
      await removeTree(folders.stores);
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
  for (const one of aims) {
    await resourcesOf(one, {
      request: request2,
      folders: foldersOf(request2, one),
      signal: request2.signal,
      addSecret: () => void 0
    });
  }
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
  const directory = posix21.join(target.subdirectory, scenario2.directory);
  const scope = { project: request2.project, home: request2.env.HOME || homedir4(), entries: request2.scope };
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
    writeAtomically(join27(runDir, "report.html"), renderHtml(record2, runDir));
  } catch (error) {
    emit({ type: "progress", message: `report.html was not written: ${messageOf(error)}` });
  }
}

// src/scenario/source.ts
import { lstatSync as lstatSync9, readFileSync as readFileSync5, statSync as statSync6 } from "node:fs";
import { relative as relative4, resolve as resolve4 } from "node:path";
var SCENARIO_FILES = [".github/firstrun.yml", ".github/firstrun.yaml", ".github/firstrun.json"];
var MAX_BYTES2 = 5e5;
function findScenarioFile(project) {
  const [first, second] = SCENARIO_FILES.filter((file) => exists(resolve4(project, file)));
  if (first === void 0) return void 0;
  if (second === void 0) return resolve4(project, first);
  const help = "Remove one, or name the one to use with --file (the `file` input).";
  throw new UserError("bad-scenario", `Both ${first} and ${second} exist`, help, { file: first });
}
function readScenarioSource(path, project) {
  const absolute = resolve4(project, path);
  const inProject = isInside(resolve4(project), absolute);
  const file = inProject ? relative4(project, absolute) || "." : absolute;
  const refuse2 = (reason, help) => new UserError("bad-scenario", `The scenario file ${file} ${reason}`, help, { file });
  const real = realPath(absolute);
  if (real === void 0) throw refuse2("does not exist", "Check the path. A relative one starts at the project.");
  if (inProject && !isInside(realPath(project) ?? project, real)) {
    throw refuse2("is a link that leads out of the project", "Name the real file with --file (the `file` input).");
  }
  const stats = statSync6(real);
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
    lstatSync9(path);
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
function list(item) {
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
    const data2 = document.toJS({ maxAliasCount: MAX_ALIASES });
    return { data: data2, problems, lineOf: (path) => lineAt(locate(document, path)) };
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
import { posix as posix22 } from "node:path";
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
  return posix22.normalize(directory.trim().replaceAll("\\", "/")).replace(/(?<=.)\/$/, "");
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
  hosts: list(text(checkProviderHost)).describe("host or *.host. For a built-in provider, only some of its own."),
  "key-variable": list(text(checkEnvName)).describe("The variables in which steps find the fake key or placeholder."),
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

// src/scenario/resource-schema.ts
var KEYS = {
  "git-checkout": { needs: "repo", takes: ["ref"] },
  "fs-directory": { needs: "path", takes: [] },
  database: { needs: "url", takes: ["secret"] },
  devcontainer: { needs: void 0, takes: ["path", "pull", "build"] }
};
var resourceKeys = strictObject({
  type: _enum(["git-checkout", "fs-directory", "database", "devcontainer"]).optional().describe("What kind of thing it is."),
  access: _enum(["read", "write"]).optional().describe("Whether steps may change their copy. Default: read."),
  repo: text().optional().describe("git-checkout: owner/name, a URL or a path."),
  ref: text().optional().describe("git-checkout: a branch, a tag or a commit."),
  path: text(checkPath).optional().describe("fs-directory: the folder. devcontainer: its devcontainer.json, in the target repository."),
  url: text().optional().describe("database: sqlite:PATH or postgres://\u2026"),
  secret: text(checkEnvName).optional().describe("database: the caller's secret that holds the password."),
  pull: flag().optional().describe("devcontainer: the image may be pulled, which the gate does not see."),
  build: flag().optional().describe("devcontainer: the image may be built, which the gate does not see.")
});
var resource = preprocess(
  withoutEmptyKeys,
  resourceKeys.superRefine((written, context) => {
    if (written.type === void 0)
      return complain(context, {
        message: "has no type",
        help: `Add \`type\`: one of ${Object.keys(KEYS).join(", ")}.`
      });
    const { needs: needs2, takes } = KEYS[written.type];
    const known = ["type", "access", needs2, ...takes];
    if (needs2 && written[needs2] === void 0)
      complain(context, { message: `is a ${written.type} with no ${needs2}`, help: `Add \`${needs2}\`.` });
    for (const [name, value] of Object.entries(written)) {
      if (value === void 0 || known.includes(name)) continue;
      complain(
        context,
        { message: `is no key of a ${written.type}`, help: `Its keys are ${known.filter(Boolean).join(", ")}.` },
        [name]
      );
    }
  })
);
var resources = record(
  key((name) => {
    if (name === "repo") return { message: "is the name of the target itself", help: "Choose another name." };
    if (/^[a-z][a-z0-9-]{0,39}$/.test(name)) return void 0;
    return {
      message: "is not a resource name",
      help: 'Use up to 40 lower-case letters, digits and "-", with a letter first.'
    };
  }),
  resource
);
function resolveResources(written = {}) {
  const specs = Object.entries(written).map(([name, spec]) => [name, { ...spec, access: spec.access ?? "read" }]);
  return Object.fromEntries(specs);
}

// src/scenario/schema.ts
var action = _enum(ACTIONS);
var hosts = list(text(checkHost2));
var paths = items(text(checkPath));
var stepKeys = strictObject({
  id: text(checkName).optional().describe("Names the step and its log. Default: the action."),
  action: _enum([...ACTIONS, "rollback"]).describe("What kind of step this is. It runs only when `allow` names the action."),
  run: text().optional().describe("The command, run by bash -eo pipefail. Default: the detected command."),
  timeout: duration().optional().describe("How long the step may take, such as 30s or 10m."),
  ready: text(checkReady).optional().describe("For a launch: a localhost address that answers once the app is ready."),
  resource: text().optional().describe("For sql: the database. Default: the only one."),
  in: text().optional().describe("The devcontainer resource in which the command runs."),
  to: text().optional().describe("For rollback: the step to go back to the start of. Default: the latest checkpoint's."),
  checkpoint: flag().optional().describe("Take a checkpoint before the step."),
  "on-failure": _enum(["rollback"]).optional().describe("Undo the step if it fails. Implies checkpoint."),
  "continue-on-error": flag().optional().describe("The step's failure leaves the verdict alone, and later steps run.")
});
var COMMANDS = ["install", "build", "test", "script", "provider-check", "launch"];
var USED_BY = { run: [...COMMANDS, "sql"], in: COMMANDS, ready: ["launch"], resource: ["sql"], to: ["rollback"] };
var step = preprocess(
  (value) => typeof value === "string" ? { action: value } : withoutEmptyKeys(value),
  stepKeys.superRefine((written, context) => {
    const { action: action2, run } = written;
    for (const [name, actions] of Object.entries(USED_BY)) {
      if (written[name] === void 0 || actions.includes(action2)) continue;
      complain(
        context,
        { message: `is not used by ${action2}`, help: `Remove it. It is for ${actions.join(", ")}.` },
        [name]
      );
    }
    if ((action2 === "script" || action2 === "sql") && run === void 0) {
      complain(context, { message: `is a ${action2} step with no command`, help: "Add `run`." });
    }
  })
).meta({ type: ["object", "string"], anyOf: [{ type: "object" }, { enum: [...ACTIONS, "rollback"] }] });
var steps = list(step).superRefine(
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
  allow: list(action).describe("The actions that may run. Default: none."),
  clone: list(text()).describe(
    "Further repositories, for submodules and git dependencies. Each needs the caller's scope."
  ),
  secrets: record(key(checkEnvName), text(checkEnvName)).describe("Variables for steps, each with the name of the caller's secret that it holds."),
  env: record(key(checkEnvName), envValue).describe("Given to steps, and fills the same keys in env-save."),
  steps: steps.describe("The steps, in order. Default: the detected ones."),
  resources: resources.describe(
    "Folders, repositories, databases and dev containers, of which steps get a throwaway copy."
  ),
  install: section({
    manager: _enum(MANAGERS).describe("The package manager, in place of the detected one."),
    scripts: list(text()).describe("allow (default), deny, or the dependencies whose install scripts may run."),
    "max-risk": _enum(["low", "medium", "high"]).describe("A review above this blocks the install. Default: high, which blocks none."),
    approve: list(text(checkDigest)).describe("A review digest, for which max-risk is lifted.")
  }).describe("How dependencies are installed."),
  network: section({
    hosts: section(Object.fromEntries(ACTIONS.map((name) => [name, hosts]))).describe(
      "By action, what steps may reach: group names, host, *.host, host:port. Ports default to 80 and 443."
    ),
    deny: hosts.describe("What no step may reach. It wins over everything."),
    ignore: hosts.describe("Hosts that stay denied and listed, but bring no warning and no backoff."),
    services: list(integer(1, 65535)).describe(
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
    const found = typeof input === "string" ? quote4(input) : kindOf3(input);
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
  return { message: `${key2} must be ${wanted}, not ${kindOf3(input)}`, help: advice[wanted] ?? `Write ${wanted}.` };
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
function kindOf3(value) {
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

// src/scenario/step-links.ts
function linkSteps(steps2, resources2) {
  const named = (type) => Object.keys(resources2).filter((name) => resources2[name]?.type === type);
  const linked = steps2.map((step2, index) => {
    const earlier = steps2.slice(0, index);
    if (step2.in !== void 0) choose(step2, "in", step2.in, named("devcontainer"), "devcontainer resource");
    if (step2.action === "sql") {
      const [only, other] = named("database");
      return {
        ...step2,
        resource: choose(
          step2,
          "resource",
          step2.resource ?? (other ? void 0 : only),
          named("database"),
          "database resource"
        )
      };
    }
    if (step2.action !== "rollback") return step2;
    const to = step2.to ?? earlier.findLast(({ checkpoint }) => checkpoint)?.id;
    return {
      ...step2,
      to: choose(
        step2,
        "to",
        to,
        earlier.map(({ id }) => id),
        "earlier step"
      )
    };
  });
  return linked.map((step2) => linked.some(({ to }) => to === step2.id) ? { ...step2, checkpoint: true } : step2);
}
function choose({ id, place }, key2, given, known, what) {
  if (given !== void 0 && known.includes(given)) return given;
  const problem = given === void 0 ? `needs \`${key2}\`` : `has \`${key2}: ${given}\`, which names no ${what}`;
  const help = known.length === 0 ? `The scenario has no ${what}: add one.` : given === void 0 ? `Name one of ${known.join(", ")}.` : didYouMean(given, known);
  throw new UserError("bad-scenario", `The step ${id} ${problem}.`, help, place);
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
    const steps2 = written.steps && resolveSteps(written.steps, (path) => placeOf([...stepsPath, ...path]));
    const resources2 = resolveResources(written.resources);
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
      steps: steps2 && linkSteps(steps2, resources2),
      resources: resources2,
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
    resource: step2.resource,
    in: step2.in,
    to: step2.to,
    checkpoint: step2.checkpoint || step2["on-failure"] === "rollback" || void 0,
    rollbackOnFailure: step2["on-failure"] === "rollback" || void 0,
    continueOnError: step2["continue-on-error"],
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
