- id: uyun-al-adilla
  name:
    ar: عيون الأدلة في مسائل الخلاف بين فقهاء الأمصار
    en: Uyun al-Adilla
  genres:
    - maliki-fiqh
  prominence: 2
  aliases:
    short-title:
      - عيون الأدلة
  editions:
    - shamela: 1566
      editor: أحمد بن عبد السلام مغراوي
      publisher: دار أسفار
      place: الكويت
      year: 1443/2022
      volumes: 6
      canonical: true
      reason: The other row holds only the chapter on purity.
    - shamela: 14608
      editor: عبد الحميد بن سعد بن ناصر السعودي
      publisher: جامعة الإمام محمد بن سعود الإسلامية
      year: 1426/2006
      volumes: 3
  ids:
    openiti: 0397IbnQassar.CuyunAdilla
  sources:
    - work: hadiyya
      at: 1/684
      for:
        - author
    - work: kahhala
      at: 7/156
      for:
        - author
  review:
    status: model-labelled

- id: al-muqaddima-fi-al-usul
  name:
    ar: المقدمة في الأصول
    en: al-Muqaddima fi al-Usul
  genres:
    - usul-al-fiqh
  prominence: 2
  aliases:
    popular-name:
      - مقدمة ابن القصار
  editions:
    - shamela: 715
      editor: محمد بن الحسين السليماني
      publisher: دار الغرب الإسلامي
      place: تونس
      year: 1996 CE
    - shamela: 578
      editor: محمد حسن محمد حسن إسماعيل
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1424/2003
      canonical: true
      reason: The largest of the rows.
  sources:
    - work: shamela
      at: "578"
      for:
        - name
        - author
  review:
    status: model-labelled
