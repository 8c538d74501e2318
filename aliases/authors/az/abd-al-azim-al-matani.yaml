id: abd-al-azim-al-matani
name:
  ar: عبد العظيم المطعني
  en: Abd al-Azim al-Mat'ani
died: 1429
prominence: 2
regions:
  - egypt
ids:
  shamela: 1187
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
