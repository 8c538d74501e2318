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

- id: uhbat-al-nasik-wa-al-hajj
  name:
    ar: أهبة الناسك والحاج
    en: Uhbat al-Nasik wa-l-Hajj
    translit: Uhbat al-nāsik wa-al-ḥājj
  genres:
    - fiqh-topics
  prominence: 2
  sources:
    - work: kashf
      at: 1/203
      for:
        - name
        - author
    - work: hadiyya
      at: 1/319
      for:
        - name
        - author
    - work: kahhala
      at: 4/47
      for:
        - name
        - author
  review:
    status: model-labelled
