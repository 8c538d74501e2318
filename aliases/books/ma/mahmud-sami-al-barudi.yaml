- id: diwan-al-barudi
  name:
    ar: ديوان البارودي
    en: Diwan al-Barudi
  genres:
    - poetry
  prominence: 2
  review:
    status: model-labelled

- id: kashf-al-ghumma-fi-madh-sayyid-al-umma
  name:
    ar: كشف الغمة في مدح سيد الأمة
    en: Kashf al-Ghumma fi Madh Sayyid al-Umma
    translit: Kashf al-ghummah fī madḥ sayyid al-ummah
  genres:
    - poetry
  prominence: 2
  sources:
    - work: kahhala
      at: 12/165
      for:
        - name
        - author
    - work: tdv
      at: barudi-mahmud-sami-pasa
      for:
        - name
        - author
  review:
    status: model-labelled

- id: mukhtarat-al-barudi
  name:
    ar: مختارات البارودي
    en: Mukhtarat al-Barudi
  role: compiler
  genres:
    - poetry
  prominence: 2
  sources:
    - work: kahhala
      at: 12/165
      for:
        - name
        - author
  review:
    status: model-labelled
