id: muhammad-ibn-yusuf-al-firyabi
name:
  ar: محمد بن يوسف الفريابي
  en: Muhammad ibn Yusuf al-Firyabi
  translit: Muḥammad ibn Yūsuf al-Firyābī
born: 120
died: 212
prominence: 2
fields:
  - traditionist
regions:
  - palestine
aliases:
  full:
    - محمد بن يوسف بن واقد
  kunya:
    - أبو عبد الله
ids:
  tdv: firyabi-muhammed-b-yusuf
sources:
  - work: kahhala
    at: 12/140
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 2/10
    for:
      - name
      - died
  - work: tdv
    at: firyabi-muhammed-b-yusuf
    for:
      - name
      - died
review:
  status: model-labelled
