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
      place: الدوحة
      year: 1405
  ids:
    openiti: 0741IbnYahyaAndalusiMalaqi.TamhidWaBayan
  sources:
    - work: idah
      at: 1/322
      for:
        - name
        - author
    - work: hadiyya
      at: 2/150
      for:
        - name
        - author
    - work: kahhala
      at: 12/110
      for:
        - name
        - author
  review:
    status: model-labelled
