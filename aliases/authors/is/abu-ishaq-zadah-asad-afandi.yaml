id: abu-ishaq-zadah-asad-afandi
name:
  ar: أبو إسحاق زاده أسعد أفندي
  en: Abu Ishaq Zadah As'ad Afandi
  translit: Abū Isḥāq Zādah Asʻad Afandī
born: 1096
died: 1166
prominence: 2
school: hanafi
fields:
  - jurist
  - poet
regions:
  - anatolia
aliases:
  full:
    - محمد بن إسماعيل بن إبراهيم
  regional:
    - Ebûishakzâde Esad Efendi
ids:
  tdv: esad-efendi-ebuishakzade
sources:
  - work: kahhala
    at: 9/52
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 2/329
    for:
      - name
      - born
      - died
  - work: tdv
    at: esad-efendi-ebuishakzade
    for:
      - name
      - died
review:
  status: model-labelled
