- id: inayat-al-ulama-bi-al-isnad-abd-al-aziz-muhammad-farih
  name:
    ar: عناية العلماء بالإسناد وعلم الجرح والتعديل
    en: Inayat al-Ulama bi-l-Isnad
  genres:
    - hadith-sciences
  prominence: 1
  editions:
    - shamela: 11306
      publisher: مجمع الملك فهد لطباعة المصحف الشريف
  review:
    status: model-labelled
