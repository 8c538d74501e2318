- id: al-murshid-al-muin
  name:
    ar: المرشد المعين على الضروري من علوم الدين
    en: al-Murshid al-Mu'in
  genres:
    - maliki-fiqh
    - creed
  prominence: 4
  aliases:
    short-title:
      - المرشد المعين
    popular-name:
      - متن ابن عاشر
      - نظم ابن عاشر
    english-title:
      - The Guiding Helper
  note: Shamela has the text only inside Mayyara's commentary (row 14249).
  review:
    status: model-labelled
