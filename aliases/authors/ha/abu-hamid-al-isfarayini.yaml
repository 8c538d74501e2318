id: abu-hamid-al-isfarayini
name:
  ar: أبو حامد الإسفراييني
  en: Abu Hamid al-Isfarayini
  translit: Abū Ḥāmid al-Isfarāyīnī
born: 344
died: 406
prominence: 3
school: shafii
fields:
  - jurist
regions:
  - iraq
aliases:
  full:
    - أحمد بن محمد بن أحمد
ids:
  tdv: isferayini-ebu-hamid
sources:
  - work: kahhala
    at: 2/65
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/71
    for:
      - name
      - born
      - died
  - work: tdv
    at: isferayini-ebu-hamid
    for:
      - name
      - died
review:
  status: model-labelled
