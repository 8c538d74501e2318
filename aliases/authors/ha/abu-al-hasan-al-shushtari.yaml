id: abu-al-hasan-al-shushtari
name:
  ar: أبو الحسن الششتري
  en: Abu al-Hasan al-Shushtari
died: 668
prominence: 2
regions:
  - andalus
  - egypt
aliases:
  full:
    - علي بن عبد الله
sources:
  - work: kahhala
    at: 7/135
    for:
      - name
      - died
  - work: hadiyya
    at: 1/711
    for:
      - died
review:
  status: model-labelled
