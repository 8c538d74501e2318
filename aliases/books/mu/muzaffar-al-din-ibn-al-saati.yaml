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
      editor: سعد بن غرير بن مهدي السلمي
  ids:
    openiti: 0694MuzaffarDinIbnSacati.BadicNizam
  sources:
    - work: kashf
      at: 2/1991
      for:
        - author
    - work: hadiyya
      at: 1/101
      for:
        - author
  review:
    status: model-labelled
