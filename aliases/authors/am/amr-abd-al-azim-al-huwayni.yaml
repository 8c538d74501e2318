id: amr-abd-al-azim-al-huwayni
name:
  ar: عمرو عبد العظيم الحويني
  en: Amr Abd al-Azim al-Huwayni
prominence: 1
ids:
  shamela: 3099
review:
  status: model-labelled
