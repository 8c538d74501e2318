- id: al-inba-fi-tarikh-al-khulafa
  name:
    ar: الإنباء في تاريخ الخلفاء
    en: al-Inba fi Tarikh al-Khulafa
  genres:
    - history
  prominence: 2
  editions:
    - shamela: 12289
      editor: قاسم السامرائي
      publisher: دار الآفاق العربية
  ids:
    openiti: 0580IbnCimrani.InbaFiTarikhKhulafa
  review:
    status: model-labelled
