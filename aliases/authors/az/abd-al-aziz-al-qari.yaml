id: abd-al-aziz-al-qari
name:
  ar: عبد العزيز القارئ
  en: Abd al-Aziz al-Qari
died: 1444
prominence: 1
regions:
  - hijaz
ids:
  shamela: 1061
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
