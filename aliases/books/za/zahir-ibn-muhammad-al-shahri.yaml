- id: al-faharis-al-shamila-li-athar-al-shaykh-al-allama-muhammad-al-amin-al-shinqiti
  name:
    ar: الفهارس الشاملة لآثار الشيخ العلامة محمد الأمين الشنقيطي
    en: al-Faharis al-Shamila li-Athar al-Shaykh al-Allama Muhammad al-Amin al-Shinqiti
  genres:
    - bibliography
  prominence: 1
  editions:
    - shamela: 423
  review:
    status: model-labelled
