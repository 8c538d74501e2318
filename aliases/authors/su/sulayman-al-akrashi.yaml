id: sulayman-al-akrashi
name:
  ar: سليمان الأكراشي
  en: Sulayman al-Akrashi
died: 1199
prominence: 1
school: shafii
fields:
  - reciter
regions:
  - egypt
aliases:
  full:
    - سليمان بن طه
  nisba:
    - الحريثي
    - الحسيني
    - المصري
sources:
  - work: kahhala
    at: 4/265
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 1/404
    for:
      - name
      - died
      - school
review:
  status: model-labelled
