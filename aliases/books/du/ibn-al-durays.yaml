- id: fadail-al-quran-ibn-al-durays
  name:
    ar: فضائل القرآن
    en: Fada'il al-Qur'an
  genres:
    - quranic-sciences
  prominence: 2
  primary_hadith: true
  editions:
    - shamela: 9317
  ids:
    openiti: 0294IbnDurays.FadailQuran
  review:
    status: model-labelled
