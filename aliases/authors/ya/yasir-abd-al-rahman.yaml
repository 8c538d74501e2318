id: yasir-abd-al-rahman
name:
  ar: ياسر عبد الرحمن
  en: Yasir Abd al-Rahman
prominence: 1
ids:
  shamela: 2564
review:
  status: model-labelled
