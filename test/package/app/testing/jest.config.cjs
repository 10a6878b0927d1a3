module.exports = {
  testEnvironment: 'jsdom',
  transformIgnorePatterns: ['/node_modules/(?!clarification-ui/)'],
  moduleNameMapper: { '\\.css$': '<rootDir>/empty.cjs' },
};
