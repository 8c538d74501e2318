- id: al-lubab-fi-ulum-al-kitab
  name:
    ar: اللباب في علوم الكتاب
    en: al-Lubab fi Ulum al-Kitab
  genres:
    - tafsir
  prominence: 2
  aliases:
    popular-name:
      - تفسير ابن عادل
  editions:
    - shamela: 9108
      publisher: دار الكتب العلمية
  review:
    status: model-labelled
