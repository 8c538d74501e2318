- id: al-wasata
  name:
    ar: الوساطة بين المتنبي وخصومه
    en: al-Wasata bayna al-Mutanabbi wa Khusumihi
  genres:
    - rhetoric
    - literature
  prominence: 3
  aliases:
    short-title:
      - الوساطة
  editions:
    - shamela: 489
  relations:
    study-of:
      - diwan-al-mutanabbi
  review:
    status: model-labelled
