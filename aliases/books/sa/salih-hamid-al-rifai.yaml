- id: inayat-al-ulama-bi-al-isnad-salih-hamid-al-rifai
  name:
    ar: عناية العلماء بالإسناد وعلم الجرح والتعديل
    en: Inayat al-Ulama bi-l-Isnad
  genres:
    - hadith-sciences
  prominence: 1
  editions:
    - shamela: 11305
      publisher: مجمع الملك فهد لطباعة المصحف الشريف
      place: المدينة المنورة
  review:
    status: model-labelled
