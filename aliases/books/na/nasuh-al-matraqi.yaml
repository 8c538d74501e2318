- id: jamal-al-kuttab-wa-kamal-al-hussab
  name:
    ar: جمال الكتاب وكمال الحساب
    en: Jamal al-Kuttab wa-Kamal al-Hussab
    translit: Jamāl al-kuttāb wa-kamāl al-ḥussāb
  language: ota
  genres:
    - exact-sciences
  prominence: 2
  sources:
    - work: tdv
      at: matrakci-nasuh
      for:
        - name
        - author
  review:
    status: model-labelled

- id: majma-al-tawarikh-li-al-matraqi
  name:
    ar: مجمع التواريخ للمطراقي
    en: Majma al-Tawarikh li-l-Matraqi
    translit: Majmaʻ al-tawārīkh lil-Maṭrāqī
  language: ota
  genres:
    - history
  prominence: 2
  sources:
    - work: tdv
      at: matrakci-nasuh
      for:
        - name
        - author
  review:
    status: model-labelled
