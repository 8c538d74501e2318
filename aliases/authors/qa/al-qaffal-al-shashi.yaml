id: al-qaffal-al-shashi
name:
  ar: القفال الشاشي
  en: al-Qaffal al-Shashi
  translit: al-Qaffāl al-Shāshī
born: 291
died: 365
prominence: 3
school: shafii
fields:
  - jurist
  - legal-theorist
regions:
  - central-asia
aliases:
  known-as:
    - القفال الكبير
  full:
    - محمد بن علي بن إسماعيل
  kunya:
    - أبو بكر
ids:
  viaf: "44693116"
  tdv: kaffal-muhammed-b-ali
sources:
  - work: kahhala
    at: 10/308
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 2/48
    for:
      - name
      - born
    says:
      died: 366
  - work: tdv
    at: kaffal-muhammed-b-ali
    for:
      - name
      - died
review:
  status: model-labelled
