id: qaddur-al-mustaghanimi
name:
  ar: قدور المستغانمي
  en: Qaddur al-Mustaghanimi
died: 1322
prominence: 1
fields:
  - sufi
regions:
  - maghrib
aliases:
  full:
    - قدور بن محمد بن سليمان
  nisba:
    - المستغانمي
sources:
  - work: kahhala
    at: 8/129
    for:
      - name
      - died
review:
  status: model-labelled
