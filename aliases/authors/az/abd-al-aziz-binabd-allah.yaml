id: abd-al-aziz-binabd-allah
name:
  ar: عبد العزيز بنعبد الله
  en: Abd al-Aziz Binabd Allah
died: 1433
prominence: 1
regions:
  - morocco
aliases:
  regional:
    - Abdelaziz Benabdallah
ids:
  shamela: 2869
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
