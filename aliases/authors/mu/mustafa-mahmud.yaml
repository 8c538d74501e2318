id: mustafa-mahmud
name:
  ar: مصطفى محمود
  en: Mustafa Mahmud
  translit: Muṣṭafá Maḥmūd
died: 1430
prominence: 4
fields:
  - thinker
regions:
  - egypt
review:
  status: model-labelled
