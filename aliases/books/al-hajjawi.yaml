- id: zad-al-mustaqni
  name:
    ar: زاد المستقنع في اختصار المقنع
    en: Zad al-Mustaqni
  genres:
    - hanbali-fiqh
  prominence: 4
  aliases:
    short-title:
      - زاد المستقنع
  editions:
    - shamela: 11230
  relations:
    abridgement-of:
      - al-muqni-ibn-qudama
  review:
    status: model-labelled

- id: al-iqna-al-hajjawi
  name:
    ar: الإقناع في فقه الإمام أحمد بن حنبل
    en: al-Iqna fi Fiqh al-Imam Ahmad
  genres:
    - hanbali-fiqh
  prominence: 3
  aliases:
    short-title:
      - الإقناع
    full-title:
      - الإقناع لطالب الانتفاع
  editions:
    - shamela: 7360
  review:
    status: model-labelled
