- id: al-taysir-fi-usul-wa-ittijahat-al-tafsir
  name:
    ar: التيسير في أصول واتجاهات التفسير
    en: al-Taysir fi Usul wa-Ittijahat al-Tafsir
  genres:
    - quranic-sciences
  prominence: 1
  editions:
    - shamela: 18118
      publisher: دار الإيمان
      place: الإسكندرية
      year: 2006 CE
  review:
    status: model-labelled
