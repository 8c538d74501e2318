- id: al-tafsir-al-nabawi
  name:
    ar: التفسير النبوي
    en: al-Tafsir al-Nabawi
  genres:
    - tafsir
  prominence: 1
  editions:
    - shamela: 16360
      publisher: دار كنوز إشبيليا
      place: الرياض
      year: 1432/2011
      volumes: 2
  review:
    status: model-labelled
