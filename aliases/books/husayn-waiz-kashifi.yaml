- id: rawdat-al-shuhada
  name:
    ar: روضة الشهداء
    en: Rawdat al-Shuhada
  genres:
    - history
    - piety
  prominence: 3
  aliases:
    english-gloss:
      - The Garden of the Martyrs
  review:
    status: model-labelled

- id: anwar-i-suhayli
  name:
    ar: أنوار سهيلي
    en: Anwar-i Suhayli
  genres:
    - literature
  prominence: 3
  aliases:
    english-title:
      - The Lights of Canopus
  review:
    status: model-labelled
