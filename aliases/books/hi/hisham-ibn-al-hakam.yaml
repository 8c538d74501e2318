- id: al-shaykh-wa-al-ghulam
  name:
    ar: الشيخ والغلام في التوحيد
    en: al-Shaykh wa-l-Ghulam fi al-Tawhid
    translit: al-Shaykh wa-al-ghulām fī al-tawḥīd
  genres:
    - creed
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/508
      for:
        - name
        - author
    - work: idah
      at: 2/307
      for:
        - author
      says:
        name: كتاب الشيخ والغلام
    - work: kahhala
      at: 13/148
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ikhtilaf-al-nas
  name:
    ar: اختلاف الناس في الإمامة
    en: Ikhtilaf al-Nas fi al-Imama
    translit: Ikhtilāf al-nās fī al-imāmah
  genres:
    - creed
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/507
      for:
        - name
        - author
    - work: idah
      at: 1/48
      for:
        - name
        - author
    - work: kahhala
      at: 13/148
      for:
        - author
      says:
        name: اختلاف الناس
  review:
    status: model-labelled
