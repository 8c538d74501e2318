- id: makanat-al-ilm-fi-al-quran
  name:
    ar: مكانة العلم في القرآن
    en: Makanat al-Ilm fi al-Qur'an
  genres:
    - quranic-sciences
  prominence: 1
  sources:
    - work: kahhala
      at: 13/183
      for:
        - name
        - author
  review:
    status: model-labelled
