- id: diwan-abi-firas
  name:
    ar: ديوان أبي فراس الحمداني
    en: Diwan Abi Firas al-Hamdani
    translit: Dīwān Abī Firās al-Ḥamdānī
  genres:
    - poetry
  prominence: 3
  aliases:
    short-title:
      - ديوان أبي فراس
  ids:
    openiti: 0357AbuFirasHamdani.Diwan
  sources:
    - work: kahhala
      at: 3/175
      for:
        - author
    - work: fihrist
      at: work_20765
      for:
        - author
  review:
    status: model-labelled
