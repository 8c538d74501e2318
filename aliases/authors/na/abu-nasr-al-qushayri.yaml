id: abu-nasr-al-qushayri
name:
  ar: أبو نصر القشيري
  en: Abu Nasr al-Qushayri
  translit: Abū Naṣr al-Qushayrī
died: 514
prominence: 2
school: shafii
fields:
  - theologian
  - preacher
regions:
  - khurasan
aliases:
  full:
    - عبد الرحيم بن عبد الكريم بن هوازن
sources:
  - work: kahhala
    at: 5/207
    for:
      - name
      - died
  - work: hadiyya
    at: 1/559
    for:
      - name
      - died
review:
  status: model-labelled
