- id: al-radd-ala-al-qadariyya-li-ismail-ibn-hammad-ibn-abi-hanifa
  name:
    ar: الرد على القدرية لإسماعيل بن حماد بن أبي حنيفة
    en: al-Radd ala al-Qadariyya li-Isma'il ibn Hammad ibn Abi Hanifa
    translit: al-Radd ʻalá al-Qadarīyah li-Ismāʻīl ibn Ḥammād ibn Abī Ḥanīfah
  genres:
    - sects
  prominence: 1
  sources:
    - work: kashf
      at: 1/839
      for:
        - name
        - author
    - work: hadiyya
      at: 1/207
      for:
        - name
        - author
    - work: kahhala
      at: 2/268
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-jami-fi-al-fiqh-ismail-ibn-hammad-ibn-abi-hanifa
  name:
    ar: الجامع في الفقه لإسماعيل بن حماد بن أبي حنيفة
    en: al-Jami fi al-Fiqh li-Isma'il ibn Hammad ibn Abi Hanifa
  genres:
    - hanafi-fiqh
  prominence: 1
  sources:
    - work: kahhala
      at: 2/268
      for:
        - author
      says:
        name: كتاب الجامع في فروع الفقه الحنفي
    - work: kashf
      at: 1/575
      for:
        - author
      says:
        name: الجامع في الفروع
  review:
    status: model-labelled
