id: muhammad-ibn-abd-al-latif-ibn-al-malak
name:
  ar: محمد بن عبد اللطيف ابن الملك
  en: Muhammad ibn Abd al-Latif Ibn al-Malak
died: 854
prominence: 1
school: hanafi
aliases:
  full:
    - محمد بن عبد اللطيف بن عبد العزيز
  nisba:
    - الرومي
ids:
  shamela: 2822
  openiti: 0854IbnMalak
sources:
  - work: hadiyya
    at: 2/198
    for:
      - name
      - school
  - work: shamela
    for:
      - died
review:
  status: model-labelled
