- id: al-abhath-al-jaliyya
  name:
    ar: الأبحاث الجلية في مسألة ابن تيمية
    en: al-Abhath al-Jaliyya fi Mas'alat Ibn Taymiyya
    translit: al-Abḥāth al-jalīyah fī masʼalat Ibn Taymīyah
  genres:
    - fiqh-topics
  prominence: 2
  sources:
    - work: kashf
      at: 1/2
      for:
        - name
        - author
    - work: hadiyya
      at: 1/109
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ahkam-al-ramy-wa-al-sabq
  name:
    ar: أحكام الرمي والسبق
    en: Ahkam al-Ramy wa-l-Sabq
    translit: Aḥkām al-ramy wa-al-sabq
  genres:
    - fiqh-topics
  prominence: 2
  sources:
    - work: kashf
      at: 1/18
      for:
        - name
        - author
    - work: hadiyya
      at: 1/109
      for:
        - author
  review:
    status: model-labelled
