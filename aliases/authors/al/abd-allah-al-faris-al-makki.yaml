id: abd-allah-al-faris-al-makki
name:
  ar: عبد الله الفارس المكي
  en: Abd Allah al-Faris al-Makki
died: after 1262
prominence: 1
fields:
  - sufi
regions:
  - hijaz
aliases:
  full:
    - عبد الله بن علي بن يوسف بن يعقوب
  nisba:
    - المكي
sources:
  - work: kahhala
    at: 6/94
    for:
      - name
    says:
      died: alive in 1262
  - work: hadiyya
    at: 1/490
    for:
      - name
review:
  status: model-labelled
