id: abu-ishaq-al-isfarayini
name:
  ar: أبو إسحاق الإسفراييني
  en: Abu Ishaq al-Isfarayini
  translit: Abū Isḥāq al-Isfarāyīnī
died: 418
prominence: 3
school: shafii
tradition: sunni
theology: ashari
fields:
  - theologian
  - jurist
  - legal-theorist
regions:
  - khurasan
aliases:
  full:
    - إبراهيم بن محمد بن إبراهيم
  laqab:
    - ركن الدين
ids:
  tdv: isferayini-ebu-ishak
sources:
  - work: kahhala
    at: 1/83
    for:
      - name
      - died
  - work: hadiyya
    at: 1/8
    for:
      - died
      - school
  - work: tdv
    at: isferayini-ebu-ishak
    for:
      - name
      - died
review:
  status: model-labelled
