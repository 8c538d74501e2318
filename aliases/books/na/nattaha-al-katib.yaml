- id: tabaqat-al-kuttab-nattaha-al-katib
  name:
    ar: طبقات الكتاب لنطاحة الكاتب
    en: Tabaqat al-Kuttab li-Nattaha al-Katib
  genres:
    - biography
  prominence: 1
  sources:
    - work: kahhala
      at: 1/163
      for:
        - name
        - author
    - work: hadiyya
      at: 1/54
      for:
        - name
        - author
  review:
    status: model-labelled
