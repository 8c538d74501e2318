- id: juhud-ulama-al-hanafiyya
  name:
    ar: جهود علماء الحنفية في إبطال عقائد القبورية
    en: Juhud Ulama al-Hanafiyya
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 8594
      publisher: دار الصميعي
      year: 1416/1996
      volumes: 3
  review:
    status: model-labelled
