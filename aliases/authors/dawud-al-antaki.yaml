id: dawud-al-antaki
name:
  ar: داود الأنطاكي
  en: Dawud al-Antaki
died: 1008
prominence: 3
aliases:
  full:
    - داود بن عمر
  nisba:
    - الأنطاكي
ids:
  shamela: 835
  openiti: 1008DawudAntaki
  wikidata: Q6768027
review:
  status: model-labelled
