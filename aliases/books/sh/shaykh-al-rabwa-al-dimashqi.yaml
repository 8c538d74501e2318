- id: nukhbat-al-dahr
  name:
    ar: نخبة الدهر في عجائب البر والبحر
    en: Nukhbat al-Dahr
  genres:
    - geography
  prominence: 2
  translations:
    - language: fr
      title: Manuel de la cosmographie du moyen âge
  review:
    status: model-labelled
