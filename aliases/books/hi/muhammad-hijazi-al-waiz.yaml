- id: al-istilam-an-ruyat-al-nabi-fi-al-manam
  name:
    ar: الاستعلام عن رؤية النبي في المنام
    en: al-Isti'lam an Ru'yat al-Nabi fi al-Manam
  genres:
    - piety
  prominence: 1
  sources:
    - work: kahhala
      at: 9/177
      for:
        - name
        - author
    - work: hadiyya
      at: 2/274
      for:
        - author
      says:
        name: الاستعلام في رؤية النبي عليه الصلاة والسلام في المنام
    - work: idah
      at: 1/71
      for:
        - name
        - author
  review:
    status: model-labelled

- id: sawa-al-sirat-fi-ashrat-al-saa
  name:
    ar: سواء الصراط في أشراط الساعة
    en: Sawa al-Sirat fi Ashrat al-Sa'a
  genres:
    - creed
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/275
      for:
        - author
      says:
        name: سواء الصراط في بيان الاشراط
    - work: kahhala
      at: 11/283
      for:
        - name
        - author
    - work: idah
      at: 2/29
      for:
        - author
      says:
        name: سواء الصراط في بيان الاشراط
  review:
    status: model-labelled

- id: al-qawl-al-mashruh-fi-al-nafs-wa-l-ruh
  name:
    ar: القول المشروح في النفس والروح
    en: al-Qawl al-Mashruh fi al-Nafs wa-l-Ruh
  genres:
    - creed
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/275
      for:
        - name
        - author
    - work: kahhala
      at: 11/283
      for:
        - name
        - author
    - work: idah
      at: 2/254
      for:
        - name
        - author
  review:
    status: model-labelled

- id: fath-al-mawla-al-nasir-bi-sharh-al-jami-al-saghir
  name:
    ar: فتح المولى النصير بشرح الجامع الصغير
    en: Fath al-Mawla al-Nasir bi-Sharh al-Jami al-Saghir
  genres:
    - hadith-commentary
  prominence: 1
  relations:
    commentary-on:
      - al-jami-al-saghir-al-suyuti
  sources:
    - work: kahhala
      at: 9/177
      for:
        - name
        - author
    - work: hadiyya
      at: 2/275
      for:
        - name
        - author
  review:
    status: model-labelled
