- id: kitabat-al-hadith-fi-ahd-al-nabi-bayna-al-nahy-wa-al-idhn
  name:
    ar: كتابة الحديث في عهد النبي بين النهي والإذن
    en: Kitabat al-Hadith fi Ahd al-Nabi bayna al-Nahy wa-l-Idhn
  genres:
    - hadith-sciences
  prominence: 1
  editions:
    - shamela: 11346
      publisher: مجمع الملك فهد لطباعة المصحف الشريف
      place: المدينة المنورة
      volumes: 1
  review:
    status: model-labelled
