- id: kanz-al-durar-wa-jami-al-ghurar
  name:
    ar: كنز الدرر وجامع الغرر
    en: Kanz al-Durar wa-Jami al-Ghurar
  genres:
    - history
  prominence: 2
  editions:
    - shamela: 18147
  ids:
    openiti: 0736IbnDawadari.KanzDurar
  review:
    status: model-labelled
