id: abu-ishaq-zadah-ishaq-afandi
name:
  ar: أبو إسحاق زاده إسحاق أفندي
  en: Abu Ishaq Zadah Ishaq Afandi
  translit: Abū Isḥāq Zādah Isḥāq Afandī
died: 1147
prominence: 2
school: hanafi
fields:
  - jurist
  - poet
regions:
  - anatolia
aliases:
  full:
    - إسحاق بن إسماعيل
  regional:
    - Ebûishakzâde İshak Efendi
ids:
  tdv: ishak-efendi-ebuishakzade
sources:
  - work: tdv
    at: ishak-efendi-ebuishakzade
    for:
      - name
      - died
review:
  status: model-labelled
