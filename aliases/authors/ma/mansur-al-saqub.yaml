id: mansur-al-saqub
name:
  ar: منصور الصقعوب
  en: Mansur al-Saq'ub
prominence: 1
ids:
  shamela: 2323
review:
  status: model-labelled
