- id: al-umur-al-muyassira-li-qiyam-al-layl
  name:
    ar: الأمور الميسرة لقيام الليل
    en: al-Umur al-Muyassira li-Qiyam al-Layl
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 11564
      publisher: دار الضياء
  review:
    status: model-labelled

- id: al-khulasa-al-bahiyya-fi-tartib-ahdath-al-sira
  name:
    ar: الخلاصة البهية في ترتيب أحداث السيرة النبوية
    en: al-Khulasa al-Bahiyya fi Tartib Ahdath al-Sira
  genres:
    - sira
  prominence: 1
  editions:
    - shamela: 37425
      publisher: دار الفوائد
  review:
    status: model-labelled

- id: al-tariq-ila-al-walad-al-salih
  name:
    ar: الطريق إلى الولد الصالح
    en: al-Tariq ila al-Walad al-Salih
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 11522
      publisher: دار الضياء
  review:
    status: model-labelled
