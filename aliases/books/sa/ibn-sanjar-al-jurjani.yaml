- id: al-musnad-li-ibn-sanjar-al-jurjani
  name:
    ar: المسند لابن سنجر الجرجاني
    en: al-Musnad li-Ibn Sanjar al-Jurjani
    translit: al-Musnad li-Ibn Sanjar al-Jurjānī
  genres:
    - hadith-collections
  prominence: 1
  sources:
    - work: kahhala
      at: 10/218
      for:
        - name
        - author
  review:
    status: model-labelled
