- id: kitabat-al-hadith-bayna-al-nahy-wa-al-idhn
  name:
    ar: كتابة الحديث بين النهي والإذن
    en: Kitabat al-Hadith bayna al-Nahy wa-l-Idhn
  genres:
    - hadith-sciences
  prominence: 1
  editions:
    - shamela: 11345
      publisher: مجمع الملك فهد لطباعة المصحف الشريف
      place: المدينة المنورة
  review:
    status: model-labelled
