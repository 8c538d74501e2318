- id: al-muqaddima-al-fakhriyya
  name:
    ar: المقدمة الفخرية في الاصطلاحات النحوية
    en: al-Muqaddima al-Fakhriyya fi al-Istilahat al-Nahwiyya
  genres:
    - grammar
  prominence: 1
  sources:
    - work: kahhala
      at: 6/72
      for:
        - name
        - author
    - work: hadiyya
      at: 1/481
      for:
        - name
        - author
    - work: idah
      at: 2/544
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-nubdha-al-yasira
  name:
    ar: النبذة اليسيرة على حاشية القيرواني لشرح السنوسية
    en: al-Nubdha al-Yasira ala Hashiyat al-Qayrawani li-Sharh al-Sanusiyya
  genres:
    - creed
  prominence: 1
  sources:
    - work: kahhala
      at: 6/72
      for:
        - name
        - author
    - work: hadiyya
      at: 1/481
      for:
        - name
        - author
    - work: idah
      at: 2/618
      for:
        - name
        - author
  review:
    status: model-labelled
