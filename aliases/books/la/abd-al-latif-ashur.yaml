- id: mawsuat-al-tayr-wa-al-hayawan-fi-al-hadith-al-nabawi
  name:
    ar: موسوعة الطير والحيوان في الحديث النبوي
    en: Mawsu'at al-Tayr wa-l-Hayawan fi al-Hadith al-Nabawi
  genres:
    - dictionaries
  prominence: 1
  editions:
    - shamela: 23686
  review:
    status: model-labelled
