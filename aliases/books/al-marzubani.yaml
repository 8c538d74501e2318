- id: mujam-al-shuara
  name:
    ar: معجم الشعراء
    en: Mu'jam al-Shu'ara
  genres:
    - biography
    - poetry
  prominence: 2
  editions:
    - shamela: 26552
  review:
    status: model-labelled

- id: al-muwashshah-al-marzubani
  name:
    ar: الموشح في مآخذ العلماء على الشعراء
    en: al-Muwashshah
  genres:
    - literature
    - rhetoric
  prominence: 2
  aliases:
    short-title:
      - الموشح
  editions:
    - shamela: 9427
  review:
    status: model-labelled
