- id: qalaid-al-juman-fi-faraid-shuara-hadha-al-zaman
  name:
    ar: قلائد الجمان في فرائد شعراء هذا الزمان
    en: Qala'id al-Juman fi Fara'id Shu'ara Hadha al-Zaman
  genres:
    - biography
  prominence: 2
  aliases:
    popular-name:
      - عقود الجمان في شعراء هذا الزمان
  editions:
    - shamela: 20990
  ids:
    openiti: 0654IbnShaccarMawsili.Qalaid
  review:
    status: model-labelled
