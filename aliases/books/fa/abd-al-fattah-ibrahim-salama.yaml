- id: al-mujizat-wa-al-ghaybiyyat
  name:
    ar: المعجزات والغيبيات بين بصائر التنزيل ودياجير الإنكار والتأويل
    en: al-Mu'jizat wa-l-Ghaybiyyat
  genres:
    - tafsir
  prominence: 1
  editions:
    - shamela: 8945
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
      year: 1400/1980
  review:
    status: model-labelled
