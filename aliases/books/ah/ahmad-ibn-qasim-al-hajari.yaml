- id: rihlat-al-shihab-ila-liqa-al-ahbab
  name:
    ar: رحلة الشهاب إلى لقاء الأحباب
    en: Rihlat al-Shihab ila Liqa al-Ahbab
  genres:
    - geography
  prominence: 1
  sources:
    - work: tdv
      at: haceri
      for:
        - name
        - author
  review:
    status: model-labelled

- id: nasir-al-din-ala-al-qawm-al-kafirin
  name:
    ar: ناصر الدين على القوم الكافرين
    en: Nasir al-Din ala al-Qawm al-Kafirin
  genres:
    - sects
  prominence: 2
  sources:
    - work: tdv
      at: haceri
      for:
        - name
        - author
  review:
    status: model-labelled
