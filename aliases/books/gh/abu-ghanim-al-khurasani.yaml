- id: mudawwanat-abi-ghanim
  name:
    ar: مدونة أبي غانم
    en: Mudawwanat Abi Ghanim
  genres:
    - ibadi-fiqh
  prominence: 2
  review:
    status: model-labelled
