- id: al-lubab-fi-mushkilat-al-kitab
  name:
    ar: اللباب في مشكلات الكتاب
    en: al-Lubab fi Mushkilat al-Kitab
    translit: al-Lubāb fī mushkilāt al-Kitāb
  genres:
    - tafsir
  prominence: 2
  sources:
    - work: tdv
      at: sutaybi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-juman-fi-akhbar-al-zaman
  name:
    ar: الجمان في أخبار الزمان
    en: al-Juman fi Akhbar al-Zaman
    translit: al-Jumān fī akhbār al-zamān
  genres:
    - history
  prominence: 2
  sources:
    - work: tdv
      at: sutaybi
      for:
        - name
        - author
  review:
    status: model-labelled
