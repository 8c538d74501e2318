- id: al-manaqib-al-mazyadiyya
  name:
    ar: المناقب المزيدية في أخبار الملوك الأسدية
    en: al-Manaqib al-Mazyadiyya
  genres:
    - history
  prominence: 1
  editions:
    - shamela: 30797
      publisher: مكتبة الرسالة الحديثة
      place: عمّان
      year: 1984 CE
  review:
    status: model-labelled
