id: muwaffaq-ibn-abd-al-qadir
name:
  ar: موفق بن عبد القادر
  en: Muwaffaq ibn Abd al-Qadir
prominence: 1
ids:
  shamela: 2093
review:
  status: model-labelled
