import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  __commonJS,
  __export,
  __require,
  __toESM
} from "./chunk-VA35IVHB.js";

// node_modules/ini/lib/ini.js
var require_ini = __commonJS({
  "node_modules/ini/lib/ini.js"(exports, module) {
    var { hasOwnProperty } = Object.prototype;
    var encode2 = (obj, opt = {}) => {
      if (typeof opt === "string") {
        opt = { section: opt };
      }
      opt.align = opt.align === true;
      opt.newline = opt.newline === true;
      opt.sort = opt.sort === true;
      opt.whitespace = opt.whitespace === true || opt.align === true;
      opt.platform = opt.platform || typeof process !== "undefined" && process.platform;
      opt.bracketedArray = opt.bracketedArray !== false;
      const eol = opt.platform === "win32" ? "\r\n" : "\n";
      const separator = opt.whitespace ? " = " : "=";
      const children = [];
      const keys = opt.sort ? Object.keys(obj).sort() : Object.keys(obj);
      let padToChars = 0;
      if (opt.align) {
        padToChars = safe(
          keys.filter((k) => obj[k] === null || Array.isArray(obj[k]) || typeof obj[k] !== "object").map((k) => Array.isArray(obj[k]) ? `${k}[]` : k).concat([""]).reduce((a, b) => safe(a).length >= safe(b).length ? a : b)
        ).length;
      }
      let out = "";
      const arraySuffix = opt.bracketedArray ? "[]" : "";
      for (const k of keys) {
        const val = obj[k];
        if (val && Array.isArray(val)) {
          for (const item of val) {
            out += safe(`${k}${arraySuffix}`).padEnd(padToChars, " ") + separator + safe(item) + eol;
          }
        } else if (val && typeof val === "object") {
          children.push(k);
        } else {
          out += safe(k).padEnd(padToChars, " ") + separator + safe(val) + eol;
        }
      }
      if (opt.section && out.length) {
        out = "[" + safe(opt.section) + "]" + (opt.newline ? eol + eol : eol) + out;
      }
      for (const k of children) {
        const nk = splitSections(k, ".").join("\\.");
        const section2 = (opt.section ? opt.section + "." : "") + nk;
        const child = encode2(obj[k], {
          ...opt,
          section: section2
        });
        if (out.length && child.length) {
          out += eol;
        }
        out += child;
      }
      return out;
    };
    function splitSections(str, separator) {
      var lastMatchIndex = 0;
      var lastSeparatorIndex = 0;
      var nextIndex = 0;
      var sections = [];
      do {
        nextIndex = str.indexOf(separator, lastMatchIndex);
        if (nextIndex !== -1) {
          lastMatchIndex = nextIndex + separator.length;
          if (nextIndex > 0 && str[nextIndex - 1] === "\\") {
            continue;
          }
          sections.push(str.slice(lastSeparatorIndex, nextIndex));
          lastSeparatorIndex = nextIndex + separator.length;
        }
      } while (nextIndex !== -1);
      sections.push(str.slice(lastSeparatorIndex));
      return sections;
    }
    var decode3 = (str, opt = {}) => {
      opt.bracketedArray = opt.bracketedArray !== false;
      const out = /* @__PURE__ */ Object.create(null);
      let p = out;
      let section2 = null;
      const re = /^\[([^\]]*)\]\s*$|^([^=]+)(=(.*))?$/i;
      const lines = str.split(/[\r\n]+/g);
      const duplicates = {};
      for (const line of lines) {
        if (!line || line.match(/^\s*[;#]/) || line.match(/^\s*$/)) {
          continue;
        }
        const match = line.match(re);
        if (!match) {
          continue;
        }
        if (match[1] !== void 0) {
          section2 = unsafe(match[1]);
          if (section2 === "__proto__") {
            p = /* @__PURE__ */ Object.create(null);
            continue;
          }
          p = out[section2] = out[section2] || /* @__PURE__ */ Object.create(null);
          continue;
        }
        const keyRaw = unsafe(match[2]);
        let isArray;
        if (opt.bracketedArray) {
          isArray = keyRaw.length > 2 && keyRaw.slice(-2) === "[]";
        } else {
          duplicates[keyRaw] = (duplicates?.[keyRaw] || 0) + 1;
          isArray = duplicates[keyRaw] > 1;
        }
        const key2 = isArray && keyRaw.endsWith("[]") ? keyRaw.slice(0, -2) : keyRaw;
        if (key2 === "__proto__") {
          continue;
        }
        const valueRaw = match[3] ? unsafe(match[4]) : true;
        const value = valueRaw === "true" || valueRaw === "false" || valueRaw === "null" ? JSON.parse(valueRaw) : valueRaw;
        if (isArray) {
          if (!hasOwnProperty.call(p, key2)) {
            p[key2] = [];
          } else if (!Array.isArray(p[key2])) {
            p[key2] = [p[key2]];
          }
        }
        if (Array.isArray(p[key2])) {
          p[key2].push(value);
        } else {
          p[key2] = value;
        }
      }
      const remove2 = [];
      for (const k of Object.keys(out)) {
        if (!hasOwnProperty.call(out, k) || typeof out[k] !== "object" || Array.isArray(out[k])) {
          continue;
        }
        const parts = splitSections(k, ".");
        p = out;
        const l = parts.pop();
        const nl = l.replace(/\\\./g, ".");
        for (const part of parts) {
          if (part === "__proto__") {
            continue;
          }
          if (!hasOwnProperty.call(p, part) || typeof p[part] !== "object") {
            p[part] = /* @__PURE__ */ Object.create(null);
          }
          p = p[part];
        }
        if (p === out && nl === l) {
          continue;
        }
        p[nl] = out[k];
        remove2.push(k);
      }
      for (const del of remove2) {
        delete out[del];
      }
      return out;
    };
    var isQuoted = (val) => {
      return val.startsWith('"') && val.endsWith('"') || val.startsWith("'") && val.endsWith("'");
    };
    var safe = (val) => {
      if (typeof val !== "string" || val.match(/[=\r\n]/) || val.match(/^\[/) || val.length > 1 && isQuoted(val) || val !== val.trim()) {
        return JSON.stringify(val);
      }
      return val.split(";").join("\\;").split("#").join("\\#");
    };
    var unsafe = (val) => {
      val = (val || "").trim();
      if (isQuoted(val)) {
        if (val.charAt(0) === "'") {
          val = val.slice(1, -1);
        }
        try {
          val = JSON.parse(val);
        } catch {
        }
      } else {
        let esc2 = false;
        let unesc = "";
        for (let i = 0, l = val.length; i < l; i++) {
          const c = val.charAt(i);
          if (esc2) {
            if ("\\;#".indexOf(c) !== -1) {
              unesc += c;
            } else {
              unesc += "\\" + c;
            }
            esc2 = false;
          } else if (";#".indexOf(c) !== -1) {
            break;
          } else if (c === "\\") {
            esc2 = true;
          } else {
            unesc += c;
          }
        }
        if (esc2) {
          unesc += "\\";
        }
        return unesc.trim();
      }
      return val;
    };
    module.exports = {
      parse: decode3,
      decode: decode3,
      stringify: encode2,
      encode: encode2,
      safe,
      unsafe
    };
  }
});

// lazy:smol-toml
var require_smol_toml = __commonJS({
  "lazy:smol-toml"(exports, module) {
    var library;
    var load = () => library ??= __require("./lib/smol-toml.cjs");
    module.exports = (...args) => load()(...args);
    for (const name of ["TomlDate", "TomlError", "default", "parse", "stringify"])
      Object.defineProperty(module.exports, name, { enumerable: true, get: () => load()[name] });
  }
});

// node_modules/yaml/dist/nodes/identity.js
var require_identity = __commonJS({
  "node_modules/yaml/dist/nodes/identity.js"(exports) {
    "use strict";
    var ALIAS = /* @__PURE__ */ Symbol.for("yaml.alias");
    var DOC = /* @__PURE__ */ Symbol.for("yaml.document");
    var MAP = /* @__PURE__ */ Symbol.for("yaml.map");
    var PAIR = /* @__PURE__ */ Symbol.for("yaml.pair");
    var SCALAR = /* @__PURE__ */ Symbol.for("yaml.scalar");
    var SEQ = /* @__PURE__ */ Symbol.for("yaml.seq");
    var NODE_TYPE = /* @__PURE__ */ Symbol.for("yaml.node.type");
    var isAlias3 = (node2) => !!node2 && typeof node2 === "object" && node2[NODE_TYPE] === ALIAS;
    var isDocument = (node2) => !!node2 && typeof node2 === "object" && node2[NODE_TYPE] === DOC;
    var isMap3 = (node2) => !!node2 && typeof node2 === "object" && node2[NODE_TYPE] === MAP;
    var isPair2 = (node2) => !!node2 && typeof node2 === "object" && node2[NODE_TYPE] === PAIR;
    var isScalar3 = (node2) => !!node2 && typeof node2 === "object" && node2[NODE_TYPE] === SCALAR;
    var isSeq2 = (node2) => !!node2 && typeof node2 === "object" && node2[NODE_TYPE] === SEQ;
    function isCollection2(node2) {
      if (node2 && typeof node2 === "object")
        switch (node2[NODE_TYPE]) {
          case MAP:
          case SEQ:
            return true;
        }
      return false;
    }
    function isNode3(node2) {
      if (node2 && typeof node2 === "object")
        switch (node2[NODE_TYPE]) {
          case ALIAS:
          case MAP:
          case SCALAR:
          case SEQ:
            return true;
        }
      return false;
    }
    var hasAnchor = (node2) => (isScalar3(node2) || isCollection2(node2)) && !!node2.anchor;
    exports.ALIAS = ALIAS;
    exports.DOC = DOC;
    exports.MAP = MAP;
    exports.NODE_TYPE = NODE_TYPE;
    exports.PAIR = PAIR;
    exports.SCALAR = SCALAR;
    exports.SEQ = SEQ;
    exports.hasAnchor = hasAnchor;
    exports.isAlias = isAlias3;
    exports.isCollection = isCollection2;
    exports.isDocument = isDocument;
    exports.isMap = isMap3;
    exports.isNode = isNode3;
    exports.isPair = isPair2;
    exports.isScalar = isScalar3;
    exports.isSeq = isSeq2;
  }
});

// node_modules/yaml/dist/visit.js
var require_visit = __commonJS({
  "node_modules/yaml/dist/visit.js"(exports) {
    "use strict";
    var identity = require_identity();
    var BREAK = /* @__PURE__ */ Symbol("break visit");
    var SKIP = /* @__PURE__ */ Symbol("skip children");
    var REMOVE = /* @__PURE__ */ Symbol("remove node");
    function visit3(node2, visitor) {
      const visitor_ = initVisitor(visitor);
      if (identity.isDocument(node2)) {
        const cd = visit_(null, node2.contents, visitor_, Object.freeze([node2]));
        if (cd === REMOVE)
          node2.contents = null;
      } else
        visit_(null, node2, visitor_, Object.freeze([]));
    }
    visit3.BREAK = BREAK;
    visit3.SKIP = SKIP;
    visit3.REMOVE = REMOVE;
    function visit_(key2, node2, visitor, path) {
      const ctrl = callVisitor(key2, node2, visitor, path);
      if (identity.isNode(ctrl) || identity.isPair(ctrl)) {
        replaceNode(key2, path, ctrl);
        return visit_(key2, ctrl, visitor, path);
      }
      if (typeof ctrl !== "symbol") {
        if (identity.isCollection(node2)) {
          path = Object.freeze(path.concat(node2));
          for (let i = 0; i < node2.items.length; ++i) {
            const ci = visit_(i, node2.items[i], visitor, path);
            if (typeof ci === "number")
              i = ci - 1;
            else if (ci === BREAK)
              return BREAK;
            else if (ci === REMOVE) {
              node2.items.splice(i, 1);
              i -= 1;
            }
          }
        } else if (identity.isPair(node2)) {
          path = Object.freeze(path.concat(node2));
          const ck = visit_("key", node2.key, visitor, path);
          if (ck === BREAK)
            return BREAK;
          else if (ck === REMOVE)
            node2.key = null;
          const cv = visit_("value", node2.value, visitor, path);
          if (cv === BREAK)
            return BREAK;
          else if (cv === REMOVE)
            node2.value = null;
        }
      }
      return ctrl;
    }
    async function visitAsync(node2, visitor) {
      const visitor_ = initVisitor(visitor);
      if (identity.isDocument(node2)) {
        const cd = await visitAsync_(null, node2.contents, visitor_, Object.freeze([node2]));
        if (cd === REMOVE)
          node2.contents = null;
      } else
        await visitAsync_(null, node2, visitor_, Object.freeze([]));
    }
    visitAsync.BREAK = BREAK;
    visitAsync.SKIP = SKIP;
    visitAsync.REMOVE = REMOVE;
    async function visitAsync_(key2, node2, visitor, path) {
      const ctrl = await callVisitor(key2, node2, visitor, path);
      if (identity.isNode(ctrl) || identity.isPair(ctrl)) {
        replaceNode(key2, path, ctrl);
        return visitAsync_(key2, ctrl, visitor, path);
      }
      if (typeof ctrl !== "symbol") {
        if (identity.isCollection(node2)) {
          path = Object.freeze(path.concat(node2));
          for (let i = 0; i < node2.items.length; ++i) {
            const ci = await visitAsync_(i, node2.items[i], visitor, path);
            if (typeof ci === "number")
              i = ci - 1;
            else if (ci === BREAK)
              return BREAK;
            else if (ci === REMOVE) {
              node2.items.splice(i, 1);
              i -= 1;
            }
          }
        } else if (identity.isPair(node2)) {
          path = Object.freeze(path.concat(node2));
          const ck = await visitAsync_("key", node2.key, visitor, path);
          if (ck === BREAK)
            return BREAK;
          else if (ck === REMOVE)
            node2.key = null;
          const cv = await visitAsync_("value", node2.value, visitor, path);
          if (cv === BREAK)
            return BREAK;
          else if (cv === REMOVE)
            node2.value = null;
        }
      }
      return ctrl;
    }
    function initVisitor(visitor) {
      if (typeof visitor === "object" && (visitor.Collection || visitor.Node || visitor.Value)) {
        return Object.assign({
          Alias: visitor.Node,
          Map: visitor.Node,
          Scalar: visitor.Node,
          Seq: visitor.Node
        }, visitor.Value && {
          Map: visitor.Value,
          Scalar: visitor.Value,
          Seq: visitor.Value
        }, visitor.Collection && {
          Map: visitor.Collection,
          Seq: visitor.Collection
        }, visitor);
      }
      return visitor;
    }
    function callVisitor(key2, node2, visitor, path) {
      if (typeof visitor === "function")
        return visitor(key2, node2, path);
      if (identity.isMap(node2))
        return visitor.Map?.(key2, node2, path);
      if (identity.isSeq(node2))
        return visitor.Seq?.(key2, node2, path);
      if (identity.isPair(node2))
        return visitor.Pair?.(key2, node2, path);
      if (identity.isScalar(node2))
        return visitor.Scalar?.(key2, node2, path);
      if (identity.isAlias(node2))
        return visitor.Alias?.(key2, node2, path);
      return void 0;
    }
    function replaceNode(key2, path, node2) {
      const parent = path[path.length - 1];
      if (identity.isCollection(parent)) {
        parent.items[key2] = node2;
      } else if (identity.isPair(parent)) {
        if (key2 === "key")
          parent.key = node2;
        else
          parent.value = node2;
      } else if (identity.isDocument(parent)) {
        parent.contents = node2;
      } else {
        const pt = identity.isAlias(parent) ? "alias" : "scalar";
        throw new Error(`Cannot replace node with ${pt} parent`);
      }
    }
    exports.visit = visit3;
    exports.visitAsync = visitAsync;
  }
});

// node_modules/yaml/dist/doc/directives.js
var require_directives = __commonJS({
  "node_modules/yaml/dist/doc/directives.js"(exports) {
    "use strict";
    var identity = require_identity();
    var visit3 = require_visit();
    var escapeChars = {
      "!": "%21",
      ",": "%2C",
      "[": "%5B",
      "]": "%5D",
      "{": "%7B",
      "}": "%7D"
    };
    var escapeTagName = (tn) => tn.replace(/[!,[\]{}]/g, (ch) => escapeChars[ch]);
    var Directives = class _Directives {
      constructor(yaml, tags) {
        this.docStart = null;
        this.docEnd = false;
        this.yaml = Object.assign({}, _Directives.defaultYaml, yaml);
        this.tags = Object.assign({}, _Directives.defaultTags, tags);
      }
      clone() {
        const copy2 = new _Directives(this.yaml, this.tags);
        copy2.docStart = this.docStart;
        return copy2;
      }
      /**
       * During parsing, get a Directives instance for the current document and
       * update the stream state according to the current version's spec.
       */
      atDocument() {
        const res = new _Directives(this.yaml, this.tags);
        switch (this.yaml.version) {
          case "1.1":
            this.atNextDocument = true;
            break;
          case "1.2":
            this.atNextDocument = false;
            this.yaml = {
              explicit: _Directives.defaultYaml.explicit,
              version: "1.2"
            };
            this.tags = Object.assign({}, _Directives.defaultTags);
            break;
        }
        return res;
      }
      /**
       * @param onError - May be called even if the action was successful
       * @returns `true` on success
       */
      add(line, onError) {
        if (this.atNextDocument) {
          this.yaml = { explicit: _Directives.defaultYaml.explicit, version: "1.1" };
          this.tags = Object.assign({}, _Directives.defaultTags);
          this.atNextDocument = false;
        }
        const parts = line.trim().split(/[ \t]+/);
        const name = parts.shift();
        switch (name) {
          case "%TAG": {
            if (parts.length !== 2) {
              onError(0, "%TAG directive should contain exactly two parts");
              if (parts.length < 2)
                return false;
            }
            const [handle, prefix] = parts;
            this.tags[handle] = prefix;
            return true;
          }
          case "%YAML": {
            this.yaml.explicit = true;
            if (parts.length !== 1) {
              onError(0, "%YAML directive should contain exactly one part");
              return false;
            }
            const [version2] = parts;
            if (version2 === "1.1" || version2 === "1.2") {
              this.yaml.version = version2;
              return true;
            } else {
              const isValid = /^\d+\.\d+$/.test(version2);
              onError(6, `Unsupported YAML version ${version2}`, isValid);
              return false;
            }
          }
          default:
            onError(0, `Unknown directive ${name}`, true);
            return false;
        }
      }
      /**
       * Resolves a tag, matching handles to those defined in %TAG directives.
       *
       * @returns Resolved tag, which may also be the non-specific tag `'!'` or a
       *   `'!local'` tag, or `null` if unresolvable.
       */
      tagName(source, onError) {
        if (source === "!")
          return "!";
        if (source[0] !== "!") {
          onError(`Not a valid tag: ${source}`);
          return null;
        }
        if (source[1] === "<") {
          const verbatim = source.slice(2, -1);
          if (verbatim === "!" || verbatim === "!!") {
            onError(`Verbatim tags aren't resolved, so ${source} is invalid.`);
            return null;
          }
          if (source[source.length - 1] !== ">")
            onError("Verbatim tags must end with a >");
          return verbatim;
        }
        const [, handle, suffix] = source.match(/^(.*!)([^!]*)$/s);
        if (!suffix)
          onError(`The ${source} tag has no suffix`);
        const prefix = this.tags[handle];
        if (prefix) {
          try {
            return prefix + decodeURIComponent(suffix);
          } catch (error2) {
            onError(String(error2));
            return null;
          }
        }
        if (handle === "!")
          return source;
        onError(`Could not resolve tag: ${source}`);
        return null;
      }
      /**
       * Given a fully resolved tag, returns its printable string form,
       * taking into account current tag prefixes and defaults.
       */
      tagString(tag) {
        for (const [handle, prefix] of Object.entries(this.tags)) {
          if (tag.startsWith(prefix))
            return handle + escapeTagName(tag.substring(prefix.length));
        }
        return tag[0] === "!" ? tag : `!<${tag}>`;
      }
      toString(doc) {
        const lines = this.yaml.explicit ? [`%YAML ${this.yaml.version || "1.2"}`] : [];
        const tagEntries = Object.entries(this.tags);
        let tagNames;
        if (doc && tagEntries.length > 0 && identity.isNode(doc.contents)) {
          const tags = {};
          visit3.visit(doc.contents, (_key, node2) => {
            if (identity.isNode(node2) && node2.tag)
              tags[node2.tag] = true;
          });
          tagNames = Object.keys(tags);
        } else
          tagNames = [];
        for (const [handle, prefix] of tagEntries) {
          if (handle === "!!" && prefix === "tag:yaml.org,2002:")
            continue;
          if (!doc || tagNames.some((tn) => tn.startsWith(prefix)))
            lines.push(`%TAG ${handle} ${prefix}`);
        }
        return lines.join("\n");
      }
    };
    Directives.defaultYaml = { explicit: false, version: "1.2" };
    Directives.defaultTags = { "!!": "tag:yaml.org,2002:" };
    exports.Directives = Directives;
  }
});

// node_modules/yaml/dist/doc/anchors.js
var require_anchors = __commonJS({
  "node_modules/yaml/dist/doc/anchors.js"(exports) {
    "use strict";
    var identity = require_identity();
    var visit3 = require_visit();
    function anchorIsValid(anchor2) {
      if (/[\x00-\x19\s,[\]{}]/.test(anchor2)) {
        const sa = JSON.stringify(anchor2);
        const msg = `Anchor must not contain whitespace or control characters: ${sa}`;
        throw new Error(msg);
      }
      return true;
    }
    function anchorNames(root) {
      const anchors = /* @__PURE__ */ new Set();
      visit3.visit(root, {
        Value(_key, node2) {
          if (node2.anchor)
            anchors.add(node2.anchor);
        }
      });
      return anchors;
    }
    function findNewAnchor(prefix, exclude) {
      for (let i = 1; true; ++i) {
        const name = `${prefix}${i}`;
        if (!exclude.has(name))
          return name;
      }
    }
    function createNodeAnchors(doc, prefix) {
      const aliasObjects = [];
      const sourceObjects = /* @__PURE__ */ new Map();
      let prevAnchors = null;
      return {
        onAnchor: (source) => {
          aliasObjects.push(source);
          prevAnchors ?? (prevAnchors = anchorNames(doc));
          const anchor2 = findNewAnchor(prefix, prevAnchors);
          prevAnchors.add(anchor2);
          return anchor2;
        },
        /**
         * With circular references, the source node is only resolved after all
         * of its child nodes are. This is why anchors are set only after all of
         * the nodes have been created.
         */
        setAnchors: () => {
          for (const source of aliasObjects) {
            const ref = sourceObjects.get(source);
            if (typeof ref === "object" && ref.anchor && (identity.isScalar(ref.node) || identity.isCollection(ref.node))) {
              ref.node.anchor = ref.anchor;
            } else {
              const error2 = new Error("Failed to resolve repeated object (this should not happen)");
              error2.source = source;
              throw error2;
            }
          }
        },
        sourceObjects
      };
    }
    exports.anchorIsValid = anchorIsValid;
    exports.anchorNames = anchorNames;
    exports.createNodeAnchors = createNodeAnchors;
    exports.findNewAnchor = findNewAnchor;
  }
});

// node_modules/yaml/dist/doc/applyReviver.js
var require_applyReviver = __commonJS({
  "node_modules/yaml/dist/doc/applyReviver.js"(exports) {
    "use strict";
    function applyReviver(reviver, obj, key2, val) {
      if (val && typeof val === "object") {
        if (Array.isArray(val)) {
          for (let i = 0, len = val.length; i < len; ++i) {
            const v0 = val[i];
            const v1 = applyReviver(reviver, val, String(i), v0);
            if (v1 === void 0)
              delete val[i];
            else if (v1 !== v0)
              val[i] = v1;
          }
        } else if (val instanceof Map) {
          for (const k of Array.from(val.keys())) {
            const v0 = val.get(k);
            const v1 = applyReviver(reviver, val, k, v0);
            if (v1 === void 0)
              val.delete(k);
            else if (v1 !== v0)
              val.set(k, v1);
          }
        } else if (val instanceof Set) {
          for (const v0 of Array.from(val)) {
            const v1 = applyReviver(reviver, val, v0, v0);
            if (v1 === void 0)
              val.delete(v0);
            else if (v1 !== v0) {
              val.delete(v0);
              val.add(v1);
            }
          }
        } else {
          for (const [k, v0] of Object.entries(val)) {
            const v1 = applyReviver(reviver, val, k, v0);
            if (v1 === void 0)
              delete val[k];
            else if (v1 !== v0)
              val[k] = v1;
          }
        }
      }
      return reviver.call(obj, key2, val);
    }
    exports.applyReviver = applyReviver;
  }
});

// node_modules/yaml/dist/nodes/toJS.js
var require_toJS = __commonJS({
  "node_modules/yaml/dist/nodes/toJS.js"(exports) {
    "use strict";
    var identity = require_identity();
    function toJS(value, arg, ctx) {
      if (Array.isArray(value))
        return value.map((v, i) => toJS(v, String(i), ctx));
      if (value && typeof value.toJSON === "function") {
        if (!ctx || !identity.hasAnchor(value))
          return value.toJSON(arg, ctx);
        const data2 = { aliasCount: 0, count: 1, res: void 0 };
        ctx.anchors.set(value, data2);
        ctx.onCreate = (res2) => {
          data2.res = res2;
          delete ctx.onCreate;
        };
        const res = value.toJSON(arg, ctx);
        if (ctx.onCreate)
          ctx.onCreate(res);
        return res;
      }
      if (typeof value === "bigint" && !ctx?.keep)
        return Number(value);
      return value;
    }
    exports.toJS = toJS;
  }
});

// node_modules/yaml/dist/nodes/Node.js
var require_Node = __commonJS({
  "node_modules/yaml/dist/nodes/Node.js"(exports) {
    "use strict";
    var applyReviver = require_applyReviver();
    var identity = require_identity();
    var toJS = require_toJS();
    var NodeBase = class {
      constructor(type) {
        Object.defineProperty(this, identity.NODE_TYPE, { value: type });
      }
      /** Create a copy of this node.  */
      clone() {
        const copy2 = Object.create(Object.getPrototypeOf(this), Object.getOwnPropertyDescriptors(this));
        if (this.range)
          copy2.range = this.range.slice();
        return copy2;
      }
      /** A plain JavaScript representation of this node. */
      toJS(doc, { mapAsMap, maxAliasCount, onAnchor, reviver } = {}) {
        if (!identity.isDocument(doc))
          throw new TypeError("A document argument is required");
        const ctx = {
          anchors: /* @__PURE__ */ new Map(),
          doc,
          keep: true,
          mapAsMap: mapAsMap === true,
          mapKeyWarned: false,
          maxAliasCount: typeof maxAliasCount === "number" ? maxAliasCount : 100
        };
        const res = toJS.toJS(this, "", ctx);
        if (typeof onAnchor === "function")
          for (const { count, res: res2 } of ctx.anchors.values())
            onAnchor(res2, count);
        return typeof reviver === "function" ? applyReviver.applyReviver(reviver, { "": res }, "", res) : res;
      }
    };
    exports.NodeBase = NodeBase;
  }
});

// node_modules/yaml/dist/nodes/Alias.js
var require_Alias = __commonJS({
  "node_modules/yaml/dist/nodes/Alias.js"(exports) {
    "use strict";
    var anchors = require_anchors();
    var visit3 = require_visit();
    var identity = require_identity();
    var Node = require_Node();
    var toJS = require_toJS();
    var Alias = class extends Node.NodeBase {
      constructor(source) {
        super(identity.ALIAS);
        this.source = source;
        Object.defineProperty(this, "tag", {
          set() {
            throw new Error("Alias nodes cannot have tags");
          }
        });
      }
      /**
       * Resolve the value of this alias within `doc`, finding the last
       * instance of the `source` anchor before this node.
       */
      resolve(doc, ctx) {
        if (ctx?.maxAliasCount === 0)
          throw new ReferenceError("Alias resolution is disabled");
        let nodes;
        if (ctx?.aliasResolveCache) {
          nodes = ctx.aliasResolveCache;
        } else {
          nodes = [];
          visit3.visit(doc, {
            Node: (_key, node2) => {
              if (identity.isAlias(node2) || identity.hasAnchor(node2))
                nodes.push(node2);
            }
          });
          if (ctx)
            ctx.aliasResolveCache = nodes;
        }
        let found = void 0;
        for (const node2 of nodes) {
          if (node2 === this)
            break;
          if (node2.anchor === this.source)
            found = node2;
        }
        if (found && ctx) {
          const { anchors: anchors2, doc: doc2, maxAliasCount } = ctx;
          let data2 = anchors2.get(found);
          if (!data2) {
            toJS.toJS(found, null, ctx);
            data2 = anchors2.get(found);
          }
          if (data2?.res === void 0) {
            const msg = "This should not happen: Alias anchor was not resolved?";
            throw new ReferenceError(msg);
          }
          if (maxAliasCount >= 0) {
            data2.count += 1;
            if (data2.aliasCount === 0)
              data2.aliasCount = getAliasCount(doc2, found, anchors2);
            if (data2.count * data2.aliasCount > maxAliasCount) {
              const msg = "Excessive alias count indicates a resource exhaustion attack";
              throw new ReferenceError(msg);
            }
          }
        }
        return found;
      }
      toJSON(_arg, ctx) {
        if (!ctx)
          return { source: this.source };
        const source = this.resolve(ctx.doc, ctx);
        if (!source) {
          const msg = `Unresolved alias (the anchor must be set before the alias): ${this.source}`;
          throw new ReferenceError(msg);
        }
        return ctx.anchors.get(source).res;
      }
      toString(ctx, _onComment, _onChompKeep) {
        const src = `*${this.source}`;
        if (ctx) {
          anchors.anchorIsValid(this.source);
          if (ctx.options.verifyAliasOrder && !ctx.anchors.has(this.source)) {
            const msg = `Unresolved alias (the anchor must be set before the alias): ${this.source}`;
            throw new Error(msg);
          }
          if (ctx.implicitKey)
            return `${src} `;
        }
        return src;
      }
    };
    function getAliasCount(doc, node2, anchors2) {
      if (identity.isAlias(node2)) {
        const source = node2.resolve(doc);
        const anchor2 = anchors2 && source && anchors2.get(source);
        return anchor2 ? anchor2.count * anchor2.aliasCount : 0;
      } else if (identity.isCollection(node2)) {
        let count = 0;
        for (const item of node2.items) {
          const c = getAliasCount(doc, item, anchors2);
          if (c > count)
            count = c;
        }
        return count;
      } else if (identity.isPair(node2)) {
        const kc = getAliasCount(doc, node2.key, anchors2);
        const vc = getAliasCount(doc, node2.value, anchors2);
        return Math.max(kc, vc);
      }
      return 1;
    }
    exports.Alias = Alias;
  }
});

// node_modules/yaml/dist/nodes/Scalar.js
var require_Scalar = __commonJS({
  "node_modules/yaml/dist/nodes/Scalar.js"(exports) {
    "use strict";
    var identity = require_identity();
    var Node = require_Node();
    var toJS = require_toJS();
    var isScalarValue = (value) => !value || typeof value !== "function" && typeof value !== "object";
    var Scalar = class extends Node.NodeBase {
      constructor(value) {
        super(identity.SCALAR);
        this.value = value;
      }
      toJSON(arg, ctx) {
        return ctx?.keep ? this.value : toJS.toJS(this.value, arg, ctx);
      }
      toString() {
        return String(this.value);
      }
    };
    Scalar.BLOCK_FOLDED = "BLOCK_FOLDED";
    Scalar.BLOCK_LITERAL = "BLOCK_LITERAL";
    Scalar.PLAIN = "PLAIN";
    Scalar.QUOTE_DOUBLE = "QUOTE_DOUBLE";
    Scalar.QUOTE_SINGLE = "QUOTE_SINGLE";
    exports.Scalar = Scalar;
    exports.isScalarValue = isScalarValue;
  }
});

// node_modules/yaml/dist/doc/createNode.js
var require_createNode = __commonJS({
  "node_modules/yaml/dist/doc/createNode.js"(exports) {
    "use strict";
    var Alias = require_Alias();
    var identity = require_identity();
    var Scalar = require_Scalar();
    var defaultTagPrefix = "tag:yaml.org,2002:";
    function findTagObject(value, tagName, tags) {
      if (tagName) {
        const match = tags.filter((t) => t.tag === tagName);
        const tagObj = match.find((t) => !t.format) ?? match[0];
        if (!tagObj)
          throw new Error(`Tag ${tagName} not found`);
        return tagObj;
      }
      return tags.find((t) => t.identify?.(value) && !t.format);
    }
    function createNode(value, tagName, ctx) {
      if (identity.isDocument(value))
        value = value.contents;
      if (identity.isNode(value))
        return value;
      if (identity.isPair(value)) {
        const map = ctx.schema[identity.MAP].createNode?.(ctx.schema, null, ctx);
        map.items.push(value);
        return map;
      }
      if (value instanceof String || value instanceof Number || value instanceof Boolean || typeof BigInt !== "undefined" && value instanceof BigInt) {
        value = value.valueOf();
      }
      const { aliasDuplicateObjects, onAnchor, onTagObj, schema, sourceObjects } = ctx;
      let ref = void 0;
      if (aliasDuplicateObjects && value && typeof value === "object") {
        ref = sourceObjects.get(value);
        if (ref) {
          ref.anchor ?? (ref.anchor = onAnchor(value));
          return new Alias.Alias(ref.anchor);
        } else {
          ref = { anchor: null, node: null };
          sourceObjects.set(value, ref);
        }
      }
      if (tagName?.startsWith("!!"))
        tagName = defaultTagPrefix + tagName.slice(2);
      let tagObj = findTagObject(value, tagName, schema.tags);
      if (!tagObj) {
        if (value && typeof value.toJSON === "function") {
          value = value.toJSON();
        }
        if (!value || typeof value !== "object") {
          const node3 = new Scalar.Scalar(value);
          if (ref)
            ref.node = node3;
          return node3;
        }
        tagObj = value instanceof Map ? schema[identity.MAP] : Symbol.iterator in Object(value) ? schema[identity.SEQ] : schema[identity.MAP];
      }
      if (onTagObj) {
        onTagObj(tagObj);
        delete ctx.onTagObj;
      }
      const node2 = tagObj?.createNode ? tagObj.createNode(ctx.schema, value, ctx) : typeof tagObj?.nodeClass?.from === "function" ? tagObj.nodeClass.from(ctx.schema, value, ctx) : new Scalar.Scalar(value);
      if (tagName)
        node2.tag = tagName;
      else if (!tagObj.default)
        node2.tag = tagObj.tag;
      if (ref)
        ref.node = node2;
      return node2;
    }
    exports.createNode = createNode;
  }
});

// node_modules/yaml/dist/nodes/Collection.js
var require_Collection = __commonJS({
  "node_modules/yaml/dist/nodes/Collection.js"(exports) {
    "use strict";
    var createNode = require_createNode();
    var identity = require_identity();
    var Node = require_Node();
    function collectionFromPath(schema, path, value) {
      let v = value;
      for (let i = path.length - 1; i >= 0; --i) {
        const k = path[i];
        if (typeof k === "number" && Number.isInteger(k) && k >= 0) {
          const a = [];
          a[k] = v;
          v = a;
        } else {
          v = /* @__PURE__ */ new Map([[k, v]]);
        }
      }
      return createNode.createNode(v, void 0, {
        aliasDuplicateObjects: false,
        keepUndefined: false,
        onAnchor: () => {
          throw new Error("This should not happen, please report a bug.");
        },
        schema,
        sourceObjects: /* @__PURE__ */ new Map()
      });
    }
    var isEmptyPath = (path) => path == null || typeof path === "object" && !!path[Symbol.iterator]().next().done;
    var Collection = class extends Node.NodeBase {
      constructor(type, schema) {
        super(type);
        Object.defineProperty(this, "schema", {
          value: schema,
          configurable: true,
          enumerable: false,
          writable: true
        });
      }
      /**
       * Create a copy of this collection.
       *
       * @param schema - If defined, overwrites the original's schema
       */
      clone(schema) {
        const copy2 = Object.create(Object.getPrototypeOf(this), Object.getOwnPropertyDescriptors(this));
        if (schema)
          copy2.schema = schema;
        copy2.items = copy2.items.map((it) => identity.isNode(it) || identity.isPair(it) ? it.clone(schema) : it);
        if (this.range)
          copy2.range = this.range.slice();
        return copy2;
      }
      /**
       * Adds a value to the collection. For `!!map` and `!!omap` the value must
       * be a Pair instance or a `{ key, value }` object, which may not have a key
       * that already exists in the map.
       */
      addIn(path, value) {
        if (isEmptyPath(path))
          this.add(value);
        else {
          const [key2, ...rest] = path;
          const node2 = this.get(key2, true);
          if (identity.isCollection(node2))
            node2.addIn(rest, value);
          else if (node2 === void 0 && this.schema)
            this.set(key2, collectionFromPath(this.schema, rest, value));
          else
            throw new Error(`Expected YAML collection at ${key2}. Remaining path: ${rest}`);
        }
      }
      /**
       * Removes a value from the collection.
       * @returns `true` if the item was found and removed.
       */
      deleteIn(path) {
        const [key2, ...rest] = path;
        if (rest.length === 0)
          return this.delete(key2);
        const node2 = this.get(key2, true);
        if (identity.isCollection(node2))
          return node2.deleteIn(rest);
        else
          throw new Error(`Expected YAML collection at ${key2}. Remaining path: ${rest}`);
      }
      /**
       * Returns item at `key`, or `undefined` if not found. By default unwraps
       * scalar values from their surrounding node; to disable set `keepScalar` to
       * `true` (collections are always returned intact).
       */
      getIn(path, keepScalar) {
        const [key2, ...rest] = path;
        const node2 = this.get(key2, true);
        if (rest.length === 0)
          return !keepScalar && identity.isScalar(node2) ? node2.value : node2;
        else
          return identity.isCollection(node2) ? node2.getIn(rest, keepScalar) : void 0;
      }
      hasAllNullValues(allowScalar) {
        return this.items.every((node2) => {
          if (!identity.isPair(node2))
            return false;
          const n = node2.value;
          return n == null || allowScalar && identity.isScalar(n) && n.value == null && !n.commentBefore && !n.comment && !n.tag;
        });
      }
      /**
       * Checks if the collection includes a value with the key `key`.
       */
      hasIn(path) {
        const [key2, ...rest] = path;
        if (rest.length === 0)
          return this.has(key2);
        const node2 = this.get(key2, true);
        return identity.isCollection(node2) ? node2.hasIn(rest) : false;
      }
      /**
       * Sets a value in this collection. For `!!set`, `value` needs to be a
       * boolean to add/remove the item from the set.
       */
      setIn(path, value) {
        const [key2, ...rest] = path;
        if (rest.length === 0) {
          this.set(key2, value);
        } else {
          const node2 = this.get(key2, true);
          if (identity.isCollection(node2))
            node2.setIn(rest, value);
          else if (node2 === void 0 && this.schema)
            this.set(key2, collectionFromPath(this.schema, rest, value));
          else
            throw new Error(`Expected YAML collection at ${key2}. Remaining path: ${rest}`);
        }
      }
    };
    exports.Collection = Collection;
    exports.collectionFromPath = collectionFromPath;
    exports.isEmptyPath = isEmptyPath;
  }
});

// node_modules/yaml/dist/stringify/stringifyComment.js
var require_stringifyComment = __commonJS({
  "node_modules/yaml/dist/stringify/stringifyComment.js"(exports) {
    "use strict";
    var stringifyComment = (str) => str.replace(/^(?!$)(?: $)?/gm, "#");
    function indentComment(comment, indent2) {
      if (/^\n+$/.test(comment))
        return comment.substring(1);
      return indent2 ? comment.replace(/^(?! *$)/gm, indent2) : comment;
    }
    var lineComment = (str, indent2, comment) => str.endsWith("\n") ? indentComment(comment, indent2) : comment.includes("\n") ? "\n" + indentComment(comment, indent2) : (str.endsWith(" ") ? "" : " ") + comment;
    exports.indentComment = indentComment;
    exports.lineComment = lineComment;
    exports.stringifyComment = stringifyComment;
  }
});

// node_modules/yaml/dist/stringify/foldFlowLines.js
var require_foldFlowLines = __commonJS({
  "node_modules/yaml/dist/stringify/foldFlowLines.js"(exports) {
    "use strict";
    var FOLD_FLOW = "flow";
    var FOLD_BLOCK = "block";
    var FOLD_QUOTED = "quoted";
    function foldFlowLines(text2, indent2, mode = "flow", { indentAtStart, lineWidth = 80, minContentWidth = 20, onFold, onOverflow } = {}) {
      if (!lineWidth || lineWidth < 0)
        return text2;
      if (lineWidth < minContentWidth)
        minContentWidth = 0;
      const endStep = Math.max(1 + minContentWidth, 1 + lineWidth - indent2.length);
      if (text2.length <= endStep)
        return text2;
      const folds = [];
      const escapedFolds = {};
      let end = lineWidth - indent2.length;
      if (typeof indentAtStart === "number") {
        if (indentAtStart > lineWidth - Math.max(2, minContentWidth))
          folds.push(0);
        else
          end = lineWidth - indentAtStart;
      }
      let split = void 0;
      let prev = void 0;
      let overflow = false;
      let i = -1;
      let escStart = -1;
      let escEnd = -1;
      if (mode === FOLD_BLOCK) {
        i = consumeMoreIndentedLines(text2, i, indent2.length);
        if (i !== -1)
          end = i + endStep;
      }
      for (let ch; ch = text2[i += 1]; ) {
        if (mode === FOLD_QUOTED && ch === "\\") {
          escStart = i;
          switch (text2[i + 1]) {
            case "x":
              i += 3;
              break;
            case "u":
              i += 5;
              break;
            case "U":
              i += 9;
              break;
            default:
              i += 1;
          }
          escEnd = i;
        }
        if (ch === "\n") {
          if (mode === FOLD_BLOCK)
            i = consumeMoreIndentedLines(text2, i, indent2.length);
          end = i + indent2.length + endStep;
          split = void 0;
        } else {
          if (ch === " " && prev && prev !== " " && prev !== "\n" && prev !== "	") {
            const next2 = text2[i + 1];
            if (next2 && next2 !== " " && next2 !== "\n" && next2 !== "	")
              split = i;
          }
          if (i >= end) {
            if (split) {
              folds.push(split);
              end = split + endStep;
              split = void 0;
            } else if (mode === FOLD_QUOTED) {
              while (prev === " " || prev === "	") {
                prev = ch;
                ch = text2[i += 1];
                overflow = true;
              }
              const j = i > escEnd + 1 ? i - 2 : escStart - 1;
              if (escapedFolds[j])
                return text2;
              folds.push(j);
              escapedFolds[j] = true;
              end = j + endStep;
              split = void 0;
            } else {
              overflow = true;
            }
          }
        }
        prev = ch;
      }
      if (overflow && onOverflow)
        onOverflow();
      if (folds.length === 0)
        return text2;
      if (onFold)
        onFold();
      let res = text2.slice(0, folds[0]);
      for (let i2 = 0; i2 < folds.length; ++i2) {
        const fold2 = folds[i2];
        const end2 = folds[i2 + 1] || text2.length;
        if (fold2 === 0)
          res = `
${indent2}${text2.slice(0, end2)}`;
        else {
          if (mode === FOLD_QUOTED && escapedFolds[fold2])
            res += `${text2[fold2]}\\`;
          res += `
${indent2}${text2.slice(fold2 + 1, end2)}`;
        }
      }
      return res;
    }
    function consumeMoreIndentedLines(text2, i, indent2) {
      let end = i;
      let start = i + 1;
      let ch = text2[start];
      while (ch === " " || ch === "	") {
        if (i < start + indent2) {
          ch = text2[++i];
        } else {
          do {
            ch = text2[++i];
          } while (ch && ch !== "\n");
          end = i;
          start = i + 1;
          ch = text2[start];
        }
      }
      return end;
    }
    exports.FOLD_BLOCK = FOLD_BLOCK;
    exports.FOLD_FLOW = FOLD_FLOW;
    exports.FOLD_QUOTED = FOLD_QUOTED;
    exports.foldFlowLines = foldFlowLines;
  }
});

// node_modules/yaml/dist/stringify/stringifyString.js
var require_stringifyString = __commonJS({
  "node_modules/yaml/dist/stringify/stringifyString.js"(exports) {
    "use strict";
    var Scalar = require_Scalar();
    var foldFlowLines = require_foldFlowLines();
    var getFoldOptions = (ctx, isBlock) => ({
      indentAtStart: isBlock ? ctx.indent.length : ctx.indentAtStart,
      lineWidth: ctx.options.lineWidth,
      minContentWidth: ctx.options.minContentWidth
    });
    var containsDocumentMarker = (str) => /^(%|---|\.\.\.)/m.test(str);
    function lineLengthOverLimit(str, lineWidth, indentLength) {
      if (!lineWidth || lineWidth < 0)
        return false;
      const limit = lineWidth - indentLength;
      const strLen = str.length;
      if (strLen <= limit)
        return false;
      for (let i = 0, start = 0; i < strLen; ++i) {
        if (str[i] === "\n") {
          if (i - start > limit)
            return true;
          start = i + 1;
          if (strLen - start <= limit)
            return false;
        }
      }
      return true;
    }
    function doubleQuotedString(value, ctx) {
      const json = JSON.stringify(value);
      if (ctx.options.doubleQuotedAsJSON)
        return json;
      const { implicitKey } = ctx;
      const minMultiLineLength = ctx.options.doubleQuotedMinMultiLineLength;
      const indent2 = ctx.indent || (containsDocumentMarker(value) ? "  " : "");
      let str = "";
      let start = 0;
      for (let i = 0, ch = json[i]; ch; ch = json[++i]) {
        if (ch === " " && json[i + 1] === "\\" && json[i + 2] === "n") {
          str += json.slice(start, i) + "\\ ";
          i += 1;
          start = i;
          ch = "\\";
        }
        if (ch === "\\")
          switch (json[i + 1]) {
            case "u":
              {
                str += json.slice(start, i);
                const code = json.substr(i + 2, 4);
                switch (code) {
                  case "0000":
                    str += "\\0";
                    break;
                  case "0007":
                    str += "\\a";
                    break;
                  case "000b":
                    str += "\\v";
                    break;
                  case "001b":
                    str += "\\e";
                    break;
                  case "0085":
                    str += "\\N";
                    break;
                  case "00a0":
                    str += "\\_";
                    break;
                  case "2028":
                    str += "\\L";
                    break;
                  case "2029":
                    str += "\\P";
                    break;
                  default:
                    if (code.substr(0, 2) === "00")
                      str += "\\x" + code.substr(2);
                    else
                      str += json.substr(i, 6);
                }
                i += 5;
                start = i + 1;
              }
              break;
            case "n":
              if (implicitKey || json[i + 2] === '"' || json.length < minMultiLineLength) {
                i += 1;
              } else {
                str += json.slice(start, i) + "\n\n";
                while (json[i + 2] === "\\" && json[i + 3] === "n" && json[i + 4] !== '"') {
                  str += "\n";
                  i += 2;
                }
                str += indent2;
                if (json[i + 2] === " ")
                  str += "\\";
                i += 1;
                start = i + 1;
              }
              break;
            default:
              i += 1;
          }
      }
      str = start ? str + json.slice(start) : json;
      return implicitKey ? str : foldFlowLines.foldFlowLines(str, indent2, foldFlowLines.FOLD_QUOTED, getFoldOptions(ctx, false));
    }
    function singleQuotedString(value, ctx) {
      if (ctx.options.singleQuote === false || ctx.implicitKey && value.includes("\n") || /[ \t]\n|\n[ \t]/.test(value))
        return doubleQuotedString(value, ctx);
      const indent2 = ctx.indent || (containsDocumentMarker(value) ? "  " : "");
      const res = "'" + value.replace(/'/g, "''").replace(/\n+/g, `$&
${indent2}`) + "'";
      return ctx.implicitKey ? res : foldFlowLines.foldFlowLines(res, indent2, foldFlowLines.FOLD_FLOW, getFoldOptions(ctx, false));
    }
    function quotedString(value, ctx) {
      const { singleQuote } = ctx.options;
      let qs;
      if (singleQuote === false)
        qs = doubleQuotedString;
      else {
        const hasDouble = value.includes('"');
        const hasSingle = value.includes("'");
        if (hasDouble && !hasSingle)
          qs = singleQuotedString;
        else if (hasSingle && !hasDouble)
          qs = doubleQuotedString;
        else
          qs = singleQuote ? singleQuotedString : doubleQuotedString;
      }
      return qs(value, ctx);
    }
    var blockEndNewlines;
    try {
      blockEndNewlines = new RegExp("(^|(?<!\n))\n+(?!\n|$)", "g");
    } catch {
      blockEndNewlines = /\n+(?!\n|$)/g;
    }
    function blockString({ comment, type, value }, ctx, onComment, onChompKeep) {
      const { blockQuote, commentString, lineWidth } = ctx.options;
      if (!blockQuote || /\n[\t ]+$/.test(value)) {
        return quotedString(value, ctx);
      }
      const indent2 = ctx.indent || (ctx.forceBlockIndent || containsDocumentMarker(value) ? "  " : "");
      const literal2 = blockQuote === "literal" ? true : blockQuote === "folded" || type === Scalar.Scalar.BLOCK_FOLDED ? false : type === Scalar.Scalar.BLOCK_LITERAL ? true : !lineLengthOverLimit(value, lineWidth, indent2.length);
      if (!value)
        return literal2 ? "|\n" : ">\n";
      let chomp;
      let endStart;
      for (endStart = value.length; endStart > 0; --endStart) {
        const ch = value[endStart - 1];
        if (ch !== "\n" && ch !== "	" && ch !== " ")
          break;
      }
      let end = value.substring(endStart);
      const endNlPos = end.indexOf("\n");
      if (endNlPos === -1) {
        chomp = "-";
      } else if (value === end || endNlPos !== end.length - 1) {
        chomp = "+";
        if (onChompKeep)
          onChompKeep();
      } else {
        chomp = "";
      }
      if (end) {
        value = value.slice(0, -end.length);
        if (end[end.length - 1] === "\n")
          end = end.slice(0, -1);
        end = end.replace(blockEndNewlines, `$&${indent2}`);
      }
      let startWithSpace = false;
      let startEnd;
      let startNlPos = -1;
      for (startEnd = 0; startEnd < value.length; ++startEnd) {
        const ch = value[startEnd];
        if (ch === " ")
          startWithSpace = true;
        else if (ch === "\n")
          startNlPos = startEnd;
        else
          break;
      }
      let start = value.substring(0, startNlPos < startEnd ? startNlPos + 1 : startEnd);
      if (start) {
        value = value.substring(start.length);
        start = start.replace(/\n+/g, `$&${indent2}`);
      }
      const indentSize = indent2 ? "2" : "1";
      let header = (startWithSpace ? indentSize : "") + chomp;
      if (comment) {
        header += " " + commentString(comment.replace(/ ?[\r\n]+/g, " "));
        if (onComment)
          onComment();
      }
      if (!literal2) {
        const foldedValue = value.replace(/\n+/g, "\n$&").replace(/(?:^|\n)([\t ].*)(?:([\n\t ]*)\n(?![\n\t ]))?/g, "$1$2").replace(/\n+/g, `$&${indent2}`);
        let literalFallback = false;
        const foldOptions = getFoldOptions(ctx, true);
        if (blockQuote !== "folded" && type !== Scalar.Scalar.BLOCK_FOLDED) {
          foldOptions.onOverflow = () => {
            literalFallback = true;
          };
        }
        const body = foldFlowLines.foldFlowLines(`${start}${foldedValue}${end}`, indent2, foldFlowLines.FOLD_BLOCK, foldOptions);
        if (!literalFallback)
          return `>${header}
${indent2}${body}`;
      }
      value = value.replace(/\n+/g, `$&${indent2}`);
      return `|${header}
${indent2}${start}${value}${end}`;
    }
    function plainString(item, ctx, onComment, onChompKeep) {
      const { type, value } = item;
      const { actualString, implicitKey, indent: indent2, indentStep, inFlow } = ctx;
      if (implicitKey && value.includes("\n") || inFlow && /[[\]{},]/.test(value)) {
        return quotedString(value, ctx);
      }
      if (/^[\n\t ,[\]{}#&*!|>'"%@`]|^[?-]$|^[?-][ \t]|[\n:][ \t]|[ \t]\n|[\n\t ]#|[\n\t :]$/.test(value)) {
        return implicitKey || inFlow || !value.includes("\n") ? quotedString(value, ctx) : blockString(item, ctx, onComment, onChompKeep);
      }
      if (!implicitKey && !inFlow && type !== Scalar.Scalar.PLAIN && value.includes("\n")) {
        return blockString(item, ctx, onComment, onChompKeep);
      }
      if (containsDocumentMarker(value)) {
        if (indent2 === "") {
          ctx.forceBlockIndent = true;
          return blockString(item, ctx, onComment, onChompKeep);
        } else if (implicitKey && indent2 === indentStep) {
          return quotedString(value, ctx);
        }
      }
      const str = value.replace(/\n+/g, `$&
${indent2}`);
      if (actualString) {
        const test = (tag) => tag.default && tag.tag !== "tag:yaml.org,2002:str" && tag.test?.test(str);
        const { compat, tags } = ctx.doc.schema;
        if (tags.some(test) || compat?.some(test))
          return quotedString(value, ctx);
      }
      return implicitKey ? str : foldFlowLines.foldFlowLines(str, indent2, foldFlowLines.FOLD_FLOW, getFoldOptions(ctx, false));
    }
    function stringifyString(item, ctx, onComment, onChompKeep) {
      const { implicitKey, inFlow } = ctx;
      const ss = typeof item.value === "string" ? item : Object.assign({}, item, { value: String(item.value) });
      let { type } = item;
      if (type !== Scalar.Scalar.QUOTE_DOUBLE) {
        if (/[\x00-\x08\x0b-\x1f\x7f-\x9f\u{D800}-\u{DFFF}]/u.test(ss.value))
          type = Scalar.Scalar.QUOTE_DOUBLE;
      }
      const _stringify = (_type) => {
        switch (_type) {
          case Scalar.Scalar.BLOCK_FOLDED:
          case Scalar.Scalar.BLOCK_LITERAL:
            return implicitKey || inFlow ? quotedString(ss.value, ctx) : blockString(ss, ctx, onComment, onChompKeep);
          case Scalar.Scalar.QUOTE_DOUBLE:
            return doubleQuotedString(ss.value, ctx);
          case Scalar.Scalar.QUOTE_SINGLE:
            return singleQuotedString(ss.value, ctx);
          case Scalar.Scalar.PLAIN:
            return plainString(ss, ctx, onComment, onChompKeep);
          default:
            return null;
        }
      };
      let res = _stringify(type);
      if (res === null) {
        const { defaultKeyType, defaultStringType } = ctx.options;
        const t = implicitKey && defaultKeyType || defaultStringType;
        res = _stringify(t);
        if (res === null)
          throw new Error(`Unsupported default string type ${t}`);
      }
      return res;
    }
    exports.stringifyString = stringifyString;
  }
});

// node_modules/yaml/dist/stringify/stringify.js
var require_stringify = __commonJS({
  "node_modules/yaml/dist/stringify/stringify.js"(exports) {
    "use strict";
    var anchors = require_anchors();
    var identity = require_identity();
    var stringifyComment = require_stringifyComment();
    var stringifyString = require_stringifyString();
    function createStringifyContext(doc, options) {
      const opt = Object.assign({
        blockQuote: true,
        commentString: stringifyComment.stringifyComment,
        defaultKeyType: null,
        defaultStringType: "PLAIN",
        directives: null,
        doubleQuotedAsJSON: false,
        doubleQuotedMinMultiLineLength: 40,
        falseStr: "false",
        flowCollectionPadding: true,
        indentSeq: true,
        lineWidth: 80,
        minContentWidth: 20,
        nullStr: "null",
        simpleKeys: false,
        singleQuote: null,
        trailingComma: false,
        trueStr: "true",
        verifyAliasOrder: true
      }, doc.schema.toStringOptions, options);
      let inFlow;
      switch (opt.collectionStyle) {
        case "block":
          inFlow = false;
          break;
        case "flow":
          inFlow = true;
          break;
        default:
          inFlow = null;
      }
      return {
        anchors: /* @__PURE__ */ new Set(),
        doc,
        flowCollectionPadding: opt.flowCollectionPadding ? " " : "",
        indent: "",
        indentStep: typeof opt.indent === "number" ? " ".repeat(opt.indent) : "  ",
        inFlow,
        options: opt
      };
    }
    function getTagObject(tags, item) {
      if (item.tag) {
        const match = tags.filter((t) => t.tag === item.tag);
        if (match.length > 0)
          return match.find((t) => t.format === item.format) ?? match[0];
      }
      let tagObj = void 0;
      let obj;
      if (identity.isScalar(item)) {
        obj = item.value;
        let match = tags.filter((t) => t.identify?.(obj));
        if (match.length > 1) {
          const testMatch = match.filter((t) => t.test);
          if (testMatch.length > 0)
            match = testMatch;
        }
        tagObj = match.find((t) => t.format === item.format) ?? match.find((t) => !t.format);
      } else {
        obj = item;
        tagObj = tags.find((t) => t.nodeClass && obj instanceof t.nodeClass);
      }
      if (!tagObj) {
        const name = obj?.constructor?.name ?? (obj === null ? "null" : typeof obj);
        throw new Error(`Tag not resolved for ${name} value`);
      }
      return tagObj;
    }
    function stringifyProps(node2, tagObj, { anchors: anchors$1, doc }) {
      if (!doc.directives)
        return "";
      const props = [];
      const anchor2 = (identity.isScalar(node2) || identity.isCollection(node2)) && node2.anchor;
      if (anchor2 && anchors.anchorIsValid(anchor2)) {
        anchors$1.add(anchor2);
        props.push(`&${anchor2}`);
      }
      const tag = node2.tag ?? (tagObj.default ? null : tagObj.tag);
      if (tag)
        props.push(doc.directives.tagString(tag));
      return props.join(" ");
    }
    function stringify(item, ctx, onComment, onChompKeep) {
      if (identity.isPair(item))
        return item.toString(ctx, onComment, onChompKeep);
      if (identity.isAlias(item)) {
        if (ctx.doc.directives)
          return item.toString(ctx);
        if (ctx.resolvedAliases?.has(item)) {
          throw new TypeError(`Cannot stringify circular structure without alias nodes`);
        } else {
          if (ctx.resolvedAliases)
            ctx.resolvedAliases.add(item);
          else
            ctx.resolvedAliases = /* @__PURE__ */ new Set([item]);
          item = item.resolve(ctx.doc);
        }
      }
      let tagObj = void 0;
      const node2 = identity.isNode(item) ? item : ctx.doc.createNode(item, { onTagObj: (o) => tagObj = o });
      tagObj ?? (tagObj = getTagObject(ctx.doc.schema.tags, node2));
      const props = stringifyProps(node2, tagObj, ctx);
      if (props.length > 0)
        ctx.indentAtStart = (ctx.indentAtStart ?? 0) + props.length + 1;
      const str = typeof tagObj.stringify === "function" ? tagObj.stringify(node2, ctx, onComment, onChompKeep) : identity.isScalar(node2) ? stringifyString.stringifyString(node2, ctx, onComment, onChompKeep) : node2.toString(ctx, onComment, onChompKeep);
      if (!props)
        return str;
      return identity.isScalar(node2) || str[0] === "{" || str[0] === "[" ? `${props} ${str}` : `${props}
${ctx.indent}${str}`;
    }
    exports.createStringifyContext = createStringifyContext;
    exports.stringify = stringify;
  }
});

// node_modules/yaml/dist/stringify/stringifyPair.js
var require_stringifyPair = __commonJS({
  "node_modules/yaml/dist/stringify/stringifyPair.js"(exports) {
    "use strict";
    var identity = require_identity();
    var Scalar = require_Scalar();
    var stringify = require_stringify();
    var stringifyComment = require_stringifyComment();
    function stringifyPair({ key: key2, value }, ctx, onComment, onChompKeep) {
      const { allNullValues, doc, indent: indent2, indentStep, options: { commentString, indentSeq, simpleKeys } } = ctx;
      let keyComment = identity.isNode(key2) && key2.comment || null;
      if (simpleKeys) {
        if (keyComment) {
          throw new Error("With simple keys, key nodes cannot have comments");
        }
        if (identity.isCollection(key2) || !identity.isNode(key2) && typeof key2 === "object") {
          const msg = "With simple keys, collection cannot be used as a key value";
          throw new Error(msg);
        }
      }
      let explicitKey = !simpleKeys && (!key2 || keyComment && value == null && !ctx.inFlow || identity.isCollection(key2) || (identity.isScalar(key2) ? key2.type === Scalar.Scalar.BLOCK_FOLDED || key2.type === Scalar.Scalar.BLOCK_LITERAL : typeof key2 === "object"));
      ctx = Object.assign({}, ctx, {
        allNullValues: false,
        implicitKey: !explicitKey && (simpleKeys || !allNullValues),
        indent: indent2 + indentStep
      });
      let keyCommentDone = false;
      let chompKeep = false;
      let str = stringify.stringify(key2, ctx, () => keyCommentDone = true, () => chompKeep = true);
      if (!explicitKey && !ctx.inFlow && str.length > 1024) {
        if (simpleKeys)
          throw new Error("With simple keys, single line scalar must not span more than 1024 characters");
        explicitKey = true;
      }
      if (ctx.inFlow) {
        if (allNullValues || value == null) {
          if (keyCommentDone && onComment)
            onComment();
          return str === "" ? "?" : explicitKey ? `? ${str}` : str;
        }
      } else if (allNullValues && !simpleKeys || value == null && explicitKey) {
        str = `? ${str}`;
        if (keyComment && !keyCommentDone) {
          str += stringifyComment.lineComment(str, ctx.indent, commentString(keyComment));
        } else if (chompKeep && onChompKeep)
          onChompKeep();
        return str;
      }
      if (keyCommentDone)
        keyComment = null;
      if (explicitKey) {
        if (keyComment)
          str += stringifyComment.lineComment(str, ctx.indent, commentString(keyComment));
        str = `? ${str}
${indent2}:`;
      } else {
        str = `${str}:`;
        if (keyComment)
          str += stringifyComment.lineComment(str, ctx.indent, commentString(keyComment));
      }
      let vsb, vcb, valueComment;
      if (identity.isNode(value)) {
        vsb = !!value.spaceBefore;
        vcb = value.commentBefore;
        valueComment = value.comment;
      } else {
        vsb = false;
        vcb = null;
        valueComment = null;
        if (value && typeof value === "object")
          value = doc.createNode(value);
      }
      ctx.implicitKey = false;
      if (!explicitKey && !keyComment && identity.isScalar(value))
        ctx.indentAtStart = str.length + 1;
      chompKeep = false;
      if (!indentSeq && indentStep.length >= 2 && !ctx.inFlow && !explicitKey && identity.isSeq(value) && !value.flow && !value.tag && !value.anchor) {
        ctx.indent = ctx.indent.substring(2);
      }
      let valueCommentDone = false;
      const valueStr = stringify.stringify(value, ctx, () => valueCommentDone = true, () => chompKeep = true);
      let ws = " ";
      if (keyComment || vsb || vcb) {
        ws = vsb ? "\n" : "";
        if (vcb) {
          const cs = commentString(vcb);
          ws += `
${stringifyComment.indentComment(cs, ctx.indent)}`;
        }
        if (valueStr === "" && !ctx.inFlow) {
          if (ws === "\n" && valueComment)
            ws = "\n\n";
        } else {
          ws += `
${ctx.indent}`;
        }
      } else if (!explicitKey && identity.isCollection(value)) {
        const vs0 = valueStr[0];
        const nl0 = valueStr.indexOf("\n");
        const hasNewline = nl0 !== -1;
        const flow = ctx.inFlow ?? value.flow ?? value.items.length === 0;
        if (hasNewline || !flow) {
          let hasPropsLine = false;
          if (hasNewline && (vs0 === "&" || vs0 === "!")) {
            let sp0 = valueStr.indexOf(" ");
            if (vs0 === "&" && sp0 !== -1 && sp0 < nl0 && valueStr[sp0 + 1] === "!") {
              sp0 = valueStr.indexOf(" ", sp0 + 1);
            }
            if (sp0 === -1 || nl0 < sp0)
              hasPropsLine = true;
          }
          if (!hasPropsLine)
            ws = `
${ctx.indent}`;
        }
      } else if (valueStr === "" || valueStr[0] === "\n") {
        ws = "";
      }
      str += ws + valueStr;
      if (ctx.inFlow) {
        if (valueCommentDone && onComment)
          onComment();
      } else if (valueComment && !valueCommentDone) {
        str += stringifyComment.lineComment(str, ctx.indent, commentString(valueComment));
      } else if (chompKeep && onChompKeep) {
        onChompKeep();
      }
      return str;
    }
    exports.stringifyPair = stringifyPair;
  }
});

// node_modules/yaml/dist/log.js
var require_log = __commonJS({
  "node_modules/yaml/dist/log.js"(exports) {
    "use strict";
    var node_process = __require("process");
    function debug(logLevel, ...messages) {
      if (logLevel === "debug")
        console.log(...messages);
    }
    function warn(logLevel, warning) {
      if (logLevel === "debug" || logLevel === "warn") {
        if (typeof node_process.emitWarning === "function")
          node_process.emitWarning(warning);
        else
          console.warn(warning);
      }
    }
    exports.debug = debug;
    exports.warn = warn;
  }
});

// node_modules/yaml/dist/schema/yaml-1.1/merge.js
var require_merge = __commonJS({
  "node_modules/yaml/dist/schema/yaml-1.1/merge.js"(exports) {
    "use strict";
    var identity = require_identity();
    var Scalar = require_Scalar();
    var MERGE_KEY = "<<";
    var merge3 = {
      identify: (value) => value === MERGE_KEY || typeof value === "symbol" && value.description === MERGE_KEY,
      default: "key",
      tag: "tag:yaml.org,2002:merge",
      test: /^<<$/,
      resolve: () => Object.assign(new Scalar.Scalar(Symbol(MERGE_KEY)), {
        addToJSMap: addMergeToJSMap
      }),
      stringify: () => MERGE_KEY
    };
    var isMergeKey = (ctx, key2) => (merge3.identify(key2) || identity.isScalar(key2) && (!key2.type || key2.type === Scalar.Scalar.PLAIN) && merge3.identify(key2.value)) && ctx?.doc.schema.tags.some((tag) => tag.tag === merge3.tag && tag.default);
    function addMergeToJSMap(ctx, map, value) {
      const source = resolveAliasValue(ctx, value);
      if (identity.isSeq(source))
        for (const it of source.items)
          mergeValue(ctx, map, it);
      else if (Array.isArray(source))
        for (const it of source)
          mergeValue(ctx, map, it);
      else
        mergeValue(ctx, map, source);
    }
    function mergeValue(ctx, map, value) {
      const source = resolveAliasValue(ctx, value);
      if (!identity.isMap(source))
        throw new Error("Merge sources must be maps or map aliases");
      const srcMap = source.toJSON(null, ctx, Map);
      for (const [key2, value2] of srcMap) {
        if (map instanceof Map) {
          if (!map.has(key2))
            map.set(key2, value2);
        } else if (map instanceof Set) {
          map.add(key2);
        } else if (!Object.prototype.hasOwnProperty.call(map, key2)) {
          Object.defineProperty(map, key2, {
            value: value2,
            writable: true,
            enumerable: true,
            configurable: true
          });
        }
      }
      return map;
    }
    function resolveAliasValue(ctx, value) {
      return ctx && identity.isAlias(value) ? value.resolve(ctx.doc, ctx) : value;
    }
    exports.addMergeToJSMap = addMergeToJSMap;
    exports.isMergeKey = isMergeKey;
    exports.merge = merge3;
  }
});

// node_modules/yaml/dist/nodes/addPairToJSMap.js
var require_addPairToJSMap = __commonJS({
  "node_modules/yaml/dist/nodes/addPairToJSMap.js"(exports) {
    "use strict";
    var log = require_log();
    var merge3 = require_merge();
    var stringify = require_stringify();
    var identity = require_identity();
    var toJS = require_toJS();
    function addPairToJSMap(ctx, map, { key: key2, value }) {
      if (identity.isNode(key2) && key2.addToJSMap)
        key2.addToJSMap(ctx, map, value);
      else if (merge3.isMergeKey(ctx, key2))
        merge3.addMergeToJSMap(ctx, map, value);
      else {
        const jsKey = toJS.toJS(key2, "", ctx);
        if (map instanceof Map) {
          map.set(jsKey, toJS.toJS(value, jsKey, ctx));
        } else if (map instanceof Set) {
          map.add(jsKey);
        } else {
          const stringKey = stringifyKey(key2, jsKey, ctx);
          const jsValue = toJS.toJS(value, stringKey, ctx);
          if (stringKey in map)
            Object.defineProperty(map, stringKey, {
              value: jsValue,
              writable: true,
              enumerable: true,
              configurable: true
            });
          else
            map[stringKey] = jsValue;
        }
      }
      return map;
    }
    function stringifyKey(key2, jsKey, ctx) {
      if (jsKey === null)
        return "";
      if (typeof jsKey !== "object")
        return String(jsKey);
      if (identity.isNode(key2) && ctx?.doc) {
        const strCtx = stringify.createStringifyContext(ctx.doc, {});
        strCtx.anchors = /* @__PURE__ */ new Set();
        for (const node2 of ctx.anchors.keys())
          strCtx.anchors.add(node2.anchor);
        strCtx.inFlow = true;
        strCtx.inStringifyKey = true;
        const strKey = key2.toString(strCtx);
        if (!ctx.mapKeyWarned) {
          let jsonStr = JSON.stringify(strKey);
          if (jsonStr.length > 40)
            jsonStr = jsonStr.substring(0, 36) + '..."';
          log.warn(ctx.doc.options.logLevel, `Keys with collection values will be stringified due to JS Object restrictions: ${jsonStr}. Set mapAsMap: true to use object keys.`);
          ctx.mapKeyWarned = true;
        }
        return strKey;
      }
      return JSON.stringify(jsKey);
    }
    exports.addPairToJSMap = addPairToJSMap;
  }
});

// node_modules/yaml/dist/nodes/Pair.js
var require_Pair = __commonJS({
  "node_modules/yaml/dist/nodes/Pair.js"(exports) {
    "use strict";
    var createNode = require_createNode();
    var stringifyPair = require_stringifyPair();
    var addPairToJSMap = require_addPairToJSMap();
    var identity = require_identity();
    function createPair(key2, value, ctx) {
      const k = createNode.createNode(key2, void 0, ctx);
      const v = createNode.createNode(value, void 0, ctx);
      return new Pair(k, v);
    }
    var Pair = class _Pair {
      constructor(key2, value = null) {
        Object.defineProperty(this, identity.NODE_TYPE, { value: identity.PAIR });
        this.key = key2;
        this.value = value;
      }
      clone(schema) {
        let { key: key2, value } = this;
        if (identity.isNode(key2))
          key2 = key2.clone(schema);
        if (identity.isNode(value))
          value = value.clone(schema);
        return new _Pair(key2, value);
      }
      toJSON(_, ctx) {
        const pair = ctx?.mapAsMap ? /* @__PURE__ */ new Map() : {};
        return addPairToJSMap.addPairToJSMap(ctx, pair, this);
      }
      toString(ctx, onComment, onChompKeep) {
        return ctx?.doc ? stringifyPair.stringifyPair(this, ctx, onComment, onChompKeep) : JSON.stringify(this);
      }
    };
    exports.Pair = Pair;
    exports.createPair = createPair;
  }
});

// node_modules/yaml/dist/stringify/stringifyCollection.js
var require_stringifyCollection = __commonJS({
  "node_modules/yaml/dist/stringify/stringifyCollection.js"(exports) {
    "use strict";
    var identity = require_identity();
    var stringify = require_stringify();
    var stringifyComment = require_stringifyComment();
    function stringifyCollection(collection, ctx, options) {
      const flow = ctx.inFlow ?? collection.flow;
      const stringify2 = flow ? stringifyFlowCollection : stringifyBlockCollection;
      return stringify2(collection, ctx, options);
    }
    function stringifyBlockCollection({ comment, items: items2 }, ctx, { blockItemPrefix, flowChars, itemIndent, onChompKeep, onComment }) {
      const { indent: indent2, options: { commentString } } = ctx;
      const itemCtx = Object.assign({}, ctx, { indent: itemIndent, type: null });
      let chompKeep = false;
      const lines = [];
      for (let i = 0; i < items2.length; ++i) {
        const item = items2[i];
        let comment2 = null;
        if (identity.isNode(item)) {
          if (!chompKeep && item.spaceBefore)
            lines.push("");
          addCommentBefore(ctx, lines, item.commentBefore, chompKeep);
          if (item.comment)
            comment2 = item.comment;
        } else if (identity.isPair(item)) {
          const ik = identity.isNode(item.key) ? item.key : null;
          if (ik) {
            if (!chompKeep && ik.spaceBefore)
              lines.push("");
            addCommentBefore(ctx, lines, ik.commentBefore, chompKeep);
          }
        }
        chompKeep = false;
        let str2 = stringify.stringify(item, itemCtx, () => comment2 = null, () => chompKeep = true);
        if (comment2)
          str2 += stringifyComment.lineComment(str2, itemIndent, commentString(comment2));
        if (chompKeep && comment2)
          chompKeep = false;
        lines.push(blockItemPrefix + str2);
      }
      let str;
      if (lines.length === 0) {
        str = flowChars.start + flowChars.end;
      } else {
        str = lines[0];
        for (let i = 1; i < lines.length; ++i) {
          const line = lines[i];
          str += line ? `
${indent2}${line}` : "\n";
        }
      }
      if (comment) {
        str += "\n" + stringifyComment.indentComment(commentString(comment), indent2);
        if (onComment)
          onComment();
      } else if (chompKeep && onChompKeep)
        onChompKeep();
      return str;
    }
    function stringifyFlowCollection({ items: items2 }, ctx, { flowChars, itemIndent }) {
      const { indent: indent2, indentStep, flowCollectionPadding: fcPadding, options: { commentString } } = ctx;
      itemIndent += indentStep;
      const itemCtx = Object.assign({}, ctx, {
        indent: itemIndent,
        inFlow: true,
        type: null
      });
      let reqNewline = false;
      let linesAtValue = 0;
      const lines = [];
      for (let i = 0; i < items2.length; ++i) {
        const item = items2[i];
        let comment = null;
        if (identity.isNode(item)) {
          if (item.spaceBefore)
            lines.push("");
          addCommentBefore(ctx, lines, item.commentBefore, false);
          if (item.comment)
            comment = item.comment;
        } else if (identity.isPair(item)) {
          const ik = identity.isNode(item.key) ? item.key : null;
          if (ik) {
            if (ik.spaceBefore)
              lines.push("");
            addCommentBefore(ctx, lines, ik.commentBefore, false);
            if (ik.comment)
              reqNewline = true;
          }
          const iv = identity.isNode(item.value) ? item.value : null;
          if (iv) {
            if (iv.comment)
              comment = iv.comment;
            if (iv.commentBefore)
              reqNewline = true;
          } else if (item.value == null && ik?.comment) {
            comment = ik.comment;
          }
        }
        if (comment)
          reqNewline = true;
        let str = stringify.stringify(item, itemCtx, () => comment = null);
        reqNewline || (reqNewline = lines.length > linesAtValue || str.includes("\n"));
        if (i < items2.length - 1) {
          str += ",";
        } else if (ctx.options.trailingComma) {
          if (ctx.options.lineWidth > 0) {
            reqNewline || (reqNewline = lines.reduce((sum2, line) => sum2 + line.length + 2, 2) + (str.length + 2) > ctx.options.lineWidth);
          }
          if (reqNewline) {
            str += ",";
          }
        }
        if (comment)
          str += stringifyComment.lineComment(str, itemIndent, commentString(comment));
        lines.push(str);
        linesAtValue = lines.length;
      }
      const { start, end } = flowChars;
      if (lines.length === 0) {
        return start + end;
      } else {
        if (!reqNewline) {
          const len = lines.reduce((sum2, line) => sum2 + line.length + 2, 2);
          reqNewline = ctx.options.lineWidth > 0 && len > ctx.options.lineWidth;
        }
        if (reqNewline) {
          let str = start;
          for (const line of lines)
            str += line ? `
${indentStep}${indent2}${line}` : "\n";
          return `${str}
${indent2}${end}`;
        } else {
          return `${start}${fcPadding}${lines.join(" ")}${fcPadding}${end}`;
        }
      }
    }
    function addCommentBefore({ indent: indent2, options: { commentString } }, lines, comment, chompKeep) {
      if (comment && chompKeep)
        comment = comment.replace(/^\n+/, "");
      if (comment) {
        const ic = stringifyComment.indentComment(commentString(comment), indent2);
        lines.push(ic.trimStart());
      }
    }
    exports.stringifyCollection = stringifyCollection;
  }
});

// node_modules/yaml/dist/nodes/YAMLMap.js
var require_YAMLMap = __commonJS({
  "node_modules/yaml/dist/nodes/YAMLMap.js"(exports) {
    "use strict";
    var stringifyCollection = require_stringifyCollection();
    var addPairToJSMap = require_addPairToJSMap();
    var Collection = require_Collection();
    var identity = require_identity();
    var Pair = require_Pair();
    var Scalar = require_Scalar();
    function findPair(items2, key2) {
      const k = identity.isScalar(key2) ? key2.value : key2;
      for (const it of items2) {
        if (identity.isPair(it)) {
          if (it.key === key2 || it.key === k)
            return it;
          if (identity.isScalar(it.key) && it.key.value === k)
            return it;
        }
      }
      return void 0;
    }
    var YAMLMap = class extends Collection.Collection {
      static get tagName() {
        return "tag:yaml.org,2002:map";
      }
      constructor(schema) {
        super(identity.MAP, schema);
        this.items = [];
      }
      /**
       * A generic collection parsing method that can be extended
       * to other node classes that inherit from YAMLMap
       */
      static from(schema, obj, ctx) {
        const { keepUndefined, replacer } = ctx;
        const map = new this(schema);
        const add = (key2, value) => {
          if (typeof replacer === "function")
            value = replacer.call(obj, key2, value);
          else if (Array.isArray(replacer) && !replacer.includes(key2))
            return;
          if (value !== void 0 || keepUndefined)
            map.items.push(Pair.createPair(key2, value, ctx));
        };
        if (obj instanceof Map) {
          for (const [key2, value] of obj)
            add(key2, value);
        } else if (obj && typeof obj === "object") {
          for (const key2 of Object.keys(obj))
            add(key2, obj[key2]);
        }
        if (typeof schema.sortMapEntries === "function") {
          map.items.sort(schema.sortMapEntries);
        }
        return map;
      }
      /**
       * Adds a value to the collection.
       *
       * @param overwrite - If not set `true`, using a key that is already in the
       *   collection will throw. Otherwise, overwrites the previous value.
       */
      add(pair, overwrite) {
        let _pair;
        if (identity.isPair(pair))
          _pair = pair;
        else if (!pair || typeof pair !== "object" || !("key" in pair)) {
          _pair = new Pair.Pair(pair, pair?.value);
        } else
          _pair = new Pair.Pair(pair.key, pair.value);
        const prev = findPair(this.items, _pair.key);
        const sortEntries = this.schema?.sortMapEntries;
        if (prev) {
          if (!overwrite)
            throw new Error(`Key ${_pair.key} already set`);
          if (identity.isScalar(prev.value) && Scalar.isScalarValue(_pair.value))
            prev.value.value = _pair.value;
          else
            prev.value = _pair.value;
        } else if (sortEntries) {
          const i = this.items.findIndex((item) => sortEntries(_pair, item) < 0);
          if (i === -1)
            this.items.push(_pair);
          else
            this.items.splice(i, 0, _pair);
        } else {
          this.items.push(_pair);
        }
      }
      delete(key2) {
        const it = findPair(this.items, key2);
        if (!it)
          return false;
        const del = this.items.splice(this.items.indexOf(it), 1);
        return del.length > 0;
      }
      get(key2, keepScalar) {
        const it = findPair(this.items, key2);
        const node2 = it?.value;
        return (!keepScalar && identity.isScalar(node2) ? node2.value : node2) ?? void 0;
      }
      has(key2) {
        return !!findPair(this.items, key2);
      }
      set(key2, value) {
        this.add(new Pair.Pair(key2, value), true);
      }
      /**
       * @param ctx - Conversion context, originally set in Document#toJS()
       * @param {Class} Type - If set, forces the returned collection type
       * @returns Instance of Type, Map, or Object
       */
      toJSON(_, ctx, Type) {
        const map = Type ? new Type() : ctx?.mapAsMap ? /* @__PURE__ */ new Map() : {};
        if (ctx?.onCreate)
          ctx.onCreate(map);
        for (const item of this.items)
          addPairToJSMap.addPairToJSMap(ctx, map, item);
        return map;
      }
      toString(ctx, onComment, onChompKeep) {
        if (!ctx)
          return JSON.stringify(this);
        for (const item of this.items) {
          if (!identity.isPair(item))
            throw new Error(`Map items must all be pairs; found ${JSON.stringify(item)} instead`);
        }
        if (!ctx.allNullValues && this.hasAllNullValues(false))
          ctx = Object.assign({}, ctx, { allNullValues: true });
        return stringifyCollection.stringifyCollection(this, ctx, {
          blockItemPrefix: "",
          flowChars: { start: "{", end: "}" },
          itemIndent: ctx.indent || "",
          onChompKeep,
          onComment
        });
      }
    };
    exports.YAMLMap = YAMLMap;
    exports.findPair = findPair;
  }
});

// node_modules/yaml/dist/schema/common/map.js
var require_map = __commonJS({
  "node_modules/yaml/dist/schema/common/map.js"(exports) {
    "use strict";
    var identity = require_identity();
    var YAMLMap = require_YAMLMap();
    var map = {
      collection: "map",
      default: true,
      nodeClass: YAMLMap.YAMLMap,
      tag: "tag:yaml.org,2002:map",
      resolve(map2, onError) {
        if (!identity.isMap(map2))
          onError("Expected a mapping for this tag");
        return map2;
      },
      createNode: (schema, obj, ctx) => YAMLMap.YAMLMap.from(schema, obj, ctx)
    };
    exports.map = map;
  }
});

// node_modules/yaml/dist/nodes/YAMLSeq.js
var require_YAMLSeq = __commonJS({
  "node_modules/yaml/dist/nodes/YAMLSeq.js"(exports) {
    "use strict";
    var createNode = require_createNode();
    var stringifyCollection = require_stringifyCollection();
    var Collection = require_Collection();
    var identity = require_identity();
    var Scalar = require_Scalar();
    var toJS = require_toJS();
    var YAMLSeq = class extends Collection.Collection {
      static get tagName() {
        return "tag:yaml.org,2002:seq";
      }
      constructor(schema) {
        super(identity.SEQ, schema);
        this.items = [];
      }
      add(value) {
        this.items.push(value);
      }
      /**
       * Removes a value from the collection.
       *
       * `key` must contain a representation of an integer for this to succeed.
       * It may be wrapped in a `Scalar`.
       *
       * @returns `true` if the item was found and removed.
       */
      delete(key2) {
        const idx = asItemIndex(key2);
        if (typeof idx !== "number")
          return false;
        const del = this.items.splice(idx, 1);
        return del.length > 0;
      }
      get(key2, keepScalar) {
        const idx = asItemIndex(key2);
        if (typeof idx !== "number")
          return void 0;
        const it = this.items[idx];
        return !keepScalar && identity.isScalar(it) ? it.value : it;
      }
      /**
       * Checks if the collection includes a value with the key `key`.
       *
       * `key` must contain a representation of an integer for this to succeed.
       * It may be wrapped in a `Scalar`.
       */
      has(key2) {
        const idx = asItemIndex(key2);
        return typeof idx === "number" && idx < this.items.length;
      }
      /**
       * Sets a value in this collection. For `!!set`, `value` needs to be a
       * boolean to add/remove the item from the set.
       *
       * If `key` does not contain a representation of an integer, this will throw.
       * It may be wrapped in a `Scalar`.
       */
      set(key2, value) {
        const idx = asItemIndex(key2);
        if (typeof idx !== "number")
          throw new Error(`Expected a valid index, not ${key2}.`);
        const prev = this.items[idx];
        if (identity.isScalar(prev) && Scalar.isScalarValue(value))
          prev.value = value;
        else
          this.items[idx] = value;
      }
      toJSON(_, ctx) {
        const seq = [];
        if (ctx?.onCreate)
          ctx.onCreate(seq);
        let i = 0;
        for (const item of this.items)
          seq.push(toJS.toJS(item, String(i++), ctx));
        return seq;
      }
      toString(ctx, onComment, onChompKeep) {
        if (!ctx)
          return JSON.stringify(this);
        return stringifyCollection.stringifyCollection(this, ctx, {
          blockItemPrefix: "- ",
          flowChars: { start: "[", end: "]" },
          itemIndent: (ctx.indent || "") + "  ",
          onChompKeep,
          onComment
        });
      }
      static from(schema, obj, ctx) {
        const { replacer } = ctx;
        const seq = new this(schema);
        if (obj && Symbol.iterator in Object(obj)) {
          let i = 0;
          for (let it of obj) {
            if (typeof replacer === "function") {
              const key2 = obj instanceof Set ? it : String(i++);
              it = replacer.call(obj, key2, it);
            }
            seq.items.push(createNode.createNode(it, void 0, ctx));
          }
        }
        return seq;
      }
    };
    function asItemIndex(key2) {
      let idx = identity.isScalar(key2) ? key2.value : key2;
      if (idx && typeof idx === "string")
        idx = Number(idx);
      return typeof idx === "number" && Number.isInteger(idx) && idx >= 0 ? idx : null;
    }
    exports.YAMLSeq = YAMLSeq;
  }
});

// node_modules/yaml/dist/schema/common/seq.js
var require_seq = __commonJS({
  "node_modules/yaml/dist/schema/common/seq.js"(exports) {
    "use strict";
    var identity = require_identity();
    var YAMLSeq = require_YAMLSeq();
    var seq = {
      collection: "seq",
      default: true,
      nodeClass: YAMLSeq.YAMLSeq,
      tag: "tag:yaml.org,2002:seq",
      resolve(seq2, onError) {
        if (!identity.isSeq(seq2))
          onError("Expected a sequence for this tag");
        return seq2;
      },
      createNode: (schema, obj, ctx) => YAMLSeq.YAMLSeq.from(schema, obj, ctx)
    };
    exports.seq = seq;
  }
});

// node_modules/yaml/dist/schema/common/string.js
var require_string = __commonJS({
  "node_modules/yaml/dist/schema/common/string.js"(exports) {
    "use strict";
    var stringifyString = require_stringifyString();
    var string3 = {
      identify: (value) => typeof value === "string",
      default: true,
      tag: "tag:yaml.org,2002:str",
      resolve: (str) => str,
      stringify(item, ctx, onComment, onChompKeep) {
        ctx = Object.assign({ actualString: true }, ctx);
        return stringifyString.stringifyString(item, ctx, onComment, onChompKeep);
      }
    };
    exports.string = string3;
  }
});

// node_modules/yaml/dist/schema/common/null.js
var require_null = __commonJS({
  "node_modules/yaml/dist/schema/common/null.js"(exports) {
    "use strict";
    var Scalar = require_Scalar();
    var nullTag = {
      identify: (value) => value == null,
      createNode: () => new Scalar.Scalar(null),
      default: true,
      tag: "tag:yaml.org,2002:null",
      test: /^(?:~|[Nn]ull|NULL)?$/,
      resolve: () => new Scalar.Scalar(null),
      stringify: ({ source }, ctx) => typeof source === "string" && nullTag.test.test(source) ? source : ctx.options.nullStr
    };
    exports.nullTag = nullTag;
  }
});

// node_modules/yaml/dist/schema/core/bool.js
var require_bool = __commonJS({
  "node_modules/yaml/dist/schema/core/bool.js"(exports) {
    "use strict";
    var Scalar = require_Scalar();
    var boolTag = {
      identify: (value) => typeof value === "boolean",
      default: true,
      tag: "tag:yaml.org,2002:bool",
      test: /^(?:[Tt]rue|TRUE|[Ff]alse|FALSE)$/,
      resolve: (str) => new Scalar.Scalar(str[0] === "t" || str[0] === "T"),
      stringify({ source, value }, ctx) {
        if (source && boolTag.test.test(source)) {
          const sv = source[0] === "t" || source[0] === "T";
          if (value === sv)
            return source;
        }
        return value ? ctx.options.trueStr : ctx.options.falseStr;
      }
    };
    exports.boolTag = boolTag;
  }
});

// node_modules/yaml/dist/stringify/stringifyNumber.js
var require_stringifyNumber = __commonJS({
  "node_modules/yaml/dist/stringify/stringifyNumber.js"(exports) {
    "use strict";
    function stringifyNumber({ format, minFractionDigits, tag, value }) {
      if (typeof value === "bigint")
        return String(value);
      const num = typeof value === "number" ? value : Number(value);
      if (!isFinite(num))
        return isNaN(num) ? ".nan" : num < 0 ? "-.inf" : ".inf";
      let n = Object.is(value, -0) ? "-0" : JSON.stringify(value);
      if (!format && minFractionDigits && (!tag || tag === "tag:yaml.org,2002:float") && /^-?\d/.test(n) && !n.includes("e")) {
        let i = n.indexOf(".");
        if (i < 0) {
          i = n.length;
          n += ".";
        }
        let d = minFractionDigits - (n.length - i - 1);
        while (d-- > 0)
          n += "0";
      }
      return n;
    }
    exports.stringifyNumber = stringifyNumber;
  }
});

// node_modules/yaml/dist/schema/core/float.js
var require_float = __commonJS({
  "node_modules/yaml/dist/schema/core/float.js"(exports) {
    "use strict";
    var Scalar = require_Scalar();
    var stringifyNumber = require_stringifyNumber();
    var floatNaN = {
      identify: (value) => typeof value === "number",
      default: true,
      tag: "tag:yaml.org,2002:float",
      test: /^(?:[-+]?\.(?:inf|Inf|INF)|\.nan|\.NaN|\.NAN)$/,
      resolve: (str) => str.slice(-3).toLowerCase() === "nan" ? NaN : str[0] === "-" ? Number.NEGATIVE_INFINITY : Number.POSITIVE_INFINITY,
      stringify: stringifyNumber.stringifyNumber
    };
    var floatExp = {
      identify: (value) => typeof value === "number",
      default: true,
      tag: "tag:yaml.org,2002:float",
      format: "EXP",
      test: /^[-+]?(?:\.[0-9]+|[0-9]+(?:\.[0-9]*)?)[eE][-+]?[0-9]+$/,
      resolve: (str) => parseFloat(str),
      stringify(node2) {
        const num = Number(node2.value);
        return isFinite(num) ? num.toExponential() : stringifyNumber.stringifyNumber(node2);
      }
    };
    var float = {
      identify: (value) => typeof value === "number",
      default: true,
      tag: "tag:yaml.org,2002:float",
      test: /^[-+]?(?:\.[0-9]+|[0-9]+\.[0-9]*)$/,
      resolve(str) {
        const node2 = new Scalar.Scalar(parseFloat(str));
        const dot = str.indexOf(".");
        if (dot !== -1 && str[str.length - 1] === "0")
          node2.minFractionDigits = str.length - dot - 1;
        return node2;
      },
      stringify: stringifyNumber.stringifyNumber
    };
    exports.float = float;
    exports.floatExp = floatExp;
    exports.floatNaN = floatNaN;
  }
});

// node_modules/yaml/dist/schema/core/int.js
var require_int = __commonJS({
  "node_modules/yaml/dist/schema/core/int.js"(exports) {
    "use strict";
    var stringifyNumber = require_stringifyNumber();
    var intIdentify = (value) => typeof value === "bigint" || Number.isInteger(value);
    var intResolve = (str, offset, radix, { intAsBigInt }) => intAsBigInt ? BigInt(str) : parseInt(str.substring(offset), radix);
    function intStringify(node2, radix, prefix) {
      const { value } = node2;
      if (intIdentify(value) && value >= 0)
        return prefix + value.toString(radix);
      return stringifyNumber.stringifyNumber(node2);
    }
    var intOct = {
      identify: (value) => intIdentify(value) && value >= 0,
      default: true,
      tag: "tag:yaml.org,2002:int",
      format: "OCT",
      test: /^0o[0-7]+$/,
      resolve: (str, _onError, opt) => intResolve(str, 2, 8, opt),
      stringify: (node2) => intStringify(node2, 8, "0o")
    };
    var int2 = {
      identify: intIdentify,
      default: true,
      tag: "tag:yaml.org,2002:int",
      test: /^[-+]?[0-9]+$/,
      resolve: (str, _onError, opt) => intResolve(str, 0, 10, opt),
      stringify: stringifyNumber.stringifyNumber
    };
    var intHex = {
      identify: (value) => intIdentify(value) && value >= 0,
      default: true,
      tag: "tag:yaml.org,2002:int",
      format: "HEX",
      test: /^0x[0-9a-fA-F]+$/,
      resolve: (str, _onError, opt) => intResolve(str, 2, 16, opt),
      stringify: (node2) => intStringify(node2, 16, "0x")
    };
    exports.int = int2;
    exports.intHex = intHex;
    exports.intOct = intOct;
  }
});

// node_modules/yaml/dist/schema/core/schema.js
var require_schema = __commonJS({
  "node_modules/yaml/dist/schema/core/schema.js"(exports) {
    "use strict";
    var map = require_map();
    var _null3 = require_null();
    var seq = require_seq();
    var string3 = require_string();
    var bool = require_bool();
    var float = require_float();
    var int2 = require_int();
    var schema = [
      map.map,
      seq.seq,
      string3.string,
      _null3.nullTag,
      bool.boolTag,
      int2.intOct,
      int2.int,
      int2.intHex,
      float.floatNaN,
      float.floatExp,
      float.float
    ];
    exports.schema = schema;
  }
});

// node_modules/yaml/dist/schema/json/schema.js
var require_schema2 = __commonJS({
  "node_modules/yaml/dist/schema/json/schema.js"(exports) {
    "use strict";
    var Scalar = require_Scalar();
    var map = require_map();
    var seq = require_seq();
    function intIdentify(value) {
      return typeof value === "bigint" || Number.isInteger(value);
    }
    var stringifyJSON = ({ value }) => JSON.stringify(value);
    var jsonScalars = [
      {
        identify: (value) => typeof value === "string",
        default: true,
        tag: "tag:yaml.org,2002:str",
        resolve: (str) => str,
        stringify: stringifyJSON
      },
      {
        identify: (value) => value == null,
        createNode: () => new Scalar.Scalar(null),
        default: true,
        tag: "tag:yaml.org,2002:null",
        test: /^null$/,
        resolve: () => null,
        stringify: stringifyJSON
      },
      {
        identify: (value) => typeof value === "boolean",
        default: true,
        tag: "tag:yaml.org,2002:bool",
        test: /^true$|^false$/,
        resolve: (str) => str === "true",
        stringify: stringifyJSON
      },
      {
        identify: intIdentify,
        default: true,
        tag: "tag:yaml.org,2002:int",
        test: /^-?(?:0|[1-9][0-9]*)$/,
        resolve: (str, _onError, { intAsBigInt }) => intAsBigInt ? BigInt(str) : parseInt(str, 10),
        stringify: ({ value }) => intIdentify(value) ? value.toString() : JSON.stringify(value)
      },
      {
        identify: (value) => typeof value === "number",
        default: true,
        tag: "tag:yaml.org,2002:float",
        test: /^-?(?:0|[1-9][0-9]*)(?:\.[0-9]*)?(?:[eE][-+]?[0-9]+)?$/,
        resolve: (str) => parseFloat(str),
        stringify: stringifyJSON
      }
    ];
    var jsonError = {
      default: true,
      tag: "",
      test: /^/,
      resolve(str, onError) {
        onError(`Unresolved plain scalar ${JSON.stringify(str)}`);
        return str;
      }
    };
    var schema = [map.map, seq.seq].concat(jsonScalars, jsonError);
    exports.schema = schema;
  }
});

// node_modules/yaml/dist/schema/yaml-1.1/binary.js
var require_binary = __commonJS({
  "node_modules/yaml/dist/schema/yaml-1.1/binary.js"(exports) {
    "use strict";
    var node_buffer = __require("buffer");
    var Scalar = require_Scalar();
    var stringifyString = require_stringifyString();
    var binary = {
      identify: (value) => value instanceof Uint8Array,
      // Buffer inherits from Uint8Array
      default: false,
      tag: "tag:yaml.org,2002:binary",
      /**
       * Returns a Buffer in node and an Uint8Array in browsers
       *
       * To use the resulting buffer as an image, you'll want to do something like:
       *
       *   const blob = new Blob([buffer], { type: 'image/jpeg' })
       *   document.querySelector('#photo').src = URL.createObjectURL(blob)
       */
      resolve(src, onError) {
        if (typeof node_buffer.Buffer === "function") {
          return node_buffer.Buffer.from(src, "base64");
        } else if (typeof atob === "function") {
          const str = atob(src.replace(/[\n\r]/g, ""));
          const buffer = new Uint8Array(str.length);
          for (let i = 0; i < str.length; ++i)
            buffer[i] = str.charCodeAt(i);
          return buffer;
        } else {
          onError("This environment does not support reading binary tags; either Buffer or atob is required");
          return src;
        }
      },
      stringify({ comment, type, value }, ctx, onComment, onChompKeep) {
        if (!value)
          return "";
        const buf = value;
        let str;
        if (typeof node_buffer.Buffer === "function") {
          str = buf instanceof node_buffer.Buffer ? buf.toString("base64") : node_buffer.Buffer.from(buf.buffer).toString("base64");
        } else if (typeof btoa === "function") {
          let s = "";
          for (let i = 0; i < buf.length; ++i)
            s += String.fromCharCode(buf[i]);
          str = btoa(s);
        } else {
          throw new Error("This environment does not support writing binary tags; either Buffer or btoa is required");
        }
        type ?? (type = Scalar.Scalar.BLOCK_LITERAL);
        if (type !== Scalar.Scalar.QUOTE_DOUBLE) {
          const lineWidth = Math.max(ctx.options.lineWidth - ctx.indent.length, ctx.options.minContentWidth);
          const n = Math.ceil(str.length / lineWidth);
          const lines = new Array(n);
          for (let i = 0, o = 0; i < n; ++i, o += lineWidth) {
            lines[i] = str.substr(o, lineWidth);
          }
          str = lines.join(type === Scalar.Scalar.BLOCK_LITERAL ? "\n" : " ");
        }
        return stringifyString.stringifyString({ comment, type, value: str }, ctx, onComment, onChompKeep);
      }
    };
    exports.binary = binary;
  }
});

// node_modules/yaml/dist/schema/yaml-1.1/pairs.js
var require_pairs = __commonJS({
  "node_modules/yaml/dist/schema/yaml-1.1/pairs.js"(exports) {
    "use strict";
    var identity = require_identity();
    var Pair = require_Pair();
    var Scalar = require_Scalar();
    var YAMLSeq = require_YAMLSeq();
    function resolvePairs(seq, onError) {
      if (identity.isSeq(seq)) {
        for (let i = 0; i < seq.items.length; ++i) {
          let item = seq.items[i];
          if (identity.isPair(item))
            continue;
          else if (identity.isMap(item)) {
            if (item.items.length > 1)
              onError("Each pair must have its own sequence indicator");
            const pair = item.items[0] || new Pair.Pair(new Scalar.Scalar(null));
            if (item.commentBefore)
              pair.key.commentBefore = pair.key.commentBefore ? `${item.commentBefore}
${pair.key.commentBefore}` : item.commentBefore;
            if (item.comment) {
              const cn = pair.value ?? pair.key;
              cn.comment = cn.comment ? `${item.comment}
${cn.comment}` : item.comment;
            }
            item = pair;
          }
          seq.items[i] = identity.isPair(item) ? item : new Pair.Pair(item);
        }
      } else
        onError("Expected a sequence for this tag");
      return seq;
    }
    function createPairs(schema, iterable, ctx) {
      const { replacer } = ctx;
      const pairs2 = new YAMLSeq.YAMLSeq(schema);
      pairs2.tag = "tag:yaml.org,2002:pairs";
      let i = 0;
      if (iterable && Symbol.iterator in Object(iterable))
        for (let it of iterable) {
          if (typeof replacer === "function")
            it = replacer.call(iterable, String(i++), it);
          let key2, value;
          if (Array.isArray(it)) {
            if (it.length === 2) {
              key2 = it[0];
              value = it[1];
            } else
              throw new TypeError(`Expected [key, value] tuple: ${it}`);
          } else if (it && it instanceof Object) {
            const keys = Object.keys(it);
            if (keys.length === 1) {
              key2 = keys[0];
              value = it[key2];
            } else {
              throw new TypeError(`Expected tuple with one key, not ${keys.length} keys`);
            }
          } else {
            key2 = it;
          }
          pairs2.items.push(Pair.createPair(key2, value, ctx));
        }
      return pairs2;
    }
    var pairs = {
      collection: "seq",
      default: false,
      tag: "tag:yaml.org,2002:pairs",
      resolve: resolvePairs,
      createNode: createPairs
    };
    exports.createPairs = createPairs;
    exports.pairs = pairs;
    exports.resolvePairs = resolvePairs;
  }
});

// node_modules/yaml/dist/schema/yaml-1.1/omap.js
var require_omap = __commonJS({
  "node_modules/yaml/dist/schema/yaml-1.1/omap.js"(exports) {
    "use strict";
    var identity = require_identity();
    var toJS = require_toJS();
    var YAMLMap = require_YAMLMap();
    var YAMLSeq = require_YAMLSeq();
    var pairs = require_pairs();
    var YAMLOMap = class _YAMLOMap extends YAMLSeq.YAMLSeq {
      constructor() {
        super();
        this.add = YAMLMap.YAMLMap.prototype.add.bind(this);
        this.delete = YAMLMap.YAMLMap.prototype.delete.bind(this);
        this.get = YAMLMap.YAMLMap.prototype.get.bind(this);
        this.has = YAMLMap.YAMLMap.prototype.has.bind(this);
        this.set = YAMLMap.YAMLMap.prototype.set.bind(this);
        this.tag = _YAMLOMap.tag;
      }
      /**
       * If `ctx` is given, the return type is actually `Map<unknown, unknown>`,
       * but TypeScript won't allow widening the signature of a child method.
       */
      toJSON(_, ctx) {
        if (!ctx)
          return super.toJSON(_);
        const map = /* @__PURE__ */ new Map();
        if (ctx?.onCreate)
          ctx.onCreate(map);
        for (const pair of this.items) {
          let key2, value;
          if (identity.isPair(pair)) {
            key2 = toJS.toJS(pair.key, "", ctx);
            value = toJS.toJS(pair.value, key2, ctx);
          } else {
            key2 = toJS.toJS(pair, "", ctx);
          }
          if (map.has(key2))
            throw new Error("Ordered maps must not include duplicate keys");
          map.set(key2, value);
        }
        return map;
      }
      static from(schema, iterable, ctx) {
        const pairs$1 = pairs.createPairs(schema, iterable, ctx);
        const omap2 = new this();
        omap2.items = pairs$1.items;
        return omap2;
      }
    };
    YAMLOMap.tag = "tag:yaml.org,2002:omap";
    var omap = {
      collection: "seq",
      identify: (value) => value instanceof Map,
      nodeClass: YAMLOMap,
      default: false,
      tag: "tag:yaml.org,2002:omap",
      resolve(seq, onError) {
        const pairs$1 = pairs.resolvePairs(seq, onError);
        const seenKeys = [];
        for (const { key: key2 } of pairs$1.items) {
          if (identity.isScalar(key2)) {
            if (seenKeys.includes(key2.value)) {
              onError(`Ordered maps must not include duplicate keys: ${key2.value}`);
            } else {
              seenKeys.push(key2.value);
            }
          }
        }
        return Object.assign(new YAMLOMap(), pairs$1);
      },
      createNode: (schema, iterable, ctx) => YAMLOMap.from(schema, iterable, ctx)
    };
    exports.YAMLOMap = YAMLOMap;
    exports.omap = omap;
  }
});

// node_modules/yaml/dist/schema/yaml-1.1/bool.js
var require_bool2 = __commonJS({
  "node_modules/yaml/dist/schema/yaml-1.1/bool.js"(exports) {
    "use strict";
    var Scalar = require_Scalar();
    function boolStringify({ value, source }, ctx) {
      const boolObj = value ? trueTag : falseTag;
      if (source && boolObj.test.test(source))
        return source;
      return value ? ctx.options.trueStr : ctx.options.falseStr;
    }
    var trueTag = {
      identify: (value) => value === true,
      default: true,
      tag: "tag:yaml.org,2002:bool",
      test: /^(?:Y|y|[Yy]es|YES|[Tt]rue|TRUE|[Oo]n|ON)$/,
      resolve: () => new Scalar.Scalar(true),
      stringify: boolStringify
    };
    var falseTag = {
      identify: (value) => value === false,
      default: true,
      tag: "tag:yaml.org,2002:bool",
      test: /^(?:N|n|[Nn]o|NO|[Ff]alse|FALSE|[Oo]ff|OFF)$/,
      resolve: () => new Scalar.Scalar(false),
      stringify: boolStringify
    };
    exports.falseTag = falseTag;
    exports.trueTag = trueTag;
  }
});

// node_modules/yaml/dist/schema/yaml-1.1/float.js
var require_float2 = __commonJS({
  "node_modules/yaml/dist/schema/yaml-1.1/float.js"(exports) {
    "use strict";
    var Scalar = require_Scalar();
    var stringifyNumber = require_stringifyNumber();
    var floatNaN = {
      identify: (value) => typeof value === "number",
      default: true,
      tag: "tag:yaml.org,2002:float",
      test: /^(?:[-+]?\.(?:inf|Inf|INF)|\.nan|\.NaN|\.NAN)$/,
      resolve: (str) => str.slice(-3).toLowerCase() === "nan" ? NaN : str[0] === "-" ? Number.NEGATIVE_INFINITY : Number.POSITIVE_INFINITY,
      stringify: stringifyNumber.stringifyNumber
    };
    var floatExp = {
      identify: (value) => typeof value === "number",
      default: true,
      tag: "tag:yaml.org,2002:float",
      format: "EXP",
      test: /^[-+]?(?:[0-9][0-9_]*)?(?:\.[0-9_]*)?[eE][-+]?[0-9]+$/,
      resolve: (str) => parseFloat(str.replace(/_/g, "")),
      stringify(node2) {
        const num = Number(node2.value);
        return isFinite(num) ? num.toExponential() : stringifyNumber.stringifyNumber(node2);
      }
    };
    var float = {
      identify: (value) => typeof value === "number",
      default: true,
      tag: "tag:yaml.org,2002:float",
      test: /^[-+]?(?:[0-9][0-9_]*)?\.[0-9_]*$/,
      resolve(str) {
        const node2 = new Scalar.Scalar(parseFloat(str.replace(/_/g, "")));
        const dot = str.indexOf(".");
        if (dot !== -1) {
          const f = str.substring(dot + 1).replace(/_/g, "");
          if (f[f.length - 1] === "0")
            node2.minFractionDigits = f.length;
        }
        return node2;
      },
      stringify: stringifyNumber.stringifyNumber
    };
    exports.float = float;
    exports.floatExp = floatExp;
    exports.floatNaN = floatNaN;
  }
});

// node_modules/yaml/dist/schema/yaml-1.1/int.js
var require_int2 = __commonJS({
  "node_modules/yaml/dist/schema/yaml-1.1/int.js"(exports) {
    "use strict";
    var stringifyNumber = require_stringifyNumber();
    var intIdentify = (value) => typeof value === "bigint" || Number.isInteger(value);
    function intResolve(str, offset, radix, { intAsBigInt }) {
      const sign = str[0];
      if (sign === "-" || sign === "+")
        offset += 1;
      str = str.substring(offset).replace(/_/g, "");
      if (intAsBigInt) {
        switch (radix) {
          case 2:
            str = `0b${str}`;
            break;
          case 8:
            str = `0o${str}`;
            break;
          case 16:
            str = `0x${str}`;
            break;
        }
        const n2 = BigInt(str);
        return sign === "-" ? BigInt(-1) * n2 : n2;
      }
      const n = parseInt(str, radix);
      return sign === "-" ? -1 * n : n;
    }
    function intStringify(node2, radix, prefix) {
      const { value } = node2;
      if (intIdentify(value)) {
        const str = value.toString(radix);
        return value < 0 ? "-" + prefix + str.substr(1) : prefix + str;
      }
      return stringifyNumber.stringifyNumber(node2);
    }
    var intBin = {
      identify: intIdentify,
      default: true,
      tag: "tag:yaml.org,2002:int",
      format: "BIN",
      test: /^[-+]?0b[0-1_]+$/,
      resolve: (str, _onError, opt) => intResolve(str, 2, 2, opt),
      stringify: (node2) => intStringify(node2, 2, "0b")
    };
    var intOct = {
      identify: intIdentify,
      default: true,
      tag: "tag:yaml.org,2002:int",
      format: "OCT",
      test: /^[-+]?0[0-7_]+$/,
      resolve: (str, _onError, opt) => intResolve(str, 1, 8, opt),
      stringify: (node2) => intStringify(node2, 8, "0")
    };
    var int2 = {
      identify: intIdentify,
      default: true,
      tag: "tag:yaml.org,2002:int",
      test: /^[-+]?[0-9][0-9_]*$/,
      resolve: (str, _onError, opt) => intResolve(str, 0, 10, opt),
      stringify: stringifyNumber.stringifyNumber
    };
    var intHex = {
      identify: intIdentify,
      default: true,
      tag: "tag:yaml.org,2002:int",
      format: "HEX",
      test: /^[-+]?0x[0-9a-fA-F_]+$/,
      resolve: (str, _onError, opt) => intResolve(str, 2, 16, opt),
      stringify: (node2) => intStringify(node2, 16, "0x")
    };
    exports.int = int2;
    exports.intBin = intBin;
    exports.intHex = intHex;
    exports.intOct = intOct;
  }
});

// node_modules/yaml/dist/schema/yaml-1.1/set.js
var require_set = __commonJS({
  "node_modules/yaml/dist/schema/yaml-1.1/set.js"(exports) {
    "use strict";
    var identity = require_identity();
    var Pair = require_Pair();
    var YAMLMap = require_YAMLMap();
    var YAMLSet = class _YAMLSet extends YAMLMap.YAMLMap {
      constructor(schema) {
        super(schema);
        this.tag = _YAMLSet.tag;
      }
      add(key2) {
        let pair;
        if (identity.isPair(key2))
          pair = key2;
        else if (key2 && typeof key2 === "object" && "key" in key2 && "value" in key2 && key2.value === null)
          pair = new Pair.Pair(key2.key, null);
        else
          pair = new Pair.Pair(key2, null);
        const prev = YAMLMap.findPair(this.items, pair.key);
        if (!prev)
          this.items.push(pair);
      }
      /**
       * If `keepPair` is `true`, returns the Pair matching `key`.
       * Otherwise, returns the value of that Pair's key.
       */
      get(key2, keepPair) {
        const pair = YAMLMap.findPair(this.items, key2);
        return !keepPair && identity.isPair(pair) ? identity.isScalar(pair.key) ? pair.key.value : pair.key : pair;
      }
      set(key2, value) {
        if (typeof value !== "boolean")
          throw new Error(`Expected boolean value for set(key, value) in a YAML set, not ${typeof value}`);
        const prev = YAMLMap.findPair(this.items, key2);
        if (prev && !value) {
          this.items.splice(this.items.indexOf(prev), 1);
        } else if (!prev && value) {
          this.items.push(new Pair.Pair(key2));
        }
      }
      toJSON(_, ctx) {
        return super.toJSON(_, ctx, Set);
      }
      toString(ctx, onComment, onChompKeep) {
        if (!ctx)
          return JSON.stringify(this);
        if (this.hasAllNullValues(true))
          return super.toString(Object.assign({}, ctx, { allNullValues: true }), onComment, onChompKeep);
        else
          throw new Error("Set items must all have null values");
      }
      static from(schema, iterable, ctx) {
        const { replacer } = ctx;
        const set2 = new this(schema);
        if (iterable && Symbol.iterator in Object(iterable))
          for (let value of iterable) {
            if (typeof replacer === "function")
              value = replacer.call(iterable, value, value);
            set2.items.push(Pair.createPair(value, null, ctx));
          }
        return set2;
      }
    };
    YAMLSet.tag = "tag:yaml.org,2002:set";
    var set = {
      collection: "map",
      identify: (value) => value instanceof Set,
      nodeClass: YAMLSet,
      default: false,
      tag: "tag:yaml.org,2002:set",
      createNode: (schema, iterable, ctx) => YAMLSet.from(schema, iterable, ctx),
      resolve(map, onError) {
        if (identity.isMap(map)) {
          if (map.hasAllNullValues(true))
            return Object.assign(new YAMLSet(), map);
          else
            onError("Set items must all have null values");
        } else
          onError("Expected a mapping for this tag");
        return map;
      }
    };
    exports.YAMLSet = YAMLSet;
    exports.set = set;
  }
});

// node_modules/yaml/dist/schema/yaml-1.1/timestamp.js
var require_timestamp = __commonJS({
  "node_modules/yaml/dist/schema/yaml-1.1/timestamp.js"(exports) {
    "use strict";
    var stringifyNumber = require_stringifyNumber();
    function parseSexagesimal(str, asBigInt) {
      const sign = str[0];
      const parts = sign === "-" || sign === "+" ? str.substring(1) : str;
      const num = (n) => asBigInt ? BigInt(n) : Number(n);
      const res = parts.replace(/_/g, "").split(":").reduce((res2, p) => res2 * num(60) + num(p), num(0));
      return sign === "-" ? num(-1) * res : res;
    }
    function stringifySexagesimal(node2) {
      let { value } = node2;
      let num = (n) => n;
      if (typeof value === "bigint")
        num = (n) => BigInt(n);
      else if (isNaN(value) || !isFinite(value))
        return stringifyNumber.stringifyNumber(node2);
      let sign = "";
      if (value < 0) {
        sign = "-";
        value *= num(-1);
      }
      const _60 = num(60);
      const parts = [value % _60];
      if (value < 60) {
        parts.unshift(0);
      } else {
        value = (value - parts[0]) / _60;
        parts.unshift(value % _60);
        if (value >= 60) {
          value = (value - parts[0]) / _60;
          parts.unshift(value);
        }
      }
      return sign + parts.map((n) => String(n).padStart(2, "0")).join(":").replace(/000000\d*$/, "");
    }
    var intTime = {
      identify: (value) => typeof value === "bigint" || Number.isInteger(value),
      default: true,
      tag: "tag:yaml.org,2002:int",
      format: "TIME",
      test: /^[-+]?[0-9][0-9_]*(?::[0-5]?[0-9])+$/,
      resolve: (str, _onError, { intAsBigInt }) => parseSexagesimal(str, intAsBigInt),
      stringify: stringifySexagesimal
    };
    var floatTime = {
      identify: (value) => typeof value === "number",
      default: true,
      tag: "tag:yaml.org,2002:float",
      format: "TIME",
      test: /^[-+]?[0-9][0-9_]*(?::[0-5]?[0-9])+\.[0-9_]*$/,
      resolve: (str) => parseSexagesimal(str, false),
      stringify: stringifySexagesimal
    };
    var timestamp = {
      identify: (value) => value instanceof Date,
      default: true,
      tag: "tag:yaml.org,2002:timestamp",
      // If the time zone is omitted, the timestamp is assumed to be specified in UTC. The time part
      // may be omitted altogether, resulting in a date format. In such a case, the time part is
      // assumed to be 00:00:00Z (start of day, UTC).
      test: RegExp("^([0-9]{4})-([0-9]{1,2})-([0-9]{1,2})(?:(?:t|T|[ \\t]+)([0-9]{1,2}):([0-9]{1,2}):([0-9]{1,2}(\\.[0-9]+)?)(?:[ \\t]*(Z|[-+][012]?[0-9](?::[0-9]{2})?))?)?$"),
      resolve(str) {
        const match = str.match(timestamp.test);
        if (!match)
          throw new Error("!!timestamp expects a date, starting with yyyy-mm-dd");
        const [, year, month, day, hour, minute, second] = match.map(Number);
        const millisec = match[7] ? Number((match[7] + "00").substr(1, 3)) : 0;
        let date3 = Date.UTC(year, month - 1, day, hour || 0, minute || 0, second || 0, millisec);
        const tz = match[8];
        if (tz && tz !== "Z") {
          let d = parseSexagesimal(tz, false);
          if (Math.abs(d) < 30)
            d *= 60;
          date3 -= 6e4 * d;
        }
        return new Date(date3);
      },
      stringify: ({ value }) => value?.toISOString().replace(/(T00:00:00)?\.000Z$/, "") ?? ""
    };
    exports.floatTime = floatTime;
    exports.intTime = intTime;
    exports.timestamp = timestamp;
  }
});

// node_modules/yaml/dist/schema/yaml-1.1/schema.js
var require_schema3 = __commonJS({
  "node_modules/yaml/dist/schema/yaml-1.1/schema.js"(exports) {
    "use strict";
    var map = require_map();
    var _null3 = require_null();
    var seq = require_seq();
    var string3 = require_string();
    var binary = require_binary();
    var bool = require_bool2();
    var float = require_float2();
    var int2 = require_int2();
    var merge3 = require_merge();
    var omap = require_omap();
    var pairs = require_pairs();
    var set = require_set();
    var timestamp = require_timestamp();
    var schema = [
      map.map,
      seq.seq,
      string3.string,
      _null3.nullTag,
      bool.trueTag,
      bool.falseTag,
      int2.intBin,
      int2.intOct,
      int2.int,
      int2.intHex,
      float.floatNaN,
      float.floatExp,
      float.float,
      binary.binary,
      merge3.merge,
      omap.omap,
      pairs.pairs,
      set.set,
      timestamp.intTime,
      timestamp.floatTime,
      timestamp.timestamp
    ];
    exports.schema = schema;
  }
});

// node_modules/yaml/dist/schema/tags.js
var require_tags = __commonJS({
  "node_modules/yaml/dist/schema/tags.js"(exports) {
    "use strict";
    var map = require_map();
    var _null3 = require_null();
    var seq = require_seq();
    var string3 = require_string();
    var bool = require_bool();
    var float = require_float();
    var int2 = require_int();
    var schema = require_schema();
    var schema$1 = require_schema2();
    var binary = require_binary();
    var merge3 = require_merge();
    var omap = require_omap();
    var pairs = require_pairs();
    var schema$2 = require_schema3();
    var set = require_set();
    var timestamp = require_timestamp();
    var schemas = /* @__PURE__ */ new Map([
      ["core", schema.schema],
      ["failsafe", [map.map, seq.seq, string3.string]],
      ["json", schema$1.schema],
      ["yaml11", schema$2.schema],
      ["yaml-1.1", schema$2.schema]
    ]);
    var tagsByName = {
      binary: binary.binary,
      bool: bool.boolTag,
      float: float.float,
      floatExp: float.floatExp,
      floatNaN: float.floatNaN,
      floatTime: timestamp.floatTime,
      int: int2.int,
      intHex: int2.intHex,
      intOct: int2.intOct,
      intTime: timestamp.intTime,
      map: map.map,
      merge: merge3.merge,
      null: _null3.nullTag,
      omap: omap.omap,
      pairs: pairs.pairs,
      seq: seq.seq,
      set: set.set,
      timestamp: timestamp.timestamp
    };
    var coreKnownTags = {
      "tag:yaml.org,2002:binary": binary.binary,
      "tag:yaml.org,2002:merge": merge3.merge,
      "tag:yaml.org,2002:omap": omap.omap,
      "tag:yaml.org,2002:pairs": pairs.pairs,
      "tag:yaml.org,2002:set": set.set,
      "tag:yaml.org,2002:timestamp": timestamp.timestamp
    };
    function getTags(customTags, schemaName, addMergeTag) {
      const schemaTags = schemas.get(schemaName);
      if (schemaTags && !customTags) {
        return addMergeTag && !schemaTags.includes(merge3.merge) ? schemaTags.concat(merge3.merge) : schemaTags.slice();
      }
      let tags = schemaTags;
      if (!tags) {
        if (Array.isArray(customTags))
          tags = [];
        else {
          const keys = Array.from(schemas.keys()).filter((key2) => key2 !== "yaml11").map((key2) => JSON.stringify(key2)).join(", ");
          throw new Error(`Unknown schema "${schemaName}"; use one of ${keys} or define customTags array`);
        }
      }
      if (Array.isArray(customTags)) {
        for (const tag of customTags)
          tags = tags.concat(tag);
      } else if (typeof customTags === "function") {
        tags = customTags(tags.slice());
      }
      if (addMergeTag)
        tags = tags.concat(merge3.merge);
      return tags.reduce((tags2, tag) => {
        const tagObj = typeof tag === "string" ? tagsByName[tag] : tag;
        if (!tagObj) {
          const tagName = JSON.stringify(tag);
          const keys = Object.keys(tagsByName).map((key2) => JSON.stringify(key2)).join(", ");
          throw new Error(`Unknown custom tag ${tagName}; use one of ${keys}`);
        }
        if (!tags2.includes(tagObj))
          tags2.push(tagObj);
        return tags2;
      }, []);
    }
    exports.coreKnownTags = coreKnownTags;
    exports.getTags = getTags;
  }
});

// node_modules/yaml/dist/schema/Schema.js
var require_Schema = __commonJS({
  "node_modules/yaml/dist/schema/Schema.js"(exports) {
    "use strict";
    var identity = require_identity();
    var map = require_map();
    var seq = require_seq();
    var string3 = require_string();
    var tags = require_tags();
    var sortMapEntriesByKey = (a, b) => a.key < b.key ? -1 : a.key > b.key ? 1 : 0;
    var Schema = class _Schema {
      constructor({ compat, customTags, merge: merge3, resolveKnownTags, schema, sortMapEntries, toStringDefaults }) {
        this.compat = Array.isArray(compat) ? tags.getTags(compat, "compat") : compat ? tags.getTags(null, compat) : null;
        this.name = typeof schema === "string" && schema || "core";
        this.knownTags = resolveKnownTags ? tags.coreKnownTags : {};
        this.tags = tags.getTags(customTags, this.name, merge3);
        this.toStringOptions = toStringDefaults ?? null;
        Object.defineProperty(this, identity.MAP, { value: map.map });
        Object.defineProperty(this, identity.SCALAR, { value: string3.string });
        Object.defineProperty(this, identity.SEQ, { value: seq.seq });
        this.sortMapEntries = typeof sortMapEntries === "function" ? sortMapEntries : sortMapEntries === true ? sortMapEntriesByKey : null;
      }
      clone() {
        const copy2 = Object.create(_Schema.prototype, Object.getOwnPropertyDescriptors(this));
        copy2.tags = this.tags.slice();
        return copy2;
      }
    };
    exports.Schema = Schema;
  }
});

// node_modules/yaml/dist/stringify/stringifyDocument.js
var require_stringifyDocument = __commonJS({
  "node_modules/yaml/dist/stringify/stringifyDocument.js"(exports) {
    "use strict";
    var identity = require_identity();
    var stringify = require_stringify();
    var stringifyComment = require_stringifyComment();
    function stringifyDocument(doc, options) {
      const lines = [];
      let hasDirectives = options.directives === true;
      if (options.directives !== false && doc.directives) {
        const dir = doc.directives.toString(doc);
        if (dir) {
          lines.push(dir);
          hasDirectives = true;
        } else if (doc.directives.docStart)
          hasDirectives = true;
      }
      if (hasDirectives)
        lines.push("---");
      const ctx = stringify.createStringifyContext(doc, options);
      const { commentString } = ctx.options;
      if (doc.commentBefore) {
        if (lines.length !== 1)
          lines.unshift("");
        const cs = commentString(doc.commentBefore);
        lines.unshift(stringifyComment.indentComment(cs, ""));
      }
      let chompKeep = false;
      let contentComment = null;
      if (doc.contents) {
        if (identity.isNode(doc.contents)) {
          if (doc.contents.spaceBefore && hasDirectives)
            lines.push("");
          if (doc.contents.commentBefore) {
            const cs = commentString(doc.contents.commentBefore);
            lines.push(stringifyComment.indentComment(cs, ""));
          }
          ctx.forceBlockIndent = !!doc.comment;
          contentComment = doc.contents.comment;
        }
        const onChompKeep = contentComment ? void 0 : () => chompKeep = true;
        let body = stringify.stringify(doc.contents, ctx, () => contentComment = null, onChompKeep);
        if (contentComment)
          body += stringifyComment.lineComment(body, "", commentString(contentComment));
        if ((body[0] === "|" || body[0] === ">") && lines[lines.length - 1] === "---") {
          lines[lines.length - 1] = `--- ${body}`;
        } else
          lines.push(body);
      } else {
        lines.push(stringify.stringify(doc.contents, ctx));
      }
      if (doc.directives?.docEnd) {
        if (doc.comment) {
          const cs = commentString(doc.comment);
          if (cs.includes("\n")) {
            lines.push("...");
            lines.push(stringifyComment.indentComment(cs, ""));
          } else {
            lines.push(`... ${cs}`);
          }
        } else {
          lines.push("...");
        }
      } else {
        let dc = doc.comment;
        if (dc && chompKeep)
          dc = dc.replace(/^\n+/, "");
        if (dc) {
          if ((!chompKeep || contentComment) && lines[lines.length - 1] !== "")
            lines.push("");
          lines.push(stringifyComment.indentComment(commentString(dc), ""));
        }
      }
      return lines.join("\n") + "\n";
    }
    exports.stringifyDocument = stringifyDocument;
  }
});

// node_modules/yaml/dist/doc/Document.js
var require_Document = __commonJS({
  "node_modules/yaml/dist/doc/Document.js"(exports) {
    "use strict";
    var Alias = require_Alias();
    var Collection = require_Collection();
    var identity = require_identity();
    var Pair = require_Pair();
    var toJS = require_toJS();
    var Schema = require_Schema();
    var stringifyDocument = require_stringifyDocument();
    var anchors = require_anchors();
    var applyReviver = require_applyReviver();
    var createNode = require_createNode();
    var directives = require_directives();
    var Document = class _Document {
      constructor(value, replacer, options) {
        this.commentBefore = null;
        this.comment = null;
        this.errors = [];
        this.warnings = [];
        Object.defineProperty(this, identity.NODE_TYPE, { value: identity.DOC });
        let _replacer = null;
        if (typeof replacer === "function" || Array.isArray(replacer)) {
          _replacer = replacer;
        } else if (options === void 0 && replacer) {
          options = replacer;
          replacer = void 0;
        }
        const opt = Object.assign({
          intAsBigInt: false,
          keepSourceTokens: false,
          logLevel: "warn",
          prettyErrors: true,
          strict: true,
          stringKeys: false,
          uniqueKeys: true,
          version: "1.2"
        }, options);
        this.options = opt;
        let { version: version2 } = opt;
        if (options?._directives) {
          this.directives = options._directives.atDocument();
          if (this.directives.yaml.explicit)
            version2 = this.directives.yaml.version;
        } else
          this.directives = new directives.Directives({ version: version2 });
        this.setSchema(version2, options);
        this.contents = value === void 0 ? null : this.createNode(value, _replacer, options);
      }
      /**
       * Create a deep copy of this Document and its contents.
       *
       * Custom Node values that inherit from `Object` still refer to their original instances.
       */
      clone() {
        const copy2 = Object.create(_Document.prototype, {
          [identity.NODE_TYPE]: { value: identity.DOC }
        });
        copy2.commentBefore = this.commentBefore;
        copy2.comment = this.comment;
        copy2.errors = this.errors.slice();
        copy2.warnings = this.warnings.slice();
        copy2.options = Object.assign({}, this.options);
        if (this.directives)
          copy2.directives = this.directives.clone();
        copy2.schema = this.schema.clone();
        copy2.contents = identity.isNode(this.contents) ? this.contents.clone(copy2.schema) : this.contents;
        if (this.range)
          copy2.range = this.range.slice();
        return copy2;
      }
      /** Adds a value to the document. */
      add(value) {
        if (assertCollection(this.contents))
          this.contents.add(value);
      }
      /** Adds a value to the document. */
      addIn(path, value) {
        if (assertCollection(this.contents))
          this.contents.addIn(path, value);
      }
      /**
       * Create a new `Alias` node, ensuring that the target `node` has the required anchor.
       *
       * If `node` already has an anchor, `name` is ignored.
       * Otherwise, the `node.anchor` value will be set to `name`,
       * or if an anchor with that name is already present in the document,
       * `name` will be used as a prefix for a new unique anchor.
       * If `name` is undefined, the generated anchor will use 'a' as a prefix.
       */
      createAlias(node2, name) {
        if (!node2.anchor) {
          const prev = anchors.anchorNames(this);
          node2.anchor = // eslint-disable-next-line @typescript-eslint/prefer-nullish-coalescing
          !name || prev.has(name) ? anchors.findNewAnchor(name || "a", prev) : name;
        }
        return new Alias.Alias(node2.anchor);
      }
      createNode(value, replacer, options) {
        let _replacer = void 0;
        if (typeof replacer === "function") {
          value = replacer.call({ "": value }, "", value);
          _replacer = replacer;
        } else if (Array.isArray(replacer)) {
          const keyToStr = (v) => typeof v === "number" || v instanceof String || v instanceof Number;
          const asStr = replacer.filter(keyToStr).map(String);
          if (asStr.length > 0)
            replacer = replacer.concat(asStr);
          _replacer = replacer;
        } else if (options === void 0 && replacer) {
          options = replacer;
          replacer = void 0;
        }
        const { aliasDuplicateObjects, anchorPrefix, flow, keepUndefined, onTagObj, tag } = options ?? {};
        const { onAnchor, setAnchors, sourceObjects } = anchors.createNodeAnchors(
          this,
          // eslint-disable-next-line @typescript-eslint/prefer-nullish-coalescing
          anchorPrefix || "a"
        );
        const ctx = {
          aliasDuplicateObjects: aliasDuplicateObjects ?? true,
          keepUndefined: keepUndefined ?? false,
          onAnchor,
          onTagObj,
          replacer: _replacer,
          schema: this.schema,
          sourceObjects
        };
        const node2 = createNode.createNode(value, tag, ctx);
        if (flow && identity.isCollection(node2))
          node2.flow = true;
        setAnchors();
        return node2;
      }
      /**
       * Convert a key and a value into a `Pair` using the current schema,
       * recursively wrapping all values as `Scalar` or `Collection` nodes.
       */
      createPair(key2, value, options = {}) {
        const k = this.createNode(key2, null, options);
        const v = this.createNode(value, null, options);
        return new Pair.Pair(k, v);
      }
      /**
       * Removes a value from the document.
       * @returns `true` if the item was found and removed.
       */
      delete(key2) {
        return assertCollection(this.contents) ? this.contents.delete(key2) : false;
      }
      /**
       * Removes a value from the document.
       * @returns `true` if the item was found and removed.
       */
      deleteIn(path) {
        if (Collection.isEmptyPath(path)) {
          if (this.contents == null)
            return false;
          this.contents = null;
          return true;
        }
        return assertCollection(this.contents) ? this.contents.deleteIn(path) : false;
      }
      /**
       * Returns item at `key`, or `undefined` if not found. By default unwraps
       * scalar values from their surrounding node; to disable set `keepScalar` to
       * `true` (collections are always returned intact).
       */
      get(key2, keepScalar) {
        return identity.isCollection(this.contents) ? this.contents.get(key2, keepScalar) : void 0;
      }
      /**
       * Returns item at `path`, or `undefined` if not found. By default unwraps
       * scalar values from their surrounding node; to disable set `keepScalar` to
       * `true` (collections are always returned intact).
       */
      getIn(path, keepScalar) {
        if (Collection.isEmptyPath(path))
          return !keepScalar && identity.isScalar(this.contents) ? this.contents.value : this.contents;
        return identity.isCollection(this.contents) ? this.contents.getIn(path, keepScalar) : void 0;
      }
      /**
       * Checks if the document includes a value with the key `key`.
       */
      has(key2) {
        return identity.isCollection(this.contents) ? this.contents.has(key2) : false;
      }
      /**
       * Checks if the document includes a value at `path`.
       */
      hasIn(path) {
        if (Collection.isEmptyPath(path))
          return this.contents !== void 0;
        return identity.isCollection(this.contents) ? this.contents.hasIn(path) : false;
      }
      /**
       * Sets a value in this document. For `!!set`, `value` needs to be a
       * boolean to add/remove the item from the set.
       */
      set(key2, value) {
        if (this.contents == null) {
          this.contents = Collection.collectionFromPath(this.schema, [key2], value);
        } else if (assertCollection(this.contents)) {
          this.contents.set(key2, value);
        }
      }
      /**
       * Sets a value in this document. For `!!set`, `value` needs to be a
       * boolean to add/remove the item from the set.
       */
      setIn(path, value) {
        if (Collection.isEmptyPath(path)) {
          this.contents = value;
        } else if (this.contents == null) {
          this.contents = Collection.collectionFromPath(this.schema, Array.from(path), value);
        } else if (assertCollection(this.contents)) {
          this.contents.setIn(path, value);
        }
      }
      /**
       * Change the YAML version and schema used by the document.
       * A `null` version disables support for directives, explicit tags, anchors, and aliases.
       * It also requires the `schema` option to be given as a `Schema` instance value.
       *
       * Overrides all previously set schema options.
       */
      setSchema(version2, options = {}) {
        if (typeof version2 === "number")
          version2 = String(version2);
        let opt;
        switch (version2) {
          case "1.1":
            if (this.directives)
              this.directives.yaml.version = "1.1";
            else
              this.directives = new directives.Directives({ version: "1.1" });
            opt = { resolveKnownTags: false, schema: "yaml-1.1" };
            break;
          case "1.2":
          case "next":
            if (this.directives)
              this.directives.yaml.version = version2;
            else
              this.directives = new directives.Directives({ version: version2 });
            opt = { resolveKnownTags: true, schema: "core" };
            break;
          case null:
            if (this.directives)
              delete this.directives;
            opt = null;
            break;
          default: {
            const sv = JSON.stringify(version2);
            throw new Error(`Expected '1.1', '1.2' or null as first argument, but found: ${sv}`);
          }
        }
        if (options.schema instanceof Object)
          this.schema = options.schema;
        else if (opt)
          this.schema = new Schema.Schema(Object.assign(opt, options));
        else
          throw new Error(`With a null YAML version, the { schema: Schema } option is required`);
      }
      // json & jsonArg are only used from toJSON()
      toJS({ json, jsonArg, mapAsMap, maxAliasCount, onAnchor, reviver } = {}) {
        const ctx = {
          anchors: /* @__PURE__ */ new Map(),
          doc: this,
          keep: !json,
          mapAsMap: mapAsMap === true,
          mapKeyWarned: false,
          maxAliasCount: typeof maxAliasCount === "number" ? maxAliasCount : 100
        };
        const res = toJS.toJS(this.contents, jsonArg ?? "", ctx);
        if (typeof onAnchor === "function")
          for (const { count, res: res2 } of ctx.anchors.values())
            onAnchor(res2, count);
        return typeof reviver === "function" ? applyReviver.applyReviver(reviver, { "": res }, "", res) : res;
      }
      /**
       * A JSON representation of the document `contents`.
       *
       * @param jsonArg Used by `JSON.stringify` to indicate the array index or
       *   property name.
       */
      toJSON(jsonArg, onAnchor) {
        return this.toJS({ json: true, jsonArg, mapAsMap: false, onAnchor });
      }
      /** A YAML representation of the document. */
      toString(options = {}) {
        if (this.errors.length > 0)
          throw new Error("Document with errors cannot be stringified");
        if ("indent" in options && (!Number.isInteger(options.indent) || Number(options.indent) <= 0)) {
          const s = JSON.stringify(options.indent);
          throw new Error(`"indent" option must be a positive integer, not ${s}`);
        }
        return stringifyDocument.stringifyDocument(this, options);
      }
    };
    function assertCollection(contents) {
      if (identity.isCollection(contents))
        return true;
      throw new Error("Expected a YAML collection as document contents");
    }
    exports.Document = Document;
  }
});

// node_modules/yaml/dist/errors.js
var require_errors = __commonJS({
  "node_modules/yaml/dist/errors.js"(exports) {
    "use strict";
    var YAMLError = class extends Error {
      constructor(name, pos, code, message) {
        super();
        this.name = name;
        this.code = code;
        this.message = message;
        this.pos = pos;
      }
    };
    var YAMLParseError = class extends YAMLError {
      constructor(pos, code, message) {
        super("YAMLParseError", pos, code, message);
      }
    };
    var YAMLWarning = class extends YAMLError {
      constructor(pos, code, message) {
        super("YAMLWarning", pos, code, message);
      }
    };
    var prettifyError = (src, lc) => (error2) => {
      if (error2.pos[0] === -1)
        return;
      error2.linePos = error2.pos.map((pos) => lc.linePos(pos));
      const { line, col } = error2.linePos[0];
      error2.message += ` at line ${line}, column ${col}`;
      let ci = col - 1;
      let lineStr = src.substring(lc.lineStarts[line - 1], lc.lineStarts[line]).replace(/[\n\r]+$/, "");
      if (ci >= 60 && lineStr.length > 80) {
        const trimStart = Math.min(ci - 39, lineStr.length - 79);
        lineStr = "\u2026" + lineStr.substring(trimStart);
        ci -= trimStart - 1;
      }
      if (lineStr.length > 80)
        lineStr = lineStr.substring(0, 79) + "\u2026";
      if (line > 1 && /^ *$/.test(lineStr.substring(0, ci))) {
        let prev = src.substring(lc.lineStarts[line - 2], lc.lineStarts[line - 1]);
        if (prev.length > 80)
          prev = prev.substring(0, 79) + "\u2026\n";
        lineStr = prev + lineStr;
      }
      if (/[^ ]/.test(lineStr)) {
        let count = 1;
        const end = error2.linePos[1];
        if (end?.line === line && end.col > col) {
          count = Math.max(1, Math.min(end.col - col, 80 - ci));
        }
        const pointer = " ".repeat(ci) + "^".repeat(count);
        error2.message += `:

${lineStr}
${pointer}
`;
      }
    };
    exports.YAMLError = YAMLError;
    exports.YAMLParseError = YAMLParseError;
    exports.YAMLWarning = YAMLWarning;
    exports.prettifyError = prettifyError;
  }
});

// node_modules/yaml/dist/compose/resolve-props.js
var require_resolve_props = __commonJS({
  "node_modules/yaml/dist/compose/resolve-props.js"(exports) {
    "use strict";
    function resolveProps(tokens, { flow, indicator, next: next2, offset, onError, parentIndent, startOnNewline }) {
      let spaceBefore = false;
      let atNewline = startOnNewline;
      let hasSpace = startOnNewline;
      let comment = "";
      let commentSep = "";
      let hasNewline = false;
      let reqSpace = false;
      let tab = null;
      let anchor2 = null;
      let tag = null;
      let newlineAfterProp = null;
      let comma = null;
      let found = null;
      let start = null;
      for (const token of tokens) {
        if (reqSpace) {
          if (token.type !== "space" && token.type !== "newline" && token.type !== "comma")
            onError(token.offset, "MISSING_CHAR", "Tags and anchors must be separated from the next token by white space");
          reqSpace = false;
        }
        if (tab) {
          if (atNewline && token.type !== "comment" && token.type !== "newline") {
            onError(tab, "TAB_AS_INDENT", "Tabs are not allowed as indentation");
          }
          tab = null;
        }
        switch (token.type) {
          case "space":
            if (!flow && (indicator !== "doc-start" || next2?.type !== "flow-collection") && token.source.includes("	")) {
              tab = token;
            }
            hasSpace = true;
            break;
          case "comment": {
            if (!hasSpace)
              onError(token, "MISSING_CHAR", "Comments must be separated from other tokens by white space characters");
            const cb = token.source.substring(1) || " ";
            if (!comment)
              comment = cb;
            else
              comment += commentSep + cb;
            commentSep = "";
            atNewline = false;
            break;
          }
          case "newline":
            if (atNewline) {
              if (comment)
                comment += token.source;
              else if (!found || indicator !== "seq-item-ind")
                spaceBefore = true;
            } else
              commentSep += token.source;
            atNewline = true;
            hasNewline = true;
            if (anchor2 || tag)
              newlineAfterProp = token;
            hasSpace = true;
            break;
          case "anchor":
            if (anchor2)
              onError(token, "MULTIPLE_ANCHORS", "A node can have at most one anchor");
            if (token.source.endsWith(":"))
              onError(token.offset + token.source.length - 1, "BAD_ALIAS", "Anchor ending in : is ambiguous", true);
            anchor2 = token;
            start ?? (start = token.offset);
            atNewline = false;
            hasSpace = false;
            reqSpace = true;
            break;
          case "tag": {
            if (tag)
              onError(token, "MULTIPLE_TAGS", "A node can have at most one tag");
            tag = token;
            start ?? (start = token.offset);
            atNewline = false;
            hasSpace = false;
            reqSpace = true;
            break;
          }
          case indicator:
            if (anchor2 || tag)
              onError(token, "BAD_PROP_ORDER", `Anchors and tags must be after the ${token.source} indicator`);
            if (found)
              onError(token, "UNEXPECTED_TOKEN", `Unexpected ${token.source} in ${flow ?? "collection"}`);
            found = token;
            atNewline = indicator === "seq-item-ind" || indicator === "explicit-key-ind";
            hasSpace = false;
            break;
          case "comma":
            if (flow) {
              if (comma)
                onError(token, "UNEXPECTED_TOKEN", `Unexpected , in ${flow}`);
              comma = token;
              atNewline = false;
              hasSpace = false;
              break;
            }
          // else fallthrough
          default:
            onError(token, "UNEXPECTED_TOKEN", `Unexpected ${token.type} token`);
            atNewline = false;
            hasSpace = false;
        }
      }
      const last = tokens[tokens.length - 1];
      const end = last ? last.offset + last.source.length : offset;
      if (reqSpace && next2 && next2.type !== "space" && next2.type !== "newline" && next2.type !== "comma" && (next2.type !== "scalar" || next2.source !== "")) {
        onError(next2.offset, "MISSING_CHAR", "Tags and anchors must be separated from the next token by white space");
      }
      if (tab && (atNewline && tab.indent <= parentIndent || next2?.type === "block-map" || next2?.type === "block-seq"))
        onError(tab, "TAB_AS_INDENT", "Tabs are not allowed as indentation");
      return {
        comma,
        found,
        spaceBefore,
        comment,
        hasNewline,
        anchor: anchor2,
        tag,
        newlineAfterProp,
        end,
        start: start ?? end
      };
    }
    exports.resolveProps = resolveProps;
  }
});

// node_modules/yaml/dist/compose/util-contains-newline.js
var require_util_contains_newline = __commonJS({
  "node_modules/yaml/dist/compose/util-contains-newline.js"(exports) {
    "use strict";
    function containsNewline(key2) {
      if (!key2)
        return null;
      switch (key2.type) {
        case "alias":
        case "scalar":
        case "double-quoted-scalar":
        case "single-quoted-scalar":
          if (key2.source.includes("\n"))
            return true;
          if (key2.end) {
            for (const st of key2.end)
              if (st.type === "newline")
                return true;
          }
          return false;
        case "flow-collection":
          for (const it of key2.items) {
            for (const st of it.start)
              if (st.type === "newline")
                return true;
            if (it.sep) {
              for (const st of it.sep)
                if (st.type === "newline")
                  return true;
            }
            if (containsNewline(it.key) || containsNewline(it.value))
              return true;
          }
          return false;
        default:
          return true;
      }
    }
    exports.containsNewline = containsNewline;
  }
});

// node_modules/yaml/dist/compose/util-flow-indent-check.js
var require_util_flow_indent_check = __commonJS({
  "node_modules/yaml/dist/compose/util-flow-indent-check.js"(exports) {
    "use strict";
    var utilContainsNewline = require_util_contains_newline();
    function flowIndentCheck(indent2, fc, onError) {
      if (fc?.type === "flow-collection") {
        const end = fc.end[0];
        if (end.indent === indent2 && (end.source === "]" || end.source === "}") && utilContainsNewline.containsNewline(fc)) {
          const msg = "Flow end indicator should be more indented than parent";
          onError(end, "BAD_INDENT", msg, true);
        }
      }
    }
    exports.flowIndentCheck = flowIndentCheck;
  }
});

// node_modules/yaml/dist/compose/util-map-includes.js
var require_util_map_includes = __commonJS({
  "node_modules/yaml/dist/compose/util-map-includes.js"(exports) {
    "use strict";
    var identity = require_identity();
    function mapIncludes(ctx, items2, search2) {
      const { uniqueKeys } = ctx.options;
      if (uniqueKeys === false)
        return false;
      const isEqual = typeof uniqueKeys === "function" ? uniqueKeys : (a, b) => a === b || identity.isScalar(a) && identity.isScalar(b) && a.value === b.value;
      return items2.some((pair) => isEqual(pair.key, search2));
    }
    exports.mapIncludes = mapIncludes;
  }
});

// node_modules/yaml/dist/compose/resolve-block-map.js
var require_resolve_block_map = __commonJS({
  "node_modules/yaml/dist/compose/resolve-block-map.js"(exports) {
    "use strict";
    var Pair = require_Pair();
    var YAMLMap = require_YAMLMap();
    var resolveProps = require_resolve_props();
    var utilContainsNewline = require_util_contains_newline();
    var utilFlowIndentCheck = require_util_flow_indent_check();
    var utilMapIncludes = require_util_map_includes();
    var startColMsg = "All mapping items must start at the same column";
    function resolveBlockMap({ composeNode, composeEmptyNode }, ctx, bm, onError, tag) {
      const NodeClass = tag?.nodeClass ?? YAMLMap.YAMLMap;
      const map = new NodeClass(ctx.schema);
      if (ctx.atRoot)
        ctx.atRoot = false;
      let offset = bm.offset;
      let commentEnd = null;
      for (const collItem of bm.items) {
        const { start, key: key2, sep: sep2, value } = collItem;
        const keyProps = resolveProps.resolveProps(start, {
          indicator: "explicit-key-ind",
          next: key2 ?? sep2?.[0],
          offset,
          onError,
          parentIndent: bm.indent,
          startOnNewline: true
        });
        const implicitKey = !keyProps.found;
        if (implicitKey) {
          if (key2) {
            if (key2.type === "block-seq")
              onError(offset, "BLOCK_AS_IMPLICIT_KEY", "A block sequence may not be used as an implicit map key");
            else if ("indent" in key2 && key2.indent !== bm.indent)
              onError(offset, "BAD_INDENT", startColMsg);
          }
          if (!keyProps.anchor && !keyProps.tag && !sep2) {
            commentEnd = keyProps.end;
            if (keyProps.comment) {
              if (map.comment)
                map.comment += "\n" + keyProps.comment;
              else
                map.comment = keyProps.comment;
            }
            continue;
          }
          if (keyProps.newlineAfterProp || utilContainsNewline.containsNewline(key2)) {
            onError(key2 ?? start[start.length - 1], "MULTILINE_IMPLICIT_KEY", "Implicit keys need to be on a single line");
          }
        } else if (keyProps.found?.indent !== bm.indent) {
          onError(offset, "BAD_INDENT", startColMsg);
        }
        ctx.atKey = true;
        const keyStart = keyProps.end;
        const keyNode = key2 ? composeNode(ctx, key2, keyProps, onError) : composeEmptyNode(ctx, keyStart, start, null, keyProps, onError);
        if (ctx.schema.compat)
          utilFlowIndentCheck.flowIndentCheck(bm.indent, key2, onError);
        ctx.atKey = false;
        if (utilMapIncludes.mapIncludes(ctx, map.items, keyNode))
          onError(keyStart, "DUPLICATE_KEY", "Map keys must be unique");
        const valueProps = resolveProps.resolveProps(sep2 ?? [], {
          indicator: "map-value-ind",
          next: value,
          offset: keyNode.range[2],
          onError,
          parentIndent: bm.indent,
          startOnNewline: !key2 || key2.type === "block-scalar"
        });
        offset = valueProps.end;
        if (valueProps.found) {
          if (implicitKey) {
            if (value?.type === "block-map" && !valueProps.hasNewline)
              onError(offset, "BLOCK_AS_IMPLICIT_KEY", "Nested mappings are not allowed in compact mappings");
            if (ctx.options.strict && keyProps.start < valueProps.found.offset - 1024)
              onError(keyNode.range, "KEY_OVER_1024_CHARS", "The : indicator must be at most 1024 chars after the start of an implicit block mapping key");
          }
          const valueNode = value ? composeNode(ctx, value, valueProps, onError) : composeEmptyNode(ctx, offset, sep2, null, valueProps, onError);
          if (ctx.schema.compat)
            utilFlowIndentCheck.flowIndentCheck(bm.indent, value, onError);
          offset = valueNode.range[2];
          const pair = new Pair.Pair(keyNode, valueNode);
          if (ctx.options.keepSourceTokens)
            pair.srcToken = collItem;
          map.items.push(pair);
        } else {
          if (implicitKey)
            onError(keyNode.range, "MISSING_CHAR", "Implicit map keys need to be followed by map values");
          if (valueProps.comment) {
            if (keyNode.comment)
              keyNode.comment += "\n" + valueProps.comment;
            else
              keyNode.comment = valueProps.comment;
          }
          const pair = new Pair.Pair(keyNode);
          if (ctx.options.keepSourceTokens)
            pair.srcToken = collItem;
          map.items.push(pair);
        }
      }
      if (commentEnd && commentEnd < offset)
        onError(commentEnd, "IMPOSSIBLE", "Map comment with trailing content");
      map.range = [bm.offset, offset, commentEnd ?? offset];
      return map;
    }
    exports.resolveBlockMap = resolveBlockMap;
  }
});

// node_modules/yaml/dist/compose/resolve-block-seq.js
var require_resolve_block_seq = __commonJS({
  "node_modules/yaml/dist/compose/resolve-block-seq.js"(exports) {
    "use strict";
    var YAMLSeq = require_YAMLSeq();
    var resolveProps = require_resolve_props();
    var utilFlowIndentCheck = require_util_flow_indent_check();
    function resolveBlockSeq({ composeNode, composeEmptyNode }, ctx, bs, onError, tag) {
      const NodeClass = tag?.nodeClass ?? YAMLSeq.YAMLSeq;
      const seq = new NodeClass(ctx.schema);
      if (ctx.atRoot)
        ctx.atRoot = false;
      if (ctx.atKey)
        ctx.atKey = false;
      let offset = bs.offset;
      let commentEnd = null;
      for (const { start, value } of bs.items) {
        const props = resolveProps.resolveProps(start, {
          indicator: "seq-item-ind",
          next: value,
          offset,
          onError,
          parentIndent: bs.indent,
          startOnNewline: true
        });
        if (!props.found) {
          if (props.anchor || props.tag || value) {
            if (value?.type === "block-seq")
              onError(props.end, "BAD_INDENT", "All sequence items must start at the same column");
            else
              onError(offset, "MISSING_CHAR", "Sequence item without - indicator");
          } else {
            commentEnd = props.end;
            if (props.comment)
              seq.comment = props.comment;
            continue;
          }
        }
        const node2 = value ? composeNode(ctx, value, props, onError) : composeEmptyNode(ctx, props.end, start, null, props, onError);
        if (ctx.schema.compat)
          utilFlowIndentCheck.flowIndentCheck(bs.indent, value, onError);
        offset = node2.range[2];
        seq.items.push(node2);
      }
      seq.range = [bs.offset, offset, commentEnd ?? offset];
      return seq;
    }
    exports.resolveBlockSeq = resolveBlockSeq;
  }
});

// node_modules/yaml/dist/compose/resolve-end.js
var require_resolve_end = __commonJS({
  "node_modules/yaml/dist/compose/resolve-end.js"(exports) {
    "use strict";
    function resolveEnd(end, offset, reqSpace, onError) {
      let comment = "";
      if (end) {
        let hasSpace = false;
        let sep2 = "";
        for (const token of end) {
          const { source, type } = token;
          switch (type) {
            case "space":
              hasSpace = true;
              break;
            case "comment": {
              if (reqSpace && !hasSpace)
                onError(token, "MISSING_CHAR", "Comments must be separated from other tokens by white space characters");
              const cb = source.substring(1) || " ";
              if (!comment)
                comment = cb;
              else
                comment += sep2 + cb;
              sep2 = "";
              break;
            }
            case "newline":
              if (comment)
                sep2 += source;
              hasSpace = true;
              break;
            default:
              onError(token, "UNEXPECTED_TOKEN", `Unexpected ${type} at node end`);
          }
          offset += source.length;
        }
      }
      return { comment, offset };
    }
    exports.resolveEnd = resolveEnd;
  }
});

// node_modules/yaml/dist/compose/resolve-flow-collection.js
var require_resolve_flow_collection = __commonJS({
  "node_modules/yaml/dist/compose/resolve-flow-collection.js"(exports) {
    "use strict";
    var identity = require_identity();
    var Pair = require_Pair();
    var YAMLMap = require_YAMLMap();
    var YAMLSeq = require_YAMLSeq();
    var resolveEnd = require_resolve_end();
    var resolveProps = require_resolve_props();
    var utilContainsNewline = require_util_contains_newline();
    var utilMapIncludes = require_util_map_includes();
    var blockMsg = "Block collections are not allowed within flow collections";
    var isBlock = (token) => token && (token.type === "block-map" || token.type === "block-seq");
    function resolveFlowCollection({ composeNode, composeEmptyNode }, ctx, fc, onError, tag) {
      const isMap3 = fc.start.source === "{";
      const fcName = isMap3 ? "flow map" : "flow sequence";
      const NodeClass = tag?.nodeClass ?? (isMap3 ? YAMLMap.YAMLMap : YAMLSeq.YAMLSeq);
      const coll = new NodeClass(ctx.schema);
      coll.flow = true;
      const atRoot = ctx.atRoot;
      if (atRoot)
        ctx.atRoot = false;
      if (ctx.atKey)
        ctx.atKey = false;
      let offset = fc.offset + fc.start.source.length;
      for (let i = 0; i < fc.items.length; ++i) {
        const collItem = fc.items[i];
        const { start, key: key2, sep: sep2, value } = collItem;
        const props = resolveProps.resolveProps(start, {
          flow: fcName,
          indicator: "explicit-key-ind",
          next: key2 ?? sep2?.[0],
          offset,
          onError,
          parentIndent: fc.indent,
          startOnNewline: false
        });
        if (!props.found) {
          if (!props.anchor && !props.tag && !sep2 && !value) {
            if (i === 0 && props.comma)
              onError(props.comma, "UNEXPECTED_TOKEN", `Unexpected , in ${fcName}`);
            else if (i < fc.items.length - 1)
              onError(props.start, "UNEXPECTED_TOKEN", `Unexpected empty item in ${fcName}`);
            if (props.comment) {
              if (coll.comment)
                coll.comment += "\n" + props.comment;
              else
                coll.comment = props.comment;
            }
            offset = props.end;
            continue;
          }
          if (!isMap3 && ctx.options.strict && utilContainsNewline.containsNewline(key2))
            onError(
              key2,
              // checked by containsNewline()
              "MULTILINE_IMPLICIT_KEY",
              "Implicit keys of flow sequence pairs need to be on a single line"
            );
        }
        if (i === 0) {
          if (props.comma)
            onError(props.comma, "UNEXPECTED_TOKEN", `Unexpected , in ${fcName}`);
        } else {
          if (!props.comma)
            onError(props.start, "MISSING_CHAR", `Missing , between ${fcName} items`);
          if (props.comment) {
            let prevItemComment = "";
            loop: for (const st of start) {
              switch (st.type) {
                case "comma":
                case "space":
                  break;
                case "comment":
                  prevItemComment = st.source.substring(1);
                  break loop;
                default:
                  break loop;
              }
            }
            if (prevItemComment) {
              let prev = coll.items[coll.items.length - 1];
              if (identity.isPair(prev))
                prev = prev.value ?? prev.key;
              if (prev.comment)
                prev.comment += "\n" + prevItemComment;
              else
                prev.comment = prevItemComment;
              props.comment = props.comment.substring(prevItemComment.length + 1);
            }
          }
        }
        if (!isMap3 && !sep2 && !props.found) {
          const valueNode = value ? composeNode(ctx, value, props, onError) : composeEmptyNode(ctx, props.end, sep2, null, props, onError);
          coll.items.push(valueNode);
          offset = valueNode.range[2];
          if (isBlock(value))
            onError(valueNode.range, "BLOCK_IN_FLOW", blockMsg);
        } else {
          ctx.atKey = true;
          const keyStart = props.end;
          const keyNode = key2 ? composeNode(ctx, key2, props, onError) : composeEmptyNode(ctx, keyStart, start, null, props, onError);
          if (isBlock(key2))
            onError(keyNode.range, "BLOCK_IN_FLOW", blockMsg);
          ctx.atKey = false;
          const valueProps = resolveProps.resolveProps(sep2 ?? [], {
            flow: fcName,
            indicator: "map-value-ind",
            next: value,
            offset: keyNode.range[2],
            onError,
            parentIndent: fc.indent,
            startOnNewline: false
          });
          if (valueProps.found) {
            if (!isMap3 && !props.found && ctx.options.strict) {
              if (sep2)
                for (const st of sep2) {
                  if (st === valueProps.found)
                    break;
                  if (st.type === "newline") {
                    onError(st, "MULTILINE_IMPLICIT_KEY", "Implicit keys of flow sequence pairs need to be on a single line");
                    break;
                  }
                }
              if (props.start < valueProps.found.offset - 1024)
                onError(valueProps.found, "KEY_OVER_1024_CHARS", "The : indicator must be at most 1024 chars after the start of an implicit flow sequence key");
            }
          } else if (value) {
            if ("source" in value && value.source?.[0] === ":")
              onError(value, "MISSING_CHAR", `Missing space after : in ${fcName}`);
            else
              onError(valueProps.start, "MISSING_CHAR", `Missing , or : between ${fcName} items`);
          }
          const valueNode = value ? composeNode(ctx, value, valueProps, onError) : valueProps.found ? composeEmptyNode(ctx, valueProps.end, sep2, null, valueProps, onError) : null;
          if (valueNode) {
            if (isBlock(value))
              onError(valueNode.range, "BLOCK_IN_FLOW", blockMsg);
          } else if (valueProps.comment) {
            if (keyNode.comment)
              keyNode.comment += "\n" + valueProps.comment;
            else
              keyNode.comment = valueProps.comment;
          }
          const pair = new Pair.Pair(keyNode, valueNode);
          if (ctx.options.keepSourceTokens)
            pair.srcToken = collItem;
          if (isMap3) {
            const map = coll;
            if (utilMapIncludes.mapIncludes(ctx, map.items, keyNode))
              onError(keyStart, "DUPLICATE_KEY", "Map keys must be unique");
            map.items.push(pair);
          } else {
            const map = new YAMLMap.YAMLMap(ctx.schema);
            map.flow = true;
            map.items.push(pair);
            const endRange = (valueNode ?? keyNode).range;
            map.range = [keyNode.range[0], endRange[1], endRange[2]];
            coll.items.push(map);
          }
          offset = valueNode ? valueNode.range[2] : valueProps.end;
        }
      }
      const expectedEnd = isMap3 ? "}" : "]";
      const [ce, ...ee] = fc.end;
      let cePos = offset;
      if (ce?.source === expectedEnd)
        cePos = ce.offset + ce.source.length;
      else {
        const name = fcName[0].toUpperCase() + fcName.substring(1);
        const msg = atRoot ? `${name} must end with a ${expectedEnd}` : `${name} in block collection must be sufficiently indented and end with a ${expectedEnd}`;
        onError(offset, atRoot ? "MISSING_CHAR" : "BAD_INDENT", msg);
        if (ce && ce.source.length !== 1)
          ee.unshift(ce);
      }
      if (ee.length > 0) {
        const end = resolveEnd.resolveEnd(ee, cePos, ctx.options.strict, onError);
        if (end.comment) {
          if (coll.comment)
            coll.comment += "\n" + end.comment;
          else
            coll.comment = end.comment;
        }
        coll.range = [fc.offset, cePos, end.offset];
      } else {
        coll.range = [fc.offset, cePos, cePos];
      }
      return coll;
    }
    exports.resolveFlowCollection = resolveFlowCollection;
  }
});

// node_modules/yaml/dist/compose/compose-collection.js
var require_compose_collection = __commonJS({
  "node_modules/yaml/dist/compose/compose-collection.js"(exports) {
    "use strict";
    var identity = require_identity();
    var Scalar = require_Scalar();
    var YAMLMap = require_YAMLMap();
    var YAMLSeq = require_YAMLSeq();
    var resolveBlockMap = require_resolve_block_map();
    var resolveBlockSeq = require_resolve_block_seq();
    var resolveFlowCollection = require_resolve_flow_collection();
    function resolveCollection(CN, ctx, token, onError, tagName, tag) {
      const coll = token.type === "block-map" ? resolveBlockMap.resolveBlockMap(CN, ctx, token, onError, tag) : token.type === "block-seq" ? resolveBlockSeq.resolveBlockSeq(CN, ctx, token, onError, tag) : resolveFlowCollection.resolveFlowCollection(CN, ctx, token, onError, tag);
      const Coll = coll.constructor;
      if (tagName === "!" || tagName === Coll.tagName) {
        coll.tag = Coll.tagName;
        return coll;
      }
      if (tagName)
        coll.tag = tagName;
      return coll;
    }
    function composeCollection(CN, ctx, token, props, onError) {
      const tagToken = props.tag;
      const tagName = !tagToken ? null : ctx.directives.tagName(tagToken.source, (msg) => onError(tagToken, "TAG_RESOLVE_FAILED", msg));
      if (token.type === "block-seq") {
        const { anchor: anchor2, newlineAfterProp: nl } = props;
        const lastProp = anchor2 && tagToken ? anchor2.offset > tagToken.offset ? anchor2 : tagToken : anchor2 ?? tagToken;
        if (lastProp && (!nl || nl.offset < lastProp.offset)) {
          const message = "Missing newline after block sequence props";
          onError(lastProp, "MISSING_CHAR", message);
        }
      }
      const expType = token.type === "block-map" ? "map" : token.type === "block-seq" ? "seq" : token.start.source === "{" ? "map" : "seq";
      if (!tagToken || !tagName || tagName === "!" || tagName === YAMLMap.YAMLMap.tagName && expType === "map" || tagName === YAMLSeq.YAMLSeq.tagName && expType === "seq") {
        return resolveCollection(CN, ctx, token, onError, tagName);
      }
      let tag = ctx.schema.tags.find((t) => t.tag === tagName && t.collection === expType);
      if (!tag) {
        const kt = ctx.schema.knownTags[tagName];
        if (kt?.collection === expType) {
          ctx.schema.tags.push(Object.assign({}, kt, { default: false }));
          tag = kt;
        } else {
          if (kt) {
            onError(tagToken, "BAD_COLLECTION_TYPE", `${kt.tag} used for ${expType} collection, but expects ${kt.collection ?? "scalar"}`, true);
          } else {
            onError(tagToken, "TAG_RESOLVE_FAILED", `Unresolved tag: ${tagName}`, true);
          }
          return resolveCollection(CN, ctx, token, onError, tagName);
        }
      }
      const coll = resolveCollection(CN, ctx, token, onError, tagName, tag);
      const res = tag.resolve?.(coll, (msg) => onError(tagToken, "TAG_RESOLVE_FAILED", msg), ctx.options) ?? coll;
      const node2 = identity.isNode(res) ? res : new Scalar.Scalar(res);
      node2.range = coll.range;
      node2.tag = tagName;
      if (tag?.format)
        node2.format = tag.format;
      return node2;
    }
    exports.composeCollection = composeCollection;
  }
});

// node_modules/yaml/dist/compose/resolve-block-scalar.js
var require_resolve_block_scalar = __commonJS({
  "node_modules/yaml/dist/compose/resolve-block-scalar.js"(exports) {
    "use strict";
    var Scalar = require_Scalar();
    function resolveBlockScalar(ctx, scalar, onError) {
      const start = scalar.offset;
      const header = parseBlockScalarHeader(scalar, ctx.options.strict, onError);
      if (!header)
        return { value: "", type: null, comment: "", range: [start, start, start] };
      const type = header.mode === ">" ? Scalar.Scalar.BLOCK_FOLDED : Scalar.Scalar.BLOCK_LITERAL;
      const lines = scalar.source ? splitLines(scalar.source) : [];
      let chompStart = lines.length;
      for (let i = lines.length - 1; i >= 0; --i) {
        const content = lines[i][1];
        if (content === "" || content === "\r")
          chompStart = i;
        else
          break;
      }
      if (chompStart === 0) {
        const value2 = header.chomp === "+" && lines.length > 0 ? "\n".repeat(Math.max(1, lines.length - 1)) : "";
        let end2 = start + header.length;
        if (scalar.source)
          end2 += scalar.source.length;
        return { value: value2, type, comment: header.comment, range: [start, end2, end2] };
      }
      let trimIndent = scalar.indent + header.indent;
      let offset = scalar.offset + header.length;
      let contentStart = 0;
      for (let i = 0; i < chompStart; ++i) {
        const [indent2, content] = lines[i];
        if (content === "" || content === "\r") {
          if (header.indent === 0 && indent2.length > trimIndent)
            trimIndent = indent2.length;
        } else {
          if (indent2.length < trimIndent) {
            const message = "Block scalars with more-indented leading empty lines must use an explicit indentation indicator";
            onError(offset + indent2.length, "MISSING_CHAR", message);
          }
          if (header.indent === 0)
            trimIndent = indent2.length;
          contentStart = i;
          if (trimIndent === 0 && !ctx.atRoot) {
            const message = "Block scalar values in collections must be indented";
            onError(offset, "BAD_INDENT", message);
          }
          break;
        }
        offset += indent2.length + content.length + 1;
      }
      for (let i = lines.length - 1; i >= chompStart; --i) {
        if (lines[i][0].length > trimIndent)
          chompStart = i + 1;
      }
      let value = "";
      let sep2 = "";
      let prevMoreIndented = false;
      for (let i = 0; i < contentStart; ++i)
        value += lines[i][0].slice(trimIndent) + "\n";
      for (let i = contentStart; i < chompStart; ++i) {
        let [indent2, content] = lines[i];
        offset += indent2.length + content.length + 1;
        const crlf = content[content.length - 1] === "\r";
        if (crlf)
          content = content.slice(0, -1);
        if (content && indent2.length < trimIndent) {
          const src = header.indent ? "explicit indentation indicator" : "first line";
          const message = `Block scalar lines must not be less indented than their ${src}`;
          onError(offset - content.length - (crlf ? 2 : 1), "BAD_INDENT", message);
          indent2 = "";
        }
        if (type === Scalar.Scalar.BLOCK_LITERAL) {
          value += sep2 + indent2.slice(trimIndent) + content;
          sep2 = "\n";
        } else if (indent2.length > trimIndent || content[0] === "	") {
          if (sep2 === " ")
            sep2 = "\n";
          else if (!prevMoreIndented && sep2 === "\n")
            sep2 = "\n\n";
          value += sep2 + indent2.slice(trimIndent) + content;
          sep2 = "\n";
          prevMoreIndented = true;
        } else if (content === "") {
          if (sep2 === "\n")
            value += "\n";
          else
            sep2 = "\n";
        } else {
          value += sep2 + content;
          sep2 = " ";
          prevMoreIndented = false;
        }
      }
      switch (header.chomp) {
        case "-":
          break;
        case "+":
          for (let i = chompStart; i < lines.length; ++i)
            value += "\n" + lines[i][0].slice(trimIndent);
          if (value[value.length - 1] !== "\n")
            value += "\n";
          break;
        default:
          value += "\n";
      }
      const end = start + header.length + scalar.source.length;
      return { value, type, comment: header.comment, range: [start, end, end] };
    }
    function parseBlockScalarHeader({ offset, props }, strict, onError) {
      if (props[0].type !== "block-scalar-header") {
        onError(props[0], "IMPOSSIBLE", "Block scalar header not found");
        return null;
      }
      const { source } = props[0];
      const mode = source[0];
      let indent2 = 0;
      let chomp = "";
      let error2 = -1;
      for (let i = 1; i < source.length; ++i) {
        const ch = source[i];
        if (!chomp && (ch === "-" || ch === "+"))
          chomp = ch;
        else {
          const n = Number(ch);
          if (!indent2 && n)
            indent2 = n;
          else if (error2 === -1)
            error2 = offset + i;
        }
      }
      if (error2 !== -1)
        onError(error2, "UNEXPECTED_TOKEN", `Block scalar header includes extra characters: ${source}`);
      let hasSpace = false;
      let comment = "";
      let length = source.length;
      for (let i = 1; i < props.length; ++i) {
        const token = props[i];
        switch (token.type) {
          case "space":
            hasSpace = true;
          // fallthrough
          case "newline":
            length += token.source.length;
            break;
          case "comment":
            if (strict && !hasSpace) {
              const message = "Comments must be separated from other tokens by white space characters";
              onError(token, "MISSING_CHAR", message);
            }
            length += token.source.length;
            comment = token.source.substring(1);
            break;
          case "error":
            onError(token, "UNEXPECTED_TOKEN", token.message);
            length += token.source.length;
            break;
          /* istanbul ignore next should not happen */
          default: {
            const message = `Unexpected token in block scalar header: ${token.type}`;
            onError(token, "UNEXPECTED_TOKEN", message);
            const ts = token.source;
            if (ts && typeof ts === "string")
              length += ts.length;
          }
        }
      }
      return { mode, indent: indent2, chomp, comment, length };
    }
    function splitLines(source) {
      const split = source.split(/\n( *)/);
      const first = split[0];
      const m = first.match(/^( *)/);
      const line0 = m?.[1] ? [m[1], first.slice(m[1].length)] : ["", first];
      const lines = [line0];
      for (let i = 1; i < split.length; i += 2)
        lines.push([split[i], split[i + 1]]);
      return lines;
    }
    exports.resolveBlockScalar = resolveBlockScalar;
  }
});

// node_modules/yaml/dist/compose/resolve-flow-scalar.js
var require_resolve_flow_scalar = __commonJS({
  "node_modules/yaml/dist/compose/resolve-flow-scalar.js"(exports) {
    "use strict";
    var Scalar = require_Scalar();
    var resolveEnd = require_resolve_end();
    function resolveFlowScalar(scalar, strict, onError) {
      const { offset, type, source, end } = scalar;
      let _type;
      let value;
      const _onError = (rel, code, msg) => onError(offset + rel, code, msg);
      switch (type) {
        case "scalar":
          _type = Scalar.Scalar.PLAIN;
          value = plainValue(source, _onError);
          break;
        case "single-quoted-scalar":
          _type = Scalar.Scalar.QUOTE_SINGLE;
          value = singleQuotedValue(source, _onError);
          break;
        case "double-quoted-scalar":
          _type = Scalar.Scalar.QUOTE_DOUBLE;
          value = doubleQuotedValue(source, _onError);
          break;
        /* istanbul ignore next should not happen */
        default:
          onError(scalar, "UNEXPECTED_TOKEN", `Expected a flow scalar value, but found: ${type}`);
          return {
            value: "",
            type: null,
            comment: "",
            range: [offset, offset + source.length, offset + source.length]
          };
      }
      const valueEnd = offset + source.length;
      const re = resolveEnd.resolveEnd(end, valueEnd, strict, onError);
      return {
        value,
        type: _type,
        comment: re.comment,
        range: [offset, valueEnd, re.offset]
      };
    }
    function plainValue(source, onError) {
      let badChar = "";
      switch (source[0]) {
        /* istanbul ignore next should not happen */
        case "	":
          badChar = "a tab character";
          break;
        case ",":
          badChar = "flow indicator character ,";
          break;
        case "%":
          badChar = "directive indicator character %";
          break;
        case "|":
        case ">": {
          badChar = `block scalar indicator ${source[0]}`;
          break;
        }
        case "@":
        case "`": {
          badChar = `reserved character ${source[0]}`;
          break;
        }
      }
      if (badChar)
        onError(0, "BAD_SCALAR_START", `Plain value cannot start with ${badChar}`);
      return unfoldLines(source);
    }
    function singleQuotedValue(source, onError) {
      if (source[source.length - 1] !== "'" || source.length === 1)
        onError(source.length, "MISSING_CHAR", "Missing closing 'quote");
      return unfoldLines(source.slice(1, -1)).replace(/''/g, "'");
    }
    function unfoldLines(source) {
      const line = /(.*?)\r?\n/sy;
      let match = line.exec(source);
      if (!match)
        return source;
      let trimEnd, trimBoth;
      try {
        trimEnd = new RegExp("(?<![ 	])[ 	]+$");
        trimBoth = new RegExp("^[ 	]+|(?<![ 	])[ 	]+$", "g");
      } catch {
        trimEnd = /[ \t]+$/;
        trimBoth = /^[ \t]+|[ \t]+$/g;
      }
      let res = match[1].replace(trimEnd, "");
      let sep2 = " ";
      let pos = line.lastIndex;
      while (match = line.exec(source)) {
        const lm = match[1].replace(trimBoth, "");
        if (lm === "") {
          if (sep2 === "\n")
            res += sep2;
          else
            sep2 = "\n";
        } else {
          res += sep2 + lm;
          sep2 = " ";
        }
        pos = line.lastIndex;
      }
      const last = /[ \t]*(.*)/sy;
      last.lastIndex = pos;
      match = last.exec(source);
      return res + sep2 + (match?.[1] ?? "");
    }
    function doubleQuotedValue(source, onError) {
      let res = "";
      for (let i = 1; i < source.length - 1; ++i) {
        const ch = source[i];
        if (ch === "\r" && source[i + 1] === "\n")
          continue;
        if (ch === "\n") {
          const { fold: fold2, offset } = foldNewline(source, i);
          res += fold2;
          i = offset;
        } else if (ch === "\\") {
          let next2 = source[++i];
          const cc = escapeCodes[next2];
          if (cc)
            res += cc;
          else if (next2 === "\n") {
            next2 = source[i + 1];
            while (next2 === " " || next2 === "	")
              next2 = source[++i + 1];
          } else if (next2 === "\r" && source[i + 1] === "\n") {
            next2 = source[++i + 1];
            while (next2 === " " || next2 === "	")
              next2 = source[++i + 1];
          } else if (next2 === "x" || next2 === "u" || next2 === "U") {
            const length = next2 === "x" ? 2 : next2 === "u" ? 4 : 8;
            res += parseCharCode(source, i + 1, length, onError);
            i += length;
          } else {
            const raw = source.substr(i - 1, 2);
            onError(i - 1, "BAD_DQ_ESCAPE", `Invalid escape sequence ${raw}`);
            res += raw;
          }
        } else if (ch === " " || ch === "	") {
          const wsStart = i;
          let next2 = source[i + 1];
          while (next2 === " " || next2 === "	")
            next2 = source[++i + 1];
          if (next2 !== "\n" && !(next2 === "\r" && source[i + 2] === "\n"))
            res += i > wsStart ? source.slice(wsStart, i + 1) : ch;
        } else {
          res += ch;
        }
      }
      if (source[source.length - 1] !== '"' || source.length === 1)
        onError(source.length, "MISSING_CHAR", 'Missing closing "quote');
      return res;
    }
    function foldNewline(source, offset) {
      let fold2 = "";
      let ch = source[offset + 1];
      while (ch === " " || ch === "	" || ch === "\n" || ch === "\r") {
        if (ch === "\r" && source[offset + 2] !== "\n")
          break;
        if (ch === "\n")
          fold2 += "\n";
        offset += 1;
        ch = source[offset + 1];
      }
      if (!fold2)
        fold2 = " ";
      return { fold: fold2, offset };
    }
    var escapeCodes = {
      "0": "\0",
      // null character
      a: "\x07",
      // bell character
      b: "\b",
      // backspace
      e: "\x1B",
      // escape character
      f: "\f",
      // form feed
      n: "\n",
      // line feed
      r: "\r",
      // carriage return
      t: "	",
      // horizontal tab
      v: "\v",
      // vertical tab
      N: "\x85",
      // Unicode next line
      _: "\xA0",
      // Unicode non-breaking space
      L: "\u2028",
      // Unicode line separator
      P: "\u2029",
      // Unicode paragraph separator
      " ": " ",
      '"': '"',
      "/": "/",
      "\\": "\\",
      "	": "	"
    };
    function parseCharCode(source, offset, length, onError) {
      const cc = source.substr(offset, length);
      const ok = cc.length === length && /^[0-9a-fA-F]+$/.test(cc);
      const code = ok ? parseInt(cc, 16) : NaN;
      try {
        return String.fromCodePoint(code);
      } catch {
        const raw = source.substr(offset - 2, length + 2);
        onError(offset - 2, "BAD_DQ_ESCAPE", `Invalid escape sequence ${raw}`);
        return raw;
      }
    }
    exports.resolveFlowScalar = resolveFlowScalar;
  }
});

// node_modules/yaml/dist/compose/compose-scalar.js
var require_compose_scalar = __commonJS({
  "node_modules/yaml/dist/compose/compose-scalar.js"(exports) {
    "use strict";
    var identity = require_identity();
    var Scalar = require_Scalar();
    var resolveBlockScalar = require_resolve_block_scalar();
    var resolveFlowScalar = require_resolve_flow_scalar();
    function composeScalar(ctx, token, tagToken, onError) {
      const { value, type, comment, range } = token.type === "block-scalar" ? resolveBlockScalar.resolveBlockScalar(ctx, token, onError) : resolveFlowScalar.resolveFlowScalar(token, ctx.options.strict, onError);
      const tagName = tagToken ? ctx.directives.tagName(tagToken.source, (msg) => onError(tagToken, "TAG_RESOLVE_FAILED", msg)) : null;
      let tag;
      if (ctx.options.stringKeys && ctx.atKey) {
        tag = ctx.schema[identity.SCALAR];
      } else if (tagName)
        tag = findScalarTagByName(ctx.schema, value, tagName, tagToken, onError);
      else if (token.type === "scalar")
        tag = findScalarTagByTest(ctx, value, token, onError);
      else
        tag = ctx.schema[identity.SCALAR];
      let scalar;
      try {
        const res = tag.resolve(value, (msg) => onError(tagToken ?? token, "TAG_RESOLVE_FAILED", msg), ctx.options);
        scalar = identity.isScalar(res) ? res : new Scalar.Scalar(res);
      } catch (error2) {
        const msg = error2 instanceof Error ? error2.message : String(error2);
        onError(tagToken ?? token, "TAG_RESOLVE_FAILED", msg);
        scalar = new Scalar.Scalar(value);
      }
      scalar.range = range;
      scalar.source = value;
      if (type)
        scalar.type = type;
      if (tagName)
        scalar.tag = tagName;
      if (tag.format)
        scalar.format = tag.format;
      if (comment)
        scalar.comment = comment;
      return scalar;
    }
    function findScalarTagByName(schema, value, tagName, tagToken, onError) {
      if (tagName === "!")
        return schema[identity.SCALAR];
      const matchWithTest = [];
      for (const tag of schema.tags) {
        if (!tag.collection && tag.tag === tagName) {
          if (tag.default && tag.test)
            matchWithTest.push(tag);
          else
            return tag;
        }
      }
      for (const tag of matchWithTest)
        if (tag.test?.test(value))
          return tag;
      const kt = schema.knownTags[tagName];
      if (kt && !kt.collection) {
        schema.tags.push(Object.assign({}, kt, { default: false, test: void 0 }));
        return kt;
      }
      onError(tagToken, "TAG_RESOLVE_FAILED", `Unresolved tag: ${tagName}`, tagName !== "tag:yaml.org,2002:str");
      return schema[identity.SCALAR];
    }
    function findScalarTagByTest({ atKey, directives, schema }, value, token, onError) {
      const tag = schema.tags.find((tag2) => (tag2.default === true || atKey && tag2.default === "key") && tag2.test?.test(value)) || schema[identity.SCALAR];
      if (schema.compat) {
        const compat = schema.compat.find((tag2) => tag2.default && tag2.test?.test(value)) ?? schema[identity.SCALAR];
        if (tag.tag !== compat.tag) {
          const ts = directives.tagString(tag.tag);
          const cs = directives.tagString(compat.tag);
          const msg = `Value may be parsed as either ${ts} or ${cs}`;
          onError(token, "TAG_RESOLVE_FAILED", msg, true);
        }
      }
      return tag;
    }
    exports.composeScalar = composeScalar;
  }
});

// node_modules/yaml/dist/compose/util-empty-scalar-position.js
var require_util_empty_scalar_position = __commonJS({
  "node_modules/yaml/dist/compose/util-empty-scalar-position.js"(exports) {
    "use strict";
    function emptyScalarPosition(offset, before, pos) {
      if (before) {
        pos ?? (pos = before.length);
        for (let i = pos - 1; i >= 0; --i) {
          let st = before[i];
          switch (st.type) {
            case "space":
            case "comment":
            case "newline":
              offset -= st.source.length;
              continue;
          }
          st = before[++i];
          while (st?.type === "space") {
            offset += st.source.length;
            st = before[++i];
          }
          break;
        }
      }
      return offset;
    }
    exports.emptyScalarPosition = emptyScalarPosition;
  }
});

// node_modules/yaml/dist/compose/compose-node.js
var require_compose_node = __commonJS({
  "node_modules/yaml/dist/compose/compose-node.js"(exports) {
    "use strict";
    var Alias = require_Alias();
    var identity = require_identity();
    var composeCollection = require_compose_collection();
    var composeScalar = require_compose_scalar();
    var resolveEnd = require_resolve_end();
    var utilEmptyScalarPosition = require_util_empty_scalar_position();
    var CN = { composeNode, composeEmptyNode };
    function composeNode(ctx, token, props, onError) {
      const atKey = ctx.atKey;
      const { spaceBefore, comment, anchor: anchor2, tag } = props;
      let node2;
      let isSrcToken = true;
      switch (token.type) {
        case "alias":
          node2 = composeAlias(ctx, token, onError);
          if (anchor2 || tag)
            onError(token, "ALIAS_PROPS", "An alias node must not specify any properties");
          break;
        case "scalar":
        case "single-quoted-scalar":
        case "double-quoted-scalar":
        case "block-scalar":
          node2 = composeScalar.composeScalar(ctx, token, tag, onError);
          if (anchor2)
            node2.anchor = anchor2.source.substring(1);
          break;
        case "block-map":
        case "block-seq":
        case "flow-collection":
          try {
            node2 = composeCollection.composeCollection(CN, ctx, token, props, onError);
            if (anchor2)
              node2.anchor = anchor2.source.substring(1);
          } catch (error2) {
            const message = error2 instanceof Error ? error2.message : String(error2);
            onError(token, "RESOURCE_EXHAUSTION", message);
          }
          break;
        default: {
          const message = token.type === "error" ? token.message : `Unsupported token (type: ${token.type})`;
          onError(token, "UNEXPECTED_TOKEN", message);
          isSrcToken = false;
        }
      }
      node2 ?? (node2 = composeEmptyNode(ctx, token.offset, void 0, null, props, onError));
      if (anchor2 && node2.anchor === "")
        onError(anchor2, "BAD_ALIAS", "Anchor cannot be an empty string");
      if (atKey && ctx.options.stringKeys && (!identity.isScalar(node2) || typeof node2.value !== "string" || node2.tag && node2.tag !== "tag:yaml.org,2002:str")) {
        const msg = "With stringKeys, all keys must be strings";
        onError(tag ?? token, "NON_STRING_KEY", msg);
      }
      if (spaceBefore)
        node2.spaceBefore = true;
      if (comment) {
        if (token.type === "scalar" && token.source === "")
          node2.comment = comment;
        else
          node2.commentBefore = comment;
      }
      if (ctx.options.keepSourceTokens && isSrcToken)
        node2.srcToken = token;
      return node2;
    }
    function composeEmptyNode(ctx, offset, before, pos, { spaceBefore, comment, anchor: anchor2, tag, end }, onError) {
      const token = {
        type: "scalar",
        offset: utilEmptyScalarPosition.emptyScalarPosition(offset, before, pos),
        indent: -1,
        source: ""
      };
      const node2 = composeScalar.composeScalar(ctx, token, tag, onError);
      if (anchor2) {
        node2.anchor = anchor2.source.substring(1);
        if (node2.anchor === "")
          onError(anchor2, "BAD_ALIAS", "Anchor cannot be an empty string");
      }
      if (spaceBefore)
        node2.spaceBefore = true;
      if (comment) {
        node2.comment = comment;
        node2.range[2] = end;
      }
      return node2;
    }
    function composeAlias({ options }, { offset, source, end }, onError) {
      const alias = new Alias.Alias(source.substring(1));
      if (alias.source === "")
        onError(offset, "BAD_ALIAS", "Alias cannot be an empty string");
      if (alias.source.endsWith(":"))
        onError(offset + source.length - 1, "BAD_ALIAS", "Alias ending in : is ambiguous", true);
      const valueEnd = offset + source.length;
      const re = resolveEnd.resolveEnd(end, valueEnd, options.strict, onError);
      alias.range = [offset, valueEnd, re.offset];
      if (re.comment)
        alias.comment = re.comment;
      return alias;
    }
    exports.composeEmptyNode = composeEmptyNode;
    exports.composeNode = composeNode;
  }
});

// node_modules/yaml/dist/compose/compose-doc.js
var require_compose_doc = __commonJS({
  "node_modules/yaml/dist/compose/compose-doc.js"(exports) {
    "use strict";
    var Document = require_Document();
    var composeNode = require_compose_node();
    var resolveEnd = require_resolve_end();
    var resolveProps = require_resolve_props();
    function composeDoc(options, directives, { offset, start, value, end }, onError) {
      const opts = Object.assign({ _directives: directives }, options);
      const doc = new Document.Document(void 0, opts);
      const ctx = {
        atKey: false,
        atRoot: true,
        directives: doc.directives,
        options: doc.options,
        schema: doc.schema
      };
      const props = resolveProps.resolveProps(start, {
        indicator: "doc-start",
        next: value ?? end?.[0],
        offset,
        onError,
        parentIndent: 0,
        startOnNewline: true
      });
      if (props.found) {
        doc.directives.docStart = true;
        if (value && (value.type === "block-map" || value.type === "block-seq") && !props.hasNewline)
          onError(props.end, "MISSING_CHAR", "Block collection cannot start on same line with directives-end marker");
      }
      doc.contents = value ? composeNode.composeNode(ctx, value, props, onError) : composeNode.composeEmptyNode(ctx, props.end, start, null, props, onError);
      const contentEnd = doc.contents.range[2];
      const re = resolveEnd.resolveEnd(end, contentEnd, false, onError);
      if (re.comment)
        doc.comment = re.comment;
      doc.range = [offset, contentEnd, re.offset];
      return doc;
    }
    exports.composeDoc = composeDoc;
  }
});

// node_modules/yaml/dist/compose/composer.js
var require_composer = __commonJS({
  "node_modules/yaml/dist/compose/composer.js"(exports) {
    "use strict";
    var node_process = __require("process");
    var directives = require_directives();
    var Document = require_Document();
    var errors = require_errors();
    var identity = require_identity();
    var composeDoc = require_compose_doc();
    var resolveEnd = require_resolve_end();
    function getErrorPos(src) {
      if (typeof src === "number")
        return [src, src + 1];
      if (Array.isArray(src))
        return src.length === 2 ? src : [src[0], src[1]];
      const { offset, source } = src;
      return [offset, offset + (typeof source === "string" ? source.length : 1)];
    }
    function parsePrelude(prelude) {
      let comment = "";
      let atComment = false;
      let afterEmptyLine = false;
      for (let i = 0; i < prelude.length; ++i) {
        const source = prelude[i];
        switch (source[0]) {
          case "#":
            comment += (comment === "" ? "" : afterEmptyLine ? "\n\n" : "\n") + (source.substring(1) || " ");
            atComment = true;
            afterEmptyLine = false;
            break;
          case "%":
            if (prelude[i + 1]?.[0] !== "#")
              i += 1;
            atComment = false;
            break;
          default:
            if (!atComment)
              afterEmptyLine = true;
            atComment = false;
        }
      }
      return { comment, afterEmptyLine };
    }
    var Composer = class {
      constructor(options = {}) {
        this.doc = null;
        this.atDirectives = false;
        this.prelude = [];
        this.errors = [];
        this.warnings = [];
        this.onError = (source, code, message, warning) => {
          const pos = getErrorPos(source);
          if (warning)
            this.warnings.push(new errors.YAMLWarning(pos, code, message));
          else
            this.errors.push(new errors.YAMLParseError(pos, code, message));
        };
        this.directives = new directives.Directives({ version: options.version || "1.2" });
        this.options = options;
      }
      decorate(doc, afterDoc) {
        const { comment, afterEmptyLine } = parsePrelude(this.prelude);
        if (comment) {
          const dc = doc.contents;
          if (afterDoc) {
            doc.comment = doc.comment ? `${doc.comment}
${comment}` : comment;
          } else if (afterEmptyLine || doc.directives.docStart || !dc) {
            doc.commentBefore = comment;
          } else if (identity.isCollection(dc) && !dc.flow && dc.items.length > 0) {
            let it = dc.items[0];
            if (identity.isPair(it))
              it = it.key;
            const cb = it.commentBefore;
            it.commentBefore = cb ? `${comment}
${cb}` : comment;
          } else {
            const cb = dc.commentBefore;
            dc.commentBefore = cb ? `${comment}
${cb}` : comment;
          }
        }
        if (afterDoc) {
          for (let i = 0; i < this.errors.length; ++i)
            doc.errors.push(this.errors[i]);
          for (let i = 0; i < this.warnings.length; ++i)
            doc.warnings.push(this.warnings[i]);
        } else {
          doc.errors = this.errors;
          doc.warnings = this.warnings;
        }
        this.prelude = [];
        this.errors = [];
        this.warnings = [];
      }
      /**
       * Current stream status information.
       *
       * Mostly useful at the end of input for an empty stream.
       */
      streamInfo() {
        return {
          comment: parsePrelude(this.prelude).comment,
          directives: this.directives,
          errors: this.errors,
          warnings: this.warnings
        };
      }
      /**
       * Compose tokens into documents.
       *
       * @param forceDoc - If the stream contains no document, still emit a final document including any comments and directives that would be applied to a subsequent document.
       * @param endOffset - Should be set if `forceDoc` is also set, to set the document range end and to indicate errors correctly.
       */
      *compose(tokens, forceDoc = false, endOffset = -1) {
        for (const token of tokens)
          yield* this.next(token);
        yield* this.end(forceDoc, endOffset);
      }
      /** Advance the composer by one CST token. */
      *next(token) {
        if (node_process.env.LOG_STREAM)
          console.dir(token, { depth: null });
        switch (token.type) {
          case "directive":
            this.directives.add(token.source, (offset, message, warning) => {
              const pos = getErrorPos(token);
              pos[0] += offset;
              this.onError(pos, "BAD_DIRECTIVE", message, warning);
            });
            this.prelude.push(token.source);
            this.atDirectives = true;
            break;
          case "document": {
            const doc = composeDoc.composeDoc(this.options, this.directives, token, this.onError);
            if (this.atDirectives && !doc.directives.docStart)
              this.onError(token, "MISSING_CHAR", "Missing directives-end/doc-start indicator line");
            this.decorate(doc, false);
            if (this.doc)
              yield this.doc;
            this.doc = doc;
            this.atDirectives = false;
            break;
          }
          case "byte-order-mark":
          case "space":
            break;
          case "comment":
          case "newline":
            this.prelude.push(token.source);
            break;
          case "error": {
            const msg = token.source ? `${token.message}: ${JSON.stringify(token.source)}` : token.message;
            const error2 = new errors.YAMLParseError(getErrorPos(token), "UNEXPECTED_TOKEN", msg);
            if (this.atDirectives || !this.doc)
              this.errors.push(error2);
            else
              this.doc.errors.push(error2);
            break;
          }
          case "doc-end": {
            if (!this.doc) {
              const msg = "Unexpected doc-end without preceding document";
              this.errors.push(new errors.YAMLParseError(getErrorPos(token), "UNEXPECTED_TOKEN", msg));
              break;
            }
            this.doc.directives.docEnd = true;
            const end = resolveEnd.resolveEnd(token.end, token.offset + token.source.length, this.doc.options.strict, this.onError);
            this.decorate(this.doc, true);
            if (end.comment) {
              const dc = this.doc.comment;
              this.doc.comment = dc ? `${dc}
${end.comment}` : end.comment;
            }
            this.doc.range[2] = end.offset;
            break;
          }
          default:
            this.errors.push(new errors.YAMLParseError(getErrorPos(token), "UNEXPECTED_TOKEN", `Unsupported token ${token.type}`));
        }
      }
      /**
       * Call at end of input to yield any remaining document.
       *
       * @param forceDoc - If the stream contains no document, still emit a final document including any comments and directives that would be applied to a subsequent document.
       * @param endOffset - Should be set if `forceDoc` is also set, to set the document range end and to indicate errors correctly.
       */
      *end(forceDoc = false, endOffset = -1) {
        if (this.doc) {
          this.decorate(this.doc, true);
          yield this.doc;
          this.doc = null;
        } else if (forceDoc) {
          const opts = Object.assign({ _directives: this.directives }, this.options);
          const doc = new Document.Document(void 0, opts);
          if (this.atDirectives)
            this.onError(endOffset, "MISSING_CHAR", "Missing directives-end indicator line");
          doc.range = [0, endOffset, endOffset];
          this.decorate(doc, false);
          yield doc;
        }
      }
    };
    exports.Composer = Composer;
  }
});

// node_modules/yaml/dist/parse/cst-scalar.js
var require_cst_scalar = __commonJS({
  "node_modules/yaml/dist/parse/cst-scalar.js"(exports) {
    "use strict";
    var resolveBlockScalar = require_resolve_block_scalar();
    var resolveFlowScalar = require_resolve_flow_scalar();
    var errors = require_errors();
    var stringifyString = require_stringifyString();
    function resolveAsScalar(token, strict = true, onError) {
      if (token) {
        const _onError = (pos, code, message) => {
          const offset = typeof pos === "number" ? pos : Array.isArray(pos) ? pos[0] : pos.offset;
          if (onError)
            onError(offset, code, message);
          else
            throw new errors.YAMLParseError([offset, offset + 1], code, message);
        };
        switch (token.type) {
          case "scalar":
          case "single-quoted-scalar":
          case "double-quoted-scalar":
            return resolveFlowScalar.resolveFlowScalar(token, strict, _onError);
          case "block-scalar":
            return resolveBlockScalar.resolveBlockScalar({ options: { strict } }, token, _onError);
        }
      }
      return null;
    }
    function createScalarToken(value, context) {
      const { implicitKey = false, indent: indent2, inFlow = false, offset = -1, type = "PLAIN" } = context;
      const source = stringifyString.stringifyString({ type, value }, {
        implicitKey,
        indent: indent2 > 0 ? " ".repeat(indent2) : "",
        inFlow,
        options: { blockQuote: true, lineWidth: -1 }
      });
      const end = context.end ?? [
        { type: "newline", offset: -1, indent: indent2, source: "\n" }
      ];
      switch (source[0]) {
        case "|":
        case ">": {
          const he = source.indexOf("\n");
          const head = source.substring(0, he);
          const body = source.substring(he + 1) + "\n";
          const props = [
            { type: "block-scalar-header", offset, indent: indent2, source: head }
          ];
          if (!addEndtoBlockProps(props, end))
            props.push({ type: "newline", offset: -1, indent: indent2, source: "\n" });
          return { type: "block-scalar", offset, indent: indent2, props, source: body };
        }
        case '"':
          return { type: "double-quoted-scalar", offset, indent: indent2, source, end };
        case "'":
          return { type: "single-quoted-scalar", offset, indent: indent2, source, end };
        default:
          return { type: "scalar", offset, indent: indent2, source, end };
      }
    }
    function setScalarValue(token, value, context = {}) {
      let { afterKey = false, implicitKey = false, inFlow = false, type } = context;
      let indent2 = "indent" in token ? token.indent : null;
      if (afterKey && typeof indent2 === "number")
        indent2 += 2;
      if (!type)
        switch (token.type) {
          case "single-quoted-scalar":
            type = "QUOTE_SINGLE";
            break;
          case "double-quoted-scalar":
            type = "QUOTE_DOUBLE";
            break;
          case "block-scalar": {
            const header = token.props[0];
            if (header.type !== "block-scalar-header")
              throw new Error("Invalid block scalar header");
            type = header.source[0] === ">" ? "BLOCK_FOLDED" : "BLOCK_LITERAL";
            break;
          }
          default:
            type = "PLAIN";
        }
      const source = stringifyString.stringifyString({ type, value }, {
        implicitKey: implicitKey || indent2 === null,
        indent: indent2 !== null && indent2 > 0 ? " ".repeat(indent2) : "",
        inFlow,
        options: { blockQuote: true, lineWidth: -1 }
      });
      switch (source[0]) {
        case "|":
        case ">":
          setBlockScalarValue(token, source);
          break;
        case '"':
          setFlowScalarValue(token, source, "double-quoted-scalar");
          break;
        case "'":
          setFlowScalarValue(token, source, "single-quoted-scalar");
          break;
        default:
          setFlowScalarValue(token, source, "scalar");
      }
    }
    function setBlockScalarValue(token, source) {
      const he = source.indexOf("\n");
      const head = source.substring(0, he);
      const body = source.substring(he + 1) + "\n";
      if (token.type === "block-scalar") {
        const header = token.props[0];
        if (header.type !== "block-scalar-header")
          throw new Error("Invalid block scalar header");
        header.source = head;
        token.source = body;
      } else {
        const { offset } = token;
        const indent2 = "indent" in token ? token.indent : -1;
        const props = [
          { type: "block-scalar-header", offset, indent: indent2, source: head }
        ];
        if (!addEndtoBlockProps(props, "end" in token ? token.end : void 0))
          props.push({ type: "newline", offset: -1, indent: indent2, source: "\n" });
        for (const key2 of Object.keys(token))
          if (key2 !== "type" && key2 !== "offset")
            delete token[key2];
        Object.assign(token, { type: "block-scalar", indent: indent2, props, source: body });
      }
    }
    function addEndtoBlockProps(props, end) {
      if (end)
        for (const st of end)
          switch (st.type) {
            case "space":
            case "comment":
              props.push(st);
              break;
            case "newline":
              props.push(st);
              return true;
          }
      return false;
    }
    function setFlowScalarValue(token, source, type) {
      switch (token.type) {
        case "scalar":
        case "double-quoted-scalar":
        case "single-quoted-scalar":
          token.type = type;
          token.source = source;
          break;
        case "block-scalar": {
          const end = token.props.slice(1);
          let oa = source.length;
          if (token.props[0].type === "block-scalar-header")
            oa -= token.props[0].source.length;
          for (const tok of end)
            tok.offset += oa;
          delete token.props;
          Object.assign(token, { type, source, end });
          break;
        }
        case "block-map":
        case "block-seq": {
          const offset = token.offset + source.length;
          const nl = { type: "newline", offset, indent: token.indent, source: "\n" };
          delete token.items;
          Object.assign(token, { type, source, end: [nl] });
          break;
        }
        default: {
          const indent2 = "indent" in token ? token.indent : -1;
          const end = "end" in token && Array.isArray(token.end) ? token.end.filter((st) => st.type === "space" || st.type === "comment" || st.type === "newline") : [];
          for (const key2 of Object.keys(token))
            if (key2 !== "type" && key2 !== "offset")
              delete token[key2];
          Object.assign(token, { type, indent: indent2, source, end });
        }
      }
    }
    exports.createScalarToken = createScalarToken;
    exports.resolveAsScalar = resolveAsScalar;
    exports.setScalarValue = setScalarValue;
  }
});

// node_modules/yaml/dist/parse/cst-stringify.js
var require_cst_stringify = __commonJS({
  "node_modules/yaml/dist/parse/cst-stringify.js"(exports) {
    "use strict";
    var stringify = (cst) => "type" in cst ? stringifyToken(cst) : stringifyItem(cst);
    function stringifyToken(token) {
      switch (token.type) {
        case "block-scalar": {
          let res = "";
          for (const tok of token.props)
            res += stringifyToken(tok);
          return res + token.source;
        }
        case "block-map":
        case "block-seq": {
          let res = "";
          for (const item of token.items)
            res += stringifyItem(item);
          return res;
        }
        case "flow-collection": {
          let res = token.start.source;
          for (const item of token.items)
            res += stringifyItem(item);
          for (const st of token.end)
            res += st.source;
          return res;
        }
        case "document": {
          let res = stringifyItem(token);
          if (token.end)
            for (const st of token.end)
              res += st.source;
          return res;
        }
        default: {
          let res = token.source;
          if ("end" in token && token.end)
            for (const st of token.end)
              res += st.source;
          return res;
        }
      }
    }
    function stringifyItem({ start, key: key2, sep: sep2, value }) {
      let res = "";
      for (const st of start)
        res += st.source;
      if (key2)
        res += stringifyToken(key2);
      if (sep2)
        for (const st of sep2)
          res += st.source;
      if (value)
        res += stringifyToken(value);
      return res;
    }
    exports.stringify = stringify;
  }
});

// node_modules/yaml/dist/parse/cst-visit.js
var require_cst_visit = __commonJS({
  "node_modules/yaml/dist/parse/cst-visit.js"(exports) {
    "use strict";
    var BREAK = /* @__PURE__ */ Symbol("break visit");
    var SKIP = /* @__PURE__ */ Symbol("skip children");
    var REMOVE = /* @__PURE__ */ Symbol("remove item");
    function visit3(cst, visitor) {
      if ("type" in cst && cst.type === "document")
        cst = { start: cst.start, value: cst.value };
      _visit(Object.freeze([]), cst, visitor);
    }
    visit3.BREAK = BREAK;
    visit3.SKIP = SKIP;
    visit3.REMOVE = REMOVE;
    visit3.itemAtPath = (cst, path) => {
      let item = cst;
      for (const [field, index] of path) {
        const tok = item?.[field];
        if (tok && "items" in tok) {
          item = tok.items[index];
        } else
          return void 0;
      }
      return item;
    };
    visit3.parentCollection = (cst, path) => {
      const parent = visit3.itemAtPath(cst, path.slice(0, -1));
      const field = path[path.length - 1][0];
      const coll = parent?.[field];
      if (coll && "items" in coll)
        return coll;
      throw new Error("Parent collection not found");
    };
    function _visit(path, item, visitor) {
      let ctrl = visitor(item, path);
      if (typeof ctrl === "symbol")
        return ctrl;
      for (const field of ["key", "value"]) {
        const token = item[field];
        if (token && "items" in token) {
          for (let i = 0; i < token.items.length; ++i) {
            const ci = _visit(Object.freeze(path.concat([[field, i]])), token.items[i], visitor);
            if (typeof ci === "number")
              i = ci - 1;
            else if (ci === BREAK)
              return BREAK;
            else if (ci === REMOVE) {
              token.items.splice(i, 1);
              i -= 1;
            }
          }
          if (typeof ctrl === "function" && field === "key")
            ctrl = ctrl(item, path);
        }
      }
      return typeof ctrl === "function" ? ctrl(item, path) : ctrl;
    }
    exports.visit = visit3;
  }
});

// node_modules/yaml/dist/parse/cst.js
var require_cst = __commonJS({
  "node_modules/yaml/dist/parse/cst.js"(exports) {
    "use strict";
    var cstScalar = require_cst_scalar();
    var cstStringify = require_cst_stringify();
    var cstVisit = require_cst_visit();
    var BOM = "\uFEFF";
    var DOCUMENT = "";
    var FLOW_END = "";
    var SCALAR = "";
    var isCollection2 = (token) => !!token && "items" in token;
    var isScalar3 = (token) => !!token && (token.type === "scalar" || token.type === "single-quoted-scalar" || token.type === "double-quoted-scalar" || token.type === "block-scalar");
    function prettyToken(token) {
      switch (token) {
        case BOM:
          return "<BOM>";
        case DOCUMENT:
          return "<DOC>";
        case FLOW_END:
          return "<FLOW_END>";
        case SCALAR:
          return "<SCALAR>";
        default:
          return JSON.stringify(token);
      }
    }
    function tokenType(source) {
      switch (source) {
        case BOM:
          return "byte-order-mark";
        case DOCUMENT:
          return "doc-mode";
        case FLOW_END:
          return "flow-error-end";
        case SCALAR:
          return "scalar";
        case "---":
          return "doc-start";
        case "...":
          return "doc-end";
        case "":
        case "\n":
        case "\r\n":
          return "newline";
        case "-":
          return "seq-item-ind";
        case "?":
          return "explicit-key-ind";
        case ":":
          return "map-value-ind";
        case "{":
          return "flow-map-start";
        case "}":
          return "flow-map-end";
        case "[":
          return "flow-seq-start";
        case "]":
          return "flow-seq-end";
        case ",":
          return "comma";
      }
      switch (source[0]) {
        case " ":
        case "	":
          return "space";
        case "#":
          return "comment";
        case "%":
          return "directive-line";
        case "*":
          return "alias";
        case "&":
          return "anchor";
        case "!":
          return "tag";
        case "'":
          return "single-quoted-scalar";
        case '"':
          return "double-quoted-scalar";
        case "|":
        case ">":
          return "block-scalar-header";
      }
      return null;
    }
    exports.createScalarToken = cstScalar.createScalarToken;
    exports.resolveAsScalar = cstScalar.resolveAsScalar;
    exports.setScalarValue = cstScalar.setScalarValue;
    exports.stringify = cstStringify.stringify;
    exports.visit = cstVisit.visit;
    exports.BOM = BOM;
    exports.DOCUMENT = DOCUMENT;
    exports.FLOW_END = FLOW_END;
    exports.SCALAR = SCALAR;
    exports.isCollection = isCollection2;
    exports.isScalar = isScalar3;
    exports.prettyToken = prettyToken;
    exports.tokenType = tokenType;
  }
});

// node_modules/yaml/dist/parse/lexer.js
var require_lexer = __commonJS({
  "node_modules/yaml/dist/parse/lexer.js"(exports) {
    "use strict";
    var cst = require_cst();
    function isEmpty(ch) {
      switch (ch) {
        case void 0:
        case " ":
        case "\n":
        case "\r":
        case "	":
          return true;
        default:
          return false;
      }
    }
    var hexDigits = new Set("0123456789ABCDEFabcdef");
    var tagChars = new Set("0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz-#;/?:@&=+$_.!~*'()");
    var flowIndicatorChars = new Set(",[]{}");
    var invalidAnchorChars = new Set(" ,[]{}\n\r	");
    var isNotAnchorChar = (ch) => !ch || invalidAnchorChars.has(ch);
    var Lexer2 = class {
      constructor() {
        this.atEnd = false;
        this.blockScalarIndent = -1;
        this.blockScalarKeep = false;
        this.buffer = "";
        this.flowKey = false;
        this.flowLevel = 0;
        this.indentNext = 0;
        this.indentValue = 0;
        this.lineEndPos = null;
        this.next = null;
        this.pos = 0;
      }
      /**
       * Generate YAML tokens from the `source` string. If `incomplete`,
       * a part of the last line may be left as a buffer for the next call.
       *
       * @returns A generator of lexical tokens
       */
      *lex(source, incomplete = false) {
        if (source) {
          if (typeof source !== "string")
            throw TypeError("source is not a string");
          this.buffer = this.buffer ? this.buffer + source : source;
          this.lineEndPos = null;
        }
        this.atEnd = !incomplete;
        let next2 = this.next ?? "stream";
        while (next2 && (incomplete || this.hasChars(1)))
          next2 = yield* this.parseNext(next2);
      }
      atLineEnd() {
        let i = this.pos;
        let ch = this.buffer[i];
        while (ch === " " || ch === "	")
          ch = this.buffer[++i];
        if (!ch || ch === "#" || ch === "\n")
          return true;
        if (ch === "\r")
          return this.buffer[i + 1] === "\n";
        return false;
      }
      charAt(n) {
        return this.buffer[this.pos + n];
      }
      continueScalar(offset) {
        let ch = this.buffer[offset];
        if (this.indentNext > 0) {
          let indent2 = 0;
          while (ch === " ")
            ch = this.buffer[++indent2 + offset];
          if (ch === "\r") {
            const next2 = this.buffer[indent2 + offset + 1];
            if (next2 === "\n" || !next2 && !this.atEnd)
              return offset + indent2 + 1;
          }
          return ch === "\n" || indent2 >= this.indentNext || !ch && !this.atEnd ? offset + indent2 : -1;
        }
        if (ch === "-" || ch === ".") {
          const dt = this.buffer.substr(offset, 3);
          if ((dt === "---" || dt === "...") && isEmpty(this.buffer[offset + 3]))
            return -1;
        }
        return offset;
      }
      getLine() {
        let end = this.lineEndPos;
        if (typeof end !== "number" || end !== -1 && end < this.pos) {
          end = this.buffer.indexOf("\n", this.pos);
          this.lineEndPos = end;
        }
        if (end === -1)
          return this.atEnd ? this.buffer.substring(this.pos) : null;
        if (this.buffer[end - 1] === "\r")
          end -= 1;
        return this.buffer.substring(this.pos, end);
      }
      hasChars(n) {
        return this.pos + n <= this.buffer.length;
      }
      setNext(state) {
        this.buffer = this.buffer.substring(this.pos);
        this.pos = 0;
        this.lineEndPos = null;
        this.next = state;
        return null;
      }
      peek(n) {
        return this.buffer.substr(this.pos, n);
      }
      *parseNext(next2) {
        switch (next2) {
          case "stream":
            return yield* this.parseStream();
          case "line-start":
            return yield* this.parseLineStart();
          case "block-start":
            return yield* this.parseBlockStart();
          case "doc":
            return yield* this.parseDocument();
          case "flow":
            return yield* this.parseFlowCollection();
          case "quoted-scalar":
            return yield* this.parseQuotedScalar();
          case "block-scalar":
            return yield* this.parseBlockScalar();
          case "plain-scalar":
            return yield* this.parsePlainScalar();
        }
      }
      *parseStream() {
        let line = this.getLine();
        if (line === null)
          return this.setNext("stream");
        if (line[0] === cst.BOM) {
          yield* this.pushCount(1);
          line = line.substring(1);
        }
        if (line[0] === "%") {
          let dirEnd = line.length;
          let cs = line.indexOf("#");
          while (cs !== -1) {
            const ch = line[cs - 1];
            if (ch === " " || ch === "	") {
              dirEnd = cs - 1;
              break;
            } else {
              cs = line.indexOf("#", cs + 1);
            }
          }
          while (true) {
            const ch = line[dirEnd - 1];
            if (ch === " " || ch === "	")
              dirEnd -= 1;
            else
              break;
          }
          const n = (yield* this.pushCount(dirEnd)) + (yield* this.pushSpaces(true));
          yield* this.pushCount(line.length - n);
          this.pushNewline();
          return "stream";
        }
        if (this.atLineEnd()) {
          const sp = yield* this.pushSpaces(true);
          yield* this.pushCount(line.length - sp);
          yield* this.pushNewline();
          return "stream";
        }
        yield cst.DOCUMENT;
        return yield* this.parseLineStart();
      }
      *parseLineStart() {
        const ch = this.charAt(0);
        if (!ch && !this.atEnd)
          return this.setNext("line-start");
        if (ch === "-" || ch === ".") {
          if (!this.atEnd && !this.hasChars(4))
            return this.setNext("line-start");
          const s = this.peek(3);
          if ((s === "---" || s === "...") && isEmpty(this.charAt(3))) {
            yield* this.pushCount(3);
            this.indentValue = 0;
            this.indentNext = 0;
            return s === "---" ? "doc" : "stream";
          }
        }
        this.indentValue = yield* this.pushSpaces(false);
        if (this.indentNext > this.indentValue && !isEmpty(this.charAt(1)))
          this.indentNext = this.indentValue;
        return yield* this.parseBlockStart();
      }
      *parseBlockStart() {
        const [ch0, ch1] = this.peek(2);
        if (!ch1 && !this.atEnd)
          return this.setNext("block-start");
        if ((ch0 === "-" || ch0 === "?" || ch0 === ":") && isEmpty(ch1)) {
          const n = (yield* this.pushCount(1)) + (yield* this.pushSpaces(true));
          this.indentNext = this.indentValue + 1;
          this.indentValue += n;
          return "block-start";
        }
        return "doc";
      }
      *parseDocument() {
        yield* this.pushSpaces(true);
        const line = this.getLine();
        if (line === null)
          return this.setNext("doc");
        let n = yield* this.pushIndicators();
        switch (line[n]) {
          case "#":
            yield* this.pushCount(line.length - n);
          // fallthrough
          case void 0:
            yield* this.pushNewline();
            return yield* this.parseLineStart();
          case "{":
          case "[":
            yield* this.pushCount(1);
            this.flowKey = false;
            this.flowLevel = 1;
            return "flow";
          case "}":
          case "]":
            yield* this.pushCount(1);
            return "doc";
          case "*":
            yield* this.pushUntil(isNotAnchorChar);
            return "doc";
          case '"':
          case "'":
            return yield* this.parseQuotedScalar();
          case "|":
          case ">":
            n += yield* this.parseBlockScalarHeader();
            n += yield* this.pushSpaces(true);
            yield* this.pushCount(line.length - n);
            yield* this.pushNewline();
            return yield* this.parseBlockScalar();
          default:
            return yield* this.parsePlainScalar();
        }
      }
      *parseFlowCollection() {
        let nl, sp;
        let indent2 = -1;
        do {
          nl = yield* this.pushNewline();
          if (nl > 0) {
            sp = yield* this.pushSpaces(false);
            this.indentValue = indent2 = sp;
          } else {
            sp = 0;
          }
          sp += yield* this.pushSpaces(true);
        } while (nl + sp > 0);
        const line = this.getLine();
        if (line === null)
          return this.setNext("flow");
        if (indent2 !== -1 && indent2 < this.indentNext && line[0] !== "#" || indent2 === 0 && (line.startsWith("---") || line.startsWith("...")) && isEmpty(line[3])) {
          const atFlowEndMarker = indent2 === this.indentNext - 1 && this.flowLevel === 1 && (line[0] === "]" || line[0] === "}");
          if (!atFlowEndMarker) {
            this.flowLevel = 0;
            yield cst.FLOW_END;
            return yield* this.parseLineStart();
          }
        }
        let n = 0;
        while (line[n] === ",") {
          n += yield* this.pushCount(1);
          n += yield* this.pushSpaces(true);
          this.flowKey = false;
        }
        n += yield* this.pushIndicators();
        switch (line[n]) {
          case void 0:
            return "flow";
          case "#":
            yield* this.pushCount(line.length - n);
            return "flow";
          case "{":
          case "[":
            yield* this.pushCount(1);
            this.flowKey = false;
            this.flowLevel += 1;
            return "flow";
          case "}":
          case "]":
            yield* this.pushCount(1);
            this.flowKey = true;
            this.flowLevel -= 1;
            return this.flowLevel ? "flow" : "doc";
          case "*":
            yield* this.pushUntil(isNotAnchorChar);
            return "flow";
          case '"':
          case "'":
            this.flowKey = true;
            return yield* this.parseQuotedScalar();
          case ":": {
            const next2 = this.charAt(1);
            if (this.flowKey || isEmpty(next2) || next2 === ",") {
              this.flowKey = false;
              yield* this.pushCount(1);
              yield* this.pushSpaces(true);
              return "flow";
            }
          }
          // fallthrough
          default:
            this.flowKey = false;
            return yield* this.parsePlainScalar();
        }
      }
      *parseQuotedScalar() {
        const quote3 = this.charAt(0);
        let end = this.buffer.indexOf(quote3, this.pos + 1);
        if (quote3 === "'") {
          while (end !== -1 && this.buffer[end + 1] === "'")
            end = this.buffer.indexOf("'", end + 2);
        } else {
          while (end !== -1) {
            let n = 0;
            while (this.buffer[end - 1 - n] === "\\")
              n += 1;
            if (n % 2 === 0)
              break;
            end = this.buffer.indexOf('"', end + 1);
          }
        }
        const qb = this.buffer.substring(0, end);
        let nl = qb.indexOf("\n", this.pos);
        if (nl !== -1) {
          while (nl !== -1) {
            const cs = this.continueScalar(nl + 1);
            if (cs === -1)
              break;
            nl = qb.indexOf("\n", cs);
          }
          if (nl !== -1) {
            end = nl - (qb[nl - 1] === "\r" ? 2 : 1);
          }
        }
        if (end === -1) {
          if (!this.atEnd)
            return this.setNext("quoted-scalar");
          end = this.buffer.length;
        }
        yield* this.pushToIndex(end + 1, false);
        return this.flowLevel ? "flow" : "doc";
      }
      *parseBlockScalarHeader() {
        this.blockScalarIndent = -1;
        this.blockScalarKeep = false;
        let i = this.pos;
        while (true) {
          const ch = this.buffer[++i];
          if (ch === "+")
            this.blockScalarKeep = true;
          else if (ch > "0" && ch <= "9")
            this.blockScalarIndent = Number(ch) - 1;
          else if (ch !== "-")
            break;
        }
        return yield* this.pushUntil((ch) => isEmpty(ch) || ch === "#");
      }
      *parseBlockScalar() {
        let nl = this.pos - 1;
        let indent2 = 0;
        let ch;
        loop: for (let i2 = this.pos; ch = this.buffer[i2]; ++i2) {
          switch (ch) {
            case " ":
              indent2 += 1;
              break;
            case "\n":
              nl = i2;
              indent2 = 0;
              break;
            case "\r": {
              const next2 = this.buffer[i2 + 1];
              if (!next2 && !this.atEnd)
                return this.setNext("block-scalar");
              if (next2 === "\n")
                break;
            }
            // fallthrough
            default:
              break loop;
          }
        }
        if (!ch && !this.atEnd)
          return this.setNext("block-scalar");
        if (indent2 >= this.indentNext) {
          if (this.blockScalarIndent === -1)
            this.indentNext = indent2;
          else {
            this.indentNext = this.blockScalarIndent + (this.indentNext === 0 ? 1 : this.indentNext);
          }
          do {
            const cs = this.continueScalar(nl + 1);
            if (cs === -1)
              break;
            nl = this.buffer.indexOf("\n", cs);
          } while (nl !== -1);
          if (nl === -1) {
            if (!this.atEnd)
              return this.setNext("block-scalar");
            nl = this.buffer.length;
          }
        }
        let i = nl + 1;
        ch = this.buffer[i];
        while (ch === " ")
          ch = this.buffer[++i];
        if (ch === "	") {
          while (ch === "	" || ch === " " || ch === "\r" || ch === "\n")
            ch = this.buffer[++i];
          nl = i - 1;
        } else if (!this.blockScalarKeep) {
          do {
            let i2 = nl - 1;
            let ch2 = this.buffer[i2];
            if (ch2 === "\r")
              ch2 = this.buffer[--i2];
            const lastChar = i2;
            while (ch2 === " ")
              ch2 = this.buffer[--i2];
            if (ch2 === "\n" && i2 >= this.pos && i2 + 1 + indent2 > lastChar)
              nl = i2;
            else
              break;
          } while (true);
        }
        yield cst.SCALAR;
        yield* this.pushToIndex(nl + 1, true);
        return yield* this.parseLineStart();
      }
      *parsePlainScalar() {
        const inFlow = this.flowLevel > 0;
        let end = this.pos - 1;
        let i = this.pos - 1;
        let ch;
        while (ch = this.buffer[++i]) {
          if (ch === ":") {
            const next2 = this.buffer[i + 1];
            if (isEmpty(next2) || inFlow && flowIndicatorChars.has(next2))
              break;
            end = i;
          } else if (isEmpty(ch)) {
            let next2 = this.buffer[i + 1];
            if (ch === "\r") {
              if (next2 === "\n") {
                i += 1;
                ch = "\n";
                next2 = this.buffer[i + 1];
              } else
                end = i;
            }
            if (next2 === "#" || inFlow && flowIndicatorChars.has(next2))
              break;
            if (ch === "\n") {
              const cs = this.continueScalar(i + 1);
              if (cs === -1)
                break;
              i = Math.max(i, cs - 2);
            }
          } else {
            if (inFlow && flowIndicatorChars.has(ch))
              break;
            end = i;
          }
        }
        if (!ch && !this.atEnd)
          return this.setNext("plain-scalar");
        yield cst.SCALAR;
        yield* this.pushToIndex(end + 1, true);
        return inFlow ? "flow" : "doc";
      }
      *pushCount(n) {
        if (n > 0) {
          yield this.buffer.substr(this.pos, n);
          this.pos += n;
          return n;
        }
        return 0;
      }
      *pushToIndex(i, allowEmpty) {
        const s = this.buffer.slice(this.pos, i);
        if (s) {
          yield s;
          this.pos += s.length;
          return s.length;
        } else if (allowEmpty)
          yield "";
        return 0;
      }
      *pushIndicators() {
        let n = 0;
        loop: while (true) {
          switch (this.charAt(0)) {
            case "!":
              n += yield* this.pushTag();
              n += yield* this.pushSpaces(true);
              continue loop;
            case "&":
              n += yield* this.pushUntil(isNotAnchorChar);
              n += yield* this.pushSpaces(true);
              continue loop;
            case "-":
            // this is an error
            case "?":
            // this is an error outside flow collections
            case ":": {
              const inFlow = this.flowLevel > 0;
              const ch1 = this.charAt(1);
              if (isEmpty(ch1) || inFlow && flowIndicatorChars.has(ch1)) {
                if (!inFlow)
                  this.indentNext = this.indentValue + 1;
                else if (this.flowKey)
                  this.flowKey = false;
                n += yield* this.pushCount(1);
                n += yield* this.pushSpaces(true);
                continue loop;
              }
            }
          }
          break loop;
        }
        return n;
      }
      *pushTag() {
        if (this.charAt(1) === "<") {
          let i = this.pos + 2;
          let ch = this.buffer[i];
          while (!isEmpty(ch) && ch !== ">")
            ch = this.buffer[++i];
          return yield* this.pushToIndex(ch === ">" ? i + 1 : i, false);
        } else {
          let i = this.pos + 1;
          let ch = this.buffer[i];
          while (ch) {
            if (tagChars.has(ch))
              ch = this.buffer[++i];
            else if (ch === "%" && hexDigits.has(this.buffer[i + 1]) && hexDigits.has(this.buffer[i + 2])) {
              ch = this.buffer[i += 3];
            } else
              break;
          }
          return yield* this.pushToIndex(i, false);
        }
      }
      *pushNewline() {
        const ch = this.buffer[this.pos];
        if (ch === "\n")
          return yield* this.pushCount(1);
        else if (ch === "\r" && this.charAt(1) === "\n")
          return yield* this.pushCount(2);
        else
          return 0;
      }
      *pushSpaces(allowTabs) {
        let i = this.pos - 1;
        let ch;
        do {
          ch = this.buffer[++i];
        } while (ch === " " || allowTabs && ch === "	");
        const n = i - this.pos;
        if (n > 0) {
          yield this.buffer.substr(this.pos, n);
          this.pos = i;
        }
        return n;
      }
      *pushUntil(test) {
        let i = this.pos;
        let ch = this.buffer[i];
        while (!test(ch))
          ch = this.buffer[++i];
        return yield* this.pushToIndex(i, false);
      }
    };
    exports.Lexer = Lexer2;
  }
});

// node_modules/yaml/dist/parse/line-counter.js
var require_line_counter = __commonJS({
  "node_modules/yaml/dist/parse/line-counter.js"(exports) {
    "use strict";
    var LineCounter2 = class {
      constructor() {
        this.lineStarts = [];
        this.addNewLine = (offset) => this.lineStarts.push(offset);
        this.linePos = (offset) => {
          let low = 0;
          let high = this.lineStarts.length;
          while (low < high) {
            const mid = low + high >> 1;
            if (this.lineStarts[mid] < offset)
              low = mid + 1;
            else
              high = mid;
          }
          if (this.lineStarts[low] === offset)
            return { line: low + 1, col: 1 };
          if (low === 0)
            return { line: 0, col: offset };
          const start = this.lineStarts[low - 1];
          return { line: low, col: offset - start + 1 };
        };
      }
    };
    exports.LineCounter = LineCounter2;
  }
});

// node_modules/yaml/dist/parse/parser.js
var require_parser = __commonJS({
  "node_modules/yaml/dist/parse/parser.js"(exports) {
    "use strict";
    var node_process = __require("process");
    var cst = require_cst();
    var lexer = require_lexer();
    function includesToken(list3, type) {
      for (let i = 0; i < list3.length; ++i)
        if (list3[i].type === type)
          return true;
      return false;
    }
    function findNonEmptyIndex(list3) {
      for (let i = 0; i < list3.length; ++i) {
        switch (list3[i].type) {
          case "space":
          case "comment":
          case "newline":
            break;
          default:
            return i;
        }
      }
      return -1;
    }
    function isFlowToken(token) {
      switch (token?.type) {
        case "alias":
        case "scalar":
        case "single-quoted-scalar":
        case "double-quoted-scalar":
        case "flow-collection":
          return true;
        default:
          return false;
      }
    }
    function getPrevProps(parent) {
      switch (parent.type) {
        case "document":
          return parent.start;
        case "block-map": {
          const it = parent.items[parent.items.length - 1];
          return it.sep ?? it.start;
        }
        case "block-seq":
          return parent.items[parent.items.length - 1].start;
        /* istanbul ignore next should not happen */
        default:
          return [];
      }
    }
    function getFirstKeyStartProps(prev) {
      if (prev.length === 0)
        return [];
      let i = prev.length;
      loop: while (--i >= 0) {
        switch (prev[i].type) {
          case "doc-start":
          case "explicit-key-ind":
          case "map-value-ind":
          case "seq-item-ind":
          case "newline":
            break loop;
        }
      }
      while (prev[++i]?.type === "space") {
      }
      return prev.splice(i, prev.length);
    }
    function arrayPushArray(target, source) {
      if (source.length < 1e5)
        Array.prototype.push.apply(target, source);
      else
        for (let i = 0; i < source.length; ++i)
          target.push(source[i]);
    }
    function fixFlowSeqItems(fc) {
      if (fc.start.type === "flow-seq-start") {
        for (const it of fc.items) {
          if (it.sep && !it.value && !includesToken(it.start, "explicit-key-ind") && !includesToken(it.sep, "map-value-ind")) {
            if (it.key)
              it.value = it.key;
            delete it.key;
            if (isFlowToken(it.value)) {
              if (it.value.end)
                arrayPushArray(it.value.end, it.sep);
              else
                it.value.end = it.sep;
            } else
              arrayPushArray(it.start, it.sep);
            delete it.sep;
          }
        }
      }
    }
    var Parser2 = class {
      /**
       * @param onNewLine - If defined, called separately with the start position of
       *   each new line (in `parse()`, including the start of input).
       */
      constructor(onNewLine) {
        this.atNewLine = true;
        this.atScalar = false;
        this.indent = 0;
        this.offset = 0;
        this.onKeyLine = false;
        this.stack = [];
        this.source = "";
        this.type = "";
        this.lexer = new lexer.Lexer();
        this.onNewLine = onNewLine;
      }
      /**
       * Parse `source` as a YAML stream.
       * If `incomplete`, a part of the last line may be left as a buffer for the next call.
       *
       * Errors are not thrown, but yielded as `{ type: 'error', message }` tokens.
       *
       * @returns A generator of tokens representing each directive, document, and other structure.
       */
      *parse(source, incomplete = false) {
        if (this.onNewLine && this.offset === 0)
          this.onNewLine(0);
        for (const lexeme of this.lexer.lex(source, incomplete))
          yield* this.next(lexeme);
        if (!incomplete)
          yield* this.end();
      }
      /**
       * Advance the parser by the `source` of one lexical token.
       */
      *next(source) {
        this.source = source;
        if (node_process.env.LOG_TOKENS)
          console.log("|", cst.prettyToken(source));
        if (this.atScalar) {
          this.atScalar = false;
          yield* this.step();
          this.offset += source.length;
          return;
        }
        const type = cst.tokenType(source);
        if (!type) {
          const message = `Not a YAML token: ${source}`;
          yield* this.pop({ type: "error", offset: this.offset, message, source });
          this.offset += source.length;
        } else if (type === "scalar") {
          this.atNewLine = false;
          this.atScalar = true;
          this.type = "scalar";
        } else {
          this.type = type;
          yield* this.step();
          switch (type) {
            case "newline":
              this.atNewLine = true;
              this.indent = 0;
              if (this.onNewLine)
                this.onNewLine(this.offset + source.length);
              break;
            case "space":
              if (this.atNewLine && source[0] === " ")
                this.indent += source.length;
              break;
            case "explicit-key-ind":
            case "map-value-ind":
            case "seq-item-ind":
              if (this.atNewLine)
                this.indent += source.length;
              break;
            case "doc-mode":
            case "flow-error-end":
              return;
            default:
              this.atNewLine = false;
          }
          this.offset += source.length;
        }
      }
      /** Call at end of input to push out any remaining constructions */
      *end() {
        while (this.stack.length > 0)
          yield* this.pop();
      }
      get sourceToken() {
        const st = {
          type: this.type,
          offset: this.offset,
          indent: this.indent,
          source: this.source
        };
        return st;
      }
      *step() {
        const top = this.peek(1);
        if (this.type === "doc-end" && top?.type !== "doc-end") {
          while (this.stack.length > 0)
            yield* this.pop();
          this.stack.push({
            type: "doc-end",
            offset: this.offset,
            source: this.source
          });
          return;
        }
        if (!top)
          return yield* this.stream();
        switch (top.type) {
          case "document":
            return yield* this.document(top);
          case "alias":
          case "scalar":
          case "single-quoted-scalar":
          case "double-quoted-scalar":
            return yield* this.scalar(top);
          case "block-scalar":
            return yield* this.blockScalar(top);
          case "block-map":
            return yield* this.blockMap(top);
          case "block-seq":
            return yield* this.blockSequence(top);
          case "flow-collection":
            return yield* this.flowCollection(top);
          case "doc-end":
            return yield* this.documentEnd(top);
        }
        yield* this.pop();
      }
      peek(n) {
        return this.stack[this.stack.length - n];
      }
      *pop(error2) {
        const token = error2 ?? this.stack.pop();
        if (!token) {
          const message = "Tried to pop an empty stack";
          yield { type: "error", offset: this.offset, source: "", message };
        } else if (this.stack.length === 0) {
          yield token;
        } else {
          const top = this.peek(1);
          if (token.type === "block-scalar") {
            token.indent = "indent" in top ? top.indent : 0;
          } else if (token.type === "flow-collection" && top.type === "document") {
            token.indent = 0;
          }
          if (token.type === "flow-collection")
            fixFlowSeqItems(token);
          switch (top.type) {
            case "document":
              top.value = token;
              break;
            case "block-scalar":
              top.props.push(token);
              break;
            case "block-map": {
              const it = top.items[top.items.length - 1];
              if (it.value) {
                top.items.push({ start: [], key: token, sep: [] });
                this.onKeyLine = true;
                return;
              } else if (it.sep) {
                it.value = token;
              } else {
                Object.assign(it, { key: token, sep: [] });
                this.onKeyLine = !it.explicitKey;
                return;
              }
              break;
            }
            case "block-seq": {
              const it = top.items[top.items.length - 1];
              if (it.value)
                top.items.push({ start: [], value: token });
              else
                it.value = token;
              break;
            }
            case "flow-collection": {
              const it = top.items[top.items.length - 1];
              if (!it || it.value)
                top.items.push({ start: [], key: token, sep: [] });
              else if (it.sep)
                it.value = token;
              else
                Object.assign(it, { key: token, sep: [] });
              return;
            }
            /* istanbul ignore next should not happen */
            default:
              yield* this.pop();
              yield* this.pop(token);
          }
          if ((top.type === "document" || top.type === "block-map" || top.type === "block-seq") && (token.type === "block-map" || token.type === "block-seq")) {
            const last = token.items[token.items.length - 1];
            if (last && !last.sep && !last.value && last.start.length > 0 && findNonEmptyIndex(last.start) === -1 && (token.indent === 0 || last.start.every((st) => st.type !== "comment" || st.indent < token.indent))) {
              if (top.type === "document")
                top.end = last.start;
              else
                top.items.push({ start: last.start });
              token.items.splice(-1, 1);
            }
          }
        }
      }
      *stream() {
        switch (this.type) {
          case "directive-line":
            yield { type: "directive", offset: this.offset, source: this.source };
            return;
          case "byte-order-mark":
          case "space":
          case "comment":
          case "newline":
            yield this.sourceToken;
            return;
          case "doc-mode":
          case "doc-start": {
            const doc = {
              type: "document",
              offset: this.offset,
              start: []
            };
            if (this.type === "doc-start")
              doc.start.push(this.sourceToken);
            this.stack.push(doc);
            return;
          }
        }
        yield {
          type: "error",
          offset: this.offset,
          message: `Unexpected ${this.type} token in YAML stream`,
          source: this.source
        };
      }
      *document(doc) {
        if (doc.value)
          return yield* this.lineEnd(doc);
        switch (this.type) {
          case "doc-start": {
            if (findNonEmptyIndex(doc.start) !== -1) {
              yield* this.pop();
              yield* this.step();
            } else
              doc.start.push(this.sourceToken);
            return;
          }
          case "anchor":
          case "tag":
          case "space":
          case "comment":
          case "newline":
            doc.start.push(this.sourceToken);
            return;
        }
        const bv = this.startBlockValue(doc);
        if (bv)
          this.stack.push(bv);
        else {
          yield {
            type: "error",
            offset: this.offset,
            message: `Unexpected ${this.type} token in YAML document`,
            source: this.source
          };
        }
      }
      *scalar(scalar) {
        if (this.type === "map-value-ind") {
          const prev = getPrevProps(this.peek(2));
          const start = getFirstKeyStartProps(prev);
          let sep2;
          if (scalar.end) {
            sep2 = scalar.end;
            sep2.push(this.sourceToken);
            delete scalar.end;
          } else
            sep2 = [this.sourceToken];
          const map = {
            type: "block-map",
            offset: scalar.offset,
            indent: scalar.indent,
            items: [{ start, key: scalar, sep: sep2 }]
          };
          this.onKeyLine = true;
          this.stack[this.stack.length - 1] = map;
        } else
          yield* this.lineEnd(scalar);
      }
      *blockScalar(scalar) {
        switch (this.type) {
          case "space":
          case "comment":
          case "newline":
            scalar.props.push(this.sourceToken);
            return;
          case "scalar":
            scalar.source = this.source;
            this.atNewLine = true;
            this.indent = 0;
            if (this.onNewLine) {
              let nl = this.source.indexOf("\n") + 1;
              while (nl !== 0) {
                this.onNewLine(this.offset + nl);
                nl = this.source.indexOf("\n", nl) + 1;
              }
            }
            yield* this.pop();
            break;
          /* istanbul ignore next should not happen */
          default:
            yield* this.pop();
            yield* this.step();
        }
      }
      *blockMap(map) {
        const it = map.items[map.items.length - 1];
        switch (this.type) {
          case "newline":
            this.onKeyLine = false;
            if (it.value) {
              const end = "end" in it.value ? it.value.end : void 0;
              const last = Array.isArray(end) ? end[end.length - 1] : void 0;
              if (last?.type === "comment")
                end?.push(this.sourceToken);
              else
                map.items.push({ start: [this.sourceToken] });
            } else if (it.sep) {
              it.sep.push(this.sourceToken);
            } else {
              it.start.push(this.sourceToken);
            }
            return;
          case "space":
          case "comment":
            if (it.value) {
              map.items.push({ start: [this.sourceToken] });
            } else if (it.sep) {
              it.sep.push(this.sourceToken);
            } else {
              if (this.atIndentedComment(it.start, map.indent)) {
                const prev = map.items[map.items.length - 2];
                const end = prev?.value?.end;
                if (Array.isArray(end)) {
                  arrayPushArray(end, it.start);
                  end.push(this.sourceToken);
                  map.items.pop();
                  return;
                }
              }
              it.start.push(this.sourceToken);
            }
            return;
        }
        if (this.indent >= map.indent) {
          const atMapIndent = !this.onKeyLine && this.indent === map.indent;
          const atNextItem = atMapIndent && (it.sep || it.explicitKey) && this.type !== "seq-item-ind";
          let start = [];
          if (atNextItem && it.sep && !it.value) {
            const nl = [];
            for (let i = 0; i < it.sep.length; ++i) {
              const st = it.sep[i];
              switch (st.type) {
                case "newline":
                  nl.push(i);
                  break;
                case "space":
                  break;
                case "comment":
                  if (st.indent > map.indent)
                    nl.length = 0;
                  break;
                default:
                  nl.length = 0;
              }
            }
            if (nl.length >= 2)
              start = it.sep.splice(nl[1]);
          }
          switch (this.type) {
            case "anchor":
            case "tag":
              if (atNextItem || it.value) {
                start.push(this.sourceToken);
                map.items.push({ start });
                this.onKeyLine = true;
              } else if (it.sep) {
                it.sep.push(this.sourceToken);
              } else {
                it.start.push(this.sourceToken);
              }
              return;
            case "explicit-key-ind":
              if (!it.sep && !it.explicitKey) {
                it.start.push(this.sourceToken);
                it.explicitKey = true;
              } else if (atNextItem || it.value) {
                start.push(this.sourceToken);
                map.items.push({ start, explicitKey: true });
              } else {
                this.stack.push({
                  type: "block-map",
                  offset: this.offset,
                  indent: this.indent,
                  items: [{ start: [this.sourceToken], explicitKey: true }]
                });
              }
              this.onKeyLine = true;
              return;
            case "map-value-ind":
              if (it.explicitKey) {
                if (!it.sep) {
                  if (includesToken(it.start, "newline")) {
                    Object.assign(it, { key: null, sep: [this.sourceToken] });
                  } else {
                    const start2 = getFirstKeyStartProps(it.start);
                    this.stack.push({
                      type: "block-map",
                      offset: this.offset,
                      indent: this.indent,
                      items: [{ start: start2, key: null, sep: [this.sourceToken] }]
                    });
                  }
                } else if (it.value) {
                  map.items.push({ start: [], key: null, sep: [this.sourceToken] });
                } else if (includesToken(it.sep, "map-value-ind")) {
                  this.stack.push({
                    type: "block-map",
                    offset: this.offset,
                    indent: this.indent,
                    items: [{ start, key: null, sep: [this.sourceToken] }]
                  });
                } else if (isFlowToken(it.key) && !includesToken(it.sep, "newline")) {
                  const start2 = getFirstKeyStartProps(it.start);
                  const key2 = it.key;
                  const sep2 = it.sep;
                  sep2.push(this.sourceToken);
                  delete it.key;
                  delete it.sep;
                  this.stack.push({
                    type: "block-map",
                    offset: this.offset,
                    indent: this.indent,
                    items: [{ start: start2, key: key2, sep: sep2 }]
                  });
                } else if (start.length > 0) {
                  it.sep = it.sep.concat(start, this.sourceToken);
                } else {
                  it.sep.push(this.sourceToken);
                }
              } else {
                if (!it.sep) {
                  Object.assign(it, { key: null, sep: [this.sourceToken] });
                } else if (it.value || atNextItem) {
                  map.items.push({ start, key: null, sep: [this.sourceToken] });
                } else if (includesToken(it.sep, "map-value-ind")) {
                  this.stack.push({
                    type: "block-map",
                    offset: this.offset,
                    indent: this.indent,
                    items: [{ start: [], key: null, sep: [this.sourceToken] }]
                  });
                } else {
                  it.sep.push(this.sourceToken);
                }
              }
              this.onKeyLine = true;
              return;
            case "alias":
            case "scalar":
            case "single-quoted-scalar":
            case "double-quoted-scalar": {
              const fs = this.flowScalar(this.type);
              if (atNextItem || it.value) {
                map.items.push({ start, key: fs, sep: [] });
                this.onKeyLine = true;
              } else if (it.sep) {
                this.stack.push(fs);
              } else {
                Object.assign(it, { key: fs, sep: [] });
                this.onKeyLine = true;
              }
              return;
            }
            default: {
              const bv = this.startBlockValue(map);
              if (bv) {
                if (bv.type === "block-seq") {
                  if (!it.explicitKey && it.sep && !includesToken(it.sep, "newline")) {
                    yield* this.pop({
                      type: "error",
                      offset: this.offset,
                      message: "Unexpected block-seq-ind on same line with key",
                      source: this.source
                    });
                    return;
                  }
                } else if (atMapIndent) {
                  map.items.push({ start });
                }
                this.stack.push(bv);
                return;
              }
            }
          }
        }
        yield* this.pop();
        yield* this.step();
      }
      *blockSequence(seq) {
        const it = seq.items[seq.items.length - 1];
        switch (this.type) {
          case "newline":
            if (it.value) {
              const end = "end" in it.value ? it.value.end : void 0;
              const last = Array.isArray(end) ? end[end.length - 1] : void 0;
              if (last?.type === "comment")
                end?.push(this.sourceToken);
              else
                seq.items.push({ start: [this.sourceToken] });
            } else
              it.start.push(this.sourceToken);
            return;
          case "space":
          case "comment":
            if (it.value)
              seq.items.push({ start: [this.sourceToken] });
            else {
              if (this.atIndentedComment(it.start, seq.indent)) {
                const prev = seq.items[seq.items.length - 2];
                const end = prev?.value?.end;
                if (Array.isArray(end)) {
                  arrayPushArray(end, it.start);
                  end.push(this.sourceToken);
                  seq.items.pop();
                  return;
                }
              }
              it.start.push(this.sourceToken);
            }
            return;
          case "anchor":
          case "tag":
            if (it.value || this.indent <= seq.indent)
              break;
            it.start.push(this.sourceToken);
            return;
          case "seq-item-ind":
            if (this.indent !== seq.indent)
              break;
            if (it.value || includesToken(it.start, "seq-item-ind"))
              seq.items.push({ start: [this.sourceToken] });
            else
              it.start.push(this.sourceToken);
            return;
        }
        if (this.indent > seq.indent) {
          const bv = this.startBlockValue(seq);
          if (bv) {
            this.stack.push(bv);
            return;
          }
        }
        yield* this.pop();
        yield* this.step();
      }
      *flowCollection(fc) {
        const it = fc.items[fc.items.length - 1];
        if (this.type === "flow-error-end") {
          let top;
          do {
            yield* this.pop();
            top = this.peek(1);
          } while (top?.type === "flow-collection");
        } else if (fc.end.length === 0) {
          switch (this.type) {
            case "comma":
            case "explicit-key-ind":
              if (!it || it.sep)
                fc.items.push({ start: [this.sourceToken] });
              else
                it.start.push(this.sourceToken);
              return;
            case "map-value-ind":
              if (!it || it.value)
                fc.items.push({ start: [], key: null, sep: [this.sourceToken] });
              else if (it.sep)
                it.sep.push(this.sourceToken);
              else
                Object.assign(it, { key: null, sep: [this.sourceToken] });
              return;
            case "space":
            case "comment":
            case "newline":
            case "anchor":
            case "tag":
              if (!it || it.value)
                fc.items.push({ start: [this.sourceToken] });
              else if (it.sep)
                it.sep.push(this.sourceToken);
              else
                it.start.push(this.sourceToken);
              return;
            case "alias":
            case "scalar":
            case "single-quoted-scalar":
            case "double-quoted-scalar": {
              const fs = this.flowScalar(this.type);
              if (!it || it.value)
                fc.items.push({ start: [], key: fs, sep: [] });
              else if (it.sep)
                this.stack.push(fs);
              else
                Object.assign(it, { key: fs, sep: [] });
              return;
            }
            case "flow-map-end":
            case "flow-seq-end":
              fc.end.push(this.sourceToken);
              return;
          }
          const bv = this.startBlockValue(fc);
          if (bv)
            this.stack.push(bv);
          else {
            yield* this.pop();
            yield* this.step();
          }
        } else {
          const parent = this.peek(2);
          if (parent.type === "block-map" && (this.type === "map-value-ind" && parent.indent === fc.indent || this.type === "newline" && !parent.items[parent.items.length - 1].sep)) {
            yield* this.pop();
            yield* this.step();
          } else if (this.type === "map-value-ind" && parent.type !== "flow-collection") {
            const prev = getPrevProps(parent);
            const start = getFirstKeyStartProps(prev);
            fixFlowSeqItems(fc);
            const sep2 = fc.end.splice(1, fc.end.length);
            sep2.push(this.sourceToken);
            const map = {
              type: "block-map",
              offset: fc.offset,
              indent: fc.indent,
              items: [{ start, key: fc, sep: sep2 }]
            };
            this.onKeyLine = true;
            this.stack[this.stack.length - 1] = map;
          } else {
            yield* this.lineEnd(fc);
          }
        }
      }
      flowScalar(type) {
        if (this.onNewLine) {
          let nl = this.source.indexOf("\n") + 1;
          while (nl !== 0) {
            this.onNewLine(this.offset + nl);
            nl = this.source.indexOf("\n", nl) + 1;
          }
        }
        return {
          type,
          offset: this.offset,
          indent: this.indent,
          source: this.source
        };
      }
      startBlockValue(parent) {
        switch (this.type) {
          case "alias":
          case "scalar":
          case "single-quoted-scalar":
          case "double-quoted-scalar":
            return this.flowScalar(this.type);
          case "block-scalar-header":
            return {
              type: "block-scalar",
              offset: this.offset,
              indent: this.indent,
              props: [this.sourceToken],
              source: ""
            };
          case "flow-map-start":
          case "flow-seq-start":
            return {
              type: "flow-collection",
              offset: this.offset,
              indent: this.indent,
              start: this.sourceToken,
              items: [],
              end: []
            };
          case "seq-item-ind":
            return {
              type: "block-seq",
              offset: this.offset,
              indent: this.indent,
              items: [{ start: [this.sourceToken] }]
            };
          case "explicit-key-ind": {
            this.onKeyLine = true;
            const prev = getPrevProps(parent);
            const start = getFirstKeyStartProps(prev);
            start.push(this.sourceToken);
            return {
              type: "block-map",
              offset: this.offset,
              indent: this.indent,
              items: [{ start, explicitKey: true }]
            };
          }
          case "map-value-ind": {
            this.onKeyLine = true;
            const prev = getPrevProps(parent);
            const start = getFirstKeyStartProps(prev);
            return {
              type: "block-map",
              offset: this.offset,
              indent: this.indent,
              items: [{ start, key: null, sep: [this.sourceToken] }]
            };
          }
        }
        return null;
      }
      atIndentedComment(start, indent2) {
        if (this.type !== "comment")
          return false;
        if (this.indent <= indent2)
          return false;
        return start.every((st) => st.type === "newline" || st.type === "space");
      }
      *documentEnd(docEnd) {
        if (this.type !== "doc-mode") {
          if (docEnd.end)
            docEnd.end.push(this.sourceToken);
          else
            docEnd.end = [this.sourceToken];
          if (this.type === "newline")
            yield* this.pop();
        }
      }
      *lineEnd(token) {
        switch (this.type) {
          case "comma":
          case "doc-start":
          case "doc-end":
          case "flow-seq-end":
          case "flow-map-end":
          case "map-value-ind":
            yield* this.pop();
            yield* this.step();
            break;
          case "newline":
            this.onKeyLine = false;
          // fallthrough
          case "space":
          case "comment":
          default:
            if (token.end)
              token.end.push(this.sourceToken);
            else
              token.end = [this.sourceToken];
            if (this.type === "newline")
              yield* this.pop();
        }
      }
    };
    exports.Parser = Parser2;
  }
});

// node_modules/yaml/dist/public-api.js
var require_public_api = __commonJS({
  "node_modules/yaml/dist/public-api.js"(exports) {
    "use strict";
    var composer = require_composer();
    var Document = require_Document();
    var errors = require_errors();
    var log = require_log();
    var identity = require_identity();
    var lineCounter = require_line_counter();
    var parser = require_parser();
    function parseOptions(options) {
      const prettyErrors = options.prettyErrors !== false;
      const lineCounter$1 = options.lineCounter || prettyErrors && new lineCounter.LineCounter() || null;
      return { lineCounter: lineCounter$1, prettyErrors };
    }
    function parseAllDocuments(source, options = {}) {
      const { lineCounter: lineCounter2, prettyErrors } = parseOptions(options);
      const parser$1 = new parser.Parser(lineCounter2?.addNewLine);
      const composer$1 = new composer.Composer(options);
      const docs = Array.from(composer$1.compose(parser$1.parse(source)));
      if (prettyErrors && lineCounter2)
        for (const doc of docs) {
          doc.errors.forEach(errors.prettifyError(source, lineCounter2));
          doc.warnings.forEach(errors.prettifyError(source, lineCounter2));
        }
      if (docs.length > 0)
        return docs;
      return Object.assign([], { empty: true }, composer$1.streamInfo());
    }
    function parseDocument2(source, options = {}) {
      const { lineCounter: lineCounter2, prettyErrors } = parseOptions(options);
      const parser$1 = new parser.Parser(lineCounter2?.addNewLine);
      const composer$1 = new composer.Composer(options);
      let doc = null;
      for (const _doc of composer$1.compose(parser$1.parse(source), true, source.length)) {
        if (!doc)
          doc = _doc;
        else if (doc.options.logLevel !== "silent") {
          doc.errors.push(new errors.YAMLParseError(_doc.range.slice(0, 2), "MULTIPLE_DOCS", "Source contains multiple documents; please use YAML.parseAllDocuments()"));
          break;
        }
      }
      if (prettyErrors && lineCounter2) {
        doc.errors.forEach(errors.prettifyError(source, lineCounter2));
        doc.warnings.forEach(errors.prettifyError(source, lineCounter2));
      }
      return doc;
    }
    function parse4(src, reviver, options) {
      let _reviver = void 0;
      if (typeof reviver === "function") {
        _reviver = reviver;
      } else if (options === void 0 && reviver && typeof reviver === "object") {
        options = reviver;
      }
      const doc = parseDocument2(src, options);
      if (!doc)
        return null;
      doc.warnings.forEach((warning) => log.warn(doc.options.logLevel, warning));
      if (doc.errors.length > 0) {
        if (doc.options.logLevel !== "silent")
          throw doc.errors[0];
        else
          doc.errors = [];
      }
      return doc.toJS(Object.assign({ reviver: _reviver }, options));
    }
    function stringify(value, replacer, options) {
      let _replacer = null;
      if (typeof replacer === "function" || Array.isArray(replacer)) {
        _replacer = replacer;
      } else if (options === void 0 && replacer) {
        options = replacer;
      }
      if (typeof options === "string")
        options = options.length;
      if (typeof options === "number") {
        const indent2 = Math.round(options);
        options = indent2 < 1 ? void 0 : indent2 > 8 ? { indent: 8 } : { indent: indent2 };
      }
      if (value === void 0) {
        const { keepUndefined } = options ?? replacer ?? {};
        if (!keepUndefined)
          return void 0;
      }
      if (identity.isDocument(value) && !_replacer)
        return value.toString(options);
      return new Document.Document(value, _replacer, options).toString(options);
    }
    exports.parse = parse4;
    exports.parseAllDocuments = parseAllDocuments;
    exports.parseDocument = parseDocument2;
    exports.stringify = stringify;
  }
});

// node_modules/yaml/dist/index.js
var require_dist = __commonJS({
  "node_modules/yaml/dist/index.js"(exports) {
    "use strict";
    var composer = require_composer();
    var Document = require_Document();
    var Schema = require_Schema();
    var errors = require_errors();
    var Alias = require_Alias();
    var identity = require_identity();
    var Pair = require_Pair();
    var Scalar = require_Scalar();
    var YAMLMap = require_YAMLMap();
    var YAMLSeq = require_YAMLSeq();
    var cst = require_cst();
    var lexer = require_lexer();
    var lineCounter = require_line_counter();
    var parser = require_parser();
    var publicApi = require_public_api();
    var visit3 = require_visit();
    exports.Composer = composer.Composer;
    exports.Document = Document.Document;
    exports.Schema = Schema.Schema;
    exports.YAMLError = errors.YAMLError;
    exports.YAMLParseError = errors.YAMLParseError;
    exports.YAMLWarning = errors.YAMLWarning;
    exports.Alias = Alias.Alias;
    exports.isAlias = identity.isAlias;
    exports.isCollection = identity.isCollection;
    exports.isDocument = identity.isDocument;
    exports.isMap = identity.isMap;
    exports.isNode = identity.isNode;
    exports.isPair = identity.isPair;
    exports.isScalar = identity.isScalar;
    exports.isSeq = identity.isSeq;
    exports.Pair = Pair.Pair;
    exports.Scalar = Scalar.Scalar;
    exports.YAMLMap = YAMLMap.YAMLMap;
    exports.YAMLSeq = YAMLSeq.YAMLSeq;
    exports.CST = cst;
    exports.Lexer = lexer.Lexer;
    exports.LineCounter = lineCounter.LineCounter;
    exports.Parser = parser.Parser;
    exports.parse = publicApi.parse;
    exports.parseAllDocuments = publicApi.parseAllDocuments;
    exports.parseDocument = publicApi.parseDocument;
    exports.stringify = publicApi.stringify;
    exports.visit = visit3.visit;
    exports.visitAsync = visit3.visitAsync;
  }
});

// lazy:re2js
var require_re2js = __commonJS({
  "lazy:re2js"(exports, module) {
    var library;
    var load = () => library ??= __require("./lib/re2js.cjs");
    module.exports = (...args) => load()(...args);
    for (const name of ["Matcher", "MatcherInput", "MatcherInputBase", "RE2JS", "RE2JSCompileException", "RE2JSException", "RE2JSFlagsException", "RE2JSGroupException", "RE2JSInternalException", "RE2JSSyntaxException", "RE2Set", "re"])
      Object.defineProperty(module.exports, name, { enumerable: true, get: () => load()[name] });
  }
});

// node_modules/picocolors/picocolors.js
var require_picocolors = __commonJS({
  "node_modules/picocolors/picocolors.js"(exports, module) {
    var p = process || {};
    var argv = p.argv || [];
    var env = p.env || {};
    var isColorSupported = !(!!env.NO_COLOR || argv.includes("--no-color")) && (!!env.FORCE_COLOR || argv.includes("--color") || p.platform === "win32" || (p.stdout || {}).isTTY && env.TERM !== "dumb" || !!env.CI);
    var formatter = (open2, close, replace = open2) => (input) => {
      let string3 = "" + input, index = string3.indexOf(close, open2.length);
      return ~index ? open2 + replaceClose(string3, close, replace, index) + close : open2 + string3 + close;
    };
    var replaceClose = (string3, close, replace, index) => {
      let result = "", cursor = 0;
      do {
        result += string3.substring(cursor, index) + replace;
        cursor = index + close.length;
        index = string3.indexOf(close, cursor);
      } while (~index);
      return result + string3.substring(cursor);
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

// src/cli/run.ts
import { constants as constants5 } from "node:os";
import { resolve as resolve8 } from "node:path";

// src/errors.ts
var UserError = class extends Error {
  name = "UserError";
  code;
  /** What to do about it. */
  help;
  place;
  constructor(code, message, help, place) {
    super(message);
    this.code = code;
    this.help = help;
    this.place = place;
  }
};
function messageOf(error2) {
  return typeof error2 === "object" && error2 !== null && "message" in error2 ? String(error2.message) : String(error2);
}
function errnoOf(error2) {
  return typeof error2 === "object" && error2 !== null && "code" in error2 ? String(error2.code) : void 0;
}
function placedMessage(error2) {
  const message = messageOf(error2);
  const place = error2 instanceof UserError ? error2.place : void 0;
  const where = place && `${place.file}${place.line ? `:${place.line}` : ""}`;
  return where && !message.includes(where) ? `${where}: ${message}` : message;
}

// src/evidence/run-id.ts
import { randomInt } from "node:crypto";
function randomSuffix() {
  return randomInt(36 ** 6).toString(36).padStart(6, "0");
}
function localRunId(now) {
  return `${now.toISOString().slice(0, 19).replace(/[-:]/g, "").replace("T", "-")}-${randomSuffix()}`;
}
function namesRun(id, runId) {
  return runId === id || runId.split("-")[0] === id;
}
function isRunId(text2) {
  return /^\d+-\d+-[a-z0-9]{6}$/.test(text2);
}

// src/evidence/verdict.ts
var WORST_FIRST = ["cancelled", "crashed", "failed", "blocked", "running", "planned", "passed"];
function runVerdict(scenarios2) {
  return WORST_FIRST.find((status) => scenarios2.some(({ verdict }) => verdict === status)) ?? "blocked";
}
function decidingStep(steps2) {
  return steps2.find(
    ({ status, excused, continued }) => status !== "passed" && status !== "planned" && !excused && !continued
  );
}
function closeUnfinished({ steps: steps2, verdict, reason }) {
  for (const step2 of steps2) {
    if (step2.status === "running") Object.assign(step2, { status: verdict, reason });
    if (step2.status === "planned")
      Object.assign(step2, { status: "blocked", reason: "not run, because the scenario had ended" });
  }
}
function closeAbandoned(record2) {
  const cancelled = record2.verdict === "cancelled";
  for (const scenario2 of record2.scenarios.filter(({ verdict }) => verdict === "running")) {
    scenario2.verdict = cancelled ? "cancelled" : "crashed";
    scenario2.reason = cancelled ? "The run was cancelled." : "Firstrun itself was killed, or its machine stopped.";
    for (const step2 of scenario2.steps) if (step2.status === "running" && !cancelled) step2.crash = "runner";
    closeUnfinished(scenario2);
  }
  record2.verdict = cancelled ? "cancelled" : runVerdict(record2.scenarios);
}
function wentWell({ verdict }) {
  return verdict === "passed" || verdict === "planned";
}

// src/units.ts
var SECOND = 1e3;
var MINUTE = 60 * SECOND;
var HOUR = 60 * MINUTE;
var DURATION_UNITS = [
  [/^ms$/, 1],
  [/^(?:s|secs?|seconds?)$/, SECOND],
  [/^(?:m|mins?|minutes?)$/, MINUTE],
  [/^(?:h|hrs?|hours?)$/, HOUR]
];
var SIZE_UNITS = ["B", "KB", "MB", "GB", "TB"];
function parseDuration(text2) {
  const parts = [...text2.toLowerCase().matchAll(/\s*(\d+(?:\.\d+)?)\s*([a-z]+)\s*/gy)];
  if (parts.length === 0 || parts.map(([part]) => part).join("").length !== text2.length) return void 0;
  let total = 0;
  for (const [, amount, unit = ""] of parts) {
    total += Number(amount) * (DURATION_UNITS.find(([names]) => names.test(unit))?.[1] ?? Number.NaN);
  }
  return Number.isFinite(total) ? Math.round(total) : void 0;
}
function parseSize(text2) {
  if (text2.trim() === "0") return 0;
  const [, amount, unit = ""] = /^(\d+(?:\.\d+)?)\s*([KMGT]?B)$/.exec(text2.trim().toUpperCase()) ?? [];
  const bytes = Math.round(Number(amount) * 1e3 ** SIZE_UNITS.indexOf(unit));
  return Number.isFinite(bytes) ? bytes : void 0;
}
function formatDuration(ms) {
  if (Math.round(ms) < SECOND) return `${Math.round(ms)}ms`;
  const tenths = Math.round(ms / 100);
  if (tenths < 600) return `${tenths / 10}s`;
  const seconds = Math.round(ms / SECOND);
  return seconds < 3600 ? inTwoUnits(seconds, "m", "s") : inTwoUnits(Math.round(ms / MINUTE), "h", "m");
}
function formatSize(bytes) {
  const scaled = (power2) => Math.round(bytes / 1e3 ** power2 * 10) / 10;
  let power = 0;
  while (scaled(power) >= 1e3 && power < SIZE_UNITS.length - 1) power += 1;
  return `${scaled(power)}${SIZE_UNITS[power]}`;
}
function inTwoUnits(count, large, small) {
  const whole = `${Math.floor(count / 60)}${large}`;
  return count % 60 === 0 ? whole : `${whole} ${count % 60}${small}`;
}

// src/report/wording.ts
var MARKS = {
  passed: "\u2713",
  failed: "\u2717",
  blocked: "-",
  crashed: "!",
  cancelled: "!",
  planned: "\xB7",
  running: "\u2026"
};
function counted(count, noun) {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}
function stepLine(step2) {
  return `${MARKS[step2.status]} ${step2.id}  ${stepSummary(step2)}`;
}
function stepSummary(step2) {
  const undone = step2.rolledBackTo === void 0 ? void 0 : `rolled back ${counted(step2.undoneCount ?? 0, "change")}`;
  if (step2.action === "rollback" && (step2.status === "passed" || step2.status === "planned"))
    return undone ?? "rolls back";
  return [outcomeText(step2) + (step2.in ? ` in ${step2.in}` : ""), undone, step2.continued && "continued"].filter(Boolean).join("; ");
}
function outcomeText(step2) {
  const command2 = step2.command === null ? void 0 : shortCommand(step2.command);
  const took = step2.attempts > 0 && step2.command !== null ? ` (${formatDuration(step2.durationMs)})` : "";
  if (step2.status === "passed") return `${command2 ?? envSummary(step2)}${step2.ready ? ` \u2192 ${step2.ready}` : ""}${took}`;
  if (step2.status === "planned") return command2 ?? "writes .env from its template";
  const outcome = [step2.status === "failed" ? void 0 : step2.status, step2.reason].filter(Boolean).join(": ");
  return `${command2 ? `${command2} \u2192 ` : ""}${outcome}${took}`;
}
function shortCommand(command2) {
  const [first = "", ...rest] = command2.trim().split("\n");
  return first.length > 80 || rest.length > 0 ? `${first.slice(0, 80)} \u2026` : first;
}
function denialLine({ step: step2, host, port, count, reason, origin }) {
  const from = originText(origin);
  return `${step2}: denied ${host}:${port}${count > 1 ? `, ${count} times` : ""}${from ? `, from ${from}` : ""}${reason ? `: ${reason}` : ""}`;
}
function originText(origin) {
  if (origin?.package === void 0) return origin?.process ?? "";
  return `${origin.package}${origin.version ? `@${origin.version}` : ""}${origin.script ? ` (${origin.script})` : ""}`;
}
function reviewLine({ risk, scripts, findings, unseen, approved }) {
  const parts = [
    `${risk} risk${approved ? ", approved" : ""}`,
    `${counted(scripts.length, "install script")}${unseen.length > 0 ? " seen" : ""}`,
    counted(findings.length, "finding")
  ];
  return [...parts, ...unseen.length > 0 ? [`${counted(unseen.length, "thing")} not seen`] : []].join(", ");
}
var FAULTS = {
  repository: "the repository's fault",
  "missing-tool": "a missing tool",
  policy: "a policy denial",
  infrastructure: "the infrastructure"
};
function failureLine({ kind, evidence }) {
  return `Most likely ${FAULTS[kind]}: ${evidence}`;
}
function placeText({ file, line }) {
  return line === void 0 ? file : `${file}:${line}`;
}
function targetLine({ repo, commit, directory, manager, managerVersion }) {
  const where = directory === "." || repo.endsWith(`/${directory}`) ? "" : ` in ${directory}`;
  const tool = manager === null ? "" : `, ${[manager, managerVersion].filter(Boolean).join(" ")}`;
  return `${repo}${commit ? ` at ${commit.slice(0, 7)}` : ""}${where}${tool}`;
}
function trafficLines(scenario2, step2) {
  const sums = /* @__PURE__ */ new Map();
  for (const connection of scenario2.network.connections) {
    if (connection.step !== step2 || connection.decision === "denied") continue;
    const name = `${connection.group ?? connection.host}${connection.decision === "faked" ? " (faked)" : ""}`;
    const { count, bytes } = sums.get(name) ?? { count: 0, bytes: 0 };
    sums.set(name, { count: count + connection.count, bytes: bytes + connection.bytesSent + connection.bytesReceived });
  }
  return [...sums].map(([name, { count, bytes }]) => `${name}: ${counted(count, "connection")}, ${formatSize(bytes)}`);
}
function verdictLine({ verdict, scenarios: scenarios2 }) {
  const word = `${verdict.charAt(0).toUpperCase()}${verdict.slice(1)}`;
  const [only] = scenarios2;
  if (scenarios2.length !== 1 || only === void 0)
    return `${word}: ${tally(
      scenarios2.map((one) => one.verdict),
      "scenario"
    )}.`;
  if (only.reason !== void 0) return `${word}. ${only.reason}`;
  return only.steps.length === 0 ? `${word}.` : `${word}: ${tally(
    only.steps.map(({ status }) => status),
    "step"
  )}.`;
}
function tally(statuses, noun) {
  return [...new Set(statuses)].map((status, index) => {
    const count = statuses.filter((other) => other === status).length;
    return `${index === 0 ? counted(count, noun) : count} ${status}`;
  }).join(", ");
}
function envSummary({ envFiles = [] }) {
  return envFiles.map(({ file, written, missing: missing2 }) => {
    const open2 = missing2.length > 0 ? `; still without a value: ${missing2.join(", ")}` : "";
    return `${written ? "wrote" : "kept"} ${file}${open2}`;
  }).join("; ");
}
function cacheLine({ cache }) {
  if (!cache?.restored) return void 0;
  return `The cache served the install (up to ${counted(cache.restored, "package")}), which can hide one that has left its registry.`;
}

// src/report/cleaning.ts
var WHY = {
  asked: "asked for",
  expired: "expired",
  "cache-over-cap": "cached downloads, over the size cap",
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

// src/report/text.ts
import { join } from "node:path";

// src/report/base-wording.ts
var STANDINGS = {
  works: "The steps pass there and here.",
  "broken-here": "Broken here: the base does not have this failure.",
  "already-broken": "Already broken on the base, at the same step.",
  fixed: "Fixed here: the base does not pass.",
  unknown: ""
};
var DIFFERENCE_LABELS = {
  "step-broke": "broke",
  "step-fixed": "fixed",
  "script-added": "new script",
  "script-changed": "changed script",
  "host-added": "new host",
  "env-key-added": "new env key",
  "scenario-widened": "widened",
  slower: "slower",
  faster: "faster"
};
function baseName({ ref, commit, runId, reused }) {
  const short = commit?.slice(0, 7);
  const name = short === void 0 ? ref : commit?.startsWith(ref) ? short : `${ref} at ${short}`;
  return runId === void 0 ? name : `${name}, ${reused ? "reusing run" : "run"} ${runId}`;
}
function standingLine({ standing, differences: differences2, caveats }) {
  const found = `${counted(differences2.length, "difference")}.`;
  const none = caveats.length > 0 ? "The comparison is not complete." : "No difference was found.";
  return `${STANDINGS[standing]} ${differences2.length > 0 ? found : none}`.trim();
}
function differenceLine({ message, place }) {
  return place ? `${message} [${placeText(place)}]` : message;
}
function isWelcome({ kind }) {
  return kind === "step-fixed" || kind === "faster";
}

// src/report/text.ts
var MOST_LISTED = 10;
var MOST_DIFFERENCES = 30;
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
    ...scenarios2.flatMap((scenario2) => baseText(scenario2, scenarios2.length > 1, colors)),
    ...scenarios2.length > 1 ? ["", ...scenarioTable(scenarios2, colors)] : [],
    "",
    ...record2.verdict === "planned" ? [] : scenarios2.length === 1 ? scenarios2.map(exposureLine).map(colors.dim) : [],
    ...scenarios2.flatMap((scenario2) => {
      const line = cacheLine(scenario2);
      return line === void 0 ? [] : colors.dim(scenarios2.length > 1 ? `${scenario2.name}: ${line}` : line);
    }),
    ...scenarios2.flatMap((scenario2) => reviewText(scenario2, runDir, record2.verdict === "planned", colors)),
    ...scenarios2.flatMap(({ kept }) => kept === void 0 ? [] : colors.dim(`Kept: ${kept}`)),
    ...scenarios2.some(({ isolation }) => isolation.level === "observed") ? [colors.yellow("Isolation was observed: nothing was enforced.")] : [],
    colors.dim(
      `Evidence, with the isolation's ${limits.length} limits: ${join(runDir, record2.finishedAt === null ? "report.json" : "report.html")}`
    ),
    colors.bold(paint(record2.verdict, colors)(verdictLine(record2))),
    ...scenarios2.flatMap((scenario2) => {
      const next2 = nextThing(scenario2, runDir);
      return next2 === void 0 ? [] : `Next${scenarios2.length > 1 ? ` for ${scenario2.name}` : ""}: ${next2}`;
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
    ...step2?.excerpt?.length ? [`From ${join(runDir, step2.log ?? "")}:`] : [],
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
  const heading = `Review: ${reviewLine(review)}. ${join(runDir, name, "review.md")}`;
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
  const denial = scenario2.network.connections.find((one) => one.step === step2.id && one.help && !one.ignored);
  if (denial) return `if ${step2.id} needs ${denial.host}, add to the scenario:  ${denial.help}`;
  const look = scenario2.kept === void 0 ? ", or run again with --keep to look at the clone" : "";
  return `read ${join(runDir, step2.log)}${look}.`;
}
function paint(status, colors) {
  if (status === "passed") return colors.green;
  if (status === "failed" || status === "crashed") return colors.red;
  return status === "blocked" || status === "cancelled" ? colors.yellow : colors.cyan;
}
function indent(text2, columns) {
  return text2 ? text2.split("\n").map((line) => " ".repeat(columns) + line) : [];
}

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
    const value = head && readValue(text2, at + head[0].length);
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
function readValue(text2, at) {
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

// src/envfile/templates.ts
import { posix } from "node:path";
var MARKS2 = ["example", "sample", "template", "dist", "tpl"];
var TARGETS = [".env", ".env.local", ".env.development", ".env.development.local", ".env.test", ".env.test.local"];
function findTemplates(tree, directory) {
  return TARGETS.flatMap(
    (target) => templateNames(target).map((name) => posix.join(directory, name)).find((path) => tree.kind(path) === "file") ?? []
  );
}
function targetOf(template) {
  const target = TARGETS.find((name) => templateNames(name).includes(posix.basename(template)));
  return posix.join(posix.dirname(template), target ?? ".env");
}
function templateNames(target) {
  return [
    ...MARKS2.map((mark) => `${target}.${mark}`),
    ...MARKS2.flatMap((mark) => [`${target}-${mark}`, `${target}_${mark}`, `${target.slice(1)}.${mark}`]),
    ...["example", "sample", "template"].flatMap((mark) => [`${mark}${target}`, `.${mark}${target}`])
  ];
}

// src/files/text.ts
function decodeText(bytes) {
  if (bytes[0] === 255 && bytes[1] === 254) return new TextDecoder("utf-16le").decode(bytes);
  if (bytes[0] === 254 && bytes[1] === 255) return new TextDecoder("utf-16be").decode(bytes);
  return new TextDecoder().decode(bytes);
}

// src/base/env-keys.ts
var MAX_BYTES = 1e6;
var MOST_KEYS = 1e3;
function readEnvKeys(tree, directory) {
  const keys = /* @__PURE__ */ new Map();
  for (const file of findTemplates(tree, directory)) {
    const text2 = decodeText(tree.readBytes(file, MAX_BYTES) ?? Buffer.alloc(0));
    for (const { key: key2, start } of parseEnv(text2)) {
      if (keys.has(key2) || keys.size >= MOST_KEYS) continue;
      keys.set(key2, { key: key2, place: { file, line: text2.slice(0, start).split(/\r\n?|\n/).length } });
    }
  }
  return [...keys.values()];
}
function compareEnvKeys({ envKeys: now = [] }, { envKeys: before }) {
  if (before === void 0 || before.length >= MOST_KEYS) {
    return { differences: [], caveats: ["The base's env keys are not all known, so none are compared."] };
  }
  const differences2 = now.filter(({ key: key2 }) => !before.some((other) => other.key === key2)).map(
    ({ key: key2, place }) => ({
      kind: "env-key-added",
      subject: key2,
      message: `${place.file} has a new key: ${key2}`,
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
function counterpart({ id, action: action2, command: command2 }, { steps: steps2 }) {
  const sameWork = steps2.filter((one) => command2 !== null && one.command === command2 && one.action === action2);
  return sameWork.find((one) => one.id === id) ?? sameWork[0] ?? steps2.find((one) => one.id === id);
}
function alikeSteps(id, head, base) {
  return head.steps.filter((step2) => step2.id === id).flatMap((step2) => counterpart(step2, base) ?? base.steps.filter(({ action: action2 }) => action2 === step2.action));
}
function failsAlike(a, b) {
  const way = ({ status, exitCode, watchdog, failFastTarget, reason }) => JSON.stringify([status, exitCode, watchdog?.trigger, failFastTarget, status === "blocked" && reason]);
  return way(a) === way(b);
}
function compareSteps(head, base) {
  return head.steps.flatMap((step2) => {
    const { id: subject, place } = step2;
    const before = counterpart(step2, base);
    if (isBroken(step2, head) && (before ? before.status : base.verdict) === "passed") {
      const there = before ? "passes on the base" : "is new";
      const message2 = `Step ${subject} ${there}, and ${step2.status === "failed" ? "fails" : "is blocked"} here: ${step2.reason}`;
      return [{ kind: "step-broke", subject, message: message2, place }];
    }
    if (step2.status !== "passed" || !before || !isBroken(before, base)) return [];
    const message = `Step ${subject} ${before.status === "failed" ? "fails" : "is blocked"} on the base, and passes here`;
    return [{ kind: "step-fixed", subject, message, place }];
  });
}
function compareTimes(head, base, reused) {
  const { ratio, floorMs } = CLEAR_CHANGE[reused ? "reused" : "fresh"];
  return head.steps.flatMap((step2) => {
    const { id: subject, status, durationMs: now, place } = step2;
    const before = counterpart(step2, base);
    if (status !== "passed" || before?.status !== "passed") return [];
    if (head.cache?.step === subject || base.cache?.step === before.id) {
      if (head.cache?.restored !== base.cache?.restored) return [];
    }
    const [short, long] = [Math.min(now, before.durationMs), Math.max(now, before.durationMs)];
    if (long < short * ratio || long - short < floorMs) return [];
    const there = reused ? "in the base's earlier run" : "on the base";
    const message = `Step ${subject} took ${formatDuration(now)}, against ${formatDuration(before.durationMs)} ${there}`;
    return [{ kind: now === long ? "slower" : "faster", subject, message, place }];
  });
}
function isBroken(step2, { steps: steps2 }) {
  return step2.status === "failed" || step2.status === "blocked" && step2 === decidingStep(steps2);
}

// src/base/hosts.ts
function compareHosts(head, base) {
  const known = callsOf(base);
  const isKnown = ({ host, port }) => known.some((one) => one.host === host && (one.port === port || one.port === void 0 || port === void 0));
  const fresh = /* @__PURE__ */ new Map();
  for (const call of callsOf(head).filter((one) => !isKnown(one))) {
    fresh.set(addressOf(call), [...fresh.get(addressOf(call)) ?? [], call]);
  }
  const differences2 = [];
  const doubtful = [];
  for (const [address, calls] of fresh) {
    const proven = calls.filter(({ step: step2 }) => wasSeen(base, head, step2));
    const call = proven.find(({ origin }) => origin?.package) ?? proven[0];
    if (call) differences2.push(describe(call, head));
    else doubtful.push(address);
  }
  const why = isCut(base) ? "The base's list of hosts is cut" : "The base did not finish the steps that call them";
  return {
    differences: differences2,
    unproven: [
      ...doubtful.length > 0 ? [`${why}, so these hosts may or may not be new: ${someNames(doubtful)}.`] : [],
      ...isCut(head) ? ["The list of hosts is cut, so a new one may be missing."] : []
    ]
  };
}
function callsOf({ network, steps: steps2, cache }) {
  const spared = cache?.hosts.map((host) => ({ ...host, step: cache.step, decision: "allowed" })) ?? [];
  return [...network.connections, ...spared, ...network.lookups].filter(
    ({ step: step2 }) => steps2.some(({ id }) => id === step2)
  );
}
function isCut({ network }) {
  return network.unlisted + (network.unlistedLookups ?? 0) > 0;
}
function addressOf({ host, port }) {
  return port === void 0 ? host : `${host}:${port}`;
}
function wasSeen(base, head, step2) {
  return !isCut(base) && alikeSteps(step2, head, base).every(({ status }) => status === "passed");
}
function describe(call, head) {
  const { step: step2, origin, decision } = call;
  const scripts = (head.reviewed ?? []).flatMap(
    (list3) => list3.scripts.filter((one) => one.package === origin?.package)
  );
  const script = scripts.find(({ event }) => event === origin?.script) ?? scripts[0];
  const who = originText(origin) ? `${originText(origin)}, in step ${step2},` : `Step ${step2}`;
  const subject = addressOf(call);
  return {
    kind: "host-added",
    subject,
    message: `${who} ${decision ? `calls a new host: ${subject} (${decision})` : `looks up a new host: ${subject}`}`,
    place: script ? { file: script.file, line: script.line } : head.steps.find(({ id }) => id === step2)?.place
  };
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
  const open2 = head.gaps.filter((gap) => {
    if (STEADY.some((pattern) => pattern.test(gap))) return fresh.length > 0;
    return !(GENERATED.test(gap) && base.some(({ gaps }) => gaps.includes(gap)));
  });
  const moved = head.scripts.filter(
    (one) => fresh.some((source) => source.startsWith(`${one.package}@${one.version} `)) && base.some(({ scripts }) => scripts.some((old) => old.package === one.package && old.version === one.version))
  );
  return [...open2, ...moved.map((one) => `${one.package} now comes from another commit or URL.`)];
}
function namesIn(gap) {
  const [, first, second] = NAMED.exec(gap) ?? [];
  return (first ?? second)?.split(", ") ?? [];
}

// src/base/scripts.ts
function compareScripts(head, base) {
  const [ours, theirs] = [head.reviewed ?? [], base.reviewed ?? []];
  const before = theirs.flatMap(({ scripts }) => scripts);
  const now = ours.flatMap(({ scripts }) => scripts);
  const differences2 = [];
  const doubtful = [];
  for (const list3 of ours) {
    const reached = wasReviewed(list3.step, head, base);
    const fresh = list3.scripts.filter((one) => !before.some((other) => runsTheSame(one, other)));
    for (const script of fresh) {
      const kin = before.filter((other) => isKin(script, other));
      const replaced = kin.find((other) => !now.some((one) => runsTheSame(one, other))) ?? kin[0];
      if (reached && !baseMayHide(script, list3, theirs)) differences2.push(describe2(script, replaced));
      else doubtful.push(script.package);
    }
    for (const file of changedFiles(list3, theirs)) {
      if (file.kind === "script-added" && fresh.some(({ own: own2 }) => own2)) continue;
      if (reached) differences2.push(file);
      else doubtful.push(file.subject);
    }
  }
  const gaps = new Set(ours.flatMap((list3) => openGaps(list3, theirs)));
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
function wasReviewed(step2, head, base) {
  return alikeSteps(step2, head, base).every(
    ({ id, status }) => status === "passed" || base.reviewed?.some((list3) => list3.step === id)
  );
}
function changedFiles({ files }, theirs) {
  return files.flatMap(({ file, sha256 }) => {
    const before = theirs.flatMap((list3) => list3.files.filter((other) => other.file === file));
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
  const { package: subject, version: version2, event, command: command2, file, line } = script;
  const name = version2 && !script.own ? `${subject}@${version2}` : subject;
  const runs = command2 === null ? "" : `: ${shortCommand(command2)}`;
  const place = { file, line };
  if (!before) return { kind: "script-added", subject, place, message: `${name} has a new ${event} script${runs}` };
  const message = before.command === command2 || before.command === null || command2 === null ? `${subject} went from ${before.version} to ${version2}, so its ${event} script may run other code${runs}` : `${name} changed its ${event} script from "${shortCommand(before.command)}" to "${shortCommand(command2)}"`;
  return { kind: "script-changed", subject, place, message };
}

// src/base/compare.ts
var FAIL_ON = ["new-host", "new-script"];
var SAME_COMMIT = "The base is the very commit that was checked. Commit the change, or name another base.";
function compareWithBase(head, baseline, failOn) {
  const { ref, commit, evidence, borrowed, widenings } = baseline;
  const record2 = {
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
    return { base: { ...record2, caveats: [...record2.caveats, problem] }, refusal: cannotTell(failOn, problem) };
  }
  const base = evidence.scenario;
  const isPlan = base.verdict === "planned" || head.verdict === "planned";
  const { standing, steps: steps2, caveats } = isPlan ? PLANNED : compareOutcomes(head, base, baseline);
  const found = {
    "new-script": compareScripts(head, base),
    "new-host": compareHosts(head, base)
  };
  const marked = (kind) => found[kind].differences.map((one) => failOn.includes(kind) ? { ...one, fails: true } : one);
  const env = compareEnvKeys(head, base);
  const differences2 = [
    ...steps2,
    ...marked("new-script"),
    ...marked("new-host"),
    ...env.differences,
    ...widenings,
    ...compareTimes(head, base, evidence.reused)
  ];
  const unproven = Object.values(found).flatMap((one) => one.unproven);
  const undecided = failOn.filter((kind) => found[kind].unproven.length > 0);
  return {
    base: { ...record2, standing, differences: differences2, caveats: [...record2.caveats, ...caveats, ...unproven, ...env.caveats] },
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
  const partial2 = stopped.length > 0 ? ["Steps that did not run here may bring further hosts and scripts."] : [];
  return { standing, steps: compareSteps(head, base), caveats: [...caveat ? [caveat] : [], ...partial2] };
}
function provesSomething({ verdict, steps: steps2 }) {
  return verdict === "planned" || steps2.length > 0 && ["passed", "failed", "blocked"].includes(verdict);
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
function findKeyShapes(text2) {
  const whole = (match) => [match.index, match.index + match[0].length];
  return [
    ...[...text2.matchAll(SHAPES)].map(whole),
    ...[...text2.matchAll(SETTINGS)].flatMap(
      ({ indices }) => indices?.[1] ?? indices?.[2] ? [indices[1] ?? indices[2]] : []
    ),
    ...[...text2.matchAll(BASE64)].filter((match) => hidesKey(match[0])).map(whole)
  ];
}
function unfinishedShapeAt(text2) {
  const floor = Math.max(0, text2.length - LONGEST_WORD);
  const tail = text2.slice(floor);
  let start = Math.max(tail.lastIndexOf("\n"), tail.lastIndexOf(" ")) + 1;
  while (/(?:^|\n)[A-Za-z0-9+/]{76}\n$/.test(tail.slice(Math.max(0, start - 78), start))) start -= 77;
  const header = tail.slice(-50).search(/-----BEGIN[A-Z -]*$/);
  return floor + (header === -1 ? start : Math.min(start, Math.max(0, tail.length - 50) + header));
}
function hidesKey(word) {
  return [0, 1, 2, 3].some((skip) => Buffer.from(word.slice(skip), "base64").toString("latin1").search(SHAPES) !== -1);
}

// src/evidence/plain-text.ts
var SEQUENCE = /\x1b(?:\[[0-?]*[ -/]*[@-~]|[\]PX^_][^\x07\x1b\n]{0,2000}(?:\x07|\x1b\\)|[ -/]*[0-~])/g;
var UNFINISHED = /\x1b(?:\[[0-?]*[ -/]*|[\]PX^_][^\x07\x1b\n]*\x1b?|[ -/]*)$|\r+$/;
var CONTROL = /[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]/g;
var LONGEST_SEQUENCE = 2048;
function plainText(text2) {
  return text2.replace(SEQUENCE, "").replace(/\r+\n?/g, "\n").replace(CONTROL, "");
}
var PlainTextStream = class {
  #decoder = new TextDecoder();
  #held = "";
  push(chunk) {
    const text2 = this.#held + this.#decoder.decode(chunk, { stream: true });
    this.#held = UNFINISHED.exec(text2.slice(-LONGEST_SEQUENCE))?.[0] ?? "";
    return plainText(text2.slice(0, text2.length - this.#held.length));
  }
  end() {
    const text2 = this.#held + this.#decoder.decode();
    this.#held = "";
    return plainText(text2);
  }
};

// src/evidence/secret-forms.ts
var SHORTEST = 4;
var SHORTEST_DERIVED = 8;
var LONGEST = 1024;
function formsOf(secret) {
  const value = secret.trim();
  if (value.length < SHORTEST) return [];
  const lines = value.split(/\r?\n/).map((line) => line.trim());
  const percent = encodeURIComponent(Buffer.from(value).toString());
  const derived2 = [
    ...lines,
    percent,
    percent.replace(/%[0-9A-F]{2}/g, (escape) => escape.toLowerCase()),
    percent.replace(/[!'()*]/g, (mark) => `%${mark.charCodeAt(0).toString(16).toUpperCase()}`),
    new URLSearchParams({ v: value }).toString().slice(2),
    JSON.stringify(value).slice(1, -1),
    // Host names are recorded in lower case.
    value.toLowerCase()
  ];
  const long = (text2) => text2.length >= SHORTEST_DERIVED;
  return [
    ...[value, plainText(value), ...derived2.filter(long)].flatMap(inPieces).map((text2) => ({ text: text2, wraps: false })),
    ...base64Forms(value).filter(long).flatMap(inPieces).map((text2) => ({ text: text2, wraps: true }))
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
function inPieces(text2) {
  const pieces = Array.from({ length: Math.ceil(text2.length / LONGEST) }, (_, index) => index * LONGEST);
  return pieces.map((start) => text2.slice(Math.max(0, Math.min(start, text2.length - LONGEST)), start + LONGEST));
}

// src/evidence/redactor.ts
var MASK = "***";
var HEAD_LENGTH = 4;
var MOST_REMEMBERED = 1e4;
var LONGEST_REMEMBERED = 500;
var Redactor = class {
  /** By their first characters, which one small pattern finds however many secrets there are. */
  #forms = /* @__PURE__ */ new Map();
  #heads;
  /** Texts that were found clean. The whole record is cleaned again at each change. */
  #harmless = /* @__PURE__ */ new Set();
  add(secret) {
    for (const form of formsOf(secret).filter(({ text: text2 }) => text2.length >= HEAD_LENGTH)) {
      const head = form.text.slice(0, HEAD_LENGTH);
      const known = this.#forms.get(head) ?? /* @__PURE__ */ new Map();
      this.#forms.set(head, known.set(`${form.wraps} ${form.text}`, form));
    }
    this.#heads = void 0;
    this.#harmless.clear();
  }
  redact(text2) {
    return mask(text2, this.#scan(text2).spans);
  }
  /** Fit to be stored or shown. */
  clean(text2) {
    if (this.#harmless.has(text2)) return text2;
    const cleaned = this.redact(plainText(text2));
    if (cleaned === text2 && text2.length <= LONGEST_REMEMBERED && this.#harmless.size < MOST_REMEMBERED)
      this.#harmless.add(text2);
    return cleaned;
  }
  /** Redacts as much of `text` as is safe whatever follows it, and returns the rest as it is. */
  redactSettled(text2) {
    const { spans, openAt } = this.#scan(text2);
    const unsure = Math.min(openAt, unfinishedShapeAt(text2), this.#unfinishedHeadAt(text2));
    const cut = spans.reduce(
      (at, [start, end]) => end > unsure || end === text2.length ? Math.min(at, start) : at,
      unsure
    );
    return {
      settled: mask(
        text2.slice(0, cut),
        spans.filter(([start]) => start < cut)
      ),
      rest: text2.slice(cut)
    };
  }
  /** `openAt` is where a secret has begun that the text ends within. */
  #scan(text2) {
    const spans = findKeyShapes(text2);
    let openAt = text2.length;
    if (this.#forms.size === 0) return { spans, openAt };
    const heads = this.#heads ??= headPattern([...this.#forms.keys()]);
    heads.lastIndex = 0;
    for (let match = heads.exec(text2); match; match = heads.exec(text2)) {
      const unwrapped = match[0].length > HEAD_LENGTH ? match[0].replaceAll("\n", "") : match[0];
      for (const form of (this.#forms.get(match[0]) ?? this.#forms.get(unwrapped))?.values() ?? []) {
        const end = matchEnd(form, text2, match.index);
        if (end === "open") openAt = Math.min(openAt, match.index);
        else if (end !== void 0) spans.push([match.index, end]);
      }
      heads.lastIndex = match.index + 1;
    }
    return { spans, openAt };
  }
  #unfinishedHeadAt(text2) {
    for (let at = Math.max(0, text2.length - HEAD_LENGTH); at < text2.length; at++) {
      const wraps = /^(?:[\w+/-]{16})?$/.test(text2.slice(Math.max(0, at - 16), at));
      const begun = [text2.slice(at), wraps ? text2.slice(at).replaceAll("\n", "") : ""].filter(Boolean);
      for (const head of this.#forms.keys()) if (begun.some((start) => head.startsWith(start))) return at;
    }
    return text2.length;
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
    const text2 = this.#held;
    this.#held = "";
    return this.#redactor.redact(text2);
  }
};
function headPattern(heads) {
  const escaped = (head) => head.split("").map((unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);
  return new RegExp(heads.map((head) => escaped(head).join("\\n?")).join("|"), "g");
}
function matchEnd({ text: form, wraps }, text2, start) {
  let at = start;
  for (let index = 0; index < form.length; index++, at++) {
    if (wraps && text2[at] === "\n") at++;
    if (at >= text2.length) return "open";
    if (text2[at] !== form[index]) return void 0;
  }
  return at;
}
function mask(text2, spans) {
  let masked = "";
  let done = 0;
  for (const [start, end] of spans.sort((a, b) => a[0] - b[0])) {
    if (start > done || masked === "") masked += text2.slice(done, start) + MASK;
    done = Math.max(done, end);
  }
  return masked + text2.slice(done);
}

// src/pool.ts
async function inParallel(items2, width, work) {
  const queue = items2.values();
  const errors = [];
  const worker = async () => {
    for (const item of queue) await work(item).catch((error2) => errors.push(error2));
  };
  await Promise.all(Array.from({ length: Math.min(width, items2.length) }, worker));
  if (errors.length > 0) throw errors[0];
}

// src/sandbox/isolation.ts
import { delimiter as delimiter4 } from "node:path";

// src/sandbox/process-ceiling.ts
import { release } from "node:os";
function kernelHoldsProcesses(uid = process.getuid?.(), kernel = release()) {
  const [major = 0, minor = 0] = kernel.split(".").map((part) => Number.parseInt(part, 10));
  return uid !== 0 && (major > 5 || major === 5 && minor >= 14);
}
function processCeiling(maxProcesses) {
  return maxProcesses !== void 0 && kernelHoldsProcesses() ? 2 * maxProcesses : void 0;
}

// src/sandbox/root-only.ts
import { execFile } from "node:child_process";
import { existsSync } from "node:fs";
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
  return new Promise((resolve9, reject) => {
    const options = { env: { PATH: path }, maxBuffer: 64e6 };
    execFile("find", ["-H", ...folders.filter((folder) => existsSync(folder)), ...test], options, (error2, stdout) => {
      if (error2 && error2.code !== 1) reject(new Error(`could not search for root's files: ${error2.message}`));
      else resolve9(stdout.split("\0").filter(Boolean));
    });
  });
}

// src/sandbox/limits.ts
function enforcedLimits(upstream) {
  const limits = [
    "Data can still leave through an allowed host, and TLS traffic is not read, but for that to faked or checked providers and to the archives of listed repositories.",
    "A connection to a bare IP address or an unlisted port is refused by the kernel and may not be listed.",
    "Steps share the runner's kernel, and can read its system folders and the toolchains on its PATH.",
    `The limits on a step's processes and disk are polled, so it can overshoot them. ${kernelHoldsProcesses() ? "Outside a dev container the kernel refuses processes at twice the limit." : "No kernel limit backs them, as the runner is root or Linux is older than 5.14."} Memory and CPU are not limited.`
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
  "A process that leaves its process group can outlive its step.",
  "The limits on processes and disk were polled, and saw only a step's process group, its descendants, and the scenario's folders."
];

// src/sandbox/namespaces.ts
import { existsSync as existsSync6, mkdirSync as mkdirSync3, mkdtempSync } from "node:fs";
import { basename as basename3, dirname as dirname6, join as join7, posix as posix2 } from "node:path";

// src/files/paths.ts
import { existsSync as existsSync2, realpathSync } from "node:fs";
import { sep } from "node:path";
function isInside(folder, path) {
  return path === folder || path.startsWith(folder.endsWith(sep) ? folder : folder + sep);
}
function realPath(path) {
  try {
    return existsSync2(path) ? realpathSync.native(path) : void 0;
  } catch {
    return void 0;
  }
}

// src/sandbox/bridge.ts
import { spawn } from "node:child_process";
import { closeSync, openSync } from "node:fs";
import { fileURLToPath } from "node:url";

// src/process-table.ts
import { readdirSync, readFileSync } from "node:fs";
function readProcess(pid) {
  try {
    const stat = readFileSync(`/proc/${pid}/stat`, "latin1");
    const fields = stat.slice(stat.lastIndexOf(")") + 2).split(" ");
    return { pid, parent: Number(fields[1]), dead: /[ZX]/.test(fields[0] ?? ""), startedAt: fields[19] ?? "" };
  } catch {
    return void 0;
  }
}
function listProcesses() {
  return readdirSync("/proc").flatMap((name) => /^\d+$/.test(name) ? readProcess(Number(name)) ?? [] : []);
}
function initBelow(parent) {
  const isInit = (pid2) => /^NSpid:.*\d\t1$/m.test(readProc(`${pid2}/status`) ?? "");
  const children = readProc(`${parent}/task/${parent}/children`)?.split(" ").map(Number) ?? listProcesses().flatMap((one) => one.parent === parent ? one.pid : []);
  const pid = children.find(isInit);
  return pid === void 0 ? void 0 : readProcess(pid);
}
function readProc(path) {
  try {
    return readFileSync(`/proc/${path}`, "latin1");
  } catch {
    return void 0;
  }
}
function descendantsOf(roots, table) {
  const children = /* @__PURE__ */ new Map();
  for (const { pid, parent } of table) {
    if (children.has(parent)) children.get(parent)?.push(pid);
    else children.set(parent, [pid]);
  }
  const found = new Set([roots].flat().flatMap((root) => children.get(root) ?? []));
  for (const pid of found) for (const child of children.get(pid) ?? []) found.add(child);
  return [...found];
}
function signalProcess(pid, signal) {
  try {
    process.kill(pid, signal);
  } catch {
  }
}

// src/sandbox/bridge.ts
var BridgeError = class extends Error {
};
var START_TIMEOUT_MS = 6e4;
function startBridge(bwrap, mounts, ports) {
  const isolate = ["--unshare-user", "--unshare-net", "--uid", "0", "--gid", "0", "--cap-add", "ALL"];
  const child = spawn(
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
  const child = spawn(owner.program, [...owner.args, bwrap, ...options, "--", ...command(ports)], {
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
  return [process.execPath, fileURLToPath(new URL("bridge.cjs", import.meta.url)), ...ports.map(String)];
}
async function attach(child, kill) {
  let complaint = "";
  child.stderr?.setEncoding("utf8").on("data", (text2) => complaint += text2);
  const exited = new Promise((resolve9) => {
    child.on("error", (error2) => resolve9(error2.message));
    child.on(
      "close",
      (code, signal) => resolve9(complaint.trim() || `the bridge ended with ${signal ?? `code ${code}`}`)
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
    const pid = await new Promise((resolve9, reject) => {
      void exited.then((cause) => reject(new BridgeError(`the sandbox did not start: ${cause}`)));
      child.on("message", (message, handle) => {
        if (message.type === "ready") resolve9(message.pid);
        else if (message.type !== "connected") handles.push(handle);
      });
    });
    const hold = (file) => {
      held.push(openSync(`/proc/${pid}/ns/${file}`, "r"));
      return `/proc/${process.pid}/fd/${held.at(-1)}`;
    };
    const network = hold("net");
    const enter = [`--user=${hold("user")}`, `--net=${network}`, `--mount=${hold("mnt")}`];
    const lost = new Promise((resolve9) => {
      void exited.then((cause) => closing || resolve9(cause));
      for (const handle of handles) handle.on("error", (error2) => resolve9(`the gate failed: ${error2.message}`));
    });
    const [dns, ...servers] = handles;
    return { pid, dns, servers, enter, network, lost, close, connect: connector(child, exited) };
  } catch (error2) {
    await close();
    throw error2;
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
  void exited.then((cause) => waiting.forEach((settle2) => settle2(cause)));
  return (hostname3, port) => new Promise((resolve9, reject) => {
    const id = asked++;
    waiting.set(id, (result) => {
      waiting.delete(id);
      if (typeof result === "string") reject(new Error(result));
      else resolve9(result);
    });
    child.send({ id, hostname: hostname3, port }, (error2) => error2 && waiting.get(id)?.(error2.message));
  });
}

// src/sandbox/npm-settings.ts
var import_ini = __toESM(require_ini(), 1);
import { readFileSync as readFileSync3 } from "node:fs";
import { dirname, join as join3 } from "node:path";

// src/sandbox/setup/programs.ts
import { accessSync, constants, readFileSync as readFileSync2, statSync } from "node:fs";
import { delimiter, isAbsolute, join as join2 } from "node:path";
var PRIVATE_BWRAP = "/usr/local/lib/firstrun/bwrap";
function findBwrap(env, copy2 = PRIVATE_BWRAP) {
  const system = findProgram("bwrap", env);
  return system !== void 0 && isProgram(copy2) && sameBytes(copy2, system) ? copy2 : system;
}
function findProgram(name, env) {
  return trustedPath(env).map((folder) => join2(folder, name)).find(isProgram);
}
function trustedPath(env) {
  return (env.PATH ?? "").split(delimiter).filter((folder) => isAbsolute(folder) && !folder.includes("/node_modules/"));
}
function isProgram(path) {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}
function sameBytes(one, other) {
  try {
    return readFileSync2(one).equals(readFileSync2(other));
  } catch {
    return false;
  }
}

// src/sandbox/npm-settings.ts
var CARRIED = /^(?:registry|@[^:]+:registry|nodedir|cafile|strict-ssl|audit|fund)$/;
function readNpmSettings(env, home) {
  const fromEnv = {};
  for (const [name, value] of Object.entries(env)) {
    const key2 = /^npm_config_(.+)/i.exec(name)?.[1];
    if (key2 !== void 0 && value) fromEnv[key2.toLowerCase().replaceAll("_", "-")] = value;
  }
  const node2 = realPath(findProgram("node", env) ?? process.execPath) ?? process.execPath;
  const global = fromEnv.globalconfig ?? join3(fromEnv.prefix ?? dirname(dirname(node2)), "etc", "npmrc");
  const all = { ...readNpmrc(global, env), ...readNpmrc(fromEnv.userconfig ?? join3(home, ".npmrc"), env), ...fromEnv };
  return Object.fromEntries(
    Object.entries(all).filter(([key2]) => CARRIED.test(key2)).map(([key2, value]) => [key2, withoutCredentials(value)])
  );
}
function parseNpmrc(text2) {
  const entries = Object.entries((0, import_ini.parse)(text2));
  return Object.fromEntries(
    entries.flatMap(([key2, value]) => typeof value === "object" ? [] : [[key2, `${value}`]])
  );
}
function withoutCredentials(value) {
  return value.replace(/([a-z0-9+]:\/\/)[^/\s]*@/gi, "$1");
}
function readNpmrc(path, env) {
  try {
    return parseNpmrc(decodeText(readFileSync3(path)).replace(/\$\{(\w+)\??\}/g, (_, name) => env[name] ?? ""));
  } catch {
    return {};
  }
}

// src/sandbox/environment.ts
var CARRIED2 = [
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
    ([name, value]) => value && (CA_VARIABLES.includes(name) || CARRIED2.some((names) => names.test(name))) ? [[name, withoutCredentials(value)]] : []
  );
  return { ...Object.fromEntries(carried), ...UNATTENDED };
}

// src/sandbox/etc-files.ts
import { existsSync as existsSync4, lstatSync, readlinkSync } from "node:fs";
import { hostname } from "node:os";
import { dirname as dirname3, resolve as resolve2 } from "node:path";

// src/sandbox/toolchains.ts
import { existsSync as existsSync3, readdirSync as readdirSync2 } from "node:fs";
import { basename, delimiter as delimiter2, dirname as dirname2, isAbsolute as isAbsolute2, join as join4, resolve } from "node:path";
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
      (env.PATH ?? "").split(delimiter2).filter(isAbsolute2).map((entry) => resolve(entry))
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
    if (basename(prefix) === ".local") return [bin, join4(prefix, "lib")];
    const installed = INSTALLATION_MARKS.some((mark) => existsSync3(join4(prefix, mark)));
    return installed && !isWorkTree(prefix) ? installationParts(prefix) : [bin];
  };
  const linked = path.flatMap(linkTargets).filter((target) => !belongsToProject(target, folders));
  const wanted = [
    ...path.flatMap(needs2),
    ...linked.flatMap((target) => /\/\.?bin$/.test(dirname2(target)) ? needs2(dirname2(target)) : [packageOf(target)])
  ];
  const roots = versionManagerRoots(env, folders.home, path);
  const mounts = [.../* @__PURE__ */ new Set([...wanted, ...Object.values(roots).flatMap(installationParts)])].filter((mount) => existsSync3(mount) && !holdsPrivate(realPath(mount) ?? mount)).filter((mount) => !isSystem(mount) || guarded.some((folder) => isSystem(folder) && isInside(folder, mount)));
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
  const isCheckout = existsSync3(join4(project, ".git")) || existsSync3(join4(project, "package.json"));
  return isCheckout && !isInside(project, home) && isInside(project, path);
}
function isWorkTree(prefix) {
  return existsSync3(join4(prefix, ".git")) && !["shims", "Cellar", "libexec"].some((mark) => existsSync3(join4(prefix, mark)));
}
function installationParts(prefix) {
  return list(prefix).filter((entry) => !PRIVATE_NAMES.test(entry.name)).filter((entry) => !entry.isFile() || INSTALLATION_FILES.test(entry.name) || entry.name === "settings.toml").filter((entry) => entry.name !== "settings.toml" || existsSync3(join4(prefix, "toolchains"))).map((entry) => join4(prefix, entry.name));
}
function linkTargets(bin) {
  const names = /^(?:\/usr)?\/s?bin$/.test(bin) ? LINKED_TOOLS : list(bin).flatMap((entry) => entry.isSymbolicLink() ? entry.name : []);
  const own2 = basename(bin) === ".bin" ? dirname2(bin) : bin;
  return names.flatMap((name) => realPath(join4(bin, name)) ?? []).filter((to) => !isSystem(to) && !isInside(own2, to));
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
      const root = env[name] || join4(home, folder);
      const used = path.some((entry) => isInside(root, entry) || existsSync3(join4(entry, program)));
      return used && isAbsolute2(root) && existsSync3(root) ? [[name, root]] : [];
    })
  );
}
function list(folder) {
  try {
    return readdirSync2(folder, { withFileTypes: true });
  } catch {
    return [];
  }
}

// src/sandbox/etc-files.ts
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
    return isSystem(target) && !existsSync4(target) ? [] : [[target, content]];
  });
}
function mountPoint(start) {
  let path = start;
  for (let hops = 0; hops < 40 && isSystem(path); hops++) {
    if (!lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink()) break;
    path = resolve2(dirname3(path), readlinkSync(path));
  }
  return path;
}

// src/sandbox/mounts.ts
import { existsSync as existsSync5, lstatSync as lstatSync2, mkdirSync, readlinkSync as readlinkSync2, statSync as statSync2, writeFileSync } from "node:fs";
import { basename as basename2, dirname as dirname4, join as join5 } from "node:path";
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
  const root = join5(scratch, "root");
  const empty = join5(scratch, "empty");
  const closed = { file: join5(scratch, "closed-file"), folder: join5(scratch, "closed-folder") };
  mkdirSync(root, { recursive: true });
  mkdirSync(closed.folder, { mode: 0 });
  writeFileSync(closed.file, "", { mode: 0 });
  writeFileSync(empty, "");
  const options = ["--tmpfs", root, "--dir", `${root}/proc`, "--dev", `${root}/dev`, "--remount-ro", `${root}/dev`];
  const bind = ({ source, target, writable }) => void options.push(writable ? "--bind" : "--ro-bind", source, root + target);
  for (const folder of [...SYSTEM_FOLDERS, ...KERNEL_FACTS].filter((path) => existsSync5(path))) {
    if (lstatSync2(folder).isSymbolicLink()) options.push("--symlink", readlinkSync2(folder), root + folder);
    else bind({ source: folder, target: folder });
  }
  const hidden = outermost(layout.hidden.filter(liesInSystem));
  for (const folder of hidden) options.push("--tmpfs", root + folder);
  for (const mount of layout.mounts.toSorted((a, b) => a.target.length - b.target.length)) bind(mount);
  for (const [index, [target, content]] of layout.files.entries()) {
    writeFileSync(join5(scratch, `file-${index}`), content);
    bind({ source: join5(scratch, `file-${index}`), target });
  }
  const unreadable = layout.unreadable.filter(({ target }) => !hidden.some((folder) => isInside(folder, target)));
  const covers2 = outermost(unreadable.map(({ target }) => target));
  for (const file of credentialFiles(layout.mounts)) {
    if (!covers2.some((cover) => isInside(cover, file))) bind({ source: empty, target: file });
  }
  for (const { target, folder } of unreadable.filter((path) => covers2.includes(path.target))) {
    bind({ source: folder ? closed.folder : closed.file, target });
  }
  for (const folder of [...hidden, ""]) options.push("--remount-ro", root + folder);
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
  const installed = mounts.filter(({ source, target }) => source === target && basename2(source) === "etc");
  return ["/etc", "/usr/etc", "/usr/local/etc", ...installed.map(({ source }) => source)].flatMap((folder) => CREDENTIAL_FILES.map((name) => join5(folder, name))).filter((file) => realPath(file) === join5(realPath(dirname4(file)) ?? "", basename2(file)) && !isFolder(file));
}
function outermost(paths2) {
  return [...new Set(paths2)].filter((path) => !paths2.some((other) => other !== path && isInside(other, path)));
}

// src/sandbox/path-rules.ts
import { lstatSync as lstatSync3, mkdirSync as mkdirSync2 } from "node:fs";
import { dirname as dirname5, isAbsolute as isAbsolute3, join as join6, relative } from "node:path";
function applyPathRules(access, base, guarded) {
  const shared = [...access.allowRead, ...access.allowWrite.map((path) => ({ ...path, writable: true }))];
  const mounts = [...base.all, ...shared];
  const notices = [];
  const locate = (rule, key2) => {
    const own2 = ownPath(rule, base);
    if (own2 && key2 === "deny-write" && sightings(rule.onRunner, shared).length === 0) reserve(own2, base);
    const inOwn = own2 === void 0 ? [] : sightings(own2, [base.repo, base.home]);
    const system = [realPath(rule.onRunner) ?? ""].filter(isSystem).map((path) => ({ source: path, target: path }));
    const found = [...inOwn, ...system, ...sightings(rule.onRunner, mounts)];
    const message = `filesystem.${key2} names ${rule.written}, which is not in the sandbox, so the rule has no effect.`;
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
  if (isAbsolute3(written)) return void 0;
  const [root, path] = /^~(?:\/|$)/.test(written) ? [home.source, written.slice(1)] : [repo.source, written];
  return isInside(root, join6(root, path)) ? join6(root, path) : void 0;
}
function reserve(path, { repo, home }) {
  let existing = path;
  while (!lstatSync3(existing, { throwIfNoEntry: false })) existing = dirname5(existing);
  const safe = existing !== path && isFolder(existing) && sightings(existing, [repo, home]).length > 0;
  if (safe) mkdirSync2(path, { recursive: true });
}
function sightings(path, mounts) {
  const real = realPath(path);
  if (real === void 0) return [];
  return mounts.flatMap(({ source, target }) => {
    const root = realPath(source) ?? source;
    if (isInside(root, real)) return [{ source: real, target: join6(target, relative(root, real)) }];
    return isInside(real, root) && source === target ? [{ source, target }] : [];
  });
}
function foldersAbove(denied, mounts) {
  const holder = mountHolding(denied.target, mounts);
  if (!holder?.writable || holder.target === denied.target || holder.target === dirname5(denied.target)) return [];
  const parent = { source: dirname5(denied.source), target: dirname5(denied.target), writable: true };
  return [...foldersAbove(parent, mounts), parent];
}

// src/sandbox/namespaces.ts
var INSIDE = {
  work: "/firstrun/work",
  home: "/firstrun/home",
  tools: "/firstrun/tools",
  ca: "/firstrun/ca",
  lent: "/firstrun/lent",
  resources: "/firstrun/resources"
};
async function openNamespaces(programs, spec, rootOnly) {
  const { runner, folders } = spec;
  const user = { uid: process.getuid?.() || 1e3, gid: process.getgid?.() || 1e3 };
  const own2 = ownMounts(folders);
  const authorities = moveAuthorities(runner);
  const all = [
    ...Object.values(own2),
    ...spec.resources.map(({ name, source, writable }) => ({ source, target: resourceDir(name), writable })),
    ...lentFolders(runner).map((path) => ({ source: path, target: path })),
    ...authorities.filter(({ source }) => !isSystem(source))
  ];
  const rules = applyPathRules(spec.access, { ...own2, all }, runner.guarded);
  const { root, options } = mountOptions(
    {
      mounts: rules.mounts,
      files: etcFiles(user, INSIDE.home, programs.bash),
      hidden: runner.hidden,
      unreadable: [
        ...rootOnly.filter((path) => existsSync6(path)).map((target) => ({ target, folder: isFolder(target) })),
        ...rules.unreadable
      ]
    },
    mkdtempSync(join7(folders.scratch, "mounts-"))
  );
  const bridge = await startBridge(programs.bwrap, options, spec.ports);
  const moved = Object.fromEntries(authorities.map(({ name, target }) => [name, target]));
  return { bridge, root, user, rules, repoDir: own2.repo.target, moved };
}
function lentFolders({ toolchains, npm }) {
  return [...toolchains.mounts, ...headersFolder(npm.nodedir)];
}
function resourceDir(name) {
  return posix2.join(INSIDE.resources, name);
}
function ownMounts(folders) {
  const varTemp = join7(folders.scratch, "var-tmp");
  mkdirSync3(varTemp, { recursive: true });
  const writable = (source, target) => ({ source, target, writable: true });
  return {
    // A setup may write beside its clone, as it could on a newcomer's disk. The clone itself cannot be moved.
    beside: writable(dirname6(folders.repo), INSIDE.work),
    repo: writable(folders.repo, posix2.join(INSIDE.work, basename3(folders.repo))),
    home: writable(folders.home, INSIDE.home),
    tools: writable(folders.tools, INSIDE.tools),
    temp: writable(folders.temp, "/tmp"),
    lent: { source: folders.lent, target: INSIDE.lent },
    varTemp: writable(varTemp, "/var/tmp")
  };
}
function headersFolder(nodedir) {
  const headers = nodedir === void 0 ? void 0 : join7(nodedir, "include");
  return headers !== void 0 && !isSystem(headers) && existsSync6(headers) ? [headers] : [];
}
function moveAuthorities({ env, npm }) {
  const paths2 = [...CA_VARIABLES.map((name) => [name, env[name]]), ["npm_config_cafile", npm.cafile]];
  return paths2.flatMap(([name, path]) => {
    const source = path === void 0 ? void 0 : realPath(path);
    return source === void 0 ? [] : { name, source, target: isSystem(source) ? source : `${INSIDE.ca}/${name}` };
  });
}

// src/sandbox/probe.ts
import { execFile as execFile2 } from "node:child_process";
import { delimiter as delimiter3 } from "node:path";

// src/sandbox/setup/machine.ts
import { existsSync as existsSync7, readFileSync as readFileSync4 } from "node:fs";
import { join as join8 } from "node:path";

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
  const sysctl = (name) => readValue2(join8(root, "proc/sys", ...name.split(".")));
  const settings2 = ["user.max_user_namespaces"];
  if (!isRoot) settings2.push("kernel.unprivileged_userns_clone");
  return {
    isRoot,
    hasSudo: findProgram("sudo", env) !== void 0,
    inContainer: Boolean(env.container || env.KUBERNETES_SERVICE_HOST) || [".dockerenv", "run/.containerenv"].some((marker) => existsSync7(join8(root, marker))),
    packageManager: PACKAGE_MANAGERS.find((manager) => findProgram(manager, env) !== void 0),
    systemBwrap: findProgram("bwrap", env),
    apparmorRestricts: sysctl("kernel.apparmor_restrict_unprivileged_userns") === "1",
    switchedOff: settings2.filter((name) => sysctl(name) === "0")
  };
}
function readValue2(path) {
  try {
    return readFileSync4(path, "utf8").trim();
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
import { spawn as spawn2 } from "node:child_process";

// src/runner-secrets.ts
var FOR_THE_ACTION = /^(?:INPUT_|STATE_|ACTIONS_(?:RUNTIME|ID_TOKEN_REQUEST)_)/;
function withoutRunnerSecrets(env) {
  return Object.fromEntries(Object.entries(env).filter(([name]) => !FOR_THE_ACTION.test(name)));
}

// src/sandbox/setup/apply.ts
async function applyRemedy(remedy, env, progress) {
  if (!remedy.automatic) {
    throw new UserError("machine", remedy.cause, [...remedy.commands, remedy.advice ?? ""].join("\n").trim());
  }
  const canAsk = process.stdin.isTTY && process.stderr.isTTY && !env.CI;
  const prelude = canAsk ? "" : 'sudo() { command sudo -n "$@"; }\n';
  const PATH = [...trustedPath(env), "/usr/sbin", "/sbin"].join(":");
  for (const [index, command2] of remedy.commands.entries()) {
    progress(command2);
    const failure2 = await runLine(prelude + command2, {
      ...withoutRunnerSecrets(env),
      PATH,
      DEBIAN_FRONTEND: "noninteractive"
    });
    if (failure2 === void 0) continue;
    if (command2.endsWith(REFRESH_APT)) {
      progress(`That failed; trying the package lists at hand. ${failure2}`);
      continue;
    }
    const help = ["Run what is left in a terminal:", ...remedy.commands.slice(index)].join("\n");
    throw new UserError("machine", `Setup failed at \`${command2}\`: ${failure2}`, help);
  }
}
function runLine(line, env) {
  return new Promise((resolve9) => {
    const child = spawn2("/bin/sh", ["-c", line], { cwd: "/", env, stdio: ["ignore", "pipe", "pipe"] });
    let output = "";
    for (const stream of [child.stdout, child.stderr]) {
      stream.setEncoding("utf8").on("data", (text2) => output = (output + text2).slice(-4e3));
    }
    child.on("error", (error2) => resolve9(messageOf(error2)));
    child.on("close", (code, signal) => {
      const lastLines = output.trim().split(/[\r\n]+/).slice(-5).join("\n");
      resolve9(code === 0 ? void 0 : lastLines || `it ended with ${signal ?? `exit code ${code}`}`);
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
  return new Promise((resolve9) => {
    execFile2(bwrap, args, { cwd: "/", env: {}, timeout: 6e4 }, (error2, _stdout, stderr) => {
      if (error2) resolve9({ kind: "refused", detail: stderr || error2.message });
      else resolve9({ bwrap, nsenter, setsid, bash, path: trustedPath(env).join(delimiter3) });
    });
  });
}
function describeRemedy({ commands, advice, automatic }, offerSetup) {
  const lead = automatic && offerSetup ? "Add --setup (in the Action: `setup: true`), or run:" : "Run:";
  const lines = commands.length > 0 ? [lead, ...commands.map((command2) => `  ${command2}`)] : [];
  const without = "For code that you trust, --isolation observed runs with nothing enforced.";
  return [...lines, ...advice ? [advice] : [], ...automatic ? [] : [without]].join("\n");
}

// src/sandbox/isolation.ts
function chooseIsolation({ isolation: level, env, setup }, progress) {
  if (level === "observed") {
    return {
      statedOn: () => ({ level, limits: OBSERVED_LIMITS }),
      check: async () => (await import("./observed-HIQH4PUD.js")).requireObserved(env),
      survey: () => void 0,
      prepare: () => void 0,
      discard: () => Promise.resolve(),
      async open(spec) {
        const { openObserved, requireObserved } = await import("./observed-HIQH4PUD.js");
        return openObserved(requireObserved(env), spec);
      }
    };
  }
  let probed;
  const check = () => probed ??= requireSandbox(env, setup, progress);
  let searched;
  const rootOnly = (runner) => searched ??= findRootOnly(lentFolders(runner), trustedPath(env).join(delimiter4));
  const namespaces = async (spec) => openNamespaces(await check(), spec, await rootOnly(spec.runner));
  const prepared = /* @__PURE__ */ new Map();
  const take = (folders) => {
    const found = prepared.get(folders);
    prepared.delete(folders);
    return found;
  };
  return {
    statedOn: ({ upstream }) => ({ level, limits: enforcedLimits(upstream) }),
    check,
    // After a failure of these two, `open` reports it.
    survey: (runner) => void rootOnly(runner).catch(() => void 0),
    prepare: (spec) => void prepared.set(
      spec.folders,
      namespaces(spec).catch(() => void 0)
    ),
    discard: async (folders) => (await take(folders))?.bridge.close(),
    async open(spec) {
      const [programs, { openEnforced }] = await Promise.all([check(), import("./enforced-VLLX7DEZ.js")]);
      return openEnforced(programs, await take(spec.folders) ?? await namespaces(spec), spec);
    }
  };
}

// src/sandbox/runner.ts
import { homedir, tmpdir } from "node:os";
import { join as join12 } from "node:path";

// src/hosts/name.ts
var LABEL = /^[a-z0-9_](?:[a-z0-9_-]{0,61}[a-z0-9_])?$/;
var NUMBER = /^(?:\d+|0x[0-9a-f]*)$/;
function canonicalHost(name) {
  if (!/^[\w.-]{1,254}$/.test(name)) return void 0;
  const host = name.toLowerCase().replace(/\.$/, "");
  const labels = host.split(".");
  const valid = host.length <= 253 && labels.every((label) => LABEL.test(label)) && !NUMBER.test(labels.at(-1) ?? "");
  return valid ? host : void 0;
}
function inDomain(host, domain) {
  return host === domain || host.endsWith(`.${domain}`);
}
function isLoopbackHost(host) {
  return inDomain(host, "localhost") || /^127(?:\.\d{1,3}){3}$/.test(host) || host === "[::1]" || host === "::1";
}

// src/network/upstream.ts
function readUpstream(env, npmCaFile) {
  const bypass = (env.no_proxy || env.NO_PROXY || "").toLowerCase().split(/[\s,]+/);
  const caFiles = [
    env.NODE_EXTRA_CA_CERTS,
    env.SSL_CERT_FILE,
    env.CURL_CA_BUNDLE,
    env.REQUESTS_CA_BUNDLE,
    npmCaFile
  ].flatMap((file) => file || []);
  return {
    http: readProxy(env, "HTTP_PROXY"),
    https: readProxy(env, "HTTPS_PROXY"),
    bypass: bypass.filter(Boolean),
    caFiles
  };
}
function proxyFor(upstream, { host, port }) {
  const bypassed = upstream.bypass.some((entry) => {
    const [, domain = "", only] = /^\*?\.?(.*?)(?::(\d+))?$/.exec(entry) ?? [];
    return entry === "*" || inDomain(host, domain) && (only === void 0 || Number(only) === port);
  });
  if (bypassed || isLoopbackHost(host)) return void 0;
  return port === 80 ? upstream.http : upstream.https;
}
function proxyAuthorization(proxy) {
  if (!proxy.username && !proxy.password) return {};
  const pair = `${unescapeUrl(proxy.username)}:${unescapeUrl(proxy.password)}`;
  return { "proxy-authorization": `Basic ${Buffer.from(pair).toString("base64")}` };
}
function readProxy(env, name) {
  const value = (env[name.toLowerCase()] || env[name])?.trim();
  if (!value) return void 0;
  const url = value.includes("://") ? value : `http://${value}`;
  if (URL.canParse(url) && /^https?:/i.test(url)) return new URL(url);
  throw new UserError(
    "machine",
    `${name} is not an http:// or https:// proxy address`,
    `Correct ${name}, or unset it.`
  );
}
function unescapeUrl(text2) {
  try {
    return decodeURIComponent(text2);
  } catch {
    return text2;
  }
}

// src/sandbox/index-settings.ts
var import_smol_toml = __toESM(require_smol_toml(), 1);
import { readFileSync as readFileSync5 } from "node:fs";
import { join as join9 } from "node:path";

// src/files/values.ts
function valueAt(value, ...keys) {
  return keys.reduce((inner, key2) => isObject(inner) ? inner[key2] : void 0, value);
}
function textAt(value, ...keys) {
  const found = valueAt(value, ...keys);
  return typeof found === "string" && found.trim() !== "" ? found.trim() : void 0;
}
function listAt(value, ...keys) {
  return [valueAt(value, ...keys) ?? []].flat();
}
function textsAt(value, ...keys) {
  return listAt(value, ...keys).filter((item) => typeof item === "string");
}
function entriesAt(value, ...keys) {
  const table = valueAt(value, ...keys);
  return typeof table === "object" && table !== null && !Array.isArray(table) ? Object.entries(table) : [];
}
function isObject(value) {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

// src/sandbox/index-settings.ts
var CARGO_MIRROR = "CARGO_REGISTRIES_RUNNER_MIRROR_INDEX";
var PIP_NAMES = ["PIP_INDEX_URL", "PIP_EXTRA_INDEX_URL", "PIP_TRUSTED_HOST", "PIP_CERT"];
var GO_NAMES = ["GOPROXY", "GOSUMDB", "GONOSUMDB", "GOPRIVATE", "GONOPROXY", "GOINSECURE", "GOFLAGS", "GOTOOLCHAIN"];
function readIndexSettings(env, home) {
  const config2 = env.XDG_CONFIG_HOME || join9(home, ".config");
  const pip = pipSettings(env, home, config2);
  const all = {
    ...pip,
    UV_DEFAULT_INDEX: env.UV_DEFAULT_INDEX || env.UV_INDEX_URL || uvIndex(env, config2) || pip.PIP_INDEX_URL,
    UV_INSECURE_HOST: env.UV_INSECURE_HOST,
    [CARGO_MIRROR]: cargoMirror(env, home),
    ...goSettings(env, config2)
  };
  return Object.fromEntries(
    Object.entries(all).flatMap(([name, value]) => value ? [[name, withoutCredentials(value)]] : [])
  );
}
function pipSettings(env, home, config2) {
  const named = env.PIP_CONFIG_FILE;
  const user = named ? [named] : [join9(home, ".pip/pip.conf"), join9(config2, "pip/pip.conf")];
  const files = named === "/dev/null" ? [] : ["/etc/xdg/pip/pip.conf", "/etc/pip.conf", ...user];
  const found = new Map(files.flatMap((file) => parsePipConf(readText(file))));
  return Object.fromEntries(
    PIP_NAMES.map((name) => [name, env[name] || (found.get(`install.${name}`) ?? found.get(`global.${name}`))])
  );
}
function parsePipConf(text2) {
  let section2 = "";
  const joined = text2.replaceAll(/^[ \t]*[#;].*\n?/gm, "").replaceAll(/\r?\n[ \t]+(?![\w-]+\s*=)(?=\S)/g, " ");
  return joined.split("\n").flatMap((line) => {
    section2 = /^\s*\[(.*)\]/.exec(line)?.[1] ?? section2;
    const [, key2, value = ""] = /^\s*([\w-]+)\s*[=:](.*)/.exec(line) ?? [];
    return key2 ? [[`${section2}.PIP_${key2.toUpperCase().replaceAll("-", "_")}`, value.trim()]] : [];
  });
}
function uvIndex(env, config2) {
  const files = env.UV_CONFIG_FILE ? [env.UV_CONFIG_FILE] : [join9(config2, "uv/uv.toml"), "/etc/uv/uv.toml"];
  return files.map((file) => uvDefaultIndex(readTable(file))).find(Boolean);
}
function uvDefaultIndex(settings2) {
  return textAt(
    listAt(settings2, "index").find((index) => valueAt(index, "default")),
    "url"
  ) ?? textAt(settings2, "index-url");
}
function cargoMirror(env, home) {
  const folder = env.CARGO_HOME || join9(home, ".cargo");
  return cargoReplacement(readTable(join9(folder, "config")) ?? readTable(join9(folder, "config.toml")));
}
function cargoReplacement(config2) {
  const seen = /* @__PURE__ */ new Set();
  let name = "crates-io";
  for (let next2 = name; next2 && !seen.has(next2); next2 = textAt(config2, "source", name, "replace-with")) {
    seen.add(name = next2);
  }
  return textAt(config2, "source", name, "registry") ?? textAt(config2, "registries", name, "index");
}
function goSettings(env, config2) {
  const text2 = env.GOENV === "off" ? "" : readText(env.GOENV || join9(config2, "go/env"));
  return Object.fromEntries(
    GO_NAMES.map((name) => [name, env[name] || new RegExp(`^${name}=(.*)`, "m").exec(text2)?.[1]])
  );
}
function readTable(path) {
  try {
    return (0, import_smol_toml.parse)(decodeText(readFileSync5(path)));
  } catch {
    return void 0;
  }
}
function readText(path) {
  try {
    return decodeText(readFileSync5(path));
  } catch {
    return "";
  }
}

// src/sandbox/node-version.ts
import { spawnSync } from "node:child_process";
import { dirname as dirname7 } from "node:path";

// src/files/tree.ts
import { closeSync as closeSync2, constants as constants2, fstatSync, openSync as openSync2, readdirSync as readdirSync3, readSync, statSync as statSync3 } from "node:fs";
import { join as join10 } from "node:path";

// src/files/limits.ts
var MAX_FILE_BYTES = 64e6;
var MAX_MANIFEST_BYTES = 5e6;
var MAX_SETTINGS_BYTES = 2e5;
var MAX_VALUE_LENGTH = 5e5;
var MAX_NESTING = 100;
var MAX_PARTS = 3e6;
var MAX_PACKAGES = 2e5;
var SHORTEN = "Check that it is the right file, and shorten or regenerate it.";
var PastLimit = class extends UserError {
  /** `excess` follows the file's name. */
  constructor(file, excess, remedy = SHORTEN, line) {
    super("bad-scenario", `${file} ${excess}`, `${remedy} See docs/limits.md.`, { file, line });
  }
  get sentences() {
    return `${this.message}. ${this.help}`;
  }
};
function checkBytes(file, bytes, most) {
  if (bytes > most) throw new PastLimit(file, `is larger than ${sizeText(most)}`);
}
function checkCount(file, count, most, things, remedy) {
  if (count > most) throw new PastLimit(file, `has more than ${countText(most)} ${things}`, remedy);
}
function tooDeep(file, line) {
  return new PastLimit(file, `is nested more than ${MAX_NESTING} deep`, "Flatten it, or close its brackets.", line);
}
function unlessBroken(read) {
  try {
    return read();
  } catch (error2) {
    if (error2 instanceof PastLimit) throw error2;
    return void 0;
  }
}
function sizeText(bytes) {
  return bytes < 1e6 ? `${bytes / 1e3}KB` : bytes < 1e9 ? `${bytes / 1e6}MB` : `${bytes / 1e9}GB`;
}
function countText(count) {
  return String(count).replace(/\B(?=(\d{3})+$)/g, ",");
}

// src/files/tree.ts
function openTree(folder) {
  const root = realPath(folder) ?? folder;
  const locate = (path) => {
    const real = realPath(join10(root, path));
    return real !== void 0 && isInside(root, real) ? real : void 0;
  };
  const kind = (path) => {
    const real = locate(path);
    const stats = real === void 0 ? void 0 : statSync3(real, { throwIfNoEntry: false });
    if (stats?.isFile()) return "file";
    return stats?.isDirectory() ? "directory" : void 0;
  };
  const readBytes = (path, limit) => {
    const real = kind(path) === "file" ? locate(path) : void 0;
    return real === void 0 ? void 0 : readRegularFile(root, real, limit);
  };
  return {
    kind,
    readBytes,
    list: (path) => listFolder(locate(path)),
    read(path, limit = MAX_MANIFEST_BYTES) {
      const bytes = readBytes(path, limit + 1);
      checkBytes(path, bytes?.length ?? 0, limit);
      return bytes && decodeText(bytes);
    }
  };
}
function listFolder(path) {
  if (path === void 0) return [];
  try {
    return readdirSync3(path, { withFileTypes: true }).map((entry) => {
      if (entry.isFile()) return { name: entry.name, kind: "file" };
      return { name: entry.name, kind: entry.isDirectory() ? "directory" : "other" };
    }).sort((a, b) => a.name < b.name ? -1 : 1);
  } catch {
    return [];
  }
}
function readRegularFile(root, path, limit) {
  let fd;
  try {
    fd = openSync2(path, constants2.O_RDONLY | constants2.O_NOFOLLOW | constants2.O_NONBLOCK);
  } catch {
    return void 0;
  }
  try {
    const opened = process.platform === "linux" ? realPath(`/proc/self/fd/${fd}`) : path;
    const stats = fstatSync(fd);
    if (!stats.isFile() || opened === void 0 || !isInside(root, opened)) return void 0;
    const buffer = Buffer.allocUnsafe(Math.min(stats.size, limit));
    return buffer.subarray(0, readSync(fd, buffer, 0, buffer.length, 0));
  } finally {
    closeSync2(fd);
  }
}

// src/sandbox/node-version.ts
function stepNodeVersion(env) {
  const node2 = findProgram("node", env);
  if (node2 === void 0) return void 0;
  if (realPath(node2) === realPath(process.execPath)) return process.versions.node;
  const { stdout } = spawnSync(node2, ["--version"], { cwd: "/", env, encoding: "utf8", timeout: 2e4 });
  return /\d+\.\d+\.\d+/.exec(stdout ?? "")?.[0];
}
function stepNpmVersion(env) {
  const cli = realPath(findProgram("npm", env) ?? "");
  const manifest = cli?.endsWith("/bin/npm-cli.js") ? openTree(dirname7(dirname7(cli))).read("package.json") : void 0;
  return /"version":\s*"([^"]+)"/.exec(manifest ?? "")?.[1];
}

// src/sandbox/registries.ts
import { posix as posix3 } from "node:path";

// src/hosts/groups.ts
var SERVICE_GROUP = "service";
var HOST_GROUPS = new Map(
  Object.entries({
    npm: "npmjs.org npmjs.com yarnpkg.com",
    jsr: "jsr.io",
    pypi: "pypi.org pythonhosted.org",
    crates: "crates.io",
    go: "proxy.golang.org sum.golang.org",
    maven: "maven.org maven.apache.org plugins.gradle.org",
    rubygems: "rubygems.org",
    nuget: "nuget.org",
    packagist: "packagist.org",
    containers: "docker.io ghcr.io quay.io mcr.microsoft.com",
    github: "github.com githubusercontent.com",
    nodejs: "nodejs.org",
    toolchains: "rust-lang.org rustup.rs go.dev dl.google.com python.org astral.sh bun.sh deno.land services.gradle.org binaries.prisma.sh",
    browsers: "cdn.playwright.dev playwright.azureedge.net playwright.download.prss.microsoft.com download.cypress.io cdn.cypress.io googlechromelabs.github.io archive.mozilla.org",
    telemetry: "scarf.sh telemetry.nextjs.org telemetry.vercel.com telemetry.nuxt.com telemetry.astro.build checkpoint.prisma.io segment.io segment.com sentry.io posthog.com mixpanel.com amplitude.com google-analytics.com"
  }).map(([group, domains]) => [group, domains.split(" ")])
);
var LONGEST_FIRST = [...HOST_GROUPS].flatMap(([group, domains]) => domains.map((domain) => ({ group, domain }))).sort((a, b) => b.domain.length - a.domain.length);
function groupOf(host) {
  return LONGEST_FIRST.find(({ domain }) => inDomain(host, domain))?.group ?? null;
}

// src/sandbox/registries.ts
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
  const read = (name) => tree.readBytes(posix3.join(root, name), 1e6)?.toString() ?? "";
  const own2 = parseNpmrc(read(".npmrc").replace(/^\uFEFF/, ""));
  const env = {};
  for (const [key2, value] of Object.entries(npm)) {
    if (!(key2 in own2) && key2 !== "registry")
      env[`npm_config_${key2.startsWith("@") ? key2 : key2.replaceAll("-", "_")}`] = value;
  }
  if (npm.registry === void 0 || !URL.canParse(npm.registry)) return env;
  const names = (file, setting) => setting.test(read(file));
  if (!("registry" in own2) && !names("bunfig.toml", /^\s*registry\s*=/m) && !names("pnpm-workspace.yaml", /^registr/m)) {
    env.npm_config_registry = env.pnpm_config_registry = npm.registry;
  }
  if (!names(".yarnrc.yml", /^npmRegistryServer:/m)) {
    env.YARN_NPM_REGISTRY_SERVER = npm.registry.replace(/\/$/, "");
    const { protocol, hostname: hostname3 } = new URL(npm.registry);
    if (protocol === "http:") env.YARN_UNSAFE_HTTP_WHITELIST = hostname3;
  }
  return env;
}
function registryAt(url, group) {
  if (url === void 0 || !URL.canParse(url)) return [];
  const { hostname: hostname3, port, protocol } = new URL(url);
  return [{ host: hostname3, port: Number(port || (protocol === "http:" ? 80 : 443)), group }];
}

// src/sandbox/tool-versions.ts
import { spawnSync as spawnSync2 } from "node:child_process";
import { readdirSync as readdirSync4 } from "node:fs";
import { join as join11 } from "node:path";
function surveyTools(env) {
  const known = /* @__PURE__ */ new Map();
  return {
    version(program) {
      if (!known.has(program)) {
        const said = askProgram(program, [program === "go" ? "version" : "--version"], env);
        known.set(program, /\d+\.\d+\.\d+/.exec(said)?.[0]);
      }
      return known.get(program);
    },
    rustupToolchains() {
      try {
        return env.RUSTUP_HOME ? readdirSync4(join11(env.RUSTUP_HOME, "toolchains")) : void 0;
      } catch {
        return void 0;
      }
    }
  };
}
function askProgram(program, args, env) {
  const path = findProgram(program, env);
  const local = { ...env, GOTOOLCHAIN: "local", RUSTUP_AUTO_INSTALL: "0" };
  return path && spawnSync2(path, args, { cwd: "/", env: local, encoding: "utf8", timeout: 2e4 }).stdout || "";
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
    guarded: [...hidden.map(real).filter((path) => path !== folders.project), join12(folders.project, ".git")],
    hidden: [folders.home, folders.project, ...folders.others]
  };
}

// src/run/aim.ts
import { homedir as homedir4 } from "node:os";
import { posix as posix5 } from "node:path";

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

// src/base/policy.ts
import { createHash } from "node:crypto";
function policyDigest(scenario2, conditions) {
  const rules = { ...scenario2, repo: void 0, ref: void 0, intent: void 0, allow: scenario2.allow.toSorted() };
  const text2 = JSON.stringify([rules, conditions], canonical);
  return `sha256:${createHash("sha256").update(text2).digest("hex")}`;
}
function canonical(key2, value) {
  if (typeof value === "string") return value.replace(/(:\/\/)[^/@\s]*@/g, "$1");
  if (typeof value !== "object" || value === null || Array.isArray(value)) return value;
  if (key2 === "place" && "file" in value) return void 0;
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => a < b ? -1 : 1));
}

// src/evidence/file-secrets.ts
var SHORTEST_LINE = 12;
var SHORTEST_VALUE = 6;
var NAMED2 = /(?:token|password|passwd|secret|key|auth)s?["']?(?:\s*[=:]\s*|[ \t]+)["']?([^\s"',]+)/gi;
var IN_URL = /:\/\/(?:[^\s:/@]*:)?([^\s/@]+)@/g;
function secretsInFile(text2) {
  const lines = text2.split(/\r?\n/).map((line) => line.trim());
  const values = lines.flatMap((line) => [
    ...line.slice(0, 8192).matchAll(NAMED2),
    ...line.slice(0, 8192).matchAll(IN_URL)
  ]);
  return [
    text2,
    ...lines.filter((line) => line.length >= SHORTEST_LINE),
    ...values.flatMap((match) => match[1] ?? []).filter((value) => value.length >= SHORTEST_VALUE && !value.startsWith("$"))
  ];
}

// src/scenario/provider-catalogue.ts
var BEARER_HEADER = "Authorization: Bearer {key}";
var CATALOGUE = new Map(
  Object.entries({
    openai: {
      ...api("api.openai.com", "OPENAI_API_KEY", "/v1/models"),
      others: /\.api\.openai\.com$/,
      keyPrefix: "sk-"
    },
    anthropic: {
      ...api("api.anthropic.com", "ANTHROPIC_API_KEY", "/v1/models", "x-api-key: {key}"),
      keyPrefix: "sk-ant-",
      checkHeaders: { "anthropic-version": "2023-06-01" }
    },
    gemini: api(
      "generativelanguage.googleapis.com",
      "GEMINI_API_KEY GOOGLE_API_KEY GOOGLE_GENERATIVE_AI_API_KEY",
      "/v1beta/models",
      "x-goog-api-key: {key}"
    ),
    "vertex-ai": {
      ...api("aiplatform.googleapis.com", "VERTEX_ACCESS_TOKEN"),
      others: /^[a-z0-9-]+-aiplatform\.googleapis\.com$/
    },
    "azure-openai": api(
      "*.openai.azure.com *.cognitiveservices.azure.com *.services.ai.azure.com",
      "AZURE_OPENAI_API_KEY",
      "/openai/models?api-version=2024-10-21",
      "api-key: {key}"
    ),
    bedrock: {
      ...api(
        "bedrock.us-east-1.amazonaws.com bedrock-runtime.us-east-1.amazonaws.com",
        "AWS_BEARER_TOKEN_BEDROCK",
        "/foundation-models"
      ),
      others: /^bedrock(?:-[a-z]+)*\.[a-z]{2}(?:-[a-z]+)+-\d\.(?:amazonaws\.com|api\.aws)$/
    },
    mistral: api("api.mistral.ai codestral.mistral.ai", "MISTRAL_API_KEY", "/v1/models"),
    // Its model list needs no key, so it would prove nothing.
    openrouter: api("openrouter.ai", "OPENROUTER_API_KEY", "/api/v1/key"),
    groq: api("api.groq.com", "GROQ_API_KEY", "/openai/v1/models"),
    cohere: api("api.cohere.com api.cohere.ai", "CO_API_KEY COHERE_API_KEY", "/v1/models"),
    deepseek: api("api.deepseek.com", "DEEPSEEK_API_KEY", "/models"),
    xai: { ...api("api.x.ai", "XAI_API_KEY", "/v1/models"), others: /\.api\.x\.ai$/ },
    together: api("api.together.xyz api.together.ai", "TOGETHER_API_KEY", "/v1/models"),
    fireworks: api("api.fireworks.ai", "FIREWORKS_API_KEY", "/inference/v1/models"),
    perplexity: api("api.perplexity.ai", "PERPLEXITY_API_KEY"),
    replicate: api("api.replicate.com", "REPLICATE_API_TOKEN", "/v1/account"),
    elevenlabs: api("api.elevenlabs.io", "ELEVENLABS_API_KEY", "/v1/user", "xi-api-key: {key}"),
    stripe: {
      ...api(
        "api.stripe.com files.stripe.com meter-events.stripe.com",
        "STRIPE_SECRET_KEY STRIPE_API_KEY",
        "/v1/balance"
      ),
      keyPrefix: "sk_test_"
    },
    twilio: {
      ...api("api.twilio.com", "TWILIO_AUTH_TOKEN", "/2010-04-01/Accounts.json", "Authorization: Basic {key}"),
      others: /^(?:api|verify|lookups|messaging|conversations|voice|video|studio|notify)(?:\.[a-z0-9]+)*\.twilio\.com$/
    },
    sendgrid: { ...api("api.sendgrid.com api.eu.sendgrid.com", "SENDGRID_API_KEY", "/v3/scopes"), keyPrefix: "SG." },
    resend: { ...api("api.resend.com", "RESEND_API_KEY", "/domains"), keyPrefix: "re_" },
    mailgun: api(
      "api.mailgun.net api.eu.mailgun.net",
      "MAILGUN_API_KEY",
      "/v4/domains",
      "Authorization: Basic api:{key}"
    ),
    postmark: api("api.postmarkapp.com", "POSTMARK_SERVER_TOKEN", "/server", "X-Postmark-Server-Token: {key}")
  })
);
function listsHost(hosts2, host) {
  return hosts2.some((entry) => entry.startsWith("*.") ? host.endsWith(entry.slice(1)) : host === entry);
}
function ownsHost({ hosts: hosts2, others }, host) {
  return listsHost(hosts2, host) || (others?.test(host) ?? false);
}
function api(hosts2, keyVariables2, check, header) {
  return { hosts: hosts2.split(" "), keyVariables: keyVariables2.split(" "), check, header };
}

// src/scenario/secrets.ts
function secretValue(scenario2, key2, name, secrets) {
  const value = secrets.get(name);
  if (value) return value;
  const problem = value === void 0 ? "the caller did not give" : "is empty, as a fork's pull request leaves it";
  const message = `scenarios.${scenario2.name}.${key2} names the secret ${name}, which ${problem}.`;
  const help = `Set ${name} in the environment and add --secret ${name} (in the Action: a line \`${name}=\u2026\` in \`secrets\`).`;
  throw new UserError("out-of-scope", message, help, scenario2.place);
}
function envWithSecrets(scenario2, secrets) {
  const named = Object.entries(scenario2.secretEnv).map(([variable, name]) => [
    variable,
    secretValue(scenario2, `secrets.${variable}`, name, secrets)
  ]);
  return { ...scenario2.env, ...Object.fromEntries(named) };
}

// src/providers/keys.ts
function keyVariables({ providers: providers2, env }, action2) {
  const served = providers2.filter(({ mode }) => mode === "fake" || mode === "real" && action2 === "provider-check");
  const entries = served.flatMap(
    (provider2) => provider2.keyVariables.map((name) => [name, standInKey(provider2)])
  );
  return Object.fromEntries(entries.filter(([name]) => !Object.hasOwn(env, name)));
}
function standInKey({ name, mode }) {
  return `${CATALOGUE.get(name)?.keyPrefix ?? ""}${mode === "real" ? "firstrun-stand-in" : "firstrun-fake"}`;
}
function realKeys(scenario2, secrets) {
  const keys = /* @__PURE__ */ new Map();
  for (const { name, mode, secret = "" } of scenario2.providers) {
    if (mode !== "real") continue;
    const key2 = secretValue(scenario2, `providers.${name}`, secret, secrets).trim();
    if (!/^[ -~]+$/.test(key2)) {
      const message = `The secret ${secret} cannot be a key for ${name}: it is not one line of ASCII.`;
      throw new UserError("bad-scenario", message, "Set the secret to the key alone.", scenario2.place);
    }
    keys.set(name, key2);
  }
  return keys;
}
function keyHeader({ header }, key2) {
  const colon = header.indexOf(":");
  const value = header.slice(colon + 1).trim().split("{key}").join(key2);
  const login = /^Basic (.*)/i.exec(value)?.[1];
  return [header.slice(0, colon).toLowerCase(), login === void 0 ? value : `Basic ${btoa(login)}`];
}

// src/repository/target.ts
import { statSync as statSync4 } from "node:fs";
import { basename as basename4, dirname as dirname8, join as join13, relative as relative2, resolve as resolve3 } from "node:path";
import { fileURLToPath as fileURLToPath2 } from "node:url";

// src/repository/address.ts
import { posix as posix4 } from "node:path";
var URL_FORM = /^(?:git\+)?(https?|ssh|git):\/\/(?:(\w[^/@]*)@)?(\w[\w.-]*|\[[\da-f:]+\])(?::(\d+))?[/:](.+)$/i;
var SCP_FORM = /^(?:(\w[\w.-]*)@)?(\w[\w.-]*|\[[\da-f:]+\]):(?![:]|\/\/)(.+)$/i;
var USUAL_PORTS = { https: "443", http: "80", ssh: "22", git: "9418" };
function addressOf2(url) {
  if (new RegExp("\\p{Cc}", "u").test(url)) return void 0;
  const folder = /^(?:file:\/\/)?(\/.*)$/.exec(url)?.[1];
  if (folder) return { host: "", port: "", web: false, user: "", path: withoutEnding(posix4.normalize(folder)) };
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
  const [a, b] = [addressOf2(first), addressOf2(second)];
  if (!a || !b || a.host !== b.host) return false;
  if (a.host === "") return a.path === b.path;
  const sameServer = a.web === b.web ? a.port === b.port : (a.web ? b : a).port === "";
  return sameServer && a.path.toLowerCase() === b.path.toLowerCase();
}
function onServer(url, serverUrl) {
  const there = `${serverUrl.replace(/\/+$/, "")}/${addressOf2(url)?.path}`;
  return sameRepository(url, there) ? there : void 0;
}
function entryFor(url, serverUrl) {
  const path = addressOf2(url)?.path ?? "";
  return onServer(url, serverUrl) && /^[\w-]+\/[\w.-]+$/.test(path) ? path : withoutLogin(url);
}
function withoutLogin(url) {
  return url.replace(/^((?:git\+)?https?:\/\/)[^/]*@/i, "$1").replace(/^([a-z+]+:\/\/[^/:@]*):[^/]*@/i, "$1@");
}
function resolveRelative(url, base) {
  if (!/^\.\.?\//.test(url)) return url;
  const [, server = "", path = ""] = /^([a-z+]+:\/\/[^/]*|[^/]*:)?(.*)$/is.exec(base) ?? [];
  return server + posix4.join(path, url);
}
function withoutEnding(path) {
  return path.replace(/(?:\/?\.git)?\/?$/i, "");
}

// src/repository/target.ts
var FORMS = "Name a repository as owner/name, an https or ssh URL, or a path.";
var SLUG = /^\w[\w-]*\/(?!\.\.?$)[\w.-]+$/;
function resolveTarget(repo, context) {
  if (repo.trim() === "" || new RegExp("^-|^[\\w+.-]+::|\\p{Cc}", "u").test(repo)) throw notARepository(repo);
  if (/^[a-z][a-z\d+.-]*:\/\//i.test(repo)) return fromUrl(repo, context.serverUrl);
  const path = resolve3(context.project, repo);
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
  if (!SLUG.test(repo) || isRepository(resolve3(context.project, repo))) return resolveTarget(repo, context);
  return { ...resolveTarget(`${context.serverUrl.replace(/\/+$/, "")}/${repo}`, context), display: repo };
}
function withToken(target, credential) {
  const url = credential && !addressOf2(target.url)?.web && onServer(target.url, credential.serverUrl);
  return url ? { ...target, url } : target;
}
function fromUrl(text2, serverUrl) {
  if (!URL.canParse(text2)) throw notARepository(text2);
  const url = new URL(text2);
  if (url.protocol === "file:" && url.host === "") return fromPath(fileURLToPath2(url));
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
  if (!statSync4(real).isDirectory()) throw new UserError("usage", `${given} is a file, not a repository.`, FORMS);
  const path = basename4(real) === ".git" ? dirname8(real) : real;
  let root = path;
  while (!isRepository(root)) {
    if (root === dirname8(root)) {
      const help = "Firstrun checks a fresh clone, so it needs a commit: run `git init`, `git add` and `git commit`.";
      throw new UserError("usage", `${given} is not in a git repository.`, help);
    }
    root = dirname8(root);
  }
  return { ...remote(root), display: path, subdirectory: relative2(root, path) || ".", localRoot: root };
}
function isRepository(folder) {
  const has = (name) => realPath(join13(folder, name)) !== void 0;
  if (has(".git")) return has(".git/HEAD") || statSync4(join13(folder, ".git")).isFile();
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

// src/scenario/access.ts
import { readFileSync as readFileSync6, statSync as statSync5 } from "node:fs";

// src/scenario/scope.ts
import { join as join14, resolve as resolve4 } from "node:path";
function resolvePath(written, { project, home }) {
  return /^~(?:\/|$)/.test(written) ? join14(home, written.slice(1)) : resolve4(project, written);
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
  const source = realPath(target);
  if (source !== void 0 && coversPath(scope, source)) return { source, target };
  if (source !== void 0) throw outOfScope(scenario2, key2, source);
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
  } catch (error2) {
    if (!(error2 instanceof UserError)) throw error2;
    throw new UserError("bad-scenario", `scenarios.${name}.clone: ${error2.message}`, error2.help, place);
  }
}
function readHomeFile(scenario2, written, scope) {
  const { source } = sharePath(scenario2, "home.files", written, scope);
  try {
    const stats = statSync5(source);
    if (!stats.isFile() || stats.size > MAX_HOME_FILE_BYTES) throw new Error("it is not a regular file of at most 1MB");
    return readFileSync6(source);
  } catch (error2) {
    const message = `scenarios.${scenario2.name}.home.files cannot take ${source}: ${messageOf(error2)}`;
    throw new UserError("bad-scenario", message, "List each file by itself.", scenario2.place);
  }
}

// src/run/folders.ts
import { join as join17 } from "node:path";

// src/evidence/store.ts
import { readdirSync as readdirSync5 } from "node:fs";
import { homedir as homedir2 } from "node:os";
import { isAbsolute as isAbsolute4, join as join15 } from "node:path";
function defaultStateDir(env) {
  if (env.FIRSTRUN_STATE_DIR) return env.FIRSTRUN_STATE_DIR;
  const base = env.XDG_STATE_HOME;
  return join15(base && isAbsolute4(base) ? base : join15(env.HOME || homedir2(), ".local", "state"), "firstrun");
}
function runDirectory(stateDir, runId) {
  return join15(stateDir, "runs", runId);
}
function workDirectory(stateDir, runId) {
  return join15(stateDir, "work", runId);
}
function cacheDirectory(stateDir) {
  return join15(stateDir, "cache");
}
function evidenceFiles(runDir) {
  return readdirSync5(runDir, { withFileTypes: true }).filter(({ name }) => !name.startsWith(".") && !name.endsWith(".tmp")).flatMap((entry) => {
    const path = join15(runDir, entry.name);
    if (entry.isDirectory()) return evidenceFiles(path);
    return entry.isFile() ? [path] : [];
  });
}

// src/sandbox/work-folders.ts
import { mkdirSync as mkdirSync4 } from "node:fs";
import { dirname as dirname9, join as join16 } from "node:path";

// src/files/remove.ts
import { execFile as execFile3 } from "node:child_process";
import { lstatSync as lstatSync4 } from "node:fs";
import { promisify } from "node:util";
var run = promisify(execFile3);
var JOIN_AFTER_MS = 50;
var JOINERS = 3;
async function removeTree(path) {
  const options = { env: { PATH: `/usr/bin:/bin:${process.env.PATH}` }, cwd: "/" };
  const remove2 = () => run("rm", ["-rf", "--", path], options);
  let joiners;
  const timer = setTimeout(() => {
    joiners = Promise.allSettled(Array.from({ length: JOINERS }, remove2));
  }, JOIN_AFTER_MS);
  const [{ status }] = await Promise.allSettled([remove2()]);
  clearTimeout(timer);
  await joiners;
  if (status === "fulfilled") return;
  if (lstatSync4(path, { throwIfNoEntry: false })?.isDirectory())
    await run("chmod", ["-R", "u+rwX", path], options).catch(() => void 0);
  await remove2();
}

// src/sandbox/work-folders.ts
function workFolders(root, repoName) {
  return {
    root,
    repo: join16(root, "work", repoName),
    home: join16(root, "home"),
    temp: join16(root, "tmp"),
    tools: join16(root, "tools"),
    lent: join16(root, "lent"),
    resources: join16(root, "resources"),
    stores: join16(root, "stores"),
    scratch: join16(root, "sandbox")
  };
}
function createWorkFolders({ root, repo, ...others }) {
  mkdirSync4(root, { recursive: true, mode: 448 });
  for (const folder of [dirname9(repo), ...Object.values(others)]) mkdirSync4(folder);
}
async function resetWorkFolders({ temp, tools, scratch }) {
  for (const folder of [temp, tools, scratch]) {
    await removeTree(folder);
    mkdirSync4(folder);
  }
}

// src/run/folders.ts
function foldersOf({ stateDir, runId }, { scenario: scenario2, target }) {
  return workFolders(join17(workDirectory(stateDir, runId), scenario2.name), target.name);
}

// src/run/resources.ts
import { existsSync as existsSync8 } from "node:fs";
import { homedir as homedir3 } from "node:os";
import { join as join22 } from "node:path";

// src/resources/fs-directory.ts
import { statSync as statSync6 } from "node:fs";
import { basename as basename5, dirname as dirname10, join as join19 } from "node:path";

// src/resources/access.ts
function decideAccess(action2, access, reach3) {
  if (!reach3.allowed || action2 === "read" || action2 === "write" && access === "write") return reach3;
  return { allowed: false, reason: `its access is ${access}, which does not allow a ${action2}` };
}
function pathReach(written, scope) {
  const path = resolvePath(written, scope);
  const real = realPath(path);
  if (real === void 0) return { allowed: false, reason: `${path} does not exist` };
  if (coversPath(scope, real)) return { allowed: true, reason: `${real} is in the project or the caller's scope` };
  return { allowed: false, reason: `${real} is beyond the project and the caller's scope`, entry: real };
}

// src/resources/snapshot/copy.ts
import { mkdirSync as mkdirSync5 } from "node:fs";

// src/resources/snapshot/disk.ts
import { execFileSync } from "node:child_process";
import {
  chmodSync,
  constants as constants3,
  copyFileSync,
  lstatSync as lstatSync5,
  lutimesSync,
  readdirSync as readdirSync6,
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
function toBytes(text2) {
  return Buffer.from(text2).toString("latin1");
}
function toText(path) {
  return Buffer.from(path, "latin1").toString();
}
function onDisk(path) {
  return /[\x80-\xff]/.test(path) ? Buffer.from(path, "latin1") : path;
}
function namesIn2(folder) {
  return readdirSync6(onDisk(folder), "latin1").sort();
}
function describe3(path) {
  const stats = lstatSync5(onDisk(path), { bigint: true });
  const { ino, ctimeMs, size: size2 } = lstatSync5(onDisk(path));
  const doubtful = ctimeMs % 1e3 === 0 && ctimeMs > Date.now() - 2e3;
  return {
    kind: kindOf(stats),
    mode: Number(stats.mode) & 4095,
    mtimeUs: Number(stats.mtimeNs / 1000n),
    links: Number(stats.nlink),
    ino,
    ctimeMs: doubtful ? Number.NaN : ctimeMs,
    size: size2,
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
async function copyBytes(from, to, size2) {
  const flags = constants3.COPYFILE_FICLONE | constants3.COPYFILE_EXCL;
  if (size2 > LARGE_BYTES) await copyFile(onDisk(from), onDisk(to), flags);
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
      mkdirSync5(onDisk(to));
      for (const name of namesIn2(from)) await copy2(`${from}/${name}`, `${to}/${name}`);
    } else if (entry.kind === "file") await copyBytes(from, to, entry.size);
    else makeLinkOrFifo(to, entry);
    setModeAndTime(to, entry);
  };
  await copy2(toBytes(source), toBytes(destination));
}

// src/resources/snapshot/once.ts
function once(make) {
  let made;
  return () => made ??= make().catch((error2) => {
    made = void 0;
    throw error2;
  });
}

// src/resources/snapshot/snapshots.ts
import { lstatSync as lstatSync7, mkdirSync as mkdirSync7, writeFileSync as writeFileSync2 } from "node:fs";
import { join as join18 } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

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
import { chmodSync as chmodSync2, linkSync, mkdirSync as mkdirSync6, rmdirSync, unlinkSync } from "node:fs";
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
      mkdirSync6(onDisk(path));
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
    const next2 = existing.indexOf("/", folder.length + 1);
    if (next2 < 0) linkSync(onDisk(existing), onDisk(path));
    else await link(existing.slice(0, next2), existing, path);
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
import { lstatSync as lstatSync6 } from "node:fs";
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
  const { ino, ctimeMs } = lstatSync6(onDisk(path));
  return ctimeMs === last.ctimeMs && ino === last.ino;
}
async function visit(path, last, scan) {
  await scan.pace.rest();
  if (last?.children && isUntouched(path, last)) return visitFolder(path, last, last, scan);
  const { size: size2, ...entry } = describe3(path);
  if (entry.kind === "folder") return visitFolder(path, entry, last, scan);
  if (entry.kind !== "file") return entry;
  const known = last?.ino === entry.ino && last.content?.size === size2 ? last.content : void 0;
  const holds = known && await withLeave(path, entry.mode, 256, () => scan.vault.matches(known, path, scan.pace));
  entry.content = holds ? known : { size: size2 };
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
    for (const name of untouched?.keys() ?? namesIn2(path)) {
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
import { closeSync as closeSync3, constants as constants4, openSync as openSync3, readSync as readSync2 } from "node:fs";
function copyVault(folder) {
  let count = 0;
  return {
    method: "snapshot",
    async save(content, path) {
      const copy2 = `${toBytes(folder)}/${count++}`;
      await copyBytes(path, copy2, content.size);
      content.copy = copy2;
    },
    async matches({ copy: copy2 = "", size: size2 }, path, pace) {
      return await blobId(copy2, size2, "sha256", pace) === await blobId(path, size2, "sha256", pace);
    },
    place: ({ copy: copy2 = "", size: size2 }, path) => copyBytes(copy2, path, size2)
  };
}
async function blobId(path, size2, algorithm, pace) {
  const hash = createHash2(algorithm).update(`blob ${size2}\0`);
  await readRange(path, { start: 0, size: size2 }, pace, (chunk) => hash.update(chunk));
  return hash.digest("hex");
}
async function readRange(path, { start, size: size2 }, pace, take) {
  const file = openSync3(onDisk(path), constants4.O_RDONLY | constants4.O_NOFOLLOW | constants4.O_NONBLOCK);
  try {
    const buffer = Buffer.allocUnsafe(Math.min(size2, 1 << 20));
    for (let done = 0; done < size2; ) {
      const read = readSync2(file, buffer, 0, Math.min(buffer.length, size2 - done), start + done);
      if (read === 0) throw new Error(`${onDisk(path).toString()} is shorter than it was`);
      take(buffer.subarray(0, read));
      done += read;
      await pace.rest();
    }
  } finally {
    closeSync3(file);
  }
}

// src/resources/snapshot/snapshots.ts
function snapshots(context, wrap = (copies) => copies) {
  const root = toBytes(context.folder);
  const copies = join18(context.store, "files");
  const vault = wrap(copyVault(copies));
  const checkpoints = /* @__PURE__ */ new Map();
  let last;
  return {
    async createCheckpoint({ name }) {
      const pace = new Pace(context.signal);
      if (checkpoints.has(name)) throw new Error(`${context.name} already has a checkpoint ${name}`);
      mkdirSync7(copies, { recursive: true, mode: 448 });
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
    writeFileSync2(join18(store, "clock"), ".");
    return lstatSync7(join18(store, "clock")).ctimeMs;
  };
  const first = stamp();
  for (let turn2 = 0; turn2 < 50 && stamp() === first; turn2++) await sleep(1);
}

// src/resources/fs-directory.ts
function fsDirectory(spec, context) {
  return {
    ...snapshots(context),
    projectAccess: (action2) => decideAccess(action2, spec.access, reach(spec.path, context)),
    createSandbox: once(() => makeCopy(spec.path, context))
  };
}
function ownFolder(context) {
  return {
    ...snapshots(context),
    projectAccess: (action2) => decideAccess(action2, "write", { allowed: true, reason: "it is the scenario's own" }),
    createSandbox: once(() => Promise.resolve(folderSandbox()))
  };
}
function folderSandbox() {
  return { locate: (folder) => folder, services: [], notices: [] };
}
function neverCopied({ scope, stateDir }) {
  const dotGit = join19(realPath(scope.project) ?? scope.project, ".git");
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
  if (!statSync6(source).isDirectory())
    throw new UserError("bad-scenario", `${cannot}: ${source} is not a folder.`, help);
  const own2 = [context.folder, context.store].map((path) => join19(realPath(dirname10(path)) ?? "", basename5(path)));
  try {
    await copyFolder(source, context.folder, [...neverCopied(context), ...own2], context.signal);
  } catch (error2) {
    throw errnoOf(error2) === "EACCES" ? new UserError("bad-scenario", `${cannot}: ${messageOf(error2)}.`, help) : error2;
  }
  return folderSandbox();
}

// src/resources/git-checkout.ts
import { rmSync as rmSync2 } from "node:fs";

// src/resources/git/clone.ts
import { mkdirSync as mkdirSync9, readdirSync as readdirSync7, rmSync } from "node:fs";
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
var SETTINGS2 = [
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
  return withSettings(kept, SETTINGS2);
}
function isolatedEnv(env, settings2 = []) {
  const kept = keep(env, (name) => TRANSPORT.test(name) || !/^(GIT_|HOME$|XDG_CONFIG_HOME$)/.test(name));
  const none = { HOME: "/dev/null", GIT_CONFIG_GLOBAL: "/dev/null", GIT_CONFIG_NOSYSTEM: "1", GIT_ATTR_NOSYSTEM: "1" };
  return withSettings({ ...kept, ...none }, [...SETTINGS2, ...settings2]);
}
function keep(env, wanted) {
  const kept = Object.fromEntries(Object.entries(withoutRunnerSecrets(env)).filter(([name]) => wanted(name)));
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
import { join as join20 } from "node:path";
async function download({ remote: remote2, isolated }, url, revision, folder) {
  const shallow = ["--depth=1", "--progress", "--no-recurse-submodules"];
  if (revision.kind === "exact") {
    const { source } = revision;
    const format = /^[\da-f]{64}$/.test(source) ? "sha256" : "sha1";
    await isolated("init", "--quiet", "--template=", `--object-format=${format}`);
    await isolated("remote", "add", "--", "origin", url);
    await remote2("fetch", ...shallow, "origin", source.startsWith("refs/tags/") ? `${source}:${source}` : source);
    await isolated("checkout", "--progress", "--detach", "FETCH_HEAD");
  } else {
    const branch = revision.kind === "name" ? [`--branch=${revision.name}`] : [];
    const bare = ["--no-local", "--no-checkout", "--template=", "--origin=origin"];
    await remote2("clone", ...shallow, ...bare, ...branch, "--", url, ".");
    await isolated("checkout", "--progress", "--force", "HEAD", "--");
  }
  for (const name of ["hooks", "info"]) mkdirSync8(join20(folder, ".git", name), { recursive: true });
  appendFileSync(join20(folder, ".git/info/exclude"), "");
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
  return (...args) => new Promise((resolve9, reject) => {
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
    child.on("error", (error2) => reject(errnoOf(error2) === "ENOENT" ? gitIsMissing() : error2));
    child.on("exit", () => setTimeout(() => child.stderr.destroy(), 2e3).unref());
    child.on("close", (code, killedBy) => {
      clearTimeout(stall);
      signal.removeEventListener("abort", stop);
      if (stalled) reject(new GitFailure(`timed out after ${stallMs / 1e3}s without progress`));
      else if (code === 0 && !signal.aborted) resolve9(stdout);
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
async function uncommittedWork(source, revision, commit) {
  const records = (await statusOf(source)).split("\0").filter(Boolean);
  if (!records.includes(`# branch.oid ${commit}`)) return [];
  const paths2 = records.flatMap((record2) => /^(?:\?|1(?: \S+){7}|u(?: \S+){9}) (.*)/s.exec(record2)?.[1] ?? []);
  if (paths2.length === 0) return [];
  if (revision.kind === "name" && !records.includes(`# branch.head ${revision.name}`)) {
    if (await source("branch", "--list", revision.name) !== "") return [];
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
async function statusOf(source) {
  const options = ["--no-renames", "--no-ahead-behind", "--untracked-files=normal", "--ignore-submodules=dirty"];
  try {
    return await source("status", "--porcelain=v2", "--branch", "-z", ...options);
  } catch (error2) {
    if (error2 instanceof GitFailure) return "";
    throw error2;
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
async function resolveLocally(source, revision) {
  if (revision.kind !== "name") return revision;
  const { name } = revision;
  const [branch, tag, tracked] = [`refs/heads/${name}`, `refs/tags/${name}`, `refs/remotes/origin/${name}`];
  const refs = (await source("for-each-ref", "--format=%(refname)", branch, tag, tracked)).split("\n");
  if (refs.includes(branch) || refs.includes(tag)) return revision;
  try {
    const commit = await source("rev-parse", "--verify", `${refs.includes(tracked) ? tracked : name}^{commit}`);
    return { kind: "exact", source: commit.trim() };
  } catch (error2) {
    throw error2 instanceof GitFailure ? new GitFailure(`unknown revision ${name}`) : error2;
  }
}

// src/resources/git/clone.ts
async function cloneTarget(target, options) {
  const { env, signal, stallMs = STALL_MS } = options;
  const ref = options.ref || "HEAD";
  const destination = resolve5(options.destination);
  const asked = parseRevision(ref, target);
  mkdirSync9(destination, { recursive: true });
  if (readdirSync7(destination).length > 0) throw new Error(`Cannot clone into ${destination}: it is not empty`);
  const { env: remoteEnv, secrets } = accessFor(target, options.credential, env);
  const limits = { signal, stallMs };
  const remote2 = gitRunner(destination, remoteEnv, limits);
  const isolated = gitRunner(destination, isolatedEnv(env), limits);
  const source = target.localRoot === void 0 ? void 0 : gitRunner(target.localRoot, userEnv(env), limits);
  try {
    const revision = source ? await resolveLocally(source, asked) : asked;
    await download({ remote: remote2, isolated }, target.url, revision, destination);
    const head = await isolated("rev-parse", "HEAD", "--symbolic-full-name", "HEAD");
    const [commit = "", branch] = head.split("\n");
    if (ref.startsWith("refs/heads/") && revision.kind === "name" && branch !== ref)
      throw new GitFailure(`unknown revision ${ref}`);
    const [uncommitted, leftOut] = await Promise.all([
      source ? uncommittedWork(source, revision, commit) : [],
      lfsPointers(isolated, destination)
    ]);
    signal.throwIfAborted();
    return { commit, notices: [...uncommitted, ...leftOut] };
  } catch (error2) {
    signal.throwIfAborted();
    if (!(error2 instanceof GitFailure)) throw error2;
    rmSync(destination, { recursive: true, force: true });
    throw explainFailure(error2.message, { target, ref, secrets });
  }
}

// src/resources/git/store.ts
import { spawn as spawn4 } from "node:child_process";
import { closeSync as closeSync4, mkdirSync as mkdirSync10, openSync as openSync4, readFileSync as readFileSync7 } from "node:fs";
import { join as join21 } from "node:path";
async function createStore({ folder, store, env, signal }, commit) {
  const gitDir = join21(store, "git");
  const output = join21(store, "output");
  mkdirSync10(store, { recursive: true, mode: 448 });
  await copyFolder(join21(folder, ".git"), gitDir, [], signal);
  const settings2 = [
    ["core.logAllRefUpdates", "false"],
    ["core.compression", "1"],
    ["core.fsync", "none"],
    // Or fast-import starts a second git to unpack what it wrote.
    ["fastimport.unpackLimit", "0"]
  ];
  const options = { cwd: store, env: { ...isolatedEnv(env, [...settings2]), GIT_DIR: gitDir }, signal };
  const spool = (args, input = "") => new Promise((resolve9, reject) => {
    const file = openSync4(output, "w");
    const child = spawn4("git", args, { ...options, stdio: ["pipe", file, "pipe"] });
    closeSync4(file);
    let stderr = "";
    child.stderr?.setEncoding("utf8").on("data", (text2) => stderr += text2);
    child.stdin?.on("error", () => {
    }).end(input, "latin1");
    child.on("error", (error2) => reject(signal.aborted ? signal.reason : error2));
    child.on(
      "close",
      (code) => code === 0 ? resolve9(output) : reject(new Error(`git ${args[0]} failed: ${stderr.trim()}`))
    );
  });
  const git = async (args, input) => readFileSync7(await spool(args, input), "latin1");
  await git(["config", "core.worktree", folder]);
  const tracked = /* @__PURE__ */ new Map();
  for (const line of (await git(["ls-tree", "-r", "-z", "--full-tree", commit])).split("\0")) {
    const [, mode, id, path] = /^(\d+) blob (\w+)\t(.*)$/s.exec(line) ?? [];
    if (path !== void 0) tracked.set(path, `${mode} ${id}`);
  }
  return { commit, tracked, git, spool };
}

// src/resources/git/tag-vault.ts
import { closeSync as closeSync5, openSync as openSync5, statSync as statSync7, unlinkSync as unlinkSync2, writeFileSync as writeFileSync3 } from "node:fs";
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
      const file = openSync5(onDisk(path), "wx");
      try {
        await readRange(opened.file, { start, size: content.size }, pace, (chunk) => writeFileSync3(file, chunk));
      } finally {
        closeSync5(file);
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
  const sizes = new Map(needed.flatMap(({ blob, size: size2 }) => blob === void 0 ? [] : [[blob, size2]]));
  const starts = /* @__PURE__ */ new Map();
  if (sizes.size === 0) return { file: "", starts };
  const file = await store.spool(["cat-file", "--batch"], `${[...sizes.keys()].join("\n")}
`);
  let end = 0;
  for (const [blob, size2] of sizes) {
    end += `${blob} blob ${size2}
`.length;
    starts.set(blob, end);
    end += size2 + 1;
  }
  if (statSync7(file).size !== end) throw new Error("The store lacks some of the tag's files");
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
    createSandbox: once(async () => {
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
      } catch (error2) {
        for (const made of [folder, context.store]) rmSync2(made, { recursive: true, force: true });
        throw error2;
      }
      return { locate: (seen) => seen, services: [], commit, notices };
    }),
    createCheckpoint: async (request) => stored().createCheckpoint(request),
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
  const { request, folders, ...rest } = setting;
  const { runId, stateDir, serverUrl, credential, env, project } = request;
  const scope = { project, home: env.HOME || homedir3(), entries: request.scope };
  const withCheckpoints = scenario2.steps?.some(({ checkpoint }) => checkpoint) ?? false;
  const contextOf = (name, folder) => ({
    name,
    folder,
    store: join22(folders.stores, name),
    scope,
    runId,
    stateDir,
    serverUrl,
    credential,
    env,
    ...rest
  });
  const make = async (name, spec) => {
    const context = contextOf(name, join22(folders.resources, name));
    const base = { name, access: spec.access, folder: context.folder };
    if (spec.type === "fs-directory") return { ...base, type: spec.type, handler: fsDirectory(spec, context) };
    if (spec.type === "git-checkout") {
      const checkout = {
        ...spec,
        target: resolveListed(spec.repo, request),
        isTarget: false,
        withCheckpoints: withCheckpoints && spec.access === "write"
      };
      return { ...base, type: spec.type, handler: gitCheckout(checkout, context) };
    }
    if (spec.type === "database") {
      const password = spec.secret && secretValue(scenario2, `resources.${name}.secret`, spec.secret, request.secrets);
      const { database } = await import("./database-2CVYPP52.js");
      return { ...base, type: spec.type, handler: database({ ...spec, password }, context) };
    }
    const { devcontainer } = await import("./devcontainer-Z74MVIRF.js");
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
  const own2 = Object.entries({ HOME: folders.home, TOOLS: folders.tools }).map(
    ([name, folder]) => ({
      name,
      type: "fs-directory",
      access: "write",
      folder,
      // Where file names ignore case, a listed `tools` would share its store.
      handler: ownFolder({ ...contextOf(name, folder), store: join22(folders.stores, `_${name}`) })
    })
  );
  return { repo, listed, own: own2 };
}
function sharedFolders({ listed }) {
  return listed.filter(({ folder }) => existsSync8(folder)).map(({ name, folder, access }) => ({ name, source: folder, writable: access === "write" }));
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

// src/run/aim.ts
async function takeAim(written, request) {
  const { repo, ref } = written.repo === void 0 ? request.defaultTarget : { repo: written.repo, ref: void 0 };
  const target = resolveTarget(repo, request);
  realKeys(written, request.secrets);
  const scenario2 = {
    ...written,
    ref: written.ref ?? ref,
    directory: posix5.join(target.subdirectory, written.directory)
  };
  const scope = { project: request.project, home: request.env.HOME || homedir4(), entries: request.scope };
  const { mode, isolation, signal } = request;
  const platform = `${process.platform}-${process.arch}`;
  const aim = {
    target,
    scenario: { ...scenario2, env: envWithSecrets(written, request.secrets) },
    access: grantAccess(written, scope, { target, serverUrl: request.serverUrl }),
    policy: policyDigest(scenario2, { mode, isolation, platform, version: package_default.version })
  };
  await resourcesOf(aim, { request, folders: foldersOf(request, aim), signal, addSecret: () => void 0 });
  return aim;
}
function maskSecretsOf({ access, target }, redactor) {
  const staged = access.home.files.flatMap(({ content }) => secretsInFile(decodeText(content)));
  for (const secret of [target.login?.(), ...staged]) if (secret) redactor.add(secret);
}

// src/run/open-run.ts
import { setMaxListeners } from "node:events";
import { rmdir } from "node:fs/promises";
import { join as join26 } from "node:path";

// src/evidence/drafts.ts
import { mkdirSync as mkdirSync11, readdirSync as readdirSync8, renameSync as renameSync2, rmSync as rmSync4 } from "node:fs";
import { basename as basename6, dirname as dirname11, join as join24 } from "node:path";

// src/evidence/owner.ts
import { existsSync as existsSync9, readFileSync as readFileSync8, readlinkSync as readlinkSync4, statSync as statSync8, utimesSync } from "node:fs";
import { hostname as hostname2 } from "node:os";
import { join as join23 } from "node:path";

// src/files/atomic.ts
import { randomBytes } from "node:crypto";
import { renameSync, rmSync as rmSync3, writeFileSync as writeFileSync4 } from "node:fs";
function writeAtomically(path, content, mode = 420) {
  for (let tries = 1; ; tries++) {
    const draft = `${path}.${randomBytes(6).toString("hex")}.tmp`;
    try {
      writeFileSync4(draft, content, { flag: "wx", mode });
      return renameSync(draft, path);
    } catch (error2) {
      rmSync3(draft, { force: true });
      if (errnoOf(error2) !== "ENOENT" || tries === 3) throw error2;
    }
  }
}

// src/evidence/owner.ts
var OWNER_FILE = ".owner";
var HEARTBEAT_MS = 1e4;
var FOREIGN_SILENCE_MS = 12e4;
var OWN_SILENCE_MS = 24 * 36e5;
function claimRun(runDir) {
  const owner = { pid: process.pid, realm: realm(), startedAt: readProcess(process.pid)?.startedAt };
  writeAtomically(join23(runDir, OWNER_FILE), JSON.stringify(owner));
}
function holdClaim(runDir) {
  const path = join23(runDir, OWNER_FILE);
  const touch = (time3) => {
    try {
      utimesSync(path, time3, time3);
    } catch {
    }
  };
  const timer = setInterval(() => touch(/* @__PURE__ */ new Date()), HEARTBEAT_MS).unref();
  return () => {
    clearInterval(timer);
    touch(/* @__PURE__ */ new Date(0));
  };
}
function isClaimed(runDir) {
  return existsSync9(join23(runDir, OWNER_FILE));
}
function isInProgress(runDir, now) {
  try {
    const path = join23(runDir, OWNER_FILE);
    const silence = now - statSync8(path).mtimeMs;
    const owner = JSON.parse(readFileSync8(path, "utf8"));
    return owner.realm === realm() ? silence < OWN_SILENCE_MS && isAlive(owner) : silence < FOREIGN_SILENCE_MS;
  } catch {
    return false;
  }
}
function isAlive({ pid, startedAt }) {
  const found = readProcess(pid);
  if (found) return !found.dead && (startedAt ?? found.startedAt) === found.startedAt;
  try {
    return process.kill(pid, 0);
  } catch (error2) {
    return errnoOf(error2) === "EPERM";
  }
}
function realm() {
  if (process.platform !== "linux") return hostname2();
  return `${readFileSync8("/proc/sys/kernel/random/boot_id", "utf8").trim()} ${readlinkSync4("/proc/self/ns/pid")}`;
}

// src/evidence/drafts.ts
var FILE_DRAFT = /\.[\da-f]{12}\.tmp$/;
var FOLDER_DRAFT = /^\.(.*)\.[a-z0-9]{6}\.tmp$/;
var TRIES = 5;
function createRunFolder(runDir, fill) {
  mkdirSync11(dirname11(runDir), { recursive: true, mode: 448 });
  for (let tries = 1; ; tries++) {
    const draft = draftOf(runDir);
    try {
      mkdirSync11(draft);
      fill(draft);
      return renameSync2(draft, runDir);
    } catch (error2) {
      rmSync4(draft, { recursive: true, force: true });
      if (errnoOf(error2) !== "ENOENT" || tries === TRIES) throw error2;
    }
  }
}
function removeRunFolder(runDir, folder = runDir) {
  const doomed = draftOf(runDir);
  renameSync2(folder, doomed);
  rmSync4(doomed, { recursive: true, force: true });
}
function sweepDrafts(stateDir, now) {
  const isOver = (runId) => isRunId(runId) && !isInProgress(runDirectory(stateDir, runId), now);
  const [runs, strays] = [join24(stateDir, "runs"), join24(stateDir, "strays")];
  for (const { name } of entriesOf(runs)) {
    const [folder, drafted = ""] = [join24(runs, name), FOLDER_DRAFT.exec(name)?.[1]];
    if (isRunId(drafted) && !isInProgress(folder, now)) quietly(() => removeRunFolder(join24(runs, drafted), folder));
    else if (isClaimed(folder) && isOver(name)) sweepFiles(folder, () => true);
  }
  sweepFiles(strays, (name) => isOver(name.split(".")[0] ?? ""));
}
function sweepFiles(folder, isAbandoned) {
  for (const entry of entriesOf(folder)) {
    const path = join24(folder, entry.name);
    if (entry.isDirectory()) sweepFiles(path, isAbandoned);
    else if (FILE_DRAFT.test(entry.name) && isAbandoned(entry.name)) quietly(() => rmSync4(path));
  }
}
function draftOf(runDir) {
  return join24(dirname11(runDir), `.${basename6(runDir)}.${randomSuffix()}.tmp`);
}
function entriesOf(folder) {
  return quietly(() => readdirSync8(folder, { withFileTypes: true })) ?? [];
}
function quietly(act) {
  try {
    return act();
  } catch {
    return void 0;
  }
}

// src/evidence/format.ts
var RECORD_FILE = "report.json";
var SCHEMA_VERSION = 1;

// src/evidence/journal.ts
import { join as join25 } from "node:path";
var STORAGE_HELP = "Free some space, or choose another folder with --state-dir or FIRSTRUN_STATE_DIR.";
var SAVE_DELAY_MS = 200;
var OWN_FIELDS = /^(?:runId|\w+edAt|verdict|status|name|id|step|action|allow|log|earlierLog|decision|level|code|installScripts|commit|kept|crash|trigger|operation|failFastOperation|source|type|risk|severity|digest|rule|kind|access|change|managerLogs|mode|policy|standing|baseOf|sha256)$/;
var Journal = class {
  record;
  runDir;
  /** Says that the run is no longer in progress. */
  release;
  #redactor;
  #timer;
  constructor(record2, runDir, redactor) {
    this.record = record2;
    this.runDir = runDir;
    this.#redactor = redactor;
    try {
      createRunFolder(runDir, (draft) => {
        claimRun(draft);
        this.#writeTo(draft);
      });
    } catch (error2) {
      throw storageError(runDir, error2);
    }
    this.release = holdClaim(runDir);
  }
  save() {
    clearTimeout(this.#timer);
    this.#timer = void 0;
    try {
      this.#writeTo(this.runDir);
    } catch (error2) {
      throw storageError(this.runDir, error2);
    }
  }
  /** For changes that come in bursts, as connections do. */
  saveSoon() {
    this.#timer ??= setTimeout(() => {
      try {
        this.save();
      } catch {
      }
    }, SAVE_DELAY_MS).unref();
  }
  /** Redacts every text in a part of the record, in place. */
  scrub(part) {
    for (const [key2, value] of Object.entries(part)) {
      if (OWN_FIELDS.test(key2)) continue;
      if (typeof value === "string") Reflect.set(part, key2, this.#redactor.clean(value));
      else if (typeof value === "object" && value !== null) this.scrub(value);
    }
    return part;
  }
  #writeTo(folder) {
    writeAtomically(join25(folder, RECORD_FILE), `${JSON.stringify(this.scrub(this.record), null, 2)}
`);
  }
};
function storageError(path, error2) {
  return new UserError("storage", `Could not write to ${path}: ${messageOf(error2)}`, STORAGE_HELP);
}

// src/run/open-run.ts
function openRun(setting, start) {
  const { runId, mode, stateDir, signal } = setting.request;
  const { startedAt, scenarios: scenarios2, baseOf } = start;
  const record2 = {
    schemaVersion: SCHEMA_VERSION,
    runId,
    mode,
    baseOf,
    startedAt,
    finishedAt: null,
    verdict: "running",
    scenarios: scenarios2
  };
  const journal = new Journal(record2, runDirectory(stateDir, runId), setting.redactor);
  const onCancel = () => {
    record2.verdict = "cancelled";
    journal.saveSoon();
  };
  setMaxListeners(0, signal);
  signal.addEventListener("abort", onCancel);
  return {
    ...setting,
    journal,
    async finish() {
      await rmdir(workDirectory(stateDir, runId)).catch(() => void 0);
      record2.verdict = runVerdict(record2.scenarios);
      record2.finishedAt = (/* @__PURE__ */ new Date()).toISOString();
      journal.save();
      try {
        const { renderHtml } = await import("./html-KUCCBPEP.js");
        writeAtomically(join26(journal.runDir, "report.html"), renderHtml(record2, journal.runDir));
      } catch (error2) {
        setting.emit({ type: "progress", message: `report.html was not written: ${messageOf(error2)}` });
      }
    },
    async discard() {
      await removeTree(workDirectory(stateDir, runId));
      removeRunFolder(journal.runDir);
    },
    release() {
      signal.removeEventListener("abort", onCancel);
      journal.release();
    }
  };
}

// src/run/records.ts
function newScenarioRecord({ scenario: scenario2, target, policy }, isolation) {
  return {
    name: scenario2.name,
    intent: scenario2.intent ?? null,
    repo: target.display,
    ref: scenario2.ref ?? null,
    commit: null,
    directory: scenario2.directory,
    place: scenario2.place,
    policy,
    verdict: "running",
    manager: null,
    allow: scenario2.allow,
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
function newStepRecord({ id, action: action2, command: command2, detected, place, blocked, in: container, readme, excused: isExcused }, { allow }) {
  const status = blocked ? "blocked" : "planned";
  const excused = isExcused || detected && !allow.some((allowed) => allowed === action2) || void 0;
  return {
    id,
    action: action2,
    command: readme?.text ?? command2,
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
function addNotices({ run: run2, record: record2 }, notices) {
  for (const notice of notices) {
    if (record2.notices.some(({ message }) => message === notice.message)) continue;
    record2.notices.push(run2.journal.scrub(notice));
    run2.emit({ type: "notice", scenario: record2, notice });
  }
}
function announce(job, type) {
  job.run.journal.save();
  job.run.emit({ type, scenario: job.record });
}
function announceStep(job, type, step2) {
  job.run.journal.save();
  job.run.emit({ type, scenario: job.record, step: step2 });
}

// src/evidence/failure.ts
var NOT_FOUND = /command not found|: not found$|spawn \S+ ENOENT|executable file not found|env: .*No such file or directory|is not on PATH|Could not find any Python|not found: (?:make|g\+\+|cc)/i;
var FULL_OR_DOWN = /\b(?:ENOSPC|ENOMEM)\b|Cannot allocate memory|\bE?50[234]\b.*(?:Gateway|Unavailable)/;
var lineOf = (step2, pattern) => step2?.excerpt?.find((line) => pattern.test(line))?.trim();
var missingInstall = ({ notices, reason, verdict }, step2) => {
  const file = notices.find(({ code }) => code === "readme-no-install")?.place?.file;
  return step2 && file && `${reason ?? verdict}, and ${file} has no command that installs the dependencies`;
};
var CLUES = [
  [
    "infrastructure",
    ({ verdict, reason }) => (verdict === "crashed" || verdict === "cancelled") && (reason ?? verdict)
  ],
  ["policy", ({ verdict, reason }) => verdict === "blocked" && (reason ?? verdict)],
  ["policy", (_, step2) => step2?.failFastTriggered && `the sandbox, not the repository, refused ${step2.failFastTarget}`],
  [
    "policy",
    (_, step2) => step2?.watchdog?.trigger?.endsWith("-limit") && `the step met a limit of the scenario: ${step2.reason}`
  ],
  ["repository", (scenario2, step2) => step2?.exitCode === 127 && missingInstall(scenario2, step2)],
  ["missing-tool", (_, step2) => (step2?.exitCode === 127 || step2?.action === "install") && lineOf(step2, NOT_FOUND)],
  [
    "policy",
    ({ network }, step2) => {
      const denied = network.connections.find(
        (one) => one.step === step2?.id && one.decision === "denied" && !one.ignored && one.group !== "telemetry"
      );
      return denied && `the step was denied ${denied.host}:${denied.port} before it failed`;
    }
  ],
  [
    "policy",
    (_, step2) => step2?.denials?.filter(({ source }) => source === "output").map(({ operation, target }) => `the step was denied ${operation} ${target}`)[0]
  ],
  [
    "infrastructure",
    ({ network }, step2) => {
      const down = network.connections.find((one) => one.step === step2?.id && one.decision === "allowed" && one.reason);
      return down && `${down.host}:${down.port} ${down.reason}`;
    }
  ],
  ["infrastructure", (_, step2) => step2?.action === "install" && lineOf(step2, FULL_OR_DOWN)],
  ["repository", missingInstall],
  [
    "missing-tool",
    (_, step2) => lineOf(step2, NOT_FOUND) ?? (step2?.exitCode === 127 && "exit code 127 means that a command was not found")
  ]
];
function classifyFailure(scenario2) {
  if (wentWell(scenario2)) return void 0;
  const step2 = decidingStep(scenario2.steps);
  for (const [kind, clue] of CLUES) {
    const evidence = clue(scenario2, step2);
    if (evidence) return { kind, evidence };
  }
  const clean = step2 ? ", with no denial, missing tool or outage to explain it" : "";
  return { kind: "repository", evidence: `${scenario2.reason ?? scenario2.verdict}${clean}` };
}

// src/sandbox/home.ts
import { mkdirSync as mkdirSync12, writeFileSync as writeFileSync5 } from "node:fs";
import { dirname as dirname12, join as join27 } from "node:path";
function stageHome(home, { files, directories }) {
  for (const path of [...directories, ...files.map((file) => dirname12(file.path))]) {
    mkdirSync12(join27(home, path), { recursive: true, mode: 448 });
  }
  for (const { path, content } of files) writeFileSync5(join27(home, path), content, { mode: 384, flag: "wx" });
}
async function unstageHome(home, { files }) {
  const root = realPath(home);
  if (root === void 0) return;
  for (const { path } of files) {
    const file = join27(root, path);
    if (realPath(dirname12(file)) !== dirname12(file)) return removeTree(root);
    await removeTree(file).catch(() => removeTree(root));
  }
}

// src/run/copies.ts
import { mkdirSync as mkdirSync14 } from "node:fs";
import { setTimeout as sleep3 } from "node:timers/promises";

// src/hosts/pattern.ts
import { domainToASCII } from "node:url";
var FORMS2 = `a host, *.host, host:port or a group (${[...HOST_GROUPS.keys()].join(", ")})`;
function parseHostPattern(entry) {
  if (HOST_GROUPS.has(entry)) return { kind: "group", name: entry };
  if (entry.includes("/")) {
    const host = URL.canParse(entry) ? new URL(entry).host : entry.split("/")[0];
    return `"${entry}" is a URL, and hosts are allowed whole${host ? `: write ${host}` : ""}`;
  }
  const [, star, written = "", digits] = /^(\*\.)?([^:]*)(?::(\d+))?$/.exec(entry) ?? [];
  const port = digits === void 0 ? void 0 : Number(digits);
  if (port !== void 0 && (port < 1 || port > 65535)) return `the port in "${entry}" is not between 1 and 65535`;
  if (isLoopbackHost(written.toLowerCase()))
    return `"${entry}" is the runner itself, whose ports are opened by network.services`;
  const name = canonicalHost(domainToASCII(written));
  if (name === void 0) return `"${entry}" is not ${FORMS2}; addresses and a bare * are not accepted`;
  return { kind: star ? "wildcard" : "exact", name, port };
}
function hostPatternProblem(entry) {
  const parsed = parseHostPattern(entry);
  return typeof parsed === "string" ? parsed : void 0;
}
function parseHostPatterns(entries) {
  return entries.map((entry) => {
    const parsed = parseHostPattern(entry);
    if (typeof parsed === "string") throw new Error(parsed);
    return parsed;
  });
}
function matchesName(pattern, host, group) {
  if (pattern.kind === "group") return pattern.name === group;
  return pattern.kind === "exact" ? host === pattern.name : host.endsWith(`.${pattern.name}`);
}

// src/network/policy.ts
var WEB_PORTS = [80, 443];
function hostPolicy(action2, rules, registryGroup, registries, claims = []) {
  const granted = action2 === "install" && registryGroup !== void 0 ? [registryGroup] : [];
  const allow = parseHostPatterns([...granted, ...rules.hosts[action2] ?? []]);
  const [deny, ignore] = [parseHostPatterns(rules.deny), parseHostPatterns(rules.ignore)];
  return { action: action2, allow, deny, ignore, services: rules.services, registries, claims };
}
function decide(policy, { host, port }) {
  if (host === "localhost" && policy.services.includes(port)) {
    return { allowed: true, group: SERVICE_GROUP, reach: "runner", endpoint: { host, port } };
  }
  const registry2 = policy.registries.find(
    (known) => known.port === port && (known.host === host || host === "localhost" && isLoopbackHost(known.host))
  );
  const claim2 = claimOn(policy, { host, port });
  const group = registry2?.group ?? claim2?.group ?? groupOf(host);
  const named = (pattern) => matchesName(pattern, host, group);
  if (covers(policy.deny, { host, port }, group)) {
    return { allowed: false, group, reason: "network.deny lists it" };
  }
  const matches = policy.allow.filter((pattern) => {
    if (pattern.port !== void 0) return named(pattern) && pattern.port === port;
    return named(pattern) && (WEB_PORTS.includes(port) || pattern.kind === "group" && registry2 !== void 0);
  });
  if (claim2 && !registry2 && (!claim2.fallback || matches.length === 0))
    return followClaim(claim2, policy.action, { host, port });
  if (matches.length === 0) {
    return {
      allowed: false,
      group,
      reason: policy.allow.length === 0 ? `${policy.action} steps have no network` : "it is not on the allowlist",
      help: lineToAllow(policy.action, { host, port }, registry2)
    };
  }
  if (registry2) return { allowed: true, group, reach: "runner", endpoint: { host: registry2.host, port } };
  const reach3 = matches.some((pattern) => pattern.kind !== "wildcard") ? "private" : "public";
  return { allowed: true, group, reach: reach3, endpoint: { host, port } };
}
function claimOn({ claims }, { host, port }) {
  return claims.find((claim2) => claim2.matches(host, port));
}
function isIgnored(policy, asked, group) {
  return covers(policy.ignore, asked, group);
}
function opensLoopback({ services, registries }, port) {
  return services.includes(port) || registries.some((registry2) => registry2.port === port && isLoopbackHost(registry2.host));
}
function gatePorts(rules, registries) {
  const listed = parseHostPatterns(Object.values(rules.hosts).flat()).flatMap((pattern) => pattern.port ?? []);
  return [.../* @__PURE__ */ new Set([...WEB_PORTS, 22, ...listed, ...rules.services, ...registries.map((registry2) => registry2.port)])];
}
function lineToAllow(action2, { host, port }, registry2) {
  if (!registry2 && (isLoopbackHost(host) || canonicalHost(host) === void 0)) return void 0;
  const entry = registry2?.group ?? (WEB_PORTS.includes(port) ? host : `"${host}:${port}"`);
  return `network: { hosts: { ${action2}: [${entry}] } }`;
}
function covers(patterns, { host, port }, group) {
  return patterns.some((pattern) => matchesName(pattern, host, group) && (pattern.port ?? port) === port);
}
function followClaim(claim2, action2, endpoint) {
  const { group } = claim2;
  const ruling = claim2.rule(action2, endpoint.host);
  if (!("serve" in ruling)) return { allowed: false, group, ...ruling };
  if (endpoint.port !== 443) return { allowed: false, group, reason: "it is served over HTTPS on port 443 only" };
  return {
    allowed: true,
    group,
    reach: claim2.domains.includes(endpoint.host) ? "private" : "public",
    endpoint,
    interception: ruling
  };
}

// src/run/retry/retry.ts
import { mkdirSync as mkdirSync13, readdirSync as readdirSync10, renameSync as renameSync3 } from "node:fs";
import { basename as basename7, dirname as dirname13, join as join29, posix as posix6 } from "node:path";

// src/run/mark.ts
import { lstatSync as lstatSync8, readdirSync as readdirSync9, writeFileSync as writeFileSync6 } from "node:fs";
import { lstat, readdir } from "node:fs/promises";
import { join as join28 } from "node:path";
import { setTimeout as sleep2 } from "node:timers/promises";
var MOST_PATHS = 50;
var MOST_ENTRIES = 2e3;
var SECOND_NS = 1000000000n;
async function markNow(scratch) {
  const stamp = () => {
    writeFileSync6(join28(scratch, "mark"), ".");
    return lstatSync8(join28(scratch, "mark"), { bigint: true }).ctimeNs;
  };
  const ctimeNs = stamp();
  for (let turn2 = 0; turn2 < 50 && stamp() === ctimeNs; turn2++) await sleep2(1);
  return { ctimeNs, clockOffsetMs: Date.now() - performance.now() };
}
async function changedSince(mark, roots) {
  if (wasSetBack(mark)) throw new Error("the clock was set back");
  const changed = [];
  const visit3 = async (label, path) => {
    if (changed.length >= MOST_PATHS) return;
    const stats = await lstat(path, { bigint: true });
    const before = changed.length;
    if (stats.isDirectory()) for (const name of await readdir(path)) await visit3(join28(label, name), join28(path, name));
    if (changed.length === before && isLater(stats, mark)) changed.push(stats.isDirectory() ? `${label}/` : label);
  };
  for (const [label, path] of roots) await visit3(label, path);
  return changed;
}
function isUntouched2(mark, root) {
  const paths2 = [root];
  try {
    for (const path of paths2) {
      const stats = lstatSync8(path, { bigint: true });
      if (isLater(stats, mark)) return false;
      if (stats.isDirectory()) for (const name of readdirSync9(path)) paths2.push(join28(path, name));
      if (paths2.length > MOST_ENTRIES) return false;
    }
  } catch {
    return false;
  }
  return !wasSetBack(mark);
}
function wasSetBack({ clockOffsetMs }) {
  return Date.now() - performance.now() < clockOffsetMs - 20;
}
function isLater({ ctimeNs }, mark) {
  return ctimeNs > mark.ctimeNs - (ctimeNs % SECOND_NS === 0n ? 2n * SECOND_NS : 0n);
}

// src/run/retry/policy.ts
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

// src/run/retry/retry.ts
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
  const copies = sharedFolders(site.resources).map(({ name, source }) => [`${name}:`, source]);
  const writable = [...access.allowWrite.map(({ source }) => [source, source]), ...copies];
  try {
    const changedPaths = [
      ...await changedSince(mark, [[".", folders.repo]]),
      ...await changedSince(site.cache?.homeMark ?? mark, [["~", folders.home]]),
      ...await changedSince(mark, writable)
    ].slice(0, MOST_PATHS);
    const beside = readdirSync10(dirname13(folders.repo)).filter((name) => name !== basename7(folders.repo));
    return { changedPaths: [...changedPaths, ...beside.slice(0, 10).map((name) => `../${name}`)], reached, doubt };
  } catch (error2) {
    return { changedPaths: [], reached, doubt: messageOf(error2) };
  }
}
function doubtAbout({ isolation, steps: steps2 }) {
  const ran = steps2.filter(({ attempts }) => attempts > 0);
  if (isolation.level === "observed") return "nothing confined the steps";
  if (steps2.some(({ undone }) => undone !== void 0)) return "a rollback had run";
  return ran.some((step2) => step2.action === "sql" || step2.in !== void 0) ? "a step had used a database or a container" : void 0;
}
function resetSteps({ run: run2, record: record2, plan, scenario: scenario2 }) {
  record2.steps = record2.steps.map(({ log, attempts }, index) => {
    const fresh = { ...newStepRecord(plan.steps[index], scenario2), attempts };
    if (log === void 0) return fresh;
    const kept = posix6.join(posix6.dirname(log), "attempt-1", basename7(log));
    mkdirSync13(dirname13(join29(run2.journal.runDir, kept)), { recursive: true });
    renameSync3(join29(run2.journal.runDir, log), join29(run2.journal.runDir, kept));
    return { ...fresh, earlierLog: kept };
  });
}

// src/run/copies.ts
var CLONE_RETRY_DELAY_MS = 1e3;
function cloneRepo(job, folders) {
  prepareSandbox(job, folders);
  return copy(job, job.resources.repo, () => job.run.isolation.discard(folders));
}
async function copy(job, resource2, beforeRetry) {
  try {
    return resource2.sandbox = await resource2.handler.createSandbox();
  } catch (error2) {
    const transient = error2 instanceof CloneError && error2.transient;
    if (!transient || !mayRetry(job, error2.message, { crash: "clone", changedPaths: [], reached: [] })) throw error2;
    await beforeRetry?.();
    await sleep3(CLONE_RETRY_DELAY_MS, void 0, { signal: job.halt.signal });
    return copy(job, resource2);
  }
}
function prepareSandbox({ run: run2, scenario: scenario2, access, resources: resources2 }, folders) {
  const { runner, request, isolation } = run2;
  const mustWait = resources2.listed.length + access.denyRead.length + access.denyWrite.length > 0;
  if (mustWait || request.mode === "plan" || scenario2.allow.length === 0) return;
  mkdirSync14(folders.repo);
  isolation.prepare({ runner, folders, access, resources: [], ports: gatePorts(scenario2.network, runner.registries) });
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
function outcomeOfError(error2) {
  const reason = placedMessage(error2);
  if (/ENOSPC|No space left on device/.test(reason)) return { verdict: "crashed", reason, help: STORAGE_HELP };
  if (error2 instanceof CloneError) return { verdict: error2.transient ? "crashed" : "failed", reason, help: error2.help };
  if (error2 instanceof UserError) {
    const ours = error2.code === "storage" || error2.code === "machine";
    return { verdict: ours ? "crashed" : "failed", reason, help: error2.help };
  }
  return { verdict: "crashed", reason };
}
function resultOfError(error2) {
  const { verdict, ...why } = outcomeOfError(error2);
  if (verdict !== "crashed") return { status: verdict, ...why };
  const storage = errnoOf(error2) === "storage" || errnoOf(error2) === "ENOSPC";
  return { status: verdict, ...why, crash: error2 instanceof BridgeError ? "sandbox" : storage ? "storage" : "runner" };
}
function outcomeOfHalt(cause) {
  if (cause === "cancelled") return { verdict: "cancelled", reason: "The run was cancelled." };
  return { verdict: "failed", reason: cause.reason, help: cause.help };
}

// src/run/scenario.ts
async function runScenario(waiting, baseline) {
  const { run: run2, scenario: scenario2, record: record2 } = waiting;
  const { request } = run2;
  const started = performance.now();
  const halt = new Halt(request.signal, scenario2.watchdog.wallClockMs);
  const folders = foldersOf(request, waiting);
  const addSecret = (value) => run2.redactor.add(value);
  const job = {
    ...waiting,
    halt,
    resources: await resourcesOf(waiting, { request, folders, signal: halt.signal, addSecret }).catch(
      (error2) => {
        halt.dispose();
        throw error2;
      }
    )
  };
  try {
    announce(job, "scenario-start");
    job.halt.signal.throwIfAborted();
    createWorkFolders(folders);
    const [clone2, { conduct }] = await Promise.all([cloneRepo(job, folders), import("./conduct-NDTINNEO.js")]);
    Object.assign(record2, await conduct(job, folders, clone2));
  } catch (error2) {
    Object.assign(record2, job.halt.cause ? outcomeOfHalt(job.halt.cause) : outcomeOfError(error2));
    closeUnfinished(record2);
  }
  job.halt.dispose();
  record2.failure = classifyFailure(record2);
  record2.durationMs = Math.round(performance.now() - started);
  const { verdict } = record2;
  if (baseline && wentWell(record2)) record2.verdict = "running";
  run2.journal.saveSoon();
  await clearUp(job, folders);
  if (baseline) {
    const found = await baseline();
    record2.verdict = verdict;
    (await import("./verdict-PZOWYE5Q.js")).judgeAgainst(found, job);
  }
  announce(job, "scenario-end");
}
async function clearUp(job, folders) {
  const { repo, listed, own: own2 } = job.resources;
  await job.run.isolation.discard(folders);
  const disposals = await Promise.all([repo, ...listed, ...own2].map(({ handler }) => handler.dispose()));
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
  } catch (error2) {
    const message = `The work folder ${folders.root} could not be cleared: ${messageOf(error2)}`;
    addNotices(job, [{ code: "work-left", level: "warning", message }]);
  }
}

// src/run/run.ts
async function executeRun(request, emit) {
  const startedAt = (/* @__PURE__ */ new Date()).toISOString();
  const isolation = chooseIsolation(request, (message) => emit({ type: "progress", message }));
  if (request.mode === "run" && !request.setup) isolation.check().catch(() => void 0);
  const aims = [];
  for (const written of request.scenarios) aims.push({ ...await takeAim(written, request), written });
  const runner = surveyRunner(request.env, request.project, [request.stateDir, ...request.hidden]);
  if (request.mode === "run") {
    isolation.survey(runner);
    await isolation.check();
  }
  const jobs = aims.map((aim) => ({ ...aim, record: newScenarioRecord(aim, isolation.statedOn(runner)) }));
  const run2 = openRun(
    { request, runner, redactor: redactorFor(request, aims), emit, isolation },
    { startedAt, scenarios: jobs.map((job) => job.record) }
  );
  const bases = request.base && new (await import("./bases-NIATRAR7.js")).Bases(run2, request.base);
  try {
    await bases?.prepare(jobs).catch(async (error2) => {
      await run2.discard();
      throw error2;
    });
    const width = request.maxParallel ?? (request.isolation === "observed" ? 1 : availableParallelism());
    await inParallel(jobs, width, (job) => runScenario({ ...job, run: run2 }, bases?.start(job))).finally(
      () => bases?.close()
    );
    await run2.finish();
    return { record: run2.journal.record, runDir: run2.journal.runDir };
  } finally {
    run2.release();
  }
}
function redactorFor({ credential, secrets }, aims) {
  const redactor = new Redactor();
  for (const secret of [credential?.token, ...secrets.values()]) if (secret) redactor.add(secret);
  for (const aim of aims) maskSecretsOf(aim, redactor);
  return redactor;
}

// node_modules/zod/v4/core/util.js
var util_exports = {};
__export(util_exports, {
  BIGINT_FORMAT_RANGES: () => BIGINT_FORMAT_RANGES,
  CONSTANT_CATCH: () => CONSTANT_CATCH,
  Class: () => Class,
  NUMBER_FORMAT_RANGES: () => NUMBER_FORMAT_RANGES,
  aborted: () => aborted,
  allowsEval: () => allowsEval,
  assert: () => assert,
  assertEqual: () => assertEqual,
  assertIs: () => assertIs,
  assertNever: () => assertNever,
  assertNotEqual: () => assertNotEqual,
  assignProp: () => assignProp,
  attachSchema: () => attachSchema,
  base64ToUint8Array: () => base64ToUint8Array,
  base64urlToUint8Array: () => base64urlToUint8Array,
  cached: () => cached,
  captureStackTrace: () => captureStackTrace,
  cleanEnum: () => cleanEnum,
  cleanRegex: () => cleanRegex,
  clone: () => clone,
  cloneDef: () => cloneDef,
  codePointLength: () => codePointLength,
  constantCatch: () => constantCatch,
  createTransparentProxy: () => createTransparentProxy,
  defineLazy: () => defineLazy,
  defineLazyInternal: () => defineLazyInternal,
  derived: () => derived,
  esc: () => esc,
  escapeRegex: () => escapeRegex,
  explicitlyAborted: () => explicitlyAborted,
  extend: () => extend,
  finalizeIssue: () => finalizeIssue,
  floatSafeRemainder: () => floatSafeRemainder,
  getElementAtPath: () => getElementAtPath,
  getEnumValues: () => getEnumValues,
  getLengthableOrigin: () => getLengthableOrigin,
  getParsedType: () => getParsedType,
  getSizableOrigin: () => getSizableOrigin,
  hexToUint8Array: () => hexToUint8Array,
  hide: () => hide,
  installLazyProp: () => installLazyProp,
  isObject: () => isObject2,
  isPlainObject: () => isPlainObject,
  issue: () => issue,
  joinValues: () => joinValues,
  jsonStringifyReplacer: () => jsonStringifyReplacer,
  members: () => members,
  merge: () => merge,
  mergeDefs: () => mergeDefs,
  normalizeParams: () => normalizeParams,
  nullish: () => nullish,
  numKeys: () => numKeys,
  objectClone: () => objectClone,
  omit: () => omit,
  optionalKeys: () => optionalKeys,
  own: () => own,
  parsedType: () => parsedType,
  partial: () => partial,
  pick: () => pick,
  prefixIssues: () => prefixIssues,
  primitiveTypes: () => primitiveTypes,
  promiseAllObject: () => promiseAllObject,
  propertyKeyTypes: () => propertyKeyTypes,
  randomString: () => randomString,
  rawShape: () => rawShape,
  required: () => required,
  safeExtend: () => safeExtend,
  shallowClone: () => shallowClone,
  sizeCaps: () => sizeCaps,
  slugify: () => slugify,
  stringifyPrimitive: () => stringifyPrimitive,
  toZod: () => toZod,
  uint8ArrayToBase64: () => uint8ArrayToBase64,
  uint8ArrayToBase64url: () => uint8ArrayToBase64url,
  uint8ArrayToHex: () => uint8ArrayToHex,
  unwrapMessage: () => unwrapMessage
});
function assertEqual(val) {
  return val;
}
function assertNotEqual(val) {
  return val;
}
function toZod() {
  return (schema) => schema;
}
function assertIs(_arg) {
}
function assertNever(_x) {
  throw new Error("Unexpected value in exhaustive check");
}
function assert(_) {
}
function getEnumValues(entries) {
  const numericValues = Object.values(entries).filter((v) => typeof v === "number");
  const values = Object.entries(entries).filter(([k, _]) => numericValues.indexOf(+k) === -1).map(([_, v]) => v);
  return values;
}
function joinValues(array2, separator = "|") {
  return array2.map((val) => stringifyPrimitive(val)).join(separator);
}
function jsonStringifyReplacer(_, value) {
  if (typeof value === "bigint")
    return value.toString();
  return value;
}
var Cached = class {
  constructor(getter) {
    this._getter = getter;
    this._value = void 0;
  }
  get value() {
    const getter = this._getter;
    if (getter !== void 0) {
      this._value = getter();
      this._getter = void 0;
    }
    return this._value;
  }
};
function cached(getter) {
  return new Cached(getter);
}
function nullish(input) {
  return input === null || input === void 0;
}
function cleanRegex(source) {
  const start = source.startsWith("^") ? 1 : 0;
  const end = source.endsWith("$") ? source.length - 1 : source.length;
  return source.slice(start, end);
}
function floatSafeRemainder(val, step2) {
  const ratio = val / step2;
  const roundedRatio = Math.round(ratio);
  const tolerance = 4 * Number.EPSILON * Math.max(Math.abs(ratio), 1);
  if (Math.abs(ratio - roundedRatio) < tolerance)
    return 0;
  return ratio - roundedRatio;
}
var EVALUATING = /* @__PURE__ */ Symbol("evaluating");
function defineLazy(object2, key2, getter) {
  let value = void 0;
  Object.defineProperty(object2, key2, {
    get() {
      if (value === EVALUATING) {
        return void 0;
      }
      if (value === void 0) {
        value = EVALUATING;
        value = getter();
      }
      return value;
    },
    set(v) {
      Object.defineProperty(object2, key2, {
        value: v
        // configurable: true,
      });
    },
    configurable: true
  });
}
function objectClone(obj) {
  return Object.create(Object.getPrototypeOf(obj), Object.getOwnPropertyDescriptors(obj));
}
function assignProp(target, prop, value) {
  Object.defineProperty(target, prop, {
    value,
    writable: true,
    enumerable: true,
    configurable: true
  });
}
function rawShape(def) {
  const desc = Object.getOwnPropertyDescriptor(def, "shape");
  return desc?.get ? desc.get.raw : desc?.value;
}
function sourceShape(schema) {
  return rawShape(schema._zod.def) ?? schema._zod.def.shape;
}
function deferProp(target, key2, getter) {
  Object.defineProperty(target, key2, {
    get() {
      const value = getter();
      assignProp(this, key2, value);
      return value;
    },
    enumerable: true,
    configurable: true
  });
}
function putProp(target, key2, value) {
  if (key2 in target)
    assignProp(target, key2, value);
  else
    target[key2] = value;
}
function mirrorShape(target, source, keys, wrap) {
  const raw = sourceShape(source);
  for (const key2 of keys) {
    const desc = Object.getOwnPropertyDescriptor(raw, key2);
    if (!desc.enumerable)
      continue;
    if (desc.get) {
      deferProp(target, key2, () => {
        const value = source._zod.def.shape[key2];
        return wrap ? wrap(value, key2) : value;
      });
    } else
      putProp(target, key2, wrap ? wrap(desc.value, key2) : desc.value);
  }
}
function mirrorProps(target, source) {
  for (const key2 of Reflect.ownKeys(source)) {
    const desc = Object.getOwnPropertyDescriptor(source, key2);
    if (!desc.enumerable)
      continue;
    if (desc.get)
      deferProp(target, key2, () => source[key2]);
    else
      putProp(target, key2, desc.value);
  }
}
function mergeDefs(...defs) {
  const mergedDescriptors = {};
  for (const def of defs) {
    const descriptors = Object.getOwnPropertyDescriptors(def);
    Object.assign(mergedDescriptors, descriptors);
  }
  return Object.defineProperties({}, mergedDescriptors);
}
function cloneDef(schema) {
  return mergeDefs(schema._zod.def);
}
function getElementAtPath(obj, path) {
  if (!path)
    return obj;
  return path.reduce((acc, key2) => acc?.[key2], obj);
}
function promiseAllObject(promisesObj) {
  const keys = Object.keys(promisesObj);
  const promises = keys.map((key2) => promisesObj[key2]);
  return Promise.all(promises).then((results) => {
    const resolvedObj = {};
    for (let i = 0; i < keys.length; i++) {
      resolvedObj[keys[i]] = results[i];
    }
    return resolvedObj;
  });
}
function randomString(length = 10) {
  const chars = "abcdefghijklmnopqrstuvwxyz";
  let str = "";
  for (let i = 0; i < length; i++) {
    str += chars[Math.floor(Math.random() * chars.length)];
  }
  return str;
}
function esc(str) {
  return JSON.stringify(str);
}
function slugify(input) {
  return input.toLowerCase().trim().replace(/[^\w\s-]/g, "").replace(/[\s_-]+/g, "-").replace(/^-+|-+$/g, "");
}
var captureStackTrace = "captureStackTrace" in Error ? Error.captureStackTrace : (..._args) => {
};
function isObject2(data2) {
  return typeof data2 === "object" && data2 !== null && !Array.isArray(data2);
}
var allowsEval = /* @__PURE__ */ cached(() => {
  if (globalConfig.jitless) {
    return false;
  }
  if (typeof navigator !== "undefined" && navigator?.userAgent?.includes("Cloudflare")) {
    return false;
  }
  try {
    const F = Function;
    new F("");
    return true;
  } catch (_) {
    return false;
  }
});
function isPlainObject(o) {
  if (isObject2(o) === false)
    return false;
  const ctor = o.constructor;
  if (ctor === void 0)
    return true;
  if (typeof ctor !== "function")
    return true;
  const prot = ctor.prototype;
  if (isObject2(prot) === false)
    return false;
  if (Object.prototype.hasOwnProperty.call(prot, "isPrototypeOf") === false) {
    return false;
  }
  return true;
}
function shallowClone(o) {
  if (isPlainObject(o))
    return { ...o };
  if (Array.isArray(o))
    return [...o];
  if (o instanceof Map)
    return new Map(o);
  if (o instanceof Set)
    return new Set(o);
  return o;
}
function numKeys(data2) {
  let keyCount = 0;
  for (const key2 in data2) {
    if (Object.prototype.hasOwnProperty.call(data2, key2)) {
      keyCount++;
    }
  }
  return keyCount;
}
var getParsedType = (data2) => {
  const t = typeof data2;
  switch (t) {
    case "undefined":
      return "undefined";
    case "string":
      return "string";
    case "number":
      return Number.isNaN(data2) ? "nan" : "number";
    case "boolean":
      return "boolean";
    case "function":
      return "function";
    case "bigint":
      return "bigint";
    case "symbol":
      return "symbol";
    case "object":
      if (Array.isArray(data2)) {
        return "array";
      }
      if (data2 === null) {
        return "null";
      }
      if (data2.then && typeof data2.then === "function" && data2.catch && typeof data2.catch === "function") {
        return "promise";
      }
      if (typeof Map !== "undefined" && data2 instanceof Map) {
        return "map";
      }
      if (typeof Set !== "undefined" && data2 instanceof Set) {
        return "set";
      }
      if (typeof Date !== "undefined" && data2 instanceof Date) {
        return "date";
      }
      if (typeof File !== "undefined" && data2 instanceof File) {
        return "file";
      }
      return "object";
    default:
      throw new Error(`Unknown data type: ${t}`);
  }
};
var propertyKeyTypes = /* @__PURE__ */ new Set(["string", "number", "symbol"]);
var primitiveTypes = /* @__PURE__ */ new Set([
  "string",
  "number",
  "bigint",
  "boolean",
  "symbol",
  "undefined"
]);
function escapeRegex(str) {
  return str.replace(/[.*+?^${}()|[\]\\]/g, "\\$&");
}
function clone(inst, def, params) {
  const cl = new inst._zod.constr(def ?? inst._zod.def);
  if (!def || params?.parent)
    cl._zod.parent = inst;
  return cl;
}
function normalizeParams(_params) {
  const params = _params;
  if (!params)
    return {};
  if (typeof params === "string")
    return { error: () => params };
  if (params?.message !== void 0) {
    if (params?.error !== void 0)
      throw new Error("Cannot specify both `message` and `error` params");
    params.error = params.message;
  }
  delete params.message;
  if (typeof params.error === "string")
    return { ...params, error: () => params.error };
  return params;
}
function createTransparentProxy(getter) {
  let target;
  return new Proxy({}, {
    get(_, prop, receiver) {
      target ?? (target = getter());
      return Reflect.get(target, prop, receiver);
    },
    set(_, prop, value, receiver) {
      target ?? (target = getter());
      return Reflect.set(target, prop, value, receiver);
    },
    has(_, prop) {
      target ?? (target = getter());
      return Reflect.has(target, prop);
    },
    deleteProperty(_, prop) {
      target ?? (target = getter());
      return Reflect.deleteProperty(target, prop);
    },
    ownKeys(_) {
      target ?? (target = getter());
      return Reflect.ownKeys(target);
    },
    getOwnPropertyDescriptor(_, prop) {
      target ?? (target = getter());
      return Reflect.getOwnPropertyDescriptor(target, prop);
    },
    defineProperty(_, prop, descriptor) {
      target ?? (target = getter());
      return Reflect.defineProperty(target, prop, descriptor);
    }
  });
}
function stringifyPrimitive(value) {
  if (typeof value === "bigint")
    return value.toString() + "n";
  if (typeof value === "string")
    return `"${value}"`;
  return `${value}`;
}
function optionalKeys(shape) {
  return Object.keys(shape).filter((k) => {
    return shape[k]._zod.optin !== void 0 && shape[k]._zod.optout === "optional";
  });
}
var NUMBER_FORMAT_RANGES = /* @__PURE__ */ (() => ({
  safeint: [Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER],
  int32: [-2147483648, 2147483647],
  uint32: [0, 4294967295],
  float32: [-34028234663852886e22, 34028234663852886e22],
  float64: [-Number.MAX_VALUE, Number.MAX_VALUE]
}))();
var BIGINT_FORMAT_RANGES = {
  int64: [/* @__PURE__ */ BigInt("-9223372036854775808"), /* @__PURE__ */ BigInt("9223372036854775807")],
  uint64: [/* @__PURE__ */ BigInt(0), /* @__PURE__ */ BigInt("18446744073709551615")]
};
function pick(schema, mask2) {
  const currDef = schema._zod.def;
  const checks = currDef.checks;
  const hasChecks = checks && checks.length > 0;
  if (hasChecks) {
    throw new Error(".pick() cannot be used on object schemas containing refinements");
  }
  const newShape = {};
  mirrorShape(newShape, schema, maskedKeys(schema, mask2));
  return clone(schema, mergeDefs(currDef, { shape: newShape, checks: [] }));
}
function maskedKeys(schema, mask2) {
  const raw = sourceShape(schema);
  const keys = [];
  for (const key2 of Reflect.ownKeys(mask2)) {
    if (!Object.getOwnPropertyDescriptor(raw, key2)?.enumerable) {
      throw new Error(`Unrecognized key: "${String(key2)}"`);
    }
    if (mask2[key2])
      keys.push(key2);
  }
  return keys;
}
function omit(schema, mask2) {
  const currDef = schema._zod.def;
  const checks = currDef.checks;
  const hasChecks = checks && checks.length > 0;
  if (hasChecks) {
    throw new Error(".omit() cannot be used on object schemas containing refinements");
  }
  const omitted = new Set(maskedKeys(schema, mask2));
  const newShape = {};
  mirrorShape(newShape, schema, Reflect.ownKeys(sourceShape(schema)).filter((key2) => !omitted.has(key2)));
  return clone(schema, mergeDefs(currDef, { shape: newShape, checks: [] }));
}
function extend(schema, shape) {
  if (!isPlainObject(shape)) {
    throw new Error("Invalid input to extend: expected a plain object");
  }
  const checks = schema._zod.def.checks;
  const hasChecks = checks && checks.length > 0;
  if (hasChecks) {
    const existingShape = sourceShape(schema);
    for (const key2 of Reflect.ownKeys(shape)) {
      if (Object.getOwnPropertyDescriptor(existingShape, key2) !== void 0) {
        throw new Error("Cannot overwrite keys on object schemas containing refinements. Use `.safeExtend()` instead.");
      }
    }
  }
  return clone(schema, mergeDefs(schema._zod.def, { shape: extended(schema, shape) }));
}
function extended(schema, shape) {
  const newShape = {};
  mirrorShape(newShape, schema, Reflect.ownKeys(sourceShape(schema)));
  mirrorProps(newShape, shape);
  return newShape;
}
function safeExtend(schema, shape) {
  if (!isPlainObject(shape)) {
    throw new Error("Invalid input to safeExtend: expected a plain object");
  }
  return clone(schema, mergeDefs(schema._zod.def, { shape: extended(schema, shape) }));
}
function merge(a, b) {
  if (!b?._zod?.def) {
    throw new Error("Invalid input to merge: expected an object schema. To merge a plain shape, use `.extend()`.");
  }
  if (a._zod.def.checks?.length) {
    throw new Error(".merge() cannot be used on object schemas containing refinements. Use .safeExtend() instead.");
  }
  const newShape = {};
  mirrorShape(newShape, a, Reflect.ownKeys(sourceShape(a)));
  mirrorShape(newShape, b, Reflect.ownKeys(sourceShape(b)));
  const def = mergeDefs(a._zod.def, {
    shape: newShape,
    get catchall() {
      return b._zod.def.catchall;
    },
    checks: b._zod.def.checks ?? []
  });
  return clone(a, def);
}
function partial(Class2, schema, mask2, name = "partial") {
  const currDef = schema._zod.def;
  const checks = currDef.checks;
  const hasChecks = checks && checks.length > 0;
  if (hasChecks) {
    throw new Error(`.${name}() cannot be used on object schemas containing refinements`);
  }
  const selected = mask2 ? new Set(maskedKeys(schema, mask2)) : void 0;
  const newShape = {};
  mirrorShape(newShape, schema, Reflect.ownKeys(sourceShape(schema)), Class2 && ((value, key2) => selected && !selected.has(key2) ? value : new Class2({ type: "optional", innerType: value })));
  return clone(schema, mergeDefs(schema._zod.def, { shape: newShape, checks: [] }));
}
function required(Class2, schema, mask2) {
  const selected = mask2 ? new Set(maskedKeys(schema, mask2)) : void 0;
  const newShape = {};
  mirrorShape(newShape, schema, Reflect.ownKeys(sourceShape(schema)), (value, key2) => (
    // overwrite with non-optional
    selected && !selected.has(key2) ? value : new Class2({ type: "nonoptional", innerType: value })
  ));
  return clone(schema, mergeDefs(schema._zod.def, { shape: newShape }));
}
function aborted(x, startIndex = 0) {
  if (x.aborted === true)
    return true;
  for (let i = startIndex; i < x.issues.length; i++) {
    if (x.issues[i]?.continue !== true) {
      return true;
    }
  }
  return false;
}
function explicitlyAborted(x, startIndex = 0) {
  if (x.aborted === true)
    return true;
  for (let i = startIndex; i < x.issues.length; i++) {
    if (x.issues[i]?.continue === false) {
      return true;
    }
  }
  return false;
}
function prefixIssues(path, issues) {
  return issues.map((iss) => {
    var _a3;
    (_a3 = iss).path ?? (_a3.path = []);
    iss.path.unshift(path);
    return iss;
  });
}
function unwrapMessage(message) {
  return typeof message === "string" ? message : message?.message;
}
function sizeCaps(defChecks) {
  const caps = [];
  for (const ch of defChecks ?? []) {
    const d = ch._zod.def;
    if (!/_(length|size)$|_equals$/.test(d.check))
      break;
    const max = d.maximum ?? d.length ?? d.size;
    if (max >= 0)
      caps.push([max, ch]);
  }
  return caps;
}
function attachSchema(issues, start, inst) {
  var _a3;
  for (let i = start; i < issues.length; i++) {
    (_a3 = issues[i]).schema ?? (_a3.schema = inst);
  }
}
function finalizeIssue(iss, ctx, config2) {
  var _a3;
  const traits = iss.inst?._zod?.traits;
  if (traits?.has("$ZodType")) {
    if (traits.has("$ZodCheck"))
      (_a3 = iss).schema ?? (_a3.schema = iss.inst);
    else
      iss.schema = iss.inst;
  }
  const schemaError = iss.schema !== iss.inst ? iss.schema?._zod.def?.error : void 0;
  const message = iss.message ? iss.message : unwrapMessage(iss.inst?._zod.def?.error?.(iss)) ?? unwrapMessage(schemaError?.(iss)) ?? unwrapMessage(ctx?.error?.(iss)) ?? unwrapMessage(config2.customError?.(iss)) ?? unwrapMessage(config2.localeError?.(iss)) ?? "Invalid input";
  const full = {};
  for (const k of Object.keys(iss)) {
    if (k === "inst" || k === "schema" || k === "continue" || k === "input" || k === "__proto__")
      continue;
    full[k] = iss[k];
  }
  full.path ?? (full.path = []);
  full.message = message;
  if (ctx?.reportInput) {
    full.input = iss.input;
  }
  return full;
}
function getSizableOrigin(input) {
  if (input instanceof Set)
    return "set";
  if (input instanceof Map)
    return "map";
  if (input instanceof File)
    return "file";
  return "unknown";
}
var highSurrogate = /[\uD800-\uDBFF]/;
function codePointLength(str) {
  const units = str.length;
  if (!highSurrogate.test(str))
    return units;
  let count = units;
  for (let i = 0; i < units - 1; i++) {
    if ((str.charCodeAt(i) & 64512) === 55296 && (str.charCodeAt(i + 1) & 64512) === 56320) {
      count--;
      i++;
    }
  }
  return count;
}
function getLengthableOrigin(input) {
  if (Array.isArray(input))
    return "array";
  if (typeof input === "string")
    return "string";
  return "unknown";
}
function parsedType(data2) {
  const t = typeof data2;
  switch (t) {
    case "number": {
      return Number.isNaN(data2) ? "nan" : "number";
    }
    case "object": {
      if (data2 === null) {
        return "null";
      }
      if (Array.isArray(data2)) {
        return "array";
      }
      const obj = data2;
      if (obj && Object.getPrototypeOf(obj) !== Object.prototype && "constructor" in obj && obj.constructor) {
        return obj.constructor.name;
      }
    }
  }
  return t;
}
function issue(...args) {
  const [iss, input, inst] = args;
  if (typeof iss === "string") {
    return {
      message: iss,
      code: "custom",
      input,
      inst
    };
  }
  return { ...iss };
}
function cleanEnum(obj) {
  return Object.entries(obj).filter(([k, _]) => {
    return Number.isNaN(Number.parseInt(k, 10));
  }).map((el) => el[1]);
}
function base64ToUint8Array(base642) {
  const binaryString = atob(base642);
  const bytes = new Uint8Array(binaryString.length);
  for (let i = 0; i < binaryString.length; i++) {
    bytes[i] = binaryString.charCodeAt(i);
  }
  return bytes;
}
function uint8ArrayToBase64(bytes) {
  let binaryString = "";
  for (let i = 0; i < bytes.length; i++) {
    binaryString += String.fromCharCode(bytes[i]);
  }
  return btoa(binaryString);
}
function base64urlToUint8Array(base64url2) {
  const base642 = base64url2.replace(/-/g, "+").replace(/_/g, "/");
  const padding = "=".repeat((4 - base642.length % 4) % 4);
  return base64ToUint8Array(base642 + padding);
}
function uint8ArrayToBase64url(bytes) {
  return uint8ArrayToBase64(bytes).replace(/\+/g, "-").replace(/\//g, "_").replace(/=/g, "");
}
function hexToUint8Array(hex) {
  const cleanHex = hex.replace(/^0x/, "");
  if (cleanHex.length % 2 !== 0) {
    throw new Error("Invalid hex string length");
  }
  const bytes = new Uint8Array(cleanHex.length / 2);
  for (let i = 0; i < cleanHex.length; i += 2) {
    bytes[i / 2] = Number.parseInt(cleanHex.slice(i, i + 2), 16);
  }
  return bytes;
}
function uint8ArrayToHex(bytes) {
  return Array.from(bytes).map((b) => b.toString(16).padStart(2, "0")).join("");
}
var Class = class {
  constructor(..._args) {
  }
};
function members(proto, table) {
  for (const key2 in table) {
    const desc = Object.getOwnPropertyDescriptor(table, key2);
    if (desc.get)
      Object.defineProperty(proto, key2, { ...desc, enumerable: false });
    else
      defineBound(proto, key2, desc.value);
  }
}
function own(inst, key2, value, enumerable = true) {
  Object.defineProperty(inst, key2, { configurable: true, writable: true, enumerable, value });
  return value;
}
function hide(inst, key2, value) {
  return own(inst, key2, value, false);
}
// @__NO_SIDE_EFFECTS__
function derived(computes, table) {
  for (const key2 in computes) {
    const compute = computes[key2];
    Object.defineProperty(table, key2, {
      configurable: true,
      enumerable: true,
      get() {
        return own(this, key2, compute(this));
      },
      set(value) {
        own(this, key2, value);
      }
    });
  }
  return table;
}
function defineBound(proto, key2, fn) {
  Object.defineProperty(proto, key2, {
    configurable: true,
    get() {
      return this == null ? fn : own(this, key2, fn.bind(this));
    },
    set(value) {
      own(this, key2, value);
    }
  });
}
function claim(inst, sentinel) {
  const proto = Object.getPrototypeOf(inst);
  return sentinel in proto ? void 0 : proto;
}
var installing;
var broke = false;
var breaker = {
  configurable: true,
  get() {
    broke = true;
    return void 0;
  }
};
function defineLazyInternal(inst, key2, compute) {
  const proto = Object.getPrototypeOf(inst._zod);
  if (key2 in proto && installing !== inst._zod) {
    installing = void 0;
    return;
  }
  installing = inst._zod;
  Object.defineProperty(proto, key2, {
    configurable: true,
    get() {
      Object.defineProperty(this, key2, breaker);
      const outer = broke;
      broke = false;
      try {
        const value = compute(this);
        if (broke)
          delete this[key2];
        else
          Object.defineProperty(this, key2, { configurable: true, writable: true, value });
        broke = broke || outer;
        return value;
      } catch (err) {
        delete this[key2];
        broke = broke || outer;
        throw err;
      }
    },
    set(value) {
      Object.defineProperty(this, key2, { configurable: true, writable: true, value });
    }
  });
}
function installLazyProp(inst, key2, make, enumerable) {
  const proto = claim(inst, key2);
  if (!proto)
    return;
  Object.defineProperty(proto, key2, {
    configurable: true,
    get() {
      const desc = { configurable: true, writable: true, enumerable, value: void 0 };
      Object.defineProperty(this, key2, desc);
      desc.value = make(this);
      Object.defineProperty(this, key2, desc);
      return desc.value;
    },
    set(value) {
      Object.defineProperty(this, key2, { configurable: true, writable: true, enumerable, value });
    }
  });
}
var CONSTANT_CATCH = "~constantCatch";
function constantCatch(value) {
  const fn = () => value;
  fn[CONSTANT_CATCH] = true;
  return fn;
}

// node_modules/zod/v4/core/core.js
var _a;
var _zodDesc = { value: void 0, enumerable: false };
var _E = "captureStackTrace" in Error ? Error : null;
function newError(Definition) {
  const E = _E;
  if (E) {
    const saved = E.stackTraceLimit;
    if (typeof saved === "number") {
      try {
        E.stackTraceLimit = 0;
      } catch {
        _E = null;
        return new Definition();
      }
      try {
        return new Definition();
      } finally {
        E.stackTraceLimit = saved;
      }
    }
  }
  return new Definition();
}
// @__NO_SIDE_EFFECTS__
function $constructor(name, initializer3, proto, params) {
  const zodProto = {};
  function Internals(def) {
    this.def = def;
    this.constr = _;
    this.traits = /* @__PURE__ */ new Set();
  }
  Internals.prototype = zodProto;
  const protoMembers = proto;
  const initialized = protoMembers && /* @__PURE__ */ new WeakSet();
  function init(inst, def) {
    if (!inst._zod) {
      _zodDesc.value = new Internals(def);
      try {
        Object.defineProperty(inst, "_zod", _zodDesc);
      } finally {
        _zodDesc.value = void 0;
      }
    } else if (inst._zod.traits.has(name)) {
      return;
    }
    inst._zod.traits.add(name);
    initializer3(inst, def);
    if (initialized) {
      const own2 = Object.getPrototypeOf(inst);
      const ctorProto = inst._zod.constr.prototype;
      let up = own2;
      while (up && up !== ctorProto)
        up = Object.getPrototypeOf(up);
      const target = up ?? own2;
      if (!initialized.has(target)) {
        initialized.add(target);
        members(target, protoMembers);
      }
    }
    const proto2 = _.prototype;
    for (const k in proto2) {
      if (!Object.prototype.hasOwnProperty.call(proto2, k))
        continue;
      if (!(k in inst)) {
        inst[k] = proto2[k].bind(inst);
      }
    }
  }
  const Parent = params?.Parent ?? Object;
  class Definition extends Parent {
  }
  Object.defineProperty(Definition, "name", { value: name });
  function _(def) {
    const inst = params?.Parent ? newError(Definition) : this;
    init(inst, def);
    const deferred = inst._zod.deferred;
    if (deferred) {
      for (const fn of deferred) {
        fn();
      }
      inst._zod.deferred = void 0;
    }
    const pp = globalThis.__zod_globalConfig?.postProcessor;
    if (pp)
      pp(inst);
    return inst;
  }
  Object.defineProperty(_, "init", { value: init });
  Object.defineProperty(_, Symbol.hasInstance, {
    value: (inst) => {
      if (params?.Parent && inst instanceof params.Parent)
        return true;
      return inst?._zod?.traits?.has(name);
    }
  });
  Object.defineProperty(_, "name", { value: name });
  return _;
}
var $ZodAsyncError = class extends Error {
  constructor() {
    super(`Encountered Promise during synchronous parse. Use .parseAsync() instead.`);
  }
};
var $ZodEncodeError = class extends Error {
  constructor(name) {
    super(`Encountered unidirectional transform during encode: ${name}`);
    this.name = "ZodEncodeError";
  }
};
(_a = globalThis).__zod_globalConfig ?? (_a.__zod_globalConfig = {});
var globalConfig = globalThis.__zod_globalConfig;
function config(newConfig) {
  if (newConfig)
    Object.assign(globalConfig, newConfig);
  return globalConfig;
}

// node_modules/zod/v4/core/errors.js
function _getMessage() {
  const internals = this._zod;
  internals.message ?? (internals.message = JSON.stringify(internals.def, jsonStringifyReplacer, 2));
  return internals.message;
}
function _setMessage(value) {
  this._zod.message = value;
}
var _messageDesc = {
  get: _getMessage,
  set: _setMessage,
  enumerable: true,
  configurable: true
};
var _issuesDesc = { value: void 0, enumerable: false };
var _installedToString = /* @__PURE__ */ new WeakSet([Object.prototype, Error.prototype]);
var initializer = (inst, def) => {
  inst.name = "$ZodError";
  _issuesDesc.value = def;
  Object.defineProperty(inst, "issues", _issuesDesc);
  _issuesDesc.value = void 0;
  Object.defineProperty(inst, "message", _messageDesc);
  const proto = Object.getPrototypeOf(inst);
  if (!_installedToString.has(proto)) {
    _installedToString.add(proto);
    Object.defineProperty(proto, "toString", {
      configurable: true,
      enumerable: false,
      get() {
        const value = () => this.message;
        Object.defineProperty(this, "toString", { value, configurable: true, writable: true });
        return value;
      },
      set(value) {
        Object.defineProperty(this, "toString", { value, configurable: true, writable: true });
      }
    });
  }
};
var $ZodError = $constructor("$ZodError", initializer);
var $ZodRealError = $constructor("$ZodError", initializer, void 0, {
  Parent: Error
});
function node(obj, key2, make) {
  if (!Object.prototype.hasOwnProperty.call(obj, key2)) {
    if (key2 === "__proto__") {
      Object.defineProperty(obj, key2, { value: make(), writable: true, enumerable: true, configurable: true });
    } else {
      obj[key2] = make();
    }
  }
  return obj[key2];
}
function flattenError(error2, mapper = (issue2) => issue2.message) {
  const fieldErrors = {};
  const formErrors = [];
  for (const sub of error2.issues) {
    if (sub.path.length > 0) {
      node(fieldErrors, sub.path[0], () => []).push(mapper(sub));
    } else {
      formErrors.push(mapper(sub));
    }
  }
  return { formErrors, fieldErrors };
}
function formatError(error2, mapper = (issue2) => issue2.message) {
  const fieldErrors = { _errors: [] };
  const processError = (error3, path = []) => {
    for (const issue2 of error3.issues) {
      if (issue2.code === "invalid_union" && issue2.errors.length) {
        issue2.errors.map((issues) => processError({ issues }, [...path, ...issue2.path]));
      } else if (issue2.code === "invalid_key") {
        processError({ issues: issue2.issues }, [...path, ...issue2.path]);
      } else if (issue2.code === "invalid_element") {
        processError({ issues: issue2.issues }, [...path, ...issue2.path]);
      } else {
        const fullpath = [...path, ...issue2.path];
        if (fullpath.length === 0) {
          fieldErrors._errors.push(mapper(issue2));
        } else {
          let curr = fieldErrors;
          let i = 0;
          while (i < fullpath.length) {
            const el = fullpath[i];
            const terminal = i === fullpath.length - 1;
            if (el === "_errors") {
              if (terminal)
                curr._errors.push(mapper(issue2));
              i++;
              continue;
            }
            if (!Object.prototype.hasOwnProperty.call(curr, el)) {
              Object.defineProperty(curr, el, {
                value: { _errors: [] },
                enumerable: true,
                writable: true,
                configurable: true
              });
            }
            const node2 = curr[el];
            if (terminal) {
              node2._errors.push(mapper(issue2));
            }
            curr = node2;
            i++;
          }
        }
      }
    }
  };
  processError(error2);
  return fieldErrors;
}

// node_modules/zod/v4/core/parse.js
function finalizeParams(callee, params) {
  return { callee: params?.callee ?? callee, Err: params?.Err };
}
var _parse = (_Err) => {
  const fn = (schema, value, _ctx, _params) => {
    const ctx = _ctx ? { ..._ctx, async: false } : { async: false };
    const result = schema._zod.run({ value, issues: [] }, ctx);
    if (result instanceof Promise) {
      throw new $ZodAsyncError();
    }
    if (result.issues.length) {
      const e = new (_params?.Err ?? _Err)(result.issues.map((iss) => finalizeIssue(iss, ctx, config())));
      captureStackTrace(e, _params?.callee ?? fn);
      throw e;
    }
    return result.value;
  };
  return fn;
};
var _parseAsync = (_Err) => {
  const fn = async (schema, value, _ctx, params) => {
    const ctx = _ctx ? { ..._ctx, async: true } : { async: true };
    let result = schema._zod.run({ value, issues: [] }, ctx);
    if (result instanceof Promise)
      result = await result;
    if (result.issues.length) {
      const e = new (params?.Err ?? _Err)(result.issues.map((iss) => finalizeIssue(iss, ctx, config())));
      captureStackTrace(e, params?.callee ?? fn);
      throw e;
    }
    return result.value;
  };
  return fn;
};
var _safeParse = (_Err) => (schema, value, _ctx) => {
  const ctx = _ctx ? { ..._ctx, async: false } : { async: false };
  const result = schema._zod.run({ value, issues: [] }, ctx);
  if (result instanceof Promise) {
    throw new $ZodAsyncError();
  }
  return result.issues.length ? failure(_Err, result.issues, ctx) : { success: true, data: result.value };
};
function failure(Err, issues, ctx) {
  let error2;
  return {
    success: false,
    get error() {
      if (!error2) {
        error2 = new Err(issues.map((iss) => finalizeIssue(iss, ctx, config())));
        issues = void 0;
        ctx = void 0;
      }
      return error2;
    },
    set error(e) {
      error2 = e;
      issues = void 0;
      ctx = void 0;
    }
  };
}
var _safeParseAsync = (_Err) => async (schema, value, _ctx) => {
  const ctx = _ctx ? { ..._ctx, async: true } : { async: true };
  let result = schema._zod.run({ value, issues: [] }, ctx);
  if (result instanceof Promise)
    result = await result;
  return result.issues.length ? failure(_Err, result.issues, ctx) : { success: true, data: result.value };
};
var COMPILE_INVALID = /* @__PURE__ */ Symbol.for("zod.compile.invalid");
var COMPILE_FALLBACK = /* @__PURE__ */ Symbol.for("zod.compile.fallback");
var validate = ((schema, value, _ctx) => {
  const validator = schema._zod.bag.validator;
  if (validator !== void 0) {
    if (validator(value) !== COMPILE_INVALID)
      return true;
    if (validator.definite === true && _ctx === void 0)
      return false;
  }
  return validateFallback(schema, value, _ctx);
});
function validateFallback(schema, value, _ctx) {
  const ctx = _ctx ? { ..._ctx, async: false, abortEarly: true } : { async: false, abortEarly: true };
  const fallbackRun = schema._zod.bag.fallbackRun;
  let result;
  if (fallbackRun) {
    ctx[COMPILE_FALLBACK] = true;
    result = fallbackRun({ value, issues: [] }, ctx);
  } else {
    result = schema._zod.run({ value, issues: [] }, ctx);
  }
  if (result instanceof Promise) {
    throw new $ZodAsyncError();
  }
  return result.issues.length === 0;
}
var validateAsync = async (schema, value, _ctx) => {
  const ctx = _ctx ? { ..._ctx, async: true, abortEarly: true } : { async: true, abortEarly: true };
  let result = schema._zod.run({ value, issues: [] }, ctx);
  if (result instanceof Promise)
    result = await result;
  return result.issues.length === 0;
};
var _encode = (_Err) => {
  const parse4 = _parse(_Err);
  const fn = (schema, value, _ctx, _params) => {
    const ctx = _ctx ? { ..._ctx, direction: "backward" } : { direction: "backward" };
    return parse4(schema, value, ctx, finalizeParams(fn, _params));
  };
  return fn;
};
var _decode = (_Err) => {
  const parse4 = _parse(_Err);
  const fn = (schema, value, _ctx, _params) => {
    return parse4(schema, value, _ctx, finalizeParams(fn, _params));
  };
  return fn;
};
var _encodeAsync = (_Err) => {
  const parseAsync2 = _parseAsync(_Err);
  const fn = async (schema, value, _ctx, _params) => {
    const ctx = _ctx ? { ..._ctx, direction: "backward" } : { direction: "backward" };
    return await parseAsync2(schema, value, ctx, finalizeParams(fn, _params));
  };
  return fn;
};
var _decodeAsync = (_Err) => {
  const parseAsync2 = _parseAsync(_Err);
  const fn = async (schema, value, _ctx, _params) => {
    return await parseAsync2(schema, value, _ctx, finalizeParams(fn, _params));
  };
  return fn;
};
var _safeEncode = (_Err) => (schema, value, _ctx) => {
  const ctx = _ctx ? { ..._ctx, direction: "backward" } : { direction: "backward" };
  return _safeParse(_Err)(schema, value, ctx);
};
var _safeDecode = (_Err) => (schema, value, _ctx) => {
  return _safeParse(_Err)(schema, value, _ctx);
};
var _safeEncodeAsync = (_Err) => async (schema, value, _ctx) => {
  const ctx = _ctx ? { ..._ctx, direction: "backward" } : { direction: "backward" };
  return _safeParseAsync(_Err)(schema, value, ctx);
};
var _safeDecodeAsync = (_Err) => async (schema, value, _ctx) => {
  return _safeParseAsync(_Err)(schema, value, _ctx);
};

// node_modules/zod/v4/core/regexes.js
var cuid = /^[cC][0-9a-z]{6,}$/;
var cuid2 = /^[0-9a-z]+$/;
var ulid = /^[0-7][0-9A-HJKMNP-TV-Za-hjkmnp-tv-z]{25}$/;
var xid = /^[0-9a-vA-V]{20}$/;
var ksuid = /^[A-Za-z0-9]{27}$/;
var nanoid = /^[a-zA-Z0-9_-]{21}$/;
function nanoidOfLength(length) {
  return new RegExp(`^[a-zA-Z0-9_-]{${length}}$`);
}
var duration = /^P(?:(\d+W)|(?!.*W)(?=\d|T\d)(\d+Y)?(\d+M)?(\d+D)?(T(?=\d)(\d+H)?(\d+M)?(\d+([.,]\d+)?S)?)?)$/;
var guid = /^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{12})$/;
var uuid = (version2) => {
  if (!version2)
    return /^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[1-8][0-9a-fA-F]{3}-[89abAB][0-9a-fA-F]{3}-[0-9a-fA-F]{12}|00000000-0000-0000-0000-000000000000|ffffffff-ffff-ffff-ffff-ffffffffffff)$/;
  return new RegExp(`^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-${version2}[0-9a-fA-F]{3}-[89abAB][0-9a-fA-F]{3}-[0-9a-fA-F]{12})$`);
};
var email = /^(?:[A-Za-z0-9_'+\-]+\.)*[A-Za-z0-9_'+\-]*[A-Za-z0-9_+-]@(?:[A-Za-z0-9][A-Za-z0-9\-]*\.)+[A-Za-z]{2,}$/;
var _emoji = `^(?=[\\s\\S]*[\\p{Extended_Pictographic}\\p{Regional_Indicator}\\u20E3])[\\p{Extended_Pictographic}\\p{Emoji_Component}]+$`;
function emoji() {
  return new RegExp(_emoji, "u");
}
var ipv4 = /^(?:(?:25[0-5]|2[0-4][0-9]|1[0-9][0-9]|[1-9][0-9]|[0-9])\.){3}(?:25[0-5]|2[0-4][0-9]|1[0-9][0-9]|[1-9][0-9]|[0-9])$/;
var ipv6 = /^(([0-9a-fA-F]{1,4}:){7}[0-9a-fA-F]{1,4}|([0-9a-fA-F]{1,4}:){1,7}:|([0-9a-fA-F]{1,4}:){1,6}:[0-9a-fA-F]{1,4}|([0-9a-fA-F]{1,4}:){1,5}(:[0-9a-fA-F]{1,4}){1,2}|([0-9a-fA-F]{1,4}:){1,4}(:[0-9a-fA-F]{1,4}){1,3}|([0-9a-fA-F]{1,4}:){1,3}(:[0-9a-fA-F]{1,4}){1,4}|([0-9a-fA-F]{1,4}:){1,2}(:[0-9a-fA-F]{1,4}){1,5}|[0-9a-fA-F]{1,4}:((:[0-9a-fA-F]{1,4}){1,6})|:((:[0-9a-fA-F]{1,4}){1,7}|:))$/;
var cidrv4 = /^((25[0-5]|2[0-4][0-9]|1[0-9][0-9]|[1-9][0-9]|[0-9])\.){3}(25[0-5]|2[0-4][0-9]|1[0-9][0-9]|[1-9][0-9]|[0-9])\/([0-9]|[1-2][0-9]|3[0-2])$/;
var cidrv6 = /^(([0-9a-fA-F]{1,4}:){7}[0-9a-fA-F]{1,4}|([0-9a-fA-F]{1,4}:){1,7}:|([0-9a-fA-F]{1,4}:){1,6}:[0-9a-fA-F]{1,4}|([0-9a-fA-F]{1,4}:){1,5}(:[0-9a-fA-F]{1,4}){1,2}|([0-9a-fA-F]{1,4}:){1,4}(:[0-9a-fA-F]{1,4}){1,3}|([0-9a-fA-F]{1,4}:){1,3}(:[0-9a-fA-F]{1,4}){1,4}|([0-9a-fA-F]{1,4}:){1,2}(:[0-9a-fA-F]{1,4}){1,5}|[0-9a-fA-F]{1,4}:((:[0-9a-fA-F]{1,4}){1,6})|:((:[0-9a-fA-F]{1,4}){1,7}|:))\/(12[0-8]|1[01][0-9]|[1-9]?[0-9])$/;
var base64 = /^$|^(?:[0-9a-zA-Z+/]{4})*(?:(?:[0-9a-zA-Z+/]{2}==)|(?:[0-9a-zA-Z+/]{3}=))?$/;
var base64url = /^(?:[A-Za-z0-9_-]{4})*(?:[A-Za-z0-9_-]{2,3})?$/;
var httpProtocol = /^https?$/;
var e164 = /^\+[1-9]\d{6,14}$/;
var dateSource = `(?:(?:\\d\\d[2468][048]|\\d\\d[13579][26]|\\d\\d0[48]|[02468][048]00|[13579][26]00)-02-29|\\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\\d|30)|(?:02)-(?:0[1-9]|1\\d|2[0-8])))`;
function anchor(source) {
  return new RegExp(`^${source}$`);
}
var date = /* @__PURE__ */ anchor(dateSource);
function timeSource(args) {
  const hhmm = `(?:[01]\\d|2[0-3]):[0-5]\\d`;
  const regex = typeof args.precision === "number" ? args.precision === -1 ? `${hhmm}` : args.precision === 0 ? `${hhmm}:[0-5]\\d` : `${hhmm}:[0-5]\\d\\.\\d{${args.precision}}` : args.seconds ? `${hhmm}:[0-5]\\d(?:\\.\\d+)?` : `${hhmm}(?::[0-5]\\d(?:\\.\\d+)?)?`;
  return regex;
}
function time(args) {
  return new RegExp(`^${timeSource(args)}$`);
}
function datetime(args) {
  const opts = ["Z"];
  if (args.offset)
    opts.push(`([+-](?:[01]\\d|2[0-3]):[0-5]\\d)`);
  const qualified = `${timeSource({ precision: args.precision, seconds: true })}(?:${opts.join("|")})`;
  const timeRegex = args.local ? `${qualified}|${timeSource({ precision: args.precision })}` : qualified;
  return new RegExp(`^${dateSource}T(?:${timeRegex})$`);
}
var anyString = /^[\s\S]{0,}$/;
var integer = /^-?\d+$/;
var number = /^-?\d+(?:\.\d+)?$/;
var boolean = /^(?:true|false)$/i;
var lowercase = /^[^A-Z]*$/;
var uppercase = /^[^a-z]*$/;

// node_modules/zod/v4/core/checks.js
var $ZodCheck = /* @__PURE__ */ $constructor("$ZodCheck", (inst, def) => {
  var _a3;
  inst._zod ?? (inst._zod = {});
  inst._zod.def = def;
  (_a3 = inst._zod).onattach ?? (_a3.onattach = []);
});
var _whenHasLength = (payload) => {
  const val = payload.value;
  return !nullish(val) && val.length !== void 0;
};
var numericOriginMap = {
  number: "number",
  bigint: "bigint",
  object: "date"
};
var $ZodCheckLessThan = /* @__PURE__ */ $constructor("$ZodCheckLessThan", (inst, def) => {
  $ZodCheck.init(inst, def);
  const origin = numericOriginMap[typeof def.value];
  inst._zod.check = (payload) => {
    if (def.inclusive ? payload.value <= def.value : payload.value < def.value) {
      return;
    }
    payload.issues.push({
      origin: numericOriginMap[typeof payload.value] ?? origin,
      code: "too_big",
      maximum: typeof def.value === "object" ? def.value.getTime() : def.value,
      input: payload.value,
      inclusive: def.inclusive,
      inst,
      continue: !def.abort
    });
  };
});
var $ZodCheckGreaterThan = /* @__PURE__ */ $constructor("$ZodCheckGreaterThan", (inst, def) => {
  $ZodCheck.init(inst, def);
  const origin = numericOriginMap[typeof def.value];
  inst._zod.check = (payload) => {
    if (def.inclusive ? payload.value >= def.value : payload.value > def.value) {
      return;
    }
    payload.issues.push({
      origin: numericOriginMap[typeof payload.value] ?? origin,
      code: "too_small",
      minimum: typeof def.value === "object" ? def.value.getTime() : def.value,
      input: payload.value,
      inclusive: def.inclusive,
      inst,
      continue: !def.abort
    });
  };
});
var $ZodCheckMultipleOf = /* @__PURE__ */ $constructor("$ZodCheckMultipleOf", (inst, def) => {
  $ZodCheck.init(inst, def);
  inst._zod.check = (payload) => {
    if (typeof payload.value !== typeof def.value)
      throw new Error("Cannot mix number and bigint in multiple_of check.");
    const isMultiple = typeof payload.value === "bigint" ? (
      // `value % 0n` throws, and nothing is a multiple of zero — the number branch already fails this way via NaN
      def.value !== BigInt(0) && payload.value % def.value === BigInt(0)
    ) : floatSafeRemainder(payload.value, def.value) === 0;
    if (isMultiple)
      return;
    payload.issues.push({
      origin: typeof payload.value,
      code: "not_multiple_of",
      divisor: def.value,
      input: payload.value,
      inst,
      continue: !def.abort
    });
  };
});
var $ZodCheckNumberFormat = /* @__PURE__ */ $constructor("$ZodCheckNumberFormat", (inst, def) => {
  $ZodCheck.init(inst, def);
  def.format = def.format || "float64";
  const isInt = def.format?.includes("int");
  const origin = isInt ? "int" : "number";
  const [minimum, maximum] = NUMBER_FORMAT_RANGES[def.format];
  inst._zod.check = (payload) => {
    const input = payload.value;
    if (isInt) {
      if (!Number.isInteger(input)) {
        payload.issues.push({
          expected: origin,
          format: def.format,
          code: "invalid_type",
          continue: false,
          input,
          inst
        });
        return;
      }
      if (!Number.isSafeInteger(input)) {
        if (input > 0) {
          payload.issues.push({
            input,
            code: "too_big",
            maximum: Number.MAX_SAFE_INTEGER,
            note: "Integers must be within the safe integer range.",
            inst,
            origin,
            inclusive: true,
            continue: !def.abort
          });
        } else {
          payload.issues.push({
            input,
            code: "too_small",
            minimum: Number.MIN_SAFE_INTEGER,
            note: "Integers must be within the safe integer range.",
            inst,
            origin,
            inclusive: true,
            continue: !def.abort
          });
        }
        return;
      }
    }
    if (input < minimum) {
      payload.issues.push({
        origin: "number",
        input,
        code: "too_small",
        minimum,
        inclusive: true,
        inst,
        continue: !def.abort
      });
    }
    if (input > maximum) {
      payload.issues.push({
        origin: "number",
        input,
        code: "too_big",
        maximum,
        inclusive: true,
        inst,
        continue: !def.abort
      });
    }
  };
});
var $ZodCheckMaxLength = /* @__PURE__ */ $constructor("$ZodCheckMaxLength", (inst, def) => {
  var _a3;
  $ZodCheck.init(inst, def);
  (_a3 = inst._zod.def).when ?? (_a3.when = _whenHasLength);
  inst._zod.check = (payload) => {
    const input = payload.value;
    const units = input.length;
    const length = typeof input === "string" && units > def.maximum ? codePointLength(input) : units;
    if (length <= def.maximum)
      return;
    const origin = getLengthableOrigin(input);
    payload.issues.push({
      origin,
      code: "too_big",
      maximum: def.maximum,
      inclusive: true,
      input,
      inst,
      continue: !def.abort
    });
  };
});
var $ZodCheckMinLength = /* @__PURE__ */ $constructor("$ZodCheckMinLength", (inst, def) => {
  var _a3;
  $ZodCheck.init(inst, def);
  (_a3 = inst._zod.def).when ?? (_a3.when = _whenHasLength);
  inst._zod.check = (payload) => {
    const input = payload.value;
    const units = input.length;
    const length = typeof input === "string" && units >= def.minimum && units < def.minimum * 2 ? codePointLength(input) : units;
    if (length >= def.minimum)
      return;
    const origin = getLengthableOrigin(input);
    payload.issues.push({
      origin,
      code: "too_small",
      minimum: def.minimum,
      inclusive: true,
      input,
      inst,
      continue: !def.abort
    });
  };
});
var $ZodCheckLengthEquals = /* @__PURE__ */ $constructor("$ZodCheckLengthEquals", (inst, def) => {
  var _a3;
  $ZodCheck.init(inst, def);
  (_a3 = inst._zod.def).when ?? (_a3.when = _whenHasLength);
  inst._zod.check = (payload) => {
    const input = payload.value;
    const units = input.length;
    const length = typeof input === "string" && units >= def.length && units <= def.length * 2 ? codePointLength(input) : units;
    if (length === def.length)
      return;
    const origin = getLengthableOrigin(input);
    const tooBig = length > def.length;
    payload.issues.push({
      origin,
      ...tooBig ? { code: "too_big", maximum: def.length } : { code: "too_small", minimum: def.length },
      inclusive: true,
      exact: true,
      input: payload.value,
      inst,
      continue: !def.abort
    });
  };
});
var $ZodCheckStringFormat = /* @__PURE__ */ $constructor("$ZodCheckStringFormat", (inst, def) => {
  var _a3, _b;
  $ZodCheck.init(inst, def);
  if (def.pattern)
    (_a3 = inst._zod).check ?? (_a3.check = (payload) => {
      def.pattern.lastIndex = 0;
      if (def.pattern.test(payload.value))
        return;
      payload.issues.push({
        origin: "string",
        code: "invalid_format",
        format: def.format,
        input: payload.value,
        ...def.pattern ? { pattern: def.pattern.toString() } : {},
        inst,
        continue: !def.abort
      });
    });
  else
    (_b = inst._zod).check ?? (_b.check = () => {
    });
});
var $ZodCheckRegex = /* @__PURE__ */ $constructor("$ZodCheckRegex", (inst, def) => {
  $ZodCheckStringFormat.init(inst, def);
  inst._zod.check = (payload) => {
    def.pattern.lastIndex = 0;
    if (def.pattern.test(payload.value))
      return;
    payload.issues.push({
      origin: "string",
      code: "invalid_format",
      format: "regex",
      input: payload.value,
      pattern: def.pattern.toString(),
      inst,
      continue: !def.abort
    });
  };
});
var $ZodCheckLowerCase = /* @__PURE__ */ $constructor("$ZodCheckLowerCase", (inst, def) => {
  def.pattern ?? (def.pattern = lowercase);
  $ZodCheckStringFormat.init(inst, def);
});
var $ZodCheckUpperCase = /* @__PURE__ */ $constructor("$ZodCheckUpperCase", (inst, def) => {
  def.pattern ?? (def.pattern = uppercase);
  $ZodCheckStringFormat.init(inst, def);
});
var $ZodCheckIncludes = /* @__PURE__ */ $constructor("$ZodCheckIncludes", (inst, def) => {
  $ZodCheck.init(inst, def);
  const escapedRegex = escapeRegex(def.includes);
  const pattern = new RegExp(typeof def.position === "number" ? `^.{${def.position},}${escapedRegex}` : escapedRegex);
  def.pattern = pattern;
  inst._zod.check = (payload) => {
    if (payload.value.includes(def.includes, def.position))
      return;
    payload.issues.push({
      origin: "string",
      code: "invalid_format",
      format: "includes",
      includes: def.includes,
      input: payload.value,
      inst,
      continue: !def.abort
    });
  };
});
var $ZodCheckStartsWith = /* @__PURE__ */ $constructor("$ZodCheckStartsWith", (inst, def) => {
  $ZodCheck.init(inst, def);
  const pattern = new RegExp(`^${escapeRegex(def.prefix)}.*`);
  def.pattern ?? (def.pattern = pattern);
  inst._zod.check = (payload) => {
    if (payload.value.startsWith(def.prefix))
      return;
    payload.issues.push({
      origin: "string",
      code: "invalid_format",
      format: "starts_with",
      prefix: def.prefix,
      input: payload.value,
      inst,
      continue: !def.abort
    });
  };
});
var $ZodCheckEndsWith = /* @__PURE__ */ $constructor("$ZodCheckEndsWith", (inst, def) => {
  $ZodCheck.init(inst, def);
  const pattern = new RegExp(`.*${escapeRegex(def.suffix)}$`);
  def.pattern ?? (def.pattern = pattern);
  inst._zod.check = (payload) => {
    if (payload.value.endsWith(def.suffix))
      return;
    payload.issues.push({
      origin: "string",
      code: "invalid_format",
      format: "ends_with",
      suffix: def.suffix,
      input: payload.value,
      inst,
      continue: !def.abort
    });
  };
});
var $ZodCheckOverwrite = /* @__PURE__ */ $constructor("$ZodCheckOverwrite", (inst, def) => {
  $ZodCheck.init(inst, def);
  inst._zod.check = (payload) => {
    payload.value = def.tx(payload.value);
  };
});

// node_modules/zod/v4/core/doc.js
var Doc = class {
  constructor(args = [], closed = {}) {
    this.content = [];
    this.indent = 0;
    this.args = args;
    this.closed = closed;
  }
  // the compiler catches a child's throw and keeps writing into this doc, so the indent has to unwind with it
  indented(fn) {
    this.indent += 1;
    try {
      fn(this);
    } finally {
      this.indent -= 1;
    }
  }
  write(arg) {
    if (typeof arg === "function") {
      arg(this, { execution: "sync" });
      arg(this, { execution: "async" });
      return;
    }
    const content = arg;
    const lines = content.split("\n").filter((x) => x);
    const minIndent = Math.min(...lines.map((x) => x.length - x.trimStart().length));
    const dedented = lines.map((x) => x.slice(minIndent)).map((x) => " ".repeat(this.indent * 2) + x);
    for (const line of dedented) {
      this.content.push(line);
    }
  }
  compile() {
    const F = Function;
    const content = this?.content ?? [``];
    const factory = new F(...Object.keys(this.closed), `return function (${this.args.join(", ")}) {
${content.join("\n")}
};`);
    return factory(...Object.values(this.closed));
  }
};

// node_modules/zod/v4/core/versions.js
var version = {
  major: 4,
  minor: 6,
  patch: 7
};

// node_modules/zod/v4/core/schemas.js
var $ZodType = /* @__PURE__ */ $constructor("$ZodType", (inst, def) => {
  var _a3;
  inst ?? (inst = {});
  inst._zod.def = def;
  inst._zod.bag = inst._zod.bag || {};
  inst._zod.version = version;
  const defChecks = inst._zod.def.checks;
  const checks = inst._zod.traits.has("$ZodCheck") ? [inst, ...defChecks ?? []] : defChecks?.length ? [...defChecks] : [];
  for (const ch of checks) {
    for (const fn of ch._zod.onattach) {
      fn(inst);
    }
  }
  if (checks.length === 0) {
    (_a3 = inst._zod).deferred ?? (_a3.deferred = []);
    inst._zod.deferred?.push(() => {
      inst._zod.run = inst._zod.parse;
    });
  } else {
    const runChecks = (payload, checks2, ctx) => {
      if (payload.memo)
        return payload;
      let isAborted = aborted(payload);
      let asyncResult;
      for (const ch of checks2) {
        if (ch._zod.def.when) {
          if (explicitlyAborted(payload))
            continue;
          const shouldRun = ch._zod.def.when(payload);
          if (!shouldRun)
            continue;
        } else if (isAborted) {
          continue;
        }
        const currLen = payload.issues.length;
        const _ = ch._zod.check(payload);
        if (_ instanceof Promise && ctx?.async === false) {
          throw new $ZodAsyncError();
        }
        if (asyncResult || _ instanceof Promise) {
          asyncResult = (asyncResult ?? Promise.resolve()).then(async () => {
            await _;
            const nextLen = payload.issues.length;
            if (nextLen === currLen)
              return;
            attachSchema(payload.issues, currLen, inst);
            if (!isAborted)
              isAborted = aborted(payload, currLen);
          });
        } else {
          const nextLen = payload.issues.length;
          if (nextLen === currLen)
            continue;
          attachSchema(payload.issues, currLen, inst);
          if (!isAborted)
            isAborted = aborted(payload, currLen);
        }
      }
      if (asyncResult) {
        return asyncResult.then(() => {
          return payload;
        });
      }
      return payload;
    };
    const handleCanaryResult = (canary, payload, ctx) => {
      if (aborted(canary)) {
        canary.aborted = true;
        return canary;
      }
      const checkResult = runChecks(payload, checks, ctx);
      if (checkResult instanceof Promise) {
        if (ctx.async === false)
          throw new $ZodAsyncError();
        return checkResult.then((checkResult2) => inst._zod.parse(checkResult2, ctx));
      }
      return inst._zod.parse(checkResult, ctx);
    };
    inst._zod.run = (payload, ctx) => {
      if (ctx.skipChecks) {
        return inst._zod.parse(payload, ctx);
      }
      if (ctx.direction === "backward") {
        const canary = inst._zod.parse({ value: payload.value, issues: [] }, { ...ctx, skipChecks: true });
        if (canary instanceof Promise) {
          return canary.then((canary2) => {
            return handleCanaryResult(canary2, payload, ctx);
          });
        }
        return handleCanaryResult(canary, payload, ctx);
      }
      const result = inst._zod.parse(payload, ctx);
      if (result instanceof Promise) {
        if (ctx.async === false)
          throw new $ZodAsyncError();
        return result.then((result2) => runChecks(result2, checks, ctx));
      }
      return runChecks(result, checks, ctx);
    };
  }
}, {
  // Wrappers extend this by installing a richer factory over it; reading it eagerly would defeat the laziness.
  get "~standard"() {
    return hide(this, "~standard", standardProps(this));
  },
  set "~standard"(value) {
    own(this, "~standard", value);
  }
});
var toStandardResult = (r, ctx) => r.issues.length ? { issues: r.issues.map((iss) => finalizeIssue(iss, ctx, config())) } : { value: r.value };
async function validateAsync2(inst, value) {
  const ctx = { async: true };
  return toStandardResult(await inst._zod.run({ value, issues: [] }, ctx), ctx);
}
function standardProps(inst) {
  return {
    validate: (value) => {
      const ctx = { async: false };
      try {
        const r = inst._zod.run({ value, issues: [] }, ctx);
        if (!(r instanceof Promise))
          return toStandardResult(r, ctx);
      } catch (_) {
      }
      return validateAsync2(inst, value);
    },
    vendor: "zod",
    version: 1
  };
}
var $ZodString = /* @__PURE__ */ $constructor("$ZodString", (inst, def) => {
  $ZodType.init(inst, def);
  inst._zod.pattern = def.pattern ?? anyString;
  inst._zod.parse = (payload, _) => {
    if (def.coerce)
      try {
        payload.value = String(payload.value);
      } catch (_2) {
      }
    if (typeof payload.value === "string")
      return payload;
    payload.issues.push({
      expected: "string",
      code: "invalid_type",
      input: payload.value,
      inst
    });
    return payload;
  };
});
var $ZodStringFormat = /* @__PURE__ */ $constructor("$ZodStringFormat", (inst, def) => {
  $ZodCheckStringFormat.init(inst, def);
  $ZodString.init(inst, def);
});
var $ZodGUID = /* @__PURE__ */ $constructor("$ZodGUID", (inst, def) => {
  def.pattern ?? (def.pattern = guid);
  $ZodStringFormat.init(inst, def);
});
var $ZodUUID = /* @__PURE__ */ $constructor("$ZodUUID", (inst, def) => {
  if (def.version) {
    const versionMap = {
      v1: 1,
      v2: 2,
      v3: 3,
      v4: 4,
      v5: 5,
      v6: 6,
      v7: 7,
      v8: 8
    };
    const v = versionMap[def.version];
    if (v === void 0)
      throw new Error(`Invalid UUID version: "${def.version}"`);
    def.pattern ?? (def.pattern = uuid(v));
  } else
    def.pattern ?? (def.pattern = uuid());
  $ZodStringFormat.init(inst, def);
});
var $ZodEmail = /* @__PURE__ */ $constructor("$ZodEmail", (inst, def) => {
  def.pattern ?? (def.pattern = email);
  $ZodStringFormat.init(inst, def);
});
var URL_BAD_FORMAT = 1;
var URL_UNPARSEABLE = 2;
function canParseURL(input) {
  try {
    if (typeof URL !== "undefined" && typeof URL.canParse === "function")
      return URL.canParse(input);
    new URL(input);
    return true;
  } catch {
    return false;
  }
}
function validateURL(trimmed, def) {
  if (!("normalize" in def) && !("hostname" in def) && !("protocol" in def)) {
    return canParseURL(trimmed) || URL_UNPARSEABLE;
  }
  return parseURLObject(trimmed, def);
}
function parseURLObject(trimmed, def) {
  if (!def.normalize && def.protocol?.source === httpProtocol.source && !/^https?:\/\//i.test(trimmed)) {
    return URL_BAD_FORMAT;
  }
  try {
    if (typeof URL !== "undefined") {
      const URLStatic = URL;
      if (typeof URLStatic.parse === "function")
        return URLStatic.parse(trimmed) ?? URL_UNPARSEABLE;
    }
    return new URL(trimmed);
  } catch {
    return URL_UNPARSEABLE;
  }
}
var asciiTabOrNewline = /[\t\n\r]/g;
function stripTabAndNewline(value) {
  return value.replace(asciiTabOrNewline, "");
}
function urlHostnameOk(url, hostname3) {
  hostname3.lastIndex = 0;
  return hostname3.test(url.hostname);
}
function urlProtocolOk(url, protocol) {
  protocol.lastIndex = 0;
  return protocol.test(url.protocol.endsWith(":") ? url.protocol.slice(0, -1) : url.protocol);
}
var $ZodURL = /* @__PURE__ */ $constructor("$ZodURL", (inst, def) => {
  $ZodStringFormat.init(inst, def);
  inst._zod.check = (payload) => {
    try {
      const trimmed = payload.value.trim();
      const url = validateURL(trimmed, def);
      if (url === URL_BAD_FORMAT) {
        payload.issues.push({
          code: "invalid_format",
          format: "url",
          note: "Invalid URL format",
          input: payload.value,
          inst,
          continue: !def.abort
        });
        return;
      }
      if (url === URL_UNPARSEABLE) {
        payload.issues.push({
          code: "invalid_format",
          format: "url",
          input: payload.value,
          inst,
          continue: !def.abort
        });
        return;
      }
      if (url === true) {
        payload.value = stripTabAndNewline(trimmed);
        return;
      }
      if (def.hostname && !urlHostnameOk(url, def.hostname)) {
        payload.issues.push({
          code: "invalid_format",
          format: "url",
          note: "Invalid hostname",
          pattern: def.hostname.source,
          input: payload.value,
          inst,
          continue: !def.abort
        });
      }
      if (def.protocol && !urlProtocolOk(url, def.protocol)) {
        payload.issues.push({
          code: "invalid_format",
          format: "url",
          note: "Invalid protocol",
          pattern: def.protocol.source,
          input: payload.value,
          inst,
          continue: !def.abort
        });
      }
      payload.value = def.normalize ? url.href : stripTabAndNewline(trimmed);
      return;
    } catch (_) {
      payload.issues.push({
        code: "invalid_format",
        format: "url",
        input: payload.value,
        inst,
        continue: !def.abort
      });
    }
  };
});
var $ZodEmoji = /* @__PURE__ */ $constructor("$ZodEmoji", (inst, def) => {
  def.pattern ?? (def.pattern = emoji());
  $ZodStringFormat.init(inst, def);
});
var $ZodNanoID = /* @__PURE__ */ $constructor("$ZodNanoID", (inst, def) => {
  if (def.length !== void 0 && (!Number.isInteger(def.length) || def.length < 1))
    throw new Error(`Invalid nanoid length: ${def.length}`);
  def.pattern ?? (def.pattern = def.length === void 0 ? nanoid : nanoidOfLength(def.length));
  $ZodStringFormat.init(inst, def);
});
var $ZodCUID = /* @__PURE__ */ $constructor("$ZodCUID", (inst, def) => {
  def.pattern ?? (def.pattern = cuid);
  $ZodStringFormat.init(inst, def);
});
var $ZodCUID2 = /* @__PURE__ */ $constructor("$ZodCUID2", (inst, def) => {
  def.pattern ?? (def.pattern = cuid2);
  $ZodStringFormat.init(inst, def);
});
var $ZodULID = /* @__PURE__ */ $constructor("$ZodULID", (inst, def) => {
  def.pattern ?? (def.pattern = ulid);
  $ZodStringFormat.init(inst, def);
});
var $ZodXID = /* @__PURE__ */ $constructor("$ZodXID", (inst, def) => {
  def.pattern ?? (def.pattern = xid);
  $ZodStringFormat.init(inst, def);
});
var $ZodKSUID = /* @__PURE__ */ $constructor("$ZodKSUID", (inst, def) => {
  def.pattern ?? (def.pattern = ksuid);
  $ZodStringFormat.init(inst, def);
});
var $ZodISODateTime = /* @__PURE__ */ $constructor("$ZodISODateTime", (inst, def) => {
  def.pattern ?? (def.pattern = datetime(def));
  $ZodStringFormat.init(inst, def);
});
var $ZodISODate = /* @__PURE__ */ $constructor("$ZodISODate", (inst, def) => {
  def.pattern ?? (def.pattern = date);
  $ZodStringFormat.init(inst, def);
});
var $ZodISOTime = /* @__PURE__ */ $constructor("$ZodISOTime", (inst, def) => {
  def.pattern ?? (def.pattern = time(def));
  $ZodStringFormat.init(inst, def);
});
var $ZodISODuration = /* @__PURE__ */ $constructor("$ZodISODuration", (inst, def) => {
  def.pattern ?? (def.pattern = duration);
  $ZodStringFormat.init(inst, def);
});
var $ZodIPv4 = /* @__PURE__ */ $constructor("$ZodIPv4", (inst, def) => {
  def.pattern ?? (def.pattern = ipv4);
  $ZodStringFormat.init(inst, def);
});
var ipv6Alphabet = /^[0-9a-fA-F:.]+$/;
function isValidIPv6(value) {
  if (!ipv6Alphabet.test(value))
    return false;
  return canParseURL(`http://[${value}]`);
}
var $ZodIPv6 = /* @__PURE__ */ $constructor("$ZodIPv6", (inst, def) => {
  def.pattern ?? (def.pattern = ipv6);
  $ZodStringFormat.init(inst, def);
  inst._zod.check = (payload) => {
    if (!isValidIPv6(payload.value)) {
      payload.issues.push({
        code: "invalid_format",
        format: "ipv6",
        input: payload.value,
        inst,
        continue: !def.abort
      });
    }
  };
});
var $ZodCIDRv4 = /* @__PURE__ */ $constructor("$ZodCIDRv4", (inst, def) => {
  def.pattern ?? (def.pattern = cidrv4);
  $ZodStringFormat.init(inst, def);
});
function isValidCIDRv6(value) {
  const parts = value.split("/");
  if (parts.length !== 2)
    return false;
  const [address, prefix] = parts;
  if (!prefix)
    return false;
  const prefixNum = Number(prefix);
  if (`${prefixNum}` !== prefix)
    return false;
  if (prefixNum < 0 || prefixNum > 128)
    return false;
  return isValidIPv6(address);
}
var $ZodCIDRv6 = /* @__PURE__ */ $constructor("$ZodCIDRv6", (inst, def) => {
  def.pattern ?? (def.pattern = cidrv6);
  $ZodStringFormat.init(inst, def);
  inst._zod.check = (payload) => {
    if (!isValidCIDRv6(payload.value)) {
      payload.issues.push({
        code: "invalid_format",
        format: "cidrv6",
        input: payload.value,
        inst,
        continue: !def.abort
      });
    }
  };
});
function isValidBase64(data2) {
  if (data2 === "")
    return true;
  if (/\s/.test(data2))
    return false;
  if (data2.length % 4 !== 0)
    return false;
  try {
    atob(data2);
    return true;
  } catch {
    return false;
  }
}
var base64Charset = /^[0-9a-zA-Z+/]*={0,2}$/;
var $ZodBase64 = /* @__PURE__ */ $constructor("$ZodBase64", (inst, def) => {
  def.pattern ?? (def.pattern = base64Charset);
  $ZodStringFormat.init(inst, def);
  inst._zod.check = (payload) => {
    if (isValidBase64(payload.value))
      return;
    payload.issues.push({
      code: "invalid_format",
      format: "base64",
      input: payload.value,
      inst,
      continue: !def.abort
    });
  };
});
var base64urlCharset = /^[A-Za-z0-9_-]*$/;
function isValidBase64URL(data2) {
  if (!base64urlCharset.test(data2))
    return false;
  const base642 = data2.replace(/[-_]/g, (c) => c === "-" ? "+" : "/");
  const padded = base642.padEnd(Math.ceil(base642.length / 4) * 4, "=");
  return isValidBase64(padded);
}
var $ZodBase64URL = /* @__PURE__ */ $constructor("$ZodBase64URL", (inst, def) => {
  def.pattern ?? (def.pattern = base64urlCharset);
  $ZodStringFormat.init(inst, def);
  inst._zod.check = (payload) => {
    if (isValidBase64URL(payload.value))
      return;
    payload.issues.push({
      code: "invalid_format",
      format: "base64url",
      input: payload.value,
      inst,
      continue: !def.abort
    });
  };
});
var $ZodE164 = /* @__PURE__ */ $constructor("$ZodE164", (inst, def) => {
  def.pattern ?? (def.pattern = e164);
  $ZodStringFormat.init(inst, def);
});
function isValidJWT(token, algorithm = null) {
  try {
    const tokensParts = token.split(".");
    if (tokensParts.length !== 3)
      return false;
    const [header] = tokensParts;
    if (!header)
      return false;
    const parsedHeader = JSON.parse(atob(header));
    if ("typ" in parsedHeader && parsedHeader?.typ !== "JWT")
      return false;
    if (!parsedHeader.alg)
      return false;
    if (algorithm && (!("alg" in parsedHeader) || parsedHeader.alg !== algorithm))
      return false;
    return true;
  } catch {
    return false;
  }
}
var $ZodJWT = /* @__PURE__ */ $constructor("$ZodJWT", (inst, def) => {
  $ZodStringFormat.init(inst, def);
  inst._zod.check = (payload) => {
    if (isValidJWT(payload.value, def.alg))
      return;
    payload.issues.push({
      code: "invalid_format",
      format: "jwt",
      input: payload.value,
      inst,
      continue: !def.abort
    });
  };
});
var $ZodNumber = /* @__PURE__ */ $constructor("$ZodNumber", (inst, def) => {
  $ZodType.init(inst, def);
  inst._zod.pattern = number;
  inst._zod.parse = (payload, _ctx) => {
    if (def.coerce)
      try {
        payload.value = Number(payload.value);
      } catch (_) {
      }
    const input = payload.value;
    if (typeof input === "number" && !Number.isNaN(input) && Number.isFinite(input)) {
      return payload;
    }
    const received = typeof input === "number" ? Number.isNaN(input) ? "NaN" : !Number.isFinite(input) ? String(input) : void 0 : void 0;
    payload.issues.push({
      expected: "number",
      code: "invalid_type",
      input,
      inst,
      ...received ? { received } : {}
    });
    return payload;
  };
});
var $ZodNumberFormat = /* @__PURE__ */ $constructor("$ZodNumberFormat", (inst, def) => {
  $ZodCheckNumberFormat.init(inst, def);
  $ZodNumber.init(inst, def);
});
var $ZodBoolean = /* @__PURE__ */ $constructor("$ZodBoolean", (inst, def) => {
  $ZodType.init(inst, def);
  inst._zod.pattern = boolean;
  inst._zod.parse = (payload, _ctx) => {
    if (def.coerce)
      try {
        payload.value = Boolean(payload.value);
      } catch (_) {
      }
    const input = payload.value;
    if (typeof input === "boolean")
      return payload;
    payload.issues.push({
      expected: "boolean",
      code: "invalid_type",
      input,
      inst
    });
    return payload;
  };
});
var $ZodUnknown = /* @__PURE__ */ $constructor("$ZodUnknown", (inst, def) => {
  $ZodType.init(inst, def);
  inst._zod.parse = (payload) => payload;
});
var $ZodNever = /* @__PURE__ */ $constructor("$ZodNever", (inst, def) => {
  $ZodType.init(inst, def);
  inst._zod.parse = (payload, _ctx) => {
    payload.issues.push({
      expected: "never",
      code: "invalid_type",
      input: payload.value,
      inst
    });
    return payload;
  };
});
function capSize(inst, size2) {
  const caps = sizeCaps(inst._zod.def.checks);
  if (!caps.length)
    return;
  const cap = Math.min(...caps.map((c) => c[0]));
  const parse4 = inst._zod.parse;
  inst._zod.parse = (payload, ctx) => {
    const n = size2(payload.value);
    if (n > cap && !ctx?.skipChecks && ctx?.direction !== "backward") {
      for (const [max, ch] of sizeCaps(inst._zod.def.checks)) {
        if (n > max && ch._zod.def.when(payload)) {
          const start = payload.issues.length;
          ch._zod.check(payload);
          payload.issues[start].continue = false;
          attachSchema(payload.issues, start, inst);
          return payload;
        }
      }
    }
    return parse4(payload, ctx);
  };
}
var arraySize = (input) => Array.isArray(input) ? input.length : -1;
function handleArrayResult(result, final, index) {
  if (result.issues.length) {
    final.issues.push(...prefixIssues(index, result.issues));
  }
  final.value[index] = result.value;
}
var $ZodArray = /* @__PURE__ */ $constructor("$ZodArray", (inst, def) => {
  $ZodType.init(inst, def);
  const memo2 = globalConfig.memoizer;
  memo2?.attach(inst);
  inst._zod.parse = (payload, ctx) => {
    const input = payload.value;
    if (!Array.isArray(input)) {
      payload.issues.push({
        expected: "array",
        code: "invalid_type",
        input,
        inst
      });
      return payload;
    }
    payload.value = memo2 ? memo2.alloc(inst, payload, Array(input.length), ctx) : Array(input.length);
    const proms = [];
    const abortEarly = ctx?.abortEarly;
    for (let i = 0; i < input.length; i++) {
      const item = input[i];
      const result = def.element._zod.run({
        value: item,
        issues: []
      }, ctx);
      if (result instanceof Promise) {
        proms.push(result.then((result2) => handleArrayResult(result2, payload, i)));
      } else {
        handleArrayResult(result, payload, i);
        if (abortEarly && result.issues.length !== 0 && aborted(result))
          break;
      }
    }
    if (proms.length) {
      return Promise.all(proms).then(() => payload);
    }
    return payload;
  };
  capSize(inst, arraySize);
});
function handlePropertyResult(result, final, key2, input, optin, optout) {
  const isPresent = key2 in input;
  const isOptionalOut = optout === "optional";
  if (!isPresent && isOptionalOut && optin === "optional") {
    return;
  }
  if (result.issues.length) {
    if (optin !== void 0 && isOptionalOut && !isPresent) {
      return;
    }
    final.issues.push(...prefixIssues(key2, result.issues));
  }
  if (!isPresent && optin === void 0) {
    if (!result.issues.length) {
      final.issues.push({
        code: "invalid_type",
        expected: "nonoptional",
        input: void 0,
        path: [key2]
      });
    }
    return;
  }
  if (result.value === void 0) {
    if (isPresent || optin === "defaulted" && !isOptionalOut) {
      final.value[key2] = void 0;
    }
  } else {
    final.value[key2] = result.value;
  }
}
var NO_SYMBOL_KEYS = [];
function normalizeDef(def) {
  const keys = Object.keys(def.shape);
  const ownSymbols = Object.getOwnPropertySymbols(def.shape);
  const symbolKeys = ownSymbols.length ? ownSymbols : NO_SYMBOL_KEYS;
  const allKeys = symbolKeys.length ? [...keys, ...symbolKeys] : keys;
  for (const k of allKeys) {
    if (!def.shape?.[k]?._zod?.traits?.has("$ZodType")) {
      throw new Error(`Invalid element at key "${String(k)}": expected a Zod schema`);
    }
  }
  const okeys = optionalKeys(def.shape);
  return {
    ...def,
    allKeys,
    symbolKeys,
    // string-only: handleCatchall matches it against `for...in`, which never yields a symbol
    keySet: new Set(keys),
    numKeys: keys.length,
    optionalKeys: new Set(okeys)
  };
}
function handleCatchall(proms, input, payload, ctx, def, inst, abortEarly) {
  const unrecognized = [];
  const keySet = def.keySet;
  const _catchall = def.catchall._zod;
  const t = _catchall.def.type;
  const optin = _catchall.optin;
  const optout = _catchall.optout;
  let seen = 0;
  for (const key2 in input) {
    if (abortEarly && payload.issues.length !== seen) {
      if (aborted(payload, seen))
        break;
      seen = payload.issues.length;
    }
    if (keySet.has(key2))
      continue;
    if (key2 === "__proto__") {
      if (t === "never")
        unrecognized.push(key2);
      continue;
    }
    if (t === "never") {
      unrecognized.push(key2);
      continue;
    }
    const r = _catchall.run({ value: input[key2], issues: [] }, ctx);
    if (r instanceof Promise) {
      proms.push(r.then((r2) => handlePropertyResult(r2, payload, key2, input, optin, optout)));
    } else {
      handlePropertyResult(r, payload, key2, input, optin, optout);
    }
  }
  if (unrecognized.length) {
    payload.issues.push({
      code: "unrecognized_keys",
      keys: unrecognized,
      input,
      inst,
      // Describes the shape of the input, not the validity of the parsed value, so it never aborts. The parse still fails; the schema's own checks just get to run first, and an enclosing intersection can reconcile the key against a sibling operand.
      continue: true
    });
  }
  if (!proms.length)
    return payload;
  return Promise.all(proms).then(() => {
    return payload;
  });
}
var $ZodObject = /* @__PURE__ */ $constructor("$ZodObject", (inst, def) => {
  $ZodType.init(inst, def);
  const desc = Object.getOwnPropertyDescriptor(def, "shape");
  const sh = desc?.get ? desc.get.raw : def.shape ?? {};
  if (sh) {
    const get = () => {
      const newSh = { ...sh };
      Object.defineProperty(def, "shape", { value: newSh });
      get.raw = newSh;
      return newSh;
    };
    get.raw = sh;
    Object.defineProperty(def, "shape", { get });
  }
  const _normalized = cached(() => normalizeDef(def));
  defineLazyInternal(inst, "propValues", (zod) => {
    const shape = zod.def.shape;
    const propValues = {};
    for (const key2 in shape) {
      const field = shape[key2]._zod;
      if (field.values) {
        if (!Object.prototype.hasOwnProperty.call(propValues, key2)) {
          assignProp(propValues, key2, /* @__PURE__ */ new Set());
        }
        for (const v of field.values)
          propValues[key2].add(v);
        if (field.optin !== void 0)
          propValues[key2].add(void 0);
      }
    }
    return propValues;
  });
  const isObject3 = isObject2;
  const catchall = def.catchall;
  let value;
  const memo2 = globalConfig.memoizer;
  memo2?.attach(inst);
  inst._zod.parse = (payload, ctx) => {
    value ?? (value = _normalized.value);
    const input = payload.value;
    if (!isObject3(input)) {
      payload.issues.push({
        expected: "object",
        code: "invalid_type",
        input,
        inst
      });
      return payload;
    }
    payload.value = memo2 ? memo2.alloc(inst, payload, {}, ctx) : {};
    const proms = [];
    const shape = value.shape;
    const abortEarly = ctx?.abortEarly;
    let seen = payload.issues.length;
    for (const key2 of value.allKeys) {
      if (abortEarly && payload.issues.length !== seen) {
        if (aborted(payload, seen))
          break;
        seen = payload.issues.length;
      }
      if (key2 === "__proto__")
        continue;
      const el = shape[key2];
      const optin = el._zod.optin;
      const optout = el._zod.optout;
      const r = el._zod.run({ value: input[key2], issues: [] }, ctx);
      if (r instanceof Promise) {
        proms.push(r.then((r2) => handlePropertyResult(r2, payload, key2, input, optin, optout)));
      } else {
        handlePropertyResult(r, payload, key2, input, optin, optout);
      }
    }
    if (!catchall) {
      return proms.length ? Promise.all(proms).then(() => payload) : payload;
    }
    return handleCatchall(proms, input, payload, ctx, _normalized.value, inst, abortEarly === true);
  };
});
var $ZodObjectJIT = /* @__PURE__ */ $constructor("$ZodObjectJIT", (inst, def) => {
  $ZodObject.init(inst, def);
  const superParse = inst._zod.parse;
  const _normalized = cached(() => normalizeDef(def));
  const memo2 = globalConfig.memoizer;
  const generateFastpass = (shape) => {
    const normalized = _normalized.value;
    const syms = normalized.symbolKeys;
    const doc = new Doc(["payload", "ctx"], { shape, inst, memo: memo2, syms });
    const parseStr = (k) => `shape[${k}]._zod.run({ value: input[${k}], issues: [] }, ctx)`;
    const prefixStr = (id, k) => `
          let ${id}_ab = false;
          for (let i = 0; i < ${id}.issues.length; i++) {
            const iss = ${id}.issues[i];
            iss.path = iss.path ? [${k}, ...iss.path] : [${k}];
            payload.issues.push(iss);
            if (iss.continue !== true) ${id}_ab = true;
          }
          if (${id}_ab && ctx && ctx.abortEarly) {
            payload.value = newResult;
            return payload;
          }`;
    doc.write(`const input = payload.value;`);
    const ids = /* @__PURE__ */ Object.create(null);
    let counter = 0;
    for (const key2 of normalized.allKeys) {
      ids[key2] = `key_${counter++}`;
    }
    doc.write(memo2 ? `const newResult = memo.alloc(inst, payload, {}, ctx);` : `const newResult = {};`);
    for (const key2 of normalized.allKeys) {
      if (key2 === "__proto__")
        continue;
      const id = ids[key2];
      const k = typeof key2 === "symbol" ? `syms[${syms.indexOf(key2)}]` : esc(key2);
      const isPresent = `${k} in input`;
      const schema = shape[key2];
      const optin = schema?._zod?.optin;
      const isOptionalIn = optin !== void 0;
      const isOptionalOut = schema?._zod?.optout === "optional";
      doc.write(`const ${id} = ${parseStr(k)};`);
      if (isOptionalIn && isOptionalOut) {
        const assign = optin === "optional" ? `${id}_present` : `${id}.value !== undefined || ${id}_present`;
        doc.write(`
        const ${id}_present = ${isPresent};
        if (!${id}.issues.length || ${id}_present) {
          if (${id}.issues.length) {${prefixStr(id, k)}
          }

          if (${assign}) {
            newResult[${k}] = ${id}.value;
          }
        }

      `);
      } else if (!isOptionalIn) {
        doc.write(`
        const ${id}_present = ${isPresent};
        if (${id}.issues.length) {${prefixStr(id, k)}
        }
        if (!${id}_present && !${id}.issues.length) {
          payload.issues.push({
            code: "invalid_type",
            expected: "nonoptional",
            input: undefined,
            path: [${k}]
          });
          if (ctx && ctx.abortEarly) {
            payload.value = newResult;
            return payload;
          }
        }

        if (${id}_present) {
          newResult[${k}] = ${id}.value;
        }

      `);
      } else {
        doc.write(`
        if (${id}.issues.length) {${prefixStr(id, k)}
        }
      `);
        if (optin === "defaulted") {
          doc.write(`newResult[${k}] = ${id}.value;`);
        } else {
          doc.write(`
        if (${id}.value !== undefined || ${isPresent}) {
          newResult[${k}] = ${id}.value;
        }
      `);
        }
      }
    }
    doc.write(`payload.value = newResult;`);
    doc.write(`return payload;`);
    return doc.compile();
  };
  let fastpass;
  const isObject3 = isObject2;
  const jit = !globalConfig.jitless;
  const allowsEval2 = allowsEval;
  const fastEnabled = jit && allowsEval2.value;
  const catchall = def.catchall;
  let value;
  inst._zod.parse = (payload, ctx) => {
    value ?? (value = _normalized.value);
    const input = payload.value;
    if (!isObject3(input)) {
      payload.issues.push({
        expected: "object",
        code: "invalid_type",
        input,
        inst
      });
      return payload;
    }
    if (jit && fastEnabled && ctx?.async === false && ctx.jitless !== true) {
      if (!fastpass)
        fastpass = generateFastpass(def.shape);
      payload = fastpass(payload, ctx);
      if (!catchall)
        return payload;
      return handleCatchall([], input, payload, ctx, value, inst, ctx?.abortEarly === true);
    }
    return superParse(payload, ctx);
  };
});
function handleUnionResults(results, final, inst, ctx) {
  for (const result of results) {
    if (result.issues.length === 0) {
      final.value = result.value;
      return final;
    }
  }
  const nonaborted = results.filter((r) => !aborted(r));
  if (nonaborted.length === 1) {
    final.value = nonaborted[0].value;
    return nonaborted[0];
  }
  final.issues.push({
    code: "invalid_union",
    input: final.value,
    inst,
    errors: results.map((result) => result.issues.map((iss) => finalizeIssue(iss, ctx, config())))
  });
  return final;
}
var $ZodUnion = /* @__PURE__ */ $constructor("$ZodUnion", (inst, def) => {
  $ZodType.init(inst, def);
  defineLazyInternal(inst, "optin", (zod) => zod.def.options.some((o) => o._zod.optin === "defaulted") ? "defaulted" : zod.def.options.some((o) => o._zod.optin !== void 0) ? "optional" : void 0);
  defineLazyInternal(inst, "optout", (zod) => zod.def.options.some((o) => o._zod.optout === "optional") ? "optional" : void 0);
  defineLazyInternal(inst, "values", (zod) => {
    if (zod.def.options.every((o) => o._zod.values)) {
      return new Set(zod.def.options.flatMap((option) => Array.from(option._zod.values)));
    }
    return void 0;
  });
  defineLazyInternal(inst, "pattern", (zod) => {
    if (zod.def.options.every((o) => o._zod.pattern)) {
      const patterns = zod.def.options.map((o) => o._zod.pattern);
      return new RegExp(`^(${patterns.map((p) => cleanRegex(p.source)).join("|")})$`);
    }
    return void 0;
  });
  const first = def.options.length === 1 ? def.options[0]._zod.run : null;
  inst._zod.parse = (payload, ctx) => {
    if (first) {
      return first(payload, ctx);
    }
    let async = false;
    const results = [];
    for (const option of def.options) {
      const result = option._zod.run({
        value: payload.value,
        issues: []
      }, ctx);
      if (result instanceof Promise) {
        results.push(result);
        async = true;
      } else {
        if (result.issues.length === 0)
          return result;
        results.push(result);
      }
    }
    if (!async)
      return handleUnionResults(results, payload, inst, ctx);
    return Promise.all(results).then((results2) => {
      return handleUnionResults(results2, payload, inst, ctx);
    });
  };
});
var $ZodIntersection = /* @__PURE__ */ $constructor("$ZodIntersection", (inst, def) => {
  $ZodType.init(inst, def);
  inst._zod.parse = (payload, ctx) => {
    const input = payload.value;
    const left = def.left._zod.run({ value: input, issues: [] }, ctx);
    const right = def.right._zod.run({ value: input, issues: [] }, ctx);
    const async = left instanceof Promise || right instanceof Promise;
    if (async) {
      return Promise.all([left, right]).then(([left2, right2]) => {
        return handleIntersectionResults(payload, left2, right2);
      });
    }
    return handleIntersectionResults(payload, left, right);
  };
});
function mergeValues(a, b) {
  if (a === b) {
    return { valid: true, data: a };
  }
  if (a instanceof Date && b instanceof Date && +a === +b) {
    return { valid: true, data: a };
  }
  if (isPlainObject(a) && isPlainObject(b)) {
    const bKeys = Object.keys(b);
    const sharedKeys = Object.keys(a).filter((key2) => bKeys.indexOf(key2) !== -1);
    const newObj = { ...a, ...b };
    if (Object.prototype.hasOwnProperty.call(newObj, "__proto__"))
      delete newObj.__proto__;
    for (const key2 of sharedKeys) {
      if (key2 === "__proto__")
        continue;
      const sharedValue = mergeValues(a[key2], b[key2]);
      if (!sharedValue.valid) {
        return {
          valid: false,
          mergeErrorPath: [key2, ...sharedValue.mergeErrorPath]
        };
      }
      newObj[key2] = sharedValue.data;
    }
    return { valid: true, data: newObj };
  }
  if (Array.isArray(a) && Array.isArray(b)) {
    if (a.length !== b.length) {
      return { valid: false, mergeErrorPath: [] };
    }
    const newArray = [];
    for (let index = 0; index < a.length; index++) {
      const itemA = a[index];
      const itemB = b[index];
      const sharedValue = mergeValues(itemA, itemB);
      if (!sharedValue.valid) {
        return {
          valid: false,
          mergeErrorPath: [index, ...sharedValue.mergeErrorPath]
        };
      }
      newArray.push(sharedValue.data);
    }
    return { valid: true, data: newArray };
  }
  return { valid: false, mergeErrorPath: [] };
}
function handleIntersectionResults(result, left, right) {
  const unrecKeys = /* @__PURE__ */ new Map();
  let unrecIssue;
  const keyIssues = /* @__PURE__ */ new Map();
  const collect = (iss, side) => {
    let keys;
    if (iss.code === "unrecognized_keys" && !iss.path?.length) {
      unrecIssue ?? (unrecIssue = iss);
      keys = iss.keys;
    } else if (iss.code === "invalid_key" && iss.origin === "record" && iss.path?.length === 1) {
      const k = String(iss.path[0]);
      if (!keyIssues.has(k))
        keyIssues.set(k, iss);
      keys = [k];
    } else {
      return false;
    }
    for (const k of keys) {
      if (!unrecKeys.has(k))
        unrecKeys.set(k, {});
      unrecKeys.get(k)[side] = true;
    }
    return true;
  };
  for (const iss of left.issues) {
    if (!collect(iss, "l"))
      result.issues.push(iss);
  }
  for (const iss of right.issues) {
    if (!collect(iss, "r"))
      result.issues.push(iss);
  }
  const bothKeys = [...unrecKeys].filter(([, f]) => f.l && f.r).map(([k]) => k);
  if (bothKeys.length) {
    const aggregated = unrecIssue ? bothKeys.filter((k) => unrecIssue.keys.includes(k)) : [];
    if (aggregated.length)
      result.issues.push({ ...unrecIssue, keys: aggregated });
    for (const k of bothKeys) {
      if (!aggregated.includes(k) && keyIssues.has(k))
        result.issues.push(keyIssues.get(k));
    }
  }
  const merged = mergeValues(left.value, right.value);
  if (!merged.valid) {
    if (aborted(result))
      return result;
    throw new Error(`Unmergable intersection. Error path: ${JSON.stringify(merged.mergeErrorPath)}`);
  }
  result.value = merged.data;
  return result;
}
var $ZodTuple = /* @__PURE__ */ $constructor("$ZodTuple", (inst, def) => {
  $ZodType.init(inst, def);
  const items2 = def.items;
  const memo2 = globalConfig.memoizer;
  memo2?.attach(inst);
  inst._zod.parse = (payload, ctx) => {
    const input = payload.value;
    if (!Array.isArray(input)) {
      payload.issues.push({
        input,
        inst,
        expected: "tuple",
        code: "invalid_type"
      });
      return payload;
    }
    payload.value = memo2 ? memo2.alloc(inst, payload, [], ctx) : [];
    const proms = [];
    const optinStart = getTupleOptStart(items2, "optin");
    const optoutStart = getTupleOptStart(items2, "optout");
    if (!def.rest) {
      if (input.length < optinStart) {
        payload.issues.push({
          code: "too_small",
          minimum: optinStart,
          inclusive: true,
          input,
          inst,
          origin: "array"
        });
        return payload;
      }
      if (input.length > items2.length) {
        payload.issues.push({
          code: "too_big",
          maximum: items2.length,
          inclusive: true,
          input,
          inst,
          origin: "array"
        });
      }
    }
    const itemResults = new Array(items2.length);
    const abortEarly = def.rest ? ctx?.abortEarly : void 0;
    let itemAborted = false;
    for (let i = 0; i < items2.length; i++) {
      const r = items2[i]._zod.run({ value: input[i], issues: [] }, ctx);
      if (r instanceof Promise) {
        proms.push(r.then((rr) => {
          itemResults[i] = rr;
        }));
      } else {
        itemResults[i] = r;
        if (abortEarly && !itemAborted && r.issues.length)
          itemAborted = aborted(r);
      }
    }
    if (def.rest && !itemAborted) {
      let i = items2.length - 1;
      const rest = input.slice(items2.length);
      let seen = payload.issues.length;
      for (const el of rest) {
        if (abortEarly && payload.issues.length !== seen) {
          if (aborted(payload, seen))
            break;
          seen = payload.issues.length;
        }
        i++;
        const result = def.rest._zod.run({ value: el, issues: [] }, ctx);
        if (result instanceof Promise) {
          proms.push(result.then((r) => handleTupleResult(r, payload, i)));
        } else {
          handleTupleResult(result, payload, i);
        }
      }
    }
    if (proms.length) {
      return Promise.all(proms).then(() => handleTupleResults(itemResults, payload, items2, input, optoutStart));
    }
    return handleTupleResults(itemResults, payload, items2, input, optoutStart);
  };
});
function getTupleOptStart(items2, key2) {
  for (let i = items2.length - 1; i >= 0; i--) {
    const omittable = key2 === "optin" ? items2[i]._zod.optin !== void 0 : items2[i]._zod.optout === "optional";
    if (!omittable)
      return i + 1;
  }
  return 0;
}
function handleTupleResult(result, final, index) {
  if (result.issues.length) {
    final.issues.push(...prefixIssues(index, result.issues));
  }
  final.value[index] = result.value;
}
function handleTupleResults(itemResults, final, items2, input, optoutStart) {
  for (let i = 0; i < items2.length; i++) {
    const r = itemResults[i];
    const isPresent = i < input.length;
    if (!isPresent && i >= optoutStart && items2[i]._zod.optin === "optional") {
      final.value.length = i;
      break;
    }
    if (r.issues.length) {
      if (!isPresent && i >= optoutStart) {
        final.value.length = i;
        break;
      }
      final.issues.push(...prefixIssues(i, r.issues));
    }
    final.value[i] = r.value;
  }
  for (let i = final.value.length - 1; i >= input.length; i--) {
    if (items2[i]._zod.optout === "optional" && final.value[i] === void 0) {
      final.value.length = i;
    } else {
      break;
    }
  }
  return final;
}
var $ZodRecord = /* @__PURE__ */ $constructor("$ZodRecord", (inst, def) => {
  $ZodType.init(inst, def);
  const memo2 = globalConfig.memoizer;
  memo2?.attach(inst);
  inst._zod.parse = (payload, ctx) => {
    const input = payload.value;
    if (!isPlainObject(input)) {
      payload.issues.push({
        expected: "record",
        code: "invalid_type",
        input,
        inst
      });
      return payload;
    }
    const proms = [];
    const values = def.keyType._zod.values;
    if (values && !def.partial) {
      payload.value = memo2 ? memo2.alloc(inst, payload, {}, ctx) : {};
      const recordKeys = /* @__PURE__ */ new Set();
      for (const key2 of values) {
        if (typeof key2 === "string" || typeof key2 === "number" || typeof key2 === "symbol") {
          recordKeys.add(typeof key2 === "number" ? key2.toString() : key2);
          if (key2 === "__proto__")
            continue;
          const keyResult = def.keyType._zod.run({ value: key2, issues: [] }, ctx);
          if (keyResult instanceof Promise) {
            throw new Error("Async schemas not supported in object keys currently");
          }
          if (keyResult.issues.length) {
            payload.issues.push({
              code: "invalid_key",
              origin: "record",
              issues: keyResult.issues.map((iss) => finalizeIssue(iss, ctx, config())),
              input: key2,
              path: [key2],
              inst
            });
            continue;
          }
          const outKey = keyResult.value;
          if (outKey === "__proto__")
            continue;
          const result = def.valueType._zod.run({ value: input[key2], issues: [] }, ctx);
          if (result instanceof Promise) {
            proms.push(result.then((result2) => {
              if (result2.issues.length) {
                payload.issues.push(...prefixIssues(key2, result2.issues));
              }
              payload.value[outKey] = result2.value;
            }));
          } else {
            if (result.issues.length) {
              payload.issues.push(...prefixIssues(key2, result.issues));
            }
            payload.value[outKey] = result.value;
          }
        }
      }
      let unrecognized;
      for (const key2 in input) {
        if (!recordKeys.has(key2)) {
          if (def.mode === "loose") {
            if (key2 === "__proto__")
              continue;
            payload.value[key2] = input[key2];
          } else {
            unrecognized = unrecognized ?? [];
            unrecognized.push(key2);
          }
        }
      }
      if (unrecognized && unrecognized.length > 0) {
        payload.issues.push({
          code: "unrecognized_keys",
          input,
          inst,
          keys: unrecognized,
          continue: true
        });
      }
    } else {
      payload.value = memo2 ? memo2.alloc(inst, payload, {}, ctx) : {};
      let unrecognized;
      for (const key2 of Reflect.ownKeys(input)) {
        if (key2 === "__proto__")
          continue;
        if (!Object.prototype.propertyIsEnumerable.call(input, key2))
          continue;
        let keyResult = def.keyType._zod.run({ value: key2, issues: [] }, ctx);
        if (keyResult instanceof Promise) {
          throw new Error("Async schemas not supported in object keys currently");
        }
        const checkNumericKey = typeof key2 === "string" && number.test(key2) && keyResult.issues.length;
        if (checkNumericKey) {
          const retryResult = def.keyType._zod.run({ value: Number(key2), issues: [] }, ctx);
          if (retryResult instanceof Promise) {
            throw new Error("Async schemas not supported in object keys currently");
          }
          if (retryResult.issues.length === 0) {
            keyResult = retryResult;
          }
        }
        if (keyResult.issues.length) {
          if (def.mode === "loose") {
            payload.value[key2] = input[key2];
          } else if (values) {
            unrecognized = unrecognized ?? [];
            unrecognized.push(key2);
          } else {
            payload.issues.push({
              code: "invalid_key",
              origin: "record",
              issues: keyResult.issues.map((iss) => finalizeIssue(iss, ctx, config())),
              input: key2,
              path: [key2],
              inst
            });
          }
          continue;
        }
        const outKey = keyResult.value;
        if (outKey === "__proto__")
          continue;
        const result = def.valueType._zod.run({ value: input[key2], issues: [] }, ctx);
        if (result instanceof Promise) {
          proms.push(result.then((result2) => {
            if (result2.issues.length) {
              payload.issues.push(...prefixIssues(key2, result2.issues));
            }
            payload.value[outKey] = result2.value;
          }));
        } else {
          if (result.issues.length) {
            payload.issues.push(...prefixIssues(key2, result.issues));
          }
          payload.value[outKey] = result.value;
        }
      }
      if (unrecognized && unrecognized.length > 0) {
        payload.issues.push({
          code: "unrecognized_keys",
          input,
          inst,
          keys: unrecognized,
          continue: true
        });
      }
    }
    if (proms.length) {
      return Promise.all(proms).then(() => payload);
    }
    return payload;
  };
});
var $ZodEnum = /* @__PURE__ */ $constructor("$ZodEnum", (inst, def) => {
  $ZodType.init(inst, def);
  const values = getEnumValues(def.entries);
  const valuesSet = new Set(values);
  inst._zod.values = valuesSet;
  defineLazyInternal(inst, "pattern", (zod) => {
    const patternValues = getEnumValues(zod.def.entries).filter((k) => propertyKeyTypes.has(typeof k));
    return new RegExp(patternValues.length ? `^(${patternValues.map((o) => escapeRegex(o.toString())).join("|")})$` : "^[^\\s\\S]$");
  });
  inst._zod.parse = (payload, _ctx) => {
    const input = payload.value;
    if (valuesSet.has(input)) {
      return payload;
    }
    payload.issues.push({
      code: "invalid_value",
      values,
      input,
      inst
    });
    return payload;
  };
});
var $ZodLiteral = /* @__PURE__ */ $constructor("$ZodLiteral", (inst, def) => {
  $ZodType.init(inst, def);
  const values = new Set(def.values);
  inst._zod.values = values;
  defineLazyInternal(inst, "pattern", (zod) => {
    const vals = zod.def.values;
    return new RegExp(vals.length ? `^(${vals.map((o) => typeof o === "string" ? escapeRegex(o) : o ? escapeRegex(o.toString()) : String(o)).join("|")})$` : "^[^\\s\\S]$");
  });
  inst._zod.parse = (payload, _ctx) => {
    const input = payload.value;
    if (values.has(input)) {
      return payload;
    }
    payload.issues.push({
      code: "invalid_value",
      values: def.values,
      input,
      inst
    });
    return payload;
  };
});
var $ZodTransform = /* @__PURE__ */ $constructor("$ZodTransform", (inst, def) => {
  $ZodType.init(inst, def);
  inst._zod.optin = "optional";
  globalConfig.memoizer?.guard(inst);
  inst._zod.parse = (payload, ctx) => {
    if (ctx.direction === "backward") {
      throw new $ZodEncodeError(inst.constructor.name);
    }
    const _out = def.transform(payload.value, payload);
    if (ctx.async) {
      const output = _out instanceof Promise ? _out : Promise.resolve(_out);
      return output.then((output2) => {
        payload.value = output2;
        return payload;
      });
    }
    if (_out instanceof Promise) {
      throw new $ZodAsyncError();
    }
    payload.value = _out;
    return payload;
  };
});
function handleOptionalResult(payload, result) {
  payload.value = result.issues.length ? void 0 : result.value;
  return payload;
}
var $ZodOptional = /* @__PURE__ */ $constructor("$ZodOptional", (inst, def) => {
  $ZodType.init(inst, def);
  defineLazyInternal(inst, "optin", (zod) => zod.def.innerType._zod.optin === "defaulted" ? "defaulted" : "optional");
  inst._zod.optout = "optional";
  defineLazyInternal(inst, "values", (zod) => {
    const values = zod.def.innerType._zod.values;
    return values ? /* @__PURE__ */ new Set([...values, void 0]) : void 0;
  });
  defineLazyInternal(inst, "pattern", (zod) => {
    const pattern = zod.def.innerType._zod.pattern;
    return pattern ? new RegExp(`^(${cleanRegex(pattern.source)})?$`) : void 0;
  });
  inst._zod.parse = (payload, ctx) => {
    if (payload.value === void 0) {
      if (def.innerType._zod.optin !== "defaulted")
        return payload;
      const result = def.innerType._zod.run({ value: payload.value, issues: [] }, ctx);
      if (result instanceof Promise)
        return result.then((result2) => handleOptionalResult(payload, result2));
      return handleOptionalResult(payload, result);
    }
    return def.innerType._zod.run(payload, ctx);
  };
});
var $ZodExactOptional = /* @__PURE__ */ $constructor("$ZodExactOptional", (inst, def) => {
  $ZodOptional.init(inst, def);
  defineLazyInternal(inst, "values", (zod) => zod.def.innerType._zod.values);
  defineLazyInternal(inst, "pattern", (zod) => zod.def.innerType._zod.pattern);
  inst._zod.parse = (payload, ctx) => {
    return def.innerType._zod.run(payload, ctx);
  };
});
var $ZodNullable = /* @__PURE__ */ $constructor("$ZodNullable", (inst, def) => {
  $ZodType.init(inst, def);
  defineLazyInternal(inst, "optin", (zod) => zod.def.innerType._zod.optin);
  defineLazyInternal(inst, "optout", (zod) => zod.def.innerType._zod.optout);
  defineLazyInternal(inst, "pattern", (zod) => {
    const pattern = zod.def.innerType._zod.pattern;
    return pattern ? new RegExp(`^(${cleanRegex(pattern.source)}|null)$`) : void 0;
  });
  defineLazyInternal(inst, "values", (zod) => {
    return zod.def.innerType._zod.values ? /* @__PURE__ */ new Set([...zod.def.innerType._zod.values, null]) : void 0;
  });
  inst._zod.parse = (payload, ctx) => {
    if (payload.value === null)
      return payload;
    return def.innerType._zod.run(payload, ctx);
  };
});
var $ZodDefault = /* @__PURE__ */ $constructor("$ZodDefault", (inst, def) => {
  $ZodType.init(inst, def);
  inst._zod.optin = "defaulted";
  defineLazyInternal(inst, "values", (zod) => zod.def.innerType._zod.values);
  inst._zod.parse = (payload, ctx) => {
    if (ctx.direction === "backward") {
      return def.innerType._zod.run(payload, ctx);
    }
    if (payload.value === void 0) {
      payload.value = def.defaultValue;
      return payload;
    }
    const result = def.innerType._zod.run(payload, ctx);
    if (result instanceof Promise) {
      return result.then((result2) => handleDefaultResult(result2, def));
    }
    return handleDefaultResult(result, def);
  };
});
function handleDefaultResult(payload, def) {
  if (payload.value === void 0) {
    payload.value = def.defaultValue;
  }
  return payload;
}
var $ZodPrefault = /* @__PURE__ */ $constructor("$ZodPrefault", (inst, def) => {
  $ZodType.init(inst, def);
  inst._zod.optin = "defaulted";
  defineLazyInternal(inst, "values", (zod) => zod.def.innerType._zod.values);
  inst._zod.parse = (payload, ctx) => {
    if (ctx.direction === "backward") {
      return def.innerType._zod.run(payload, ctx);
    }
    if (payload.value === void 0) {
      payload.value = def.defaultValue;
    }
    return def.innerType._zod.run(payload, ctx);
  };
});
var $ZodNonOptional = /* @__PURE__ */ $constructor("$ZodNonOptional", (inst, def) => {
  $ZodType.init(inst, def);
  defineLazyInternal(inst, "values", (zod) => {
    const v = zod.def.innerType._zod.values;
    return v ? new Set([...v].filter((x) => x !== void 0)) : void 0;
  });
  inst._zod.parse = (payload, ctx) => {
    const result = def.innerType._zod.run(payload, ctx);
    if (result instanceof Promise) {
      return result.then((result2) => handleNonOptionalResult(result2, inst));
    }
    return handleNonOptionalResult(result, inst);
  };
});
function handleNonOptionalResult(payload, inst) {
  if (!payload.issues.length && payload.value === void 0) {
    payload.issues.push({
      code: "invalid_type",
      expected: "nonoptional",
      input: payload.value,
      inst
    });
  }
  return payload;
}
function handleCatchResult(payload, result, def, ctx) {
  if (!result.issues.length) {
    payload.value = result.value;
    if (result.memo)
      payload.memo = true;
    return payload;
  }
  payload.value = def.catchValue({
    ...result,
    value: payload.value,
    error: {
      issues: result.issues.map((iss) => finalizeIssue(iss, ctx, config()))
    },
    input: payload.value
  });
  return payload;
}
var $ZodCatch = /* @__PURE__ */ $constructor("$ZodCatch", (inst, def) => {
  $ZodType.init(inst, def);
  defineLazyInternal(inst, "optin", (zod) => zod.def.innerType._zod.optin === "defaulted" ? "defaulted" : "optional");
  defineLazyInternal(inst, "optout", (zod) => zod.def.innerType._zod.optout);
  defineLazyInternal(inst, "values", (zod) => zod.def.innerType._zod.values);
  inst._zod.parse = (payload, ctx) => {
    if (ctx.direction === "backward") {
      return def.innerType._zod.run(payload, ctx);
    }
    const result = def.innerType._zod.run({ value: payload.value, issues: [] }, ctx);
    if (result instanceof Promise) {
      return result.then((result2) => handleCatchResult(payload, result2, def, ctx));
    }
    return handleCatchResult(payload, result, def, ctx);
  };
});
var $ZodPipe = /* @__PURE__ */ $constructor("$ZodPipe", (inst, def) => {
  $ZodType.init(inst, def);
  defineLazyInternal(inst, "values", (zod) => zod.def.in._zod.values);
  defineLazyInternal(inst, "optin", (zod) => zod.def.in._zod.optin);
  defineLazyInternal(inst, "optout", (zod) => zod.def.out._zod.optout);
  defineLazyInternal(inst, "propValues", (zod) => zod.def.in._zod.propValues);
  inst._zod.parse = (payload, ctx) => {
    if (ctx.direction === "backward") {
      const right = def.out._zod.run(payload, ctx);
      if (right instanceof Promise) {
        return right.then((right2) => handlePipeResult(right2, def.in, ctx));
      }
      return handlePipeResult(right, def.in, ctx);
    }
    const left = def.in._zod.run(payload, ctx);
    if (left instanceof Promise) {
      return left.then((left2) => handlePipeResult(left2, def.out, ctx));
    }
    return handlePipeResult(left, def.out, ctx);
  };
});
function handlePipeResult(left, next2, ctx) {
  if (left.issues.some((iss) => iss.code !== "unrecognized_keys")) {
    left.aborted = true;
    return left;
  }
  return next2._zod.run({ value: left.value, issues: left.issues }, ctx);
}
var $ZodPreprocess = /* @__PURE__ */ $constructor("$ZodPreprocess", (inst, def) => {
  $ZodPipe.init(inst, def);
});
var $ZodReadonly = /* @__PURE__ */ $constructor("$ZodReadonly", (inst, def) => {
  $ZodType.init(inst, def);
  defineLazyInternal(inst, "propValues", (zod) => zod.def.innerType._zod.propValues);
  defineLazyInternal(inst, "values", (zod) => zod.def.innerType._zod.values);
  defineLazyInternal(inst, "optin", (zod) => zod.def.innerType?._zod?.optin);
  defineLazyInternal(inst, "optout", (zod) => zod.def.innerType?._zod?.optout);
  inst._zod.parse = (payload, ctx) => {
    if (ctx.direction === "backward") {
      return def.innerType._zod.run(payload, ctx);
    }
    const result = def.innerType._zod.run(payload, ctx);
    if (result instanceof Promise) {
      return result.then(handleReadonlyResult);
    }
    return handleReadonlyResult(result);
  };
});
function handleReadonlyResult(payload) {
  if (!payload.memo)
    payload.value = Object.freeze(payload.value);
  return payload;
}
var $ZodCustom = /* @__PURE__ */ $constructor("$ZodCustom", (inst, def) => {
  $ZodCheck.init(inst, def);
  $ZodType.init(inst, def);
  inst._zod.parse = (payload, _) => {
    return payload;
  };
  inst._zod.check = (payload) => {
    const input = payload.value;
    const r = def.fn(input);
    if (r instanceof Promise) {
      return r.then((r2) => handleRefineResult(r2, payload, input, inst));
    }
    handleRefineResult(r, payload, input, inst);
    return;
  };
});
function handleRefineResult(result, payload, input, inst) {
  if (!result) {
    const _iss = {
      code: "custom",
      input,
      inst,
      // incorporates params.error into issue reporting
      path: [...inst._zod.def.path ?? []],
      // incorporates params.error into issue reporting
      continue: !inst._zod.def.abort
      // params: inst._zod.def.params,
    };
    if (inst._zod.def.params)
      _iss.params = inst._zod.def.params;
    payload.issues.push(issue(_iss));
  }
}

// node_modules/zod/v4/core/memoizer.js
var $ZodCyclicError = class extends Error {
  constructor() {
    super(`Cannot parse a reference cycle that closes through a transform`);
    this.name = "ZodCyclicError";
  }
};
var STATE = "~memo";
var NO_ISSUES = [];
function isRef(value) {
  return value !== null && typeof value === "object";
}
function cloneIssues(issues) {
  return issues.map((iss) => iss.path ? { ...iss, path: iss.path.slice() } : { ...iss });
}
var recursive = /* @__PURE__ */ new WeakMap();
var NONE = 0;
var ASSUMED = 1;
var PROVEN = 2;
function isRecursive(inst, stack, resolve9) {
  const cached2 = recursive.get(inst);
  if (cached2 !== void 0)
    return cached2 ? PROVEN : NONE;
  if (stack.has(inst))
    return PROVEN;
  stack.add(inst);
  let result = NONE;
  const check = (child) => {
    if (result !== PROVEN && child?._zod) {
      const answer = isRecursive(child, stack, resolve9);
      if (answer > result)
        result = answer;
    }
  };
  const shape = (sh, spread) => {
    let answer = NONE;
    for (const key2 of Reflect.ownKeys(sh)) {
      const desc = Object.getOwnPropertyDescriptor(sh, key2);
      if (spread && !desc.enumerable)
        continue;
      const child = desc.get ? ASSUMED : desc.value?._zod ? isRecursive(desc.value, stack, resolve9) : NONE;
      if (child > answer)
        answer = child;
    }
    return answer;
  };
  const merge3 = (answer) => {
    if (answer > result)
      result = answer;
  };
  const def = inst._zod.def;
  const kind = def.type;
  switch (kind) {
    case "object": {
      const raw = rawShape(def);
      merge3(raw ? shape(raw, true) : ASSUMED);
      check(def.catchall);
      break;
    }
    case "array":
      check(def.element);
      break;
    case "tuple":
      for (const el of def.items)
        check(el);
      check(def.rest);
      break;
    case "record":
    case "map":
      check(def.keyType);
      check(def.valueType);
      break;
    case "set":
      check(def.valueType);
      break;
    case "union":
      for (const el of def.options)
        check(el);
      break;
    case "intersection":
      check(def.left);
      check(def.right);
      break;
    case "optional":
    case "nullable":
    case "default":
    case "prefault":
    case "catch":
    case "readonly":
    case "nonoptional":
    case "promise":
    case "success":
      check(def.innerType);
      break;
    case "pipe":
      check(def.in);
      check(def.out);
      break;
    case "function":
      check(def.input);
      check(def.output);
      break;
    // `$ZodLazy` caches its inner on the def, so a resolved edge is followed exactly
    case "lazy": {
      const inner = def._cachedInner ?? (resolve9 ? inst._zod.innerType : void 0);
      merge3(inner ? isRecursive(inner, stack, false) : ASSUMED);
      break;
    }
    // a leaf by choice: `parts` are regex fragments, not data positions
    case "template_literal":
    // leaves
    case "string":
    case "number":
    case "int":
    case "boolean":
    case "bigint":
    case "symbol":
    case "undefined":
    case "null":
    case "void":
    case "never":
    case "any":
    case "unknown":
    case "date":
    case "nan":
    case "enum":
    case "literal":
    case "file":
    case "transform":
    case "custom":
      break;
    default: {
      kind;
      for (const key2 in def) {
        const desc = Object.getOwnPropertyDescriptor(def, key2);
        if (!desc || desc.get)
          continue;
        const value = desc.value;
        if (!value || typeof value !== "object")
          continue;
        if (value._zod)
          check(value);
        else if (Array.isArray(value))
          for (const el of value)
            check(el);
      }
    }
  }
  stack.delete(inst);
  return settle(inst, result);
}
function settle(inst, answer) {
  if (answer !== ASSUMED)
    recursive.set(inst, answer === PROVEN);
  return answer;
}
function bucketFor(state, inst) {
  let bucket = state.buckets.get(inst);
  if (!bucket) {
    bucket = /* @__PURE__ */ new WeakMap();
    state.buckets.set(inst, bucket);
  }
  return bucket;
}
var handoff;
var open = [];
var memo = {
  alloc(_inst, payload, empty) {
    const bucket = handoff;
    if (!bucket)
      return empty;
    handoff = void 0;
    const entry = { value: empty, issues: null };
    bucket.set(payload.value, entry);
    open.push(entry);
    return empty;
  },
  guard(inst) {
    var _a3;
    (_a3 = inst._zod).deferred ?? (_a3.deferred = []);
    inst._zod.deferred.push(() => {
      const base = inst._zod.parse;
      const wrapped = (payload, ctx) => {
        if (ctx.direction !== "backward" && isBackEdge(ctx, payload.value))
          throw new $ZodCyclicError();
        return base(payload, ctx);
      };
      inst._zod.parse = wrapped;
      if (inst._zod.run === base)
        inst._zod.run = wrapped;
    });
  },
  attach(inst) {
    var _a3;
    let isRecursiveInst;
    let rechecked = false;
    let lastCtx;
    let lastBucket;
    (_a3 = inst._zod).deferred ?? (_a3.deferred = []);
    inst._zod.deferred.push(() => {
      const base = inst._zod.parse;
      const wrapped = (payload, ctx) => {
        if (isRecursiveInst === void 0) {
          const walked = isRecursive(inst, /* @__PURE__ */ new Set(), false);
          if (walked === NONE) {
            inst._zod.parse = base;
            if (inst._zod.run === wrapped)
              inst._zod.run = base;
            return base(payload, ctx);
          }
          if (walked === PROVEN || rechecked)
            isRecursiveInst = true;
          else
            rechecked = true;
        }
        const input = payload.value;
        if (!isRef(input))
          return base(payload, ctx);
        let state = ctx[STATE];
        if (!state) {
          state = { buckets: /* @__PURE__ */ new WeakMap(), backEdges: void 0 };
          ctx[STATE] = state;
        }
        let bucket;
        if (lastCtx === ctx) {
          bucket = lastBucket;
        } else {
          bucket = bucketFor(state, inst);
          lastCtx = ctx;
          lastBucket = bucket;
        }
        const hit = bucket.get(input);
        if (hit) {
          payload.value = hit.value;
          if (hit.issues) {
            if (hit.issues.length)
              payload.issues.push(...cloneIssues(hit.issues));
          } else {
            payload.memo = true;
            state.backEdges ?? (state.backEdges = /* @__PURE__ */ new WeakSet());
            state.backEdges.add(hit.value);
          }
          return payload;
        }
        handoff = bucket;
        const depth = open.length;
        const result = base(payload, ctx);
        handoff = void 0;
        const entry = open.length > depth ? open.pop() : void 0;
        if (result instanceof Promise) {
          return result.then((r) => {
            if (entry)
              entry.issues = r.issues.length ? cloneIssues(r.issues) : NO_ISSUES;
            return r;
          });
        }
        if (entry)
          entry.issues = result.issues.length ? cloneIssues(result.issues) : NO_ISSUES;
        return result;
      };
      inst._zod.parse = wrapped;
      if (inst._zod.run === base)
        inst._zod.run = wrapped;
    });
  }
};
function memoizer() {
  return memo;
}
function isBackEdge(ctx, value) {
  const backEdges = ctx[STATE]?.backEdges;
  return backEdges !== void 0 && isRef(value) && backEdges.has(value);
}

// node_modules/zod/v4/locales/en.js
var error = () => {
  const Sizable = {
    string: { unit: "characters", verb: "to have" },
    file: { unit: "bytes", verb: "to have" },
    array: { unit: "items", verb: "to have" },
    set: { unit: "items", verb: "to have" },
    map: { unit: "entries", verb: "to have" }
  };
  function getSizing(origin) {
    return Sizable[origin] ?? null;
  }
  const FormatDictionary = {
    regex: "input",
    email: "email address",
    url: "URL",
    emoji: "emoji",
    uuid: "UUID",
    uuidv4: "UUIDv4",
    uuidv6: "UUIDv6",
    nanoid: "nanoid",
    guid: "GUID",
    cuid: "cuid",
    cuid2: "cuid2",
    ulid: "ULID",
    xid: "XID",
    ksuid: "KSUID",
    datetime: "ISO datetime",
    date: "ISO date",
    time: "ISO time",
    duration: "ISO duration",
    ipv4: "IPv4 address",
    ipv6: "IPv6 address",
    mac: "MAC address",
    cidrv4: "IPv4 range",
    cidrv6: "IPv6 range",
    base64: "base64-encoded string",
    base64url: "base64url-encoded string",
    json_string: "JSON string",
    e164: "E.164 number",
    currency_code: "currency code",
    credit_card: "credit card number",
    iban: "IBAN",
    jwt: "JWT",
    template_literal: "input"
  };
  const TypeDictionary = {
    // Compatibility: "nan" -> "NaN" for display
    nan: "NaN"
    // All other type names omitted - they fall back to raw values via ?? operator
  };
  function getTypeName(type, input) {
    if (type === "number" && typeof input === "number" && !Number.isFinite(input)) {
      return String(input);
    }
    return TypeDictionary[type] ?? type;
  }
  return (issue2) => {
    switch (issue2.code) {
      case "invalid_type": {
        const expected = getTypeName(issue2.expected);
        const receivedType = parsedType(issue2.input);
        const received = getTypeName(receivedType, issue2.input);
        return `Invalid input: expected ${expected}, received ${received}`;
      }
      case "invalid_value":
        if (issue2.values.length === 1)
          return `Invalid input: expected ${stringifyPrimitive(issue2.values[0])}`;
        return `Invalid option: expected one of ${joinValues(issue2.values, "|")}`;
      case "too_big": {
        const adj = issue2.exact ? "exactly " : issue2.inclusive ? "<=" : "<";
        const sizing = getSizing(issue2.origin);
        if (sizing)
          return `Too big: expected ${issue2.origin ?? "value"} to have ${adj}${issue2.maximum.toString()} ${sizing.unit ?? "elements"}`;
        return `Too big: expected ${issue2.origin ?? "value"} to be ${adj}${issue2.maximum.toString()}`;
      }
      case "too_small": {
        const adj = issue2.exact ? "exactly " : issue2.inclusive ? ">=" : ">";
        const sizing = getSizing(issue2.origin);
        if (sizing) {
          return `Too small: expected ${issue2.origin} to have ${adj}${issue2.minimum.toString()} ${sizing.unit}`;
        }
        return `Too small: expected ${issue2.origin} to be ${adj}${issue2.minimum.toString()}`;
      }
      case "invalid_format": {
        const _issue = issue2;
        if (_issue.format === "starts_with") {
          return `Invalid string: must start with "${_issue.prefix}"`;
        }
        if (_issue.format === "ends_with")
          return `Invalid string: must end with "${_issue.suffix}"`;
        if (_issue.format === "includes")
          return `Invalid string: must include "${_issue.includes}"`;
        if (_issue.format === "regex")
          return `Invalid string: must match pattern ${_issue.pattern}`;
        return `Invalid ${FormatDictionary[_issue.format] ?? issue2.format}`;
      }
      case "not_multiple_of":
        return `Invalid number: must be a multiple of ${issue2.divisor}`;
      case "unrecognized_keys":
        return `Unrecognized key${issue2.keys.length > 1 ? "s" : ""}: ${joinValues(issue2.keys, ", ")}`;
      case "invalid_key":
        return `Invalid key in ${issue2.origin}`;
      case "invalid_union":
        if (issue2.options && Array.isArray(issue2.options) && issue2.options.length > 0) {
          const opts = issue2.options.map((o) => `'${o}'`).join(" | ");
          return `Invalid discriminator value. Expected ${opts}`;
        }
        if (issue2.inclusive === false) {
          return "Invalid input: more than one option matched";
        }
        return "Invalid input";
      case "invalid_element":
        return `Invalid value in ${issue2.origin}`;
      default:
        return `Invalid input`;
    }
  };
};
function en_default() {
  return {
    localeError: error()
  };
}

// node_modules/zod/v4/core/registries.js
var _a2;
var $ZodRegistry = class {
  constructor() {
    this._map = /* @__PURE__ */ new WeakMap();
    this._idmap = /* @__PURE__ */ new Map();
  }
  add(schema, ..._meta) {
    const meta2 = _meta[0];
    this._map.set(schema, meta2);
    if (meta2 && typeof meta2 === "object" && "id" in meta2) {
      this._idmap.set(meta2.id, schema);
    }
    return this;
  }
  clear() {
    this._map = /* @__PURE__ */ new WeakMap();
    this._idmap = /* @__PURE__ */ new Map();
    return this;
  }
  remove(schema) {
    const meta2 = this._map.get(schema);
    if (meta2 && typeof meta2 === "object" && "id" in meta2) {
      this._idmap.delete(meta2.id);
    }
    this._map.delete(schema);
    return this;
  }
  get(schema) {
    const p = schema._zod.parent;
    if (p) {
      const pm = { ...this.get(p) ?? {} };
      delete pm.id;
      const f = { ...pm, ...this._map.get(schema) };
      return Object.keys(f).length ? f : void 0;
    }
    return this._map.get(schema);
  }
  has(schema) {
    return this._map.has(schema);
  }
};
function registry() {
  return new $ZodRegistry();
}
(_a2 = globalThis).__zod_globalRegistry ?? (_a2.__zod_globalRegistry = registry());
var globalRegistry = globalThis.__zod_globalRegistry;

// node_modules/zod/v4/core/api.js
function snapshotChecks(def) {
  if (def.checks)
    def.checks = [...def.checks];
  return def;
}
// @__NO_SIDE_EFFECTS__
function _string(Class2, params) {
  return new Class2(snapshotChecks({ type: "string", ...normalizeParams(params) }));
}
// @__NO_SIDE_EFFECTS__
function _email(Class2, params) {
  return new Class2({
    type: "string",
    format: "email",
    check: "string_format",
    abort: false,
    ...normalizeParams(params)
  });
}
// @__NO_SIDE_EFFECTS__
function _guid(Class2, params) {
  return new Class2({
    type: "string",
    format: "guid",
    check: "string_format",
    abort: false,
    ...normalizeParams(params)
  });
}
// @__NO_SIDE_EFFECTS__
function _uuid(Class2, params) {
  return new Class2({
    type: "string",
    format: "uuid",
    check: "string_format",
    abort: false,
    ...normalizeParams(params)
  });
}
// @__NO_SIDE_EFFECTS__
function _uuidv4(Class2, params) {
  return new Class2({
    type: "string",
    format: "uuid",
    check: "string_format",
    abort: false,
    version: "v4",
    ...normalizeParams(params)
  });
}
// @__NO_SIDE_EFFECTS__
function _uuidv6(Class2, params) {
  return new Class2({
    type: "string",
    format: "uuid",
    check: "string_format",
    abort: false,
    version: "v6",
    ...normalizeParams(params)
  });
}
// @__NO_SIDE_EFFECTS__
function _uuidv7(Class2, params) {
  return new Class2({
    type: "string",
    format: "uuid",
    check: "string_format",
    abort: false,
    version: "v7",
    ...normalizeParams(params)
  });
}
// @__NO_SIDE_EFFECTS__
function _url(Class2, params) {
  return new Class2({
    type: "string",
    format: "url",
    check: "string_format",
    abort: false,
    ...normalizeParams(params)
  });
}
// @__NO_SIDE_EFFECTS__
function _emoji2(Class2, params) {
  return new Class2({
    type: "string",
    format: "emoji",
    check: "string_format",
    abort: false,
    ...normalizeParams(params)
  });
}
// @__NO_SIDE_EFFECTS__
function _nanoid(Class2, params) {
  return new Class2({
    type: "string",
    format: "nanoid",
    check: "string_format",
    abort: false,
    ...normalizeParams(params)
  });
}
// @__NO_SIDE_EFFECTS__
function _cuid(Class2, params) {
  return new Class2({
    type: "string",
    format: "cuid",
    check: "string_format",
    abort: false,
    ...normalizeParams(params)
  });
}
// @__NO_SIDE_EFFECTS__
function _cuid2(Class2, params) {
  return new Class2({
    type: "string",
    format: "cuid2",
    check: "string_format",
    abort: false,
    ...normalizeParams(params)
  });
}
// @__NO_SIDE_EFFECTS__
function _ulid(Class2, params) {
  return new Class2({
    type: "string",
    format: "ulid",
    check: "string_format",
    abort: false,
    ...normalizeParams(params)
  });
}
// @__NO_SIDE_EFFECTS__
function _xid(Class2, params) {
  return new Class2({
    type: "string",
    format: "xid",
    check: "string_format",
    abort: false,
    ...normalizeParams(params)
  });
}
// @__NO_SIDE_EFFECTS__
function _ksuid(Class2, params) {
  return new Class2({
    type: "string",
    format: "ksuid",
    check: "string_format",
    abort: false,
    ...normalizeParams(params)
  });
}
// @__NO_SIDE_EFFECTS__
function _ipv4(Class2, params) {
  return new Class2({
    type: "string",
    format: "ipv4",
    check: "string_format",
    abort: false,
    ...normalizeParams(params)
  });
}
// @__NO_SIDE_EFFECTS__
function _ipv6(Class2, params) {
  return new Class2({
    type: "string",
    format: "ipv6",
    check: "string_format",
    abort: false,
    ...normalizeParams(params)
  });
}
// @__NO_SIDE_EFFECTS__
function _cidrv4(Class2, params) {
  return new Class2({
    type: "string",
    format: "cidrv4",
    check: "string_format",
    abort: false,
    ...normalizeParams(params)
  });
}
// @__NO_SIDE_EFFECTS__
function _cidrv6(Class2, params) {
  return new Class2({
    type: "string",
    format: "cidrv6",
    check: "string_format",
    abort: false,
    ...normalizeParams(params)
  });
}
// @__NO_SIDE_EFFECTS__
function _base64(Class2, params) {
  return new Class2({
    type: "string",
    format: "base64",
    check: "string_format",
    abort: false,
    ...normalizeParams(params)
  });
}
// @__NO_SIDE_EFFECTS__
function _base64url(Class2, params) {
  return new Class2({
    type: "string",
    format: "base64url",
    check: "string_format",
    abort: false,
    ...normalizeParams(params)
  });
}
// @__NO_SIDE_EFFECTS__
function _e164(Class2, params) {
  return new Class2({
    type: "string",
    format: "e164",
    check: "string_format",
    abort: false,
    ...normalizeParams(params)
  });
}
// @__NO_SIDE_EFFECTS__
function _jwt(Class2, params) {
  return new Class2({
    type: "string",
    format: "jwt",
    check: "string_format",
    abort: false,
    ...normalizeParams(params)
  });
}
// @__NO_SIDE_EFFECTS__
function _isoDateTime(Class2, params) {
  return new Class2({
    type: "string",
    format: "datetime",
    check: "string_format",
    offset: false,
    local: false,
    precision: null,
    ...normalizeParams(params)
  });
}
// @__NO_SIDE_EFFECTS__
function _isoDate(Class2, params) {
  return new Class2({
    type: "string",
    format: "date",
    check: "string_format",
    ...normalizeParams(params)
  });
}
// @__NO_SIDE_EFFECTS__
function _isoTime(Class2, params) {
  return new Class2({
    type: "string",
    format: "time",
    check: "string_format",
    precision: null,
    ...normalizeParams(params)
  });
}
// @__NO_SIDE_EFFECTS__
function _isoDuration(Class2, params) {
  return new Class2({
    type: "string",
    format: "duration",
    check: "string_format",
    ...normalizeParams(params)
  });
}
// @__NO_SIDE_EFFECTS__
function _number(Class2, params) {
  return new Class2(snapshotChecks({ type: "number", checks: [], ...normalizeParams(params) }));
}
// @__NO_SIDE_EFFECTS__
function _int(Class2, params) {
  return new Class2({
    type: "number",
    check: "number_format",
    abort: false,
    format: "safeint",
    ...normalizeParams(params)
  });
}
// @__NO_SIDE_EFFECTS__
function _boolean(Class2, params) {
  return new Class2({
    type: "boolean",
    ...normalizeParams(params)
  });
}
// @__NO_SIDE_EFFECTS__
function _unknown(Class2) {
  return new Class2({
    type: "unknown"
  });
}
// @__NO_SIDE_EFFECTS__
function _never(Class2, params) {
  return new Class2({
    type: "never",
    ...normalizeParams(params)
  });
}
// @__NO_SIDE_EFFECTS__
function _lt(value, params) {
  return new $ZodCheckLessThan({
    check: "less_than",
    ...normalizeParams(params),
    value,
    inclusive: false
  });
}
// @__NO_SIDE_EFFECTS__
function _lte(value, params) {
  return new $ZodCheckLessThan({
    check: "less_than",
    ...normalizeParams(params),
    value,
    inclusive: true
  });
}
// @__NO_SIDE_EFFECTS__
function _gt(value, params) {
  return new $ZodCheckGreaterThan({
    check: "greater_than",
    ...normalizeParams(params),
    value,
    inclusive: false
  });
}
// @__NO_SIDE_EFFECTS__
function _gte(value, params) {
  return new $ZodCheckGreaterThan({
    check: "greater_than",
    ...normalizeParams(params),
    value,
    inclusive: true
  });
}
// @__NO_SIDE_EFFECTS__
function _multipleOf(value, params) {
  return new $ZodCheckMultipleOf({
    check: "multiple_of",
    ...normalizeParams(params),
    value
  });
}
// @__NO_SIDE_EFFECTS__
function _maxLength(maximum, params) {
  const ch = new $ZodCheckMaxLength({
    check: "max_length",
    ...normalizeParams(params),
    maximum
  });
  return ch;
}
// @__NO_SIDE_EFFECTS__
function _minLength(minimum, params) {
  return new $ZodCheckMinLength({
    check: "min_length",
    ...normalizeParams(params),
    minimum
  });
}
// @__NO_SIDE_EFFECTS__
function _length(length, params) {
  return new $ZodCheckLengthEquals({
    check: "length_equals",
    ...normalizeParams(params),
    length
  });
}
// @__NO_SIDE_EFFECTS__
function _regex(pattern, params) {
  return new $ZodCheckRegex({
    check: "string_format",
    format: "regex",
    ...normalizeParams(params),
    pattern
  });
}
// @__NO_SIDE_EFFECTS__
function _lowercase(params) {
  return new $ZodCheckLowerCase({
    check: "string_format",
    format: "lowercase",
    ...normalizeParams(params)
  });
}
// @__NO_SIDE_EFFECTS__
function _uppercase(params) {
  return new $ZodCheckUpperCase({
    check: "string_format",
    format: "uppercase",
    ...normalizeParams(params)
  });
}
// @__NO_SIDE_EFFECTS__
function _includes(includes, params) {
  return new $ZodCheckIncludes({
    check: "string_format",
    format: "includes",
    ...normalizeParams(params),
    includes
  });
}
// @__NO_SIDE_EFFECTS__
function _startsWith(prefix, params) {
  return new $ZodCheckStartsWith({
    check: "string_format",
    format: "starts_with",
    ...normalizeParams(params),
    prefix
  });
}
// @__NO_SIDE_EFFECTS__
function _endsWith(suffix, params) {
  return new $ZodCheckEndsWith({
    check: "string_format",
    format: "ends_with",
    ...normalizeParams(params),
    suffix
  });
}
// @__NO_SIDE_EFFECTS__
function _overwrite(tx) {
  return new $ZodCheckOverwrite({
    check: "overwrite",
    tx
  });
}
// @__NO_SIDE_EFFECTS__
function _normalize(form) {
  return /* @__PURE__ */ _overwrite((input) => input.normalize(form));
}
// @__NO_SIDE_EFFECTS__
function _trim() {
  return /* @__PURE__ */ _overwrite((input) => input.trim());
}
// @__NO_SIDE_EFFECTS__
function _toLowerCase() {
  return /* @__PURE__ */ _overwrite((input) => input.toLowerCase());
}
// @__NO_SIDE_EFFECTS__
function _toUpperCase() {
  return /* @__PURE__ */ _overwrite((input) => input.toUpperCase());
}
// @__NO_SIDE_EFFECTS__
function _slugify() {
  return /* @__PURE__ */ _overwrite((input) => slugify(input));
}
// @__NO_SIDE_EFFECTS__
function _array(Class2, element, params) {
  return new Class2({
    type: "array",
    element,
    // get element() {
    //   return element;
    // },
    ...normalizeParams(params)
  });
}
// @__NO_SIDE_EFFECTS__
function _refine(Class2, fn, _params) {
  const schema = new Class2({
    type: "custom",
    check: "custom",
    fn,
    ...normalizeParams(_params)
  });
  return schema;
}
// @__NO_SIDE_EFFECTS__
function _superRefine(fn, params) {
  const ch = /* @__PURE__ */ _check((payload) => {
    payload.addIssue = (issue2) => {
      if (typeof issue2 === "string") {
        payload.issues.push(issue(issue2, payload.value, ch._zod.def));
      } else {
        const _issue = issue2;
        if (_issue.fatal)
          _issue.continue = false;
        _issue.code ?? (_issue.code = "custom");
        if (!("input" in _issue))
          _issue.input = payload.value;
        _issue.inst ?? (_issue.inst = ch);
        _issue.continue ?? (_issue.continue = !ch._zod.def.abort);
        payload.issues.push(issue(_issue));
      }
    };
    return fn(payload.value, payload);
  }, params);
  return ch;
}
// @__NO_SIDE_EFFECTS__
function _check(fn, params) {
  const ch = new $ZodCheck({
    check: "custom",
    ...normalizeParams(params)
  });
  ch._zod.check = fn;
  return ch;
}

// node_modules/zod/v4/core/to-json-schema.js
function assignProps(target, ...sources) {
  for (const source of sources) {
    for (const key2 of Reflect.ownKeys(source)) {
      if (Object.prototype.propertyIsEnumerable.call(source, key2)) {
        assignProp(target, key2, source[key2]);
      }
    }
  }
  return target;
}
function initializeContext(params) {
  let target = params?.target ?? "draft-2020-12";
  if (target === "draft-4")
    target = "draft-04";
  if (target === "draft-7")
    target = "draft-07";
  return {
    processors: params.processors ?? {},
    metadataRegistry: params?.metadata ?? globalRegistry,
    target,
    unrepresentable: params?.unrepresentable ?? "throw",
    override: params?.override ?? (() => {
    }),
    io: params?.io ?? "output",
    counter: 0,
    seen: /* @__PURE__ */ new Map(),
    sharedDefsExtractedFor: void 0,
    sharedEmitDoneFor: void 0,
    cycles: params?.cycles ?? "ref",
    reused: params?.reused ?? "inline",
    intersections: [],
    deferred: [],
    external: params?.external ?? void 0
  };
}
function handleUnrepresentable(schema, ctx, json, params, message) {
  const result = typeof ctx.unrepresentable === "function" ? ctx.unrepresentable({ zodSchema: schema, path: params.path, message }) : ctx.unrepresentable;
  if (result === "any")
    return false;
  if (result === void 0 || result === "throw")
    throw new Error(message);
  Object.assign(json, result);
  return true;
}
function processSchema(schema, ctx, _params = { path: [], schemaPath: [] }) {
  var _a3;
  const def = schema._zod.def;
  const seen = ctx.seen.get(schema);
  if (seen) {
    seen.count++;
    const isCycle = _params.schemaPath.includes(schema);
    if (isCycle) {
      seen.cycle = _params.path;
    }
    return seen.schema;
  }
  const result = { schema: {}, count: 1, cycle: void 0, path: _params.path };
  ctx.seen.set(schema, result);
  ctx.sharedDefsExtractedFor = void 0;
  ctx.sharedEmitDoneFor = void 0;
  const overrideSchema = schema._zod.toJSONSchema?.();
  if (overrideSchema) {
    result.schema = overrideSchema;
  } else {
    const params = {
      ..._params,
      schemaPath: [..._params.schemaPath, schema],
      path: _params.path
    };
    if (schema._zod.processJSONSchema) {
      schema._zod.processJSONSchema(ctx, result.schema, params);
    } else {
      const _json = result.schema;
      const processor = ctx.processors[def.type];
      if (!processor) {
        throw new Error(`[toJSONSchema]: Non-representable type encountered: ${def.type}`);
      }
      processor(schema, ctx, _json, params);
    }
    const parent = schema._zod.parent;
    if (parent) {
      if (!result.ref)
        result.ref = parent;
      processSchema(parent, ctx, params);
      ctx.seen.get(parent).isParent = true;
    }
  }
  const meta2 = ctx.metadataRegistry.get(schema);
  if (meta2)
    assignProps(result.schema, meta2);
  if (ctx.io === "input" && isTransforming(schema)) {
    delete result.schema.examples;
    delete result.schema.default;
  }
  if (ctx.io === "input" && "_prefault" in result.schema)
    (_a3 = result.schema).default ?? (_a3.default = result.schema._prefault);
  delete result.schema._prefault;
  const _result = ctx.seen.get(schema);
  return _result.schema;
}
function encodeJSONPointerSegment(segment) {
  return segment.replace(/~/g, "~0").replace(/\//g, "~1");
}
function extractDefs(ctx, schema) {
  const root = ctx.seen.get(schema);
  if (!root)
    throw new Error("Unprocessed schema. This is a bug in Zod.");
  if (ctx.external && ctx.sharedDefsExtractedFor === ctx.external)
    return;
  const idToSchema = /* @__PURE__ */ new Map();
  for (const entry of ctx.seen.entries()) {
    const id = ctx.metadataRegistry.get(entry[0])?.id;
    if (id) {
      const existing = idToSchema.get(id);
      if (existing && existing !== entry[0]) {
        throw new Error(`Duplicate schema id "${id}" detected during JSON Schema conversion. Two different schemas cannot share the same id when converted together.`);
      }
      idToSchema.set(id, entry[0]);
    }
  }
  const makeURI = (entry) => {
    const defsSegment = ctx.target === "draft-2020-12" ? "$defs" : "definitions";
    if (ctx.external) {
      const externalId = ctx.external.registry.get(entry[0])?.id;
      const uriGenerator = ctx.external.uri ?? ((id2) => id2);
      if (externalId) {
        return { ref: uriGenerator(externalId) };
      }
      const id = entry[1].defId ?? entry[1].schema.id ?? `schema${ctx.counter++}`;
      entry[1].defId = id;
      return { defId: id, ref: `${uriGenerator("__shared")}#/${defsSegment}/${encodeJSONPointerSegment(id)}` };
    }
    const uriPrefix = `#`;
    const defUriPrefix = `${uriPrefix}/${defsSegment}/`;
    if (entry[1] === root && !entry[1].schema.id) {
      return { ref: uriPrefix };
    }
    const defId = entry[1].schema.id ?? `__schema${ctx.counter++}`;
    return { defId, ref: defUriPrefix + encodeJSONPointerSegment(defId) };
  };
  const extractToDef = (entry) => {
    if (entry[1].schema.$ref) {
      return;
    }
    const seen = entry[1];
    const { ref, defId } = makeURI(entry);
    seen.def = { ...seen.schema };
    if (defId)
      seen.defId = defId;
    const schema2 = seen.schema;
    for (const key2 in schema2) {
      delete schema2[key2];
    }
    schema2.$ref = ref;
  };
  if (ctx.cycles === "throw") {
    for (const entry of ctx.seen.entries()) {
      const seen = entry[1];
      if (seen.cycle) {
        throw new Error(`Cycle detected: #/${seen.cycle?.join("/")}/<root>

Set the \`cycles\` parameter to \`"ref"\` to resolve cyclical schemas with defs.`);
      }
    }
  }
  for (const entry of ctx.seen.entries()) {
    const seen = entry[1];
    if (schema === entry[0]) {
      extractToDef(entry);
      continue;
    }
    if (ctx.external) {
      const ext = ctx.external.registry.get(entry[0])?.id;
      if (schema !== entry[0] && ext) {
        extractToDef(entry);
        continue;
      }
    }
    const id = ctx.metadataRegistry.get(entry[0])?.id;
    if (id) {
      extractToDef(entry);
      continue;
    }
    if (seen.cycle) {
      extractToDef(entry);
      continue;
    }
    if (seen.count > 1) {
      if (ctx.reused === "ref") {
        extractToDef(entry);
      }
    }
  }
  if (ctx.external)
    ctx.sharedDefsExtractedFor = ctx.external;
}
function compactTypeUnion(schema) {
  const options = schema.anyOf;
  if (!Array.isArray(options) || options.length === 0 || schema.type !== void 0)
    return;
  const types = [];
  for (const option of options) {
    if (!option || typeof option !== "object")
      return;
    compactTypeUnion(option);
    const keys = Object.keys(option);
    if (keys.length !== 1 || keys[0] !== "type")
      return;
    const type = option.type;
    for (const member of Array.isArray(type) ? type : [type]) {
      if (typeof member !== "string")
        return;
      if (!types.includes(member))
        types.push(member);
    }
  }
  delete schema.anyOf;
  schema.type = types.length === 1 ? types[0] : types;
}
var FOLDABLE_KEYS = /* @__PURE__ */ new Set(["type", "properties", "required", "additionalProperties"]);
var UNION_KEYS = ["oneOf", "anyOf"];
function undeclaredConstraint(member) {
  const extra = member.additionalProperties;
  if (extra === void 0 || extra === false || typeof extra !== "object" || extra === null)
    return null;
  return Object.keys(extra).length ? extra : null;
}
function foldObjects(members2) {
  const objects = [];
  for (const member of members2) {
    if (typeof member !== "object" || member.type !== "object")
      return null;
    for (const key2 in member) {
      if (!FOLDABLE_KEYS.has(key2))
        return null;
    }
    objects.push(member);
  }
  const properties = {};
  const required2 = /* @__PURE__ */ new Set();
  for (const object2 of objects) {
    for (const key2 in object2.properties) {
      if (Object.prototype.hasOwnProperty.call(properties, key2))
        continue;
      const parts = [];
      for (const other of objects) {
        const part = other.properties?.[key2] ?? undeclaredConstraint(other);
        if (part === null || part === void 0)
          continue;
        if (!parts.some((seen) => JSON.stringify(seen) === JSON.stringify(part)))
          parts.push(part);
      }
      const merged = parts.length === 1 ? parts[0] : foldObjects(parts) ?? { allOf: parts };
      assignProp(properties, key2, merged);
    }
    for (const key2 of object2.required ?? [])
      required2.add(key2);
  }
  const folded = { type: "object", properties };
  if (required2.size)
    folded.required = [...required2];
  if (objects.every((object2) => object2.additionalProperties === false)) {
    folded.additionalProperties = false;
  } else {
    const constraints = [];
    for (const object2 of objects) {
      const constraint = undeclaredConstraint(object2);
      if (constraint && !constraints.some((seen) => JSON.stringify(seen) === JSON.stringify(constraint)))
        constraints.push(constraint);
    }
    if (constraints.length === 1)
      folded.additionalProperties = constraints[0];
    else if (constraints.length > 1)
      folded.additionalProperties = { allOf: constraints };
  }
  return folded;
}
function foldIntersection(json) {
  const allOf = json.allOf;
  if (!Array.isArray(allOf) || allOf.length < 2)
    return;
  for (const key2 of FOLDABLE_KEYS)
    if (key2 in json)
      return;
  const unions = allOf.filter((m) => UNION_KEYS.some((k) => Array.isArray(m[k])));
  let folded = null;
  if (!unions.length) {
    folded = foldObjects(allOf);
  } else {
    const union2 = unions[0];
    const keyword = UNION_KEYS.find((k) => Array.isArray(union2[k]));
    if (Object.keys(union2).length !== 1)
      return;
    const rest = allOf.filter((m) => m !== union2);
    const branches = union2[keyword].map((branch) => foldObjects([...rest, branch]));
    if (branches.some((b) => !b))
      return;
    folded = { [keyword]: branches };
  }
  if (!folded)
    return;
  delete json.allOf;
  assignProps(json, folded);
}
function finalize(ctx, schema) {
  const root = ctx.seen.get(schema);
  if (!root)
    throw new Error("Unprocessed schema. This is a bug in Zod.");
  const flattenRef = (zodSchema) => {
    const seen = ctx.seen.get(zodSchema);
    if (seen.ref === null)
      return;
    const schema2 = seen.def ?? seen.schema;
    const _cached = { ...schema2 };
    const ref = seen.ref;
    seen.ref = null;
    if (ref) {
      flattenRef(ref);
      const refSeen = ctx.seen.get(ref);
      const refSchema = refSeen.schema;
      if (refSchema.$ref && (ctx.target === "draft-07" || ctx.target === "draft-04" || ctx.target === "openapi-3.0")) {
        schema2.allOf = schema2.allOf ?? [];
        schema2.allOf.push(refSchema);
      } else {
        assignProps(schema2, refSchema);
      }
      assignProps(schema2, _cached);
      const isParentRef = zodSchema._zod.parent === ref;
      if (isParentRef) {
        for (const key2 in schema2) {
          if (key2 === "$ref" || key2 === "allOf")
            continue;
          if (!(key2 in _cached)) {
            delete schema2[key2];
          }
        }
      }
      if (refSchema.$ref && refSeen.def) {
        for (const key2 in schema2) {
          if (key2 === "$ref" || key2 === "allOf")
            continue;
          if (key2 in refSeen.def && JSON.stringify(schema2[key2]) === JSON.stringify(refSeen.def[key2])) {
            delete schema2[key2];
          }
        }
      }
    }
    const parent = zodSchema._zod.parent;
    if (parent && parent !== ref) {
      flattenRef(parent);
      const parentSeen = ctx.seen.get(parent);
      if (parentSeen?.schema.$ref) {
        schema2.$ref = parentSeen.schema.$ref;
        if (parentSeen.def) {
          for (const key2 in schema2) {
            if (key2 === "$ref" || key2 === "allOf")
              continue;
            if (key2 in parentSeen.def && JSON.stringify(schema2[key2]) === JSON.stringify(parentSeen.def[key2])) {
              delete schema2[key2];
            }
          }
        }
      }
    }
    ctx.override({
      zodSchema,
      jsonSchema: schema2,
      path: seen.path ?? []
    });
  };
  if (!ctx.external || ctx.sharedEmitDoneFor !== ctx.external) {
    for (const entry of [...ctx.seen.entries()].reverse()) {
      flattenRef(entry[0]);
    }
    if (ctx.target !== "openapi-3.0") {
      for (const entry of ctx.seen.entries()) {
        compactTypeUnion(entry[1].def ?? entry[1].schema);
      }
    }
    for (const rewrite of ctx.deferred)
      rewrite();
    if (ctx.intersections.length) {
      const carriers = /* @__PURE__ */ new Map();
      for (const seen of ctx.seen.values()) {
        for (const json of [seen.schema, seen.def]) {
          const allOf = json?.allOf;
          if (!Array.isArray(allOf))
            continue;
          const existing = carriers.get(allOf);
          if (existing)
            existing.push(json);
          else
            carriers.set(allOf, [json]);
        }
      }
      for (const allOf of ctx.intersections) {
        for (const json of carriers.get(allOf) ?? [])
          foldIntersection(json);
      }
    }
  }
  const result = {};
  if (ctx.target === "draft-2020-12") {
    result.$schema = "https://json-schema.org/draft/2020-12/schema";
  } else if (ctx.target === "draft-07") {
    result.$schema = "http://json-schema.org/draft-07/schema#";
  } else if (ctx.target === "draft-04") {
    result.$schema = "http://json-schema.org/draft-04/schema#";
  } else if (ctx.target === "openapi-3.0") {
  } else {
  }
  if (ctx.external?.uri) {
    const id = ctx.external.registry.get(schema)?.id;
    if (!id)
      throw new Error("Schema is missing an `id` property");
    result.$id = ctx.external.uri(id);
  }
  assignProps(result, root.defId ? root.schema : root.def ?? root.schema);
  const rootMetaId = ctx.metadataRegistry.get(schema)?.id;
  if (rootMetaId !== void 0 && result.id === rootMetaId)
    delete result.id;
  const defs = ctx.external?.defs ?? {};
  if (!ctx.external || ctx.sharedEmitDoneFor !== ctx.external) {
    for (const entry of ctx.seen.entries()) {
      const seen = entry[1];
      if (seen.def && seen.defId) {
        if (seen.def.id === seen.defId)
          delete seen.def.id;
        assignProp(defs, seen.defId, seen.def);
      }
    }
  }
  if (ctx.external)
    ctx.sharedEmitDoneFor = ctx.external;
  if (ctx.external) {
  } else {
    if (Object.keys(defs).length > 0) {
      if (ctx.target === "draft-2020-12") {
        result.$defs = defs;
      } else {
        result.definitions = defs;
      }
    }
  }
  try {
    const finalized = JSON.parse(JSON.stringify(result));
    Object.defineProperty(finalized, "~standard", {
      value: {
        ...schema["~standard"],
        jsonSchema: {
          input: createStandardJSONSchemaMethod(schema, "input", ctx.processors),
          output: createStandardJSONSchemaMethod(schema, "output", ctx.processors)
        }
      },
      enumerable: false,
      writable: false
    });
    return finalized;
  } catch (_err) {
    throw new Error("Error converting schema to JSON.");
  }
}
function isTransforming(_schema, _ctx) {
  const ctx = _ctx ?? { seen: /* @__PURE__ */ new Set() };
  if (ctx.seen.has(_schema))
    return false;
  ctx.seen.add(_schema);
  const def = _schema._zod.def;
  if (def.type === "transform")
    return true;
  if (def.type === "array")
    return isTransforming(def.element, ctx);
  if (def.type === "set")
    return isTransforming(def.valueType, ctx);
  if (def.type === "lazy")
    return isTransforming(def.getter(), ctx);
  if (def.type === "promise" || def.type === "optional" || def.type === "nonoptional" || def.type === "nullable" || def.type === "readonly" || def.type === "default" || def.type === "prefault" || def.type === "catch") {
    return isTransforming(def.innerType, ctx);
  }
  if (def.type === "intersection") {
    return isTransforming(def.left, ctx) || isTransforming(def.right, ctx);
  }
  if (def.type === "record" || def.type === "map") {
    return isTransforming(def.keyType, ctx) || isTransforming(def.valueType, ctx);
  }
  if (def.type === "pipe") {
    if (_schema._zod.traits.has("$ZodCodec"))
      return true;
    return isTransforming(def.in, ctx) || isTransforming(def.out, ctx);
  }
  if (def.type === "object") {
    for (const key2 in def.shape) {
      if (isTransforming(def.shape[key2], ctx))
        return true;
    }
    return false;
  }
  if (def.type === "union") {
    for (const option of def.options) {
      if (isTransforming(option, ctx))
        return true;
    }
    return false;
  }
  if (def.type === "tuple") {
    for (const item of def.items) {
      if (isTransforming(item, ctx))
        return true;
    }
    if (def.rest && isTransforming(def.rest, ctx))
      return true;
    return false;
  }
  return false;
}
var createToJSONSchemaMethod = (schema, processors = {}) => (params) => {
  const ctx = initializeContext({ ...params, processors });
  processSchema(schema, ctx);
  extractDefs(ctx, schema);
  return finalize(ctx, schema);
};
var createStandardJSONSchemaMethod = (schema, io, processors = {}) => (params) => {
  const { libraryOptions, target } = params ?? {};
  const ctx = initializeContext({ ...libraryOptions ?? {}, target, io, processors });
  processSchema(schema, ctx);
  extractDefs(ctx, schema);
  return finalize(ctx, schema);
};

// node_modules/zod/v4/core/json-schema-processors.js
var narrowMin = (agg, key2, value) => {
  if (agg[key2] === void 0 || value > agg[key2])
    agg[key2] = value;
};
var narrowMax = (agg, key2, value) => {
  if (agg[key2] === void 0 || value < agg[key2])
    agg[key2] = value;
};
var narrowBoth = (agg, value) => {
  narrowMin(agg, "minimum", value);
  narrowMax(agg, "maximum", value);
};
var addDivisor = (agg, value) => {
  agg.multipleOf ?? (agg.multipleOf = []);
  if (!agg.multipleOf.includes(value))
    agg.multipleOf.push(value);
};
var addPattern = (agg, pattern) => {
  agg.patterns ?? (agg.patterns = /* @__PURE__ */ new Set());
  agg.patterns.add(pattern);
};
var intersectMime = (agg, mime) => {
  agg.mime = agg.mime ? agg.mime.filter((m) => mime.includes(m)) : [...mime];
};
var setFormat = (agg, format) => {
  agg.format = format;
  if (format.includes("int"))
    agg.isInt = true;
};
var minContributor = (agg, def) => narrowMin(agg, "minimum", def.minimum);
var maxContributor = (agg, def) => narrowMax(agg, "maximum", def.maximum);
var formatContributor = (ranges) => (agg, def) => {
  setFormat(agg, def.format);
  const [minimum, maximum] = ranges[def.format];
  narrowMin(agg, "minimum", minimum);
  narrowMax(agg, "maximum", maximum);
};
var contributors = {
  greater_than: (agg, def) => narrowMin(agg, def.inclusive ? "minimum" : "exclusiveMinimum", def.value),
  less_than: (agg, def) => narrowMax(agg, def.inclusive ? "maximum" : "exclusiveMaximum", def.value),
  multiple_of: (agg, def) => addDivisor(agg, def.value),
  number_format: formatContributor(NUMBER_FORMAT_RANGES),
  bigint_format: formatContributor(BIGINT_FORMAT_RANGES),
  min_length: minContributor,
  max_length: maxContributor,
  length_equals: (agg, def) => narrowBoth(agg, def.length),
  min_size: minContributor,
  max_size: maxContributor,
  size_equals: (agg, def) => narrowBoth(agg, def.size),
  string_format: (agg, def) => {
    setFormat(agg, def.format);
    if (def.pattern)
      addPattern(agg, def.pattern);
    if (def.format === "base64" || def.format === "base64url")
      agg.contentEncoding = def.format;
    if (def.local || def.precision === -1)
      agg.laxFormat = true;
  },
  mime_type: (agg, def) => intersectMime(agg, def.mime)
};
function aggregateChecks(schema) {
  const agg = {};
  const def = schema._zod.def;
  const list3 = schema._zod.traits.has("$ZodCheck") ? [schema, ...def.checks ?? []] : def.checks ?? [];
  for (const ch of list3)
    contributors[ch._zod.def.check]?.(agg, ch._zod.def);
  const bag = schema._zod.bag;
  if (bag.minimum !== void 0)
    narrowMin(agg, "minimum", bag.minimum);
  if (bag.exclusiveMinimum !== void 0)
    narrowMin(agg, "exclusiveMinimum", bag.exclusiveMinimum);
  if (bag.maximum !== void 0)
    narrowMax(agg, "maximum", bag.maximum);
  if (bag.exclusiveMaximum !== void 0)
    narrowMax(agg, "exclusiveMaximum", bag.exclusiveMaximum);
  if (bag.multipleOf !== void 0)
    addDivisor(agg, bag.multipleOf);
  if (bag.format !== void 0) {
    agg.format ?? (agg.format = bag.format);
    if (bag.format.includes("int"))
      agg.isInt = true;
  }
  if (bag.mime)
    intersectMime(agg, bag.mime);
  for (const pattern of bag.patterns ?? [])
    addPattern(agg, pattern);
  return agg;
}
var formatMap = {
  guid: "uuid",
  url: "uri",
  datetime: "date-time",
  json_string: "json-string",
  regex: ""
  // do not set
};
var exactPatterns = /* @__PURE__ */ new Map([
  [base64Charset, base64],
  [base64urlCharset, base64url]
]);
var exactPattern = (p) => exactPatterns.get(p) ?? p;
var stringProcessor = (schema, ctx, _json, _params) => {
  const json = _json;
  json.type = "string";
  const { minimum, maximum, format, patterns, contentEncoding, laxFormat } = aggregateChecks(schema);
  if (typeof minimum === "number")
    json.minLength = minimum;
  if (typeof maximum === "number")
    json.maxLength = maximum;
  if (format) {
    json.format = formatMap[format] ?? format;
    if (json.format === "")
      delete json.format;
    if (format === "time" || laxFormat) {
      delete json.format;
    }
  }
  if (contentEncoding)
    json.contentEncoding = contentEncoding;
  if (patterns && patterns.size > 0) {
    const patternList = [...patterns].map(exactPattern);
    if (patternList.length === 1)
      json.pattern = patternList[0].source;
    else if (patternList.length > 1) {
      json.allOf = [
        ...patternList.map((regex) => ({
          ...ctx.target === "draft-07" || ctx.target === "draft-04" || ctx.target === "openapi-3.0" ? { type: "string" } : {},
          pattern: regex.source
        }))
      ];
    }
  }
};
var numberProcessor = (schema, ctx, _json, params) => {
  const json = _json;
  const { minimum, maximum, multipleOf, exclusiveMaximum, exclusiveMinimum, isInt } = aggregateChecks(schema);
  json.type = isInt ? "integer" : "number";
  const exMin = typeof exclusiveMinimum === "number" && exclusiveMinimum >= (minimum ?? Number.NEGATIVE_INFINITY);
  const exMax = typeof exclusiveMaximum === "number" && exclusiveMaximum <= (maximum ?? Number.POSITIVE_INFINITY);
  const legacy = ctx.target === "draft-04" || ctx.target === "openapi-3.0";
  if (exMin) {
    if (legacy) {
      json.minimum = exclusiveMinimum;
      json.exclusiveMinimum = true;
    } else {
      json.exclusiveMinimum = exclusiveMinimum;
    }
  } else if (typeof minimum === "number") {
    json.minimum = minimum;
  }
  if (exMax) {
    if (legacy) {
      json.maximum = exclusiveMaximum;
      json.exclusiveMaximum = true;
    } else {
      json.exclusiveMaximum = exclusiveMaximum;
    }
  } else if (typeof maximum === "number") {
    json.maximum = maximum;
  }
  if (multipleOf) {
    const divisors = /* @__PURE__ */ new Set();
    for (const divisor of multipleOf) {
      if (Number.isFinite(divisor) && divisor !== 0)
        divisors.add(Math.abs(divisor));
      else
        handleUnrepresentable(schema, ctx, json, params, `A multipleOf divisor of ${divisor} cannot be represented in JSON Schema`);
    }
    const [first, ...rest] = divisors;
    if (first !== void 0)
      json.multipleOf = first;
    if (rest.length)
      json.allOf = [...json.allOf ?? [], ...rest.map((m) => ({ multipleOf: m }))];
  }
};
var booleanProcessor = (_schema, _ctx, json, _params) => {
  json.type = "boolean";
};
var bigintProcessor = (schema, ctx, json, params) => {
  handleUnrepresentable(schema, ctx, json, params, "BigInt cannot be represented in JSON Schema");
};
var symbolProcessor = (schema, ctx, json, params) => {
  handleUnrepresentable(schema, ctx, json, params, "Symbols cannot be represented in JSON Schema");
};
var nullProcessor = (_schema, ctx, json, _params) => {
  if (ctx.target === "openapi-3.0") {
    json.type = "string";
    json.nullable = true;
    json.enum = [null];
  } else {
    json.type = "null";
  }
};
var undefinedProcessor = (schema, ctx, json, params) => {
  handleUnrepresentable(schema, ctx, json, params, "Undefined cannot be represented in JSON Schema");
};
var voidProcessor = (schema, ctx, json, params) => {
  handleUnrepresentable(schema, ctx, json, params, "Void cannot be represented in JSON Schema");
};
var neverProcessor = (_schema, _ctx, json, _params) => {
  json.not = {};
};
var anyProcessor = (_schema, _ctx, _json, _params) => {
};
var unknownProcessor = (_schema, _ctx, _json, _params) => {
};
var dateProcessor = (schema, ctx, json, params) => {
  handleUnrepresentable(schema, ctx, json, params, "Date cannot be represented in JSON Schema");
};
var enumProcessor = (schema, _ctx, json, _params) => {
  const def = schema._zod.def;
  const values = getEnumValues(def.entries);
  if (values.length === 0) {
    json.not = {};
    return;
  }
  if (values.every((v) => typeof v === "number"))
    json.type = "number";
  if (values.every((v) => typeof v === "string"))
    json.type = "string";
  json.enum = values;
};
var literalProcessor = (schema, ctx, json, params) => {
  const def = schema._zod.def;
  if (def.values.length === 0) {
    json.not = {};
    return;
  }
  const vals = [];
  for (const val of def.values) {
    if (val === void 0) {
      if (handleUnrepresentable(schema, ctx, json, params, "Literal `undefined` cannot be represented in JSON Schema"))
        return;
    } else if (typeof val === "bigint") {
      if (handleUnrepresentable(schema, ctx, json, params, "BigInt literals cannot be represented in JSON Schema"))
        return;
      vals.push(Number(val));
    } else {
      vals.push(val);
    }
  }
  if (vals.length === 0) {
  } else if (vals.length === 1) {
    const val = vals[0];
    json.type = val === null ? "null" : typeof val;
    if (ctx.target === "draft-04" || ctx.target === "openapi-3.0") {
      json.enum = [val];
    } else {
      json.const = val;
    }
  } else {
    if (vals.every((v) => typeof v === "number"))
      json.type = "number";
    if (vals.every((v) => typeof v === "string"))
      json.type = "string";
    if (vals.every((v) => typeof v === "boolean"))
      json.type = "boolean";
    if (vals.every((v) => v === null))
      json.type = "null";
    json.enum = vals;
  }
};
var nanProcessor = (schema, ctx, json, params) => {
  handleUnrepresentable(schema, ctx, json, params, "NaN cannot be represented in JSON Schema");
};
var templateLiteralProcessor = (schema, _ctx, json, _params) => {
  const _json = json;
  const pattern = schema._zod.pattern;
  if (!pattern)
    throw new Error("Pattern not found in template literal");
  _json.type = "string";
  _json.pattern = pattern.source;
};
var fileProcessor = (schema, _ctx, json, _params) => {
  const _json = json;
  _json.type = "string";
  _json.format = "binary";
  _json.contentEncoding = "binary";
  const { minimum, maximum, mime } = aggregateChecks(schema);
  if (minimum !== void 0)
    _json.minLength = minimum;
  if (maximum !== void 0)
    _json.maxLength = maximum;
  if (!mime)
    return;
  if (mime.length === 0)
    _json.not = {};
  else if (mime.length === 1)
    _json.contentMediaType = mime[0];
  else
    _json.anyOf = mime.map((m) => ({ contentMediaType: m }));
};
var successProcessor = (_schema, _ctx, json, _params) => {
  json.type = "boolean";
};
var customProcessor = (schema, ctx, json, params) => {
  handleUnrepresentable(schema, ctx, json, params, "Custom types cannot be represented in JSON Schema");
};
var functionProcessor = (schema, ctx, json, params) => {
  handleUnrepresentable(schema, ctx, json, params, "Function types cannot be represented in JSON Schema");
};
var transformProcessor = (schema, ctx, json, params) => {
  handleUnrepresentable(schema, ctx, json, params, "Transforms cannot be represented in JSON Schema");
};
var mapProcessor = (schema, ctx, json, params) => {
  handleUnrepresentable(schema, ctx, json, params, "Map cannot be represented in JSON Schema");
};
var setProcessor = (schema, ctx, json, params) => {
  handleUnrepresentable(schema, ctx, json, params, "Set cannot be represented in JSON Schema");
};
var arrayProcessor = (schema, ctx, _json, params) => {
  const json = _json;
  const def = schema._zod.def;
  const { minimum, maximum } = aggregateChecks(schema);
  if (typeof minimum === "number")
    json.minItems = minimum;
  if (typeof maximum === "number")
    json.maxItems = maximum;
  json.type = "array";
  json.items = processSchema(def.element, ctx, {
    ...params,
    path: [...params.path, "items"]
  });
};
function inputOptin(schema) {
  const def = schema._zod.def;
  if (def.type === "pipe" && def.in._zod.traits.has("$ZodTransform")) {
    return inputOptin(def.out);
  }
  if (def.type === "catch") {
    return inputOptin(def.innerType);
  }
  return schema._zod.optin;
}
var objectProcessor = (schema, ctx, _json, params) => {
  const json = _json;
  const def = schema._zod.def;
  const shape = def.shape;
  const symbolKeys = Object.getOwnPropertySymbols(shape);
  if (symbolKeys.length && handleUnrepresentable(schema, ctx, json, params, "Symbol keys cannot be represented in JSON Schema")) {
    return;
  }
  json.type = "object";
  json.properties = {};
  for (const key2 in shape) {
    assignProp(json.properties, key2, processSchema(shape[key2], ctx, {
      ...params,
      path: [...params.path, "properties", key2]
    }));
  }
  const requiredKeys = [];
  for (const key2 of Object.keys(shape)) {
    const field = def.shape[key2];
    if (ctx.io === "input" ? inputOptin(field) === void 0 : field._zod.optout === void 0) {
      requiredKeys.push(key2);
    }
  }
  if (requiredKeys.length > 0) {
    json.required = requiredKeys;
  }
  if (def.catchall?._zod.def.type === "never") {
    json.additionalProperties = false;
  } else if (!def.catchall) {
    if (ctx.io === "output")
      json.additionalProperties = false;
  } else if (def.catchall) {
    json.additionalProperties = processSchema(def.catchall, ctx, {
      ...params,
      path: [...params.path, "additionalProperties"]
    });
  }
};
var unionProcessor = (schema, ctx, json, params) => {
  const def = schema._zod.def;
  const isExclusive = def.inclusive === false;
  const options = def.options.map((x, i) => processSchema(x, ctx, {
    ...params,
    path: [...params.path, isExclusive ? "oneOf" : "anyOf", i]
  }));
  if (isExclusive) {
    json.oneOf = options;
  } else {
    json.anyOf = options;
  }
};
var intersectionProcessor = (schema, ctx, json, params) => {
  const def = schema._zod.def;
  const a = processSchema(def.left, ctx, {
    ...params,
    path: [...params.path, "allOf", 0]
  });
  const b = processSchema(def.right, ctx, {
    ...params,
    path: [...params.path, "allOf", 1]
  });
  const isSimpleIntersection = (val) => "allOf" in val && Object.keys(val).length === 1;
  const allOf = [
    ...isSimpleIntersection(a) ? a.allOf : [a],
    ...isSimpleIntersection(b) ? b.allOf : [b]
  ];
  json.allOf = allOf;
  ctx.intersections.push(allOf);
};
var tupleProcessor = (schema, ctx, _json, params) => {
  const json = _json;
  const def = schema._zod.def;
  json.type = "array";
  const prefixPath = ctx.target === "draft-2020-12" ? "prefixItems" : "items";
  const restPath = ctx.target === "draft-2020-12" ? "items" : ctx.target === "openapi-3.0" ? "items" : "additionalItems";
  const prefixItems = def.items.map((x, i) => processSchema(x, ctx, {
    ...params,
    path: [...params.path, prefixPath, i]
  }));
  const rest = def.rest ? processSchema(def.rest, ctx, {
    ...params,
    path: [...params.path, restPath, ...ctx.target === "openapi-3.0" ? [def.items.length] : []]
  }) : null;
  let minItems = def.items.length;
  while (minItems > 0) {
    const item = def.items[minItems - 1];
    const optional2 = ctx.io === "input" ? inputOptin(item) !== void 0 : item._zod.optout === "optional";
    if (!optional2)
      break;
    minItems--;
  }
  const maxItems = def.items.length;
  const isClosed = !def.rest;
  if (ctx.target === "draft-2020-12") {
    json.prefixItems = prefixItems;
    if (isClosed) {
      json.items = false;
    } else if (rest) {
      json.items = rest;
    }
    if (minItems > 0)
      json.minItems = minItems;
    if (isClosed)
      json.maxItems = maxItems;
  } else if (ctx.target === "openapi-3.0") {
    json.items = {
      anyOf: prefixItems
    };
    if (rest) {
      json.items.anyOf.push(rest);
    }
    if (minItems > 0)
      json.minItems = minItems;
    if (isClosed)
      json.maxItems = maxItems;
  } else {
    json.items = prefixItems;
    if (isClosed) {
      json.additionalItems = false;
    } else if (rest) {
      json.additionalItems = rest;
    }
    if (minItems > 0)
      json.minItems = minItems;
    if (isClosed)
      json.maxItems = maxItems;
  }
  const { minimum, maximum } = aggregateChecks(schema);
  if (typeof minimum === "number")
    json.minItems = minimum;
  if (typeof maximum === "number")
    json.maxItems = maximum;
};
function stringifyKeyNames(bySchema, json, visited) {
  if (json.$ref) {
    if (visited.has(json))
      return json;
    visited.add(json);
    const def = bySchema.get(json)?.def;
    if (!def)
      return json;
    const inlined = stringifyKeyNames(bySchema, def, visited);
    return inlined === def ? json : inlined;
  }
  for (const keyword of ["anyOf", "oneOf"]) {
    const branches = json[keyword];
    if (!Array.isArray(branches))
      continue;
    const mapped = branches.map((branch) => stringifyKeyNames(bySchema, branch, visited));
    if (mapped.some((branch, i) => branch !== branches[i]))
      json = { ...json, [keyword]: mapped };
  }
  const types = Array.isArray(json.type) ? json.type : [json.type];
  const numericType = !types.includes("string") && types.some((t) => t === "number" || t === "integer");
  const values = json.enum ?? (json.const !== void 0 ? [json.const] : void 0);
  if (!numericType && !values?.some((v) => typeof v === "number"))
    return json;
  const { minimum, maximum, exclusiveMinimum, exclusiveMaximum, multipleOf, format, id, ...rest } = json;
  if (rest.enum)
    rest.enum = rest.enum.map((v) => typeof v === "number" ? String(v) : v);
  else if (typeof rest.const === "number")
    rest.const = String(rest.const);
  if (!numericType)
    return rest;
  rest.type = "string";
  if (!values)
    rest.pattern = (types.includes("number") ? number : integer).source;
  return rest;
}
var pendingRecords = /* @__PURE__ */ new WeakMap();
function rewriteKeyNames(ctx) {
  const bySchema = /* @__PURE__ */ new Map();
  for (const entry of ctx.seen.values()) {
    if (entry.def && !bySchema.has(entry.schema))
      bySchema.set(entry.schema, entry);
  }
  const rewrites = /* @__PURE__ */ new Map();
  for (const record2 of pendingRecords.get(ctx) ?? []) {
    const seen = ctx.seen.get(record2);
    const names = (seen?.def ?? seen?.schema)?.propertyNames;
    if (!names || names === true || rewrites.has(names))
      continue;
    const rewritten = stringifyKeyNames(bySchema, names, /* @__PURE__ */ new Set());
    if (rewritten !== names)
      rewrites.set(names, rewritten);
  }
  if (!rewrites.size)
    return;
  for (const entry of ctx.seen.values()) {
    for (const carrier of [entry.schema, entry.def]) {
      const rewritten = carrier && rewrites.get(carrier.propertyNames);
      if (rewritten)
        carrier.propertyNames = rewritten;
    }
  }
}
var recordProcessor = (schema, ctx, _json, params) => {
  const json = _json;
  const def = schema._zod.def;
  json.type = "object";
  const keyType = def.keyType;
  const patterns = aggregateChecks(keyType).patterns;
  if (def.mode === "loose" && patterns && patterns.size > 0) {
    const valueSchema = processSchema(def.valueType, ctx, {
      ...params,
      path: [...params.path, "patternProperties", "*"]
    });
    json.patternProperties = {};
    for (const pattern of patterns) {
      assignProp(json.patternProperties, exactPattern(pattern).source, valueSchema);
    }
  } else {
    if (ctx.target === "draft-07" || ctx.target === "draft-2020-12") {
      json.propertyNames = processSchema(def.keyType, ctx, {
        ...params,
        path: [...params.path, "propertyNames"]
      });
      let pending = pendingRecords.get(ctx);
      if (!pending) {
        pending = [];
        pendingRecords.set(ctx, pending);
        ctx.deferred.push(() => rewriteKeyNames(ctx));
      }
      pending.push(schema);
    }
    json.additionalProperties = processSchema(def.valueType, ctx, {
      ...params,
      path: [...params.path, "additionalProperties"]
    });
  }
  const keyValues = keyType._zod.values;
  const omittableOnInput = ctx.io === "input" && inputOptin(def.valueType) !== void 0;
  if (keyValues && !def.partial && !omittableOnInput) {
    const validKeyValues = [...keyValues].filter((v) => typeof v === "string" || typeof v === "number");
    if (validKeyValues.length > 0) {
      json.required = validKeyValues.map(String);
    }
  }
};
var nullableProcessor = (schema, ctx, json, params) => {
  const def = schema._zod.def;
  const inner = processSchema(def.innerType, ctx, params);
  const seen = ctx.seen.get(schema);
  if (ctx.target === "openapi-3.0") {
    seen.ref = def.innerType;
    json.nullable = true;
  } else {
    json.anyOf = [inner, { type: "null" }];
  }
};
var nonoptionalProcessor = (schema, ctx, _json, params) => {
  const def = schema._zod.def;
  processSchema(def.innerType, ctx, params);
  const seen = ctx.seen.get(schema);
  seen.ref = def.innerType;
};
var UNREPRESENTABLE_DEFAULT = /* @__PURE__ */ Symbol();
function serializeDefaultValue(value, schema, ctx, json, params) {
  let unrepresentable = false;
  const serialized = JSON.stringify(value, (_, val) => {
    if (typeof val !== "bigint")
      return val;
    unrepresentable = true;
    return null;
  });
  if (!unrepresentable)
    return JSON.parse(serialized);
  handleUnrepresentable(schema, ctx, json, params, "BigInt defaults cannot be represented in JSON Schema");
  return UNREPRESENTABLE_DEFAULT;
}
var defaultProcessor = (schema, ctx, json, params) => {
  const def = schema._zod.def;
  processSchema(def.innerType, ctx, params);
  const seen = ctx.seen.get(schema);
  seen.ref = def.innerType;
  const value = serializeDefaultValue(def.defaultValue, schema, ctx, json, params);
  if (value !== UNREPRESENTABLE_DEFAULT)
    json.default = value;
};
var prefaultProcessor = (schema, ctx, json, params) => {
  const def = schema._zod.def;
  processSchema(def.innerType, ctx, params);
  const seen = ctx.seen.get(schema);
  seen.ref = def.innerType;
  if (ctx.io !== "input")
    return;
  const value = serializeDefaultValue(def.defaultValue, schema, ctx, json, params);
  if (value !== UNREPRESENTABLE_DEFAULT)
    json._prefault = value;
};
var catchProcessor = (schema, ctx, json, params) => {
  const def = schema._zod.def;
  processSchema(def.innerType, ctx, params);
  const seen = ctx.seen.get(schema);
  seen.ref = def.innerType;
  let catchValue;
  try {
    catchValue = def.catchValue(void 0);
  } catch {
    handleUnrepresentable(schema, ctx, json, params, "Dynamic catch values are not supported in JSON Schema");
    return;
  }
  json.default = catchValue;
};
var pipeProcessor = (schema, ctx, _json, params) => {
  const def = schema._zod.def;
  const inIsTransform = def.in._zod.traits.has("$ZodTransform");
  const innerType = ctx.io === "input" ? inIsTransform ? def.out : def.in : def.out;
  processSchema(innerType, ctx, params);
  const seen = ctx.seen.get(schema);
  seen.ref = innerType;
};
var readonlyProcessor = (schema, ctx, json, params) => {
  const def = schema._zod.def;
  processSchema(def.innerType, ctx, params);
  const seen = ctx.seen.get(schema);
  seen.ref = def.innerType;
  json.readOnly = true;
};
var promiseProcessor = (schema, ctx, _json, params) => {
  const def = schema._zod.def;
  processSchema(def.innerType, ctx, params);
  const seen = ctx.seen.get(schema);
  seen.ref = def.innerType;
};
var optionalProcessor = (schema, ctx, _json, params) => {
  const def = schema._zod.def;
  processSchema(def.innerType, ctx, params);
  const seen = ctx.seen.get(schema);
  seen.ref = def.innerType;
};
var lazyProcessor = (schema, ctx, _json, params) => {
  const innerType = schema._zod.innerType;
  processSchema(innerType, ctx, params);
  const seen = ctx.seen.get(schema);
  seen.ref = innerType;
};
var allProcessors = {
  string: stringProcessor,
  number: numberProcessor,
  boolean: booleanProcessor,
  bigint: bigintProcessor,
  symbol: symbolProcessor,
  null: nullProcessor,
  undefined: undefinedProcessor,
  void: voidProcessor,
  never: neverProcessor,
  any: anyProcessor,
  unknown: unknownProcessor,
  date: dateProcessor,
  enum: enumProcessor,
  literal: literalProcessor,
  nan: nanProcessor,
  template_literal: templateLiteralProcessor,
  file: fileProcessor,
  success: successProcessor,
  custom: customProcessor,
  function: functionProcessor,
  transform: transformProcessor,
  map: mapProcessor,
  set: setProcessor,
  array: arrayProcessor,
  object: objectProcessor,
  union: unionProcessor,
  intersection: intersectionProcessor,
  tuple: tupleProcessor,
  record: recordProcessor,
  nullable: nullableProcessor,
  nonoptional: nonoptionalProcessor,
  default: defaultProcessor,
  prefault: prefaultProcessor,
  catch: catchProcessor,
  pipe: pipeProcessor,
  readonly: readonlyProcessor,
  promise: promiseProcessor,
  optional: optionalProcessor,
  lazy: lazyProcessor
};
function toJSONSchema(input, params) {
  if ("_idmap" in input) {
    const registry2 = input;
    const ctx2 = initializeContext({ ...params, processors: allProcessors });
    const defs = {};
    for (const entry of registry2._idmap.entries()) {
      const [_, schema] = entry;
      processSchema(schema, ctx2);
    }
    const schemas = {};
    const external = {
      registry: registry2,
      uri: params?.uri,
      defs
    };
    ctx2.external = external;
    for (const entry of registry2._idmap.entries()) {
      const [key2, schema] = entry;
      extractDefs(ctx2, schema);
      assignProp(schemas, key2, finalize(ctx2, schema));
    }
    if (Object.keys(defs).length > 0) {
      const defsSegment = ctx2.target === "draft-2020-12" ? "$defs" : "definitions";
      schemas.__shared = {
        [defsSegment]: defs
      };
    }
    return { schemas };
  }
  const ctx = initializeContext({ ...params, processors: allProcessors });
  processSchema(input, ctx);
  extractDefs(ctx, input);
  return finalize(ctx, input);
}

// node_modules/zod/v4/classic/errors.js
var _installedErrorProtos = /* @__PURE__ */ new WeakSet([Object.prototype, Error.prototype]);
function _lazyMethod(proto, key2, make) {
  Object.defineProperty(proto, key2, {
    configurable: true,
    enumerable: false,
    get() {
      const value = make(this);
      Object.defineProperty(this, key2, { value, configurable: true, writable: true });
      return value;
    },
    set(value) {
      Object.defineProperty(this, key2, { value, configurable: true, writable: true });
    }
  });
}
var initializer2 = (inst, issues) => {
  $ZodError.init(inst, issues);
  inst.name = "ZodError";
  const proto = Object.getPrototypeOf(inst);
  if (_installedErrorProtos.has(proto))
    return;
  _installedErrorProtos.add(proto);
  _lazyMethod(proto, "format", (self) => (mapper) => formatError(self, mapper));
  _lazyMethod(proto, "flatten", (self) => (mapper) => flattenError(self, mapper));
  _lazyMethod(proto, "addIssue", (self) => (issue2) => {
    self.issues.push(issue2);
    self.message = JSON.stringify(self.issues, jsonStringifyReplacer, 2);
  });
  _lazyMethod(proto, "addIssues", (self) => (issues2) => {
    self.issues.push(...issues2);
    self.message = JSON.stringify(self.issues, jsonStringifyReplacer, 2);
  });
  Object.defineProperty(proto, "isEmpty", {
    configurable: true,
    enumerable: false,
    get() {
      return this.issues.length === 0;
    }
  });
};
var ZodRealError = /* @__PURE__ */ $constructor("ZodError", initializer2, void 0, {
  Parent: Error
});

// node_modules/zod/v4/classic/parse.js
var parse3 = /* @__PURE__ */ _parse(ZodRealError);
var parseAsync = /* @__PURE__ */ _parseAsync(ZodRealError);
var safeParse = /* @__PURE__ */ _safeParse(ZodRealError);
var safeParseAsync = /* @__PURE__ */ _safeParseAsync(ZodRealError);
var encode = /* @__PURE__ */ _encode(ZodRealError);
var decode2 = /* @__PURE__ */ _decode(ZodRealError);
var encodeAsync = /* @__PURE__ */ _encodeAsync(ZodRealError);
var decodeAsync = /* @__PURE__ */ _decodeAsync(ZodRealError);
var safeEncode = /* @__PURE__ */ _safeEncode(ZodRealError);
var safeDecode = /* @__PURE__ */ _safeDecode(ZodRealError);
var safeEncodeAsync = /* @__PURE__ */ _safeEncodeAsync(ZodRealError);
var safeDecodeAsync = /* @__PURE__ */ _safeDecodeAsync(ZodRealError);

// node_modules/zod/v4/classic/schemas.js
function _ensureDefaultLocale() {
  if (!globalConfig.localeError)
    config(en_default());
}
function _ensureDefaultMemoizer() {
  if (!globalConfig.memoizer)
    config({ memoizer: memoizer() });
}
var ZodType = /* @__PURE__ */ $constructor("ZodType", (inst, def) => {
  _ensureDefaultLocale();
  $ZodType.init(inst, def);
  inst.def = def;
  inst.type = def.type;
  return inst;
}, {
  check(...chks) {
    const def = this.def;
    return this.clone(util_exports.mergeDefs(def, {
      checks: [
        ...def.checks ?? [],
        ...chks.map((ch) => typeof ch === "function" ? { _zod: { check: ch, def: { check: "custom" }, onattach: [] } } : ch)
      ]
    }), { parent: true });
  },
  with(...chks) {
    return this.check(...chks);
  },
  clone(def, params) {
    return clone(this, def, params);
  },
  brand() {
    return this;
  },
  register(reg, meta2) {
    reg.add(this, meta2);
    return this;
  },
  refine(check, params) {
    return this.check(refine(check, params));
  },
  superRefine(refinement, params) {
    return this.check(superRefine(refinement, params));
  },
  overwrite(fn) {
    return this.check(_overwrite(fn));
  },
  optional() {
    return optional(this);
  },
  exactOptional() {
    return exactOptional(this);
  },
  nullable() {
    return nullable(this);
  },
  nullish() {
    return optional(nullable(this));
  },
  nonoptional(params) {
    return nonoptional(this, params);
  },
  array() {
    return array(this);
  },
  or(arg) {
    return union([this, arg]);
  },
  and(arg) {
    return intersection(this, arg);
  },
  transform(tx) {
    return pipe(this, transform(tx));
  },
  default(d) {
    return _default(this, d);
  },
  prefault(d) {
    return prefault(this, d);
  },
  catch(params) {
    return _catch(this, params);
  },
  pipe(target) {
    return pipe(this, target);
  },
  readonly() {
    return readonly(this);
  },
  describe(description) {
    const cl = this.clone();
    globalRegistry.add(cl, { description });
    return cl;
  },
  meta(...args) {
    if (args.length === 0)
      return globalRegistry.get(this);
    const cl = this.clone();
    globalRegistry.add(cl, args[0]);
    return cl;
  },
  isOptional() {
    return this.safeParse(void 0).success;
  },
  isNullable() {
    return this.safeParse(null).success;
  },
  apply(fn, ...args) {
    return args.length === 0 ? fn(this) : fn(this, ...args);
  },
  // Overrides core's `~standard` to add `jsonSchema`. Must stay a prototype entry: redefining it per instance demotes instances to dictionary mode.
  get "~standard"() {
    return util_exports.hide(this, "~standard", {
      ...standardProps(this),
      jsonSchema: {
        input: createStandardJSONSchemaMethod(this, "input"),
        output: createStandardJSONSchemaMethod(this, "output")
      }
    });
  },
  set "~standard"(value) {
    util_exports.own(this, "~standard", value);
  },
  parse: function _parse2(data2, params) {
    return parse3(this, data2, params, { callee: _parse2 });
  },
  parseAsync: async function _parseAsync2(data2, params) {
    return await parseAsync(this, data2, params, { callee: _parseAsync2 });
  },
  safeParse(data2, params) {
    return safeParse(this, data2, params);
  },
  async safeParseAsync(data2, params) {
    return safeParseAsync(this, data2, params);
  },
  // `spa` is an alias: same function object as `safeParseAsync`, as before.
  get spa() {
    return this?.safeParseAsync;
  },
  set spa(value) {
    util_exports.own(this, "spa", value);
  },
  validate(data2, params) {
    return validate(this, data2, params);
  },
  validateAsync(data2, params) {
    return validateAsync(this, data2, params);
  },
  encode: function _encode2(data2, params) {
    return encode(this, data2, params, { callee: _encode2 });
  },
  decode: function _decode2(data2, params) {
    return decode2(this, data2, params, { callee: _decode2 });
  },
  encodeAsync: async function _encodeAsync2(data2, params) {
    return await encodeAsync(this, data2, params, { callee: _encodeAsync2 });
  },
  decodeAsync: async function _decodeAsync2(data2, params) {
    return await decodeAsync(this, data2, params, { callee: _decodeAsync2 });
  },
  safeEncode(data2, params) {
    return safeEncode(this, data2, params);
  },
  safeDecode(data2, params) {
    return safeDecode(this, data2, params);
  },
  async safeEncodeAsync(data2, params) {
    return safeEncodeAsync(this, data2, params);
  },
  async safeDecodeAsync(data2, params) {
    return safeDecodeAsync(this, data2, params);
  },
  toJSONSchema(params) {
    return createToJSONSchemaMethod(this, {})(params);
  },
  // Reads through to the registry on every access, so it must not cache.
  get description() {
    return globalRegistry.get(this)?.description;
  },
  // No setter: `schema._def = x` throws, as it did when `_def` was a non-writable own property.
  get _def() {
    return this._zod.def;
  }
});
var _ZodString = /* @__PURE__ */ $constructor(
  "_ZodString",
  (inst, def) => {
    $ZodString.init(inst, def);
    ZodType.init(inst, def);
    inst._zod.processJSONSchema = (ctx, json, params) => stringProcessor(inst, ctx, json, params);
  },
  /* @__PURE__ */ util_exports.derived({
    format: (inst) => aggregateChecks(inst).format ?? null,
    minLength: (inst) => aggregateChecks(inst).minimum ?? null,
    maxLength: (inst) => aggregateChecks(inst).maximum ?? null
  }, {
    regex(...args) {
      return this.check(_regex(...args));
    },
    includes(...args) {
      return this.check(_includes(...args));
    },
    startsWith(...args) {
      return this.check(_startsWith(...args));
    },
    endsWith(...args) {
      return this.check(_endsWith(...args));
    },
    min(...args) {
      return this.check(_minLength(...args));
    },
    max(...args) {
      return this.check(_maxLength(...args));
    },
    length(...args) {
      return this.check(_length(...args));
    },
    nonempty(...args) {
      return this.check(_minLength(1, ...args));
    },
    lowercase(params) {
      return this.check(_lowercase(params));
    },
    uppercase(params) {
      return this.check(_uppercase(params));
    },
    trim() {
      return this.check(_trim());
    },
    normalize(...args) {
      return this.check(_normalize(...args));
    },
    toLowerCase() {
      return this.check(_toLowerCase());
    },
    toUpperCase() {
      return this.check(_toUpperCase());
    },
    slugify() {
      return this.check(_slugify());
    }
  })
);
var ZodString = /* @__PURE__ */ $constructor("ZodString", (inst, def) => {
  $ZodString.init(inst, def);
  _ZodString.init(inst, def);
}, {
  email(params) {
    return this.check(_email(ZodEmail, params));
  },
  url(params) {
    return this.check(_url(ZodURL, params));
  },
  jwt(params) {
    return this.check(_jwt(ZodJWT, params));
  },
  emoji(params) {
    return this.check(_emoji2(ZodEmoji, params));
  },
  guid(params) {
    return this.check(_guid(ZodGUID, params));
  },
  uuid(params) {
    return this.check(_uuid(ZodUUID, params));
  },
  uuidv4(params) {
    return this.check(_uuidv4(ZodUUID, params));
  },
  uuidv6(params) {
    return this.check(_uuidv6(ZodUUID, params));
  },
  uuidv7(params) {
    return this.check(_uuidv7(ZodUUID, params));
  },
  nanoid(params) {
    return this.check(_nanoid(ZodNanoID, params));
  },
  cuid(params) {
    return this.check(_cuid(ZodCUID, params));
  },
  cuid2(params) {
    return this.check(_cuid2(ZodCUID2, params));
  },
  ulid(params) {
    return this.check(_ulid(ZodULID, params));
  },
  base64(params) {
    return this.check(_base64(ZodBase64, params));
  },
  base64url(params) {
    return this.check(_base64url(ZodBase64URL, params));
  },
  xid(params) {
    return this.check(_xid(ZodXID, params));
  },
  ksuid(params) {
    return this.check(_ksuid(ZodKSUID, params));
  },
  ipv4(params) {
    return this.check(_ipv4(ZodIPv4, params));
  },
  ipv6(params) {
    return this.check(_ipv6(ZodIPv6, params));
  },
  cidrv4(params) {
    return this.check(_cidrv4(ZodCIDRv4, params));
  },
  cidrv6(params) {
    return this.check(_cidrv6(ZodCIDRv6, params));
  },
  e164(params) {
    return this.check(_e164(ZodE164, params));
  },
  datetime(params) {
    return this.check(_isoDateTime(ZodISODateTime, params));
  },
  date(params) {
    return this.check(_isoDate(ZodISODate, params));
  },
  time(params) {
    return this.check(_isoTime(ZodISOTime, params));
  },
  duration(params) {
    return this.check(_isoDuration(ZodISODuration, params));
  }
});
function string2(params) {
  return _string(ZodString, params);
}
var ZodStringFormat = /* @__PURE__ */ $constructor("ZodStringFormat", (inst, def) => {
  $ZodStringFormat.init(inst, def);
  _ZodString.init(inst, def);
});
var ZodISODateTime = /* @__PURE__ */ $constructor("ZodISODateTime", (inst, def) => {
  $ZodISODateTime.init(inst, def);
  ZodStringFormat.init(inst, def);
});
var ZodISODate = /* @__PURE__ */ $constructor("ZodISODate", (inst, def) => {
  $ZodISODate.init(inst, def);
  ZodStringFormat.init(inst, def);
});
var ZodISOTime = /* @__PURE__ */ $constructor("ZodISOTime", (inst, def) => {
  $ZodISOTime.init(inst, def);
  ZodStringFormat.init(inst, def);
});
var ZodISODuration = /* @__PURE__ */ $constructor("ZodISODuration", (inst, def) => {
  $ZodISODuration.init(inst, def);
  ZodStringFormat.init(inst, def);
});
var ZodEmail = /* @__PURE__ */ $constructor("ZodEmail", (inst, def) => {
  $ZodEmail.init(inst, def);
  ZodStringFormat.init(inst, def);
});
var ZodGUID = /* @__PURE__ */ $constructor("ZodGUID", (inst, def) => {
  $ZodGUID.init(inst, def);
  ZodStringFormat.init(inst, def);
});
var ZodUUID = /* @__PURE__ */ $constructor("ZodUUID", (inst, def) => {
  $ZodUUID.init(inst, def);
  ZodStringFormat.init(inst, def);
});
var ZodURL = /* @__PURE__ */ $constructor("ZodURL", (inst, def) => {
  $ZodURL.init(inst, def);
  ZodStringFormat.init(inst, def);
});
var ZodEmoji = /* @__PURE__ */ $constructor("ZodEmoji", (inst, def) => {
  $ZodEmoji.init(inst, def);
  ZodStringFormat.init(inst, def);
});
var ZodNanoID = /* @__PURE__ */ $constructor("ZodNanoID", (inst, def) => {
  $ZodNanoID.init(inst, def);
  ZodStringFormat.init(inst, def);
});
var ZodCUID = /* @__PURE__ */ $constructor("ZodCUID", (inst, def) => {
  $ZodCUID.init(inst, def);
  ZodStringFormat.init(inst, def);
});
var ZodCUID2 = /* @__PURE__ */ $constructor("ZodCUID2", (inst, def) => {
  $ZodCUID2.init(inst, def);
  ZodStringFormat.init(inst, def);
});
var ZodULID = /* @__PURE__ */ $constructor("ZodULID", (inst, def) => {
  $ZodULID.init(inst, def);
  ZodStringFormat.init(inst, def);
});
var ZodXID = /* @__PURE__ */ $constructor("ZodXID", (inst, def) => {
  $ZodXID.init(inst, def);
  ZodStringFormat.init(inst, def);
});
var ZodKSUID = /* @__PURE__ */ $constructor("ZodKSUID", (inst, def) => {
  $ZodKSUID.init(inst, def);
  ZodStringFormat.init(inst, def);
});
var ZodIPv4 = /* @__PURE__ */ $constructor("ZodIPv4", (inst, def) => {
  $ZodIPv4.init(inst, def);
  ZodStringFormat.init(inst, def);
});
var ZodIPv6 = /* @__PURE__ */ $constructor("ZodIPv6", (inst, def) => {
  $ZodIPv6.init(inst, def);
  ZodStringFormat.init(inst, def);
});
var ZodCIDRv4 = /* @__PURE__ */ $constructor("ZodCIDRv4", (inst, def) => {
  $ZodCIDRv4.init(inst, def);
  ZodStringFormat.init(inst, def);
});
var ZodCIDRv6 = /* @__PURE__ */ $constructor("ZodCIDRv6", (inst, def) => {
  $ZodCIDRv6.init(inst, def);
  ZodStringFormat.init(inst, def);
});
var ZodBase64 = /* @__PURE__ */ $constructor("ZodBase64", (inst, def) => {
  $ZodBase64.init(inst, def);
  ZodStringFormat.init(inst, def);
});
var ZodBase64URL = /* @__PURE__ */ $constructor("ZodBase64URL", (inst, def) => {
  $ZodBase64URL.init(inst, def);
  ZodStringFormat.init(inst, def);
});
var ZodE164 = /* @__PURE__ */ $constructor("ZodE164", (inst, def) => {
  $ZodE164.init(inst, def);
  ZodStringFormat.init(inst, def);
});
var ZodJWT = /* @__PURE__ */ $constructor("ZodJWT", (inst, def) => {
  $ZodJWT.init(inst, def);
  ZodStringFormat.init(inst, def);
});
var ZodNumber = /* @__PURE__ */ $constructor(
  "ZodNumber",
  (inst, def) => {
    $ZodNumber.init(inst, def);
    ZodType.init(inst, def);
    inst._zod.processJSONSchema = (ctx, json, params) => numberProcessor(inst, ctx, json, params);
    inst.isFinite = true;
  },
  /* @__PURE__ */ util_exports.derived({
    minValue: (inst) => {
      const { minimum, exclusiveMinimum } = aggregateChecks(inst);
      return Math.max(minimum ?? Number.NEGATIVE_INFINITY, exclusiveMinimum ?? Number.NEGATIVE_INFINITY);
    },
    maxValue: (inst) => {
      const { maximum, exclusiveMaximum } = aggregateChecks(inst);
      return Math.min(maximum ?? Number.POSITIVE_INFINITY, exclusiveMaximum ?? Number.POSITIVE_INFINITY);
    },
    isInt: (inst) => {
      const { isInt, multipleOf } = aggregateChecks(inst);
      return !!isInt || !!multipleOf?.some(Number.isSafeInteger);
    },
    format: (inst) => aggregateChecks(inst).format ?? null
  }, {
    gt(value, params) {
      return this.check(_gt(value, params));
    },
    gte(value, params) {
      return this.check(_gte(value, params));
    },
    min(value, params) {
      return this.check(_gte(value, params));
    },
    lt(value, params) {
      return this.check(_lt(value, params));
    },
    lte(value, params) {
      return this.check(_lte(value, params));
    },
    max(value, params) {
      return this.check(_lte(value, params));
    },
    int(params) {
      return this.check(int(params));
    },
    safe(params) {
      return this.check(int(params));
    },
    positive(params) {
      return this.check(_gt(0, params));
    },
    nonnegative(params) {
      return this.check(_gte(0, params));
    },
    negative(params) {
      return this.check(_lt(0, params));
    },
    nonpositive(params) {
      return this.check(_lte(0, params));
    },
    multipleOf(value, params) {
      return this.check(_multipleOf(value, params));
    },
    step(value, params) {
      return this.check(_multipleOf(value, params));
    },
    finite() {
      return this;
    }
  })
);
function number2(params) {
  return _number(ZodNumber, params);
}
var ZodNumberFormat = /* @__PURE__ */ $constructor("ZodNumberFormat", (inst, def) => {
  $ZodNumberFormat.init(inst, def);
  ZodNumber.init(inst, def);
});
function int(params) {
  return _int(ZodNumberFormat, params);
}
var ZodBoolean = /* @__PURE__ */ $constructor("ZodBoolean", (inst, def) => {
  $ZodBoolean.init(inst, def);
  ZodType.init(inst, def);
  inst._zod.processJSONSchema = (ctx, json, params) => booleanProcessor(inst, ctx, json, params);
});
function boolean2(params) {
  return _boolean(ZodBoolean, params);
}
var ZodUnknown = /* @__PURE__ */ $constructor("ZodUnknown", (inst, def) => {
  $ZodUnknown.init(inst, def);
  ZodType.init(inst, def);
  inst._zod.processJSONSchema = (ctx, json, params) => unknownProcessor(inst, ctx, json, params);
});
function unknown2() {
  return _unknown(ZodUnknown);
}
var ZodNever = /* @__PURE__ */ $constructor("ZodNever", (inst, def) => {
  $ZodNever.init(inst, def);
  ZodType.init(inst, def);
  inst._zod.processJSONSchema = (ctx, json, params) => neverProcessor(inst, ctx, json, params);
});
function never(params) {
  return _never(ZodNever, params);
}
var ZodArray = /* @__PURE__ */ $constructor("ZodArray", (inst, def) => {
  _ensureDefaultMemoizer();
  $ZodArray.init(inst, def);
  ZodType.init(inst, def);
  inst._zod.processJSONSchema = (ctx, json, params) => arrayProcessor(inst, ctx, json, params);
  inst.element = def.element;
}, {
  min(n, params) {
    return this.check(_minLength(n, params));
  },
  nonempty(params) {
    return this.check(_minLength(1, params));
  },
  max(n, params) {
    return this.check(_maxLength(n, params));
  },
  length(n, params) {
    return this.check(_length(n, params));
  },
  unwrap() {
    return this.element;
  }
});
function array(element, params) {
  return _array(ZodArray, element, params);
}
var ZodObject = /* @__PURE__ */ $constructor("ZodObject", (inst, def) => {
  _ensureDefaultMemoizer();
  $ZodObjectJIT.init(inst, def);
  ZodType.init(inst, def);
  inst._zod.processJSONSchema = (ctx, json, params) => objectProcessor(inst, ctx, json, params);
  util_exports.installLazyProp(inst, "shape", (self) => self._zod.def.shape, false);
}, {
  keyof() {
    return _enum(Object.keys(this._zod.def.shape));
  },
  catchall(catchall) {
    return this.clone(util_exports.mergeDefs(this._zod.def, { catchall }));
  },
  passthrough() {
    return this.clone(util_exports.mergeDefs(this._zod.def, { catchall: unknown2() }));
  },
  loose() {
    return this.clone(util_exports.mergeDefs(this._zod.def, { catchall: unknown2() }));
  },
  strict() {
    return this.clone(util_exports.mergeDefs(this._zod.def, { catchall: never() }));
  },
  strip() {
    return this.clone(util_exports.mergeDefs(this._zod.def, { catchall: void 0 }));
  },
  extend(incoming) {
    return util_exports.extend(this, incoming);
  },
  safeExtend(incoming) {
    return util_exports.safeExtend(this, incoming);
  },
  merge(other) {
    return util_exports.merge(this, other);
  },
  pick(mask2) {
    return util_exports.pick(this, mask2);
  },
  omit(mask2) {
    return util_exports.omit(this, mask2);
  },
  partial(...args) {
    return util_exports.partial(ZodOptional, this, args[0]);
  },
  exactPartial(...args) {
    return util_exports.partial(ZodExactOptional, this, args[0], "exactPartial");
  },
  required(...args) {
    return util_exports.required(ZodNonOptional, this, args[0]);
  }
});
function object(shape, params) {
  const def = {
    type: "object",
    shape: shape ?? {},
    ...util_exports.normalizeParams(params)
  };
  return new ZodObject(def);
}
function strictObject(shape, params) {
  return new ZodObject({
    type: "object",
    shape,
    catchall: never(),
    ...util_exports.normalizeParams(params)
  });
}
var ZodUnion = /* @__PURE__ */ $constructor("ZodUnion", (inst, def) => {
  $ZodUnion.init(inst, def);
  ZodType.init(inst, def);
  inst._zod.processJSONSchema = (ctx, json, params) => unionProcessor(inst, ctx, json, params);
  inst.options = def.options;
});
function union(options, params) {
  return new ZodUnion({
    type: "union",
    options,
    ...util_exports.normalizeParams(params)
  });
}
var ZodIntersection = /* @__PURE__ */ $constructor("ZodIntersection", (inst, def) => {
  $ZodIntersection.init(inst, def);
  ZodType.init(inst, def);
  inst._zod.processJSONSchema = (ctx, json, params) => intersectionProcessor(inst, ctx, json, params);
});
function intersection(left, right) {
  return new ZodIntersection({
    type: "intersection",
    left,
    right
  });
}
var ZodTuple = /* @__PURE__ */ $constructor("ZodTuple", (inst, def) => {
  _ensureDefaultMemoizer();
  $ZodTuple.init(inst, def);
  ZodType.init(inst, def);
  inst._zod.processJSONSchema = (ctx, json, params) => tupleProcessor(inst, ctx, json, params);
}, {
  rest(rest) {
    return this.clone({
      ...this._zod.def,
      rest
    });
  },
  partial() {
    const def = this._zod.def;
    if (def.checks?.length)
      throw new Error(".partial() cannot be used on tuple schemas containing refinements");
    return this.clone({
      ...def,
      items: def.items.map((item) => new ZodOptional({ type: "optional", innerType: item }))
    });
  }
});
function tuple(items2, _paramsOrRest, _params) {
  const hasRest = _paramsOrRest instanceof $ZodType;
  const params = hasRest ? _params : _paramsOrRest;
  const rest = hasRest ? _paramsOrRest : null;
  return new ZodTuple({
    type: "tuple",
    items: items2,
    rest,
    ...util_exports.normalizeParams(params)
  });
}
var ZodRecord = /* @__PURE__ */ $constructor("ZodRecord", (inst, def) => {
  _ensureDefaultMemoizer();
  $ZodRecord.init(inst, def);
  ZodType.init(inst, def);
  inst._zod.processJSONSchema = (ctx, json, params) => recordProcessor(inst, ctx, json, params);
  inst.keyType = def.keyType;
  inst.valueType = def.valueType;
});
function record(keyType, valueType, params) {
  if (!valueType || !valueType._zod) {
    return new ZodRecord({
      type: "record",
      keyType: string2(),
      valueType: keyType,
      ...util_exports.normalizeParams(valueType)
    });
  }
  return new ZodRecord({
    type: "record",
    keyType,
    valueType,
    ...util_exports.normalizeParams(params)
  });
}
var ZodEnum = /* @__PURE__ */ $constructor("ZodEnum", (inst, def) => {
  $ZodEnum.init(inst, def);
  ZodType.init(inst, def);
  inst._zod.processJSONSchema = (ctx, json, params) => enumProcessor(inst, ctx, json, params);
  inst.enum = def.entries;
  inst.options = [...inst._zod.values];
  const keys = new Set(Object.keys(def.entries));
  inst.extract = (values, params) => {
    const newEntries = {};
    for (const value of values) {
      if (keys.has(value)) {
        newEntries[value] = def.entries[value];
      } else
        throw new Error(`Key ${value} not found in enum`);
    }
    return new ZodEnum({
      ...def,
      checks: [],
      ...util_exports.normalizeParams(params),
      entries: newEntries
    });
  };
  inst.exclude = (values, params) => {
    const newEntries = { ...def.entries };
    for (const value of values) {
      if (keys.has(value)) {
        delete newEntries[value];
      } else
        throw new Error(`Key ${value} not found in enum`);
    }
    return new ZodEnum({
      ...def,
      checks: [],
      ...util_exports.normalizeParams(params),
      entries: newEntries
    });
  };
});
function _enum(values, params) {
  const entries = Array.isArray(values) ? Object.fromEntries(values.map((v) => [v, v])) : values;
  return new ZodEnum({
    type: "enum",
    entries,
    ...util_exports.normalizeParams(params)
  });
}
var ZodLiteral = /* @__PURE__ */ $constructor("ZodLiteral", (inst, def) => {
  $ZodLiteral.init(inst, def);
  ZodType.init(inst, def);
  inst._zod.processJSONSchema = (ctx, json, params) => literalProcessor(inst, ctx, json, params);
  inst.values = new Set(def.values);
  Object.defineProperty(inst, "value", {
    get() {
      if (def.values.length > 1) {
        throw new Error("This schema contains multiple valid literal values. Use `.values` instead.");
      }
      return def.values[0];
    }
  });
});
function literal(value, params) {
  return new ZodLiteral({
    type: "literal",
    values: Array.isArray(value) ? value : [value],
    ...util_exports.normalizeParams(params)
  });
}
var ZodTransform = /* @__PURE__ */ $constructor("ZodTransform", (inst, def) => {
  _ensureDefaultMemoizer();
  $ZodTransform.init(inst, def);
  ZodType.init(inst, def);
  inst._zod.processJSONSchema = (ctx, json, params) => transformProcessor(inst, ctx, json, params);
  inst._zod.parse = (payload, _ctx) => {
    if (_ctx.direction === "backward") {
      throw new $ZodEncodeError(inst.constructor.name);
    }
    payload.addIssue = (issue2) => {
      if (typeof issue2 === "string") {
        payload.issues.push(util_exports.issue(issue2, payload.value, def));
      } else {
        const _issue = issue2;
        if (_issue.fatal)
          _issue.continue = false;
        _issue.code ?? (_issue.code = "custom");
        if (!("input" in _issue))
          _issue.input = payload.value;
        _issue.inst ?? (_issue.inst = inst);
        payload.issues.push(util_exports.issue(_issue));
      }
    };
    const output = def.transform(payload.value, payload);
    if (output instanceof Promise) {
      return output.then((output2) => {
        payload.value = output2;
        return payload;
      });
    }
    payload.value = output;
    return payload;
  };
});
function transform(fn) {
  return new ZodTransform({
    type: "transform",
    transform: fn
  });
}
var ZodOptional = /* @__PURE__ */ $constructor("ZodOptional", (inst, def) => {
  $ZodOptional.init(inst, def);
  ZodType.init(inst, def);
  inst._zod.processJSONSchema = (ctx, json, params) => optionalProcessor(inst, ctx, json, params);
  inst.unwrap = () => inst._zod.def.innerType;
});
function optional(innerType) {
  return new ZodOptional({
    type: "optional",
    innerType
  });
}
var ZodExactOptional = /* @__PURE__ */ $constructor("ZodExactOptional", (inst, def) => {
  $ZodExactOptional.init(inst, def);
  ZodType.init(inst, def);
  inst._zod.processJSONSchema = (ctx, json, params) => optionalProcessor(inst, ctx, json, params);
  inst.unwrap = () => inst._zod.def.innerType;
});
function exactOptional(innerType) {
  return new ZodExactOptional({
    type: "optional",
    innerType
  });
}
var ZodNullable = /* @__PURE__ */ $constructor("ZodNullable", (inst, def) => {
  $ZodNullable.init(inst, def);
  ZodType.init(inst, def);
  inst._zod.processJSONSchema = (ctx, json, params) => nullableProcessor(inst, ctx, json, params);
  inst.unwrap = () => inst._zod.def.innerType;
});
function nullable(innerType) {
  return new ZodNullable({
    type: "nullable",
    innerType
  });
}
var ZodDefault = /* @__PURE__ */ $constructor("ZodDefault", (inst, def) => {
  $ZodDefault.init(inst, def);
  ZodType.init(inst, def);
  inst._zod.processJSONSchema = (ctx, json, params) => defaultProcessor(inst, ctx, json, params);
  inst.unwrap = () => inst._zod.def.innerType;
  inst.removeDefault = inst.unwrap;
});
function _default(innerType, defaultValue) {
  return new ZodDefault({
    type: "default",
    innerType,
    get defaultValue() {
      return typeof defaultValue === "function" ? defaultValue() : util_exports.shallowClone(defaultValue);
    }
  });
}
var ZodPrefault = /* @__PURE__ */ $constructor("ZodPrefault", (inst, def) => {
  $ZodPrefault.init(inst, def);
  ZodType.init(inst, def);
  inst._zod.processJSONSchema = (ctx, json, params) => prefaultProcessor(inst, ctx, json, params);
  inst.unwrap = () => inst._zod.def.innerType;
});
function prefault(innerType, defaultValue) {
  return new ZodPrefault({
    type: "prefault",
    innerType,
    get defaultValue() {
      return typeof defaultValue === "function" ? defaultValue() : util_exports.shallowClone(defaultValue);
    }
  });
}
var ZodNonOptional = /* @__PURE__ */ $constructor("ZodNonOptional", (inst, def) => {
  $ZodNonOptional.init(inst, def);
  ZodType.init(inst, def);
  inst._zod.processJSONSchema = (ctx, json, params) => nonoptionalProcessor(inst, ctx, json, params);
  inst.unwrap = () => inst._zod.def.innerType;
});
function nonoptional(innerType, params) {
  return new ZodNonOptional({
    type: "nonoptional",
    innerType,
    ...util_exports.normalizeParams(params)
  });
}
var ZodCatch = /* @__PURE__ */ $constructor("ZodCatch", (inst, def) => {
  $ZodCatch.init(inst, def);
  ZodType.init(inst, def);
  inst._zod.processJSONSchema = (ctx, json, params) => catchProcessor(inst, ctx, json, params);
  inst.unwrap = () => inst._zod.def.innerType;
  inst.removeCatch = inst.unwrap;
});
function _catch(innerType, catchValue) {
  return new ZodCatch({
    type: "catch",
    innerType,
    catchValue: typeof catchValue === "function" ? catchValue : util_exports.constantCatch(catchValue)
  });
}
var ZodPipe = /* @__PURE__ */ $constructor("ZodPipe", (inst, def) => {
  $ZodPipe.init(inst, def);
  ZodType.init(inst, def);
  inst._zod.processJSONSchema = (ctx, json, params) => pipeProcessor(inst, ctx, json, params);
  inst.in = def.in;
  inst.out = def.out;
});
function pipe(in_, out) {
  return new ZodPipe({
    type: "pipe",
    in: in_,
    out
    // ...util.normalizeParams(params),
  });
}
var ZodPreprocess = /* @__PURE__ */ $constructor("ZodPreprocess", (inst, def) => {
  ZodPipe.init(inst, def);
  $ZodPreprocess.init(inst, def);
});
var ZodReadonly = /* @__PURE__ */ $constructor("ZodReadonly", (inst, def) => {
  $ZodReadonly.init(inst, def);
  ZodType.init(inst, def);
  inst._zod.processJSONSchema = (ctx, json, params) => readonlyProcessor(inst, ctx, json, params);
  inst.unwrap = () => inst._zod.def.innerType;
});
function readonly(innerType) {
  return new ZodReadonly({
    type: "readonly",
    innerType
  });
}
var ZodCustom = /* @__PURE__ */ $constructor("ZodCustom", (inst, def) => {
  $ZodCustom.init(inst, def);
  ZodType.init(inst, def);
  inst._zod.processJSONSchema = (ctx, json, params) => customProcessor(inst, ctx, json, params);
});
function refine(fn, _params = {}) {
  return _refine(ZodCustom, fn, _params);
}
function superRefine(fn, params) {
  return _superRefine(fn, params);
}
function preprocess(fn, schema) {
  return new ZodPreprocess({
    type: "pipe",
    in: transform(fn),
    out: schema
  });
}

// node_modules/zod/v4/classic/iso.js
var iso_exports = {};
__export(iso_exports, {
  ZodISODate: () => ZodISODate,
  ZodISODateTime: () => ZodISODateTime,
  ZodISODuration: () => ZodISODuration,
  ZodISOTime: () => ZodISOTime,
  date: () => date2,
  datetime: () => datetime2,
  duration: () => duration2,
  time: () => time2
});
function datetime2(params) {
  return _isoDateTime(ZodISODateTime, params);
}
function date2(params) {
  return _isoDate(ZodISODate, params);
}
function time2(params) {
  return _isoTime(ZodISOTime, params);
}
function duration2(params) {
  return _isoDuration(ZodISODuration, params);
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
function quote2(text2) {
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
  const checked = string2().superRefine((value, context) => {
    const complaint = value.includes("\0") ? { message: "holds a NUL character", help: "Remove it." } : check(value);
    if (complaint) complain(context, complaint);
  });
  const asText = (value) => typeof value === "number" || typeof value === "boolean" ? String(value) : value;
  return preprocess(asText, checked).meta({ type: SCALARS });
}
function key(check) {
  return anyText(check).meta({ type: "string" });
}
function list2(item) {
  const asList = (value) => typeof value === "string" || typeof value === "number" ? splitList(String(value)) : value;
  return preprocess(asList, array(item)).meta({ type: ["array", "string", "number"] });
}
function splitList(words2) {
  return words2.split(/[,\n]/).map((word) => word.trim()).filter((word) => word !== "");
}
function integer2(least, most = 2 ** 31 - 1) {
  const check = (value) => {
    if (/^\d+$/.test(value) && Number(value) >= least && Number(value) <= most) return void 0;
    const range = most === 2 ** 31 - 1 ? `of at least ${least}` : `from ${least} to ${most}`;
    return { message: `is ${quote2(value)}`, help: `Use a whole number ${range}.` };
  };
  return text(check).transform(Number).meta({ type: ["integer", "string"], minimum: least, maximum: most });
}
function flag() {
  const check = (value) => /^(?:true|false)$/i.test(value) ? void 0 : { message: `is ${quote2(value)}`, help: "Use true or false." };
  return text(check).transform((value) => value.toLowerCase() === "true").meta({ type: ["boolean", "string"] });
}
function items(item) {
  const asList = (value) => typeof value === "string" || typeof value === "number" ? [value] : value;
  return preprocess(asList, array(item)).meta({ type: ["array", "string", "number"] });
}
function duration3() {
  const check = (value) => {
    const ms = parseDuration(value);
    if (ms === void 0) {
      return { message: `is ${quote2(value)}, which is no duration`, help: "Give a unit: 500ms, 30s, 15m or 2h." };
    }
    if (ms > 0 && ms <= MAX_DURATION_MS) return void 0;
    return { message: `is ${quote2(value)}, which is out of range`, help: "Use a duration from 1ms to 500h." };
  };
  return text(check).transform((value) => parseDuration(value) ?? 0).meta({ type: "string", examples: ["30s", "15m"] });
}
function size() {
  const check = (value) => {
    const bytes = parseSize(value);
    if (bytes === void 0) {
      return { message: `is ${quote2(value)}, which is no size`, help: "Give a decimal unit: 200MB, 20GB or 1TB." };
    }
    return bytes >= 1e6 ? void 0 : { message: `is ${quote2(value)}, which is too small`, help: "Use 1MB or more." };
  };
  return text(check).transform((value) => parseSize(value) ?? 0).meta({ type: "string", examples: ["200MB", "20GB"] });
}
function complain(context, { message, help }, path = []) {
  context.addIssue({ code: "custom", message, path, params: { help } });
}

// src/scenario/scenario.ts
var ACTIONS = ["env-save", "install", "build", "test", "script", "sql", "provider-check", "launch"];
var MANAGERS = ["npm", "pnpm", "yarn", "bun", "uv", "poetry", "pip", "cargo", "go"];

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

// src/scenario/caller.ts
function readCeiling({ allow }) {
  return allow?.flatMap(splitList).map((word) => {
    const action2 = ACTIONS.find((known) => known === word);
    if (action2 !== void 0) return action2;
    throw new UserError("usage", `Cannot allow ${quote2(word)}, which is not an action`, didYouMean(word, ACTIONS));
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
  const unknown3 = wanted.find((name) => !known.includes(name));
  if (unknown3 !== void 0) {
    throw new UserError("usage", `There is no scenario ${quote2(unknown3)}`, didYouMean(unknown3, known));
  }
  return wanted.length === 0 ? scenarios2 : scenarios2.filter(({ name }) => wanted.includes(name));
}

// src/scenario/document.ts
var import_yaml2 = __toESM(require_dist(), 1);

// src/files/yaml.ts
var import_yaml = __toESM(require_dist(), 1);

// src/files/shape.ts
var JSON_SIGN = /["[\]{},]|\/[/*]/g;
var STRING_SIGN = /["\\\n]/g;
function checkJson(file, text2, longestString = MAX_VALUE_LENGTH) {
  let [depth, parts] = [0, 0];
  for (let at = next(JSON_SIGN, text2, 0); at >= 0; at = next(JSON_SIGN, text2, at)) {
    const sign = text2[at - 1];
    if (sign === '"') {
      const end = endOfString(text2, at);
      if (end - at > longestString + 1) throw tooLong(file, "a string", lineAt(text2, at));
      at = end;
    } else if (sign === "/" || sign === "*") {
      const closer = sign === "/" ? "\n" : "*/";
      const end = text2.indexOf(closer, at);
      at = end < 0 ? text2.length : end + closer.length;
    } else if (sign === "}" || sign === "]") depth = Math.max(0, depth - 1);
    else {
      if (sign !== "," && ++depth > MAX_NESTING) throw tooDeep(file, lineAt(text2, at));
      checkCount(file, ++parts, MAX_PARTS, "values");
    }
  }
}
function checkParts(file, text2) {
  if (text2.length <= MAX_PARTS) return;
  const sign = /[\n,[{]|\r(?!\n)/g;
  let parts = 0;
  while (parts <= MAX_PARTS && sign.test(text2)) parts++;
  checkCount(file, parts, MAX_PARTS, "lines and values");
}
function checkLines(file, text2) {
  for (let start = 0; start + MAX_VALUE_LENGTH < text2.length; ) {
    const end = text2.lastIndexOf("\n", start + MAX_VALUE_LENGTH);
    if (end < start) throw tooLong(file, "a line", lineAt(text2, start));
    start = end + 1;
  }
}
function lineAt(text2, offset) {
  let line = 1;
  for (let at = text2.indexOf("\n"); at >= 0 && at < offset; at = text2.indexOf("\n", at + 1)) line++;
  return line;
}
function endOfString(text2, start) {
  let at = next(STRING_SIGN, text2, start);
  while (at >= 0 && text2[at - 1] === "\\") at = next(STRING_SIGN, text2, at + 1);
  return at < 0 ? text2.length : at;
}
function next(sign, text2, from) {
  sign.lastIndex = from;
  return sign.test(text2) ? sign.lastIndex : -1;
}
function tooLong(file, what, line) {
  return new PastLimit(file, `has ${what} longer than ${sizeText(MAX_VALUE_LENGTH)}`, void 0, line);
}

// src/files/yaml.ts
var MAX_TOKENS = 75e4;
var MAX_ALIASES = 2e3;
var MAX_EXPANSION = 1e6;
var ALIASES_CHECKED = { maxAliasCount: -1 };
var FEWER_ALIASES = "Write the repeated values out, or share fewer of them.";
function checkYaml(file, text2) {
  const parser = new import_yaml.Parser();
  let tokens = 0;
  for (const token of new import_yaml.Lexer().lex(text2)) {
    checkCount(file, ++tokens, MAX_TOKENS, "pieces of YAML syntax");
    Array.from(parser.next(token));
    if (parser.stack.length > MAX_NESTING + 2) throw tooDeep(file, lineAt(text2, parser.offset - 1));
  }
}
function checkAliases(file, text2, document) {
  const targets = /* @__PURE__ */ new Map();
  const anchors = /* @__PURE__ */ new Map();
  let [marks, added] = [0, 0];
  const expand = (alias, level) => {
    const anchor2 = anchors.get(alias.source);
    if (anchor2 === void 0) return { size: 1, depth: 0 };
    const line = () => lineAt(text2, alias.range?.[0] ?? 0);
    const { node: node2, extent } = anchor2;
    if (extent === void 0) throw new PastLimit(file, "has an alias inside its own anchor", "Remove it.", line());
    if (level + extent.depth > MAX_NESTING) throw tooDeep(file, line());
    added += extent.size;
    if (added > MAX_EXPANSION) {
      throw new PastLimit(
        file,
        `has aliases that expand to more than ${sizeText(MAX_EXPANSION)}`,
        FEWER_ALIASES,
        line()
      );
    }
    targets.set(alias, node2);
    return extent;
  };
  const measure = (node2, level) => {
    if (!(0, import_yaml.isNode)(node2)) return { size: 0, depth: 0 };
    if ((0, import_yaml.isAlias)(node2) || node2.anchor) checkCount(file, ++marks, MAX_ALIASES, "anchors and aliases", FEWER_ALIASES);
    if ((0, import_yaml.isAlias)(node2)) return expand(node2, level);
    const anchor2 = { node: node2 };
    if (node2.anchor) anchors.set(node2.anchor, anchor2);
    const extent = { size: 2 + ((0, import_yaml.isScalar)(node2) ? node2.source?.length ?? 0 : 0), depth: 0 };
    const items2 = (0, import_yaml.isCollection)(node2) ? node2.items : [];
    for (const child of items2.flatMap((item) => (0, import_yaml.isPair)(item) ? [item.key, item.value] : [item])) {
      const { size: size2, depth } = measure(child, level + 1);
      extent.size += size2;
      extent.depth = Math.max(extent.depth, depth + 1);
    }
    anchor2.extent = extent;
    return extent;
  };
  measure(document.contents, 0);
  return targets;
}

// src/scenario/limits.ts
var MAX_SCENARIOS = 256;
var MAX_VALUES = 2e4;
var MAX_STEPS = 500;
var MAX_PATTERN_CHARACTERS = 5e3;
function checkValues(file, text2) {
  checkCount(file, text2.match(/[\n,]/g)?.length ?? 0, MAX_VALUES, "lines and commas", "Split it into several files.");
}
function checkCounts(file, { defaults, scenarios: scenarios2 }) {
  const all = Object.values(scenarios2);
  checkCount(file, all.length, MAX_SCENARIOS, "scenarios", "Split them among several files.");
  for (const { steps: steps2 = [] } of [defaults ?? {}, ...all]) {
    checkCount(file, steps2.length, MAX_STEPS, "steps in one scenario", "Move some of them into a script.");
  }
}
function checkPatternSizes(file, data2) {
  const at = (value, key2) => value?.[key2];
  const scenarios2 = [at(data2, "defaults"), ...Object.values(at(data2, "scenarios") ?? {})];
  const patterns = new Set(scenarios2.flatMap((one) => at(at(one, "watchdog"), "fatal-patterns")));
  const { length } = [...patterns].filter((one) => typeof one === "string").join("");
  checkCount(file, length, MAX_PATTERN_CHARACTERS, "characters of fatal-patterns", "Use fewer or shorter ones.");
}

// src/scenario/source.ts
import { lstatSync as lstatSync9, readFileSync as readFileSync9, statSync as statSync9 } from "node:fs";
import { relative as relative3, resolve as resolve6 } from "node:path";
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
  const file = inProject ? relative3(project, absolute) || "." : absolute;
  const refuse = (reason, help) => new UserError("bad-scenario", `The scenario file ${file} ${reason}`, help, { file });
  const real = realPath(absolute);
  if (real === void 0) throw refuse("does not exist", "Check the path. A relative one starts at the project.");
  if (inProject && !isInside(realPath(project) ?? project, real)) {
    throw refuse("is a link that leads out of the project", "Name the real file with --file (the `file` input).");
  }
  const stats = statSync9(real);
  if (!stats.isFile()) throw refuse("is not a regular file", "Name a YAML or JSON file.");
  checkSize(file, stats.size);
  try {
    return { file, text: decodeText(readFileSync9(real)) };
  } catch (error2) {
    throw refuse(`cannot be read (${errnoOf(error2) ?? messageOf(error2)})`, "Check its permissions.");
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

// src/scenario/document.ts
var QUOTE_IT = 'Put quotes around a value that starts with a sign such as * ! @ or {, or that holds ": ".';
function readDocument({ file, text: text2 }) {
  checkSize(file, Buffer.byteLength(text2));
  if (text2.includes("\0")) {
    throw scenarioError(file, [{ line: 1, message: "The file holds NUL bytes", help: "Save it as UTF-8 text." }]);
  }
  const lineCounter = new import_yaml2.LineCounter();
  const plain = text2.replace(/^\uFEFF/, "").replaceAll(/\r\n?/g, "\n");
  checkValues(file, plain);
  checkYaml(file, plain);
  const document = (0, import_yaml2.parseDocument)(plain, {
    lineCounter,
    schema: "core",
    merge: true,
    uniqueKeys: false,
    prettyErrors: false,
    logLevel: "error"
  });
  const lineAt2 = (node2) => (0, import_yaml2.isNode)(node2) && node2.range ? lineCounter.linePos(node2.range[0]).line : 1;
  const [error2] = document.errors;
  if (error2) {
    const problem = findPasted(text2) ?? { line: lineCounter.linePos(error2.pos[0]).line, ...explainSyntax(error2) };
    throw scenarioError(file, [problem]);
  }
  const locate = locator(document, checkAliases(file, plain, document));
  keepScalarsAsWritten(document);
  const problems = findTraps(document, lineAt2);
  try {
    const data2 = document.toJS(ALIASES_CHECKED);
    return { data: data2, problems, lineOf: (path) => lineAt2(locate(path)) };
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
  (0, import_yaml2.visit)(document, {
    Scalar(role, node2) {
      const { value, source } = node2;
      const converted = typeof value === "number" || typeof value === "boolean" || value === null && role === "key";
      if (converted && source !== void 0 && String(value) !== source) node2.value = source;
    }
  });
}
function findTraps(document, lineAt2) {
  const problems = [];
  const anchors = /* @__PURE__ */ new Set();
  const report = (node2, message, help) => {
    problems.push({ line: lineAt2(node2), message, help });
  };
  (0, import_yaml2.visit)(document, {
    Node(_, node2) {
      if (node2.anchor) anchors.add(node2.anchor);
      if (node2.tag && node2.tag !== "tag:yaml.org,2002:str") report(node2, `${quote2(node2.tag)} is a YAML tag`, QUOTE_IT);
      if ((0, import_yaml2.isAlias)(node2) && !anchors.has(node2.source)) {
        report(node2, `${quote2(`*${node2.source}`)} is a YAML alias, and no anchor has that name`, QUOTE_IT);
      }
      if ((0, import_yaml2.isMap)(node2)) checkKeys(node2, lineAt2, report);
    }
  });
  return problems;
}
function checkKeys(map, lineAt2, report) {
  const seen = /* @__PURE__ */ new Map();
  for (const pair of map.items) {
    const name = keyOf(pair);
    if (name === void 0) continue;
    const earlier = seen.get(name);
    if (earlier === void 0) seen.set(name, lineAt2(pair.key));
    else report(pair.key, `The key ${quote2(name)} is already set on line ${earlier}`, "Keep one of the two.");
    if (name === "__proto__") report(pair.key, '"__proto__" cannot be a key', "Choose another name.");
  }
}
function locator(document, targets) {
  const resolve9 = (node2) => (0, import_yaml2.isAlias)(node2) ? targets.get(node2) : node2;
  const indexes = /* @__PURE__ */ new Map();
  const pairsOf = (node2) => {
    const map = resolve9(node2);
    const known = indexes.get(map);
    if (known || !(0, import_yaml2.isMap)(map)) return known ?? /* @__PURE__ */ new Map();
    const merged = map.items.filter((pair) => keyOf(pair) === void 0).flatMap(({ value }) => (0, import_yaml2.isSeq)(value) ? value.items : [value]).flatMap((source) => [...pairsOf(source).values()]);
    const index = new Map([...map.items, ...merged].reverse().map((pair) => [keyOf(pair), pair]));
    indexes.set(map, index);
    return index;
  };
  return (path) => {
    let found = document.contents;
    let node2 = found;
    for (const segment of path) {
      const parent = resolve9(node2);
      const pair = pairsOf(parent).get(String(segment));
      node2 = pair ? pair.value : (0, import_yaml2.isSeq)(parent) ? parent.items[Number(segment)] : void 0;
      if (node2 === void 0) break;
      found = pair ? pair.key : node2;
    }
    return found;
  };
}
function keyOf({ key: key2 }) {
  return (0, import_yaml2.isScalar)(key2) && typeof key2.value !== "symbol" ? String(key2.value) : void 0;
}

// src/scenario/backoff-schema.ts
var denialBackoff = section({
  enabled: flag().describe("False counts denials and never acts on them."),
  "warning-threshold": integer2(1).describe("This many denials of one target within 30 s warn. Default: 2."),
  "delay-threshold": integer2(1).describe("This many within 60 s pause the step. Default: 3."),
  "delay-ms": integer2(0).describe("How long a pause lasts. Default: 5000."),
  "fail-fast-threshold": integer2(1).describe("This many within the window stop the step. Default: 4."),
  "window-ms": integer2(1).describe("How long a denial counts. Default: 120000.")
}).describe("What happens when a step keeps trying what is denied.");

// src/scenario/checks.ts
import { posix as posix7 } from "node:path";

// src/scenario/pattern.ts
var import_re2js = __toESM(require_re2js(), 1);
function compilePattern(source) {
  const pattern = import_re2js.RE2JS.compile(source);
  return (line) => pattern.test(line);
}

// src/scenario/checks.ts
var soundPatterns = /* @__PURE__ */ new Set();
function checkName(name) {
  if (/^[A-Za-z0-9][\w.-]{0,63}$/.test(name) && !name.endsWith(".")) return void 0;
  const help = 'Use up to 64 letters, digits, "-", "_" and ".", with a letter or digit first and no "." last.';
  return { message: `cannot be ${quote2(name)}, as it becomes a file name`, help };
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
  return { message: `is ${quote2(directory)}, which is outside the repository`, help };
}
function normalizeDirectory(directory) {
  return posix7.normalize(directory.trim().replaceAll("\\", "/")).replace(/(?<=.)\/$/, "");
}
function checkHost(entry) {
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
    message: `is ${quote2(digest)}, which is no review digest`,
    help: "Copy the whole sha256:\u2026 from `firstrun plan`."
  };
}
function checkReady(address) {
  const url = URL.canParse(address) ? new URL(address) : void 0;
  if (url && /^https?:$/.test(url.protocol) && (isLoopbackHost(url.hostname) || url.hostname === "0.0.0.0"))
    return void 0;
  return {
    message: `is ${quote2(address)}, which is no address on localhost`,
    help: "Write it as http://localhost:3000/health."
  };
}
function checkPath(path) {
  if (!path.includes("*")) return void 0;
  return {
    message: `is ${quote2(path)}, but paths take no wildcards`,
    help: "Name a file, or a folder for all that is below it."
  };
}
function checkHomePath(path) {
  const normal = normalizeHomePath(path);
  if (normal !== "." && checkDirectory(normal) === void 0) return void 0;
  return {
    message: `has ${quote2(path)}, which is not inside HOME`,
    help: "Give a path from HOME, such as .config/tool."
  };
}
function normalizeHomePath(path) {
  return normalizeDirectory(path.trim().replace(/^~\//, ""));
}
function checkPattern(source) {
  try {
    if (soundPatterns.has(source) || !compilePattern(source)("")) return void soundPatterns.add(source);
    return { message: `is ${quote2(source)}, which matches an empty line`, help: "Make the pattern narrower." };
  } catch (error2) {
    const help = "Patterns are RE2 regular expressions, without lookaround or backreferences. Escape ( [ . * with a backslash.";
    return { message: `is not a pattern: ${messageOf(error2)}`, help };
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
    status: integer2(200, 599).optional().describe("Default: 200."),
    headers: record(key(needs(TOKEN, "Use a header name.")), text(needs(PRINTABLE, "Use one line of ASCII."))).optional().describe("The reply's headers."),
    body: unknown2().optional().describe("Text is sent as it is, and anything else as JSON.")
  })
);
var settings = section({
  mode: _enum(MODES).describe("Default: block."),
  secret: text(checkEnvName).describe("For real: the caller's secret that holds the key. Default: the key variable."),
  hosts: list2(text(checkProviderHost)).describe("host or *.host. For a built-in provider, only some of its own."),
  "key-variable": list2(text(checkEnvName)).describe("The variables in which steps find the fake key or placeholder."),
  header: text(checkHeader).describe('A name, or "Name: text {key}". Default: "Authorization: Bearer {key}".'),
  check: text(needs(/^\/[!-~]*$/, "Give a path such as /v1/account.")).describe("The path that provider-check gets."),
  "max-requests": integer2(1, 1e3).describe("For real: the most requests that the scenario may send. Default: 10."),
  replies: array(reply).describe("For fake: canned replies. The first that fits wins, also over a built-in one."),
  "denial-backoff": denialBackoff
});
var provider = preprocess((value) => typeof value === "string" ? { mode: value } : value, settings).meta({ type: ["object", "string", "null"], anyOf: [{ type: ["object", "null"] }, { enum: MODES }] });
var providers = record(key(needs(/^[A-Za-z0-9][\w-]{0,63}$/, 'Use letters, digits, "-" and "_".')), provider).describe("Paid APIs, by name: block (the default for each), fake or real.");
function needs(form, help) {
  return (value) => form.test(value) ? void 0 : { message: `cannot be ${quote2(value)}`, help };
}
function checkProviderHost(entry) {
  const pattern = parseHostPattern(entry);
  if (typeof pattern === "string") return checkHost(entry);
  if (pattern.kind !== "group" && pattern.port === void 0) return void 0;
  return { message: `cannot be ${quote2(entry)}`, help: 'Write host or "*.host". Providers are served on port 443.' };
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
var hosts = list2(text(checkHost));
var paths = items(text(checkPath));
var stepKeys = strictObject({
  id: text(checkName).optional().describe("Names the step and its log. Default: the action."),
  action: _enum([...ACTIONS, "rollback"]).describe("What kind of step this is. It runs only when `allow` names the action."),
  run: text().optional().describe("The command, run by bash -eo pipefail. Default: the detected command."),
  timeout: duration3().optional().describe("How long the step may take, such as 30s or 10m."),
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
    const { action: action2, run: run2 } = written;
    for (const [name, actions] of Object.entries(USED_BY)) {
      if (written[name] === void 0 || actions.includes(action2)) continue;
      complain(
        context,
        { message: `is not used by ${action2}`, help: `Remove it. It is for ${actions.join(", ")}.` },
        [name]
      );
    }
    if ((action2 === "script" || action2 === "sql") && run2 === void 0) {
      complain(context, { message: `is a ${action2} step with no command`, help: "Add `run`." });
    }
  })
).meta({ type: ["object", "string"], anyOf: [{ type: "object" }, { enum: [...ACTIONS, "rollback"] }] });
var stepList = list2(step).superRefine(
  (entries, context) => {
    const ids = entries.map((entry) => typeof entry?.id === "string" ? entry.id : void 0);
    for (const index of findRepeats(ids)) {
      const message = `repeats the id ${quote2(ids[index] ?? "")}`;
      complain(context, { message, help: "Give each step its own id." }, [index, "id"]);
    }
  },
  { when: ({ value }) => Array.isArray(value) }
);
var steps = preprocess((value) => isReadme(value) ? void 0 : value, stepList.optional()).transform((entries) => entries ?? "readme").nonoptional();
function isReadme(value) {
  const [first, ...others] = [value].flat();
  return typeof first === "string" && first.trim().toLowerCase() === "readme" && others.length === 0;
}
var envValue = preprocess((value) => value ?? "", anyText()).meta({ type: ["string", "number", "boolean", "null"] });
var scenario = section({
  intent: text().describe("What a pass proves, in a sentence. Reports show it."),
  repo: text().describe("owner/name, a URL or a path. Default: the caller's repository."),
  ref: text().describe("A branch, a tag, a commit or refs/pull/N/head."),
  directory: text(checkDirectory).describe("The folder in which steps run. Default: the repository's root."),
  allow: list2(action).describe("The actions that may run. Default: none."),
  clone: list2(text()).describe(
    "Further repositories, for submodules and git dependencies. Each needs the caller's scope."
  ),
  secrets: record(key(checkEnvName), text(checkEnvName)).describe("Variables for steps, each with the name of the caller's secret that it holds."),
  env: record(key(checkEnvName), envValue).describe("Given to steps, and fills the same keys in env-save."),
  steps: steps.describe(
    "The steps, in order, or the word readme for the README's commands. Default: the detected ones."
  ),
  resources: resources.describe(
    "Folders, repositories, databases and dev containers, of which steps get a throwaway copy."
  ),
  install: section({
    manager: _enum(MANAGERS).describe("The package manager, in place of the detected one."),
    scripts: list2(text()).describe("allow (default), deny, or the dependencies whose install scripts may run."),
    "max-risk": _enum(["low", "medium", "high"]).describe("A review above this blocks the install. Default: high, which blocks none."),
    approve: list2(text(checkDigest)).describe("A review digest, for which max-risk is lifted.")
  }).describe("How dependencies are installed."),
  network: section({
    hosts: section(Object.fromEntries(ACTIONS.map((name) => [name, hosts]))).describe(
      "By action, what steps may reach: group names, host, *.host, host:port. Ports default to 80 and 443."
    ),
    deny: hosts.describe("What no step may reach. It wins over everything."),
    ignore: hosts.describe("Hosts that stay denied and listed, but bring no warning and no backoff."),
    services: list2(integer2(1, 65535)).describe(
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
    silence: duration3().describe("How long a step may print nothing. Default: 15m."),
    "wall-clock": duration3().describe("How long the scenario may take. Default: 120m."),
    "max-processes": integer2(10).describe("How many processes and threads a step may have at once. Default: 10000."),
    "max-disk": size().describe("How much disk the files that a step makes or changes may take. Default: 50GB."),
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
function explainIssues(issues, { lineOf: lineOf2 }) {
  const schema = buildJsonSchema();
  return issues.flatMap((issue2) => {
    if (issue2.code !== "unrecognized_keys") return [{ line: lineOf2(issue2.path), ...explainValue(issue2, schema) }];
    return issue2.keys.map((key2) => ({
      line: lineOf2([...issue2.path, key2]),
      message: `Unknown key ${quote2(key2)} ${issue2.path.length > 0 ? `in ${spell(issue2.path)}` : "at the top level"}`,
      // Advice is slow to find, and of many problems only the first are shown.
      get help() {
        return adviseOnKey(key2, nodeAt(schema, issue2.path), schema);
      }
    }));
  });
}
function explainValue(issue2, schema) {
  const key2 = spell(issue2.path);
  const { input } = issue2;
  if (issue2.code === "invalid_key" && issue2.issues[0]) {
    return explainValue({ ...issue2.issues[0], path: issue2.path }, schema);
  }
  if (issue2.code === "custom") return { message: `${key2} ${issue2.message}`, help: String(issue2.params?.help) };
  if (issue2.code === "invalid_value") {
    const choices = issue2.values.map(String);
    const found = typeof input === "string" ? quote2(input) : kindOf2(input);
    const message = input === void 0 ? `${key2} is missing` : `${key2} cannot be ${found}`;
    return { message, help: didYouMean(typeof input === "string" ? input : "", choices) };
  }
  if (issue2.code !== "invalid_type") return { message: `${key2} is not valid`, help: `${issue2.message}.` };
  const wanted = KINDS[issue2.expected] ?? issue2.expected;
  if (input === void 0)
    return { message: `${key2} is missing`, help: `Add it, as ${wanted} with one entry or more.` };
  const [example = "NAME"] = Object.keys(nodeAt(schema, issue2.path)?.properties ?? {}).filter(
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
  const own2 = Object.entries(node2.properties ?? {}).map(([key2, child]) => ({
    key: key2,
    child,
    path: path === "" ? key2 : `${path}.${key2}`
  }));
  return [...own2, ...own2.flatMap((entry) => listKeys(entry.child, entry.path))];
}
function nodeAt(node2, [segment, ...rest]) {
  if (node2 === void 0 || segment === void 0) return node2;
  const values = typeof node2.additionalProperties === "object" ? node2.additionalProperties : void 0;
  return nodeAt(node2.items ?? values ?? node2.properties?.[String(segment)], rest);
}
function spell(path) {
  const parts = path.map((segment) => {
    if (typeof segment === "number") return `[${segment}]`;
    return /^[\w$-]{1,80}$/.test(String(segment)) ? `.${String(segment)}` : `.${quote2(String(segment))}`;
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
      maxProcesses: watchdog["max-processes"] ?? 1e4,
      maxDiskBytes: watchdog["max-disk"] ?? 5e10,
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
function resolveProvider(name, written, backoff, locate) {
  const api2 = CATALOGUE.get(name);
  const picked = parseHostPatterns(written.hosts ?? []).map((one) => (one.kind === "exact" ? "" : "*.") + one.name);
  const keyVariables2 = written["key-variable"] ?? api2?.keyVariables ?? [];
  const header = written.header ?? api2?.header ?? BEARER_HEADER;
  const provider2 = {
    name,
    mode: written.mode ?? "block",
    hosts: picked.length > 0 ? picked : api2?.hosts ?? [],
    keyVariables: keyVariables2,
    secret: written.secret ?? keyVariables2[0],
    header: header.includes(":") ? header : `${header}: {key}`,
    check: written.check ?? api2?.check,
    maxRequests: written["max-requests"] ?? DEFAULT_MAX_REQUESTS,
    replies: (written.replies ?? []).map(({ method, status = 200, headers = {}, ...reply2 }) => ({
      ...reply2,
      method: method?.toUpperCase(),
      status,
      headers
    })),
    backoff: mergeBackoff(backoff, written["denial-backoff"])
  };
  const problem = (api2 ? builtInProblem(name, picked, written) : declaredProblem(provider2)) ?? realProblem(provider2);
  if (problem === void 0) return provider2;
  const [field, message, help] = problem;
  const { key: key2, place } = locate(field === void 0 ? [name] : [name, field]);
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
  return [...CATALOGUE].find(([, api2]) => ownsHost(api2, host))?.[0];
}

// src/scenario/step-ids.ts
function claimId(action2, taken) {
  let id = action2;
  for (let count = 2; taken.has(id); count += 1) id = `${action2}-${count}`;
  taken.add(id);
  return id;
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
  const scenarios2 = Object.entries(file.scenarios).map(([name, own2]) => {
    const written = merge2(file.defaults, own2);
    const stepsPath = own2.steps ? ["scenarios", name, "steps"] : ["defaults", "steps"];
    const rules = withDefaults(written);
    const providers2 = Object.entries(written.providers ?? {}).map(
      ([provider2, settings2]) => resolveProvider(provider2, settings2, rules.watchdog.backoff, (keys) => {
        const path = [...own2.providers?.[provider2] ? ["scenarios", name] : ["defaults"], "providers", ...keys];
        return { key: path.join("."), place: placeOf(path) };
      })
    );
    const steps2 = Array.isArray(written.steps) ? resolveSteps(written.steps, (path) => placeOf([...stepsPath, ...path])) : void 0;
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
      readme: written.steps === "readme" || void 0,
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
function merge2(base, own2) {
  if (!isMap2(own2 ?? base)) return own2 ?? base;
  const [under, over] = [entriesOf2(base), entriesOf2(own2)];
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
function loadScenarios(source, caller) {
  const scenarios2 = source ? readScenarios(source, caller) : resolveScenarios({ scenarios: { default: {} } }, caller, () => void 0);
  return selectScenarios(scenarios2, caller);
}
function readScenarios(source, caller) {
  const { file } = source;
  const document = readDocument(source);
  checkPatternSizes(file, document.data);
  const parsed = fileSchema.safeParse(document.data, { reportInput: true, jitless: true });
  const problems = [...document.problems, ...parsed.success ? [] : explainIssues(parsed.error.issues, document)];
  if (!parsed.success || problems.length > 0) throw scenarioError(file, problems);
  checkCounts(file, parsed.data);
  return resolveScenarios(parsed.data, caller, (path) => ({ file, line: document.lineOf(path) }));
}

// src/cli/status-lines.ts
var FRAMES = "\u280B\u2819\u2839\u2838\u283C\u2834\u2826\u2827\u2807\u280F";
var FRAME_MS = 100;
var MOST_ROWS = 8;
var StatusLines = class {
  #terminal;
  #rows = /* @__PURE__ */ new Map();
  #timer;
  #drawn = 0;
  constructor(terminal) {
    this.#terminal = terminal;
    this.#timer = terminal.live ? setInterval(() => this.print([]), FRAME_MS).unref() : void 0;
  }
  begin(key2, title) {
    this.#rows.set(key2, { title, since: Date.now(), detail: "" });
  }
  detail(key2, text2) {
    const row = this.#rows.get(key2);
    if (row && text2 !== void 0) row.detail = text2;
  }
  end(key2) {
    this.#rows.delete(key2);
  }
  /** Prints lines for good, above the rows. */
  print(lines) {
    const { live, stream, colors } = this.#terminal;
    if (!live) return this.#terminal.print(lines);
    const rows = [...this.#rows.values()].slice(0, MOST_ROWS).map(({ title, since, detail }) => {
      const elapsed = Date.now() - since;
      const frame = FRAMES[Math.floor(elapsed / FRAME_MS) % FRAMES.length];
      const time3 = elapsed < 1e3 ? "" : ` ${formatDuration(elapsed - elapsed % 1e3)}`;
      return `  ${colors.cyan(frame)} ${title}${time3}  ${colors.dim(detail.trim().slice(0, stream.columns || 80))}`;
    });
    const erase = this.#drawn > 0 ? `\x1B[${this.#drawn}F\x1B[J` : "";
    const redrawn = rows.length > 0 ? `\x1B[?7l${rows.join("\n")}\x1B[?7h
` : "";
    stream.write(erase + lines.map((line) => `${line}
`).join("") + redrawn);
    this.#drawn = rows.length;
  }
  close() {
    clearInterval(this.#timer);
    this.#rows.clear();
    this.print([]);
  }
};

// src/cli/live-view.ts
var LONGEST_LINE = 4096;
var MOST_DENIALS = 20;
var LiveView = class {
  #terminal;
  #status;
  #options;
  #partial = /* @__PURE__ */ new Map();
  #denials = 0;
  constructor(terminal, options) {
    this.#terminal = terminal;
    this.#status = new StatusLines(terminal);
    this.#options = options;
  }
  show(event) {
    const { colors, live } = this.#terminal;
    if (event.type === "progress") return this.#status.print([event.message]);
    const { scenario: scenario2 } = event;
    switch (event.type) {
      case "scenario-start":
        return this.#status.begin(scenario2.name, `${scenario2.name}: cloning ${scenario2.repo}`);
      case "scenario-planned":
        return this.#status.print([headingText(scenario2, colors)]);
      case "notice":
        return this.#print(scenario2, noticeText(event.notice, colors));
      case "step-start":
        if (!live && event.step.command)
          this.#print(scenario2, [`  > ${event.step.id}: ${shortCommand(event.step.command)}`]);
        return this.#status.begin(
          scenario2.name,
          `${this.#options.several ? `${scenario2.name}: ` : ""}${event.step.id}`
        );
      case "output":
        return this.#output(scenario2, event.text);
      case "denial":
        if (this.#denials++ >= MOST_DENIALS) return;
        return this.#print(scenario2, [`  ${colors.yellow("!")} ${denialLine(event.connection)}`]);
      case "watchdog":
        return this.#options.verbose ? void 0 : this.#print(scenario2, [`  ${colors.yellow("!")} ${event.step.id}: ${event.line}`]);
      case "step-end":
        if (this.#partial.get(scenario2.name)) this.#output(scenario2, "\n");
        return this.#print(scenario2, stepText(scenario2, event.step, colors));
      case "scenario-end":
        return this.#status.end(scenario2.name);
    }
  }
  close() {
    this.#status.close();
  }
  #output(scenario2, text2) {
    const { verbose } = this.#options;
    const lines = ((this.#partial.get(scenario2.name) ?? "") + (verbose ? text2 : text2.slice(-LONGEST_LINE))).split("\n");
    const partial2 = (lines.at(-1) ?? "").length > LONGEST_LINE ? "" : lines.pop() ?? "";
    this.#partial.set(scenario2.name, partial2);
    this.#status.detail(scenario2.name, partial2 || lines.findLast((line) => line.trim() !== ""));
    if (verbose)
      this.#print(
        scenario2,
        lines.map((line) => `  ${this.#terminal.colors.dim("\u2502")} ${line}`)
      );
  }
  #print({ name }, lines) {
    const label = this.#options.several ? this.#terminal.colors.dim(`[${name}]`) : "";
    this.#status.print(lines.map((line) => label + line));
  }
};

// src/evidence/retention.ts
var DEFAULT_POLICY = { passedDays: 1, failedDays: 7, maxBytes: 5e8 };
var DAY_MS = 864e5;
function planRemovals(stored, selection, policy, now) {
  const oldestFirst = stored.filter(({ inProgress }) => !inProgress).sort((a, b) => a.createdAt - b.createdAt || (a.runId < b.runId ? -1 : 1));
  const whole = (run2, why) => ({
    runId: run2.runId,
    part: "whole",
    why,
    bytes: bytesOf(run2)
  });
  if (selection.by !== "policy") {
    return oldestFirst.filter(({ runId }) => selection.by === "all" || selection.matches(runId)).map((run2) => whole(run2, "asked"));
  }
  const isExpired = (run2) => now - run2.createdAt >= (run2.passed ? policy.passedDays : policy.failedDays) * DAY_MS;
  const removals = oldestFirst.filter(isExpired).map((run2) => whole(run2, "expired"));
  const living = oldestFirst.filter((run2) => !isExpired(run2));
  const failures = living.filter(({ passed }) => !passed);
  const candidates = [
    ...living.filter(({ passed }) => passed).map((run2) => whole(run2, "pass-over-cap")),
    ...failures.filter(({ bulkBytes }) => bulkBytes > 0).map(({ runId, bulkBytes }) => ({ runId, part: "bulk", why: "bulk-over-cap", bytes: bulkBytes })),
    ...failures.map((run2) => whole({ ...run2, bulkBytes: 0 }, "failure-over-cap"))
  ];
  let total = sum(stored.map(bytesOf)) - sum(removals.map(({ bytes }) => bytes));
  for (const candidate of candidates) {
    if (total <= policy.maxBytes) break;
    removals.push(candidate);
    total -= candidate.bytes;
  }
  return removals;
}
function summarise(stored, outcome) {
  const freedBytes = sum(outcome.removed.map(({ bytes }) => bytes));
  return {
    ...outcome,
    deletedCount: outcome.removed.length,
    freedBytes,
    remainingBytes: Math.max(0, sum(stored.map(bytesOf)) - freedBytes)
  };
}
function bytesOf({ coreBytes, bulkBytes }) {
  return coreBytes + bulkBytes;
}
function sum(numbers) {
  return numbers.reduce((total, number3) => total + number3, 0);
}

// src/cli/size-cap.ts
function policyOf({ maxSize = process.env.FIRSTRUN_MAX_SIZE }) {
  const maxBytes = maxSize ? parseSize(maxSize) : DEFAULT_POLICY.maxBytes;
  if (maxBytes === void 0)
    throw new UserError(
      "usage",
      `The size cap cannot be "${maxSize}".`,
      "Give --max-size or FIRSTRUN_MAX_SIZE a unit: 500KB, 200MB or 2GB."
    );
  return { ...DEFAULT_POLICY, maxBytes };
}

// src/cli/terminal.ts
var import_picocolors = __toESM(require_picocolors(), 1);
import { resolve as resolve7 } from "node:path";
function openTerminal({ json }) {
  const stream = json ? process.stderr : process.stdout;
  const live = stream.isTTY === true && process.env.TERM !== "dumb";
  const forced = !["", "0", "false"].includes(process.env.FORCE_COLOR ?? "");
  const colors = import_picocolors.default.createColors(!process.env.NO_COLOR && (live || forced));
  return { stream, colors, live, print: (lines) => void stream.write(lines.map((line) => `${line}
`).join("")) };
}
function printJson(document) {
  process.stdout.write(`${JSON.stringify(document, null, 2)}
`);
}
function stateDirOf({ stateDir }) {
  return resolve7(stateDir || defaultStateDir(process.env));
}

// src/cli/run.ts
async function runCommand(mode, repo, options) {
  const cancel = new AbortController();
  const request = buildRequest(mode, repo, options, cancel.signal);
  const retention = policyOf(options);
  let signalled;
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) {
    process.on(signal, () => {
      signalled ??= 128 + constants5.signals[signal];
      cancel.abort();
    });
  }
  const terminal = openTerminal(options);
  const view = new LiveView(terminal, { verbose: options.verbose ?? false, several: request.scenarios.length > 1 });
  const { record: record2, runDir } = await executeRun(request, (event) => view.show(event)).finally(() => view.close());
  terminal.print(closingText(record2, runDir, terminal.colors));
  if (signalled === void 0) terminal.print((await prune(request.stateDir, retention)).map(terminal.colors.dim));
  if (options.json) printJson(record2);
  return signalled ?? (wentWell(record2) ? 0 : 1);
}
async function prune(stateDir, policy) {
  try {
    const { cleanMachine } = await import("./clean-4CMBQ45A.js");
    const cleaning = await cleanMachine(stateDir, { by: "policy" }, policy, { dryRun: false });
    const notable = cleaning.problems.length > 0 || cleaning.removed.some(({ why }) => why.endsWith("over-cap"));
    return notable ? cleaningLines(cleaning) : [];
  } catch (error2) {
    return [`Old evidence was not pruned: ${messageOf(error2)}`];
  }
}
function buildRequest(mode, repo, options, signal) {
  const { env } = process;
  const project = process.cwd();
  const file = options.file === void 0 ? findScenarioFile(project) : resolve8(options.file);
  const source = file === void 0 ? void 0 : readScenarioSource(file, project);
  const caller = { names: options.scenario ?? [], allow: options.allow?.flatMap(words), repo, ref: options.ref };
  const serverUrl = env.GITHUB_SERVER_URL || "https://github.com";
  const token = env.GITHUB_TOKEN || env.GH_TOKEN;
  return {
    mode,
    runId: localRunId(/* @__PURE__ */ new Date()),
    scenarios: loadScenarios(source, caller),
    project,
    hidden: [],
    defaultTarget: { repo: "." },
    serverUrl,
    credential: token ? { token, serverUrl } : void 0,
    stateDir: stateDirOf(options),
    scope: options.scope ?? [],
    secrets: new Map(options.secret?.map((name) => [name, readSecret(name)])),
    isolation: options.isolation,
    maxParallel: options.maxParallel,
    setup: options.setup ?? false,
    keep: options.keep ?? false,
    env,
    signal,
    base: readBase(options, { source, caller }),
    cache: options.cache === false ? void 0 : { maxBytes: policyOf(options).maxBytes }
  };
}
function words(list3) {
  return list3.split(/[\s,]+/).filter(Boolean);
}
function readBase({ base, failOn }, from) {
  const help = "Name the branch, tag or SHA to compare with, as in --base main.";
  if (base === void 0 && failOn) throw new UserError("usage", "--fail-on needs --base.", help);
  if (base === void 0) return void 0;
  if (base.trim() === "") throw new UserError("usage", "--base is empty.", help);
  const asked = failOn?.flatMap(words) ?? [];
  const unknown3 = failOn && asked.length === 0 ? "" : asked.find((word) => !FAIL_ON.some((kind) => kind === word));
  if (unknown3 !== void 0) {
    throw new UserError("usage", `--fail-on cannot take ${JSON.stringify(unknown3)}.`, didYouMean(unknown3, FAIL_ON));
  }
  return { ref: base.trim(), typed: true, failOn: FAIL_ON.filter((kind) => asked.includes(kind)), ...from };
}
function readSecret(name) {
  if (!/^[A-Za-z_]\w*$/.test(name))
    throw new UserError(
      "usage",
      "--secret takes a variable's name, not its value.",
      "Export it, and pass only the name."
    );
  const value = process.env[name];
  if (!value)
    throw new UserError(
      "usage",
      `The secret ${name} is not set in the environment.`,
      `Export ${name}, or drop --secret ${name}.`
    );
  return value;
}

export {
  UserError,
  messageOf,
  errnoOf,
  placedMessage,
  randomSuffix,
  namesRun,
  isRunId,
  runVerdict,
  decidingStep,
  closeAbandoned,
  wentWell,
  parseSize,
  formatDuration,
  formatSize,
  MARKS,
  counted,
  stepLine,
  stepSummary,
  shortCommand,
  denialLine,
  originText,
  reviewLine,
  failureLine,
  placeText,
  targetLine,
  trafficLines,
  verdictLine,
  cacheLine,
  cleaningLines,
  DIFFERENCE_LABELS,
  baseName,
  standingLine,
  differenceLine,
  isWelcome,
  reportText,
  parseEnv,
  lastByKey,
  findTemplates,
  targetOf,
  decodeText,
  readEnvKeys,
  hidesScripts,
  FAIL_ON,
  compareWithBase,
  plainText,
  PlainTextStream,
  MASK,
  RedactingStream,
  inParallel,
  processCeiling,
  isInside,
  realPath,
  readProcess,
  listProcesses,
  initBelow,
  descendantsOf,
  signalProcess,
  startBridgeUnder,
  require_ini,
  findProgram,
  trustedPath,
  parseNpmrc,
  withoutCredentials,
  CA_VARIABLES,
  USER_NAME,
  mountHolding,
  INSIDE,
  resourceDir,
  requireSandbox,
  removeTree,
  stageHome,
  valueAt,
  textAt,
  listAt,
  textsAt,
  entriesAt,
  isObject,
  MAX_FILE_BYTES,
  MAX_MANIFEST_BYTES,
  MAX_SETTINGS_BYTES,
  MAX_NESTING,
  MAX_PARTS,
  MAX_PACKAGES,
  PastLimit,
  checkBytes,
  checkCount,
  tooDeep,
  unlessBroken,
  sizeText,
  countText,
  require_dist,
  checkJson,
  checkParts,
  checkLines,
  lineAt,
  ALIASES_CHECKED,
  checkYaml,
  checkAliases,
  require_smol_toml,
  CARGO_MIRROR,
  uvDefaultIndex,
  cargoReplacement,
  resetWorkFolders,
  canonicalHost,
  inDomain,
  isLoopbackHost,
  readUpstream,
  proxyFor,
  proxyAuthorization,
  writeAtomically,
  openTree,
  runDirectory,
  workDirectory,
  cacheDirectory,
  evidenceFiles,
  isClaimed,
  isInProgress,
  sweepDrafts,
  RECORD_FILE,
  SCHEMA_VERSION,
  classifyFailure,
  string2 as string,
  number2 as number,
  int,
  boolean2 as boolean,
  array,
  object,
  tuple,
  record,
  _enum,
  literal,
  iso_exports,
  DEFAULT_POLICY,
  planRemovals,
  summarise,
  bytesOf,
  SERVICE_GROUP,
  groupOf,
  hostPolicy,
  decide,
  claimOn,
  isIgnored,
  opensLoopback,
  gatePorts,
  registryVariables,
  STORAGE_HELP,
  storageError,
  markNow,
  changedSince,
  isUntouched2 as isUntouched,
  newScenarioRecord,
  newStepRecord,
  addNotices,
  announce,
  announceStep,
  addressOf2 as addressOf,
  sameRepository,
  entryFor,
  withoutLogin,
  resolveRelative,
  resolveTarget,
  withToken,
  resolvePath,
  coversPort,
  decideAccess,
  pathReach,
  userEnv,
  isolatedEnv,
  accessFor,
  download,
  CloneError,
  explainFailure,
  STALL_MS,
  GitFailure,
  gitRunner,
  lfsPointers,
  submoduleLeftOut,
  listingHelp,
  cloneTarget,
  sharedFolders,
  resourceVariables,
  outcomeOfSteps,
  resultOfError,
  outcomeOfHalt,
  ACTIONS,
  compilePattern,
  CATALOGUE,
  listsHost,
  ownsHost,
  keyVariables,
  standInKey,
  realKeys,
  keyHeader,
  askProgram,
  mayRetry,
  effectsSince,
  resetSteps,
  copy,
  grantRepositories,
  claimId,
  surveyRunner,
  package_default,
  takeAim,
  maskSecretsOf,
  openRun,
  runScenario,
  SCENARIO_FILES,
  findScenarioFile,
  readScenarioSource,
  readDocument,
  didYouMean,
  loadScenarios,
  executeRun,
  policyOf,
  require_picocolors,
  openTerminal,
  printJson,
  stateDirOf,
  runCommand
};
