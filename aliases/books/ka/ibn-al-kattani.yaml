- id: al-tashbihat-min-ashar-ahl-al-andalus
  name:
    ar: التشبيهات من أشعار أهل الأندلس
    en: al-Tashbihat min Ash'ar Ahl al-Andalus
  genres:
    - literature
  prominence: 2
  editions:
    - shamela: 1024
      editor: إحسان عباس
      publisher: دار الشروق
      year: 1981 CE
  ids:
    openiti: 0420IbnHasanTabib.Tashbihat
  review:
    status: model-labelled
