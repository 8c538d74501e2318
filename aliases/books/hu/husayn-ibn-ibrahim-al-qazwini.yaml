- id: maarij-al-ahkam
  name:
    ar: معارج الأحكام في شرح مسالك الأفهام وشرائع الإسلام
    en: Ma'arij al-Ahkam fi Sharh Masalik al-Afham wa-Shara'i al-Islam
    translit: Maʻārij al-aḥkām fī sharḥ Masālik al-afhām wa-Sharāʼiʻ al-Islām
  genres:
    - jafari-fiqh
  prominence: 2
  relations:
    commentary-on:
      - masalik-al-afham
  sources:
    - work: kahhala
      at: 3/307
      for:
        - name
        - author
    - work: tdv
      at: kazvini-huseyin-b-ibrahim
      for:
        - name
        - author
  review:
    status: model-labelled

- id: mustaqsa-al-ijtihad
  name:
    ar: مستقصى الاجتهاد في شرح ذخيرة المعاد والإرشاد
    en: Mustaqsa al-Ijtihad fi Sharh Dhakhirat al-Ma'ad wa-l-Irshad
    translit: Mustaqṣá al-ijtihād fī sharḥ Dhakhīrat al-maʻād wa-al-Irshād
  genres:
    - jafari-fiqh
  prominence: 2
  relations:
    commentary-on:
      - dhakhirat-al-maad
  sources:
    - work: kahhala
      at: 3/307
      for:
        - name
        - author
    - work: tdv
      at: kazvini-huseyin-b-ibrahim
      for:
        - name
        - author
  review:
    status: model-labelled

- id: barahin-al-sadad-fi-sharh-al-irshad
  name:
    ar: براهين السداد في شرح الإرشاد
    en: Barahin al-Sadad fi Sharh al-Irshad
  genres:
    - jafari-fiqh
  prominence: 1
  relations:
    commentary-on:
      - irshad-al-adhhan
  sources:
    - work: kahhala
      at: 3/307
      for:
        - name
        - author
    - work: tdv
      at: kazvini-huseyin-b-ibrahim
      for:
        - name
        - author
  review:
    status: model-labelled
