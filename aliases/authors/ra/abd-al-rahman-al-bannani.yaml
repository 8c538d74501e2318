id: abd-al-rahman-al-bannani
name:
  ar: عبد الرحمن البناني
  en: Abd al-Rahman al-Bannani
died: 1198
prominence: 2
school: maliki
fields:
  - legal-theorist
regions:
  - egypt
  - ifriqiya
aliases:
  full:
    - عبد الرحمن بن جاد الله
  nisba:
    - البناني
    - المغربي
sources:
  - work: kahhala
    at: 5/132
    for:
      - name
      - died
      - school
review:
  status: model-labelled
