id: abu-ishaq-al-marwazi
name:
  ar: أبو إسحاق المروزي
  en: Abu Ishaq al-Marwazi
  translit: Abū Isḥāq al-Marwazī
died: 340
prominence: 2
school: shafii
fields:
  - jurist
regions:
  - iraq
  - egypt
aliases:
  full:
    - إبراهيم بن أحمد بن إسحاق
ids:
  tdv: mervezi-ebu-ishak
sources:
  - work: kahhala
    at: 1/3
    for:
      - name
      - died
  - work: hadiyya
    at: 1/6
    for:
      - name
      - died
  - work: tdv
    at: mervezi-ebu-ishak
    for:
      - name
      - died
review:
  status: model-labelled
