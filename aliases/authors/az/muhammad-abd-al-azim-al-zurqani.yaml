id: muhammad-abd-al-azim-al-zurqani
name:
  ar: محمد عبد العظيم الزرقاني
  en: Muhammad Abd al-Azim al-Zurqani
died: 1367
prominence: 2
aliases:
  known-as:
    - عبد العظيم الزرقاني
  nisba:
    - الزرقاني
ids:
  shamela: 994
  tdv: zurkani-muhammed-abdulazim
sources:
  - work: tdv
    at: zurkani-muhammed-abdulazim
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
