- id: ilm-al-takhrij-wa-dawruhu-fi-hifz-al-sunna-muhammad-mahmud-bakkar
  name:
    ar: علم التخريج ودوره في حفظ السنة النبوية
    en: Ilm al-Takhrij wa-Dawruhu fi Hifz al-Sunna
  genres:
    - hadith-sciences
  prominence: 1
  editions:
    - shamela: 11295
      publisher: مجمع الملك فهد لطباعة المصحف الشريف
      place: المدينة المنورة
  review:
    status: model-labelled
