id: al-ghazali
name:
  ar: الغزالي
  en: al-Ghazali
died: 505
prominence: 5
review:
  status: model-labelled
