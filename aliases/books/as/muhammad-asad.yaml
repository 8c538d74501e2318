- id: al-tariq-ila-makka
  name:
    ar: الطريق إلى مكة
    en: al-Tariq ila Makka
  language: en
  genres:
    - biography
  prominence: 2
  aliases:
    english-title:
      - The Road to Mecca
  review:
    status: model-labelled

- id: al-islam-ala-muftaraq-al-turuq
  name:
    ar: الإسلام على مفترق الطرق
    en: al-Islam ala Muftaraq al-Turuq
  language: en
  genres:
    - general
  prominence: 2
  aliases:
    english-title:
      - Islam at the Crossroads
  review:
    status: model-labelled
