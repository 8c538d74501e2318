id: al-husayn-al-hattari-al-madani
name:
  ar: الحسين الهتاري المدني
  en: al-Husayn al-Hattari al-Madani
died: 1130
prominence: 1
school: shafii
regions:
  - hijaz
aliases:
  full:
    - الحسين بن الحسن
  nisba:
    - الشامي
    - الهتاري
    - المدني
sources:
  - work: kahhala
    at: 3/319
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 1/323
    for:
      - name
      - died
      - school
review:
  status: model-labelled
