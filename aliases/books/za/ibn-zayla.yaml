- id: al-ikhtisar-min-tabiiyyat-al-shifa
  name:
    ar: الاختصار من طبيعيات الشفاء
    en: al-Ikhtisar min Tabi'iyyat al-Shifa
    translit: al-Ikhtiṣār min Ṭabīʻīyāt al-Shifāʼ
  genres:
    - philosophy
  prominence: 2
  sources:
    - work: kahhala
      at: 4/13
      for:
        - name
        - author
    - work: tdv
      at: ibn-zeyle
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-kafi-fi-al-musiqa
  name:
    ar: الكافي في الموسيقى
    en: al-Kafi fi al-Musiqa
    translit: al-Kāfī fī al-mūsīqá
  genres:
    - other-sciences
  prominence: 2
  sources:
    - work: kahhala
      at: 4/13
      for:
        - name
        - author
    - work: tdv
      at: ibn-zeyle
      for:
        - name
        - author
  review:
    status: model-labelled
