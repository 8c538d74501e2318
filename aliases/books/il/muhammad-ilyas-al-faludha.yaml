- id: al-mawsua-fi-sahih-al-sira-al-nabawiyya
  name:
    ar: "الموسوعة في صحيح السيرة النبوية: العهد المكي"
    en: al-Mawsu'a fi Sahih al-Sira al-Nabawiyya
  genres:
    - sira
  prominence: 1
  editions:
    - shamela: 123671
      publisher: مطابع الصفا
      place: مكة المكرمة
      year: 1423
  review:
    status: model-labelled
