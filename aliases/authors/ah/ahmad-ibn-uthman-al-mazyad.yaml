id: ahmad-ibn-uthman-al-mazyad
name:
  ar: أحمد بن عثمان المزيد
  en: Ahmad ibn Uthman al-Mazyad
prominence: 1
ids:
  shamela: 2708
review:
  status: model-labelled
