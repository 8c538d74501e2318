- id: al-tuhaf-al-rabbaniyya
  name:
    ar: التحف الربانية في جواب الأسئلة اللمدانية
    en: al-Tuhaf al-Rabbaniyya
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 36572
  ids:
    openiti: 1096YahyaShawi.TuhafRabbaniyya
  sources:
    - work: openiti
      at: 1096YahyaShawi.TuhafRabbaniyya
      for:
        - author
    - work: shamela
      at: "36572"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: qurrat-al-ayn-fi-jam-al-bayn
  name:
    ar: قرة العين في جمع البين
    en: Qurrat al-Ayn fi Jam al-Bayn
    translit: Qurrat al-ʻayn fī jamʻ al-bayn
  genres:
    - creed
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/533
      for:
        - name
        - author
    - work: idah
      at: 2/224
      for:
        - name
        - author
    - work: kahhala
      at: 13/227
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-nabl-al-raqiq-fi-hulqum-al-sabb-al-zindiq
  name:
    ar: النبل الرقيق في حلقوم الساب الزنديق
    en: al-Nabl al-Raqiq fi Hulqum al-Sabb al-Zindiq
  genres:
    - creed
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/533
      for:
        - name
        - author
    - work: idah
      at: 2/619
      for:
        - name
        - author
  review:
    status: model-labelled
