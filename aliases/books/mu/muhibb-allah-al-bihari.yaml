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

- id: al-jawhar-al-fard-muhibb-allah-al-bihari
  name:
    ar: الجوهر الفرد لمحب الله البهاري
    en: al-Jawhar al-Fard li-Muhibb Allah al-Bihari
  genres:
    - philosophy
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/5
      for:
        - author
      says:
        name: الجوهر الفردية
    - work: tdv
      at: bihari
      for:
        - name
        - author
  review:
    status: model-labelled
