- id: al-taliqat-wa-al-nawadir
  name:
    ar: التعليقات والنوادر
    en: al-Ta'liqat wa-l-Nawadir
  genres:
    - literature
  prominence: 2
  editions:
    - shamela: 664
  ids:
    openiti: 0300IbnZakariyaHajari.Tacliqat
  sources:
    - work: shamela
      at: "664"
      for:
        - name
        - author
  review:
    status: model-labelled
