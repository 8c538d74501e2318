id: said-abd-al-jalil-yusuf-sakhr
name:
  ar: سعيد عبد الجليل يوسف صخر
  en: Sa'id Abd al-Jalil Yusuf Sakhr
prominence: 1
ids:
  shamela: 2494
review:
  status: model-labelled
