id: badr-al-din-ibn-al-sahib
name:
  ar: بدر الدين ابن الصاحب
  en: Badr al-Din Ibn al-Sahib
born: 717
died: 788
prominence: 1
school: shafii
fields:
  - jurist
  - poet
regions:
  - egypt
aliases:
  full:
    - أحمد بن محمد بن أحمد بن محمد بن علي
  laqab:
    - بدر الدين
  nisba:
    - المصري
sources:
  - work: kahhala
    at: 2/77
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 1/115
    for:
      - name
      - died
      - school
review:
  status: model-labelled
