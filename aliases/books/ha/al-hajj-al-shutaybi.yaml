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
