- id: badai-al-akhbar-wa-rawai-al-ashar
  name:
    ar: بدائع الأخبار وروائع الأشعار
    en: Bada'i al-Akhbar wa-Rawa'i al-Ash'ar
    translit: Badāʼiʻ al-akhbār wa-rawāʼiʻ al-ashʻār
  genres:
    - literature
  prominence: 1
  sources:
    - work: kashf
      at: 1/229
      for:
        - name
        - author
    - work: hadiyya
      at: 2/545
      for:
        - name
        - author
    - work: kahhala
      at: 13/249
      for:
        - name
        - author
  review:
    status: model-labelled

- id: sharait-al-khilafa
  name:
    ar: شرائط الخلافة
    en: Shara'it al-Khilafa
    translit: Sharāʼiṭ al-khilāfah
  genres:
    - governance
  prominence: 1
  sources:
    - work: kashf
      at: 2/1030
      for:
        - name
        - author
    - work: hadiyya
      at: 2/545
      for:
        - name
        - author
    - work: kahhala
      at: 13/249
      for:
        - name
        - author
  review:
    status: model-labelled

- id: mahasin-al-adab-wa-ijtinab-al-riyab
  name:
    ar: محاسن الأدب واجتناب الريب
    en: Mahasin al-Adab wa-Ijtinab al-Riyab
  genres:
    - literature
  prominence: 1
  sources:
    - work: kahhala
      at: 13/249
      for:
        - name
        - author
    - work: kashf
      at: 2/1608
      for:
        - author
      says:
        name: محاسن الأدب
  review:
    status: model-labelled

- id: qalaid-al-hikam-wa-faraid-al-kalim
  name:
    ar: قلائد الحكم وفرائد الكلم
    en: Qala'id al-Hikam wa-Fara'id al-Kalim
  genres:
    - literature
  prominence: 1
  sources:
    - work: kahhala
      at: 13/249
      for:
        - name
        - author
    - work: hadiyya
      at: 2/545
      for:
        - name
        - author
  review:
    status: model-labelled
