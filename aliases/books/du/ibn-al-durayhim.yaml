- id: miftah-al-kunuz
  name:
    ar: مفتاح الكنوز في إيضاح المرموز
    en: Miftah al-Kunuz fi Idah al-Marmuz
    translit: Miftāḥ al-kunūz fī īḍāḥ al-marmūz
  genres:
    - other-sciences
  prominence: 2
  sources:
    - work: kashf
      at: 2/1770
      for:
        - name
        - author
    - work: hadiyya
      at: 1/723
      for:
        - name
        - author
    - work: kahhala
      at: 7/210
      for:
        - name
        - author
    - work: tdv
      at: ibnud-dureyhim
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ghayat-al-maghnam
  name:
    ar: غاية المغنم في الاسم الأعظم
    en: Ghayat al-Maghnam fi al-Ism al-A'zam
    translit: Ghāyat al-maghnam fī al-ism al-aʻẓam
  genres:
    - other-sciences
  prominence: 2
  sources:
    - work: kashf
      at: 2/1194
      for:
        - name
        - author
    - work: hadiyya
      at: 1/723
      for:
        - name
        - author
    - work: tdv
      at: ibnud-dureyhim
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-insaf-bi-al-dalil
  name:
    ar: الإنصاف بالدليل في أوصاف النيل
    en: al-Insaf bi-l-Dalil fi Awsaf al-Nil
    translit: al-Inṣāf bi-al-dalīl fī awṣāf al-Nīl
  genres:
    - geography
  prominence: 2
  sources:
    - work: kashf
      at: 1/182
      for:
        - name
        - author
    - work: hadiyya
      at: 1/723
      for:
        - name
        - author
    - work: kahhala
      at: 7/210
      for:
        - name
        - author
  review:
    status: model-labelled
