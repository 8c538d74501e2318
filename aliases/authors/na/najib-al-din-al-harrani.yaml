id: najib-al-din-al-harrani
name:
  ar: نجيب الدين الحراني
  en: Najib al-Din al-Harrani
born: 587
died: 672
prominence: 2
school: hanbali
fields:
  - traditionist
regions:
  - egypt
  - jazira
aliases:
  known-as:
    - النجيب الحراني
  full:
    - عبد اللطيف بن عبد المنعم بن علي
  kunya:
    - أبو الفرج
  nisba:
    - الحراني
sources:
  - work: kahhala
    at: 6/12
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 1/616
    for:
      - name
      - died
      - school
review:
  status: model-labelled
