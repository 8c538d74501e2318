- id: ilm-al-tafsir-kayfa-nashaa-wa-tatawwara
  name:
    ar: علم التفسير كيف نشأ وتطور حتى انتهى إلى عصرنا الحاضر
    en: Ilm al-Tafsir Kayfa Nasha'a wa-Tatawwara
  genres:
    - quranic-sciences
  prominence: 1
  editions:
    - shamela: 37996
      publisher: دار الكتب الإسلامية
      place: القاهرة
      year: 1405/1985
  review:
    status: model-labelled
