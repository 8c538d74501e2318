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
  - work: kahhala
    at: 8/304
    for:
      - died
  - work: hadiyya
    at: 2/177
    for:
      - name
      - died
  - work: zirikli
    at: السالمي
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
