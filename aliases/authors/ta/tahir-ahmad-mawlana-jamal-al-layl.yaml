id: tahir-ahmad-mawlana-jamal-al-layl
name:
  ar: طاهر أحمد مولانا جمل الليل
  en: Tahir Ahmad Mawlana Jamal al-Layl
prominence: 1
ids:
  shamela: 1460
review:
  status: model-labelled
