id: firyal-zakariyya-al-abd
name:
  ar: فريال زكريا العبد
  en: Firyal Zakariyya al-Abd
prominence: 1
ids:
  shamela: 2462
review:
  status: model-labelled
