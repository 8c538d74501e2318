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
      place: بيروت
      year: 1426/2005
  ids:
    openiti: 0390IbnZakariyaNahrawani.JalisSalih
  sources:
    - work: kashf
      at: 1/593
      for:
        - name
        - author
    - work: hadiyya
      at: 2/464
      for:
        - name
        - author
    - work: kahhala
      at: 12/302
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-mahadir-wa-l-sijillat-al-muafa-ibn-zakariyya
  name:
    ar: المحاضر والسجلات للمعافى بن زكريا
    en: al-Mahadir wa-l-Sijillat li-l-Mu'afa ibn Zakariyya
  genres:
    - fiqh-topics
  prominence: 1
  sources:
    - work: kahhala
      at: 12/302
      for:
        - name
        - author
    - work: hadiyya
      at: 2/465
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-murshid-fi-al-fiqh-al-muafa-ibn-zakariyya
  name:
    ar: المرشد في الفقه للمعافى بن زكريا
    en: al-Murshid fi al-Fiqh li-l-Mu'afa ibn Zakariyya
  genres:
    - fiqh
  prominence: 1
  sources:
    - work: kahhala
      at: 12/302
      for:
        - name
        - author
    - work: hadiyya
      at: 2/465
      for:
        - name
        - author
  review:
    status: model-labelled
