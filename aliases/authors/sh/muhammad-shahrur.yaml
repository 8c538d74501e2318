id: muhammad-shahrur
name:
  ar: محمد شحرور
  en: Muhammad Shahrur
  translit: Muḥammad Shaḥrūr
died: 1441
prominence: 3
fields:
  - thinker
regions:
  - syria
review:
  status: model-labelled
