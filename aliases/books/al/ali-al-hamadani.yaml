- id: dhakhirat-al-muluk
  name:
    ar: ذخيرة الملوك
    en: Dhakhirat al-Muluk
  language: fa
  genres:
    - governance
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/725
      for:
        - name
        - author
    - work: kahhala
      at: 7/69
      for:
        - name
        - author
  review:
    status: model-labelled

- id: masharib-al-adhwaq
  name:
    ar: مشارب الأذواق
    en: Masharib al-Adhwaq
    translit: Mashārib al-adhwāq
  language: fa
  genres:
    - sufism
  prominence: 2
  relations:
    commentary-on:
      - al-qasida-al-khamriyya
  sources:
    - work: hadiyya
      at: 1/725
      for:
        - name
        - author
    - work: kahhala
      at: 7/69
      for:
        - name
        - author
    - work: tdv
      at: hemedani-emir-i-kebir
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-awrad-al-fathiyya
  name:
    ar: الأوراد الفتحية
    en: al-Awrad al-Fathiyya
    translit: al-Awrād al-fatḥīyah
  genres:
    - piety
  prominence: 2
  sources:
    - work: kashf
      at: 1/201
      for:
        - name
        - author
    - work: hadiyya
      at: 1/725
      for:
        - name
        - author
    - work: kahhala
      at: 7/225
      for:
        - name
        - author
  review:
    status: model-labelled
