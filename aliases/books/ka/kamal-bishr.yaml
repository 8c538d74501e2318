- id: dirasat-fi-ilm-al-lugha
  name:
    ar: دراسات في علم اللغة
    en: Dirasat fi Ilm al-Lugha
  genres:
    - philology
  prominence: 1
  editions:
    - shamela: 9996
      publisher: دار غريب
  review:
    status: model-labelled
