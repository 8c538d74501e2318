- id: badi-al-nizam
  name:
    ar: بديع النظام الجامع بين كتاب البزدوي والإحكام
    en: Badi al-Nizam
  genres:
    - usul-al-fiqh
  prominence: 2
  aliases:
    short-title:
      - بديع النظام
    popular-name:
      - نهاية الوصول إلى علم الأصول
  editions:
    - shamela: 18570
  ids:
    openiti: 0694MuzaffarDinIbnSacati.BadicNizam
  review:
    status: model-labelled
