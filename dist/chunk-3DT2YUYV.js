import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  GITLINK,
  GitFailure,
  STALL_MS,
  gitRunner,
  isolatedEnv,
  parseRawDiff,
  userEnv
} from "./chunk-B3GDEJ7V.js";
import {
  ACTIONS,
  SCENARIO_FILES,
  checkVariable,
  findScenarioFile,
  findTemplates,
  judgeStep,
  loadScenarios,
  missingScript,
  planScenario,
  readDocument,
  readScenarioSource,
  resolveListed,
  resolveTarget,
  targetOf,
  withToken
} from "./chunk-ERVPTZGW.js";
import {
  Supervision,
  stopTree
} from "./chunk-PP2PUFIJ.js";
import {
  forwardHttp
} from "./chunk-DGQWOHFO.js";
import {
  CATALOGUE,
  envWithSecrets,
  keyVariables,
  listsHost,
  ownsHost,
  realKeys,
  secretValue
} from "./chunk-2SBAENZC.js";
import {
  MAX_BODY_BYTES,
  pathOf,
  readBody,
  refusal,
  send
} from "./chunk-6OV6H5N6.js";
import {
  MOST_PATCH_BYTES,
  savePatch
} from "./chunk-O2GUHXC2.js";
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
} from "./chunk-EBNTDPV7.js";
import {
  coversPath,
  coversPort,
  coversRepository,
  decideAccess,
  outOfScope,
  pathReach,
  resolvePath
} from "./chunk-462FLBZG.js";
import {
  addressOf,
  entryFor,
  resolveRelative,
  sameRepository,
  withoutLogin
} from "./chunk-YUD2A6DO.js";
import {
  greetingProblem,
  parseGreeting,
  requestProblem
} from "./chunk-ILPS72A6.js";
import {
  managerSetup
} from "./chunk-OERJWUB4.js";
import {
  pyprojectIn,
  readPythonLock
} from "./chunk-PCTHRDYX.js";
import {
  CARGO_MIRROR,
  readIndexSettings,
  uvDefaultIndex
} from "./chunk-XABDD7W6.js";
import {
  surveyTools
} from "./chunk-SOLKNUZ4.js";
import {
  peekToml
} from "./chunk-7IENLZ53.js";
import {
  inParallel
} from "./chunk-Y5G3U3ZO.js";
import {
  RedactingStream,
  Redactor,
  addNotices,
  announce,
  announceStep,
  baseMayHide,
  compareRisk,
  findRoute,
  newScenarioRecord,
  newStepRecord,
  noteSavedEnv,
  openGaps,
  systemResolver
} from "./chunk-NMN5FQPU.js";
import {
  SERVICE_GROUP,
  decide,
  gatePorts,
  hostPolicy,
  isIgnored,
  opensLoopback
} from "./chunk-EAG77FB5.js";
import {
  Journal,
  STORAGE_HELP,
  storageError
} from "./chunk-QQ7BEXV2.js";
import {
  trustedAuthorities
} from "./chunk-KEJAHJBO.js";
import {
  dial,
  outOfReach
} from "./chunk-OQY4SZQP.js";
import {
  parseNpmrc,
  readNpmSettings
} from "./chunk-3J23OHA3.js";
import {
  valueAt
} from "./chunk-XATCQBA3.js";
import {
  groupOf
} from "./chunk-IHR5X3NL.js";
import {
  PRIVATE_BWRAP,
  findBwrap,
  findProgram,
  trustedPath
} from "./chunk-2RDYIWL3.js";
import {
  readUpstream
} from "./chunk-KAU7G2NF.js";
import {
  canonicalHost,
  inDomain,
  isLoopbackHost
} from "./chunk-ITIBHBCG.js";
import {
  renderHtml
} from "./chunk-A37DABQS.js";
import {
  listRuns
} from "./chunk-EOS5G6AJ.js";
import {
  removeTree
} from "./chunk-BPAWOXE7.js";
import {
  randomSuffix
} from "./chunk-N4MMJTDR.js";
import {
  FileTooLarge,
  SCHEMA_VERSION,
  classifyFailure,
  openTree,
  readRecord,
  runDirectory,
  workDirectory
} from "./chunk-FXBQ56RD.js";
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
  baseName,
  differenceLine,
  isWelcome,
  standingLine
} from "./chunk-SUT4CHXS.js";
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
  formatSize
} from "./chunk-VRRZHHAU.js";
import {
  closeUnfinished,
  decidingStep,
  runVerdict,
  wentWell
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
      exports2.decode = decode2;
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
      function familyOf(string) {
        return sizeOf(string) === v4.size ? 1 : 2;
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
      function decode2(buff, offset, length) {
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
        let list = [];
        if (mail) {
          let localPart = "";
          n.split(".").forEach((label) => {
            if (label.endsWith("\\")) {
              localPart += (localPart.length ? "." : "") + label.slice(0, -1);
            } else {
              if (list.length === 0 && localPart.length) {
                list.push(localPart + "." + label);
              } else {
                list.push(label);
              }
            }
          });
        } else {
          list = n.split(".");
        }
        for (let i = 0; i < list.length; i++) {
          const len = buf.write(list[i], offset + 1);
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
      const list = [];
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
          list.push(label);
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
      return list.length === 0 ? "." : list.join(".");
    };
    name.decode.bytes = 0;
    name.encodingLength = function(n) {
      if (n === "." || n === "..") return 1;
      return Buffer2.byteLength(n.replace(/^\.|\.$/gm, "")) + 2;
    };
    var string = {};
    string.encode = function(s, buf, offset) {
      if (!buf) buf = Buffer2.alloc(string.encodingLength(s));
      if (!offset) offset = 0;
      const len = buf.write(s, offset + 1);
      buf[offset] = len;
      string.encode.bytes = len + 1;
      return buf;
    };
    string.encode.bytes = 0;
    string.decode = function(buf, offset) {
      if (!offset) offset = 0;
      const len = buf[offset];
      const s = buf.toString("utf-8", offset + 1, offset + 1 + len);
      string.decode.bytes = len + 1;
      return s;
    };
    string.decode.bytes = 0;
    string.encodingLength = function(s) {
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
      string.encode(data2.cpu, buf, offset);
      offset += string.encode.bytes;
      string.encode(data2.os, buf, offset);
      offset += string.encode.bytes;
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
      data2.cpu = string.decode(buf, offset);
      offset += string.decode.bytes;
      data2.os = string.decode(buf, offset);
      offset += string.decode.bytes;
      rhinfo.decode.bytes = offset - oldOffset;
      return data2;
    };
    rhinfo.decode.bytes = 0;
    rhinfo.encodingLength = function(data2) {
      return string.encodingLength(data2.cpu) + string.encodingLength(data2.os) + 2;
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
      string.encode(data2.tag, buf, offset);
      offset += string.encode.bytes;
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
      data2.tag = string.decode(buf, offset);
      offset += string.decode.bytes;
      data2.value = buf.toString("utf-8", offset, oldOffset + len);
      data2.issuerCritical = !!(data2.flags & rcaa.ISSUER_CRITICAL);
      rcaa.decode.bytes = len + 2;
      return data2;
    };
    rcaa.decode.bytes = 0;
    rcaa.encodingLength = function(data2) {
      return string.encodingLength(data2.tag) + string.encodingLength(data2.value) + 2;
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
    rdnskey.encode = function(key, buf, offset) {
      if (!buf) buf = Buffer2.alloc(rdnskey.encodingLength(key));
      if (!offset) offset = 0;
      const oldOffset = offset;
      const keydata = key.key;
      if (!Buffer2.isBuffer(keydata)) {
        throw new Error("Key must be a Buffer");
      }
      offset += 2;
      buf.writeUInt16BE(key.flags, offset);
      offset += 2;
      buf.writeUInt8(rdnskey.PROTOCOL_DNSSEC, offset);
      offset += 1;
      buf.writeUInt8(key.algorithm, offset);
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
      var key = {};
      var length = buf.readUInt16BE(offset);
      offset += 2;
      key.flags = buf.readUInt16BE(offset);
      offset += 2;
      if (buf.readUInt8(offset) !== rdnskey.PROTOCOL_DNSSEC) {
        throw new Error("Protocol must be 3");
      }
      offset += 1;
      key.algorithm = buf.readUInt8(offset);
      offset += 1;
      key.key = buf.slice(offset, oldOffset + length + 2);
      offset += key.key.length;
      rdnskey.decode.bytes = offset - oldOffset;
      return key;
    };
    rdnskey.decode.bytes = 0;
    rdnskey.encodingLength = function(key) {
      return 6 + Buffer2.byteLength(key.key);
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
    rnsec.encode = function(record, buf, offset) {
      if (!buf) buf = Buffer2.alloc(rnsec.encodingLength(record));
      if (!offset) offset = 0;
      const oldOffset = offset;
      offset += 2;
      name.encode(record.nextDomain, buf, offset);
      offset += name.encode.bytes;
      typebitmap.encode(record.rrtypes, buf, offset);
      offset += typebitmap.encode.bytes;
      rnsec.encode.bytes = offset - oldOffset;
      buf.writeUInt16BE(rnsec.encode.bytes - 2, oldOffset);
      return buf;
    };
    rnsec.encode.bytes = 0;
    rnsec.decode = function(buf, offset) {
      if (!offset) offset = 0;
      const oldOffset = offset;
      var record = {};
      var length = buf.readUInt16BE(offset);
      offset += 2;
      record.nextDomain = name.decode(buf, offset);
      offset += name.decode.bytes;
      record.rrtypes = typebitmap.decode(buf, offset, length - (offset - oldOffset));
      offset += typebitmap.decode.bytes;
      rnsec.decode.bytes = offset - oldOffset;
      return record;
    };
    rnsec.decode.bytes = 0;
    rnsec.encodingLength = function(record) {
      return 2 + name.encodingLength(record.nextDomain) + typebitmap.encodingLength(record.rrtypes);
    };
    var rnsec3 = exports.nsec3 = {};
    rnsec3.encode = function(record, buf, offset) {
      if (!buf) buf = Buffer2.alloc(rnsec3.encodingLength(record));
      if (!offset) offset = 0;
      const oldOffset = offset;
      const salt = record.salt;
      if (!Buffer2.isBuffer(salt)) {
        throw new Error("salt must be a Buffer");
      }
      const nextDomain = record.nextDomain;
      if (!Buffer2.isBuffer(nextDomain)) {
        throw new Error("nextDomain must be a Buffer");
      }
      offset += 2;
      buf.writeUInt8(record.algorithm, offset);
      offset += 1;
      buf.writeUInt8(record.flags, offset);
      offset += 1;
      buf.writeUInt16BE(record.iterations, offset);
      offset += 2;
      buf.writeUInt8(salt.length, offset);
      offset += 1;
      salt.copy(buf, offset, 0, salt.length);
      offset += salt.length;
      buf.writeUInt8(nextDomain.length, offset);
      offset += 1;
      nextDomain.copy(buf, offset, 0, nextDomain.length);
      offset += nextDomain.length;
      typebitmap.encode(record.rrtypes, buf, offset);
      offset += typebitmap.encode.bytes;
      rnsec3.encode.bytes = offset - oldOffset;
      buf.writeUInt16BE(rnsec3.encode.bytes - 2, oldOffset);
      return buf;
    };
    rnsec3.encode.bytes = 0;
    rnsec3.decode = function(buf, offset) {
      if (!offset) offset = 0;
      const oldOffset = offset;
      var record = {};
      var length = buf.readUInt16BE(offset);
      offset += 2;
      record.algorithm = buf.readUInt8(offset);
      offset += 1;
      record.flags = buf.readUInt8(offset);
      offset += 1;
      record.iterations = buf.readUInt16BE(offset);
      offset += 2;
      const saltLength = buf.readUInt8(offset);
      offset += 1;
      record.salt = buf.slice(offset, offset + saltLength);
      offset += saltLength;
      const hashLength = buf.readUInt8(offset);
      offset += 1;
      record.nextDomain = buf.slice(offset, offset + hashLength);
      offset += hashLength;
      record.rrtypes = typebitmap.decode(buf, offset, length - (offset - oldOffset));
      offset += typebitmap.decode.bytes;
      rnsec3.decode.bytes = offset - oldOffset;
      return record;
    };
    rnsec3.decode.bytes = 0;
    rnsec3.encodingLength = function(record) {
      return 8 + record.salt.length + record.nextDomain.length + typebitmap.encodingLength(record.rrtypes);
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
    rsshfp.encode = function encode2(record, buf, offset) {
      if (!buf) buf = Buffer2.alloc(rsshfp.encodingLength(record));
      if (!offset) offset = 0;
      const oldOffset = offset;
      offset += 2;
      buf[offset] = record.algorithm;
      offset += 1;
      buf[offset] = record.hash;
      offset += 1;
      const fingerprintBuf = Buffer2.from(record.fingerprint.toUpperCase(), "hex");
      if (fingerprintBuf.length !== rsshfp.getFingerprintLengthForHashType(record.hash)) {
        throw new Error("Invalid fingerprint length");
      }
      fingerprintBuf.copy(buf, offset);
      offset += fingerprintBuf.byteLength;
      rsshfp.encode.bytes = offset - oldOffset;
      buf.writeUInt16BE(rsshfp.encode.bytes - 2, oldOffset);
      return buf;
    };
    rsshfp.encode.bytes = 0;
    rsshfp.decode = function decode2(buf, offset) {
      if (!offset) offset = 0;
      const oldOffset = offset;
      const record = {};
      offset += 2;
      record.algorithm = buf[offset];
      offset += 1;
      record.hash = buf[offset];
      offset += 1;
      const fingerprintLength = rsshfp.getFingerprintLengthForHashType(record.hash);
      record.fingerprint = buf.slice(offset, offset + fingerprintLength).toString("hex").toUpperCase();
      offset += fingerprintLength;
      rsshfp.decode.bytes = offset - oldOffset;
      return record;
    };
    rsshfp.decode.bytes = 0;
    rsshfp.encodingLength = function(record) {
      return 4 + Buffer2.from(record.fingerprint, "hex").byteLength;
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
      string.encode(data2.flags, buf, offset);
      offset += string.encode.bytes;
      string.encode(data2.services, buf, offset);
      offset += string.encode.bytes;
      string.encode(data2.regexp, buf, offset);
      offset += string.encode.bytes;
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
      data2.flags = string.decode(buf, offset);
      offset += string.decode.bytes;
      data2.services = string.decode(buf, offset);
      offset += string.decode.bytes;
      data2.regexp = string.decode(buf, offset);
      offset += string.decode.bytes;
      data2.replacement = name.decode(buf, offset);
      offset += name.decode.bytes;
      rnaptr.decode.bytes = offset - oldOffset;
      return data2;
    };
    rnaptr.decode.bytes = 0;
    rnaptr.encodingLength = function(data2) {
      return string.encodingLength(data2.flags) + string.encodingLength(data2.services) + string.encodingLength(data2.regexp) + name.encodingLength(data2.replacement) + 6;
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
    function encodingLengthList(list, enc) {
      let len = 0;
      for (let i = 0; i < list.length; i++) len += enc.encodingLength(list[i]);
      return len;
    }
    function encodeList(list, enc, buf, offset) {
      for (let i = 0; i < list.length; i++) {
        enc.encode(list[i], buf, offset);
        offset += enc.encode.bytes;
      }
      return offset;
    }
    function decodeList(list, enc, buf, offset) {
      for (let i = 0; i < list.length; i++) {
        list[i] = enc.decode(buf, offset);
        offset += enc.decode.bytes;
      }
      return offset;
    }
  }
});

// package.json
var package_default = {
  name: "firstrun",
  version: "0.1.0",
  description: "Prove that a repository's setup works from a fresh clone, and see what it touched.",
  license: "MIT",
  private: true,
  type: "module",
  bin: {
    firstrun: "dist/cli.js"
  },
  files: [
    "action.yml",
    "dist",
    "docs"
  ],
  engines: {
    node: ">=20.19"
  },
  scripts: {
    bench: "node bench/main.js",
    bundle: "node scripts/bundle.js",
    format: "biome format --write",
    lint: "biome format && oxlint --type-aware --deny-warnings",
    stress: "node stress/main.js",
    typecheck: "tsc",
    test: "node --experimental-vm-modules --disable-warning=ExperimentalWarning node_modules/jest/bin/jest.js",
    coverage: "node scripts/coverage.js",
    verify: "npm ci && node dist/cli.js doctor --setup && npm run coverage"
  },
  devDependencies: {
    "@actions/artifact": "6.3.1",
    "@actions/cache": "6.3.0",
    "@actions/core": "3.0.1",
    "@actions/exec": "3.0.0",
    "@anthropic-ai/sandbox-runtime": "0.0.84",
    "@anthropic-ai/sdk": "1.25.0",
    "@biomejs/biome": "2.6.11",
    "@google/genai": "2.32.0",
    "@jest/globals": "30.5.2",
    "@jridgewell/trace-mapping": "0.3.31",
    "@microsoft/jest-sarif": "1.0.0-beta.0",
    "@octokit/plugin-retry": "8.1.1",
    "@octokit/plugin-throttling": "11.0.5",
    "@octokit/rest": "22.0.1",
    "@peculiar/x509": "3.1.0",
    "@types/dns-packet": "5.6.5",
    "@types/ini": "4.1.1",
    "@types/node": "20.19.43",
    "@types/pg": "8.23.1",
    "@types/picomatch": "4.0.3",
    "@types/semver": "7.8.0",
    "@types/sql.js": "1.16.1",
    "@types/yauzl": "3.4.0",
    ajv: "8.20.0",
    commander: "14.0.3",
    "dns-packet": "5.6.1",
    dotenv: "18.0.10",
    esbuild: "0.28.2",
    "fast-check": "4.11.1",
    "fastest-levenshtein": "1.0.16",
    fflate: "0.8.4",
    ini: "5.0.0",
    "ipaddr.js": "2.5.0",
    jest: "30.5.2",
    "jsonc-parser": "3.3.1",
    marked: "18.4.2",
    openai: "6.49.0",
    oxlint: "1.99.0",
    "oxlint-tsgolint": "7.1.2000",
    "package-manager-detector": "1.10.0",
    pg: "8.23.1",
    picocolors: "1.1.1",
    picomatch: "4.0.7",
    "playwright-core": "1.66.1",
    re2js: "2.10.0",
    "reflect-metadata": "0.2.2",
    semver: "7.8.6",
    "smol-toml": "1.9.1",
    "sql.js": "1.17.0",
    typescript: "7.1.2",
    unbash: "6.0.6",
    undici: "6.29.2",
    verdaccio: "6.8.0",
    yaml: "2.9.1",
    yauzl: "3.4.0",
    zod: "4.6.7"
  }
};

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
  const install3 = `${sudo}${INSTALL[manager]} ${packages.join(" ")}`;
  return manager === "apt-get" ? [sudo + REFRESH_APT, install3] : [install3];
}

// src/sandbox/setup/machine.ts
function readMachine(env, root = "/") {
  const isRoot = process.getuid?.() === 0;
  const sysctl = (name) => readValue(join(root, "proc/sys", ...name.split(".")));
  const settings = ["user.max_user_namespaces"];
  if (!isRoot) settings.push("kernel.unprivileged_userns_clone");
  return {
    isRoot,
    hasSudo: findProgram("sudo", env) !== void 0,
    inContainer: Boolean(env.container || env.KUBERNETES_SERVICE_HOST) || [".dockerenv", "run/.containerenv"].some((marker) => existsSync(join(root, marker))),
    packageManager: PACKAGE_MANAGERS.find((manager) => findProgram(manager, env) !== void 0),
    systemBwrap: findProgram("bwrap", env),
    apparmorRestricts: sysctl("kernel.apparmor_restrict_unprivileged_userns") === "1",
    switchedOff: settings.filter((name) => sysctl(name) === "0")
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
    `${sudo}install -D -o root -g root -m 0755 ${quote(systemBwrap)} ${PRIVATE_BWRAP}`,
    `printf '%s\\n' ${PROFILE.map(quote).join(" ")} | ${sudo}tee ${PROFILE_FILE} >/dev/null`,
    `${sudo}apparmor_parser --replace ${PROFILE_FILE}`
  ];
}
function quote(word) {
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
  return new Promise((resolve4) => {
    const child = spawn("/bin/sh", ["-c", line], { cwd: "/", env, stdio: ["ignore", "pipe", "pipe"] });
    let output = "";
    for (const stream of [child.stdout, child.stderr]) {
      stream.setEncoding("utf8").on("data", (text) => output = (output + text).slice(-4e3));
    }
    child.on("error", (error) => resolve4(messageOf(error)));
    child.on("close", (code, signal) => {
      const lastLines = output.trim().split(/[\r\n]+/).slice(-5).join("\n");
      resolve4(code === 0 ? void 0 : lastLines || `it ended with ${signal ?? `exit code ${code}`}`);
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
  const inner = "--unshare-user --unshare-pid --uid 1000 --dev-bind / / --proc /proc --dev /dev".split(" ");
  const args = [...outer, nsenter, "--net=/proc/self/ns/net", bwrap, ...inner, bash, "--norc", "-c", ":"];
  return new Promise((resolve4) => {
    execFile(bwrap, args, { cwd: "/", env: {}, timeout: 6e4 }, (error, _stdout, stderr) => {
      if (error) resolve4({ kind: "refused", detail: stderr || error.message });
      else resolve4({ bwrap, nsenter, setsid, bash, path: trustedPath(env).join(delimiter) });
    });
  });
}
function describeRemedy({ commands, advice, automatic }, offerSetup) {
  const lead = automatic && offerSetup ? "Add --setup (in the Action: `setup: true`), or run:" : "Run:";
  const lines = commands.length > 0 ? [lead, ...commands.map((command2) => `  ${command2}`)] : [];
  const without2 = "For code that you trust, --isolation observed runs with nothing enforced.";
  return [...lines, ...advice ? [advice] : [], ...automatic ? [] : [without2]].join("\n");
}

// src/sandbox/runner.ts
import { homedir, tmpdir } from "node:os";
import { join as join2 } from "node:path";

// src/sandbox/node-version.ts
import { spawnSync } from "node:child_process";
import { dirname } from "node:path";
function stepNodeVersion(env) {
  const node = findProgram("node", env);
  if (node === void 0) return void 0;
  if (realPath(node) === realPath(process.execPath)) return process.versions.node;
  const { stdout } = spawnSync(node, ["--version"], { cwd: "/", env, encoding: "utf8", timeout: 2e4 });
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
  const configured = Object.entries(npm).flatMap(([key, value]) => key.endsWith("registry") ? value : []);
  return [...configured, env.COREPACK_NPM_REGISTRY].flatMap((url) => registryAt(url, "npm"));
}
function indexRegistries(settings) {
  const groups = {
    pypi: ["PIP_INDEX_URL", "PIP_EXTRA_INDEX_URL", "UV_DEFAULT_INDEX"],
    crates: [CARGO_MIRROR],
    go: ["GOPROXY", "GOSUMDB"]
  };
  const found = Object.entries(groups).flatMap(
    ([group, names]) => names.flatMap((name) => settings[name]?.match(/https?:\/\/[^\s,|]+/g) ?? []).flatMap((url) => registryAt(url, group))
  );
  return found.filter(({ host }) => groupOf(host) !== "github");
}
function registryVariables(npm, tree, root) {
  const read = (name) => tree.readBytes(posix.join(root, name), 1e6)?.toString() ?? "";
  const own = parseNpmrc(read(".npmrc").replace(/^\uFEFF/, ""));
  const env = {};
  for (const [key, value] of Object.entries(npm)) {
    if (!(key in own) && key !== "registry")
      env[`npm_config_${key.startsWith("@") ? key : key.replaceAll("-", "_")}`] = value;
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
var MOST_DIFFERENCES = 30;
function headingText(scenario, colors) {
  return `${colors.bold(scenario.name)}  ${targetLine(scenario)}`;
}
function noticeText({ level, message, help }, colors) {
  const mark = level === "warning" ? colors.yellow("!") : colors.dim("i");
  return [`  ${mark} ${message}`, ...indent(help, 4).map(colors.dim)];
}
function stepText(scenario, step, colors) {
  const width = Math.max(...scenario.steps.map(({ id }) => id.length));
  const mark = paint(step.status, colors)(MARKS[step.status]);
  const repeated = scenario.steps.find(({ help: help2 }) => help2 === step.help)?.id !== step.id;
  const help = step.status === "blocked" && !repeated ? indent(step.help, width + 6) : [];
  const traffic = trafficLines(scenario, step.id).slice(0, MOST_LISTED).join("\n");
  return [
    `  ${mark} ${step.id.padEnd(width)}  ${stepSummary(step)}`,
    ...[...help, ...indent(traffic, width + 6)].map(colors.dim)
  ];
}
function reportText(record, runDir, colors) {
  return [
    ...record.scenarios.flatMap((scenario) => [
      headingText(scenario, colors),
      ...scenario.notices.flatMap((notice) => noticeText(notice, colors)),
      ...scenario.steps.flatMap((step) => stepText(scenario, step, colors))
    ]),
    ...closingText(record, runDir, colors)
  ];
}
function closingText(record, runDir, colors) {
  const { scenarios } = record;
  const limits = [...new Set(scenarios.flatMap(({ isolation }) => isolation.limits))];
  return [
    ...scenarios.flatMap((scenario) => troubleText(scenario, runDir, colors)),
    ...scenarios.flatMap((scenario) => baseText(scenario, scenarios.length > 1, colors)),
    ...scenarios.length > 1 ? ["", ...scenarioTable(scenarios, colors)] : [],
    "",
    ...record.verdict === "planned" ? [] : scenarios.length === 1 ? scenarios.map(exposureLine).map(colors.dim) : [],
    ...scenarios.flatMap((scenario) => reviewText(scenario, runDir, record.verdict === "planned", colors)),
    ...scenarios.flatMap(({ kept }) => kept === void 0 ? [] : colors.dim(`Kept: ${kept}`)),
    ...scenarios.some(({ isolation }) => isolation.level === "observed") ? [colors.yellow("Isolation was observed: nothing was enforced.")] : [],
    colors.dim(
      `Evidence, with the isolation's ${limits.length} limits: ${join3(runDir, record.finishedAt === null ? "report.json" : "report.html")}`
    ),
    colors.bold(paint(record.verdict, colors)(verdictLine(record))),
    ...scenarios.flatMap((scenario) => {
      const next = nextThing(scenario, runDir);
      return next === void 0 ? [] : `Next${scenarios.length > 1 ? ` for ${scenario.name}` : ""}: ${next}`;
    })
  ];
}
function troubleText(scenario, runDir, colors) {
  const { connections } = scenario.network;
  const step = decidingStep(scenario.steps);
  const denied = connections.filter(({ decision, ignored }) => decision === "denied" && !ignored);
  const unreached = connections.filter(({ decision, reason }) => decision === "allowed" && reason !== void 0);
  const lines = [
    ...scenario.failure && scenario.verdict === "failed" ? [failureLine(scenario.failure)] : [],
    ...step?.excerpt?.length ? [`From ${join3(runDir, step.log ?? "")}:`] : [],
    ...(step?.excerpt ?? []).map((line) => `  ${colors.dim("\u2502")} ${line}`),
    ...denied.slice(0, MOST_LISTED).flatMap((connection) => [
      colors.yellow(denialLine(connection)),
      ...indent(connection.help && `To allow it, add to the scenario:  ${connection.help}`, 2)
    ]),
    ...denied.length > MOST_LISTED ? [`The report lists ${denied.length - MOST_LISTED} more denied hosts.`] : [],
    ...unreached.slice(0, MOST_LISTED).map((one) => colors.yellow(`${one.step}: ${one.host}:${one.port} ${one.reason}`))
  ];
  return lines.length === 0 ? [] : ["", colors.bold(scenario.name), ...lines];
}
function baseText({ name, base }, named, colors) {
  if (base === void 0) return [];
  const more = base.differences.length - MOST_DIFFERENCES;
  return [
    "",
    `${colors.bold(named ? `${name} against the base` : "Against the base")}  ${baseName(base)}`,
    `  ${standingLine(base)}`,
    ...base.differences.slice(0, MOST_DIFFERENCES).map((one) => {
      const isBad = one.fails || one.kind === "step-broke";
      const mark = isBad ? colors.red("\u2717") : isWelcome(one) ? colors.green("\u2713") : colors.yellow("!");
      return `  ${mark} ${differenceLine(one)}`;
    }),
    ...more > 0 ? [`  The report lists ${more} more.`] : [],
    ...base.caveats.map((caveat) => `  ${colors.dim("i")} ${caveat.replaceAll("\n", "\n    ")}`)
  ];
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
function scenarioTable(scenarios, colors) {
  const width = Math.max(...scenarios.map(({ name }) => name.length));
  return scenarios.map(({ name, verdict, durationMs, reason }) => {
    const cells = [name.padEnd(width), verdict.padEnd(9), formatDuration(durationMs).padStart(7), reason ?? ""];
    return `${paint(verdict, colors)(MARKS[verdict])} ${cells.join("  ")}`.trimEnd();
  });
}
function exposureLine({ dependencyNetwork, installScripts, changes }) {
  const changed = changes ? `; ${counted(changes.files.length + changes.unlisted, "file")} changed` : "";
  const scripts = installScripts === "not-run" ? "no install scripts ran" : "install scripts may have run";
  return `${dependencyNetwork ? "Dependency network was used" : "No dependency network was used"}; ${scripts}${changed}.`;
}
function nextThing(scenario, runDir) {
  if (scenario.help !== void 0) return scenario.help;
  const step = decidingStep(scenario.steps);
  if (step?.log === void 0 || step.status === "cancelled") return void 0;
  const denial = scenario.network.connections.find((one) => one.step === step.id && one.help && !one.ignored);
  if (denial) return `if ${step.id} needs ${denial.host}, add to the scenario:  ${denial.help}`;
  const look = scenario.kept === void 0 ? ", or run again with --keep to look at the clone" : "";
  return `read ${join3(runDir, step.log)}${look}.`;
}
function paint(status, colors) {
  if (status === "passed") return colors.green;
  if (status === "failed" || status === "crashed") return colors.red;
  return status === "blocked" || status === "cancelled" ? colors.yellow : colors.cyan;
}
function indent(text, columns) {
  return text ? text.split("\n").map((line) => " ".repeat(columns) + line) : [];
}

// src/envfile/parse.ts
var HEAD = /[ \t]*(?:export[ \t]+)?([A-Za-z_][\w.-]*)[ \t]*=/y;
var QUOTED = /([ \t]*)(?:(["'`])(?:\\[^]|(?!\2)[^\\])*\2|(["'`])(?:(?!\3).)*\3)(?=[ \t]*(?:#|$))/my;
var REST_OF_LINE = /[^\r\n]*/y;
var COMMENT = /[ \t]#|^#(?:[ \t]|$)/;
function parseEnv(text) {
  const assignments = [];
  let above = "";
  for (let at = 0; at < text.length; ) {
    const head = matchAt(HEAD, text, at);
    const value = head && readValue2(text, at + head[0].length);
    at = value?.end ?? at;
    const rest = restOfLine(text, at);
    if (value) assignments.push({ key: head[1] ?? "", ...value, comment: above + rest });
    above = !value && rest.trimStart().startsWith("#") ? `${above}${rest}
` : "";
    at += rest.length;
    at += text.startsWith("\r\n", at) ? 2 : 1;
  }
  return assignments;
}
function lastByKey(assignments) {
  return new Map(assignments.map((assignment) => [assignment.key, assignment]));
}
function readValue2(text, at) {
  const quoted2 = matchAt(QUOTED, text, at);
  if (quoted2) {
    const [start, end] = [at + (quoted2[1]?.length ?? 0), at + quoted2[0].length];
    return { value: text.slice(start + 1, end - 1), start, end };
  }
  const line = restOfLine(text, at);
  const bare = line.slice(0, COMMENT.exec(line)?.index).trimEnd();
  const value = bare.trimStart();
  return { value, start: at + bare.length - value.length, end: at + bare.length };
}
function restOfLine(text, at) {
  return matchAt(REST_OF_LINE, text, at)?.[0] ?? "";
}
function matchAt(pattern, text, at) {
  pattern.lastIndex = at;
  return pattern.exec(text);
}

// src/base/env-keys.ts
var MAX_BYTES = 1e6;
var MOST_KEYS = 1e3;
function readEnvKeys(tree, directory) {
  const keys = /* @__PURE__ */ new Map();
  for (const file of findTemplates(tree, directory)) {
    const text = decodeText(tree.readBytes(file, MAX_BYTES) ?? Buffer.alloc(0));
    for (const { key, start } of parseEnv(text)) {
      if (keys.has(key) || keys.size >= MOST_KEYS) continue;
      keys.set(key, { key, place: { file, line: text.slice(0, start).split(/\r\n?|\n/).length } });
    }
  }
  return [...keys.values()];
}
function compareEnvKeys({ envKeys: now = [] }, { envKeys: before }) {
  if (before === void 0 || before.length >= MOST_KEYS) {
    return { differences: [], caveats: ["The base's env keys are not all known, so none are compared."] };
  }
  const differences2 = now.filter(({ key }) => !before.some((other) => other.key === key)).map(
    ({ key, place }) => ({
      kind: "env-key-added",
      subject: key,
      message: `${place.file} has a new key: ${key}`,
      place
    })
  );
  return { differences: differences2, caveats: [] };
}

// src/base/findings.ts
var MOST_NAMES = 5;
function someNames(names) {
  const all = [...new Set(names)];
  return `${all.slice(0, MOST_NAMES).join(", ")}${all.length > MOST_NAMES ? ` and ${all.length - MOST_NAMES} more` : ""}`;
}

// src/base/steps.ts
var CLEAR_CHANGE = { fresh: { ratio: 2, floorMs: 3e4 }, reused: { ratio: 3, floorMs: 6e4 } };
function standingOf(head, base) {
  if (head.verdict === "passed") return { standing: base.verdict === "passed" ? "works" : "fixed" };
  const ours = decidingStep(head.steps);
  const there = ours && counterpart(ours, base);
  if (there ? there.status === "passed" : base.verdict === "passed") return { standing: "broken-here" };
  if (ours && there && isBroken(there, base) && failsAlike(ours, there)) return { standing: "already-broken" };
  if (ours === void 0)
    return { standing: "unknown", caveat: `No step passed here, nor on the base: ${base.reason}` };
  const why = there?.status === "failed" ? `Step ${ours.id} fails on the base too, but in another way` : `The base did not run step ${ours.id}`;
  const caveat = `${why}, so it cannot tell whether this change is at fault. There: ${base.reason ?? there?.reason}`;
  return { standing: "unknown", caveat };
}
function counterpart({ id, action, command: command2 }, { steps }) {
  const sameWork = steps.filter((one) => command2 !== null && one.command === command2 && one.action === action);
  return sameWork.find((one) => one.id === id) ?? sameWork[0] ?? steps.find((one) => one.id === id);
}
function alikeSteps(id, head, base) {
  return head.steps.filter((step) => step.id === id).flatMap((step) => counterpart(step, base) ?? base.steps.filter(({ action }) => action === step.action));
}
function failsAlike(a, b) {
  const way = ({ status, exitCode, watchdog, failFastTarget, reason }) => JSON.stringify([status, exitCode, watchdog?.trigger, failFastTarget, status === "blocked" && reason]);
  return way(a) === way(b);
}
function compareSteps(head, base) {
  return head.steps.flatMap((step) => {
    const { id: subject, place } = step;
    const before = counterpart(step, base);
    if (isBroken(step, head) && (before ? before.status : base.verdict) === "passed") {
      const there = before ? "passes on the base" : "is new";
      const message2 = `Step ${subject} ${there}, and ${step.status === "failed" ? "fails" : "is blocked"} here: ${step.reason}`;
      return [{ kind: "step-broke", subject, message: message2, place }];
    }
    if (step.status !== "passed" || !before || !isBroken(before, base)) return [];
    const message = `Step ${subject} ${before.status === "failed" ? "fails" : "is blocked"} on the base, and passes here`;
    return [{ kind: "step-fixed", subject, message, place }];
  });
}
function compareTimes(head, base, reused) {
  const { ratio, floorMs } = CLEAR_CHANGE[reused ? "reused" : "fresh"];
  return head.steps.flatMap((step) => {
    const { id: subject, status, durationMs: now, place } = step;
    const before = counterpart(step, base);
    if (status !== "passed" || before?.status !== "passed") return [];
    const [short, long] = [Math.min(now, before.durationMs), Math.max(now, before.durationMs)];
    if (long < short * ratio || long - short < floorMs) return [];
    const there = reused ? "in the base's earlier run" : "on the base";
    const message = `Step ${subject} took ${formatDuration(now)}, against ${formatDuration(before.durationMs)} ${there}`;
    return [{ kind: now === long ? "slower" : "faster", subject, message, place }];
  });
}
function isBroken(step, { steps }) {
  return step.status === "failed" || step.status === "blocked" && step === decidingStep(steps);
}

// src/base/hosts.ts
function compareHosts(head, base) {
  const known = callsOf(base);
  const isKnown = ({ host, port }) => known.some((one) => one.host === host && (one.port === port || one.port === void 0 || port === void 0));
  const fresh = /* @__PURE__ */ new Map();
  for (const call of callsOf(head).filter((one) => !isKnown(one))) {
    fresh.set(addressOf2(call), [...fresh.get(addressOf2(call)) ?? [], call]);
  }
  const differences2 = [];
  const doubtful = [];
  for (const [address, calls] of fresh) {
    const proven = calls.filter(({ step }) => wasSeen(base, head, step));
    const call = proven.find(({ origin }) => origin?.package) ?? proven[0];
    if (call) differences2.push(describe(call, head));
    else doubtful.push(address);
  }
  const why = base.network.unlisted > 0 ? "The base's list of hosts is cut" : "The base did not finish the steps that call them";
  return {
    differences: differences2,
    unproven: [
      ...doubtful.length > 0 ? [`${why}, so these hosts may or may not be new: ${someNames(doubtful)}.`] : [],
      ...head.network.unlisted > 0 ? ["The list of hosts is cut, so a new one may be missing."] : []
    ]
  };
}
function callsOf({ network, steps }) {
  return [...network.connections, ...network.lookups].filter(({ step }) => steps.some(({ id }) => id === step));
}
function addressOf2({ host, port }) {
  return port === void 0 ? host : `${host}:${port}`;
}
function wasSeen(base, head, step) {
  return base.network.unlisted === 0 && alikeSteps(step, head, base).every(({ status }) => status === "passed");
}
function describe(call, head) {
  const { step, origin, decision } = call;
  const scripts = (head.reviewed ?? []).flatMap(
    (list) => list.scripts.filter((one) => one.package === origin?.package)
  );
  const script = scripts.find(({ event }) => event === origin?.script) ?? scripts[0];
  const who = originText(origin) ? `${originText(origin)}, in step ${step},` : `Step ${step}`;
  const subject = addressOf2(call);
  return {
    kind: "host-added",
    subject,
    message: `${who} ${decision ? `calls a new host: ${subject} (${decision})` : `looks up a new host: ${subject}`}`,
    place: script ? { file: script.file, line: script.line } : head.steps.find(({ id }) => id === step)?.place
  };
}

// src/base/scripts.ts
function compareScripts(head, base) {
  const [ours, theirs] = [head.reviewed ?? [], base.reviewed ?? []];
  const before = theirs.flatMap(({ scripts }) => scripts);
  const now = ours.flatMap(({ scripts }) => scripts);
  const differences2 = [];
  const doubtful = [];
  for (const list of ours) {
    const reached = wasReviewed(list.step, head, base);
    const fresh = list.scripts.filter((one) => !before.some((other) => runsTheSame(one, other)));
    for (const script of fresh) {
      const kin = before.filter((other) => isKin(script, other));
      const replaced = kin.find((other) => !now.some((one) => runsTheSame(one, other))) ?? kin[0];
      if (reached && !baseMayHide(script, list, theirs)) differences2.push(describe2(script, replaced));
      else doubtful.push(script.package);
    }
    for (const file of changedFiles(list, theirs)) {
      if (file.kind === "script-added" && fresh.some(({ own }) => own)) continue;
      if (reached) differences2.push(file);
      else doubtful.push(file.subject);
    }
  }
  const gaps = new Set(ours.flatMap((list) => openGaps(list, theirs)));
  return {
    differences: [...new Map(differences2.map((one) => [one.message, one])).values()],
    unproven: [
      ...doubtful.length > 0 ? [
        `The base's install was not reviewed in full, so these scripts may or may not be new: ${someNames(doubtful)}.`
      ] : [],
      ...ours.some(({ cut }) => cut) ? ["The list of install scripts is cut, so a new one may be missing."] : [],
      ...[...gaps].map((gap) => `A new install script may be missing from the review. ${gap}`)
    ]
  };
}
function wasReviewed(step, head, base) {
  return alikeSteps(step, head, base).every(
    ({ id, status }) => status === "passed" || base.reviewed?.some((list) => list.step === id)
  );
}
function changedFiles({ files }, theirs) {
  return files.flatMap(({ file, sha256 }) => {
    const before = theirs.flatMap((list) => list.files.filter((other) => other.file === file));
    if (before.some((other) => other.sha256 === sha256)) return [];
    const found = { subject: file, place: { file } };
    return before.length > 0 ? [{ kind: "script-changed", ...found, message: `${file}, which the install runs, has changed` }] : [{ kind: "script-added", ...found, message: `The install now runs ${file}` }];
  });
}
function isOfSamePackage(a, b) {
  return a.own === b.own && (a.package === b.package || a.own === true && a.file === b.file);
}
function isKin(a, b) {
  return isOfSamePackage(a, b) && a.event === b.event;
}
function runsTheSame(a, b) {
  if (a.own) return isKin(a, b) && a.command === b.command;
  const isUnread = a.command === null || b.command === null;
  return isOfSamePackage(a, b) && a.version === b.version && (isUnread || isKin(a, b) && a.command === b.command);
}
function describe2(script, before) {
  const { package: subject, version, event, command: command2, file, line } = script;
  const name = version && !script.own ? `${subject}@${version}` : subject;
  const runs = command2 === null ? "" : `: ${shortCommand(command2)}`;
  const place = { file, line };
  if (!before) return { kind: "script-added", subject, place, message: `${name} has a new ${event} script${runs}` };
  const message = before.command === command2 || before.command === null || command2 === null ? `${subject} went from ${before.version} to ${version}, so its ${event} script may run other code${runs}` : `${name} changed its ${event} script from "${shortCommand(before.command)}" to "${shortCommand(command2)}"`;
  return { kind: "script-changed", subject, place, message };
}

// src/base/compare.ts
var FAIL_ON = ["new-host", "new-script"];
var SAME_COMMIT = "The base is the very commit that was checked. Commit the change, or name another base.";
function compareWithBase(head, baseline, failOn) {
  const { ref, commit, evidence, borrowed, widenings } = baseline;
  const record = {
    ref,
    commit,
    verdict: borrowed ? null : evidence?.scenario.verdict ?? null,
    runId: evidence?.runId,
    reused: evidence?.reused ?? false,
    standing: "unknown",
    caveats: [...borrowed ? [borrowed] : [], ...commit !== null && commit === head.commit ? [SAME_COMMIT] : []],
    differences: widenings
  };
  if (!evidence || !provesSomething(evidence.scenario)) {
    const problem = baseline.problem ?? `The base's run proves nothing: ${evidence?.scenario.reason}`;
    return { base: { ...record, caveats: [...record.caveats, problem] }, refusal: cannotTell(failOn, problem) };
  }
  const base = evidence.scenario;
  const isPlan = base.verdict === "planned" || head.verdict === "planned";
  const { standing, steps, caveats } = isPlan ? PLANNED : compareOutcomes(head, base, baseline);
  const found = {
    "new-script": compareScripts(head, base),
    "new-host": compareHosts(head, base)
  };
  const marked = (kind) => found[kind].differences.map((one) => failOn.includes(kind) ? { ...one, fails: true } : one);
  const env = compareEnvKeys(head, base);
  const differences2 = [
    ...steps,
    ...marked("new-script"),
    ...marked("new-host"),
    ...env.differences,
    ...widenings,
    ...compareTimes(head, base, evidence.reused)
  ];
  const unproven = Object.values(found).flatMap((one) => one.unproven);
  const undecided = failOn.filter((kind) => found[kind].unproven.length > 0);
  return {
    base: { ...record, standing, differences: differences2, caveats: [...record.caveats, ...caveats, ...unproven, ...env.caveats] },
    refusal: forbidden(differences2) ?? cannotTell(undecided, undecided.flatMap((kind) => found[kind].unproven).join(" "))
  };
}
var PLANNED = unknown("A plan runs nothing, so steps, hosts and times are neither compared nor failed on.");
function unknown(...caveats) {
  return { standing: "unknown", steps: [], caveats };
}
function compareOutcomes(head, base, { borrowed, influence }) {
  if (borrowed && base.verdict !== "passed") return unknown();
  if (head.commit === null) return unknown("The change itself could not be cloned, so nothing of it was compared.");
  if (head.failure?.kind === "infrastructure") {
    return unknown(`This run met trouble that may not be the change's fault: ${head.failure.evidence}`);
  }
  if (base.failure?.kind === "infrastructure") {
    return unknown(`The base's run met trouble that may not be its own fault: ${base.failure.evidence}`);
  }
  if (head.commit === base.commit && head.policy === base.policy && head.verdict !== base.verdict) {
    return unknown(`The same commit and scenario ${base.verdict} in the base's run, so the setup may be flaky.`);
  }
  if (influence && base.verdict !== "passed") return unknown(`The base did not pass, but ${influence}.`);
  const { standing, caveat } = standingOf(head, base);
  const stopped = head.verdict === "passed" ? [] : head.steps.filter((one) => one.status === "blocked" && !one.excused);
  const partial = stopped.length > 0 ? ["Steps that did not run here may bring further hosts and scripts."] : [];
  return { standing, steps: compareSteps(head, base), caveats: [...caveat ? [caveat] : [], ...partial] };
}
function provesSomething({ verdict, steps }) {
  return verdict === "planned" || steps.length > 0 && ["passed", "failed", "blocked"].includes(verdict);
}
function forbidden(differences2) {
  const [first, ...rest] = differences2.filter(({ fails }) => fails);
  return first && {
    reason: `fail-on forbids what is new here: ${first.message}${rest.length > 0 ? ` (and ${rest.length} more)` : ""}`,
    help: "Take it out of the change. If it is wanted, have it reviewed and merged: it is then part of the base."
  };
}
function cannotTell(kinds, problem) {
  if (kinds.length === 0) return void 0;
  return {
    reason: `fail-on ${kinds.join(",")} cannot be checked. ${problem}`,
    help: "Mend what keeps the runs from being compared, or review the change yourself and run without fail-on."
  };
}

// src/run/run.ts
import { availableParallelism } from "node:os";

// src/sandbox/enforced.ts
import { existsSync as existsSync4, mkdirSync as mkdirSync2 } from "node:fs";
import { basename as basename2, dirname as dirname4, join as join5, posix as posix2 } from "node:path";

// src/sandbox/bridge.ts
import { spawn as spawn2 } from "node:child_process";
import { closeSync, openSync } from "node:fs";
import { fileURLToPath } from "node:url";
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
  return [process.execPath, fileURLToPath(new URL("bridge.js", import.meta.url)), ...ports.map(String)];
}
async function attach(child, kill) {
  let complaint = "";
  child.stderr?.setEncoding("utf8").on("data", (text) => complaint += text);
  const exited = new Promise((resolve4) => {
    child.on("error", (error) => resolve4(error.message));
    child.on(
      "close",
      (code, signal) => resolve4(complaint.trim() || `the bridge ended with ${signal ?? `code ${code}`}`)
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
    const pid = await new Promise((resolve4, reject) => {
      void exited.then((cause) => reject(new BridgeError(`the sandbox did not start: ${cause}`)));
      child.on("message", (message, handle) => {
        if (message.type === "ready") resolve4(message.pid);
        else if (message.type !== "connected") handles.push(handle);
      });
    });
    const hold = (file) => {
      held.push(openSync(`/proc/${pid}/ns/${file}`, "r"));
      return `/proc/${process.pid}/fd/${held.at(-1)}`;
    };
    const network = hold("net");
    const enter = [`--user=${hold("user")}`, `--net=${network}`, `--mount=${hold("mnt")}`];
    const lost = new Promise((resolve4) => {
      void exited.then((cause) => closing || resolve4(cause));
      for (const handle of handles) handle.on("error", (error) => resolve4(`the gate failed: ${error.message}`));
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
  return (hostname2, port) => new Promise((resolve4, reject) => {
    const id = asked++;
    waiting.set(id, (result) => {
      waiting.delete(id);
      if (typeof result === "string") reject(new Error(result));
      else resolve4(result);
    });
    child.send({ id, hostname: hostname2, port }, (error) => error && waiting.get(id)?.(error.message));
  });
}

// src/sandbox/callers.ts
import { endianness } from "node:os";

// src/sandbox/origin.ts
import { readFileSync as readFileSync2, readlinkSync } from "node:fs";
import { basename } from "node:path";
var LONGEST = 300;
function originOf(folder) {
  try {
    const words = readFileSync2(`${folder}/cmdline`, "utf8").split("\0").filter(Boolean);
    const env = readFileSync2(`${folder}/environ`, "utf8").split("\0");
    const variable = (name2) => shorten(env.find((entry) => entry.startsWith(`${name2}=`))?.slice(name2.length + 1));
    const cargoScript = variable("OUT_DIR") === void 0 ? void 0 : variable("CARGO_PKG_NAME") && "build.rs";
    const script = cargoScript ?? variable("npm_lifecycle_event");
    const installed = /.*\/node_modules\/((?:@[^/]+\/)?[^./][^/]*)$/.exec(readlinkSync(`${folder}/cwd`))?.[1];
    const named = variable(cargoScript ? "CARGO_PKG_NAME" : "npm_package_name");
    const name = cargoScript ? named : installed ?? named;
    const version = name === named ? variable(cargoScript ? "CARGO_PKG_VERSION" : "npm_package_version") : void 0;
    return {
      process: shorten(basename(words[0]?.split(" ")[0] ?? "")),
      command: shorten(words.join(" ")),
      package: name,
      version,
      script
    };
  } catch {
    return void 0;
  }
}
function shorten(text) {
  return text === void 0 || text.length <= LONGEST ? text : `${text.slice(0, text.lastIndexOf(" ", LONGEST) + 1)}\u2026`;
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
      const inode = rows.find(({ remotePort, remote }) => remotePort === client.localPort && (dialled ?? remote) === remote)?.inode ?? "";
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
import { dirname as dirname2, resolve } from "node:path";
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
    path = resolve(dirname2(path), readlinkSync2(path));
  }
  return path;
}

// src/sandbox/path-rules.ts
import { lstatSync as lstatSync2, mkdirSync } from "node:fs";
import { dirname as dirname3, isAbsolute, join as join4, relative } from "node:path";
function applyPathRules(access, base, guarded) {
  const shared = [...access.allowRead, ...access.allowWrite.map((path) => ({ ...path, writable: true }))];
  const mounts = [...base.all, ...shared];
  const notices = [];
  const locate = (rule, key) => {
    const own = ownPath(rule, base);
    if (own && key === "deny-write" && sightings(rule.onRunner, shared).length === 0) reserve(own, base);
    const inOwn = own === void 0 ? [] : sightings(own, [base.repo, base.home]);
    const system = [realPath(rule.onRunner) ?? ""].filter(isSystem).map((path) => ({ source: path, target: path }));
    const found = [...inOwn, ...system, ...sightings(rule.onRunner, mounts)];
    const message = `filesystem.${key} names ${rule.written}, which is not in the sandbox, so the rule has no effect.`;
    if (found.length === 0) notices.push({ code: "rule-unused", level: "warning", message });
    return found;
  };
  const readOnly = access.denyWrite.flatMap((rule) => locate(rule, "deny-write"));
  const inside = guarded.flatMap(
    (path) => sightings(
      path,
      shared.filter(({ source }) => !isInside(path, source))
    )
  );
  const closed = [...access.denyRead.flatMap((rule) => locate(rule, "deny-read")), ...inside];
  const pins = [...readOnly, ...closed].flatMap((denied) => foldersAbove(denied, mounts));
  const all = [...mounts, ...pins, ...readOnly.map(({ source, target }) => ({ source, target }))];
  return {
    // A denial wins over whatever is shared below it.
    mounts: all.map(
      (mount) => readOnly.some(({ target }) => isInside(target, mount.target)) ? { ...mount, writable: false } : mount
    ),
    unreadable: closed.map(({ source, target }) => ({ target, folder: isFolder(source) })),
    notices
  };
}
function ownPath({ written }, { repo, home }) {
  if (isAbsolute(written)) return void 0;
  const [root, path] = /^~(?:\/|$)/.test(written) ? [home.source, written.slice(1)] : [repo.source, written];
  return isInside(root, join4(root, path)) ? join4(root, path) : void 0;
}
function reserve(path, { repo, home }) {
  let existing = path;
  while (!lstatSync2(existing, { throwIfNoEntry: false })) existing = dirname3(existing);
  const safe = existing !== path && isFolder(existing) && sightings(existing, [repo, home]).length > 0;
  if (safe) mkdirSync(path, { recursive: true });
}
function sightings(path, mounts) {
  const real = realPath(path);
  if (real === void 0) return [];
  return mounts.flatMap(({ source, target }) => {
    const root = realPath(source) ?? source;
    if (isInside(root, real)) return [{ source: real, target: join4(target, relative(root, real)) }];
    return isInside(real, root) && source === target ? [{ source, target }] : [];
  });
}
function foldersAbove(denied, mounts) {
  const holder = mountHolding(denied.target, mounts);
  if (!holder?.writable || holder.target === denied.target || holder.target === dirname3(denied.target)) return [];
  const parent = { source: dirname3(denied.source), target: dirname3(denied.target), writable: true };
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
  return new Promise((resolve4, reject) => {
    const options = { env: { PATH: path }, maxBuffer: 64e6 };
    execFile2("find", ["-H", ...folders.filter((folder) => existsSync3(folder)), ...test], options, (error, stdout) => {
      if (error && error.code !== 1) reject(new Error(`could not search for root's files: ${error.message}`));
      else resolve4(stdout.split("\0").filter(Boolean));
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
  const resources2 = spec.resources.map(({ name, source, writable }) => ({
    source,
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
  const varTemp = join5(folders.scratch, "var-tmp");
  mkdirSync2(varTemp, { recursive: true });
  const writable = (source, target) => ({ source, target, writable: true });
  return {
    // A setup may write beside its clone, as it could on a newcomer's disk. The clone itself cannot be moved.
    beside: writable(dirname4(folders.repo), INSIDE.work),
    repo: writable(folders.repo, posix2.join(INSIDE.work, basename2(folders.repo))),
    home: writable(folders.home, INSIDE.home),
    tools: writable(folders.tools, INSIDE.tools),
    temp: writable(folders.temp, "/tmp"),
    lent: { source: folders.lent, target: INSIDE.lent },
    varTemp: writable(varTemp, "/var/tmp")
  };
}
function headersFolder(nodedir) {
  const headers = nodedir === void 0 ? void 0 : join5(nodedir, "include");
  return headers !== void 0 && !isSystem(headers) && existsSync4(headers) ? [headers] : [];
}
function moveAuthorities(env) {
  return [...CA_VARIABLES, "npm_config_cafile"].flatMap((name) => {
    const source = env[name] === void 0 ? void 0 : realPath(env[name]);
    if (source === void 0) return [];
    env[name] = isSystem(source) ? source : `${INSIDE.ca}/${name}`;
    return isSystem(source) ? [] : [{ source, target: env[name] }];
  });
}

// src/sandbox/limits.ts
function enforcedLimits(upstream) {
  const limits = [
    "Data can still leave through an allowed host, and TLS traffic is not read, but for that to faked or checked providers and to the archives of listed repositories.",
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
import { delimiter as delimiter2, join as join6 } from "node:path";

// src/sandbox/kept-process.ts
import { execFile as execFile3, spawnSync as spawnSync2 } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath as fileURLToPath2 } from "node:url";
var LAUNCHER = `exec "$@" > >(trap '' INT HUP; exec cat)`;
var DRAIN_MS = 2e3;
async function startKept(order, path, onOutput) {
  let status = "";
  const shell = await startShell({
    shell: [order.bash],
    script: LAUNCHER,
    args: [process.execPath, fileURLToPath2(new URL("keeper.js", import.meta.url))],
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
  return new Promise((resolve4, reject) => {
    execFile3("lsof", args, { env: { PATH: path } }, (error, stdout) => {
      const help = "Install lsof, or give the launch step a `ready` address.";
      if (errnoOf(error) === "ENOENT")
        reject(new UserError("machine", "Without a sandbox, finding an app's port needs lsof.", help));
      else resolve4([...new Set([...stdout.matchAll(/^n.*:(\d+)$/gm)].map((match) => Number(match[1])))]);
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
    PATH: [join6(folders.tools, "bin"), ...runner.toolchains.path].join(delimiter2),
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
    resourceDir: (name) => join6(folders.resources, name),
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
      const order = { bash, script: command2.script, cwd: join6(folders.repo, command2.directory), env: all };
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

// src/run/aim.ts
import { homedir as homedir4 } from "node:os";
import { posix as posix10 } from "node:path";

// src/base/policy.ts
import { createHash } from "node:crypto";
function policyDigest(scenario, conditions) {
  const rules = { ...scenario, repo: void 0, ref: void 0, intent: void 0, allow: scenario.allow.toSorted() };
  const text = JSON.stringify([rules, conditions], canonical);
  return `sha256:${createHash("sha256").update(text).digest("hex")}`;
}
function canonical(key, value) {
  if (typeof value === "string") return value.replace(/(:\/\/)[^/@\s]*@/g, "$1");
  if (typeof value !== "object" || value === null || Array.isArray(value)) return value;
  if (key === "place" && "file" in value) return void 0;
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => a < b ? -1 : 1));
}

// src/scenario/access.ts
import { readFileSync as readFileSync3, statSync } from "node:fs";
var MAX_HOME_FILE_BYTES = 1e6;
function grantAccess(scenario, scope, subject) {
  grantRepositories(scenario, scope, subject);
  const { filesystem, home, network } = scenario;
  const closed = network.services.find((port) => !coversPort(scope, port));
  if (closed !== void 0) throw outOfScope(scenario, "network.services", `localhost:${closed}`);
  const denied = (written) => ({ written, onRunner: resolvePath(written, scope) });
  return {
    allowRead: filesystem.allowRead.map((path) => sharePath(scenario, "filesystem.allow-read", path, scope)),
    allowWrite: filesystem.allowWrite.map((path) => sharePath(scenario, "filesystem.allow-write", path, scope)),
    denyRead: filesystem.denyRead.map(denied),
    denyWrite: filesystem.denyWrite.map(denied),
    home: {
      files: Object.entries(home.files).map(([path, from]) => ({ path, content: readHomeFile(scenario, from, scope) })),
      directories: home.directories
    }
  };
}
function grantRepositories(scenario, scope, { target, serverUrl }) {
  const listed = scenario.clone.map((entry) => {
    const repo = readEntry(scenario, entry, scope, serverUrl);
    const { url, localRoot } = repo;
    const covered = localRoot === void 0 ? coversRepository(scope, url, serverUrl) : coversPath(scope, localRoot);
    if (covered || url === target.url || localRoot === void 0 && sameRepository(url, target.url)) return repo;
    throw outOfScope(scenario, "clone", entryFor(url, serverUrl));
  });
  return listed.filter(({ url }, index) => !listed.slice(0, index).some((other) => sameRepository(other.url, url)));
}
function sharePath(scenario, key, written, scope) {
  const target = resolvePath(written, scope);
  const source = realPath(target);
  if (source !== void 0 && coversPath(scope, source)) return { source, target };
  if (source !== void 0) throw outOfScope(scenario, key, source);
  const message = `scenarios.${scenario.name}.${key} names ${target}, which does not exist.`;
  throw new UserError(
    "bad-scenario",
    message,
    `Create it, or correct the path. Relative paths start at ${scope.project}.`,
    scenario.place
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
function readHomeFile(scenario, written, scope) {
  const { source } = sharePath(scenario, "home.files", written, scope);
  try {
    const stats = statSync(source);
    if (!stats.isFile() || stats.size > MAX_HOME_FILE_BYTES) throw new Error("it is not a regular file of at most 1MB");
    return readFileSync3(source);
  } catch (error) {
    const message = `scenarios.${scenario.name}.home.files cannot take ${source}: ${messageOf(error)}`;
    throw new UserError("bad-scenario", message, "List each file by itself.", scenario.place);
  }
}

// src/run/resources.ts
import { existsSync as existsSync5 } from "node:fs";
import { homedir as homedir2 } from "node:os";
import { join as join11 } from "node:path";

// src/resources/fs-directory.ts
import { statSync as statSync2 } from "node:fs";
import { basename as basename3, dirname as dirname5, join as join8 } from "node:path";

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
function kindOf(stats) {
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
function toBytes(text) {
  return Buffer.from(text).toString("latin1");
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
function describe3(path) {
  const stats = lstatSync3(onDisk(path), { bigint: true });
  const { ino, ctimeMs, size } = lstatSync3(onDisk(path));
  const doubtful = ctimeMs % 1e3 === 0 && ctimeMs > Date.now() - 2e3;
  return {
    kind: kindOf(stats),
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
async function copyFolder(source, destination, leaveOut, signal) {
  const pace = new Pace(signal);
  const skipped = new Set(leaveOut.map(toBytes));
  const copy2 = async (from, to) => {
    await pace.rest();
    if (skipped.has(from)) return;
    const entry = describe3(from);
    if (entry.kind === "special") return;
    if (entry.kind === "folder") {
      mkdirSync3(onDisk(to));
      for (const name of namesIn(from)) await copy2(`${from}/${name}`, `${to}/${name}`);
    } else if (entry.kind === "file") await copyBytes(from, to, entry.size);
    else makeLinkOrFifo(to, entry);
    setModeAndTime(to, entry);
  };
  await copy2(toBytes(source), toBytes(destination));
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
import { join as join7 } from "node:path";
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
  const { mode, mtimeUs } = describe3(path);
  if (mode !== wanted.mode || mtimeUs !== wanted.mtimeUs) setModeAndTime(path, wanted);
  return { ...describe3(path), children };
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
      return restoreFolder(path, { ...describe3(path), children: /* @__PURE__ */ new Map() }, wanted, restore);
    }
    const otherName = content && restore.linkable.get(content);
    if (!content) makeLinkOrFifo(path, wanted);
    else if (otherName) await link(restore.root, otherName, path);
    else await restore.vault.place(content, path, restore.pace);
    if (content && wanted.links > 1) restore.linkable.set(content, path);
  }
  setModeAndTime(path, wanted);
  return { ...describe3(path), content, links: wanted.links };
}
function link(folder, existing, path) {
  return withLeave(folder, describe3(folder).mode, 64, async () => {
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
  const save = async (relative4, entry, before) => {
    const { content, children, mode } = entry;
    const path = root + relative4;
    await pace.rest();
    if (content && !isSaved(content)) {
      await withLeave(path, mode, 256, () => vault.save(content, path, relative4.slice(1), pace));
    }
    if (!children) return;
    await withLeave(path, mode, 64, async () => {
      for (const [name, child] of children) {
        const was = before?.children?.get(name);
        if (child !== was) await save(`${relative4}/${name}`, child, was);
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
  const { size, ...entry } = describe3(path);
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
import { createHash as createHash2 } from "node:crypto";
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
  const hash = createHash2(algorithm).update(`blob ${size}\0`);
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
  const copies = join7(context.store, "files");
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
    writeFileSync(join7(store, "clock"), ".");
    return lstatSync5(join7(store, "clock")).ctimeMs;
  };
  const first = stamp();
  for (let turn2 = 0; turn2 < 50 && stamp() === first; turn2++) await sleep2(1);
}

// src/resources/fs-directory.ts
function fsDirectory(spec, context) {
  return {
    ...snapshots(context),
    projectAccess: (action) => decideAccess(action, spec.access, reach(spec.path, context)),
    createSandbox: once2(() => makeCopy(spec.path, context))
  };
}
function ownFolder(context) {
  return {
    ...snapshots(context),
    projectAccess: (action) => decideAccess(action, "write", { allowed: true, reason: "it is the scenario's own" }),
    createSandbox: once2(() => Promise.resolve(folderSandbox()))
  };
}
function folderSandbox() {
  return { locate: (folder) => folder, services: [], notices: [] };
}
function neverCopied({ scope, stateDir }) {
  const dotGit = join8(realPath(scope.project) ?? scope.project, ".git");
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
  const source = realPath(resolvePath(written, context.scope)) ?? "";
  if (!statSync2(source).isDirectory())
    throw new UserError("bad-scenario", `${cannot}: ${source} is not a folder.`, help);
  const own = [context.folder, context.store].map((path) => join8(realPath(dirname5(path)) ?? "", basename3(path)));
  try {
    await copyFolder(source, context.folder, [...neverCopied(context), ...own], context.signal);
  } catch (error) {
    throw errnoOf(error) === "EACCES" ? new UserError("bad-scenario", `${cannot}: ${messageOf(error)}.`, help) : error;
  }
  return folderSandbox();
}

// src/resources/git-checkout.ts
import { rmSync as rmSync2 } from "node:fs";

// src/resources/git/clone.ts
import { mkdirSync as mkdirSync7, readdirSync as readdirSync2, rmSync } from "node:fs";
import { resolve as resolve2 } from "node:path";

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
import { join as join9 } from "node:path";
async function download({ remote, isolated }, url, revision, folder) {
  const shallow = ["--depth=1", "--progress", "--no-recurse-submodules"];
  if (revision.kind === "exact") {
    const { source } = revision;
    const format = /^[\da-f]{64}$/.test(source) ? "sha256" : "sha1";
    await isolated("init", "--quiet", "--template=", `--object-format=${format}`);
    await isolated("remote", "add", "--", "origin", url);
    await remote("fetch", ...shallow, "origin", source.startsWith("refs/tags/") ? `${source}:${source}` : source);
    await isolated("checkout", "--progress", "--detach", "FETCH_HEAD");
  } else {
    const branch = revision.kind === "name" ? [`--branch=${revision.name}`] : [];
    const bare = ["--no-local", "--no-checkout", "--template=", "--origin=origin"];
    await remote("clone", ...shallow, ...bare, ...branch, "--", url, ".");
    await isolated("checkout", "--progress", "--force", "HEAD", "--");
  }
  for (const name of ["hooks", "info"]) mkdirSync6(join9(folder, ".git", name), { recursive: true });
  appendFileSync(join9(folder, ".git/info/exclude"), "");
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
  return secrets.reduce((text, secret) => text.replaceAll(secret, "***"), stderr).replace(/\/\/[^/\s]*@/g, "//").split(/[\r\n]+/).filter(
    (line) => !/^(Cloning into|hint:|Please make sure|and the repository)|(objects|deltas|files): +\d/.test(line)
  ).map((line) => line.replace(new RegExp("^(fatal|error): |\\p{Cc}|[.\\s]+$", "gu"), "")).filter(Boolean).slice(-3).join("; ").slice(0, 600);
}

// src/resources/git/notices.ts
var LFS_POINTER = "version https://git-lfs.github.com/spec/";
async function uncommittedWork(source, revision, commit) {
  const records = (await statusOf(source)).split("\0").filter(Boolean);
  if (!records.includes(`# branch.oid ${commit}`)) return [];
  const paths = records.flatMap((record) => /^(?:\?|1(?: \S+){7}|u(?: \S+){9}) (.*)/s.exec(record)?.[1] ?? []);
  if (paths.length === 0) return [];
  if (revision.kind === "name" && !records.includes(`# branch.head ${revision.name}`)) {
    if (await source("branch", "--list", revision.name) !== "") return [];
  }
  const message = `Uncommitted work was left out: ${someOf(paths)}.`;
  return [{ code: "uncommitted-work", level: "warning", message, help: "Commit it to have it checked." }];
}
async function lfsPointers(git, folder, prefix = "") {
  if (await git("ls-files", "--", "*.gitattributes") === "") return [];
  const tree = openTree(folder);
  const tracked = (await git("ls-files", "-z", "--", ":(attr:filter=lfs)")).split("\0");
  const pointers = tracked.filter((path) => tree.readBytes(path, LFS_POINTER.length)?.toString() === LFS_POINTER);
  if (pointers.length === 0) return [];
  const paths = someOf(pointers.map((path) => prefix + path));
  const message = `Git LFS content was not fetched; steps see pointers in place of ${paths}.`;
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
async function statusOf(source) {
  const options = ["--no-renames", "--no-ahead-behind", "--untracked-files=normal", "--ignore-submodules=dirty"];
  try {
    return await source("status", "--porcelain=v2", "--branch", "-z", ...options);
  } catch (error) {
    if (error instanceof GitFailure) return "";
    throw error;
  }
}
function someOf(paths) {
  const named = paths.slice(0, 3).map(printable).join(", ");
  return paths.length > 3 ? `${named} and ${paths.length - 3} more` : named;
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
async function resolveLocally(source, revision) {
  if (revision.kind !== "name") return revision;
  const { name } = revision;
  const [branch, tag, tracked] = [`refs/heads/${name}`, `refs/tags/${name}`, `refs/remotes/origin/${name}`];
  const refs = (await source("for-each-ref", "--format=%(refname)", branch, tag, tracked)).split("\n");
  if (refs.includes(branch) || refs.includes(tag)) return revision;
  try {
    const commit = await source("rev-parse", "--verify", `${refs.includes(tracked) ? tracked : name}^{commit}`);
    return { kind: "exact", source: commit.trim() };
  } catch (error) {
    throw error instanceof GitFailure ? new GitFailure(`unknown revision ${name}`) : error;
  }
}

// src/resources/git/clone.ts
async function cloneTarget(target, options) {
  const { env, signal, stallMs = STALL_MS } = options;
  const ref = options.ref || "HEAD";
  const destination = resolve2(options.destination);
  const asked = parseRevision(ref, target);
  mkdirSync7(destination, { recursive: true });
  if (readdirSync2(destination).length > 0) throw new Error(`Cannot clone into ${destination}: it is not empty`);
  const { env: remoteEnv, secrets } = accessFor(target, options.credential, env);
  const limits = { signal, stallMs };
  const remote = gitRunner(destination, remoteEnv, limits);
  const isolated = gitRunner(destination, isolatedEnv(env), limits);
  const source = target.localRoot === void 0 ? void 0 : gitRunner(target.localRoot, userEnv(env), limits);
  try {
    const revision = source ? await resolveLocally(source, asked) : asked;
    await download({ remote, isolated }, target.url, revision, destination);
    const commit = (await isolated("rev-parse", "HEAD")).trim();
    const [uncommitted, leftOut] = await Promise.all([
      source ? uncommittedWork(source, revision, commit) : [],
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
import { spawn as spawn3 } from "node:child_process";
import { closeSync as closeSync3, mkdirSync as mkdirSync8, openSync as openSync3, readFileSync as readFileSync4 } from "node:fs";
import { join as join10 } from "node:path";
async function createStore({ folder, store, env, signal }, commit) {
  const gitDir = join10(store, "git");
  const output = join10(store, "output");
  mkdirSync8(store, { recursive: true, mode: 448 });
  await copyFolder(join10(folder, ".git"), gitDir, [], signal);
  const settings = [
    ["core.logAllRefUpdates", "false"],
    ["core.compression", "1"],
    ["core.fsync", "none"],
    // Or fast-import starts a second git to unpack what it wrote.
    ["fastimport.unpackLimit", "0"]
  ];
  const options = { cwd: store, env: { ...isolatedEnv(env, [...settings]), GIT_DIR: gitDir }, signal };
  const spool = (args, input = "") => new Promise((resolve4, reject) => {
    const file = openSync3(output, "w");
    const child = spawn3("git", args, { ...options, stdio: ["pipe", file, "pipe"] });
    closeSync3(file);
    let stderr = "";
    child.stderr?.setEncoding("utf8").on("data", (text) => stderr += text);
    child.stdin?.on("error", () => {
    }).end(input, "latin1");
    child.on("error", (error) => reject(signal.aborted ? signal.reason : error));
    child.on(
      "close",
      (code) => code === 0 ? resolve4(output) : reject(new Error(`git ${args[0]} failed: ${stderr.trim()}`))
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
import { closeSync as closeSync4, openSync as openSync4, statSync as statSync3, unlinkSync as unlinkSync2, writeFileSync as writeFileSync2 } from "node:fs";
function tagVault(store, copies) {
  const algorithm = store.commit.length === 64 ? "sha256" : "sha1";
  let tagged = { ref: store.commit };
  let opened = { file: "", starts: /* @__PURE__ */ new Map() };
  return {
    method: "tag",
    async save(content, path, relative4, pace) {
      const committed = tagged.tree ? void 0 : store.tracked.get(relative4)?.split(" ")[1];
      if (committed && committed === await blobId(path, content.size, algorithm, pace)) content.blob = committed;
      else await copies.save(content, path, relative4, pace);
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
  const paths = copied.map(({ copy: copy2 = "" }) => `${quoted(copy2)}
`).join("");
  const ids = (await store.git(["hash-object", "-w", "--no-filters", "--stdin-paths"], paths)).split("\n");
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
  if (statSync3(file).size !== end) throw new Error("The store lacks some of the tag's files");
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
    projectAccess: (action) => decideAccess(action, spec.access, reach2(spec, context)),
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
async function resourcesOf({ scenario, target }, setting) {
  const { request: request2, folders, ...rest } = setting;
  const { runId, stateDir, serverUrl, credential, env, project } = request2;
  const scope = { project, home: env.HOME || homedir2(), entries: request2.scope };
  const withCheckpoints = scenario.steps?.some(({ checkpoint }) => checkpoint) ?? false;
  const contextOf = (name, folder) => ({
    name,
    folder,
    store: join11(folders.stores, name),
    scope,
    runId,
    stateDir,
    serverUrl,
    credential,
    env,
    ...rest
  });
  const make = async (name, spec) => {
    const context = contextOf(name, join11(folders.resources, name));
    const base = { name, access: spec.access, folder: context.folder };
    if (spec.type === "fs-directory") return { ...base, type: spec.type, handler: fsDirectory(spec, context) };
    if (spec.type === "git-checkout") {
      const checkout = {
        ...spec,
        target: resolveListed(spec.repo, request2),
        isTarget: false,
        withCheckpoints: withCheckpoints && spec.access === "write"
      };
      return { ...base, type: spec.type, handler: gitCheckout(checkout, context) };
    }
    if (spec.type === "database") {
      const password = spec.secret && secretValue(scenario, `resources.${name}.secret`, spec.secret, request2.secrets);
      const { database } = await import("./database-JNH76KQB.js");
      return { ...base, type: spec.type, handler: database({ ...spec, password }, context) };
    }
    const { devcontainer } = await import("./devcontainer-ANGITWFO.js");
    return { ...base, type: spec.type, handler: devcontainer(spec, { ...context, repo: folders.repo }) };
  };
  const listed = await Promise.all(Object.entries(scenario.resources).map(([name, spec]) => make(name, spec)));
  const handler = gitCheckout(
    { target, ref: scenario.ref, access: "write", isTarget: true, withCheckpoints },
    contextOf("repo", folders.repo)
  );
  const repo = { name: "repo", type: "git-checkout", access: "write", folder: folders.repo, handler };
  for (const resource of [repo, ...listed]) {
    const decision = resource.handler.projectAccess(resource.access);
    if (decision.allowed) continue;
    const key = `resources.${resource.name}`;
    if (decision.entry !== void 0) throw outOfScope(scenario, key, decision.entry);
    throw new UserError(
      "bad-scenario",
      `scenarios.${scenario.name}.${key} cannot be used: ${decision.reason}.`,
      `Correct it. Relative paths start at ${project}.`,
      scenario.place
    );
  }
  const own = Object.entries({ HOME: folders.home, TOOLS: folders.tools }).map(
    ([name, folder]) => ({
      name,
      type: "fs-directory",
      access: "write",
      folder,
      // Where file names ignore case, a listed `tools` would share its store.
      handler: ownFolder({ ...contextOf(name, folder), store: join11(folders.stores, `_${name}`) })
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
import { join as join25 } from "node:path";

// src/sandbox/home.ts
import { mkdirSync as mkdirSync9, writeFileSync as writeFileSync3 } from "node:fs";
import { dirname as dirname6, join as join12 } from "node:path";
function stageHome(home, { files, directories }) {
  for (const path of [...directories, ...files.map((file) => dirname6(file.path))]) {
    mkdirSync9(join12(home, path), { recursive: true, mode: 448 });
  }
  for (const { path, content } of files) writeFileSync3(join12(home, path), content, { mode: 384, flag: "wx" });
}
async function unstageHome(home, { files }) {
  const root = realPath(home);
  if (root === void 0) return;
  for (const { path } of files) {
    const file = join12(root, path);
    if (realPath(dirname6(file)) !== dirname6(file)) return removeTree(root);
    await removeTree(file).catch(() => removeTree(root));
  }
}

// src/sandbox/step-indexes.ts
import { lstatSync as lstatSync6, mkdirSync as mkdirSync10, writeFileSync as writeFileSync4 } from "node:fs";
import { join as join13, posix as posix3 } from "node:path";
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
  const folder = join13(home, ".cargo");
  const stats = (path) => lstatSync6(path, { throwIfNoEntry: false });
  if (stats(folder) === void 0) mkdirSync10(folder);
  if (!stats(folder)?.isDirectory() || ["config", "config.toml"].some((name) => stats(join13(folder, name)))) return;
  writeFileSync4(join13(folder, "config.toml"), '[source.crates-io]\nreplace-with = "runner-mirror"\n', { flag: "wx" });
}

// src/sandbox/work-folders.ts
import { mkdirSync as mkdirSync11 } from "node:fs";
import { dirname as dirname7, join as join14 } from "node:path";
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
  mkdirSync11(root, { recursive: true, mode: 448 });
  for (const folder of [dirname7(repo), ...Object.values(others)]) mkdirSync11(folder);
}
async function resetWorkFolders({ temp, tools, scratch }) {
  for (const folder of [temp, tools, scratch]) {
    await removeTree(folder);
    mkdirSync11(folder);
  }
}

// src/network/gate.ts
import { setImmediate as nextTurn } from "node:timers/promises";

// src/network/admission.ts
import { setMaxListeners } from "node:events";

// src/network/passage.ts
import { createServer as createServer2 } from "node:http";

// src/network/peek.ts
function peek(client, parse) {
  return new Promise((resolve4) => {
    let bytes = Buffer.alloc(0);
    const leave = () => settle(void 0);
    const take = (chunk) => {
      bytes = Buffer.concat([bytes, chunk]);
      const answer = parse(bytes);
      if (answer !== void 0) settle(answer);
    };
    const settle = (answer) => {
      client.pause().off("data", take).off("end", leave).off("close", leave);
      if (answer !== void 0) client.unshift(bytes);
      resolve4(answer);
    };
    if (client.destroyed || client.readableEnded) resolve4(void 0);
    else client.on("data", take).on("end", leave).on("close", leave).resume();
  });
}

// src/network/passage.ts
async function carry(passage, interception) {
  const { client, asked } = passage;
  try {
    const named = asked.host !== "localhost";
    if (named && asked.port === 443 && !await checkGreeting(passage)) return;
    if (interception) return await (await import("./intercept-EWPVDIUB.js")).intercept(passage, interception);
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
    const problem = requestProblem(request2, asked.host);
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
  const refuse = ({ reason, help }) => {
    if (denied) return void client.destroy();
    noteDenial(reason, help);
    if (door === "connect" && !tunnelled) client.resume().end("HTTP/1.1 403 Denied by Firstrun\r\n\r\n");
    else if (asked.port === 443) client.resume().end(TLS_ACCESS_DENIED);
    else if (!client.destroyed) client.resetAndDestroy();
  };
  const counted2 = new Promise((resolve4) => {
    const count = () => {
      gone.abort();
      const entry = denied ? allowed : allow();
      if (entry) entry.bytesSent += client.bytesRead;
      if (entry) entry.bytesReceived += client.bytesWritten;
      resolve4();
    };
    if (client.closed) queueMicrotask(count);
    else client.once("close", count);
  });
  if (!decision.allowed) refuse(decision);
  else if (arrival.suspects?.some(({ policy }) => !isSame(decide(policy, asked), decision))) {
    refuse({ reason: "it could not be told which of the running steps made it" });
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
      deny: (reason) => refuse({ reason }),
      noteDenial,
      fail(error) {
        if (!gone.signal.aborted && !denied) allow().reason = outOfReach(error);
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
      const exists = host !== void 0 && !inDomain(host, "invalid") && !inDomain(host, "arpa");
      const local = exists && inDomain(host, "localhost");
      const data2 = exists && question.type === "A" ? local ? "127.0.0.1" : this.#addressOf(host) : void 0;
      const reply = (0, import_dns_packet.encode)({
        id,
        type: "response",
        flags: import_dns_packet.RECURSION_DESIRED | import_dns_packet.RECURSION_AVAILABLE | (exists ? 0 : NO_SUCH_NAME),
        questions: [question],
        answers: data2 === void 0 ? [] : [{ type: "A", name: question.name, ttl: 60, data: data2 }]
      });
      return { reply, host: exists && !local ? host : void 0 };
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
    this.failed = new Promise((resolve4) => this.#fail = resolve4);
  }
  /** Takes over sockets that were bound inside the sandbox. */
  listen(dns, servers, identify) {
    dns.on("message", (packet, from) => {
      const answer = this.#names.answer(packet);
      const running = [...this.#passes.keys()].map(({ step }) => step);
      if (answer?.host !== void 0) this.#ledger.lookedUp(running, answer.host);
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

// src/run/changed-files.ts
import { posix as posix4 } from "node:path";
var MOST_LISTED2 = 500;
var MOST_BYTES = 3e7;
var TIMEOUT_MS = 6e4;
var SCRIPT = `
exec 2>/dev/null
export LC_ALL=C
missed=
export GIT_DIR=$(mktemp -d) GIT_WORK_TREE=$PWD GIT_CONFIG_GLOBAL=/dev/null GIT_CONFIG_NOSYSTEM=1 GIT_CONFIG_COUNT=0
export GIT_ALTERNATE_OBJECT_DIRECTORIES=$PWD/.git/objects HOME=$GIT_DIR
mkdir "$GIT_DIR"/{objects,refs,info}
echo 'ref: refs/heads/main' >"$GIT_DIR/HEAD"
printf '%s\\n' node_modules/ .venv/ __pycache__/ >"$GIT_DIR/info/exclude"
[ \${#COMMIT} = 40 ] || printf '[core]\\nrepositoryformatversion=1\\n[extensions]\\nobjectformat=sha256\\n' >"$GIT_DIR/config"
git read-tree "$COMMIT"
git -c core.compression=0 add --all --ignore-errors || { [ $? = 1 ]; missed=1; }
changes() { git -c core.quotePath=false diff-index --cached --no-renames "$COMMIT" "$@"; }

# A file that was committed against its line-ending attributes looks modified, though its bytes are the commit's.
if changes --raw --diff-filter=M | grep -aE '^:(100...) \\1 ' >"$GIT_DIR/modified"; then
  cut -f2 "$GIT_DIR/modified" | git hash-object --no-filters --stdin-paths | paste - "$GIT_DIR/modified" |
    while IFS= read -r line; do
      set -- \${line%$'\\t'*}
      [ "$1" != "$4" ] || printf '%s %s\\t%s\\n' "$3" "$4" "\${line##*$'\\t'}"
    done | git update-index --index-info
fi

changes --raw -z >"$GIT_DIR/changes"
[ ! -s "$GIT_DIR/changes" ] || cat "$GIT_DIR/changes"
printf '\\0/'

# What git could not take in: unreadable files, repositories with no commit, edits inside submodules.
if [ -n "$missed" ] || [ -f .gitmodules ]; then
  git ls-files -z --others --exclude-standard
  git diff-files --name-only -z --ignore-submodules=none || true
fi
# git does not look into a submodule that has no .git, so whatever is in one may have changed.
orphans() {
  git ls-files -z --stage | { grep -az '^160000 ' || true; } | while IFS= read -rd '' entry; do
    path=\${entry#*$'\\t'}
    if git rev-parse --resolve-git-dir "./$path/.git" >/dev/null; then
      (cd "./$path" && GIT_DIR=.git GIT_WORK_TREE=. orphans "$1$path/") || printf '%s\\0' "$1$path"
    elif [ -n "$(ls -A "./$path/")" ]; then
      printf '%s\\0' "$1$path"
    fi
  done
}
orphans ''
[ -s "$GIT_DIR/changes" ] || { printf '\\0/'; exit; }
# What the commit ignores stays out, even where a step has changed the rules.
if ! changes --quiet -- ':(glob)**/.gitignore'; then
  mkdir "$GIT_DIR/rules"
  changes --name-only -z --diff-filter=A >"$GIT_DIR/added"
  (
    cd "$GIT_DIR/rules"
    export GIT_WORK_TREE=$PWD GIT_INDEX_FILE=$GIT_DIR/rules-index
    git read-tree "$COMMIT"
    git ls-files -z -- ':(glob)**/.gitignore' | git checkout-index -z --stdin
    while IFS= read -rd '' path; do printf './%s\\0' "$path"; done <"$GIT_DIR/added" |
      git check-ignore --no-index -z --stdin || [ $? = 1 ]
  ) >"$GIT_DIR/ignored"
  git update-index --force-remove -z --stdin <"$GIT_DIR/ignored"
  cat "$GIT_DIR/ignored"
fi
printf '\\0/'

set -f
IFS=$'\\n'
changes --patch --text --full-index --ignore-submodules -- $LEFT_OUT | head -c ${MOST_PATCH_BYTES + 1} || [ $? = 141 ]`;
var DIVIDER = "\0/";
async function findChanges(site, sandbox) {
  const { record, run } = site;
  const saved = record.steps.flatMap(
    ({ envFiles = [] }) => envFiles.flatMap(({ file, written }) => written ? posix4.normalize(file) : [])
  );
  const output = await capture(site, sandbox, saved);
  if (output === void 0) return {};
  const first = output.indexOf(DIVIDER);
  const second = output.indexOf(DIVIDER, first + DIVIDER.length);
  const files = parseRawDiff(output.toString("utf8", 0, first));
  const withheld = [
    ...files.flatMap(({ path, modes }) => saved.includes(path) || modes.includes(GITLINK) ? path : []),
    ...output.toString("utf8", first + DIVIDER.length, second).split("\0").flatMap((path) => path.replace(/^\.\/|\/$/g, "") || [])
  ];
  return {
    changes: {
      files: files.slice(0, MOST_LISTED2).map(({ path, status }) => ({ path, status })),
      unlisted: Math.max(0, files.length - MOST_LISTED2)
    },
    patch: {
      ...savePatch(run.journal.runDir, record.name, output.subarray(second + DIVIDER.length), run.redactor),
      withheld: [...new Set(withheld)].slice(0, MOST_LISTED2)
    }
  };
}
async function capture({ record, scenario, run, halt }, sandbox, leftOut) {
  const chunks = [];
  let length = 0;
  const tree = await sandbox.start({
    script: SCRIPT,
    directory: ".",
    env: {
      COMMIT: record.commit ?? "",
      PATH: run.runner.toolchains.path.join(":"),
      LEFT_OUT: leftOut.map((path) => `:(exclude,literal)${path}`).join("\n")
    },
    pass: {
      step: "changes",
      policy: hostPolicy("script", { ...scenario.network, hosts: {}, services: [] }, void 0, []),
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
import { join as join15 } from "node:path";
function fitToProject(sandbox, { plan: { project }, record, folders }) {
  if (project === void 0) return sandbox;
  return {
    ...sandbox,
    start(command2) {
      if (project.buildRunsScripts) record.installScripts = "may-have-run";
      const env = {
        ...project.env,
        ...project.manager === "pip" && existsSync6(join15(folders.tools, "pyvenv.cfg")) && { VIRTUAL_ENV: sandbox.toolsDir },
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
async function takeCheckpoint(attempt, step) {
  const name = checkpointName(`${attempt.run.request.runId}-${attempt.scenario.name}`, Date.now());
  const sqlOnly = attempt.apps.length === 0 && servesSqlOnly(attempt.plan.steps, step);
  await whileAppsRest(attempt, async ({ handler }) => {
    await handler.createSandbox();
    await handler.createCheckpoint({ name, sqlOnly });
  });
  return name;
}
async function rollBack(attempt, record, checkpoint) {
  const undone = [];
  Object.assign(record, { undone, undoneCount: 0 });
  try {
    await whileAppsRest(attempt, async ({ name: resource, handler }) => {
      attempt.halt.signal.throwIfAborted();
      await handler.rollbackTo(checkpoint, (changes) => {
        undone.push(...changes.slice(0, MOST_LISTED3).map((change) => ({ resource, ...change })));
        record.undoneCount = (record.undoneCount ?? 0) + changes.length;
        attempt.run.journal.save();
      });
    });
  } catch (error) {
    const what = attempt.halt.cause ? "was interrupted" : `failed: ${messageOf(error)}`;
    const reason = [record.reason, `the rollback ${what}`].filter(Boolean).join("; then ");
    return {
      status: "crashed",
      crash: "rollback",
      reason,
      help: "The state is neither the old nor the new one. Run the scenario again."
    };
  }
  record.rolledBackTo = checkpoint;
  attempt.managerReady = false;
  return void 0;
}
function servesSqlOnly(steps, step) {
  const first = steps.indexOf(step);
  const last = Math.max(
    first,
    steps.findLastIndex(({ to }) => to === step.id)
  );
  return steps.slice(first, last + 1).every(({ id, action, to }) => {
    const isNeededLater = id !== step.id && steps.some((other) => other.to === id);
    return action === "sql" && !isNeededLater || to === step.id;
  });
}
async function whileAppsRest({ apps, resources: resources2 }, work) {
  for (const app of apps) app.signal("SIGSTOP");
  try {
    for (const resource of [resources2.repo, ...resources2.listed, ...resources2.own]) {
      if (resource.access === "write") await work(resource);
    }
  } finally {
    for (const app of apps) app.signal("SIGCONT");
  }
}

// src/run/hints.ts
function hintsAfter({ record, scenario, run }, step) {
  const warn = (code, message, help) => [{ code, level: "warning", message, help }];
  const unseen = record.network.lookups.filter((lookup) => lookup.step === step.id).map(({ host }) => host);
  const lines = step.status === "failed" ? step.excerpt ?? [] : [];
  const taken = gatePorts(scenario.network, run.runner.registries).find(
    (port) => lines.some(
      (line) => /EADDRINUSE|EACCES|address already in use/i.test(line) && new RegExp(`:${port}\\b`).test(line)
    )
  );
  const literal = Object.keys(scenario.env).find((name) => scenario.env[name]?.includes(`$${name}`));
  const gaps = record.notices.flatMap(
    ({ code, place }) => code === "readme-not-run" && place?.file === step.place?.file && Number(place?.line) < Number(step.place?.line) ? `${place?.file}:${place?.line}` : []
  );
  return [
    ...gaps.length > 0 && step.status === "failed" ? warn(
      "readme-gap",
      `${step.id} may need a command that was not run: ${gaps.join(", ")}.`,
      "Provide its result before Firstrun starts, or through the scenario's `env` or `network.services`."
    ) : [],
    ...unseen.length > 0 ? warn(
      "lookup-only",
      `${step.id} looked up ${unseen.slice(0, 10).join(", ")} with no connection seen, perhaps for a port that is closed.`,
      `To open one:  network: { hosts: { ${step.action}: ["${unseen[0]}:PORT"] } }`
    ) : [],
    ...taken !== void 0 && record.isolation.level === "enforced" ? warn(
      "gate-port",
      `${step.id} could not listen on port ${taken}, which the gate holds.`,
      "Give the app another port."
    ) : [],
    ...literal !== void 0 && step.status === "failed" ? warn(
      "env-literal",
      `env.${literal} holds $${literal}, but values are not expanded.`,
      `Set it in the step's command: export ${literal}=\u2026`
    ) : []
  ];
}

// src/run/outcome.ts
function outcomeOfSteps(steps) {
  const deciding = decidingStep(steps);
  if (deciding) return { verdict: deciding.status, reason: `${deciding.id}: ${deciding.reason}`, help: deciding.help };
  if (steps.some(({ status, action }) => status === "passed" && action !== "rollback")) return { verdict: "passed" };
  if (steps.some(({ continued }) => continued)) return { verdict: "failed", reason: "No step passed." };
  if (steps.length === 0) {
    const help = "List the commands under `steps` in .github/firstrun.yml, or set `directory` to the project.";
    return { verdict: "blocked", reason: "Nothing ran: no step was detected.", help };
  }
  const actions = [...new Set(steps.map(({ action }) => action))].filter((action) => action !== "launch");
  return {
    verdict: "blocked",
    reason: "Nothing ran: no step is allowed.",
    help: actions.length > 1 ? `Allow the steps that should run: --allow ${actions.join(",")}, or \`allow: [${actions.join(", ")}]\` in the scenario or the Action.` : steps[0]?.help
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
import { join as join18, posix as posix8 } from "node:path";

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
import { dirname as dirname8 } from "node:path";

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
      mkdirSync12(dirname8(path), { recursive: true });
      this.#file = new CappedFile(path, (error) => this.#fail(storageError(path, error)));
    } catch (error) {
      throw storageError(path, error);
    }
    this.failed = new Promise((resolve4) => this.#fail = resolve4);
    this.#redactor = redactor;
    this.#redacting = new RedactingStream(redactor);
    this.#onText = onText;
  }
  get tail() {
    return this.#tail.slice(-TAIL_LENGTH);
  }
  /** Takes what the step printed, and returns the part of it that is now in the log. */
  output(chunk) {
    const text = this.#redacting.push(this.#plain.push(chunk));
    this.#append(text);
    return text;
  }
  /** Call when a command has ended, for the last bytes that were held back. */
  flush() {
    const text = this.#redacting.push(this.#plain.end()) + this.#redacting.end();
    this.#append(text);
    return text;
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
  #append(text) {
    if (text === "" || this.#closed) return;
    this.#tail = this.#tail.length > 2 * TAIL_LENGTH ? this.tail + text : this.#tail + text;
    this.#file.append(Buffer.from(text));
    this.#onText(text);
  }
};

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
    const status = await new Promise((resolve4, reject) => {
      request(options, (response) => resolve4(response.on("error", () => void 0).statusCode)).on("error", reject).end();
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
  const { attempt, step, log } = active;
  const sandbox = await attempt.sandbox(step.in);
  const url = step.ready === void 0 ? void 0 : new URL(step.ready);
  if (url && (await askReady(url, sandbox)).status !== void 0) {
    const help = "Give the app a port of its own.";
    return {
      status: "failed",
      reason: `something else already answers at ${url.href}, so it would prove nothing`,
      help
    };
  }
  const tree = await supervision.start(command2, step.directory, env);
  const dismissal = new AbortController();
  const dismissed = new Promise((resolve4) => {
    dismissal.signal.addEventListener("abort", () => resolve4({ status: "passed" }));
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
import { statSync as statSync4 } from "node:fs";
import { join as join16, posix as posix5 } from "node:path";
var MOST_FILES = 5;
var MOST_BYTES2 = 2e6;
function keepManagerLogs({ attempt, step, record }) {
  const { folders, run, scenario } = attempt;
  const [home, temp] = [openTree(folders.home), openTree(folders.temp)];
  const names = (tree, folder) => tree.list(folder).map(({ name }) => posix5.join(folder, name));
  const candidates = [
    // npm logs every `npm run` too, which says nothing that the step's own log does not.
    ...(step.action === "install" ? names(home, ".npm/_logs") : []).map((path) => ({
      tree: home,
      root: folders.home,
      path
    })),
    ...names(temp, ".").filter((name) => name.startsWith("xfs-")).map((name) => ({ tree: temp, root: folders.temp, path: `${name}/build.log` })),
    ...["yarn-error.log", ".pnpm-debug.log"].map((name) => ({
      tree: attempt.tree,
      root: folders.repo,
      path: posix5.join(step.directory, name)
    }))
  ];
  const since = Date.parse(record.startedAt ?? "");
  const kept = candidates.filter(
    ({ tree, root, path }) => tree.kind(path) === "file" && (statSync4(join16(root, path), { throwIfNoEntry: false })?.mtimeMs ?? 0) >= since
  ).slice(-MOST_FILES).map(({ tree, path }, index) => {
    const copy2 = posix5.join(scenario.name, "logs", "manager", `${step.id}-${record.attempts}-${index + 1}.log`);
    const bytes = tree.readBytes(path, MOST_BYTES2) ?? Buffer.alloc(0);
    const log = new StepLog(join16(run.journal.runDir, copy2), run.redactor, () => void 0);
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
  const { attempt, step, log } = active;
  if (step.command === null) throw new Error(`the step ${step.id} has no command`);
  if (attempt.tree.kind(step.directory) !== "directory") {
    return { status: "failed", reason: `an earlier step removed the folder ${step.directory}` };
  }
  const launches = step.action === "launch";
  const ms = step.timeoutMs ?? (launches ? READY_TIMEOUT_MS : void 0);
  const timeout = ms === void 0 ? void 0 : { ms, reason: `${launches ? "not ready" : "timed out"} after ${formatDuration(ms)}` };
  const supervision = new Supervision(active, await attempt.sandbox(step.in), timeout);
  active.onClose(() => supervision.dispose());
  const failure = step.in === void 0 && (usesManager || step.action === "install") ? await fetchManager(active, supervision) : void 0;
  if (failure) return failure;
  if (regime?.mayRunCode) attempt.record.installScripts = "may-have-run";
  if (installs && attempt.record.isolation.level === "observed") attempt.record.dependencyNetwork = true;
  const command2 = regime?.command ?? step.command;
  if (command2 !== step.command) active.record.command = command2;
  log.note(`$ ${command2}`);
  if (launches) {
    const launched = await launchApp(active, supervision, command2, regime?.env);
    return step.readme?.mayEnd && launched.exitCode === 0 ? { status: "passed", exitCode: 0 } : launched;
  }
  const isGlobal = /^npm (?:i|install) (?:.* )?(?:-g|--global)(?: |$)/.test(step.readme?.text ?? "");
  const env = isGlobal ? { ...regime?.env, npm_config_prefix: (await attempt.sandbox()).toolsDir } : regime?.env;
  const result = await supervision.run(command2, step.directory, env);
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

// src/run/env-save-step.ts
import { posix as posix7 } from "node:path";

// src/envfile/save.ts
import { closeSync as closeSync6, constants as constants3, lstatSync as lstatSync7, openSync as openSync6 } from "node:fs";
import { join as join17, posix as posix6 } from "node:path";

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
  const text = value.trim();
  return text === "" || text.length <= LONGEST_PLACEHOLDER && PLACEHOLDERS.some((pattern) => pattern.test(text));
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
function isLocalSecret(key, keys) {
  if (!LOCAL.test(key)) return false;
  const isLaravelKey = key === "APP_KEY" && keys.includes("APP_ENV") && keys.includes("APP_DEBUG");
  return isLaravelKey || !keys.some((neighbour) => ISSUED_BESIDE[key]?.test(neighbour));
}
function generateSecret({ key, value, comment }) {
  if (key === "APP_KEY") return `base64:${randomBytes(32).toString("base64")}`;
  const hints = `${value}
${comment}`;
  const [, encoding, bytes] = /\brand -(hex|base64) (\d{2,3})\b/.exec(hints) ?? [];
  if (Number(bytes) >= 16) return randomBytes(Number(bytes)).toString(encoding === "hex" ? "hex" : "base64");
  const stated = Number(/(?<!\d)(\d{2,3})[ _-]?(?:hex )?char/i.exec(hints)?.[1] ?? 64);
  const length = Math.max(stated, key.includes("ENCRYPTION") ? 16 : 64);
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
  for (const [key, assignment] of effective) {
    const value = given.get(key);
    if (value === void 0 && !needsValue(assignment.value)) continue;
    if (value === void 0 && isLocalSecret(key, keys)) {
      const secret = secrets.get(key) ?? generateSecret(assignment);
      secrets.set(key, secret);
      replacements.set(key, secret);
      filling.generated.push(key);
      continue;
    }
    const quoted2 = value === void 0 ? void 0 : quoteValue(value);
    if (quoted2 !== void 0) replacements.set(key, quoted2);
    filling[quoted2 === void 0 ? "missing" : "filled"].push(key);
  }
  let at = 0;
  for (const { key, start, end } of assignments) {
    const replacement = replacements.get(key);
    if (replacement === void 0) continue;
    filling.text += template.slice(at, start) + replacement + (template[end] === "#" ? " " : "");
    at = end;
  }
  return { ...filling, text: filling.text + template.slice(at) };
}
function findMissing(existing, template, values) {
  const present = lastByKey(parseEnv(existing));
  const keys = /* @__PURE__ */ new Set([...lastByKey(parseEnv(template)).keys(), ...present.keys()]);
  return [...keys].filter((key) => !Object.hasOwn(values, key) && needsValue(present.get(key)?.value ?? ""));
}

// src/envfile/save.ts
var MAX_BYTES2 = 1e6;
function saveEnv(root, directory, values, only) {
  const tree = openTree(root);
  const sources = (only ? [only] : findTemplates(tree, directory)).map((template) => ({ file: targetOf(template), template, text: readEnv(tree, template) }));
  const keys = Object.keys(values);
  if (sources.length === 0 && keys.length > 0) {
    sources.push({ file: posix6.join(directory, ".env"), text: keys.map((key) => `${key}=
`).join("") });
  }
  const secrets = /* @__PURE__ */ new Map();
  const files = sources.map(
    ({ text, ...names }) => inFolder(root, directory, (folder) => {
      const path = join17(folder, posix6.basename(names.file));
      if (lstatSync7(path, { throwIfNoEntry: false })) {
        const missing = findMissing(readEnv(tree, names.file), text, values);
        return { ...names, written: false, filled: [], generated: [], missing };
      }
      const { text: content, ...outcome } = fillTemplate(text, values, secrets);
      writeAtomically(path, content, 384);
      return { ...names, written: true, ...outcome };
    })
  );
  return { files, secrets: [...secrets.values()] };
}
function readEnv(tree, path) {
  const bytes = tree.readBytes(path, MAX_BYTES2 + 1);
  if (bytes === void 0) {
    const unreadable = tree.kind(path) === "file";
    if (unreadable) throw new Error(`${path} cannot be read: check its permissions`);
    return "";
  }
  if (bytes.length > MAX_BYTES2) throw new Error(`${path} is larger than 1MB, the most that env-save reads`);
  return decodeText(bytes);
}
function inFolder(root, directory, use) {
  const check = (path) => {
    const real = realPath(path);
    if (real !== void 0 && isInside(realPath(root) ?? root, real)) return real;
    throw new Error(`${directory} is not a folder inside the repository: check the scenario's directory`);
  };
  const folder = check(`${join17(root, directory)}/`);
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
function runEnvSave({ attempt, step, log }) {
  const values = { ...attempt.scenario.env, ...keyVariables(attempt.scenario, step.action) };
  const only = step.readme?.template;
  const { files, secrets } = saveEnv(attempt.folders.repo, only ? posix7.dirname(only) : step.directory, values, only);
  for (const secret of secrets) attempt.run.redactor.add(secret);
  if (files.length === 0) {
    const help = "Commit a .env.example, give the scenario `env` values, or remove the step.";
    return { status: "failed", reason: "there is no env template, and no value to write", help };
  }
  for (const { file, template, written, filled, generated, missing } of files) {
    log.note(
      written ? `Wrote ${file}${template ? ` from ${template}` : ""}.` : `${file} is already there, and was kept.`
    );
    const lists = { "Filled from the scenario": filled, Generated: generated, "Still need a value": missing };
    for (const [title, keys] of Object.entries(lists)) if (keys.length > 0) log.note(`${title}: ${keys.join(", ")}`);
  }
  return { status: "passed", envFiles: files };
}

// src/run/readme-step.ts
function readmeFault(step, tree, isBlocked) {
  const { readme, place, directory } = step;
  if (!readme || !place) return void 0;
  const help = `Correct ${place.file}, or bring back what it names.`;
  const lost = readme.reliesOn.find(({ path, kind }) => tree.kind(path) !== kind);
  if (lost) {
    const reason2 = `line ${lost.line} names the ${lost.kind === "file" ? "file" : "folder"} ${lost.path}, which does not exist`;
    return { status: "failed", reason: reason2, help, place: { ...place, line: lost.line } };
  }
  const reason = isBlocked ? missingScript(readme.text, directory, tree) : void 0;
  return reason === void 0 ? void 0 : { status: "failed", reason, help };
}

// src/run/step.ts
var FULL_DISK_BYTES = 1e6;
async function runStep(attempt, step, record) {
  if (isCancelled(attempt, record)) return;
  const started = performance.now();
  const closers = [];
  const close = () => closers.splice(0).forEach((closer) => closer());
  let log;
  let app;
  let result;
  try {
    const judgement = judgeStep(step, attempt.scenario, attempt.tree, attempt.plan.project);
    const fault = readmeFault(step, attempt.tree, judgement.blocked !== void 0);
    if (fault) {
      Object.assign(record, fault);
      return;
    }
    const risky = judgement.installs ? await (await import("./review-TZLY2WOF.js")).reviewStep(attempt, step, judgement) : void 0;
    if (isCancelled(attempt, record)) return;
    const blocked2 = judgement.blocked ?? risky;
    if (blocked2) {
      Object.assign(record, { status: "blocked", ...blocked2 });
      return;
    }
    log = begin(attempt, record);
    closers.push(() => log?.close());
    const active = {
      attempt,
      step,
      record,
      log,
      onClose: (closer) => closers.unshift(closer),
      serve: (one) => app = one
    };
    announceStep(attempt, "step-start", record);
    result = await perform(active, judgement);
    if (result.envFiles) noteSavedEnv(attempt, result.envFiles);
  } catch (error) {
    result = resultOfError(error);
  }
  record.durationMs = Math.round(performance.now() - started);
  conclude(attempt, record, result, log);
  if (app === void 0) return close();
  const { dismiss } = app;
  const ended = app.ended.then((last) => {
    close();
    concludeApp(attempt, record, last, log);
    return last;
  });
  ended.catch(() => void 0);
  attempt.apps.push({ ...app, ended, dismiss: () => dismiss().then(() => ended) });
}
async function perform(active, judgement) {
  const { step, attempt } = active;
  if (step.action === "env-save" && (!step.readme || step.readme.template)) return runEnvSave(active);
  const resource = attempt.resources.listed.find(({ name }) => name === step.resource);
  if (resource?.type === "database") return (await import("./sql-step-KE5XMNV2.js")).runSqlStep(active, resource.handler);
  return runCommandStep(active, judgement);
}
function isCancelled({ halt }, record) {
  if (halt.cause === "cancelled") Object.assign(record, { status: "cancelled", reason: "the run was cancelled" });
  return halt.cause === "cancelled";
}
function begin({ run, scenario, record: owner }, record) {
  const path = posix8.join(scenario.name, "logs", `${record.id}.log`);
  const log = new StepLog(join18(run.journal.runDir, path), run.redactor, (text) => {
    run.emit({ type: "output", scenario: owner, step: record, text });
  });
  Object.assign(record, {
    status: "running",
    attempts: record.attempts + 1,
    startedAt: (/* @__PURE__ */ new Date()).toISOString(),
    log: path
  });
  return log;
}
function conclude(attempt, record, result, log) {
  Object.assign(record, result);
  if (result.status === "passed") return;
  record.excerpt = log && excerptOf(log.tail);
  const { bavail, bsize } = statfsSync(attempt.folders.root);
  if (result.status === "failed" && bavail * bsize < FULL_DISK_BYTES) {
    Object.assign(record, {
      status: "crashed",
      crash: "storage",
      reason: `the disk is full (${result.reason})`,
      help: STORAGE_HELP
    });
  }
}
function concludeApp(attempt, record, last, log) {
  if (last.exitCode === 0) {
    const message = `The app of ${record.id} ended by itself, before the scenario did.`;
    addNotices(attempt, [{ code: "app-ended", level: "warning", message }]);
  }
  if (last.status === "passed" || last.status === "cancelled") return;
  conclude(attempt, record, { ...last, reason: `after it was ready: ${last.reason}` }, log);
  announceStep(attempt, "step-end", record);
}

// src/run/steps.ts
async function runSteps(attempt) {
  const records = attempt.record.steps;
  try {
    for (const [index, record] of records.entries()) {
      const stopper = decidingStep(records.slice(0, index));
      if (record.status === "planned" && stopper) Object.assign(record, notReached(stopper));
      else if (record.status === "planned") await takeTurn(attempt, attempt.plan.steps[index], record);
      announceStep(attempt, "step-end", record);
      addNotices(attempt, hintsAfter(attempt, record));
    }
  } finally {
    await Promise.all(attempt.apps.map((app) => app.dismiss()));
  }
}
function notReached({ id, status }) {
  const what = status === "blocked" || status === "cancelled" ? `was ${status}` : status;
  return { status: "blocked", reason: `not run, because ${id} ${what}` };
}
async function takeTurn(attempt, step, record) {
  const { halt, resources: resources2 } = attempt;
  try {
    for (const { type, handler } of resources2.listed) {
      if (type === "database" && step.action !== "sql" && step.action !== "rollback") await handler.settle();
    }
    if (step.checkpoint) record.checkpoint = await takeCheckpoint(attempt, step);
  } catch (error) {
    const { verdict: status, ...why } = halt.cause ? outcomeOfHalt(halt.cause) : { verdict: void 0 };
    Object.assign(record, status ? { status, ...why } : resultOfError(error));
    return;
  }
  if (step.action === "rollback") return runRollbackStep(attempt, step, record);
  await runStep(attempt, { ...step, action: step.action }, record);
  if (record.status !== "failed" || halt.cause) return;
  if (step.rollbackOnFailure && record.checkpoint !== void 0) {
    Object.assign(record, await rollBack(attempt, record, record.checkpoint));
  }
  if (step.continueOnError && record.status === "failed") record.continued = true;
}
async function runRollbackStep(attempt, { to }, record) {
  const started = Date.now();
  const checkpoint = attempt.record.steps.find(({ id }) => id === to)?.checkpoint ?? "";
  Object.assign(record, {
    status: "running",
    attempts: record.attempts + 1,
    startedAt: new Date(started).toISOString()
  });
  announceStep(attempt, "step-start", record);
  Object.assign(record, await rollBack(attempt, record, checkpoint) ?? { status: "passed" }, {
    durationMs: Date.now() - started
  });
}

// src/run/attempt.ts
async function runAttempt(site) {
  const spec = specFor(site);
  const opened = /* @__PURE__ */ new Map();
  const open = async (container) => {
    const resource = site.resources.listed.find(({ name }) => name === container);
    const made = resource?.type === "devcontainer" ? await resource.handler.open(spec, await sandbox()) : fitToProject(await site.run.openSandbox(spec), site);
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
    if (opened.size > 0 && isSound) Object.assign(site.record, await findChanges(site, await sandbox()));
  } finally {
    for (const one of [...opened.values()].reverse()) await (await one.catch(() => void 0))?.close();
  }
}
function specFor(site) {
  const { scenario, plan, folders, access } = site;
  const root = plan.project?.root ?? scenario.directory;
  const runner = { ...site.run.runner, env: yieldToRepository(site.run.runner.env, site.tree, root) };
  return {
    runner,
    folders,
    access,
    resources: sharedFolders(site.resources),
    gate: new Gate(site.ledger, { upstream: runner.upstream, resolver: systemResolver, authority: site.authority }),
    ports: gatePorts(scenario.network, runner.registries),
    env: registryVariables(runner.npm, site.tree, root)
  };
}

// src/run/base-verdict.ts
function judgeAgainst(baseline, { run, record }) {
  const { request: request2, journal } = run;
  const { base, refusal: refusal2 } = compareWithBase(record, baseline, request2.base?.failOn ?? []);
  record.base = journal.scrub(base);
  if (!wentWell(record)) return;
  if (request2.signal.aborted) {
    Object.assign(record, outcomeOfHalt("cancelled"));
    record.failure = { kind: "infrastructure", evidence: "The run was cancelled." };
  } else if (refusal2) {
    Object.assign(record, { verdict: "failed", unsound: true }, refusal2);
    record.failure = { kind: "policy", evidence: "the caller set fail-on, and no step is at fault" };
  }
}

// src/run/changes.ts
import { lstatSync as lstatSync8, writeFileSync as writeFileSync5 } from "node:fs";
import { lstat, readdir } from "node:fs/promises";
import { join as join19 } from "node:path";
import { setTimeout as sleep4 } from "node:timers/promises";
var MOST_PATHS = 50;
var SECOND_NS = 1000000000n;
async function markNow(scratch) {
  const stamp = () => {
    writeFileSync5(join19(scratch, "mark"), ".");
    return lstatSync8(join19(scratch, "mark"), { bigint: true }).ctimeNs;
  };
  const ctimeNs = stamp();
  for (let turn2 = 0; turn2 < 50 && stamp() === ctimeNs; turn2++) await sleep4(1);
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
import { mkdirSync as mkdirSync13, readdirSync as readdirSync3, renameSync } from "node:fs";
import { basename as basename4, dirname as dirname9, join as join20, posix as posix9 } from "node:path";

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
  const { record } = job;
  const decision = decideRetry({ ...facts, retries: record.retries, halted: job.halt.cause !== void 0 });
  (record.retryDecisions ??= []).push({ cause, ...decision });
  if (decision.retried) record.retries++;
  const paths = decision.changedPaths.length > 0 ? `: ${decision.changedPaths.slice(0, 5).join(", ")}` : "";
  const message = decision.retried ? `Retrying once (${cause}), as ${decision.reason}.` : `Not retried, as ${decision.reason}${paths}.`;
  addNotices(job, [{ code: "retry", level: decision.retried ? "warning" : "info", message }]);
  return decision.retried;
}
async function effectsSince(mark, site) {
  const { folders, record, access } = site;
  const providers2 = site.extras.flatMap(
    ({ claims }) => claims.flatMap(({ group, fallback }) => fallback ? [] : group)
  );
  const served = record.network.connections.filter(
    ({ group, decision }) => decision === "allowed" && (group === SERVICE_GROUP || providers2.includes(group ?? ""))
  );
  const reached = [...new Set(served.map(({ host, port }) => `${host}:${port}`))];
  const doubt = doubtAbout(record);
  const copies = sharedFolders(site.resources).map(({ name, source }) => [`${name}:`, source]);
  const writable = [...access.allowWrite.map(({ source }) => [source, source]), ...copies];
  try {
    const changedPaths = await changedSince(mark, [[".", folders.repo], ["~", folders.home], ...writable]);
    const beside = readdirSync3(dirname9(folders.repo)).filter((name) => name !== basename4(folders.repo));
    return { changedPaths: [...changedPaths, ...beside.slice(0, 10).map((name) => `../${name}`)], reached, doubt };
  } catch (error) {
    return { changedPaths: [], reached, doubt: messageOf(error) };
  }
}
function doubtAbout({ isolation, steps }) {
  const ran = steps.filter(({ attempts }) => attempts > 0);
  if (isolation.level === "observed") return "nothing confined the steps";
  if (steps.some(({ undone }) => undone !== void 0)) return "a rollback had run";
  return ran.some((step) => step.action === "sql" || step.in !== void 0) ? "a step had used a database or a container" : void 0;
}
function resetSteps({ run, record, plan, scenario }) {
  record.steps = record.steps.map(({ log, attempts }, index) => {
    const fresh = { ...newStepRecord(plan.steps[index], scenario), attempts };
    if (log === void 0) return fresh;
    const kept = posix9.join(posix9.dirname(log), "attempt-1", basename4(log));
    mkdirSync13(dirname9(join20(run.journal.runDir, kept)), { recursive: true });
    renameSync(join20(run.journal.runDir, log), join20(run.journal.runDir, kept));
    return { ...fresh, earlierLog: kept };
  });
}

// src/run/review-ahead.ts
async function reviewAhead(site) {
  const { scenario, plan, tree, record } = site;
  for (const [index, step] of plan.steps.entries()) {
    const judgement = judgeStep(step, scenario, tree, plan.project);
    if (!judgement.installs) continue;
    if (site.run.request.mode === "run" && !step.blocked) return;
    const blocked2 = await (await import("./review-TZLY2WOF.js")).reviewStep(site, step, judgement);
    site.halt.signal.throwIfAborted();
    if (blocked2 === void 0) return;
    const [held, ...later] = record.steps.slice(index);
    Object.assign(held ?? {}, { status: "blocked", ...blocked2 });
    for (const next of later.filter(({ status }) => status === "planned")) {
      Object.assign(next, { status: "blocked", reason: `it follows the blocked step "${step.id}"` });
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
    const { step, host, port, group, decision, origin } = attempt;
    const key = `${step} ${host} ${port} ${decision} ${origin?.package} ${origin?.script} ${origin?.process}`;
    const entry = this.#entries.get(key) ?? { ...attempt, count: 0, bytesSent: 0, bytesReceived: 0 };
    if (entry.count++ === 0) this.#list(key, entry);
    for (const [name, lookup] of this.#lookups) {
      if (lookup.host !== host || !lookup.askers.includes(step)) continue;
      this.#lookups.delete(name);
      this.#listLookups();
    }
    if (decision === "allowed" && group !== null && !this.#network.hostGroups.includes(group)) {
      this.#network.hostGroups.push(group);
    }
    return entry;
  }
  /** A query does not tell which of the running steps sent it. It is listed under the latest until one of them connects. */
  lookedUp(askers, host) {
    const step = askers.at(-1);
    if (step === void 0 || askers.some((asker) => this.#connected.has(`${asker} ${host}`))) return;
    const key = `${step} ${host}`;
    if (this.#lookups.has(key) || this.#lookups.size >= MAX_LOOKUPS) return;
    this.#lookups.set(key, { step, host, askers });
    this.#listLookups();
  }
  #listLookups() {
    this.#network.lookups = [...this.#lookups.values()].map(({ step, host }) => ({ step, host }));
  }
  #list(key, entry) {
    if (this.#listed[entry.decision]++ >= MAX_ENTRIES) {
      this.#network.unlisted++;
      return;
    }
    this.#entries.set(key, entry);
    this.#connected.add(`${entry.step} ${entry.host}`);
    this.#network.connections.push(entry);
  }
};

// src/run/extras.ts
import { writeFileSync as writeFileSync6 } from "node:fs";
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
  writeFileSync6(join21(lent, BUNDLE), authority.pem + await trustedAuthorities(upstream));
  const env = (_, lentDir) => Object.fromEntries(BUNDLE_VARIABLES.map((name) => [name, join21(lentDir, BUNDLE)]));
  return { authority, extra: { claims: [], env } };
}

// src/run/listed-repos.ts
import { writeFileSync as writeFileSync7 } from "node:fs";
import { homedir as homedir3 } from "node:os";
import { join as join24, relative as relative2 } from "node:path";
import { setTimeout as sleep5 } from "node:timers/promises";

// src/resources/git/archives.ts
import { randomUUID } from "node:crypto";
import { createReadStream } from "node:fs";
import { rm, stat } from "node:fs/promises";
import { join as join22 } from "node:path";
import { pipeline } from "node:stream/promises";

// src/resources/git/archive-path.ts
var SLUG = String.raw`(?<slug>[\w-]+/[\w.-]+)`;
var REF = String.raw`(?<ref>\w[\w.+@/-]*)`;
var FORMS = /* @__PURE__ */ new Map([
  ["codeload.github.com", new RegExp(String.raw`^/${SLUG}/(?<kind>(?:legacy\.)?(?:tar\.gz|zip))/${REF}$`)],
  ["api.github.com", new RegExp(`^/repos/${SLUG}/(?<kind>tarball|zipball)(?:/${REF}?)?$`)],
  ["github.com", new RegExp(String.raw`^/${SLUG}/archive/${REF}\.(?<kind>tar\.gz|zip)$`)]
]);
var ARCHIVE_HOSTS = [...FORMS.keys()];
function parseArchivePath(host, path) {
  const { slug, kind, ref } = FORMS.get(host)?.exec(path)?.groups ?? {};
  if (!slug || !kind || /\.\.|\/\.(?:\/|$)|\/\//.test(path)) return void 0;
  return { slug, ref, format: kind.includes("zip") ? "zip" : "tar.gz", legacy: /^legacy|ball$/.test(kind) };
}
function slugInPath(host, path) {
  const start = host === "api.github.com" ? "/repos" : "";
  return new RegExp(`^${start}/${SLUG}(?:[/?]|$)`).exec(path)?.groups?.slug?.replace(/\.git$/, "");
}

// src/resources/git/mirror.ts
import { mkdirSync as mkdirSync14, rmSync as rmSync3 } from "node:fs";
async function openMirror(target, folder, context) {
  const { signal } = context;
  const { env, secrets } = accessFor(target, context.credential, context.env);
  const remote = gitRunner(folder, env, { signal, stallMs: STALL_MS });
  const git = isolatedGit(folder, context);
  let filled = false;
  let queue = Promise.resolve();
  const fill = async (commit) => {
    try {
      if (!filled) {
        rmSync3(folder, { recursive: true, force: true });
        mkdirSync14(folder, { recursive: true });
        await remote("clone", "--bare", "--progress", "--no-local", "--template=", "--", target.url, ".");
        await git("config", "uploadpack.allowAnySHA1InWant", "true");
        await git("config", "uploadpack.allowFilter", "true");
        filled = true;
      }
      if (commit === void 0 || await commitIn(git, commit)) return;
      const refspec = `${commit}:refs/pinned/${commit}`;
      await remote("--git-dir=.", "fetch", "--progress", "--no-recurse-submodules", "--", target.url, refspec);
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
  const source = gitRunner(localRoot, userEnv(env), { signal, stallMs: STALL_MS });
  const origin = await answerOf(source("config", "--get", "remote.origin.url"));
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
    rule: (action) => action === "install" ? { decision: "allowed", serve: (exchange) => serve(exchange, shelf) } : { reason: "it is not on the allowlist", help: hostHelp(action, host) }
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
  const file = join22(scratch, `archive-${randomUUID()}`);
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
function hostHelp(action, host) {
  return `network: { hosts: { ${action}: [${host}] } }`;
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
  const sections = [...rules].map(([from, to]) => `[url ${quote2(to)}]
	insteadOf = ${quote2(from)}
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
  const cases = /* @__PURE__ */ new Set([path, path.toLowerCase(), ...texts.flatMap((text) => text.match(pattern) ?? [])]);
  return [...cases].slice(0, 6).flatMap((name) => starts.map((start) => start + name));
}
function quote2(text) {
  return `"${text.replace(/["\\]/g, "\\$&")}"`;
}

// src/resources/git/submodules.ts
import { readdirSync as readdirSync4, realpathSync } from "node:fs";
import { join as join23 } from "node:path";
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
    const folder = join23(parent.folder, path);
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
      const source = pathToFileURL(mirror.folder).href;
      await download({ remote: own, isolated: own }, source, { kind: "exact", source: commit }, checkout.folder);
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
  const text = await answerOf(git("config", "--file=.gitmodules", "--no-includes", "--list", "-z"));
  const sections = /* @__PURE__ */ new Map();
  for (const record of text?.split("\0") ?? []) {
    const [, name, key, value] = /^submodule\.([^\n]+)\.(path|url|update)\n(.*)$/s.exec(record) ?? [];
    if (name && key && value) sections.set(name, { ...sections.get(name), name, [key]: value });
  }
  const byPath = new Map([...sections.values()].map((section) => [section.path?.replace(/\/$/, ""), section]));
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
function dependencyFiles(clone, directory) {
  const tree = openTree(clone);
  return [.../* @__PURE__ */ new Set([".", directory])].flatMap(
    (folder) => tree.list(folder).filter(({ name }) => NAMES_DEPENDENCIES.test(name)).map(({ name }) => tree.readBytes(join24(folder, name), 16e6)?.toString() ?? "")
  );
}
function lendConfig(mirrors, texts, lent, lentDir) {
  const rewrites = mirrors.map(({ urls, folder }) => ({ urls, folder: join24(lentDir, relative2(lent, folder)) }));
  writeFileSync7(join24(lent, "mirrors", "gitconfig"), rewriteConfig(rewrites, texts));
  return join24(lentDir, "mirrors", "gitconfig");
}

// src/providers/claims.ts
function providerClaims(providers2, served) {
  const builtIn = [...CATALOGUE].flatMap(([name, api]) => {
    const provider = providers2.find((one) => one.name === name);
    const open = provider !== void 0 && served.has(name);
    const rest = {
      group: name,
      matches: (host) => ownsHost(api, host),
      domains: [],
      rule(_, host) {
        if (open) return unlisted(provider, host);
        const hosts = provider?.hosts ?? api.hosts;
        return blocked(name, listsHost(hosts, host) ? fakeLine(name) : hostsLine(name, "fake", [...hosts, host]));
      },
      backoff: provider?.backoff
    };
    return open ? [claimFor(provider, served.get(name)), rest] : [rest];
  });
  const declared = providers2.filter(({ name }) => !CATALOGUE.has(name));
  return [...builtIn, ...declared.map((provider) => claimFor(provider, served.get(provider.name)))];
}
function claimFor({ name, mode, hosts, backoff }, interception) {
  return {
    group: name,
    matches: (host) => listsHost(hosts, host),
    domains: interception ? hosts.map((host) => host.replace(/^\*\./, "")) : [],
    backoff,
    rule(action) {
      const help = CATALOGUE.has(name) ? fakeLine(name) : hostsLine(name, "fake", hosts);
      if (interception === void 0) return blocked(name, help);
      if (mode === "fake" || action === "provider-check") return interception;
      return { reason: `only provider-check steps may reach the real ${name}`, help };
    }
  };
}
function blocked(name, help) {
  return { reason: `the provider ${name} is blocked`, help };
}
function unlisted({ name, mode, hosts }, host) {
  return {
    reason: `it is not among the hosts that are served for ${name}`,
    help: hostsLine(name, mode, [...hosts, host])
  };
}
function hostsLine(name, mode, hosts) {
  const listed = hosts.map((host) => host.startsWith("*") ? `"${host}"` : host).join(", ");
  return `providers: { ${name}: { mode: ${mode}, hosts: [${listed}] } }`;
}
function fakeLine(name) {
  return `providers: { ${name}: fake }`;
}

// src/providers/serve.ts
var MOST_LISTED4 = 1e3;
var MAX_PATH_LENGTH = 200;
function interceptionFor(service) {
  const { provider, key, record } = service;
  let sent = 0;
  const ask = async (exchange, route) => {
    const body = await readBody(exchange.request);
    if (body === void 0) return refusal(413, `Firstrun takes requests of up to ${MAX_BODY_BYTES / 1e6}MB.`);
    if (key === void 0) {
      const answer = await (await import("./fake-ADCVOQ47.js")).askFake(provider, exchange.request, body);
      if (answer) return answer;
      service.onUnknown(route);
      const help = `Add one to the scenario, under providers.${provider.name}.replies.`;
      return refusal(404, `Firstrun's fake ${provider.name} has no reply for ${route}. ${help}`);
    }
    if (++sent <= provider.maxRequests) return (await import("./real-LFKHOYDE.js")).askReal(provider, key, exchange, body);
    const reason = `${provider.name} has had its max-requests of ${provider.maxRequests}`;
    exchange.deny(reason, `providers: { ${provider.name}: { mode: real, max-requests: ${2 * provider.maxRequests} } }`);
    record.refused++;
    return refusal(403, `Denied by Firstrun: ${reason}.`);
  };
  return {
    decision: key === void 0 ? "faked" : "allowed",
    async serve(exchange) {
      const { step, request: request2, response } = exchange;
      const [method, path] = [request2.method ?? "", pathOf(request2).slice(0, MAX_PATH_LENGTH)];
      const entry = { step, method, path, status: null };
      if (record.requests.length < MOST_LISTED4) record.requests.push(entry);
      else record.unlisted++;
      const answer = await ask(exchange, `${method} ${path}`);
      entry.status = answer.status;
      send(response, answer);
    }
  };
}

// src/run/providers.ts
var MOST_UNKNOWN_ROUTES = 5;
function setUpProviders(job) {
  const { scenario } = job;
  const keys = realKeys(scenario, job.run.request.secrets);
  const served = /* @__PURE__ */ new Map();
  const unknown2 = /* @__PURE__ */ new Set();
  for (const provider of scenario.providers) {
    const { name, mode } = provider;
    if (mode === "block") continue;
    const record = { name, mode, requests: [], refused: 0, unlisted: 0 };
    (job.record.providers ??= []).push(record);
    if (mode === "fake") addNotices(job, [faked(name)]);
    const onUnknown = (route) => {
      if (unknown2.size >= MOST_UNKNOWN_ROUTES) return;
      unknown2.add(`${name} ${route}`);
      addNotices(job, [unknownRoute(name, route)]);
    };
    served.set(name, interceptionFor({ provider, key: keys.get(name), record, onUnknown }));
  }
  return {
    claims: providerClaims(scenario.providers, served),
    env: (action) => ({
      ...keyVariables(scenario, action),
      ...action === "provider-check" ? checkVariable(scenario.providers) : {}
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
  const { record, resources: resources2 } = job;
  const { commit, notices: own } = await copy(job, resources2.repo);
  const notices = [...own];
  record.commit = commit ?? null;
  const tree = openTree(folders.repo);
  try {
    if (tree.kind(job.scenario.directory) !== "directory") {
      const help = "Commit the folder, or correct `directory` in the scenario.";
      throw new UserError("bad-scenario", `The commit has no folder ${job.scenario.directory}.`, help);
    }
    record.envKeys = readEnvKeys(tree, job.scenario.directory);
    const scenario = await withResources(job, notices);
    const extras = [resourceVariables(resources2), setUpProviders(job), await fetchListedRepos(job, folders)];
    const { authority, extra } = await trustClaims(
      extras.flatMap(({ claims }) => claims),
      folders.lent,
      job.run.runner.upstream
    );
    const plan = planScenario(scenario, tree, job.run.runner, job.target);
    record.manager = plan.project?.manager ?? null;
    record.managerVersion = plan.project?.version ?? (record.manager === "npm" ? job.run.runner.npmVersion : void 0);
    record.steps = plan.steps.map((step) => newStepRecord(step, scenario));
    announce(job, "scenario-planned");
    notices.push(...plan.notices);
    return {
      ...job,
      scenario,
      folders,
      tree,
      plan,
      ledger: new Ledger(record.network),
      extras: extra ? [...extras, extra] : extras,
      authority
    };
  } finally {
    addNotices(job, notices);
  }
}
async function withResources(job, notices) {
  const { listed } = job.resources;
  let { steps } = job.scenario;
  for (const { type, handler, name } of listed) {
    const first = steps?.findIndex((step) => step.in === name) ?? -1;
    if (type !== "devcontainer" || first === -1) continue;
    const lifecycle = handler.lifecycleSteps();
    steps = steps?.toSpliced(first, 0, ...lifecycle.steps);
    notices.push(...lifecycle.notices);
  }
  for (const resource of job.run.request.mode === "run" ? listed : [])
    notices.push(...(await copy(job, resource)).notices);
  if (listed.length > 0)
    job.record.resources = listed.map(({ name, type, access, sandbox }) => ({
      name,
      type,
      access,
      commit: sandbox?.commit
    }));
  const { network } = job.scenario;
  const services = [...network.services, ...listed.flatMap(({ sandbox }) => sandbox?.services ?? [])];
  return { ...job.scenario, steps, network: { ...network, services } };
}
async function copy(job, resource) {
  try {
    return resource.sandbox = await resource.handler.createSandbox();
  } catch (error) {
    const transient = error instanceof CloneError && error.transient;
    if (!transient || !mayRetry(job, error.message, { crash: "clone", changedPaths: [], reached: [] })) throw error;
    await sleep6(CLONE_RETRY_DELAY_MS, void 0, { signal: job.halt.signal });
    return copy(job, resource);
  }
}

// src/run/scenario.ts
async function runScenario(waiting, baseline) {
  const { run, scenario, record } = waiting;
  const { request: request2 } = run;
  const started = performance.now();
  const halt = new Halt(request2.signal, scenario.watchdog.wallClockMs);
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
    fillHome(site);
    await reviewAhead(site);
    if (site.plan.refusal) Object.assign(record, { verdict: "blocked", ...site.plan.refusal });
    else Object.assign(record, request2.mode === "plan" ? showPlan(site) : await runWithRetry(site));
  } catch (error) {
    Object.assign(record, job.halt.cause ? outcomeOfHalt(job.halt.cause) : outcomeOfError(error));
    closeUnfinished(record);
  }
  job.halt.dispose();
  record.failure = classifyFailure(record);
  record.durationMs = Math.round(performance.now() - started);
  const { verdict } = record;
  if (baseline && wentWell(record)) record.verdict = "running";
  run.journal.saveSoon();
  await clearUp(job, folders);
  if (baseline) {
    const found = await baseline();
    record.verdict = verdict;
    judgeAgainst(found, job);
  }
  announce(job, "scenario-end");
}
function foldersOf({ stateDir, runId }, { scenario, target }) {
  return workFolders(join25(workDirectory(stateDir, runId), scenario.name), target.name);
}
function fillHome({ folders, access, plan, scenario, run }) {
  stageHome(folders.home, access.home);
  const usesCargo = plan.project?.manager === "cargo" || Object.values(scenario.network.hosts).flat().includes("crates");
  if (usesCargo) stageCargoMirror(folders.home, run.runner.env);
}
function showPlan(site) {
  for (const step of site.record.steps) announceStep(site, "step-end", step);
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

// src/run/aim.ts
async function takeAim(written, request2) {
  const { repo, ref } = written.repo === void 0 ? request2.defaultTarget : { repo: written.repo, ref: void 0 };
  const target = resolveTarget(repo, request2);
  realKeys(written, request2.secrets);
  const scenario = {
    ...written,
    ref: written.ref ?? ref,
    directory: posix10.join(target.subdirectory, written.directory)
  };
  const scope = { project: request2.project, home: request2.env.HOME || homedir4(), entries: request2.scope };
  const { mode, isolation, signal } = request2;
  const platform = `${process.platform}-${process.arch}`;
  const aim = {
    target,
    scenario: { ...scenario, env: envWithSecrets(written, request2.secrets) },
    access: grantAccess(written, scope, { target, serverUrl: request2.serverUrl }),
    policy: policyDigest(scenario, { mode, isolation, platform, version: package_default.version })
  };
  await resourcesOf(aim, { request: request2, folders: foldersOf(request2, aim), signal, addSecret: () => void 0 });
  return aim;
}

// src/run/base.ts
import { isAbsolute as isAbsolute2, join as join28 } from "node:path";

// src/run/base-evidence.ts
var CONCLUSIVE = ["passed", "failed", "blocked", "planned"];
async function findEarlier(wanted, { request: request2, emit, redactor }) {
  try {
    const local = findLocally(wanted, request2.stateDir);
    const found = local ?? await request2.base?.findEvidence?.(wanted);
    return found && standsIn(found.scenario, wanted) ? found : void 0;
  } catch (error) {
    emit({
      type: "progress",
      message: redactor.clean(`Earlier evidence of the base was not read: ${messageOf(error)}`)
    });
    return void 0;
  }
}
function findLocally(wanted, stateDir) {
  for (const { runId, verdict, inProgress } of listRuns(stateDir, Date.now())) {
    if (inProgress || verdict === "unreadable") continue;
    const { finishedAt, scenarios } = readRecord(stateDir, runId);
    const scenario = scenarios.find((one) => standsIn(one, wanted));
    if (finishedAt !== null && scenario) return { runId, scenario };
  }
  return void 0;
}
function standsIn(scenario, wanted) {
  const isSame2 = ["name", "repo", "commit", "policy"].every((key) => scenario[key] === wanted[key]);
  const isSound = CONCLUSIVE.includes(scenario.verdict) && scenario.failure?.kind !== "infrastructure";
  return isSame2 && isSound && !scenario.unsound && !/^(?:refs\/)?pull\//.test(scenario.ref ?? "");
}

// src/run/base-scenario.ts
import { join as join26, relative as relative3, resolve as resolve3 } from "node:path";

// src/base/locate.ts
function locatorFor(source, name) {
  if (source === void 0) return () => void 0;
  const { data: data2, lineOf } = readDocument(source);
  const valueAt2 = (path) => path.reduce((value, key) => value?.[key], data2);
  return (path, item) => {
    const own = ["scenarios", name, ...path];
    const found = [own, ["defaults", ...path]].find((one) => (valueAt2(one) ?? void 0) !== void 0) ?? own;
    const value = valueAt2(found);
    const entries = typeof value === "object" && value !== null ? Object.entries(value) : [];
    const key = entries.find(([, entry]) => String(entry) === item)?.[0];
    return { file: source.file, line: lineOf(key === void 0 ? found : [...found, key]) };
  };
}

// src/base/widening.ts
import { isDeepStrictEqual } from "node:util";
var GRANTS = [
  ["allow", ({ allow }) => allow],
  ["clone", ({ clone }) => clone],
  ...ACTIONS.map((action) => [`network.hosts.${action}`, ({ network }) => network.hosts[action] ?? []]),
  ["network.services", ({ network }) => network.services],
  ["network.ignore", ({ network }) => network.ignore],
  ["filesystem.allow-read", ({ filesystem }) => filesystem.allowRead],
  ["filesystem.allow-write", ({ filesystem }) => filesystem.allowWrite],
  ["home.files", ({ home }) => Object.values(home.files)],
  ["secrets", ({ secretEnv }) => Object.values(secretEnv)],
  ["install.approve", ({ install: install3 }) => install3.approve]
];
var GUARDS = [
  ["network.deny", ({ network }) => network.deny],
  ["filesystem.deny-read", ({ filesystem }) => filesystem.denyRead],
  ["filesystem.deny-write", ({ filesystem }) => filesystem.denyWrite],
  ["watchdog.fatal-patterns", ({ watchdog }) => watchdog.fatalPatterns]
];
var PROVIDER_MODES = ["block", "fake", "real"];
function findWidenings(head, base, locate) {
  const added = GRANTS.flatMap(
    ([key, read]) => without(read(head), read(base)).map((item) => ({ path: key.split("."), item, change: `adds ${item}` }))
  );
  const dropped = GUARDS.flatMap(
    ([key, read]) => without(read(base), read(head)).map((item) => ({ path: key.split("."), change: `drops ${item}` }))
  );
  const all = [
    ...added,
    ...dropped,
    ...[install2, denials, providers, resources, excusedSteps].flatMap((find) => find(head, base))
  ];
  return all.map(({ path, item, change }) => ({
    kind: "scenario-widened",
    subject: path.join("."),
    message: `The scenario is wider: ${path.join(".")} ${change}`,
    place: locate(path, item)
  }));
}
function without(items, others) {
  return [...new Set(items)].filter((item) => !others.includes(item)).map(String);
}
function when(holds, path, change) {
  return holds ? [{ path, change }] : [];
}
function install2({ install: now }, { install: before }) {
  const path = ["install", "scripts"];
  const named = Array.isArray(now.scripts) && before.scripts !== "allow" ? now.scripts : [];
  return [
    ...when(now.scripts === "allow" && before.scripts !== "allow", path, "now lets every script run"),
    ...without(named, Array.isArray(before.scripts) ? before.scripts : []).map((item) => ({
      path,
      item,
      change: `adds ${item}`
    })),
    ...when(
      compareRisk(now.maxRisk, before.maxRisk) > 0,
      ["install", "max-risk"],
      `goes from ${before.maxRisk} to ${now.maxRisk}`
    )
  ];
}
function denials(head, base) {
  const warns = head.network.onDenial === "warn" && base.network.onDenial === "fail";
  return [
    ...when(warns, ["network", "on-denial"], "goes from fail to warn"),
    ...when(
      isLaxer(head.watchdog.backoff, base.watchdog.backoff),
      ["watchdog", "denial-backoff"],
      "bears more denials"
    )
  ];
}
function isLaxer(now, before) {
  return before.enabled && (!now.enabled || now.failFastThreshold > before.failFastThreshold || now.windowMs < before.windowMs);
}
function providers(head, base) {
  return head.providers.flatMap(({ name, mode, hosts, secret, maxRequests }) => {
    const path = ["providers", name];
    const before = base.providers.find((one) => one.name === name);
    const was = before?.mode ?? "block";
    if (PROVIDER_MODES.indexOf(mode) > PROVIDER_MODES.indexOf(was))
      return when(true, path, `goes from ${was} to ${mode}`);
    if (mode !== "real" || !before) return [];
    return [
      ...without(hosts, before.hosts).map((item) => ({ path: [...path, "hosts"], item, change: `adds ${item}` })),
      ...when(secret !== before.secret, [...path, "secret"], `now names ${secret}`),
      ...when(
        maxRequests > before.maxRequests,
        [...path, "max-requests"],
        `goes from ${before.maxRequests} to ${maxRequests}`
      )
    ];
  });
}
function resources(head, base) {
  return Object.entries(head.resources).flatMap(([name, now]) => {
    const path = ["resources", name];
    const before = Object.hasOwn(base.resources, name) ? base.resources[name] : void 0;
    if (!before) return when(true, path, `is a new ${now.type}, with ${now.access} access`);
    const moved = !isDeepStrictEqual({ ...now, access: "" }, { ...before, access: "" });
    return [
      ...when(moved, path, "has another source"),
      ...when(now.access === "write" && before.access === "read", [...path, "access"], "goes from read to write")
    ];
  });
}
function excusedSteps({ steps: now }, { steps: before }) {
  if (!Array.isArray(now) || !Array.isArray(before)) return [];
  return before.flatMap(({ id, run, action, continueOnError }) => {
    const step = now.find((one) => one.id === id) ?? now.find((one) => one.action === action && one.run === run);
    if (!step) return when(true, ["steps"], `drops ${id}`);
    return when(step.continueOnError === true && !continueOnError, ["steps"], `lets ${step.id} fail`);
  });
}

// src/run/base-scenario.ts
var USUAL_FILE = ".github/firstrun.yml";
function baseScenario(head, target, checkout, request2) {
  const { source, caller } = request2.base;
  const file = fileIn(target, request2);
  if (file === void 0) return { scenario: head, widenings: [] };
  const theirs = readAtBase(file, checkout);
  const everything = { ...caller, names: [] };
  const own = loadScenarios(theirs, everything).find(({ name, repo }) => name === head.name && repo === head.repo);
  const locate = locatorFor(source, head.name);
  if (own) return { scenario: own, widenings: findWidenings(head, own, locate) };
  return {
    scenario: head,
    borrowed: `The base has no ${theirs ? `scenario ${head.name}` : "scenario file"}, so this scenario was run on the base's commit. Hosts and scripts that the scenario itself brings do not count as new.`,
    widenings: loadScenarios(void 0, everything).flatMap((bare) => findWidenings(head, bare, locate))
  };
}
function fileIn(target, request2) {
  const { source } = request2.base;
  const project = realPath(request2.project) ?? request2.project;
  const path = resolve3(project, source?.file ?? USUAL_FILE);
  if (source && realPath(path) === void 0) return void 0;
  const root = target.localRoot ?? (isCallers(target, request2) ? project : void 0);
  return root !== void 0 && isInside(root, path) ? relative3(root, path) : void 0;
}
function isCallers(target, request2) {
  const { repo } = request2.defaultTarget;
  return repo !== "." && sameRepository(resolveTarget(repo, request2).url, target.url);
}
function readAtBase(file, checkout) {
  if (openTree(checkout).kind(file)) return readScenarioSource(file, checkout);
  const isUsual = SCENARIO_FILES.some((name) => `/${file}`.endsWith(`/${name}`));
  const path = isUsual ? findScenarioFile(join26(checkout, file, "../..")) : void 0;
  return path === void 0 ? void 0 : readScenarioSource(path, checkout);
}

// src/run/open-run.ts
import { setMaxListeners as setMaxListeners2 } from "node:events";
import { rmdir } from "node:fs/promises";
import { join as join27 } from "node:path";

// src/evidence/file-secrets.ts
var SHORTEST_LINE = 12;
var SHORTEST_VALUE = 6;
var NAMED = /(?:token|password|passwd|secret|key|auth)s?["']?(?:\s*[=:]\s*|[ \t]+)["']?([^\s"',]+)/gi;
var IN_URL = /:\/\/(?:[^\s:/@]*:)?([^\s/@]+)@/g;
function secretsInFile(text) {
  const lines = text.split(/\r?\n/).map((line) => line.trim());
  const values = lines.flatMap((line) => [
    ...line.slice(0, 8192).matchAll(NAMED),
    ...line.slice(0, 8192).matchAll(IN_URL)
  ]);
  return [
    text,
    ...lines.filter((line) => line.length >= SHORTEST_LINE),
    ...values.flatMap((match) => match[1] ?? []).filter((value) => value.length >= SHORTEST_VALUE && !value.startsWith("$"))
  ];
}

// src/run/open-run.ts
function openRun(setting, start) {
  const { runId, mode, stateDir, signal } = setting.request;
  const { startedAt, scenarios, baseOf } = start;
  const record = {
    schemaVersion: SCHEMA_VERSION,
    runId,
    mode,
    baseOf,
    startedAt,
    finishedAt: null,
    verdict: "running",
    scenarios
  };
  const journal = new Journal(record, runDirectory(stateDir, runId), setting.redactor);
  const onCancel = () => {
    record.verdict = "cancelled";
    journal.saveSoon();
  };
  setMaxListeners2(0, signal);
  signal.addEventListener("abort", onCancel);
  return {
    ...setting,
    journal,
    async finish() {
      await rmdir(workDirectory(stateDir, runId)).catch(() => void 0);
      record.verdict = runVerdict(record.scenarios);
      record.finishedAt = (/* @__PURE__ */ new Date()).toISOString();
      journal.save();
      try {
        writeAtomically(join27(journal.runDir, "report.html"), renderHtml(record, journal.runDir));
      } catch (error) {
        setting.emit({ type: "progress", message: `report.html was not written: ${messageOf(error)}` });
      }
    },
    async discard() {
      await removeTree(workDirectory(stateDir, runId));
      await removeTree(journal.runDir);
    },
    release() {
      signal.removeEventListener("abort", onCancel);
      journal.release();
    }
  };
}
function maskSecretsOf({ access, target }, redactor) {
  const staged = access.home.files.flatMap(({ content }) => secretsInFile(decodeText(content)));
  for (const secret of [target.login?.(), ...staged]) if (secret) redactor.add(secret);
}

// src/run/base.ts
var Bases = class {
  #head;
  #base;
  #prepared = /* @__PURE__ */ new Map();
  #pending = [];
  #run;
  constructor(head, base) {
    this.#head = head;
    this.#base = base;
  }
  /** Reads each head's base, before anything runs. Throws a UserError for a typed ref that no target has. */
  async prepare(heads) {
    const { stateDir, runId, credential, env, signal } = this.#head.request;
    const { ref, typed } = this.#base;
    const destination = join28(workDirectory(stateDir, runId), ".base");
    const failures = [];
    const targets = new Map(heads.map(({ target }) => [target.url, target]));
    for (const [url, target] of targets) {
      const group = heads.filter((head) => head.target.url === url);
      try {
        signal.throwIfAborted();
        const { commit } = await cloneTarget(target, { ref, destination, credential, env, signal });
        for (const head of group) this.#prepared.set(head.written, await this.#read(head, destination, commit));
      } catch (error) {
        failures.push(error);
        const baseline = this.#giveUp({ ref, commit: null, widenings: [] }, error);
        for (const { written } of group) this.#prepared.set(written, { baseline });
      } finally {
        await removeTree(destination);
      }
    }
    const unknown2 = failures.filter(isUnknownRef);
    if (typed && unknown2[0] && unknown2.length === targets.size) {
      throw new UserError(
        "usage",
        `The base ${JSON.stringify(ref)} was not found. ${unknown2[0].message}`,
        unknown2[0].help
      );
    }
  }
  /** Starts on the base of `head` where the two can run side by side. The result gets it, and never rejects. */
  start(head) {
    const { aim, baseline } = this.#prepared.get(head.written);
    if (aim === void 0) return async () => baseline;
    const obtain = () => this.#obtain(aim, head, baseline).catch((error) => this.#giveUp(baseline, error));
    if (!this.#mayOverlap(aim.scenario, head.scenario)) return obtain;
    const pending = obtain();
    this.#pending.push(pending);
    return () => pending;
  }
  async close() {
    await Promise.all(this.#pending);
    try {
      await this.#run?.finish();
    } finally {
      this.#run?.release();
    }
  }
  async #read({ written, target }, checkout, commit) {
    const request2 = { ...this.#head.request, base: this.#base };
    const baseline = { ref: this.#base.ref, commit, widenings: [] };
    try {
      const { scenario, ...learnt } = baseScenario(written, target, checkout, request2);
      Object.assign(baseline, learnt);
      return { baseline, aim: await takeAim({ ...scenario, ref: commit }, request2) };
    } catch (error) {
      return { baseline: this.#giveUp(baseline, error) };
    }
  }
  #giveUp(baseline, error) {
    const cause = this.#head.request.signal.aborted ? "the run was cancelled." : placedMessage(error);
    return { ...baseline, problem: `The base could not be run: ${cause}` };
  }
  async #obtain(aim, head, baseline) {
    const { name } = aim.scenario;
    const wanted = { name, repo: aim.target.display, commit: baseline.commit ?? "", policy: aim.policy };
    const earlier = await findEarlier(wanted, this.#head);
    if (earlier) return { ...baseline, evidence: { ...earlier, reused: true } };
    this.#head.request.signal.throwIfAborted();
    const { mode } = this.#head.request;
    const doing = mode === "run" ? "running" : "planning";
    this.#head.emit({ type: "progress", message: `${name}: ${doing} the base, ${wanted.commit.slice(0, 7)}` });
    const influence = mode === "run" ? influenceOn(aim.scenario, head.scenario) : void 0;
    maskSecretsOf(aim, this.#head.redactor);
    const run = this.#run ??= this.#open();
    const record = { ...newScenarioRecord(aim, head.record.isolation), ref: baseline.ref };
    run.journal.record.scenarios.push(record);
    await runScenario({ ...aim, run, record });
    if (influence && record.verdict !== "passed") record.unsound = true;
    return { ...baseline, influence, evidence: { runId: run.request.runId, scenario: record, reused: false } };
  }
  #open() {
    const { request: request2, journal } = this.#head;
    const runId = request2.runId.replace(/[^-]*$/, randomSuffix());
    return openRun(
      { ...this.#head, request: { ...request2, runId, keep: false, base: void 0 }, emit: () => void 0 },
      { startedAt: journal.record.startedAt, scenarios: [], baseOf: request2.runId }
    );
  }
  // Otherwise the head goes first, so that nothing that the base leaves behind can make it pass.
  #mayOverlap(...scenarios) {
    const { mode, isolation, maxParallel } = this.#head.request;
    const usesServer = ({ resources: resources2 }) => Object.values(resources2).some(
      (one) => one.type === "devcontainer" || one.type === "database" && !one.url.startsWith("sqlite:")
    );
    if (maxParallel === 1) return false;
    return mode === "plan" || isolation === "enforced" && !scenarios.some((one) => sharesState(one) || usesServer(one));
  }
};
function isUnknownRef(error) {
  return error instanceof CloneError && /has no branch, tag or commit|cannot be a ref of/.test(error.message);
}
function sharesState({ filesystem, network }) {
  return filesystem.allowWrite.length > 0 || network.services.length > 0;
}
function influenceOn(base, head) {
  if (sharesState(base) && sharesState(head)) return "it ran after this run, with the same writable paths or services";
  const paths = [
    ...base.filesystem.allowRead,
    ...Object.values(base.home.files),
    ...Object.values(base.resources).flatMap((one) => {
      if (one.type === "fs-directory") return one.path;
      return one.type === "database" && one.url.startsWith("sqlite:") ? one.url.slice("sqlite:".length) : [];
    })
  ];
  const shared = paths.find((path) => !isAbsolute2(path) && !path.startsWith("~"));
  return shared && `it was given this checkout's ${shared}, not its own`;
}

// src/run/run.ts
async function executeRun(request2, emit) {
  const startedAt = (/* @__PURE__ */ new Date()).toISOString();
  const aims = [];
  for (const written of request2.scenarios) aims.push({ ...await takeAim(written, request2), written });
  const runner = surveyRunner(request2.env, request2.project, [request2.stateDir, ...request2.hidden]);
  const isolation = chooseIsolation(request2, runner, (message) => emit({ type: "progress", message }));
  if (request2.mode === "run") await isolation.check();
  const jobs = aims.map((aim) => ({ ...aim, record: newScenarioRecord(aim, isolation.stated) }));
  const run = openRun(
    { request: request2, runner, redactor: redactorFor(request2, aims), emit, openSandbox: (spec) => isolation.open(spec) },
    { startedAt, scenarios: jobs.map((job) => job.record) }
  );
  const bases = request2.base && new Bases(run, request2.base);
  try {
    await bases?.prepare(jobs).catch(async (error) => {
      await run.discard();
      throw error;
    });
    const width = request2.maxParallel ?? (request2.isolation === "observed" ? 1 : availableParallelism());
    await inParallel(jobs, width, (job) => runScenario({ ...job, run }, bases?.start(job))).finally(
      () => bases?.close()
    );
    await run.finish();
    return { record: run.journal.record, runDir: run.journal.runDir };
  } finally {
    run.release();
  }
}
function redactorFor({ credential, secrets }, aims) {
  const redactor = new Redactor();
  for (const secret of [credential?.token, ...secrets.values()]) if (secret) redactor.add(secret);
  for (const aim of aims) maskSecretsOf(aim, redactor);
  return redactor;
}

export {
  package_default,
  cleaningLines,
  requireSandbox,
  surveyRunner,
  headingText,
  noticeText,
  stepText,
  reportText,
  closingText,
  FAIL_ON,
  CloneError,
  cloneTarget,
  executeRun
};
