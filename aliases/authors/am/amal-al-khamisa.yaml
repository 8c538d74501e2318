id: amal-al-khamisa
name:
  ar: أمل آل خميسة
  en: Amal Al Khamisa
prominence: 1
ids:
  shamela: 3110
review:
  status: model-labelled
