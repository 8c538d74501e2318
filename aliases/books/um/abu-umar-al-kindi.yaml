- id: al-wulat-wa-al-qudat
  name:
    ar: كتاب الولاة وكتاب القضاة
    en: Kitab al-Wulat wa-Kitab al-Qudat
  genres:
    - history
    - biography
  prominence: 2
  aliases:
    short-title:
      - الولاة والقضاة
    popular-name:
      - ولاة مصر
    english-gloss:
      - The Governors and Judges of Egypt
  editions:
    - shamela: 915
      editor: رفن كست
      publisher: مطبعة الآباء اليسوعيين
      place: بيروت
      year: 1908 CE
      canonical: true
      reason: Guest's edition, whose pages are usually cited.
    - shamela: 12831
      editor: محمد حسن محمد حسن إسماعيل وأحمد فريد المزيدي
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1424/2003
  ids:
    openiti: 0350MuhammadKindi.WulatMisr
  sources:
    - work: kahhala
      at: 12/142
      for:
        - author
    - work: zirikli
      at: أبو عمر الكندي
      for:
        - author
  review:
    status: model-labelled
