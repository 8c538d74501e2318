id: ibn-dhakwan
name:
  ar: ابن ذكوان
  en: Ibn Dhakwan
  translit: Ibn Dhakwān
born: 173
died: 242
prominence: 3
fields:
  - reciter
regions:
  - syria
aliases:
  full:
    - عبد الله بن أحمد بن بشير بن ذكوان
  kunya:
    - أبو عمرو
  nisba:
    - الدمشقي
ids:
  tdv: ibn-zekvan-ebu-amr
sources:
  - work: kahhala
    at: 6/21
    for:
      - name
      - born
      - died
  - work: tdv
    at: ibn-zekvan-ebu-amr
    for:
      - name
      - died
review:
  status: model-labelled
