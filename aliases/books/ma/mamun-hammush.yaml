- id: al-tafsir-al-mamun
  name:
    ar: التفسير المأمون على منهج التنزيل والصحيح المسنون
    en: al-Tafsir al-Ma'mun
  genres:
    - tafsir
  prominence: 1
  editions:
    - shamela: 147666
      year: 1428/2007
      volumes: 8
  review:
    status: model-labelled
