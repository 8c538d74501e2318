- id: al-tibyan-fi-irab-al-quran
  name:
    ar: التبيان في إعراب القرآن
    en: al-Tibyan fi I'rab al-Qur'an
  genres:
    - quranic-sciences
    - grammar
  prominence: 3
  aliases:
    popular-name:
      - إملاء ما من به الرحمن
  editions:
    - shamela: 22928
  review:
    status: model-labelled

- id: al-lubab-fi-ilal-al-bina-wa-al-irab
  name:
    ar: اللباب في علل البناء والإعراب
    en: al-Lubab fi Ilal al-Bina wa al-I'rab
  genres:
    - grammar
  prominence: 2
  editions:
    - shamela: 6986
  review:
    status: model-labelled
