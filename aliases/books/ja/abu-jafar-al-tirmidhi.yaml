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
      publisher: مكتبة الدار بالمدينة المنورة
  review:
    status: model-labelled
