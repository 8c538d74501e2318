- id: al-fawaid-al-rijaliyya
  name:
    ar: الفوائد الرجالية
    en: al-Fawa'id al-Rijaliyya
  genres:
    - biography
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/351
      for:
        - author
    - work: kahhala
      at: 12/61
      for:
        - author
  review:
    status: model-labelled

- id: al-durra-al-manzuma-li-muhammad-mahdi-bahr-al-ulum
  name:
    ar: الدرة المنظومة لمحمد مهدي بحر العلوم
    en: al-Durra al-Manzuma li-Muhammad Mahdi Bahr al-Ulum
  genres:
    - jafari-fiqh
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/351
      for:
        - name
        - author
    - work: idah
      at: 1/461
      for:
        - name
        - author
    - work: kahhala
      at: 12/61
      for:
        - name
        - author
    - work: tdv
      at: bahrululum-i-tabatabai
      for:
        - name
        - author
  review:
    status: model-labelled
