- id: al-tafsir-al-mazhari
  name:
    ar: التفسير المظهري
    en: al-Tafsir al-Mazhari
  genres:
    - tafsir
  prominence: 3
  editions:
    - shamela: 21766
  review:
    status: model-labelled

- id: ma-la-budda-minhu
  name:
    ar: ما لا بد منه
    en: Ma La Budda Minhu
  genres:
    - hanafi-fiqh
  prominence: 3
  aliases:
    english-title:
      - Essential Islamic Knowledge
  review:
    status: model-labelled
