id: fadwa-tuqan
name:
  ar: فدوى طوقان
  en: Fadwa Tuqan
  translit: Fadwá Ṭūqān
died: 1424
prominence: 3
fields:
  - poet
regions:
  - palestine
review:
  status: model-labelled
