- id: majaz-al-quran
  name:
    ar: مجاز القرآن
    en: Majaz al-Qur'an
  genres:
    - quranic-sciences
    - tafsir
  prominence: 3
  editions:
    - shamela: 23630
  review:
    status: model-labelled

- id: naqaid-jarir-wa-al-farazdaq
  name:
    ar: نقائض جرير والفرزدق
    en: Naqa'id Jarir wa al-Farazdaq
  genres:
    - poetry
  prominence: 3
  aliases:
    short-title:
      - النقائض
    popular-name:
      - شرح نقائض جرير والفرزدق
  editions:
    - shamela: 13609
  review:
    status: model-labelled
