- id: dirasat-isbaniyya-li-al-sira-al-nabawiyya
  name:
    ar: دراسات إسبانية للسيرة النبوية
    en: Dirasat Isbaniyya li-l-Sira al-Nabawiyya
  genres:
    - bibliography
  prominence: 1
  editions:
    - shamela: 11182
  review:
    status: model-labelled
