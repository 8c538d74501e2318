- id: al-nihaya-fi-sharh-al-hidaya
  name:
    ar: النهاية في شرح الهداية
    en: al-Nihaya fi Sharh al-Hidaya
  genres:
    - hanafi-fiqh
  prominence: 2
  editions:
    - shamela: 811
  relations:
    commentary-on:
      - al-hidaya-al-marghinani
  sources:
    - work: hadiyya
      at: 1/314
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-kafi-sharh-usul-al-bazdawi
  name:
    ar: الكافي شرح أصول البزدوي
    en: al-Kafi Sharh Usul al-Bazdawi
  genres:
    - usul-al-fiqh
  prominence: 2
  editions:
    - shamela: 16526
      editor: فخر الدين سيد محمد قانت
      publisher: مكتبة الرشد
      year: 1422/2001
      volumes: 5
  relations:
    commentary-on:
      - usul-al-bazdawi
  ids:
    openiti: 0711HussamDinSighnaqi.Kafi
  sources:
    - work: hadiyya
      at: 1/314
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-tasdid-fi-sharh-al-tamhid
  name:
    ar: التسديد في شرح التمهيد
    en: al-Tasdid fi Sharh al-Tamhid
    translit: al-Tasdīd fī sharḥ al-Tamhīd
  genres:
    - creed
  prominence: 2
  relations:
    commentary-on:
      - al-tamhid-li-qawaid-al-tawhid
  sources:
    - work: kashf
      at: 1/403
      for:
        - name
        - author
    - work: hadiyya
      at: 1/314
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-najah-fi-al-tasrif
  name:
    ar: النجاح في التصريف
    en: al-Najah fi al-Tasrif
  genres:
    - grammar
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/314
      for:
        - name
        - author
    - work: kashf
      at: 2/1929
      for:
        - name
        - author
  review:
    status: model-labelled
