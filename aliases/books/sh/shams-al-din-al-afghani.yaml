- id: juhud-ulama-al-hanafiyya
  name:
    ar: جهود علماء الحنفية في إبطال عقائد القبورية
    en: Juhud Ulama al-Hanafiyya
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 8594
  review:
    status: model-labelled
