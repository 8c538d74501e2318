id: muhammad-ibn-ibrahim-al-al-shaykh
name:
  ar: محمد بن إبراهيم آل الشيخ
  en: Muhammad ibn Ibrahim Al al-Shaykh
  translit: Muḥammad ibn Ibrāhīm Āl al-Shaykh
born: 1311
died: 1389
prominence: 3
school: hanbali
tradition: sunni
theology: athari
fields:
  - jurist
regions:
  - najd
aliases:
  full:
    - محمد بن إبراهيم بن عبد اللطيف
  nisba:
    - آل الشيخ
ids:
  shamela: 591
  openiti: 1389MuhammadAlShaykh
  wikidata: Q552342
sources:
  - work: zirikli
    at: محمد بن إبراهيم آل الشيخ
    for:
      - name
      - born
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
