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
  ids:
    openiti: 0567IbnKhashshabBaghdadi.Murtajal
  review:
    status: model-labelled
