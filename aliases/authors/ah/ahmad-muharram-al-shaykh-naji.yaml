id: ahmad-muharram-al-shaykh-naji
name:
  ar: أحمد محرم الشيخ ناجي
  en: Ahmad Muharram al-Shaykh Naji
prominence: 1
ids:
  shamela: 1968
review:
  status: model-labelled
