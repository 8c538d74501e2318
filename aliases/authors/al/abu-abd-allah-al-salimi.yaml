id: abu-abd-allah-al-salimi
name:
  ar: أبو عبد الله السالمي
  en: Abu Abd Allah al-Salimi
died: 800
prominence: 1
aliases:
  full:
    - محمد بن أحمد بن عمر
ids:
  shamela: 1772
  openiti: 0800IbnAhmadAbuCabdAllahSalimi
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
