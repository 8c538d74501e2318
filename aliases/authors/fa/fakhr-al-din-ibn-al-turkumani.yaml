id: fakhr-al-din-ibn-al-turkumani
name:
  ar: فخر الدين ابن التركماني
  en: Fakhr al-Din Ibn al-Turkumani
died: 731
prominence: 1
school: hanafi
fields:
  - jurist
regions:
  - egypt
aliases:
  full:
    - عثمان بن إبراهيم بن مصطفى بن سليمان
  nisba:
    - المارديني
sources:
  - work: kahhala
    at: 6/249
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 1/655
    for:
      - name
      - died
      - school
review:
  status: model-labelled
