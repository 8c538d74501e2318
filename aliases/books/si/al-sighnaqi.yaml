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

- id: al-kafi-sharh-usul-al-bazdawi
  name:
    ar: الكافي شرح أصول البزدوي
    en: al-Kafi Sharh Usul al-Bazdawi
  genres:
    - usul-al-fiqh
  prominence: 2
  editions:
    - shamela: 16526
  relations:
    commentary-on:
      - usul-al-bazdawi
  ids:
    openiti: 0711HussamDinSighnaqi.Kafi
  review:
    status: model-labelled
