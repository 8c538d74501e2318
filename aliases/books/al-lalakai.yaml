- id: sharh-usul-itiqad-ahl-al-sunna
  name:
    ar: شرح أصول اعتقاد أهل السنة والجماعة
    en: Sharh Usul I'tiqad Ahl al-Sunna wa al-Jama'a
  genres:
    - creed
  prominence: 3
  aliases:
    short-title:
      - شرح أصول الاعتقاد
      - شرح أصول اعتقاد أهل السنة
  editions:
    - shamela: 9200
  review:
    status: model-labelled

- id: karamat-al-awliya-al-lalakai
  name:
    ar: كرامات الأولياء
    en: Karamat al-Awliya
  genres:
    - creed
  prominence: 2
  editions:
    - shamela: 13150
  relations:
    part-of:
      - sharh-usul-itiqad-ahl-al-sunna
  review:
    status: model-labelled
