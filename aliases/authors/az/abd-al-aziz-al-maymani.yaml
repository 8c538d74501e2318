id: abd-al-aziz-al-maymani
name:
  ar: عبد العزيز الميمني
  en: Abd al-Aziz al-Maymani
died: 1398
prominence: 2
regions:
  - south-asia
aliases:
  nisba:
    - الميمني
    - الراجكوتي
ids:
  shamela: 2852
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
