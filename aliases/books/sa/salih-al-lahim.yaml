- id: al-ahkam-al-mutarattiba-ala-al-hayd-wa-al-nifas
  name:
    ar: الأحكام المترتبة على الحيض والنفاس والاستحاضة
    en: al-Ahkam al-Mutarattiba ala al-Hayd wa-l-Nifas
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 14527
      publisher: دار ابن الجوزي
      year: 1429
  review:
    status: model-labelled

- id: sujud-al-tilawa-wa-ahkamuhu
  name:
    ar: سجود التلاوة وأحكامه
    en: Sujud al-Tilawa wa-Ahkamuhu
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 36537
      publisher: دار ابن الجوزي
      year: 1429
  review:
    status: model-labelled
