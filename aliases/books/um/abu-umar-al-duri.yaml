- id: juz-qiraat-al-nabi
  name:
    ar: جزء قراءات النبي
    en: Juz Qira'at al-Nabi
  genres:
    - recitation
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 13106
      editor: حكمت بشير ياسين
      publisher: مكتبة الدار
      place: المدينة المنورة
      year: 1408/1988
  sources:
    - work: shamela
      at: "13106"
      for:
        - author
  review:
    status: model-labelled
