- id: al-muwazana-al-amidi
  name:
    ar: الموازنة بين شعر أبي تمام والبحتري
    en: al-Muwazana bayna Shi'r Abi Tammam wa al-Buhturi
  genres:
    - rhetoric
    - literature
  prominence: 3
  aliases:
    short-title:
      - الموازنة
    popular-name:
      - الموازنة بين الطائيين
  editions:
    - shamela: 26183
  review:
    status: model-labelled
