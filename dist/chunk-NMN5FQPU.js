import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  proxyFor
} from "./chunk-KAU7G2NF.js";
import {
  MAX_FILE_BYTES
} from "./chunk-FXBQ56RD.js";
import {
  plainText
} from "./chunk-BV2PMW53.js";
import {
  __commonJS,
  __toESM
} from "./chunk-VA35IVHB.js";

// node_modules/ipaddr.js/lib/ipaddr.js
var require_ipaddr = __commonJS({
  "node_modules/ipaddr.js/lib/ipaddr.js"(exports, module) {
    (function(root) {
      "use strict";
      const ipv4Part = "(0?\\d+|0x[a-f0-9]+)";
      const ipv4Regexes = {
        fourOctet: new RegExp(`^${ipv4Part}\\.${ipv4Part}\\.${ipv4Part}\\.${ipv4Part}$`, "i"),
        threeOctet: new RegExp(`^${ipv4Part}\\.${ipv4Part}\\.${ipv4Part}$`, "i"),
        twoOctet: new RegExp(`^${ipv4Part}\\.${ipv4Part}$`, "i"),
        longValue: new RegExp(`^${ipv4Part}$`, "i")
      };
      const octalRegex = new RegExp(`^0[0-7]+$`, "i");
      const hexRegex = new RegExp(`^0x[a-f0-9]+$`, "i");
      const zoneIndex = "%[0-9a-z]{1,}";
      const ipv6Part = "(?:[0-9a-f]+::?)+";
      const ipv6Regexes = {
        zoneIndex: new RegExp(zoneIndex, "i"),
        "native": new RegExp(`^(::)?(${ipv6Part})?([0-9a-f]+)?(::)?(${zoneIndex})?$`, "i"),
        deprecatedTransitional: new RegExp(`^(?:::)(${ipv4Part}\\.${ipv4Part}\\.${ipv4Part}\\.${ipv4Part}(${zoneIndex})?)$`, "i"),
        transitional: new RegExp(`^((?:${ipv6Part})|(?:::)(?:${ipv6Part})?)${ipv4Part}\\.${ipv4Part}\\.${ipv4Part}\\.${ipv4Part}(${zoneIndex})?$`, "i")
      };
      function expandIPv6(string, parts) {
        if (string.indexOf("::") !== string.lastIndexOf("::")) {
          return null;
        }
        let colonCount = 0;
        let lastColon = -1;
        let zoneId = (string.match(ipv6Regexes.zoneIndex) || [])[0];
        let replacement, replacementCount;
        if (zoneId) {
          zoneId = zoneId.substring(1);
          string = string.replace(/%.+$/, "");
        }
        while ((lastColon = string.indexOf(":", lastColon + 1)) >= 0) {
          colonCount++;
        }
        if (string.substr(0, 2) === "::") {
          colonCount--;
        }
        if (string.substr(-2, 2) === "::") {
          colonCount--;
        }
        if (colonCount >= parts) {
          return null;
        }
        replacementCount = parts - colonCount;
        replacement = ":";
        while (replacementCount--) {
          replacement += "0:";
        }
        string = string.replace("::", replacement);
        if (string[0] === ":") {
          string = string.slice(1);
        }
        if (string[string.length - 1] === ":") {
          string = string.slice(0, -1);
        }
        parts = (function() {
          const ref = string.split(":");
          const results = [];
          for (let i = 0; i < ref.length; i++) {
            results.push(ref[i].length > 4 ? NaN : parseInt(ref[i], 16));
          }
          return results;
        })();
        return {
          parts,
          zoneId
        };
      }
      function matchCIDR(first, second, partSize, cidrBits) {
        if (first.length !== second.length) {
          throw new Error("ipaddr: cannot match CIDR for objects with different lengths");
        }
        let part = 0;
        let shift;
        while (cidrBits > 0) {
          shift = partSize - cidrBits;
          if (shift < 0) {
            shift = 0;
          }
          if (first[part] >> shift !== second[part] >> shift) {
            return false;
          }
          cidrBits -= partSize;
          part += 1;
        }
        return true;
      }
      function parseIntAuto(string) {
        if (hexRegex.test(string)) {
          return parseInt(string, 16);
        }
        if (string[0] === "0" && !isNaN(parseInt(string[1], 10))) {
          if (octalRegex.test(string)) {
            return parseInt(string, 8);
          }
          throw new Error(`ipaddr: cannot parse ${string} as octal`);
        }
        return parseInt(string, 10);
      }
      function padPart(part, length) {
        while (part.length < length) {
          part = `0${part}`;
        }
        return part;
      }
      const ipaddr2 = {};
      ipaddr2.IPv4 = (function() {
        function IPv4(octets) {
          if (octets.length !== 4) {
            throw new Error("ipaddr: ipv4 octet count should be 4");
          }
          let i, octet;
          for (i = 0; i < octets.length; i++) {
            octet = octets[i];
            if (!(0 <= octet && octet <= 255)) {
              throw new Error("ipaddr: ipv4 octet should fit in 8 bits");
            }
          }
          this.octets = octets;
        }
        IPv4.prototype.SpecialRanges = {
          unspecified: [[new IPv4([0, 0, 0, 0]), 8]],
          broadcast: [[new IPv4([255, 255, 255, 255]), 32]],
          // RFC3171
          multicast: [[new IPv4([224, 0, 0, 0]), 4]],
          // RFC3927
          linkLocal: [[new IPv4([169, 254, 0, 0]), 16]],
          // RFC5735
          loopback: [[new IPv4([127, 0, 0, 0]), 8]],
          // RFC6598
          carrierGradeNat: [[new IPv4([100, 64, 0, 0]), 10]],
          // RFC1918
          "private": [
            [new IPv4([10, 0, 0, 0]), 8],
            [new IPv4([172, 16, 0, 0]), 12],
            [new IPv4([192, 168, 0, 0]), 16]
          ],
          // Reserved and testing-only ranges; RFCs 5735, 5737, 2544, 1700
          reserved: [
            [new IPv4([192, 0, 0, 0]), 24],
            [new IPv4([192, 0, 2, 0]), 24],
            [new IPv4([192, 88, 99, 0]), 24],
            [new IPv4([198, 18, 0, 0]), 15],
            [new IPv4([198, 51, 100, 0]), 24],
            [new IPv4([203, 0, 113, 0]), 24],
            [new IPv4([240, 0, 0, 0]), 4]
          ],
          // RFC7534, RFC7535
          as112: [
            [new IPv4([192, 175, 48, 0]), 24],
            [new IPv4([192, 31, 196, 0]), 24]
          ],
          // RFC7450
          amt: [
            [new IPv4([192, 52, 193, 0]), 24]
          ]
        };
        IPv4.prototype.kind = function() {
          return "ipv4";
        };
        IPv4.prototype.match = function(other, cidrRange) {
          let ref;
          if (cidrRange === void 0) {
            ref = other;
            other = ref[0];
            cidrRange = ref[1];
          }
          if (other.kind() !== "ipv4") {
            throw new Error("ipaddr: cannot match ipv4 address with non-ipv4 one");
          }
          return matchCIDR(this.octets, other.octets, 8, cidrRange);
        };
        IPv4.prototype.prefixLengthFromSubnetMask = function() {
          let cidr = 0;
          let stop = false;
          const zerotable = {
            0: 8,
            128: 7,
            192: 6,
            224: 5,
            240: 4,
            248: 3,
            252: 2,
            254: 1,
            255: 0
          };
          let i, octet, zeros;
          for (i = 3; i >= 0; i -= 1) {
            octet = this.octets[i];
            if (octet in zerotable) {
              zeros = zerotable[octet];
              if (stop && zeros !== 0) {
                return null;
              }
              if (zeros !== 8) {
                stop = true;
              }
              cidr += zeros;
            } else {
              return null;
            }
          }
          return 32 - cidr;
        };
        IPv4.prototype.range = function() {
          return ipaddr2.subnetMatch(this, this.SpecialRanges);
        };
        IPv4.prototype.toByteArray = function() {
          return this.octets.slice(0);
        };
        IPv4.prototype.toIPv4MappedAddress = function() {
          return ipaddr2.IPv6.parse(`::ffff:${this.toString()}`);
        };
        IPv4.prototype.toNormalizedString = function() {
          return this.toString();
        };
        IPv4.prototype.toString = function() {
          return this.octets.join(".");
        };
        return IPv4;
      })();
      ipaddr2.IPv4.broadcastAddressFromCIDR = function(string) {
        try {
          const cidr = this.parseCIDR(string);
          const ipInterfaceOctets = cidr[0].toByteArray();
          const subnetMaskOctets = this.subnetMaskFromPrefixLength(cidr[1]).toByteArray();
          const octets = [];
          let i = 0;
          while (i < 4) {
            octets.push(parseInt(ipInterfaceOctets[i], 10) | parseInt(subnetMaskOctets[i], 10) ^ 255);
            i++;
          }
          return new this(octets);
        } catch (e) {
          throw new Error("ipaddr: the address does not have IPv4 CIDR format", { cause: e });
        }
      };
      ipaddr2.IPv4.isIPv4 = function(string) {
        return this.parser(string) !== null;
      };
      ipaddr2.IPv4.isValid = function(string) {
        try {
          new this(this.parser(string));
          return true;
        } catch {
          return false;
        }
      };
      ipaddr2.IPv4.isValidCIDR = function(string) {
        try {
          this.parseCIDR(string);
          return true;
        } catch {
          return false;
        }
      };
      ipaddr2.IPv4.isValidFourPartDecimal = function(string) {
        if (ipaddr2.IPv4.isValid(string) && string.match(/^(0|[1-9]\d*)(\.(0|[1-9]\d*)){3}$/)) {
          return true;
        } else {
          return false;
        }
      };
      ipaddr2.IPv4.isValidCIDRFourPartDecimal = function(string) {
        const match = string.match(/^(.+)\/(\d+)$/);
        if (!ipaddr2.IPv4.isValidCIDR(string) || !match) {
          return false;
        }
        return ipaddr2.IPv4.isValidFourPartDecimal(match[1]);
      };
      ipaddr2.IPv4.networkAddressFromCIDR = function(string) {
        let cidr, i, ipInterfaceOctets, octets, subnetMaskOctets;
        try {
          cidr = this.parseCIDR(string);
          ipInterfaceOctets = cidr[0].toByteArray();
          subnetMaskOctets = this.subnetMaskFromPrefixLength(cidr[1]).toByteArray();
          octets = [];
          i = 0;
          while (i < 4) {
            octets.push(parseInt(ipInterfaceOctets[i], 10) & parseInt(subnetMaskOctets[i], 10));
            i++;
          }
          return new this(octets);
        } catch (e) {
          throw new Error("ipaddr: the address does not have IPv4 CIDR format", { cause: e });
        }
      };
      ipaddr2.IPv4.parse = function(string) {
        const parts = this.parser(string);
        if (parts === null) {
          throw new Error("ipaddr: string is not formatted like an IPv4 Address");
        }
        return new this(parts);
      };
      ipaddr2.IPv4.parseCIDR = function(string) {
        let match;
        if (match = string.match(/^(.+)\/(\d+)$/)) {
          const maskLength = parseInt(match[2]);
          if (maskLength >= 0 && maskLength <= 32) {
            const parsed = [this.parse(match[1]), maskLength];
            Object.defineProperty(parsed, "toString", {
              value: function() {
                return this.join("/");
              }
            });
            return parsed;
          }
        }
        throw new Error("ipaddr: string is not formatted like an IPv4 CIDR range");
      };
      ipaddr2.IPv4.parser = function(string) {
        let match, part, value;
        if (match = string.match(ipv4Regexes.fourOctet)) {
          return (function() {
            const ref = match.slice(1, 6);
            const results = [];
            for (let i = 0; i < ref.length; i++) {
              part = ref[i];
              results.push(parseIntAuto(part));
            }
            return results;
          })();
        } else if (match = string.match(ipv4Regexes.longValue)) {
          value = parseIntAuto(match[1]);
          if (value > 4294967295 || value < 0) {
            throw new Error("ipaddr: address outside defined range");
          }
          return (function() {
            const results = [];
            let shift;
            for (shift = 0; shift <= 24; shift += 8) {
              results.push(value >> shift & 255);
            }
            return results;
          })().reverse();
        } else if (match = string.match(ipv4Regexes.twoOctet)) {
          return (function() {
            const ref = match.slice(1, 4);
            const results = [];
            value = parseIntAuto(ref[1]);
            if (value > 16777215 || value < 0) {
              throw new Error("ipaddr: address outside defined range");
            }
            results.push(parseIntAuto(ref[0]));
            results.push(value >> 16 & 255);
            results.push(value >> 8 & 255);
            results.push(value & 255);
            return results;
          })();
        } else if (match = string.match(ipv4Regexes.threeOctet)) {
          return (function() {
            const ref = match.slice(1, 5);
            const results = [];
            value = parseIntAuto(ref[2]);
            if (value > 65535 || value < 0) {
              throw new Error("ipaddr: address outside defined range");
            }
            results.push(parseIntAuto(ref[0]));
            results.push(parseIntAuto(ref[1]));
            results.push(value >> 8 & 255);
            results.push(value & 255);
            return results;
          })();
        } else {
          return null;
        }
      };
      ipaddr2.IPv4.subnetMaskFromPrefixLength = function(prefix) {
        prefix = parseInt(prefix);
        if (Number.isNaN(prefix) || prefix < 0 || prefix > 32) {
          throw new Error("ipaddr: invalid IPv4 prefix length");
        }
        const octets = [0, 0, 0, 0];
        let j = 0;
        const filledOctetCount = Math.floor(prefix / 8);
        while (j < filledOctetCount) {
          octets[j] = 255;
          j++;
        }
        if (filledOctetCount < 4) {
          octets[filledOctetCount] = Math.pow(2, prefix % 8) - 1 << 8 - prefix % 8;
        }
        return new this(octets);
      };
      ipaddr2.IPv6 = (function() {
        function IPv6(parts, zoneId) {
          let i, part;
          if (parts.length === 16) {
            this.parts = [];
            for (i = 0; i <= 14; i += 2) {
              this.parts.push(parts[i] << 8 | parts[i + 1]);
            }
          } else if (parts.length === 8) {
            this.parts = parts;
          } else {
            throw new Error("ipaddr: ipv6 part count should be 8 or 16");
          }
          for (i = 0; i < this.parts.length; i++) {
            part = this.parts[i];
            if (!(0 <= part && part <= 65535)) {
              throw new Error("ipaddr: ipv6 part should fit in 16 bits");
            }
          }
          if (zoneId) {
            this.zoneId = zoneId;
          }
        }
        IPv6.prototype.SpecialRanges = {
          // RFC4291, here and after
          unspecified: [new IPv6([0, 0, 0, 0, 0, 0, 0, 0]), 128],
          linkLocal: [new IPv6([65152, 0, 0, 0, 0, 0, 0, 0]), 10],
          multicast: [new IPv6([65280, 0, 0, 0, 0, 0, 0, 0]), 8],
          loopback: [new IPv6([0, 0, 0, 0, 0, 0, 0, 1]), 128],
          uniqueLocal: [new IPv6([64512, 0, 0, 0, 0, 0, 0, 0]), 7],
          ipv4Mapped: [new IPv6([0, 0, 0, 0, 0, 65535, 0, 0]), 96],
          // RFC3879
          deprecatedSiteLocal: [new IPv6([65216, 0, 0, 0, 0, 0, 0, 0]), 10],
          // RFC6666
          discard: [new IPv6([256, 0, 0, 0, 0, 0, 0, 0]), 64],
          // RFC6145
          rfc6145: [new IPv6([0, 0, 0, 0, 65535, 0, 0, 0]), 96],
          rfc6052: [
            // RFC6052
            [new IPv6([100, 65435, 0, 0, 0, 0, 0, 0]), 96],
            // RFC8215
            [new IPv6([100, 65435, 1, 0, 0, 0, 0, 0]), 48]
          ],
          // RFC3056
          "6to4": [new IPv6([8194, 0, 0, 0, 0, 0, 0, 0]), 16],
          // RFC6052, RFC6146
          teredo: [new IPv6([8193, 0, 0, 0, 0, 0, 0, 0]), 32],
          // RFC5180
          benchmarking: [new IPv6([8193, 2, 0, 0, 0, 0, 0, 0]), 48],
          // RFC7450
          amt: [new IPv6([8193, 3, 0, 0, 0, 0, 0, 0]), 32],
          as112v6: [
            // RFC7535
            [new IPv6([8193, 4, 274, 0, 0, 0, 0, 0]), 48],
            // RFC7534
            [new IPv6([9760, 79, 32768, 0, 0, 0, 0, 0]), 48]
          ],
          // RFC4843
          deprecatedOrchid: [new IPv6([8193, 16, 0, 0, 0, 0, 0, 0]), 28],
          // RFC7343
          orchid2: [new IPv6([8193, 32, 0, 0, 0, 0, 0, 0]), 28],
          // RFC9374
          droneRemoteIdProtocolEntityTags: [new IPv6([8193, 48, 0, 0, 0, 0, 0, 0]), 28],
          // RFC9602
          segmentRouting: [new IPv6([24320, 0, 0, 0, 0, 0, 0, 0]), 16],
          reserved: [
            // RFC3849
            [new IPv6([8193, 0, 0, 0, 0, 0, 0, 0]), 23],
            // RFC2928
            [new IPv6([8193, 3512, 0, 0, 0, 0, 0, 0]), 32],
            // RFC9637
            [new IPv6([16383, 0, 0, 0, 0, 0, 0, 0]), 20]
          ]
        };
        IPv6.prototype.isIPv4MappedAddress = function() {
          return this.range() === "ipv4Mapped";
        };
        IPv6.prototype.kind = function() {
          return "ipv6";
        };
        IPv6.prototype.match = function(other, cidrRange) {
          let ref;
          if (cidrRange === void 0) {
            ref = other;
            other = ref[0];
            cidrRange = ref[1];
          }
          if (other.kind() !== "ipv6") {
            throw new Error("ipaddr: cannot match ipv6 address with non-ipv6 one");
          }
          return matchCIDR(this.parts, other.parts, 16, cidrRange);
        };
        IPv6.prototype.prefixLengthFromSubnetMask = function() {
          let cidr = 0;
          let stop = false;
          const zerotable = {
            0: 16,
            32768: 15,
            49152: 14,
            57344: 13,
            61440: 12,
            63488: 11,
            64512: 10,
            65024: 9,
            65280: 8,
            65408: 7,
            65472: 6,
            65504: 5,
            65520: 4,
            65528: 3,
            65532: 2,
            65534: 1,
            65535: 0
          };
          let part, zeros;
          for (let i = 7; i >= 0; i -= 1) {
            part = this.parts[i];
            if (part in zerotable) {
              zeros = zerotable[part];
              if (stop && zeros !== 0) {
                return null;
              }
              if (zeros !== 16) {
                stop = true;
              }
              cidr += zeros;
            } else {
              return null;
            }
          }
          return 128 - cidr;
        };
        IPv6.prototype.range = function() {
          return ipaddr2.subnetMatch(this, this.SpecialRanges);
        };
        IPv6.prototype.toByteArray = function() {
          let part;
          const bytes = [];
          const ref = this.parts;
          for (let i = 0; i < ref.length; i++) {
            part = ref[i];
            bytes.push(part >> 8);
            bytes.push(part & 255);
          }
          return bytes;
        };
        IPv6.prototype.toFixedLengthString = function() {
          const addr = (function() {
            const results = [];
            for (let i = 0; i < this.parts.length; i++) {
              results.push(padPart(this.parts[i].toString(16), 4));
            }
            return results;
          }).call(this).join(":");
          let suffix = "";
          if (this.zoneId) {
            suffix = `%${this.zoneId}`;
          }
          return addr + suffix;
        };
        IPv6.prototype.toIPv4Address = function() {
          if (!this.isIPv4MappedAddress()) {
            throw new Error("ipaddr: trying to convert a generic ipv6 address to ipv4");
          }
          const ref = this.parts.slice(-2);
          const high = ref[0];
          const low = ref[1];
          return new ipaddr2.IPv4([high >> 8, high & 255, low >> 8, low & 255]);
        };
        IPv6.prototype.toNormalizedString = function() {
          const addr = (function() {
            const results = [];
            for (let i = 0; i < this.parts.length; i++) {
              results.push(this.parts[i].toString(16));
            }
            return results;
          }).call(this).join(":");
          let suffix = "";
          if (this.zoneId) {
            suffix = `%${this.zoneId}`;
          }
          return addr + suffix;
        };
        IPv6.prototype.toRFC5952String = function() {
          const regex = /((^|:)(0(:|$)){2,})/g;
          let suffix = "";
          if (this.zoneId) {
            suffix = `%${this.zoneId}`;
          }
          const normalized = this.toNormalizedString();
          const string = normalized.slice(0, normalized.length - suffix.length);
          let bestMatchIndex = 0;
          let bestMatchLength = -1;
          let bestMatchGroups = -1;
          let match;
          while (match = regex.exec(string)) {
            const groups = (match[0].match(/0/g) || []).length;
            if (groups > bestMatchGroups) {
              bestMatchGroups = groups;
              bestMatchIndex = match.index;
              bestMatchLength = match[0].length;
            }
          }
          if (bestMatchLength < 0) {
            return string + suffix;
          }
          return `${string.substring(0, bestMatchIndex)}::${string.substring(bestMatchIndex + bestMatchLength)}${suffix}`;
        };
        IPv6.prototype.toString = function() {
          return this.toRFC5952String();
        };
        return IPv6;
      })();
      ipaddr2.IPv6.broadcastAddressFromCIDR = function(string) {
        try {
          const cidr = this.parseCIDR(string);
          const ipInterfaceOctets = cidr[0].toByteArray();
          const subnetMaskOctets = this.subnetMaskFromPrefixLength(cidr[1]).toByteArray();
          const octets = [];
          let i = 0;
          while (i < 16) {
            octets.push(parseInt(ipInterfaceOctets[i], 10) | parseInt(subnetMaskOctets[i], 10) ^ 255);
            i++;
          }
          return new this(octets);
        } catch (e) {
          throw new Error("ipaddr: the address does not have IPv6 CIDR format", { cause: e });
        }
      };
      ipaddr2.IPv6.isIPv6 = function(string) {
        return this.parser(string) !== null;
      };
      ipaddr2.IPv6.isValid = function(string) {
        if (typeof string === "string" && string.indexOf(":") === -1) {
          return false;
        }
        try {
          const addr = this.parser(string);
          new this(addr.parts, addr.zoneId);
          return true;
        } catch {
          return false;
        }
      };
      ipaddr2.IPv6.isValidCIDR = function(string) {
        if (typeof string === "string" && string.indexOf(":") === -1) {
          return false;
        }
        try {
          this.parseCIDR(string);
          return true;
        } catch {
          return false;
        }
      };
      ipaddr2.IPv6.networkAddressFromCIDR = function(string) {
        let cidr, i, ipInterfaceOctets, octets, subnetMaskOctets;
        try {
          cidr = this.parseCIDR(string);
          ipInterfaceOctets = cidr[0].toByteArray();
          subnetMaskOctets = this.subnetMaskFromPrefixLength(cidr[1]).toByteArray();
          octets = [];
          i = 0;
          while (i < 16) {
            octets.push(parseInt(ipInterfaceOctets[i], 10) & parseInt(subnetMaskOctets[i], 10));
            i++;
          }
          return new this(octets);
        } catch (e) {
          throw new Error("ipaddr: the address does not have IPv6 CIDR format", { cause: e });
        }
      };
      ipaddr2.IPv6.parse = function(string) {
        const addr = this.parser(string);
        if (addr === null) {
          throw new Error("ipaddr: string is not formatted like an IPv6 Address");
        }
        return new this(addr.parts, addr.zoneId);
      };
      ipaddr2.IPv6.parseCIDR = function(string) {
        let maskLength, match, parsed;
        if (match = string.match(/^(.+)\/(\d+)$/)) {
          maskLength = parseInt(match[2]);
          if (maskLength >= 0 && maskLength <= 128) {
            parsed = [this.parse(match[1]), maskLength];
            Object.defineProperty(parsed, "toString", {
              value: function() {
                return this.join("/");
              }
            });
            return parsed;
          }
        }
        throw new Error("ipaddr: string is not formatted like an IPv6 CIDR range");
      };
      ipaddr2.IPv6.parser = function(string) {
        let addr, i, match, octet, octets, zoneId;
        if (match = string.match(ipv6Regexes.deprecatedTransitional)) {
          return this.parser(`::ffff:${match[1]}`);
        }
        if (ipv6Regexes.native.test(string)) {
          return expandIPv6(string, 8);
        }
        if (match = string.match(ipv6Regexes.transitional)) {
          zoneId = match[6] || "";
          addr = match[1];
          if (!match[1].endsWith("::")) {
            addr = addr.slice(0, -1);
          }
          addr = expandIPv6(addr + zoneId, 6);
          if (addr && addr.parts) {
            octets = [
              parseInt(match[2]),
              parseInt(match[3]),
              parseInt(match[4]),
              parseInt(match[5])
            ];
            for (i = 0; i < octets.length; i++) {
              octet = octets[i];
              if (!(0 <= octet && octet <= 255)) {
                return null;
              }
            }
            addr.parts.push(octets[0] << 8 | octets[1]);
            addr.parts.push(octets[2] << 8 | octets[3]);
            return {
              parts: addr.parts,
              zoneId: addr.zoneId
            };
          }
        }
        return null;
      };
      ipaddr2.IPv6.subnetMaskFromPrefixLength = function(prefix) {
        prefix = parseInt(prefix);
        if (Number.isNaN(prefix) || prefix < 0 || prefix > 128) {
          throw new Error("ipaddr: invalid IPv6 prefix length");
        }
        const octets = [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0];
        let j = 0;
        const filledOctetCount = Math.floor(prefix / 8);
        while (j < filledOctetCount) {
          octets[j] = 255;
          j++;
        }
        if (filledOctetCount < 16) {
          octets[filledOctetCount] = Math.pow(2, prefix % 8) - 1 << 8 - prefix % 8;
        }
        return new this(octets);
      };
      ipaddr2.fromByteArray = function(bytes) {
        const length = bytes.length;
        if (length === 4) {
          return new ipaddr2.IPv4(bytes);
        } else if (length === 16) {
          return new ipaddr2.IPv6(bytes);
        } else {
          throw new Error("ipaddr: the binary input is neither an IPv6 nor IPv4 address");
        }
      };
      ipaddr2.isValid = function(string) {
        return ipaddr2.IPv6.isValid(string) || ipaddr2.IPv4.isValid(string);
      };
      ipaddr2.isValidCIDR = function(string) {
        return ipaddr2.IPv6.isValidCIDR(string) || ipaddr2.IPv4.isValidCIDR(string);
      };
      ipaddr2.parse = function(string) {
        if (ipaddr2.IPv6.isValid(string)) {
          return ipaddr2.IPv6.parse(string);
        } else if (ipaddr2.IPv4.isValid(string)) {
          return ipaddr2.IPv4.parse(string);
        } else {
          throw new Error("ipaddr: the address has neither IPv6 nor IPv4 format");
        }
      };
      ipaddr2.parseCIDR = function(string) {
        try {
          return ipaddr2.IPv6.parseCIDR(string);
        } catch {
          try {
            return ipaddr2.IPv4.parseCIDR(string);
          } catch (e) {
            throw new Error("ipaddr: the address has neither IPv6 nor IPv4 CIDR format", { cause: e });
          }
        }
      };
      ipaddr2.process = function(string) {
        const addr = this.parse(string);
        if (addr.kind() === "ipv6" && addr.isIPv4MappedAddress()) {
          return addr.toIPv4Address();
        } else {
          return addr;
        }
      };
      ipaddr2.subnetMatch = function(address, rangeList, defaultName) {
        let i, rangeName, rangeSubnets, subnet;
        if (defaultName === void 0 || defaultName === null) {
          defaultName = "unicast";
        }
        for (rangeName in rangeList) {
          if (Object.prototype.hasOwnProperty.call(rangeList, rangeName)) {
            rangeSubnets = rangeList[rangeName];
            if (rangeSubnets[0] && !(rangeSubnets[0] instanceof Array)) {
              rangeSubnets = [rangeSubnets];
            }
            for (i = 0; i < rangeSubnets.length; i++) {
              subnet = rangeSubnets[i];
              if (address.kind() === subnet[0].kind() && address.match.apply(address, subnet)) {
                return rangeName;
              }
            }
          }
        }
        return defaultName;
      };
      if (typeof module !== "undefined" && module.exports) {
        module.exports = ipaddr2;
      } else {
        root.ipaddr = ipaddr2;
      }
    })(exports);
  }
});

