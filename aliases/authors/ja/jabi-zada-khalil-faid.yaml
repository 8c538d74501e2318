id: jabi-zada-khalil-faid
name:
  ar: جابي زاده خليل فائض
  en: Jabi Zada Khalil Fa'id
born: 1085
died: 1134
prominence: 1
fields:
  - astronomer
  - mathematician
regions:
  - anatolia
aliases:
  full:
    - خليل بن مصطفى
  nisba:
    - الرومي
sources:
  - work: kahhala
    at: 4/128
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/355
    for:
      - name
      - born
      - died
review:
  status: model-labelled
