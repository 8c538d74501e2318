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
      editor: أحمد عبد الموجود وعلي محمد معوض
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1419/1998
      volumes: 20
  sources:
    - work: hadiyya
      at: 1/794
      for:
        - name
        - author
    - work: kahhala
      at: 7/300
      for:
        - name
        - author
  review:
    status: model-labelled
