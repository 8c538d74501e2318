- id: kitab-al-hummayat
  name:
    ar: كتاب الحميات
    en: Kitab al-Hummayat
  genres:
    - medicine
  prominence: 2
  sources:
    - work: kahhala
      at: 2/234
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-aghdhiya-wa-al-adwiya
  name:
    ar: الأغذية والأدوية
    en: al-Aghdhiya wa-l-Adwiya
    translit: al-Aghdhiyah wa-al-adwiyah
  genres:
    - medicine
  prominence: 2
  ids:
    openiti: 0320Israili.AghdhiyaWaAdwiya
  sources:
    - work: kashf
      at: 2/1394
      for:
        - name
        - author
    - work: hadiyya
      at: 1/199
      for:
        - name
        - author
    - work: kahhala
      at: 2/234
      for:
        - name
        - author
    - work: openiti
      at: 0320Israili.AghdhiyaWaAdwiya
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-hudud-wa-al-rusum
  name:
    ar: الحدود والرسوم
    en: al-Hudud wa-l-Rusum
    translit: al-Ḥudūd wa-al-rusūm
  genres:
    - philosophy
  prominence: 2
  sources:
    - work: kashf
      at: 2/1411
      for:
        - name
        - author
    - work: hadiyya
      at: 1/199
      for:
        - name
        - author
    - work: idah
      at: 2/289
      for:
        - name
        - author
  review:
    status: model-labelled
