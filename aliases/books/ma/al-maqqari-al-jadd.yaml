- id: al-haqaiq-wa-al-raqaiq
  name:
    ar: الحقائق والرقائق
    en: al-Haqa'iq wa-l-Raqa'iq
    translit: al-Ḥaqāʼiq wa-al-raqāʼiq
  genres:
    - sufism
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/160
      for:
        - name
        - author
    - work: idah
      at: 1/409
      for:
        - name
        - author
    - work: kahhala
      at: 8/240
      for:
        - name
        - author
    - work: tdv
      at: makkari-muhammed-b-muhammed
      for:
        - name
        - author
  review:
    status: model-labelled
