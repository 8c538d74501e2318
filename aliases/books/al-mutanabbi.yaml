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
  review:
    status: model-labelled
