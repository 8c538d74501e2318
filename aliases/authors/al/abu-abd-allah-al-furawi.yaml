id: abu-abd-allah-al-furawi
name:
  ar: أبو عبد الله الفراوي
  en: Abu Abd Allah al-Furawi
  translit: Abū ʻAbd Allāh al-Furāwī
born: 441
died: 530
prominence: 2
school: shafii
fields:
  - traditionist
  - jurist
regions:
  - khurasan
aliases:
  full:
    - محمد بن الفضل بن أحمد
  nisba:
    - الصاعدي
ids:
  openiti: 0530FurawiSacidi
  tdv: furavi
sources:
  - work: kahhala
    at: 11/127
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 2/87
    for:
      - name
      - died
  - work: openiti
    at: 0530FurawiSacidi
    for:
      - name
      - died
  - work: tdv
    at: furavi
    for:
      - name
      - born
      - died
review:
  status: model-labelled
