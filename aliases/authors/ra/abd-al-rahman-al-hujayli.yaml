id: abd-al-rahman-al-hujayli
name:
  ar: عبد الرحمن الحجيلي
  en: Abd al-Rahman al-Hujayli
prominence: 1
ids:
  shamela: 940
review:
  status: model-labelled
