id: muhammad-ibn-abd-al-rahman-al-ubaydi
name:
  ar: محمد بن عبد الرحمن العبيدي
  en: Muhammad ibn Abd al-Rahman al-Ubaydi
died: after 702
prominence: 1
aliases:
  full:
    - محمد بن عبد الرحمن بن عبد المجيد
ids:
  shamela: 867
  openiti: 0702IbnCabdRahmanCubaydi
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
