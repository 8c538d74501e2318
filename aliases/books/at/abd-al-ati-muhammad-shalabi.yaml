- id: al-khataba-al-islamiyya
  name:
    ar: الخطابة الإسلامية
    en: al-Khataba al-Islamiyya
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 10779
      publisher: المكتب الجامعي الحديث
      year: 2006 CE
  review:
    status: model-labelled
