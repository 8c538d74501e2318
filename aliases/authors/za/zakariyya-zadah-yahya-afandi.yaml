id: zakariyya-zadah-yahya-afandi
name:
  ar: زكريا زاده يحيى أفندي
  en: Zakariyya Zadah Yahya Afandi
  translit: Zakarīyā Zādah Yaḥyá Afandī
died: 1053
prominence: 2
school: hanafi
fields:
  - poet
  - jurist
regions:
  - anatolia
aliases:
  full:
    - يحيى بن زكريا بن بيرام
  regional:
    - Şeyhülislâm Yahyâ Efendi
ids:
  tdv: yahya-efendi-zekeriyyazade
sources:
  - work: tdv
    at: yahya-efendi-zekeriyyazade
    for:
      - name
      - died
review:
  status: model-labelled
