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
      publisher: دار الفكر
      place: دمشق
      year: 1408/1987
  ids:
    openiti: 0294IbnDurays.FadailQuran
  sources:
    - work: idah
      at: 2/197
      for:
        - name
        - author
    - work: hadiyya
      at: 2/22
      for:
        - name
        - author
    - work: kahhala
      at: 9/83
      for:
        - name
        - author
  review:
    status: model-labelled
