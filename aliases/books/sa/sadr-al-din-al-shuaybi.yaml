- id: yanabi-al-ahkam
  name:
    ar: ينابيع الأحكام في معرفة الحلال والحرام
    en: Yanabi al-Ahkam fi Ma'rifat al-Halal wa-l-Haram
    translit: Yanābīʻ al-aḥkām fī maʻrifat al-ḥalāl wa-al-ḥarām
  genres:
    - general-fiqh
  prominence: 1
  sources:
    - work: kashf
      at: 2/2050
      for:
        - name
        - author
    - work: hadiyya
      at: 2/153
      for:
        - name
        - author
    - work: kahhala
      at: 11/278
      for:
        - name
        - author
  review:
    status: model-labelled
