- id: durus-sad-al-burayk
  name:
    ar: دروس الشيخ سعد البريك
    en: Durus Sa'd al-Burayk
  genres:
    - compendia
  prominence: 1
  editions:
    - shamela: 37429
  review:
    status: model-labelled
