- id: al-fawaid-al-zahiriyya
  name:
    ar: الفوائد الظهيرية
    en: al-Fawa'id al-Zahiriyya
    translit: al-Fawāʼid al-Ẓahīrīyah
  genres:
    - hanafi-fiqh
  prominence: 2
  sources:
    - work: kashf
      at: 2/1298
      for:
        - name
        - author
    - work: hadiyya
      at: 2/111
      for:
        - name
        - author
    - work: kahhala
      at: 8/303
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-fatawa-al-zahiriyya
  name:
    ar: الفتاوى الظهيرية
    en: al-Fatawa al-Zahiriyya
    translit: al-Fatāwá al-Ẓahīrīyah
  genres:
    - hanafi-fiqh
    - fatwas
  prominence: 2
  sources:
    - work: kashf
      at: 2/1226
      for:
        - name
        - author
    - work: hadiyya
      at: 2/111
      for:
        - name
        - author
    - work: kahhala
      at: 8/303
      for:
        - name
        - author
  review:
    status: model-labelled
