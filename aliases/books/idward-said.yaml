- id: al-istishraq-idward-said
  name:
    ar: الاستشراق
    en: al-Istishraq
    translit: al-Istishrāq
  language: en
  genres:
    - general
  prominence: 3
  aliases:
    english-title:
      - Orientalism
  review:
    status: model-labelled
