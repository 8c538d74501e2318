- id: al-wadiha
  name:
    ar: الواضحة
    en: al-Wadiha
  genres:
    - maliki-fiqh
  prominence: 2
  aliases:
    full-title:
      - الواضحة في السنن والفقه
  review:
    status: model-labelled

- id: adab-al-nisa-ibn-habib
  name:
    ar: أدب النساء
    en: Adab al-Nisa
  genres:
    - piety
    - fiqh-topics
  prominence: 2
  editions:
    - shamela: 26808
  review:
    status: model-labelled
