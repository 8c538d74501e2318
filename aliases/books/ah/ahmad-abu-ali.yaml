- id: fihris-al-maktaba-al-baladiyya-bi-l-iskandariyya
  name:
    ar: فهرس المكتبة البلدية بالإسكندرية
    en: Fihris al-Maktaba al-Baladiyya bi-l-Iskandariyya
  genres:
    - bibliography
  prominence: 1
  sources:
    - work: kahhala
      at: 2/128
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-muntakhal-fi-tarajim-shuara-al-muntahal
  name:
    ar: المنتخل في تراجم شعراء المنتحل
    en: al-Muntakhal fi Tarajim Shu'ara al-Muntahal
  genres:
    - biography
  prominence: 1
  sources:
    - work: kahhala
      at: 2/128
      for:
        - name
        - author
  review:
    status: model-labelled
