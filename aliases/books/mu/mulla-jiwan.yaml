- id: nur-al-anwar
  name:
    ar: نور الأنوار في شرح المنار
    en: Nur al-Anwar
    translit: Nūr al-anwār fī sharḥ al-Manār
  genres:
    - usul-al-fiqh
  prominence: 3
  aliases:
    short-title:
      - نور الأنوار
  relations:
    commentary-on:
      - manar-al-anwar
  sources:
    - work: hadiyya
      at: 1/170
      for:
        - name
        - author
    - work: kahhala
      at: 1/233
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-tafsirat-al-ahmadiyya
  name:
    ar: التفسيرات الأحمدية
    en: al-Tafsirat al-Ahmadiyya
  genres:
    - tafsir
  prominence: 2
  aliases:
    full-title:
      - التفسيرات الأحمدية في بيان الآيات الشرعية
  sources:
    - work: kahhala
      at: 1/233
      for:
        - name
        - author
  review:
    status: model-labelled
