id: muhammad-al-muzaffari
name:
  ar: محمد المظفري
  en: Muhammad al-Muzaffari
died: after 649
prominence: 1
school: shafii
aliases:
  full:
    - محمد بن عبد الله
  nisba:
    - المظفري
ids:
  shamela: 1965
  openiti: 0649IbnCabdAllahMuzaffariShafici
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
