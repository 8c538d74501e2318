- id: al-durra-al-saniyya-ala-sharh-al-hadramiyya
  name:
    ar: الدرة السنية على شرح الحضرمية
    en: al-Durra al-Saniyya ala Sharh al-Hadramiyya
    translit: al-Durrah al-sanīyah ʻalá Sharḥ al-Ḥaḍramīyah
  genres:
    - shafii-fiqh
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/556
      for:
        - name
        - author
    - work: idah
      at: 1/458
      for:
        - name
        - author
    - work: kahhala
      at: 5/149
      for:
        - name
        - author
    - work: tdv
      at: suveydi-abdurrahman-b-abdullah
      for:
        - name
        - author
  review:
    status: model-labelled

- id: hibat-al-mannan
  name:
    ar: هبة المنان في شرح كلمات الشيخ رسلان
    en: Hibat al-Mannan fi Sharh Kalimat al-Shaykh Raslan
    translit: Hibat al-Mannān fī sharḥ kalimāt al-Shaykh Raslān
  genres:
    - sufism
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/556
      for:
        - name
        - author
    - work: idah
      at: 2/717
      for:
        - name
        - author
    - work: kahhala
      at: 5/149
      for:
        - name
        - author
    - work: tdv
      at: suveydi-abdurrahman-b-abdullah
      for:
        - name
        - author
  review:
    status: model-labelled

- id: irwa-al-muhtasi-min-kuus-al-shabramallisi
  name:
    ar: إرواء المحتسي من كؤوس الشبراملسي
    en: Irwa al-Muhtasi min Ku'us al-Shabramallisi
  genres:
    - shafii-fiqh
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/556
      for:
        - author
    - work: tdv
      at: suveydi-abdurrahman-b-abdullah
      for:
        - name
        - author
  review:
    status: model-labelled

- id: hadiqat-al-zawra-fi-sirat-al-wuzara
  name:
    ar: حديقة الزوراء في سيرة الوزراء
    en: Hadiqat al-Zawra fi Sirat al-Wuzara
  genres:
    - history
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/556
      for:
        - name
        - author
    - work: tdv
      at: suveydi-abdurrahman-b-abdullah
      for:
        - name
        - author
  review:
    status: model-labelled

- id: zinat-al-amlak-sharh-tashrih-al-aflak
  name:
    ar: زينة الأملاك شرح تشريح الأفلاك
    en: Zinat al-Amlak Sharh Tashrih al-Aflak
  genres:
    - exact-sciences
  prominence: 1
  relations:
    commentary-on:
      - tashrih-al-aflak
  sources:
    - work: hadiyya
      at: 1/556
      for:
        - name
        - author
    - work: idah
      at: 1/622
      for:
        - name
        - author
  review:
    status: model-labelled
