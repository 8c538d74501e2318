- id: ahkam-al-suq
  name:
    ar: أحكام السوق
    en: Ahkam al-Suq
    translit: Aḥkām al-sūq
  genres:
    - maliki-fiqh
  prominence: 2
  ids:
    openiti: 0289YahyaBinCumarAndalusi.AhkamSuq
  sources:
    - work: tdv
      at: kinani-yahya-b-omer
      for:
        - name
        - author
    - work: openiti
      at: 0289YahyaBinCumarAndalusi.AhkamSuq
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-radd-ala-al-shafii-yahya-ibn-umar-al-kinani
  name:
    ar: الرد على الشافعي ليحيى بن عمر الكناني
    en: al-Radd ala al-Shafi'i li-Yahya ibn Umar al-Kinani
  genres:
    - maliki-fiqh
  prominence: 1
  sources:
    - work: kahhala
      at: 13/217
      for:
        - name
        - author
    - work: hadiyya
      at: 2/517
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ikhtilaf-ibn-al-qasim-wa-ashhab
  name:
    ar: اختلاف ابن القاسم وأشهب
    en: Ikhtilaf Ibn al-Qasim wa-Ashhab
  genres:
    - maliki-fiqh
  prominence: 1
  sources:
    - work: kahhala
      at: 13/217
      for:
        - name
        - author
    - work: hadiyya
      at: 2/517
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-nazar-ila-allah-yahya-ibn-umar-al-kinani
  name:
    ar: النظر إلى الله ليحيى بن عمر الكناني
    en: al-Nazar ila Allah li-Yahya ibn Umar al-Kinani
  genres:
    - creed
  prominence: 1
  sources:
    - work: kahhala
      at: 13/217
      for:
        - name
        - author
    - work: hadiyya
      at: 2/517
      for:
        - name
        - author
  review:
    status: model-labelled
