- id: al-ahkam-al-fiqhiyya-allati-qila-fiha-bi-al-naskh
  name:
    ar: الأحكام الفقهية التي قيل فيها بالنسخ وأثر ذلك في اختلاف الفقهاء
    en: al-Ahkam al-Fiqhiyya allati Qila fiha bi-l-Naskh
  genres:
    - general-fiqh
  prominence: 1
  editions:
    - shamela: 787
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
      year: 1432/2010
      volumes: 5
  review:
    status: model-labelled
