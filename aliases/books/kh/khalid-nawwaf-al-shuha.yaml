- id: wujuh-ijaz-al-quran-al-azim
  name:
    ar: وجوه إعجاز القرآن العظيم
    en: Wujuh I'jaz al-Qur'an al-Azim
  genres:
    - quranic-sciences
  prominence: 1
  editions:
    - shamela: 30153
  review:
    status: model-labelled
