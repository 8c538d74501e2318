id: ibn-al-sallar
name:
  ar: ابن السلار
  en: Ibn al-Sallar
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
  - work: shamela
    for:
      - died
review:
  status: model-labelled
