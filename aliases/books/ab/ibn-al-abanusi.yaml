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
      year: 1421
      volumes: 2
  ids:
    openiti: 0457IbnAhmadSayrafi.Mashyakha
  sources:
    - work: openiti
      at: 0457IbnAhmadSayrafi.Mashyakha
      for:
        - author
  review:
    status: model-labelled
