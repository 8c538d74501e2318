- id: mashyakhat-al-abanusi
  name:
    ar: مشيخة الآبنوسي
    en: Mashyakhat al-Abanusi
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 12749
      editor: خليل حسن حمادة
      publisher: جامعة الملك سعود
  ids:
    openiti: 0457IbnAhmadSayrafi.Mashyakha
  review:
    status: model-labelled
