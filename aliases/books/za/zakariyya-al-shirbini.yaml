- id: tanshiat-al-tifl
  name:
    ar: تنشئة الطفل وسبل الوالدين في معاملته ومواجهة مشكلاته
    en: Tanshi'at al-Tifl
  genres:
    - other-sciences
  prominence: 1
  editions:
    - shamela: 8354
      publisher: دار الفكر العربي
  review:
    status: model-labelled
