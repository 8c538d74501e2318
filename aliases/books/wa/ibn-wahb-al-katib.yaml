- id: al-burhan-fi-wujuh-al-bayan
  name:
    ar: البرهان في وجوه البيان
    en: al-Burhan fi Wujuh al-Bayan
  genres:
    - rhetoric
    - literature
  prominence: 2
  aliases:
    popular-name:
      - نقد النثر
  editions:
    - shamela: 20986
  review:
    status: model-labelled
