- id: tafsir-ibn-kamal-pasha
  name:
    ar: تفسير ابن كمال باشا
    en: Tafsir Ibn Kamal Pasha
  genres:
    - tafsir
  prominence: 2
  editions:
    - shamela: 9798
  review:
    status: model-labelled
