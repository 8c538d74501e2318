- id: bughyat-al-mustarshidin
  name:
    ar: بغية المسترشدين
    en: Bughyat al-Mustarshidin
    translit: Bughyat al-mustarshidīn
  genres:
    - shafii-fiqh
    - fatwas
  prominence: 3
  review:
    status: model-labelled

- id: shams-al-zahira-al-dahiya-al-munira
  name:
    ar: شمس الظهيرة الضاحية المنيرة
    en: Shams al-Zahira al-Dahiya al-Munira
  genres:
    - genealogy
  prominence: 2
  aliases:
    short-title:
      - شمس الظهيرة
  sources:
    - work: fihrist
      at: work_10212
      for:
        - name
        - author
  review:
    status: model-labelled
