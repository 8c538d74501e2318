id: abd-al-aziz-al-salman
name:
  ar: عبد العزيز السلمان
  en: Abd al-Aziz al-Salman
died: 1422
prominence: 2
regions:
  - najd
aliases:
  full:
    - عبد العزيز بن محمد بن عبد الرحمن بن عبد المحسن
  kunya:
    - أبو محمد
ids:
  shamela: 638
  openiti: 1422CabdCazizSalman
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
