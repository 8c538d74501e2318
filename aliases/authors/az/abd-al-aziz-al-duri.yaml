id: abd-al-aziz-al-duri
name:
  ar: عبد العزيز الدوري
  en: Abd al-Aziz al-Duri
died: 1431
prominence: 2
regions:
  - iraq
review:
  status: model-labelled
