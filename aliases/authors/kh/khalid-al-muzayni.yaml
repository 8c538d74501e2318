id: khalid-al-muzayni
name:
  ar: خالد المزيني
  en: Khalid al-Muzayni
prominence: 1
aliases:
  nisba:
    - المزيني
ids:
  shamela: 2513
review:
  status: model-labelled
