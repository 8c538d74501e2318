- id: umdat-al-salik
  name:
    ar: عمدة السالك وعدة الناسك
    en: Umdat al-Salik
  genres:
    - shafii-fiqh
  prominence: 3
  aliases:
    short-title:
      - عمدة السالك
    english-title:
      - Reliance of the Traveller
  editions:
    - shamela: 37344
  review:
    status: model-labelled
