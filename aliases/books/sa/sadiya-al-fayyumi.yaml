- id: al-amanat-wa-al-itiqadat
  name:
    ar: الأمانات والاعتقادات
    en: al-Amanat wa-l-I'tiqadat
  genres:
    - creed
    - philosophy
  prominence: 2
  aliases:
    english-title:
      - The Book of Beliefs and Opinions
  review:
    status: model-labelled
