- id: al-tashri-al-islami-salih-li-al-tatbiq
  name:
    ar: التشريع الإسلامي صالح للتطبيق في كل زمان ومكان
    en: al-Tashri al-Islami Salih li-l-Tatbiq
  genres:
    - usul-al-fiqh
  prominence: 1
  editions:
    - shamela: 10295
      publisher: الجامعة الإسلامية
      year: 1397/1977
  review:
    status: model-labelled
