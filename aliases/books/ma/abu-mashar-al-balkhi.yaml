- id: al-madkhal-al-kabir
  name:
    ar: المدخل الكبير إلى علم أحكام النجوم
    en: al-Madkhal al-Kabir ila Ilm Ahkam al-Nujum
  genres:
    - other-sciences
  prominence: 2
  aliases:
    short-title:
      - المدخل الكبير
    english-title:
      - The Great Introduction to Astrology
  sources:
    - work: hadiyya
      at: 1/251
      for:
        - author
    - work: kahhala
      at: 3/148
      for:
        - author
    - work: ibn-al-nadim
      at: "335"
      for:
        - author
  review:
    status: model-labelled

- id: kitab-al-milal-wa-al-duwal
  name:
    ar: كتاب الملل والدول
    en: Kitab al-Milal wa-l-Duwal
  genres:
    - other-sciences
  prominence: 2
  aliases:
    english-title:
      - On Historical Astrology
  review:
    status: model-labelled
