id: asad-zadah-muhammad-sharif
name:
  ar: أسعد زاده محمد شريف
  en: As'ad Zadah Muhammad Sharif
  translit: Asʻad Zādah Muḥammad Sharīf
died: 1204
prominence: 2
school: hanafi
fields:
  - jurist
regions:
  - anatolia
aliases:
  full:
    - محمد شريف بن محمد أسعد بن إسماعيل
  regional:
    - Mehmed Şerif Efendi
ids:
  tdv: mehmed-serif-efendi
sources:
  - work: kahhala
    at: 10/67
    for:
      - name
      - died
  - work: hadiyya
    at: 2/347
    for:
      - name
      - died
  - work: tdv
    at: mehmed-serif-efendi
    for:
      - name
      - died
review:
  status: model-labelled
