- id: kitab-al-ayn
  name:
    ar: كتاب العين
    en: Kitab al-Ayn
  genres:
    - dictionaries
  prominence: 4
  aliases:
    popular-name:
      - معجم العين
  editions:
    - shamela: 1682
  review:
    status: model-labelled

- id: al-jumal-fi-al-nahw-al-khalil
  name:
    ar: الجمل في النحو
    en: al-Jumal fi al-Nahw
  genres:
    - grammar
  prominence: 2
  editions:
    - shamela: 6961
  note: Attributed to al-Khalil; the attribution is disputed.
  review:
    status: model-labelled
