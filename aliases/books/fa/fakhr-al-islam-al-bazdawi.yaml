- id: usul-al-bazdawi
  name:
    ar: أصول البزدوي
    en: Usul al-Bazdawi
    translit: Uṣūl al-Bazdawī
  genres:
    - usul-al-fiqh
  prominence: 3
  aliases:
    short-title:
      - كنز الوصول
    full-title:
      - كنز الوصول إلى معرفة الأصول
  ids:
    openiti: 0482IbnMuhammadBazdawi.KanzWusul
  note: "Shamela has no separate copy, but has a commentary on it: Kashf al-Asrar."
  sources:
    - work: idah
      at: 2/388
      for:
        - author
    - work: hadiyya
      at: 1/693
      for:
        - author
    - work: kahhala
      at: 7/192
      for:
        - author
  review:
    status: model-labelled

- id: ghana-al-fuqaha
  name:
    ar: غناء الفقهاء
    en: Ghana al-Fuqaha
    translit: Ghanāʼ al-fuqahāʼ
  genres:
    - hanafi-fiqh
  prominence: 2
  sources:
    - work: kashf
      at: 2/1210
      for:
        - name
        - author
    - work: hadiyya
      at: 1/693
      for:
        - name
        - author
  review:
    status: model-labelled
