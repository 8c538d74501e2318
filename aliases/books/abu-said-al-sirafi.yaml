- id: sharh-kitab-sibawayh-al-sirafi
  name:
    ar: شرح كتاب سيبويه
    en: Sharh Kitab Sibawayh
  genres:
    - grammar
  prominence: 3
  editions:
    - shamela: 17726
  relations:
    commentary-on:
      - kitab-sibawayh
  review:
    status: model-labelled

- id: akhbar-al-nahwiyyin-al-basriyyin
  name:
    ar: أخبار النحويين البصريين
    en: Akhbar al-Nahwiyyin al-Basriyyin
  genres:
    - biography
  prominence: 2
  editions:
    - shamela: 26338
  review:
    status: model-labelled
