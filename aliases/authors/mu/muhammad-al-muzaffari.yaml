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
  - work: kahhala
    at: 10/249
    for:
      - name
    says:
      died: alive in 649
  - work: hadiyya
    at: 2/124
    for:
      - name
      - died
      - school
  - work: zirikli
    at: المظفري
    for:
      - name
      - died
      - school
  - work: shamela
    for:
      - died
review:
  status: model-labelled
