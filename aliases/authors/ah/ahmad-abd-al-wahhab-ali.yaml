id: ahmad-abd-al-wahhab-ali
name:
  ar: أحمد عبد الوهاب علي
  en: Ahmad Abd al-Wahhab Ali
prominence: 1
ids:
  shamela: 2064
review:
  status: model-labelled
