- id: al-tuhfa-al-mahdiyya
  name:
    ar: التحفة المهدية شرح العقيدة التدمرية
    en: al-Tuhfa al-Mahdiyya
  genres:
    - creed
  prominence: 2
  editions:
    - shamela: 7260
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
      year: 1413
      volumes: 2
  relations:
    commentary-on:
      - al-tadmuriyya
  review:
    status: model-labelled
