id: abd-al-majid-ibn-muhammad-al-walan
name:
  ar: عبد المجيد بن محمد الوعلان
  en: Abd al-Majid ibn Muhammad al-Wa'lan
prominence: 1
ids:
  shamela: 2590
review:
  status: model-labelled
