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
      publisher: المطبعة الوهبية
      year: 1283
      volumes: 2
  ids:
    openiti: 0966HusaynDiyarbakri.TarikhKhamis
  sources:
    - work: hadiyya
      at: 1/319
      for:
        - author
    - work: kahhala
      at: 4/47
      for:
        - author
    - work: fihrist
      at: work_1929
      for:
        - name
        - author
  review:
    status: model-labelled
