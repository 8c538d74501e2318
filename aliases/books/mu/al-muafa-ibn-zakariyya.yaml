- id: al-jalis-al-salih-al-kafi
  name:
    ar: الجليس الصالح الكافي والأنيس الناصح الشافي
    en: al-Jalis al-Salih al-Kafi
  genres:
    - literature
  prominence: 2
  aliases:
    short-title:
      - الجليس الصالح
    popular-name:
      - الجليس والأنيس
  editions:
    - shamela: 7301
      editor: عبد الكريم سامي الجندي
      publisher: دار الكتب العلمية
  ids:
    openiti: 0390IbnZakariyaNahrawani.JalisSalih
  review:
    status: model-labelled
