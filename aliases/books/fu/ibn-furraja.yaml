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
      place: بغداد
      year: 1987 CE
      volumes: 1
  relations:
    commentary-on:
      - diwan-al-mutanabbi
  ids:
    openiti: 0455IbnFuraja.FathCalaAbiFath
  sources:
    - work: kahhala
      at: 9/269
      for:
        - name
        - author
  review:
    status: model-labelled
