const MANIFEST = {
  name: 'shop',
  private: true,
  scripts: { test: 'jest' },
  dependencies: { express: '4.21.2' },
  devDependencies: { eslint: '8.57.1', jest: '29.7.0', supertest: '7.0.0' },
};

const NODE_FILES = {
  'app.js': "module.exports = require('express')().get('/', (_, response) => response.send('ok'));\n",
  'app.test.js': "test('answers', () => require('supertest')(require('./app')).get('/').expect(200, 'ok'));\n",
  '.gitignore': 'node_modules\n',
};

const PNPM = 'pnpm@10.18.0';

const PYPROJECT = `[project]
name = "shop"
version = "1"
dependencies = ["django==5.2.7", "pandas==2.3.3"]

[dependency-groups]
dev = ["pytest==8.4.2"]
`;

const PYTHON_TEST = `import pandas
from django.utils.text import slugify


def test_slugs():
    assert list(pandas.Series(["Green Tea"]).map(slugify)) == ["green-tea"]
`;

const POM = `<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <groupId>example</groupId>
  <artifactId>shop</artifactId>
  <version>1</version>
  <properties>
    <maven.compiler.release>17</maven.compiler.release>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
  </properties>
  <dependencies>
    <dependency><groupId>com.google.code.gson</groupId><artifactId>gson</artifactId><version>2.11.0</version></dependency>
    <dependency>
      <groupId>org.junit.jupiter</groupId><artifactId>junit-jupiter</artifactId><version>5.11.3</version><scope>test</scope>
    </dependency>
  </dependencies>
  <build>
    <plugins>
      <plugin><artifactId>maven-compiler-plugin</artifactId><version>3.13.0</version></plugin>
      <plugin><artifactId>maven-dependency-plugin</artifactId><version>3.8.1</version></plugin>
      <plugin><artifactId>maven-resources-plugin</artifactId><version>3.3.1</version></plugin>
      <plugin><artifactId>maven-surefire-plugin</artifactId><version>3.5.2</version></plugin>
    </plugins>
  </build>
</project>
`;

const JAVA_CLASS = `class Shop {
  static String json(int... prices) { return new com.google.gson.Gson().toJson(prices); }
}
`;

const JAVA_TEST = `class ShopTest {
  @org.junit.jupiter.api.Test
  void writesJson() { org.junit.jupiter.api.Assertions.assertEquals("[1,2]", Shop.json(1, 2)); }
}
`;

/**
 * `lock` writes the lockfile. `setUp` gets the bare side what Firstrun fetches too. `warm` is the target for a run that
 * the cache serves.
 */
export const PROJECTS = {
  npm: {
    files: { ...NODE_FILES, 'package.json': MANIFEST },
    lock: 'npm install --package-lock-only --no-audit --omit-lockfile-registry-resolved=false',
    warm: 0.6,
  },
  pnpm: {
    files: { ...NODE_FILES, 'package.json': { ...MANIFEST, packageManager: PNPM } },
    lock: `npx --yes ${PNPM} install --lockfile-only`,
    setUp: `npm install --global --prefix "$TMPDIR" ${PNPM} && PATH=$TMPDIR/bin:$PATH`,
    warm: 1,
  },
  uv: {
    files: { 'pyproject.toml': PYPROJECT, 'tests/test_shop.py': PYTHON_TEST, '.gitignore': '.venv\n__pycache__\n' },
    lock: 'uv lock',
    warm: 1,
  },
  maven: {
    files: {
      'pom.xml': POM,
      'src/main/java/Shop.java': JAVA_CLASS,
      'src/test/java/ShopTest.java': JAVA_TEST,
      '.gitignore': 'target\n',
    },
    warm: 0.6,
  },
};
