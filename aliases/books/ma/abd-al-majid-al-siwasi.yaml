- id: durar-al-aqaid-wa-ghurar-kull-saiq-wa-qaid
  name:
    ar: درر العقائد وغرر كل سائق وقائد
    en: Durar al-Aqa'id wa-Ghurar Kull Sa'iq wa-Qa'id
    translit: Durar al-ʻaqāʼid wa-ghurar kull sāʼiq wa-qāʼid
  language: ota
  genres:
    - creed
  prominence: 2
  sources:
    - work: kashf
      at: 1/747
      for:
        - name
        - author
        - language
    - work: hadiyya
      at: 1/620
      for:
        - name
        - author
        - language
    - work: idah
      at: 1/466
      for:
        - name
        - author
        - language
  review:
    status: model-labelled
