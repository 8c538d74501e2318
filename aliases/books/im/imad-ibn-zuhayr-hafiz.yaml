- id: tasbih-allah-dhatahu-al-aliyya
  name:
    ar: تسبيح الله ذاته العلية في آيات كتابه السنية
    en: Tasbih Allah Dhatahu al-Aliyya
  genres:
    - tafsir
  prominence: 1
  editions:
    - shamela: 10064
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
      year: 1423/2003
  review:
    status: model-labelled

- id: hamd-allah-dhatahu-al-karima
  name:
    ar: حمد الله ذاته الكريمة في آيات كتابه الحكيمة
    en: Hamd Allah Dhatahu al-Karima
  genres:
    - tafsir
  prominence: 1
  editions:
    - shamela: 10174
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
  review:
    status: model-labelled
