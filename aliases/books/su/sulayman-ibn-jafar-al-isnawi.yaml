- id: tabaqat-al-shafiiyya-sulayman-ibn-jafar-al-isnawi
  name:
    ar: طبقات الشافعية لسليمان بن جعفر الإسنوي
    en: Tabaqat al-Shafi'iyya li-Sulayman ibn Ja'far al-Isnawi
  genres:
    - biography
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/401
      for:
        - name
        - author
    - work: idah
      at: 2/79
      for:
        - name
        - author
  review:
    status: model-labelled
