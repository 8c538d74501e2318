- id: mushtabihat-al-quran-al-kisai
  name:
    ar: مشتبهات القرآن
    en: Mushtabihat al-Qur'an
  genres:
    - quranic-sciences
  prominence: 2
  aliases:
    popular-name:
      - متشابه القرآن
  editions:
    - shamela: 29986
  review:
    status: model-labelled
