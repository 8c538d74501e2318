id: sulayman-ibn-yusuf-al-bijai
name:
  ar: سليمان بن يوسف البجائي
  en: Sulayman ibn Yusuf al-Bija'i
died: 887
prominence: 1
school: maliki
fields:
  - jurist
regions:
  - maghrib
aliases:
  full:
    - سليمان بن يوسف بن إبراهيم
  nisba:
    - البجائي
    - المغربي
sources:
  - work: kahhala
    at: 4/279
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 1/402
    for:
      - name
      - died
      - school
review:
  status: model-labelled