// src/run/records.ts
function newScenarioRecord({ scenario, target, policy }, isolation) {
  return {
    name: scenario.name,
    intent: scenario.intent ?? null,
    repo: target.display,
    ref: scenario.ref ?? null,
    commit: null,
    directory: scenario.directory,
    place: scenario.place,
    policy,
    verdict: "running",
    manager: null,
    allow: scenario.allow,
    retries: 0,
    durationMs: 0,
    isolation,
    dependencyNetwork: false,
    installScripts: "not-run",
    network: { hostGroups: [], connections: [], lookups: [], unlisted: 0 },
    steps: [],
    notices: []
  };
}
function newStepRecord({ id, action, command, detected, place, blocked, in: container, readme, excused: isExcused }, { allow }) {
  const status = blocked ? "blocked" : "planned";
  const excused = isExcused || detected && !allow.some((allowed) => allowed === action) || void 0;
  return {
    id,
    action,
    command: readme?.text ?? command,
    detected,
    excused,
    status,
    ...blocked,
    place,
    in: container,
    attempts: 0,
    exitCode: null,
    durationMs: 0
  };
}
function addNotices({ run, record }, notices) {
  for (const notice of notices) {
    if (record.notices.some(({ message }) => message === notice.message)) continue;
    record.notices.push(run.journal.scrub(notice));
    run.emit({ type: "notice", scenario: record, notice });
  }
}
function announce(job, type) {
  job.run.journal.save();
  job.run.emit({ type, scenario: job.record });
}
function announceStep(job, type, step) {
  job.run.journal.save();
  job.run.emit({ type, scenario: job.record, step });
}

