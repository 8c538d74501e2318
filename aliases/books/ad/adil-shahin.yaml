- id: akhdh-al-mal-ala-amal-al-qurab
  name:
    ar: أخذ المال على أعمال القرب
    en: Akhdh al-Mal ala A'mal al-Qurab
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 1405
      publisher: دار كنوز إشبيليا
      year: 1425/2004
      volumes: 2
  review:
    status: model-labelled
