id: lutfi-abd-al-wahhab
name:
  ar: لطفي عبد الوهاب
  en: Lutfi Abd al-Wahhab
prominence: 1
ids:
  shamela: 2029
review:
  status: model-labelled
