- id: mawaqi-al-nujum-fi-ilm-al-haya
  name:
    ar: مواقع النجوم في علم الهيئة
    en: Mawaqi al-Nujum fi Ilm al-Hay'a
    translit: Mawāqiʻ al-nujūm fī ʻilm al-hayʼah
  genres:
    - exact-sciences
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/397
      for:
        - name
        - author
    - work: idah
      at: 2/600
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-durr-al-nadid-fi-nikah-al-ima-wa-al-abid
  name:
    ar: الدر النضيد في نكاح الإماء والعبيد
    en: al-Durr al-Nadid fi Nikah al-Ima wa-l-Abid
    translit: al-Durr al-naḍīd fī nikāḥ al-imāʼ wa-al-ʻabīd
  genres:
    - fiqh-topics
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/396
      for:
        - author
    - work: idah
      at: 1/453
      for:
        - name
        - author
    - work: kahhala
      at: 9/257
      for:
        - name
        - author
  review:
    status: model-labelled

- id: zawaid-al-fawaid-muhammad-husayn-al-shahrastani
  name:
    ar: زوائد الفوائد لمحمد حسين الشهرستاني
    en: Zawa'id al-Fawa'id li-Muhammad Husayn al-Shahrastani
  genres:
    - compendia
  prominence: 1
  sources:
    - work: kahhala
      at: 9/257
      for:
        - name
        - author
    - work: hadiyya
      at: 2/396
      for:
        - name
        - author
    - work: idah
      at: 1/615
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-lubab-fi-al-usturlab
  name:
    ar: اللباب في الأسطرلاب
    en: al-Lubab fi al-Usturlab
  genres:
    - exact-sciences
  prominence: 1
  sources:
    - work: kahhala
      at: 9/257
      for:
        - name
        - author
    - work: hadiyya
      at: 2/396
      for:
        - name
        - author
    - work: idah
      at: 2/399
      for:
        - name
        - author
  review:
    status: model-labelled

- id: talwih-al-ishara-fi-talkhis-sharh-al-ziyara
  name:
    ar: تلويح الإشارة في تلخيص شرح الزيارة
    en: Talwih al-Ishara fi Talkhis Sharh al-Ziyara
  genres:
    - piety
  prominence: 1
  relations:
    abridgement-of:
      - sharh-al-ziyara-al-jamia
  sources:
    - work: hadiyya
      at: 2/396
      for:
        - name
        - author
    - work: idah
      at: 1/320
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tanbih-al-anam-ala-irshad-al-awamm
  name:
    ar: تنبيه الأنام على إرشاد العوام
    en: Tanbih al-Anam ala Irshad al-Awamm
  genres:
    - creed
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/396
      for:
        - author
      says:
        name: تنبيه الأنام في الرد على ارشاد العوام
    - work: idah
      at: 1/324
      for:
        - name
        - author
  review:
    status: model-labelled

- id: sabil-al-rashad-sharh-najat-al-ibad
  name:
    ar: سبيل الرشاد شرح نجاة العباد
    en: Sabil al-Rashad Sharh Najat al-Ibad
  genres:
    - jafari-fiqh
  prominence: 1
  relations:
    commentary-on:
      - najat-al-ibad
  sources:
    - work: hadiyya
      at: 2/396
      for:
        - name
        - author
    - work: idah
      at: 2/5
      for:
        - name
        - author
  review:
    status: model-labelled

- id: shawari-al-alam-fi-sharh-sharai-al-islam
  name:
    ar: شوارع الأعلام في شرح شرائع الإسلام
    en: Shawari al-A'lam fi Sharh Shara'i al-Islam
  genres:
    - jafari-fiqh
  prominence: 1
  relations:
    commentary-on:
      - sharai-al-islam
  sources:
    - work: hadiyya
      at: 2/396
      for:
        - name
        - author
    - work: idah
      at: 2/58
      for:
        - name
        - author
  review:
    status: model-labelled
