id: yusuf-shukri-al-kharbuti
name:
  ar: يوسف شكري الخربوطي
  en: Yusuf Shukri al-Kharbuti
died: 1292
prominence: 1
school: hanafi
fields:
  - theologian
regions:
  - anatolia
  - hijaz
aliases:
  full:
    - يوسف شكري بن عثمان
  nisba:
    - الخربوطي
sources:
  - work: kahhala
    at: 13/305
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 2/570
    for:
      - name
      - school
review:
  status: model-labelled
