- id: al-fakhir-al-mufaddal-ibn-salama
  name:
    ar: الفاخر
    en: al-Fakhir
  genres:
    - literature
  prominence: 2
  editions:
    - shamela: 9236
      editor: عبد العليم الطحاوي
      publisher: دار إحياء الكتب العربية
  ids:
    openiti: 0290MufaddalIbnSalama.Fakhir
  review:
    status: model-labelled
