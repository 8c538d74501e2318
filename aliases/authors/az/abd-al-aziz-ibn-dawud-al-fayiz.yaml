id: abd-al-aziz-ibn-dawud-al-fayiz
name:
  ar: عبد العزيز بن داود الفايز
  en: Abd al-Aziz ibn Dawud al-Fayiz
prominence: 1
ids:
  shamela: 1509
review:
  status: model-labelled
