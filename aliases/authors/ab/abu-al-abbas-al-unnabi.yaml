id: abu-al-abbas-al-unnabi
name:
  ar: أبو العباس العنابي
  en: Abu al-Abbas al-Unnabi
born: 716
died: 776
prominence: 1
fields:
  - grammarian
regions:
  - syria
aliases:
  full:
    - أحمد بن محمد بن محمد بن علي
  kunya:
    - أبو العباس
  laqab:
    - شهاب الدين
  nisba:
    - الأصبحي
    - الأندلسي
sources:
  - work: kahhala
    at: 2/151
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/114
    for:
      - name
      - died
review:
  status: model-labelled
