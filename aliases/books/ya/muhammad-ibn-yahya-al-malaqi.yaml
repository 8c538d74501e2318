- id: al-tamhid-wa-al-bayan-fi-maqtal-al-shahid-uthman
  name:
    ar: التمهيد والبيان في مقتل الشهيد عثمان
    en: al-Tamhid wa-l-Bayan fi Maqtal al-Shahid Uthman
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 6649
      editor: محمود يوسف زايد
      publisher: دار الثقافة
  ids:
    openiti: 0741IbnYahyaAndalusiMalaqi.TamhidWaBayan
  review:
    status: model-labelled
