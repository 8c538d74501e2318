id: al-walid-ibn-muslim
name:
  ar: الوليد بن مسلم
  en: al-Walid ibn Muslim
  translit: al-Walīd ibn Muslim
born: 119
died: 195
prominence: 2
fields:
  - traditionist
regions:
  - syria
aliases:
  kunya:
    - أبو العباس
  nisba:
    - الدمشقي
ids:
  tdv: velid-b-muslim
sources:
  - work: kahhala
    at: 13/172
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 2/500
    for:
      - name
      - died
  - work: tdv
    at: velid-b-muslim
    for:
      - name
      - born
      - died
review:
  status: model-labelled
