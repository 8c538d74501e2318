id: bustan-zadah-yahya-afandi
name:
  ar: بستان زاده يحيى أفندي
  en: Bustan Zadah Yahya Afandi
  translit: Bustān Zādah Yaḥyá Afandī
died: 1049
prominence: 2
regions:
  - anatolia
aliases:
  regional:
    - Bostanzâde Yahyâ Efendi
ids:
  tdv: bostanzade-yahya-efendi
sources:
  - work: tdv
    at: bostanzade-yahya-efendi
    for:
      - name
      - died
review:
  status: model-labelled
