- id: al-wasila-al-adabiyya
  name:
    ar: الوسيلة الأدبية إلى العلوم العربية
    en: al-Wasila al-Adabiyya ila al-Ulum al-Arabiyya
    translit: al-Wasīlah al-adabīyah ilá al-ʻulūm al-ʻArabīyah
  genres:
    - literature
    - philology
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/330
      for:
        - name
        - author
    - work: idah
      at: 2/706
      for:
        - name
        - author
    - work: kahhala
      at: 3/310
      for:
        - name
        - author
    - work: tdv
      at: mersafi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: risalat-al-kalim-al-thaman-li-husayn-al-marsafi
  name:
    ar: رسالة الكلم الثمان لحسين المرصفي
    en: Risalat al-Kalim al-Thaman li-Husayn al-Marsafi
    translit: Risālat al-Kalim al-thamān li-Ḥusayn al-Marṣafī
  genres:
    - governance
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/330
      for:
        - author
    - work: idah
      at: 2/379
      for:
        - author
    - work: tdv
      at: mersafi
      for:
        - name
        - author
  review:
    status: model-labelled
