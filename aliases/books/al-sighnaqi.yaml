- id: al-nihaya-fi-sharh-al-hidaya
  name:
    ar: النهاية في شرح الهداية
    en: al-Nihaya fi Sharh al-Hidaya
  genres:
    - hanafi-fiqh
  prominence: 2
  editions:
    - shamela: 811
  relations:
    commentary-on:
      - al-hidaya-al-marghinani
  review:
    status: model-labelled
