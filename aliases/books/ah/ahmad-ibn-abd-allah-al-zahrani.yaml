- id: al-tafsir-al-mawdui-li-al-quran-al-karim-wa-namadhij-minhu
  name:
    ar: التفسير الموضوعي للقرآن الكريم ونماذج منه
    en: al-Tafsir al-Mawdu'i li-l-Qur'an al-Karim wa-Namadhij minhu
  genres:
    - quranic-sciences
  prominence: 1
  editions:
    - shamela: 4185
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
  review:
    status: model-labelled
