- id: madrasat-al-hadith-fi-misr
  name:
    ar: مدرسة الحديث في مصر
    en: Madrasat al-Hadith fi Misr
  genres:
    - hadith-sciences
  prominence: 1
  editions:
    - shamela: 9974
      publisher: الهيئة العامة لشؤون المطابع الأميرية
      place: القاهرة
  review:
    status: model-labelled
