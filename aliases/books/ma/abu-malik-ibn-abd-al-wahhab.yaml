- id: ahkam-al-nisa-mustakhlasan-min-kutub-al-albani
  name:
    ar: أحكام النساء مستخلصا من كتب الألباني
    en: Ahkam al-Nisa Mustakhlasan min Kutub al-Albani
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 38213
      publisher: الناشر الدولي
      place: القاهرة
      year: 1428/2007
  review:
    status: model-labelled
