id: abd-al-salam-ibn-muhsin-al-isa
name:
  ar: عبد السلام بن محسن آل عيسى
  en: Abd al-Salam ibn Muhsin Al Isa
prominence: 1
ids:
  shamela: 996
review:
  status: model-labelled
