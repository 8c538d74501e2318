- id: mawahib-al-qadir-fi-sharh-al-jami-al-saghir
  name:
    ar: مواهب القدير في شرح الجامع الصغير
    en: Mawahib al-Qadir fi Sharh al-Jami al-Saghir
  genres:
    - hadith-commentary
  prominence: 1
  relations:
    commentary-on:
      - al-jami-al-saghir-al-suyuti
  sources:
    - work: kahhala
      at: 8/46
      for:
        - name
        - author
    - work: hadiyya
      at: 1/814
      for:
        - name
        - author
    - work: idah
      at: 2/602
      for:
        - name
        - author
  review:
    status: model-labelled

- id: mawrid-al-zaman-ila-sirat-al-mabuth-min-adnan
  name:
    ar: مورد الظمآن إلى سيرة المبعوث من عدنان
    en: Mawrid al-Zam'an ila Sirat al-Mab'uth min Adnan
  genres:
    - sira
  prominence: 1
  sources:
    - work: kahhala
      at: 8/46
      for:
        - name
        - author
    - work: hadiyya
      at: 1/814
      for:
        - name
        - author
  review:
    status: model-labelled
