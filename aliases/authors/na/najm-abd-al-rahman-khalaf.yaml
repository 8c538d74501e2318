id: najm-abd-al-rahman-khalaf
name:
  ar: نجم عبد الرحمن خلف
  en: Najm Abd al-Rahman Khalaf
prominence: 1
ids:
  shamela: 2182
review:
  status: model-labelled
