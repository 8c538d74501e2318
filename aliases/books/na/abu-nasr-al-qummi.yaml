- id: al-bari-al-madkhal
  name:
    ar: البارع المدخل إلى أحكام النجوم والطوالع
    en: al-Bari al-Madkhal ila Ahkam al-Nujum wa-l-Tawali
    translit: al-Bāriʻ al-madkhal ilá aḥkām al-nujūm wa-al-ṭawāliʻ
  genres:
    - exact-sciences
  prominence: 1
  sources:
    - work: kashf
      at: 1/217
      for:
        - name
        - author
    - work: hadiyya
      at: 1/270
      for:
        - name
        - author
    - work: kahhala
      at: 3/263
      for:
        - name
        - author
  review:
    status: model-labelled
