id: abd-al-azim-al-dib
name:
  ar: عبد العظيم الديب
  en: Abd al-Azim al-Dib
died: 1431
prominence: 2
ids:
  shamela: 2354
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
