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
  ids:
    openiti: 0542IbnBassamShantarini.Dhakhira
  review:
    status: model-labelled
