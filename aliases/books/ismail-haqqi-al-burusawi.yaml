- id: ruh-al-bayan
  name:
    ar: روح البيان
    en: Ruh al-Bayan
  genres:
    - tafsir
    - sufism
  prominence: 3
  aliases:
    full-title:
      - روح البيان في تفسير القرآن
    popular-name:
      - تفسير روح البيان
      - تفسير حقي
  editions:
    - shamela: 23612
  review:
    status: model-labelled
