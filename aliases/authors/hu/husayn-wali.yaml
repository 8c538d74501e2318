id: husayn-wali
name:
  ar: حسين والي
  en: Husayn Wali
born: 1286
died: 1354
prominence: 2
fields:
  - philologist
regions:
  - egypt
aliases:
  full:
    - حسين بن حسين بن إبراهيم
  nisba:
    - الحسيني
sources:
  - work: kahhala
    at: 4/4
    for:
      - name
      - born
      - died
review:
  status: model-labelled
