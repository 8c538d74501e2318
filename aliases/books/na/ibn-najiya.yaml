- id: al-musnad-li-ibn-najiya
  name:
    ar: المسند لابن ناجية
    en: al-Musnad li-Ibn Najiya
    translit: al-Musnad li-Ibn Nājiyah
  genres:
    - hadith-collections
  prominence: 1
  sources:
    - work: kahhala
      at: 6/142
      for:
        - name
        - author
  review:
    status: model-labelled
