id: abu-al-abbas-al-nami
name:
  ar: أبو العباس النامي
  en: Abu al-Abbas al-Nami
  translit: Abū al-ʻAbbās al-Nāmī
born: 309
died: 399
prominence: 2
fields:
  - poet
regions:
  - syria
aliases:
  full:
    - أحمد بن محمد
  nisba:
    - الدارمي
    - المصيصي
ids:
  tdv: nami
sources:
  - work: kahhala
    at: 2/100
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/69
    for:
      - name
      - died
  - work: tdv
    at: nami
    for:
      - name
      - born
      - died
review:
  status: model-labelled
