id: abd-al-aziz-al-mudayhish
name:
  ar: عبد العزيز المديهش
  en: Abd al-Aziz al-Mudayhish
died: 1350
prominence: 1
ids:
  shamela: 2983
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
