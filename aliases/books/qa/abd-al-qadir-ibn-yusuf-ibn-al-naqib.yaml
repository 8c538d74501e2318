- id: lisan-al-hukkam-li-abd-al-qadir-ibn-yusuf-ibn-al-naqib
  name:
    ar: لسان الحكام لعبد القادر بن يوسف ابن النقيب
    en: Lisan al-Hukkam li-Abd al-Qadir ibn Yusuf Ibn al-Naqib
    translit: Lisān al-ḥukkām li-ʻAbd al-Qādir ibn Yūsuf Ibn al-Naqīb
  genres:
    - hanafi-fiqh
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/603
      for:
        - name
        - author
    - work: idah
      at: 2/402
      for:
        - name
        - author
    - work: kahhala
      at: 5/308
      for:
        - name
        - author
  review:
    status: model-labelled

- id: marifat-al-ramy
  name:
    ar: معرفة الرمي بالسهام
    en: Ma'rifat al-Ramy bi-l-Siham
    translit: Maʻrifat al-ramy bi-al-sihām
  genres:
    - other-sciences
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/603
      for:
        - name
        - author
    - work: kahhala
      at: 5/308
      for:
        - name
        - author
  review:
    status: model-labelled
