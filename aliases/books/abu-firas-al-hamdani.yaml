- id: diwan-abi-firas
  name:
    ar: ديوان أبي فراس الحمداني
    en: Diwan Abi Firas al-Hamdani
  genres:
    - poetry
  prominence: 3
  aliases:
    short-title:
      - ديوان أبي فراس
  review:
    status: model-labelled
