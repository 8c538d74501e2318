id: mahmud-tawfiq-muhammad-sad
name:
  ar: محمود توفيق محمد سعد
  en: Mahmud Tawfiq Muhammad Sa'd
prominence: 1
regions:
  - egypt
ids:
  shamela: 30
review:
  status: model-labelled
