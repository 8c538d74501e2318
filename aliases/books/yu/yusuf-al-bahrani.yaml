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
  review:
    status: model-labelled

- id: luluat-al-bahrayn
  name:
    ar: لؤلؤة البحرين
    en: Lu'lu'at al-Bahrayn
  genres:
    - biography
  prominence: 2
  review:
    status: model-labelled
