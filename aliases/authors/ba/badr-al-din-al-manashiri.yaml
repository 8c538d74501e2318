id: badr-al-din-al-manashiri
name:
  ar: بدر الدين المناشيري
  en: Badr al-Din al-Manashiri
born: 1027
died: 1077
prominence: 1
school: shafii
fields:
  - litterateur
regions:
  - syria
aliases:
  full:
    - محمد بن محمد بن محمود بن محمد بن أحمد
  laqab:
    - بدر الدين
  nisba:
    - المناشيري
    - الدمشقي
    - الصالحي
sources:
  - work: kahhala
    at: 11/300
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 2/291
    for:
      - name
      - born
      - died
      - school
review:
  status: model-labelled
