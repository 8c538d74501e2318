id: ibn-al-khawwam
name:
  ar: ابن الخوام
  en: Ibn al-Khawwam
  translit: Ibn al-Khawwām
born: 643
died: 724
prominence: 2
fields:
  - mathematician
regions:
  - iraq
aliases:
  full:
    - عبد الله بن محمد بن عبد الرزاق
  laqab:
    - عماد الدين
  nisba:
    - الحربوي
ids:
  tdv: ibnul-havvam
sources:
  - work: kahhala
    at: 6/126
    for:
      - name
      - born
      - died
  - work: tdv
    at: ibnul-havvam
    for:
      - name
      - born
      - died
review:
  status: model-labelled
