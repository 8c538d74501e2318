id: salih-ibn-abd-al-aziz-al-uthaymin
name:
  ar: صالح بن عبد العزيز آل عثيمين
  en: Salih ibn Abd al-Aziz Al Uthaymin
died: 1410
prominence: 1
school: hanbali
ids:
  shamela: 2935
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
