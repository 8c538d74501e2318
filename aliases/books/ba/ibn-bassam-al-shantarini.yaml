- id: al-dhakhira-fi-mahasin-ahl-al-jazira
  name:
    ar: الذخيرة في محاسن أهل الجزيرة
    en: al-Dhakhira fi Mahasin Ahl al-Jazira
    translit: al-Dhakhīrah fī maḥāsin ahl al-Jazīrah
  genres:
    - literature
    - biography
  prominence: 3
  aliases:
    short-title:
      - الذخيرة
    english-gloss:
      - The Treasury concerning the Merits of the People of Iberia
  editions:
    - shamela: 1035
      editor: إحسان عباس
      publisher: الدار العربية للكتاب
      place: تونس
      volumes: 8
  ids:
    openiti: 0542IbnBassamShantarini.Dhakhira
  sources:
    - work: kahhala
      at: 7/43
      for:
        - name
        - author
    - work: fihrist
      at: work_1153
      for:
        - name
        - author
  review:
    status: model-labelled
