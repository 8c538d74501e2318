id: musa-al-basit
name:
  ar: موسى البسيط
  en: Musa al-Basit
prominence: 1
ids:
  shamela: 1563
review:
  status: model-labelled
