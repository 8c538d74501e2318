- id: tarikh-al-khamis
  name:
    ar: تاريخ الخميس في أحوال أنفس النفيس
    en: Tarikh al-Khamis
  genres:
    - sira
    - history
  prominence: 2
  aliases:
    short-title:
      - تاريخ الخميس
  editions:
    - shamela: 9784
      publisher: دار صادر
  ids:
    openiti: 0966HusaynDiyarbakri.TarikhKhamis
  review:
    status: model-labelled
