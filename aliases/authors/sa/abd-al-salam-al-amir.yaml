id: abd-al-salam-al-amir
name:
  ar: عبد السلام العامر
  en: Abd al-Salam al-Amir
prominence: 1
ids:
  shamela: 2740
review:
  status: model-labelled
