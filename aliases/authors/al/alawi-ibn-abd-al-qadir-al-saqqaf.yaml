id: alawi-ibn-abd-al-qadir-al-saqqaf
name:
  ar: علوي بن عبد القادر السقاف
  en: Alawi ibn Abd al-Qadir al-Saqqaf
prominence: 2
aliases:
  known-as:
    - علوي السقاف
ids:
  shamela: 92
review:
  status: model-labelled
