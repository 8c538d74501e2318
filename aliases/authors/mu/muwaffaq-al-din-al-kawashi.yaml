id: muwaffaq-al-din-al-kawashi
name:
  ar: موفق الدين الكواشي
  en: Muwaffaq al-Din al-Kawashi
  translit: Muwaffaq al-Dīn al-Kawāshī
born: 591
died: 680
prominence: 2
school: shafii
fields:
  - exegete
  - reciter
regions:
  - jazira
aliases:
  full:
    - أحمد بن يوسف بن الحسن
  kunya:
    - أبو العباس
  nisba:
    - الموصلي
ids:
  tdv: kevasi
sources:
  - work: kahhala
    at: 2/209
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/98
    for:
      - name
      - born
      - died
  - work: tdv
    at: kevasi
    for:
      - name
      - died
review:
  status: model-labelled
