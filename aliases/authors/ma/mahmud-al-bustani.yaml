id: mahmud-al-bustani
name:
  ar: محمود البستاني
  en: Mahmud al-Bustani
prominence: 1
aliases:
  nisba:
    - البستاني
ids:
  shamela: 1957
review:
  status: model-labelled
