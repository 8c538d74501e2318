id: ibn-abi-udhayba
name:
  ar: ابن أبي عذيبة
  en: Ibn Abi Udhayba
  translit: Ibn Abī ʻUdhaybah
died: 856
prominence: 2
school: shafii
fields:
  - historian
regions:
  - palestine
aliases:
  full:
    - أحمد بن محمد بن عمر
  laqab:
    - شهاب الدين
  nisba:
    - المقدسي
ids:
  tdv: ibn-ebu-uzeybe
sources:
  - work: kahhala
    at: 2/139
    for:
      - name
      - died
  - work: tdv
    at: ibn-ebu-uzeybe
    for:
      - name
      - died
review:
  status: model-labelled
