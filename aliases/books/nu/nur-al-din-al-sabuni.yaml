- id: al-bidaya-fi-usul-al-din
  name:
    ar: البداية في أصول الدين
    en: al-Bidaya fi Usul al-Din
  genres:
    - creed
  prominence: 2
  sources:
    - work: kahhala
      at: 2/171
      for:
        - author
  review:
    status: model-labelled

- id: al-muntaqa-min-ismat-al-anbiya
  name:
    ar: المنتقى من عصمة الأنبياء
    en: al-Muntaqa min Ismat al-Anbiya
    translit: al-Muntaqá min ʻIṣmat al-anbiyāʼ
  genres:
    - creed
  prominence: 2
  ids:
    openiti: 0580NurDinSabuni.MuntaqaMinCismatAnbiya
  sources:
    - work: tdv
      at: sabuni-nureddin
      for:
        - name
        - author
    - work: openiti
      at: 0580NurDinSabuni.MuntaqaMinCismatAnbiya
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-kifaya-fi-al-hidaya
  name:
    ar: الكفاية في الهداية
    en: al-Kifaya fi al-Hidaya
  genres:
    - creed
  prominence: 2
  sources:
    - work: kahhala
      at: 2/171
      for:
        - name
        - author
    - work: kashf
      at: 2/1499
      for:
        - name
        - author
  review:
    status: model-labelled
