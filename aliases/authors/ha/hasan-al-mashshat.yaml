id: hasan-al-mashshat
name:
  ar: حسن المشاط
  en: Hasan al-Mashshat
died: 1399
prominence: 2
school: maliki
regions:
  - hijaz
aliases:
  full:
    - حسن بن محمد
ids:
  shamela: 1362
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
