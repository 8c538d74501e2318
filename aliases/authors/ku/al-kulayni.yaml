id: al-kulayni
name:
  ar: الكليني
  en: al-Kulayni
  translit: al-Kulaynī
died: 328 or 329
prominence: 4
school: jafari
tradition: twelver
fields:
  - traditionist
regions:
  - iran
  - iraq
teachers:
  - ali-ibn-ibrahim-al-qummi
aliases:
  full:
    - محمد بن يعقوب بن إسحاق
  kunya:
    - أبو جعفر
  nisba:
    - الكليني
    - الرازي
  epithet:
    - ثقة الإسلام
ids:
  openiti: 0329IbnYacqubKulayni
  viaf: "60393215"
  lc: n80158377
  tdv: kuleyni
note: Twelver traditionist of Rayy and Baghdad, compiler of the first of the Four Books.
sources:
  - work: kahhala
    at: 12/116
    for:
      - name
    says:
      died: 329
  - work: hadiyya
    at: 2/35
    for:
      - name
    says:
      died: 329
  - work: tdv
    at: kuleyni
    for:
      - name
    says:
      died: 329
review:
  status: model-labelled
