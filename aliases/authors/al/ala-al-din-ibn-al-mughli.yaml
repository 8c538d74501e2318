id: ala-al-din-ibn-al-mughli
name:
  ar: علاء الدين ابن المغلي
  en: Ala al-Din Ibn al-Mughli
born: 771
died: 828
prominence: 1
school: hanbali
fields:
  - jurist
regions:
  - syria
  - egypt
aliases:
  full:
    - علي بن محمود بن أبي بكر
  laqab:
    - علاء الدين
  nisba:
    - الحموي
    - المصري
sources:
  - work: kahhala
    at: 7/238
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 1/730
    for:
      - name
      - born
      - died
      - school
review:
  status: model-labelled
