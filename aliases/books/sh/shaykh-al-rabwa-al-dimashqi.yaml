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
  sources:
    - work: hadiyya
      at: 2/145
      for:
        - name
        - author
    - work: kahhala
      at: 10/94
      for:
        - name
        - author
    - work: fihrist
      at: work_9570
      for:
        - name
        - author
  review:
    status: model-labelled
