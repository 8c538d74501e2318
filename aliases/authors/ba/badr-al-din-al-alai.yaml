id: badr-al-din-al-alai
name:
  ar: بدر الدين العلائي
  en: Badr al-Din al-Ala'i
died: 942
prominence: 1
school: hanafi
regions:
  - egypt
aliases:
  full:
    - محمد بن عبد الله
  laqab:
    - بدر الدين
  nisba:
    - المصري
sources:
  - work: kahhala
    at: 10/248
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 2/237
    for:
      - name
      - died
      - school
review:
  status: model-labelled
