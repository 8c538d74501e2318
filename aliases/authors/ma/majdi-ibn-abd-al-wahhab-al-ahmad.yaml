id: majdi-ibn-abd-al-wahhab-al-ahmad
name:
  ar: مجدي بن عبد الوهاب الأحمد
  en: Majdi ibn Abd al-Wahhab al-Ahmad
prominence: 1
ids:
  shamela: 2543
review:
  status: model-labelled
