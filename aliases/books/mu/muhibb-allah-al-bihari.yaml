- id: musallam-al-thubut
  name:
    ar: مسلم الثبوت
    en: Musallam al-Thubut
    translit: Musallam al-thubūt
  genres:
    - usul-al-fiqh
  prominence: 3
  sources:
    - work: idah
      at: 2/481
      for:
        - name
        - author
    - work: kahhala
      at: 8/179
      for:
        - name
        - author
  review:
    status: model-labelled

- id: sullam-al-ulum
  name:
    ar: سلم العلوم
    en: Sullam al-Ulum
    translit: Sullam al-ʻulūm
  genres:
    - logic
  prominence: 3
  sources:
    - work: idah
      at: 2/23
      for:
        - name
        - author
    - work: hadiyya
      at: 2/5
      for:
        - name
        - author
    - work: kahhala
      at: 8/179
      for:
        - name
        - author
  review:
    status: model-labelled
