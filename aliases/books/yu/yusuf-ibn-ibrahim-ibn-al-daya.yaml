- id: akhbar-al-atibba-li-yusuf-ibn-ibrahim-ibn-al-daya
  name:
    ar: أخبار الأطباء ليوسف بن إبراهيم ابن الداية
    en: Akhbar al-Atibba li-Yusuf ibn Ibrahim Ibn al-Daya
    translit: Akhbār al-aṭibbāʼ li-Yūsuf ibn Ibrāhīm Ibn al-Dāyah
  genres:
    - biography
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/549
      for:
        - name
        - author
    - work: kahhala
      at: 13/266
      for:
        - name
        - author
  review:
    status: model-labelled
