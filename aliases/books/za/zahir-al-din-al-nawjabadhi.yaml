- id: kashf-al-ibham-li-daf-al-awham
  name:
    ar: كشف الإبهام لدفع الأوهام
    en: Kashf al-Ibham li-Daf al-Awham
  genres:
    - hanafi-fiqh
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/129
      for:
        - name
        - author
    - work: kashf
      at: 2/1484
      for:
        - name
        - author
  review:
    status: model-labelled
