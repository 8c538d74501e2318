id: al-walid-ibn-abd-al-rahman-al-furayyan
name:
  ar: الوليد بن عبد الرحمن الفريان
  en: al-Walid ibn Abd al-Rahman al-Furayyan
prominence: 1
ids:
  shamela: 2720
review:
  status: model-labelled
