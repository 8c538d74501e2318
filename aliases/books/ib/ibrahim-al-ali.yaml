- id: sahih-al-sira-al-nabawiyya-ibrahim-al-ali
  name:
    ar: صحيح السيرة النبوية
    en: Sahih al-Sira al-Nabawiyya
  genres:
    - sira
  prominence: 2
  editions:
    - shamela: 13606
      editor: همام سعيد
      publisher: دار النفائس
      year: 1415/1995
  review:
    status: model-labelled
