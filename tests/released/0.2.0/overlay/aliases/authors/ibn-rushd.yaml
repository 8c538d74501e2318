id: ibn-rushd
prominence: 5
aliases:
  exonym:
    - Averrois
remove:
  aliases:
    nisba:
      - القرطبي
