id: ibn-aidh-al-dimashqi
name:
  ar: ابن عائذ الدمشقي
  en: Ibn A'idh al-Dimashqi
  translit: Ibn ʻĀʼidh al-Dimashqī
born: 150
died: 233
prominence: 2
fields:
  - historian
regions:
  - syria
aliases:
  known-as:
    - ابن عائذ
  full:
    - محمد بن عائذ
  kunya:
    - أبو عبد الله
  nisba:
    - القرشي
ids:
  tdv: ibn-aiz
sources:
  - work: kahhala
    at: 10/117
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 2/12
    for:
      - name
      - born
    says:
      died: 234
  - work: tdv
    at: ibn-aiz
    for:
      - name
      - born
      - died
review:
  status: model-labelled
