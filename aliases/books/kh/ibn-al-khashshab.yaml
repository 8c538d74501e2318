- id: al-qasida-al-ajiba-wa-al-mufrada-al-ghariba
  name:
    ar: القصيدة العجيبة والمفردة الغريبة ذات الأسئلة المفحمة والمعاني المحكمة
    en: al-Qasida al-Ajiba wa-l-Mufrada al-Ghariba
  genres:
    - literature
  prominence: 1
  editions:
    - shamela: 94
  review:
    status: model-labelled

- id: al-murtajal-fi-sharh-al-jumal
  name:
    ar: المرتجل في شرح الجمل
    en: al-Murtajal fi Sharh al-Jumal
  genres:
    - grammar
  prominence: 2
  editions:
    - shamela: 18262
      editor: علي حيدر
      year: 1392/1972
  ids:
    openiti: 0567IbnKhashshabBaghdadi.Murtajal
  sources:
    - work: kashf
      at: 1/602
      for:
        - author
    - work: kahhala
      at: 6/20
      for:
        - name
        - author
  review:
    status: model-labelled
