id: shafiq-jasir-ahmad-mahmud
name:
  ar: شفيق جاسر أحمد محمود
  en: Shafiq Jasir Ahmad Mahmud
prominence: 1
ids:
  shamela: 2107
review:
  status: model-labelled
