- id: al-mukhallisiyyat-abu-tahir-al-mukhallis
  name:
    ar: المخلصيات
    en: al-Mukhallisiyyat
  genres:
    - hadith-collections
  prominence: 2
  primary_hadith: true
  editions:
    - shamela: 9107
      editor: نبيل سعد الدين جرار
      publisher: وزارة الأوقاف والشؤون الإسلامية
      year: 1429/2008
  sources:
    - work: shamela
      at: "9107"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: sabat-majalis-min-amali-abi-tahir-al-mukhallis
  name:
    ar: سبعة مجالس من أمالي أبي طاهر المخلص
    en: Sab'at Majalis min Amali Abi Tahir al-Mukhallis
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 8233
      editor: محمد بن ناصر العجمي
      publisher: دار البشائر الإسلامية
      place: بيروت
      year: 1425/2004
  sources:
    - work: shamela
      at: "8233"
      for:
        - author
  review:
    status: model-labelled
