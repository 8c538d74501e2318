id: badri-al-kashmiri
name:
  ar: بدري الكشميري
  en: Badri al-Kashmiri
  translit: Badrī al-Kashmīrī
died: after 1001
prominence: 1
fields:
  - poet
  - sufi
aliases:
  full:
    - بدر الدين بن عبد السلام بن إبراهيم
  nisba:
    - الحسيني
ids:
  tdv: bedri-i-kesmiri
sources:
  - work: tdv
    at: bedri-i-kesmiri
    for:
      - name
review:
  status: model-labelled
