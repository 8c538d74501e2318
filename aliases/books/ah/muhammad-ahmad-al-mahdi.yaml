- id: manshurat-al-mahdi
  name:
    ar: منشورات المهدي
    en: Manshurat al-Mahdi
  genres:
    - history
  prominence: 2
  review:
    status: model-labelled
