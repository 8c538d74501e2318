id: abd-al-basit-al-almawi
name:
  ar: عبد الباسط العلموي
  en: Abd al-Basit al-Almawi
born: 907
died: 981
prominence: 1
school: shafii
aliases:
  full:
    - عبد الباسط بن موسى بن محمد بن إسماعيل
  nisba:
    - العلموي
    - الدمشقي
ids:
  shamela: 2010
  openiti: 0981IbnMusaMuwaqqitDimashqi
sources:
  - work: kahhala
    at: 5/69
    for:
      - name
      - born
      - died
      - school
  - work: zirikli
    at: العلموي
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
