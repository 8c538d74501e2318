- id: al-tarif-bi-kitab-mihnat-al-imam-ahmad
  name:
    ar: التعريف بكتاب محنة الإمام أحمد بن حنبل
    en: al-Ta'rif bi-Kitab Mihnat al-Imam Ahmad
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 10302
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
      year: 1400/1980
  review:
    status: model-labelled

- id: al-rasail-al-harbiyya-fi-asr-al-dawla-al-ayyubiyya
  name:
    ar: الرسائل الحربية في عصر الدولة الأيوبية
    en: al-Rasa'il al-Harbiyya fi Asr al-Dawla al-Ayyubiyya
  genres:
    - history
  prominence: 1
  editions:
    - shamela: 22991
      publisher: مجلة الجامعة الإسلامية
      place: المدينة المنورة
  review:
    status: model-labelled
