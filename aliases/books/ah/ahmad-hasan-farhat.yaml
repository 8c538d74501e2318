- id: maajim-mufradat-al-quran
  name:
    ar: معاجم مفردات القرآن
    en: Ma'ajim Mufradat al-Qur'an
  genres:
    - quranic-sciences
  prominence: 1
  aliases:
    full-title:
      - معاجم مفردات القرآن موازنات ومقترحات
  editions:
    - shamela: 12072
      publisher: مجمع الملك فهد لطباعة المصحف الشريف
      place: المدينة المنورة
  review:
    status: model-labelled

- id: munasabat-al-ayat-wa-al-suwar
  name:
    ar: مناسبات الآيات والسور
    en: Munasabat al-Ayat wa-l-Suwar
  genres:
    - quranic-sciences
  prominence: 1
  editions:
    - shamela: 1482
      publisher: مجلة الجامعة الإسلامية
      place: المدينة المنورة
  review:
    status: model-labelled
