- id: mushkil-al-hadith-ibn-furak
  name:
    ar: مشكل الحديث وبيانه
    en: Mushkil al-Hadith wa Bayanuhu
  genres:
    - creed
    - hadith-commentary
  prominence: 2
  editions:
    - shamela: 5899
      editor: موسى محمد علي
      publisher: عالم الكتب
  ids:
    openiti: 0406IbnFurakIsbahani.MushkilHadith
  review:
    status: model-labelled

- id: mujarrad-maqalat-al-ashari
  name:
    ar: مجرد مقالات الأشعري
    en: Mujarrad Maqalat al-Ash'ari
  genres:
    - creed
  prominence: 2
  review:
    status: model-labelled

- id: tafsir-ibn-furak
  name:
    ar: تفسير ابن فورك
    en: Tafsir Ibn Furak
  genres:
    - tafsir
  prominence: 2
  editions:
    - shamela: 10523
      publisher: جامعة أم القرى
  ids:
    openiti: 0406IbnFurakIsbahani.Tafsir
  review:
    status: model-labelled
