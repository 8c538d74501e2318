- id: al-fath-ala-abi-al-fath
  name:
    ar: الفتح على أبي الفتح
    en: al-Fath ala Abi al-Fath
  genres:
    - literature
  prominence: 1
  editions:
    - shamela: 37025
      editor: عبد الكريم الدجيلي
      publisher: دار الشؤون الثقافية العامة
  relations:
    commentary-on:
      - diwan-al-mutanabbi
  ids:
    openiti: 0455IbnFuraja.FathCalaAbiFath
  review:
    status: model-labelled
