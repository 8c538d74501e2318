- id: al-faiq-fi-usul-al-fiqh
  name:
    ar: الفائق في أصول الفقه
    en: al-Fa'iq fi Usul al-Fiqh
  genres:
    - usul-al-fiqh
  prominence: 1
  editions:
    - shamela: 18281
      editor: محمود نصار
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1426/2005
      volumes: 2
  ids:
    openiti: 0715SafiHindi.Faiq
  sources:
    - work: kahhala
      at: 10/160
      for:
        - author
  review:
    status: model-labelled

- id: nihayat-al-wusul-fi-dirayat-al-usul
  name:
    ar: نهاية الوصول في دراية الأصول
    en: Nihayat al-Wusul fi Dirayat al-Usul
  genres:
    - usul-al-fiqh
  prominence: 2
  editions:
    - shamela: 16562
      editor: صالح بن سليمان اليوسف وسعد بن سالم السويح
      publisher: المكتبة التجارية
      place: مكة المكرمة
      year: 1416/1996
      volumes: 9
  ids:
    openiti: 0715SafiHindi.NihayatWusul
  sources:
    - work: kahhala
      at: 10/160
      for:
        - name
        - author
  review:
    status: model-labelled

- id: zubdat-al-kalam
  name:
    ar: زبدة الكلام في علم الكلام
    en: Zubdat al-Kalam fi Ilm al-Kalam
    translit: Zubdat al-kalām fī ʻilm al-kalām
  genres:
    - creed
  prominence: 2
  sources:
    - work: kashf
      at: 2/953
      for:
        - name
        - author
    - work: hadiyya
      at: 2/143
      for:
        - name
        - author
    - work: kahhala
      at: 10/160
      for:
        - name
        - author
  review:
    status: model-labelled
