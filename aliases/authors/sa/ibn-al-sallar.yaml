id: ibn-al-sallar
name:
  ar: ابن السلار
  en: Ibn al-Sallar
born: 698
died: 782
prominence: 1
school: shafii
aliases:
  full:
    - عبد الوهاب بن يوسف بن إبراهيم
ids:
  shamela: 2497
  openiti: 0782IbnSallar
sources:
  - work: kahhala
    at: 6/231
    for:
      - born
      - died
  - work: zirikli
    at: ابن السلار
    for:
      - name
      - born
      - died
      - school
  - work: shamela
    for:
      - died
review:
  status: model-labelled
