id: abu-sad-al-kharkushi
name:
  ar: أبو سعد الخركوشي
  en: Abu Sa'd al-Kharkushi
  translit: Abū Saʻd al-Kharkūshī
died: 407 or 406
prominence: 2
school: shafii
fields:
  - sufi
  - preacher
regions:
  - khurasan
aliases:
  full:
    - عبد الملك بن محمد بن إبراهيم
  nisba:
    - النيسابوري
ids:
  openiti: 0407IbnMuhammadKharkushi
  tdv: hargusi
sources:
  - work: kahhala
    at: 6/188
    for:
      - name
    says:
      died: 407
  - work: hadiyya
    at: 1/625
    for:
      - name
    says:
      died: 407
  - work: openiti
    at: 0407IbnMuhammadKharkushi
    for:
      - name
    says:
      died: 407
  - work: tdv
    at: hargusi
    for:
      - name
    says:
      died: 406
  - work: fihrist
    at: person_9391353
    for:
      - name
review:
  status: model-labelled
