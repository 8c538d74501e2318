id: hamid-al-idrisi
name:
  ar: حامد الإدريسي
  en: Hamid al-Idrisi
prominence: 1
ids:
  shamela: 2304
review:
  status: model-labelled
