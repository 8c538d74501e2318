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
  review:
    status: model-labelled

- id: kitab-al-milal-wa-al-duwal
  name:
    ar: كتاب الملل والدول
    en: Kitab al-Milal wa-al-Duwal
  genres:
    - other-sciences
  prominence: 2
  aliases:
    english-title:
      - On Historical Astrology
  review:
    status: model-labelled
