id: abu-bakr-al-shanawani
name:
  ar: أبو بكر الشنواني
  en: Abu Bakr al-Shanawani
  translit: Abū Bakr al-Shanawānī
born: 959
died: 1019
prominence: 2
school: shafii
fields:
  - grammarian
regions:
  - egypt
aliases:
  full:
    - أبو بكر بن إسماعيل بن عمر
ids:
  tdv: senevani
sources:
  - work: kahhala
    at: 3/59
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/239
    for:
      - name
      - died
  - work: tdv
    at: senevani
    for:
      - name
      - born
      - died
  - work: fihrist
    at: person_22007516
    for:
      - name
review:
  status: model-labelled
