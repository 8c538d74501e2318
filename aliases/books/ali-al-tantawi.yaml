- id: dhikrayat-ali-al-tantawi
  name:
    ar: ذكريات علي الطنطاوي
    en: Dhikrayat Ali al-Tantawi
  genres:
    - literature
    - biography
  prominence: 3
  editions:
    - shamela: 17076
  review:
    status: model-labelled

- id: tarif-amm-bi-din-al-islam
  name:
    ar: تعريف عام بدين الإسلام
    en: Ta'rif Amm bi-Din al-Islam
  genres:
    - creed
  prominence: 2
  editions:
    - shamela: 37562
  review:
    status: model-labelled
