- id: mawsuat-mirat-al-haramayn-al-sharifayn
  name:
    ar: موسوعة مرآة الحرمين الشريفين وجزيرة العرب
    en: Mawsu'at Mir'at al-Haramayn al-Sharifayn
  language: ota
  genres:
    - history
  prominence: 2
  editions:
    - shamela: 742
      editor: أديب عبد المنان وعلي أوزلي
      publisher: دار الآفاق العربية
      place: القاهرة
      year: 1424/2004
      volumes: 5
  review:
    status: model-labelled

- id: takmilat-al-manasik
  name:
    ar: تكملة المناسك
    en: Takmilat al-Manasik
    translit: Takmilat al-manāsik
  language: ota
  genres:
    - fiqh-topics
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/229
      for:
        - name
        - author
    - work: kahhala
      at: 3/30
      for:
        - name
        - author
    - work: tdv
      at: eyup-sabri-pasa
      for:
        - name
        - author
  review:
    status: model-labelled
