id: al-tughrai
name:
  ar: الطغرائي
  en: al-Tughra'i
  translit: al-Ṭughrāʼī
born: 453
died: about 514
prominence: 3
regions:
  - iran
  - iraq
aliases:
  full:
    - الحسين بن علي بن محمد
  kunya:
    - أبو إسماعيل
  laqab:
    - مؤيد الدين
  nisba:
    - الطغرائي
    - الأصبهاني
ids:
  viaf: "76706830"
  tdv: tugrai
sources:
  - work: tdv
    for:
      - born
review:
  status: model-labelled
