- id: diwan-al-mutanabbi
  name:
    ar: ديوان المتنبي
    en: Diwan al-Mutanabbi
  genres:
    - poetry
  prominence: 5
  aliases:
    popular-name:
      - ديوان أبي الطيب المتنبي
  note: Shamela has no separate copy, but has commentaries on it, such as al-Lami al-Azizi.
  review:
    status: model-labelled
