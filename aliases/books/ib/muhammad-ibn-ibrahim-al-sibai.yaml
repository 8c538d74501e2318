- id: sayf-al-nasr-li-daf-al-iham
  name:
    ar: سيف النصر لدفع الإيهام
    en: Sayf al-Nasr li-Daf al-Iham
  genres:
    - history
  prominence: 1
  sources:
    - work: kahhala
      at: 8/217
      for:
        - name
        - author
  review:
    status: model-labelled
