id: badr-al-din-al-kulustani
name:
  ar: بدر الدين الكلستاني
  en: Badr al-Din al-Kulustani
died: 801
prominence: 1
school: hanafi
fields:
  - litterateur
  - statesman
regions:
  - egypt
aliases:
  full:
    - محمود بن عبد الله
  laqab:
    - بدر الدين
  nisba:
    - الكلستاني
sources:
  - work: kahhala
    at: 12/177
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 2/410
    for:
      - name
      - died
review:
  status: model-labelled
