- id: al-hadaiq-al-nadira
  name:
    ar: الحدائق الناضرة في أحكام العترة الطاهرة
    en: al-Hada'iq al-Nadira
    translit: al-Ḥadāʼiq al-nāḍirah fī aḥkām al-ʻitrah al-ṭāhirah
  genres:
    - jafari-fiqh
  prominence: 3
  aliases:
    short-title:
      - الحدائق الناضرة
  ids:
    openiti: 1186YusufBahraniMuhaqqiq.HadaiqNadira
  sources:
    - work: hadiyya
      at: 2/569
      for:
        - author
    - work: kahhala
      at: 13/268
      for:
        - author
  review:
    status: model-labelled

- id: luluat-al-bahrayn
  name:
    ar: لؤلؤة البحرين
    en: Lu'lu'at al-Bahrayn
  genres:
    - biography
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/569
      for:
        - name
        - author
  review:
    status: model-labelled
