- id: tarikh-al-bayhaqi
  name:
    ar: تاريخ البيهقي
    en: Tarikh al-Bayhaqi
    translit: Tārīkh al-Bayhaqī
  language: fa
  genres:
    - history
  prominence: 3
  aliases:
    popular-name:
      - تاريخ مسعودي
    english-title:
      - The History of Beyhaqi
  translations:
    - language: ru
      title: История Мас'уда
  sources:
    - work: kashf
      at: 1/282
      for:
        - author
  review:
    status: model-labelled
