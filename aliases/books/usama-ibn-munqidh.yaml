- id: al-itibar-usama-ibn-munqidh
  name:
    ar: الاعتبار
    en: al-I'tibar
  genres:
    - history
    - literature
  prominence: 3
  aliases:
    english-title:
      - The Book of Contemplation
      - An Arab-Syrian Gentleman and Warrior in the Period of the Crusades
  editions:
    - shamela: 21564
  review:
    status: model-labelled

- id: lubab-al-adab-usama-ibn-munqidh
  name:
    ar: لباب الآداب
    en: Lubab al-Adab
  genres:
    - literature
  prominence: 2
  editions:
    - shamela: 10496
  review:
    status: model-labelled
