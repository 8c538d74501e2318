id: al-tughrai
name:
  ar: الطغرائي
  en: al-Tughra'i
  translit: al-Ṭughrāʼī
born: 453
died: about 514
prominence: 3
fields:
  - poet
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
  - work: kahhala
    at: 4/36
    for:
      - name
      - born
    says:
      died: 513
  - work: hadiyya
    at: 1/311
    for:
      - name
    says:
      died: 515
  - work: tdv
    at: tugrai
    for:
      - name
      - born
review:
  status: model-labelled
