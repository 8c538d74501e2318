id: ibrahim-al-rawi
name:
  ar: إبراهيم الراوي
  en: Ibrahim al-Rawi
born: 1276
died: 1365
prominence: 1
fields:
  - sufi
regions:
  - iraq
aliases:
  full:
    - إبراهيم بن محمد بن عبد الله بن أحمد
  nisba:
    - الراوي
sources:
  - work: kahhala
    at: 1/100
    for:
      - name
      - born
      - died
review:
  status: model-labelled
