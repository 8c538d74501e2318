- id: nukhbat-al-dahr
  name:
    ar: نخبة الدهر في عجائب البر والبحر
    en: Nukhbat al-Dahr
  genres:
    - geography
  prominence: 2
  review:
    status: model-labelled
