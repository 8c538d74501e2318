- id: al-hikam-min-al-muamalat-wa-al-mawarith
  name:
    ar: الحكم من المعاملات والمواريث والنكاح والأطعمة في آيات القرآن الكريم
    en: al-Hikam min al-Mu'amalat wa-l-Mawarith
  genres:
    - tafsir
  prominence: 1
  editions:
    - shamela: 272
  review:
    status: model-labelled
