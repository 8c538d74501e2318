- id: tahrim-kitabat-al-quran-al-karim-bi-huruf-ghayr-arabiyya
  name:
    ar: تحريم كتابة القرآن الكريم بحروف غير عربية أعجمية أو لاتينية
    en: Tahrim Kitabat al-Qur'an al-Karim bi-Huruf Ghayr Arabiyya
  genres:
    - quranic-sciences
  prominence: 1
  editions:
    - shamela: 620
      publisher: وزارة الشؤون الإسلامية والأوقاف والدعوة والإرشاد
      year: 1416
      volumes: 1
  review:
    status: model-labelled
