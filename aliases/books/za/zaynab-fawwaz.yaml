- id: al-durr-al-manthur-fi-tabaqat-rabbat-al-khudur
  name:
    ar: الدر المنثور في طبقات ربات الخدور
    en: al-Durr al-Manthur fi Tabaqat Rabbat al-Khudur
  genres:
    - biography
  prominence: 2
  editions:
    - shamela: 9229
      publisher: المطبعة الكبرى الأميرية
  ids:
    openiti: 1332ZaynabFawwaz.DurrManthur
  review:
    status: model-labelled
