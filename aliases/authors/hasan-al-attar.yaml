id: hasan-al-attar
name:
  ar: حسن العطار
  en: Hasan al-Attar
died: 1250
prominence: 3
aliases:
  full:
    - حسن بن محمد بن محمود
  nisba:
    - العطار
    - المصري
    - الشافعي
ids:
  shamela: 635
  openiti: 1250IbnMuhammadCattarShafici
  wikidata: Q12207936
review:
  status: model-labelled
