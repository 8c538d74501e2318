- id: al-habba-al-sawda-fi-al-hadith-al-nabawi
  name:
    ar: الحبة السوداء في الحديث النبوي والطب الحديث
    en: al-Habba al-Sawda fi al-Hadith al-Nabawi
  genres:
    - hadith-commentary
  prominence: 1
  editions:
    - shamela: 7604
      publisher: مجمع الملك فهد لطباعة المصحف الشريف
      place: المدينة المنورة
      year: 1425
  review:
    status: model-labelled
