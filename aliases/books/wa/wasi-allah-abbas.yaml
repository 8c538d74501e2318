- id: ilm-ilal-al-hadith-wa-dawruhu-fi-hifz-al-sunna
  name:
    ar: علم علل الحديث ودوره في حفظ السنة النبوية
    en: Ilm Ilal al-Hadith wa-Dawruhu fi Hifz al-Sunna
  genres:
    - hadith-defects
  prominence: 1
  editions:
    - shamela: 11300
      publisher: مجمع الملك فهد لطباعة المصحف الشريف
      place: المدينة المنورة
  review:
    status: model-labelled
