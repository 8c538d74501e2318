- id: akhbar-fatima-wa-al-hasan-wa-al-husayn
  name:
    ar: أخبار فاطمة والحسن والحسين
    en: Akhbar Fatima wa-l-Hasan wa-l-Husayn
    translit: Akhbār Fāṭimah wa-al-Ḥasan wa-al-Ḥusayn
  genres:
    - biography
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/34
      for:
        - name
        - author
    - work: idah
      at: 1/44
      for:
        - name
        - author
    - work: kahhala
      at: 9/9
      for:
        - name
        - author
  review:
    status: model-labelled
