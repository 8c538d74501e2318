id: al-khatib-al-umawi
name:
  ar: الخطيب الأموي
  en: al-Khatib al-Umawi
  translit: al-Khaṭīb al-Umawī
born: 514
died: 602
prominence: 2
fields:
  - litterateur
  - astronomer
regions:
  - andalus
aliases:
  full:
    - الحسن بن علي بن خلف
  kunya:
    - أبو علي
  nisba:
    - القرطبي
ids:
  tdv: hatib-el-umevi
sources:
  - work: kahhala
    at: 3/253
    for:
      - name
      - born
      - died
  - work: tdv
    at: hatib-el-umevi
    for:
      - name
      - born
      - died
  - work: fihrist
    at: person_f3412
    for:
      - name
review:
  status: model-labelled
