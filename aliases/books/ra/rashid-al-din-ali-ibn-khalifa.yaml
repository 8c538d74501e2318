- id: tibb-al-suq
  name:
    ar: طب السوق
    en: Tibb al-Suq
    translit: Ṭibb al-sūq
  genres:
    - medicine
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/705
      for:
        - name
        - author
    - work: idah
      at: 2/311
      for:
        - name
        - author
    - work: kahhala
      at: 7/87
      for:
        - name
        - author
  review:
    status: model-labelled

- id: kitab-al-misaha-li-rashid-al-din-ali-ibn-khalifa
  name:
    ar: كتاب المساحة لرشيد الدين علي بن خليفة
    en: Kitab al-Misaha li-Rashid al-Din Ali ibn Khalifa
    translit: Kitāb al-misāḥah li-Rashīd al-Dīn ʻAlī ibn Khalīfah
  genres:
    - exact-sciences
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/705
      for:
        - name
        - author
    - work: idah
      at: 2/331
      for:
        - name
        - author
    - work: kahhala
      at: 7/87
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-mujaz-al-mufid-fi-ilm-al-hisab
  name:
    ar: الموجز المفيد في علم الحساب
    en: al-Mujaz al-Mufid fi Ilm al-Hisab
  genres:
    - exact-sciences
  prominence: 1
  sources:
    - work: kahhala
      at: 7/87
      for:
        - name
        - author
    - work: hadiyya
      at: 1/705
      for:
        - author
      says:
        name: الموجز المفيد في الحساب
    - work: kashf
      at: 2/1899
      for:
        - name
        - author
  review:
    status: model-labelled
