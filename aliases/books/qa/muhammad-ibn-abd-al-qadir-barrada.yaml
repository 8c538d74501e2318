- id: dirasat-isbaniyya-li-al-sira-al-nabawiyya
  name:
    ar: دراسات إسبانية للسيرة النبوية
    en: Dirasat Isbaniyya li-l-Sira al-Nabawiyya
  genres:
    - bibliography
  prominence: 1
  editions:
    - shamela: 11182
      publisher: مجمع الملك فهد لطباعة المصحف الشريف
      place: المدينة المنورة
      volumes: 1
  review:
    status: model-labelled
