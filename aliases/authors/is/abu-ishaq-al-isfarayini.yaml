id: abu-ishaq-al-isfarayini
name:
  ar: أبو إسحاق الإسفراييني
  en: Abu Ishaq al-Isfarayini
  translit: Abū Isḥāq al-Isfarāyīnī
died: 418
prominence: 3
school: shafii
tradition: sunni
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
  - work: tdv
    for:
      - died
review:
  status: model-labelled
