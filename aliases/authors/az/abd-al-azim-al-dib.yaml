id: abd-al-azim-al-dib
name:
  ar: عبد العظيم الديب
  en: Abd al-Azim al-Dib
died: 1431
prominence: 2
ids:
  shamela: 2354
  tdv: dib-abdulazim-mahmud
sources:
  - work: tdv
    at: dib-abdulazim-mahmud
    for:
      - name
  - work: shamela
    for:
      - died
review:
  status: model-labelled
