id: musad-muhammad-ziyad
name:
  ar: مسعد محمد زياد
  en: Mus'ad Muhammad Ziyad
prominence: 1
ids:
  shamela: 911
review:
  status: model-labelled
