id: muhyi-al-din-al-yunini
name:
  ar: محيي الدين اليونيني
  en: Muhyi al-Din al-Yunini
died: 747
prominence: 1
aliases:
  ism:
    - عبد القادر
ids:
  shamela: 1855
  openiti: 0747MuhyiDinYunini
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
