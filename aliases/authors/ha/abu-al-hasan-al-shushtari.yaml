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
review:
  status: model-labelled
