- id: al-tadhhib-fi-adillat-matn-al-ghaya
  name:
    ar: التذهيب في أدلة متن الغاية والتقريب
    en: al-Tadhhib fi Adillat Matn al-Ghaya wa-l-Taqrib
    translit: al-Tadhhīb fī adillat matn al-Ghāyah wa-al-taqrīb
  genres:
    - shafii-fiqh
  prominence: 3
  editions:
    - shamela: 95564
      publisher: دار ابن كثير
      place: دمشق
      year: 1409/1989
  relations:
    commentary-on:
      - matn-abi-shuja
  review:
    status: model-labelled

- id: al-wadih-fi-ulum-al-quran
  name:
    ar: الواضح في علوم القرآن
    en: al-Wadih fi Ulum al-Qur'an
  genres:
    - quranic-sciences
  prominence: 2
  editions:
    - shamela: 11426
      publisher: دار الكلم الطيب
      year: 1418/1998
  review:
    status: model-labelled
