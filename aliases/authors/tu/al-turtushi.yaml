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
fields:
  - jurist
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
  - work: kahhala
    at: 12/96
    for:
      - name
      - died
      - school
    says:
      born: 451
  - work: hadiyya
    at: 2/85
    for:
      - name
      - died
      - school
    says:
      born: 451
  - work: zirikli
    at: الطرطوشي
    for:
      - name
      - died
    says:
      born: 451
  - work: tdv
    at: turtusi
    for:
      - died
      - teachers
  - work: shamela
    for:
      - died
review:
  status: model-labelled
