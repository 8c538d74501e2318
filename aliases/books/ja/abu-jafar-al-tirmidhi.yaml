- id: juz-fihi-tafsir-al-quran
  name:
    ar: جزء فيه تفسير القرآن
    en: Juz fihi Tafsir al-Qur'an
  genres:
    - tafsir
  prominence: 1
  editions:
    - shamela: 26470
      editor: حكمت بشير ياسين
      publisher: مكتبة الدار
      place: المدينة المنورة
      year: 1408/1988
  sources:
    - work: shamela
      at: "26470"
      for:
        - name
        - author
  review:
    status: model-labelled