// src/run/review-env.ts
import { posix } from "node:path";
var savedIn = /* @__PURE__ */ new WeakMap();
function noteSavedEnv({ tree }, files) {
  const saved = savedIn.get(tree) ?? /* @__PURE__ */ new Map();
  savedIn.set(tree, saved);
  for (const { file, written, generated } of files) {
    const bytes = written ? tree.readBytes(file, MAX_FILE_BYTES) : void 0;
    if (bytes === void 0) continue;
    const pairs = [...bytes.toString().matchAll(/^(?:export )?([\w.-]+)[ \t]*=[ \t]*["']?([^\s"']+)/gm)];
    const secrets = pairs.flatMap(([, key = "", value = ""]) => generated.includes(key) ? value : []);
    saved.set(posix.normalize(file), { bytes, secrets });
  }
}
function generatedSecrets({ tree }) {
  return [...savedIn.get(tree)?.values() ?? []].flatMap(({ secrets }) => secrets);
}
function withoutSavedEnv({ tree }) {
  const saved = [...savedIn.get(tree) ?? []];
  const hidden = new Set(
    saved.filter(([file, { bytes }]) => tree.readBytes(file, MAX_FILE_BYTES)?.equals(bytes)).map(([file]) => file)
  );
  if (hidden.size === 0) return tree;
  const shows = (path) => !hidden.has(posix.normalize(path));
  return {
    kind: (path) => shows(path) ? tree.kind(path) : void 0,
    list: (path) => tree.list(path).filter(({ name }) => shows(posix.join(path, name))),
    read: (path) => shows(path) ? tree.read(path) : void 0,
    readBytes: (path, limit) => shows(path) ? tree.readBytes(path, limit) : void 0
  };
}

// src/review/risk.ts
var RANK = { low: 0, medium: 1, high: 2 };
function compareRisk(a, b) {
  return RANK[a] - RANK[b];
}

// src/network/route.ts
import { lookup } from "node:dns/promises";
import { networkInterfaces } from "node:os";

// src/network/address.ts
var import_ipaddr = __toESM(require_ipaddr(), 1);
var METADATA = /* @__PURE__ */ new Set(["100.100.100.200", "168.63.129.16", "192.0.0.192", "fd00:ec2::254", "fd20:ce::254"]);
var PRIVATE_RANGES = /* @__PURE__ */ new Set(["private", "uniqueLocal", "carrierGradeNat", "reserved", "benchmarking"]);
function addressProblem(address, reach, own) {
  if (!import_ipaddr.default.isValid(address)) return "not an address";
  const parsed = unwrap(address);
  const range = parsed.range();
  if (range === "linkLocal" || METADATA.has(parsed.toString())) return "a link-local or cloud metadata address";
  if (range === "loopback" || range === "unspecified" || own.some((one) => unwrap(one).toString() === parsed.toString())) {
    return reach === "runner" ? void 0 : "the runner's own address";
  }
  if (PRIVATE_RANGES.has(range))
    return reach === "public" ? "a private address, which a wildcard does not open" : void 0;
  return range === "unicast" ? void 0 : "a reserved address";
}
function unwrap(address) {
  const parsed = import_ipaddr.default.process(address.replace(/%.*/, ""));
  const bytes = parsed.toByteArray();
  if (parsed.range() === "rfc6052" || parsed.range() === "rfc6145") return import_ipaddr.default.fromByteArray(bytes.slice(12));
  return parsed.range() === "6to4" ? import_ipaddr.default.fromByteArray(bytes.slice(2, 6)) : parsed;
}

// src/network/route.ts
var systemResolver = {
  resolve: (host) => lookup(host.replace(/^\[|\]$/g, ""), { all: true }),
  ownAddresses: () => Object.values(networkInterfaces()).flatMap((list) => list?.map(({ address }) => address) ?? [])
};
async function findRoute({ endpoint, reach }, upstream, resolver) {
  const proxy = proxyFor(upstream, endpoint);
  if (proxy) return { endpoint, proxy };
  const found = await resolver.resolve(endpoint.host);
  const own = resolver.ownAddresses();
  const problems = found.map(({ address }) => addressProblem(address, reach, own));
  const addresses = found.filter((_, index) => problems[index] === void 0);
  return addresses.length > 0 ? { endpoint, addresses } : `it resolves to ${problems[0] ?? "no address"}`;
}

// src/base/gaps.ts
var HARMLESS = [
  // The limits of every review.
  /^(?:Dependencies' scripts are known from|Wheels were not opened|Go has no install scripts)\b/,
  // About the inside of a script that is listed.
  /^(?:What a source build runs inside its backend|Of the dependencies' build scripts and macros),/,
  /^\S+ runs, but no rule read it: it is larger than \d+KB\. The digest covers it, up to \d+MB\.$/,
  /^The install scripts of .* were not read: they are not for \w+ on \w+\.$/,
  /^(?:Yarn records no checksum for|The search for committed executables stopped)\b/
];
var STEADY = [
  /^The install scripts of .* were not read: they come from git or a URL\.$/,
  /^Whether these [a-z ]+ is not known, as (?:they come from git|their wheels fit only some versions of Python): /,
  /^A patch can change a package's scripts;/
];
var GENERATED = / runs \S+, which is not in the repository now\.$/;
var NAMED = /^The install scripts of (.*?) were not read: |^Whether these .* is not known, as .*: (.*)\.$/;
var BLIND = /^The dependencies, their scripts and their sources could not be read|is not valid JSON, so its scripts/;
function hidesScripts(sentence) {
  return !HARMLESS.some((pattern) => pattern.test(sentence));
}
function baseMayHide(script, head, base) {
  return base.some(
    ({ cut, gaps }) => cut || gaps.some((gap) => {
      if (BLIND.test(gap)) return true;
      if (script.own) return false;
      if (!NAMED.test(gap)) return !head.gaps.includes(gap);
      return namesIn(gap).some((name) => name === script.package || / and \d+ more/.test(name));
    })
  );
}
function openGaps(head, base) {
  if (base.some(({ digest }) => digest === head.digest)) return [];
  const fresh = head.sources.filter((source) => !base.some(({ sources }) => sources.includes(source)));
  const open = head.gaps.filter((gap) => {
    if (STEADY.some((pattern) => pattern.test(gap))) return fresh.length > 0;
    return !(GENERATED.test(gap) && base.some(({ gaps }) => gaps.includes(gap)));
  });
  const moved = head.scripts.filter(
    (one) => fresh.some((source) => source.startsWith(`${one.package}@${one.version} `)) && base.some(({ scripts }) => scripts.some((old) => old.package === one.package && old.version === one.version))
  );
  return [...open, ...moved.map((one) => `${one.package} now comes from another commit or URL.`)];
}
function namesIn(gap) {
  const [, first, second] = NAMED.exec(gap) ?? [];
  return (first ?? second)?.split(", ") ?? [];
}

// src/evidence/key-shapes.ts
var SHAPES = new RegExp(
  [
    /gh[pousr]_[A-Za-z0-9]{30,255}/,
    /github_pat_\w{30,255}/,
    /glpat-[\w-]{20,255}/,
    /npm_[A-Za-z0-9]{36}/,
    /pypi-AgE[\w-]{40,1000}/,
    /hf_[A-Za-z0-9]{34}/,
    // Words such as `task-…` end in these prefixes, so they need a boundary.
    /sk-(?<=(?:^|[^A-Za-z0-9]|%[0-9A-Fa-f]{2})sk-)(?=[\w-]{0,80}[A-Z\d])[\w-]{20,400}/,
    /[sr]k_(?:live|test)_[A-Za-z0-9]{16,255}/,
    /whsec_[A-Za-z0-9]{24,255}/,
    /A[KS]IA[A-Z0-9]{16}/,
    /AIza[\w-]{35}/,
    /xox[abeprs]-[\w-]{20,255}/,
    /SG\.[\w-]{22}\.[\w-]{43}/,
    /eyJ[\w-]{10,500}\.eyJ[\w-]{10,2500}\.[\w-]{10,1000}/,
    /-----BEGIN [A-Z ]{0,20}PRIVATE KEY-----[A-Za-z0-9+/=\\\s]{0,8192}/
  ].map(({ source }) => source).join("|"),
  "g"
);
var SETTINGS = /:\/\/[^\s:/@]{0,200}:([^\s/@$*][^\s/@]{0,500})@|_authToken["']?=["']?([^\s"'$*][^\s"']{0,1000})/dg;
var BASE64 = /[A-Za-z0-9+/_-]{26}[A-Za-z0-9+/_-]{0,4070}(?:\n[A-Za-z0-9+/]{1,76}(?![^\s=])){0,8}/g;
var LONGEST_WORD = 4096;
function findKeyShapes(text) {
  const whole = (match) => [match.index, match.index + match[0].length];
  return [
    ...[...text.matchAll(SHAPES)].map(whole),
    ...[...text.matchAll(SETTINGS)].flatMap(
      ({ indices }) => indices?.[1] ?? indices?.[2] ? [indices[1] ?? indices[2]] : []
    ),
    ...[...text.matchAll(BASE64)].filter((match) => hidesKey(match[0])).map(whole)
  ];
}
function unfinishedShapeAt(text) {
  const floor = Math.max(0, text.length - LONGEST_WORD);
  const tail = text.slice(floor);
  let start = Math.max(tail.lastIndexOf("\n"), tail.lastIndexOf(" ")) + 1;
  while (/(?:^|\n)[A-Za-z0-9+/]{76}\n$/.test(tail.slice(Math.max(0, start - 78), start))) start -= 77;
  const header = tail.slice(-50).search(/-----BEGIN[A-Z -]*$/);
  return floor + (header === -1 ? start : Math.min(start, Math.max(0, tail.length - 50) + header));
}
function hidesKey(word) {
  return [0, 1, 2, 3].some((skip) => Buffer.from(word.slice(skip), "base64").toString("latin1").search(SHAPES) !== -1);
}

// src/evidence/secret-forms.ts
var SHORTEST = 4;
var SHORTEST_DERIVED = 8;
var LONGEST = 1024;
function formsOf(secret) {
  const value = secret.trim();
  if (value.length < SHORTEST) return [];
  const lines = value.split(/\r?\n/).map((line) => line.trim());
  const percent = encodeURIComponent(Buffer.from(value).toString());
  const derived = [
    ...lines,
    percent,
    percent.replace(/%[0-9A-F]{2}/g, (escape) => escape.toLowerCase()),
    percent.replace(/[!'()*]/g, (mark) => `%${mark.charCodeAt(0).toString(16).toUpperCase()}`),
    new URLSearchParams({ v: value }).toString().slice(2),
    JSON.stringify(value).slice(1, -1),
    // Host names are recorded in lower case.
    value.toLowerCase()
  ];
  const long = (text) => text.length >= SHORTEST_DERIVED;
  return [
    ...[value, plainText(value), ...derived.filter(long)].flatMap(inPieces).map((text) => ({ text, wraps: false })),
    ...base64Forms(value).filter(long).flatMap(inPieces).map((text) => ({ text, wraps: true }))
  ];
}
function base64Forms(value) {
  const bytes = Buffer.from(value);
  const inner = [0, 1, 2].map(
    (offset) => Buffer.concat([Buffer.alloc(offset), bytes]).toString("base64").slice(Math.ceil(offset * 4 / 3), Math.floor((offset + bytes.length) * 4 / 3))
  );
  return [bytes.toString("base64"), ...inner].flatMap((form) => [
    form,
    form.replaceAll("+", "-").replaceAll("/", "_"),
    encodeURIComponent(form)
  ]);
}
function inPieces(text) {
  const pieces = Array.from({ length: Math.ceil(text.length / LONGEST) }, (_, index) => index * LONGEST);
  return pieces.map((start) => text.slice(Math.max(0, Math.min(start, text.length - LONGEST)), start + LONGEST));
}

// src/evidence/redactor.ts
var MASK = "***";
var HEAD_LENGTH = 4;
var Redactor = class {
  /** By their first characters, which one small pattern finds however many secrets there are. */
  #forms = /* @__PURE__ */ new Map();
  #heads;
  add(secret) {
    for (const form of formsOf(secret).filter(({ text }) => text.length >= HEAD_LENGTH)) {
      const head = form.text.slice(0, HEAD_LENGTH);
      const known = this.#forms.get(head) ?? /* @__PURE__ */ new Map();
      this.#forms.set(head, known.set(`${form.wraps} ${form.text}`, form));
    }
    this.#heads = void 0;
  }
  redact(text) {
    return mask(text, this.#scan(text).spans);
  }
  /** Fit to be stored or shown. */
  clean(text) {
    return this.redact(plainText(text));
  }
  /** Redacts as much of `text` as is safe whatever follows it, and returns the rest as it is. */
  redactSettled(text) {
    const { spans, openAt } = this.#scan(text);
    const unsure = Math.min(openAt, unfinishedShapeAt(text), this.#unfinishedHeadAt(text));
    const cut = spans.reduce(
      (at, [start, end]) => end > unsure || end === text.length ? Math.min(at, start) : at,
      unsure
    );
    return {
      settled: mask(
        text.slice(0, cut),
        spans.filter(([start]) => start < cut)
      ),
      rest: text.slice(cut)
    };
  }
  /** `openAt` is where a secret has begun that the text ends within. */
  #scan(text) {
    const spans = findKeyShapes(text);
    let openAt = text.length;
    if (this.#forms.size === 0) return { spans, openAt };
    const heads = this.#heads ??= headPattern([...this.#forms.keys()]);
    heads.lastIndex = 0;
    for (let match = heads.exec(text); match; match = heads.exec(text)) {
      const unwrapped = match[0].length > HEAD_LENGTH ? match[0].replaceAll("\n", "") : match[0];
      for (const form of (this.#forms.get(match[0]) ?? this.#forms.get(unwrapped))?.values() ?? []) {
        const end = matchEnd(form, text, match.index);
        if (end === "open") openAt = Math.min(openAt, match.index);
        else if (end !== void 0) spans.push([match.index, end]);
      }
      heads.lastIndex = match.index + 1;
    }
    return { spans, openAt };
  }
  #unfinishedHeadAt(text) {
    for (let at = Math.max(0, text.length - HEAD_LENGTH); at < text.length; at++) {
      const wraps = /^(?:[\w+/-]{16})?$/.test(text.slice(Math.max(0, at - 16), at));
      const begun = [text.slice(at), wraps ? text.slice(at).replaceAll("\n", "") : ""].filter(Boolean);
      for (const head of this.#forms.keys()) if (begun.some((start) => head.startsWith(start))) return at;
    }
    return text.length;
  }
};
var RedactingStream = class {
  #redactor;
  #held = "";
  constructor(redactor) {
    this.#redactor = redactor;
  }
  push(piece) {
    const { settled, rest } = this.#redactor.redactSettled(this.#held + piece);
    this.#held = rest;
    return settled;
  }
  end() {
    const text = this.#held;
    this.#held = "";
    return this.#redactor.redact(text);
  }
};
function headPattern(heads) {
  const escaped = (head) => head.split("").map((unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);
  return new RegExp(heads.map((head) => escaped(head).join("\\n?")).join("|"), "g");
}
function matchEnd({ text: form, wraps }, text, start) {
  let at = start;
  for (let index = 0; index < form.length; index++, at++) {
    if (wraps && text[at] === "\n") at++;
    if (at >= text.length) return "open";
    if (text[at] !== form[index]) return void 0;
  }
  return at;
}
function mask(text, spans) {
  let masked = "";
  let done = 0;
  for (const [start, end] of spans.sort((a, b) => a[0] - b[0])) {
    if (start > done || masked === "") masked += text.slice(done, start) + MASK;
    done = Math.max(done, end);
  }
  return masked + text.slice(done);
}

export {
  hidesScripts,
  baseMayHide,
  openGaps,
  MASK,
  Redactor,
  RedactingStream,
  systemResolver,
  findRoute,
  newScenarioRecord,
  newStepRecord,
  addNotices,
  announce,
  announceStep,
  noteSavedEnv,
  generatedSecrets,
  withoutSavedEnv,
  compareRisk
};
