- id: ahkam-uqud-al-tamwil
  name:
    ar: أحكام عقود التمويل في الفقه الإسلامي
    en: Ahkam Uqud al-Tamwil
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 1653
      publisher: دار كنوز إشبيليا
      year: 1438/2017
  review:
    status: model-labelled
