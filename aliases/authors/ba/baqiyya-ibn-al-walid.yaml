id: baqiyya-ibn-al-walid
name:
  ar: بقية بن الوليد
  en: Baqiyya ibn al-Walid
  translit: Baqīyah ibn al-Walīd
born: 110
died: 197
prominence: 2
fields:
  - traditionist
regions:
  - syria
aliases:
  full:
    - بقية بن الوليد بن صائد
  kunya:
    - أبو يحمد
  nisba:
    - الكلاعي
    - الحمصي
ids:
  tdv: bakiyye-b-velid
sources:
  - work: kahhala
    at: 3/54
    for:
      - name
      - born
      - died
  - work: tdv
    at: bakiyye-b-velid
    for:
      - name
      - died
review:
  status: model-labelled
