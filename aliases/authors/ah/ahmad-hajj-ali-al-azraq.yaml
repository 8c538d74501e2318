id: ahmad-hajj-ali-al-azraq
name:
  ar: أحمد حاج علي الأزرق
  en: Ahmad Hajj Ali al-Azraq
prominence: 1
ids:
  shamela: 2144
review:
  status: model-labelled
