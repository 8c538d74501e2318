id: al-turtushi
name:
  ar: أبو بكر الطرطوشي
  en: Abu Bakr al-Turtushi
  translit: Abū Bakr al-Ṭurṭūshī
born: about 451
died: 520
prominence: 3
school: maliki
tradition: sunni
regions:
  - andalus
  - egypt
teachers:
  - abu-al-walid-al-baji
  - abu-bakr-al-shashi-al-mustazhiri
aliases:
  known-as:
    - الطرطوشي
    - ابن أبي رندقة
  full:
    - محمد بن الوليد بن محمد
  kunya:
    - أبو بكر
  nisba:
    - الطرطوشي
    - الفهري
    - المالكي
ids:
  shamela: 80
  openiti: 0520IbnWalidTurtushi
  wikidata: Q2837555
  viaf: "7527910"
  tdv: turtusi
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
      - teachers
review:
  status: model-labelled
