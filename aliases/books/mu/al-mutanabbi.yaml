- id: diwan-al-mutanabbi
  name:
    ar: ديوان المتنبي
    en: Diwan al-Mutanabbi
    translit: Dīwān al-Mutanabbī
  genres:
    - poetry
  prominence: 5
  aliases:
    popular-name:
      - ديوان أبي الطيب المتنبي
  ids:
    openiti: 0354Mutanabbi.Diwan
  note: Shamela has no separate copy, but has commentaries on it, such as al-Lami al-Azizi.
  review:
    status: model-labelled
