- id: quwwat-al-aqida-sabil-al-nasr
  name:
    ar: قوة العقيدة سبيل النصر في غزوة بدر الكبرى
    en: Quwwat al-Aqida Sabil al-Nasr
  genres:
    - sira
  prominence: 1
  editions:
    - shamela: 23078
      publisher: مجلة الجامعة الإسلامية
      place: المدينة المنورة
  review:
    status: model-labelled
