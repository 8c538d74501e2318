- id: al-taklif-li-al-husayn-ibn-jafar-al-maraghi
  name:
    ar: التكليف للحسين بن جعفر المراغي
    en: al-Taklif li-l-Husayn ibn Ja'far al-Maraghi
    translit: al-Taklīf lil-Ḥusayn ibn Jaʻfar al-Marāghī
  genres:
    - hanafi-fiqh
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/306
      for:
        - name
        - author
    - work: kahhala
      at: 3/318
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-huruf-al-saba-fi-al-kalam
  name:
    ar: الحروف السبعة في الكلام
    en: al-Huruf al-Sab'a fi al-Kalam
  genres:
    - creed
  prominence: 1
  sources:
    - work: kahhala
      at: 3/318
      for:
        - name
        - author
    - work: hadiyya
      at: 1/306
      for:
        - author
    - work: kashf
      at: 1/660
      for:
        - name
        - author
  review:
    status: model-labelled
