id: abd-al-salam-al-shuwayir
name:
  ar: عبد السلام الشويعر
  en: Abd al-Salam al-Shuway'ir
prominence: 2
school: hanbali
regions:
  - najd
aliases:
  full:
    - عبد السلام بن محمد
ids:
  shamela: 2677
review:
  status: model-labelled
