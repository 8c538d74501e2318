id: khwajah-zadah-al-bursawi
name:
  ar: خواجه زاده البرسوي
  en: Khwajah Zadah al-Bursawi
  translit: Khwājah Zādah al-Bursawī
died: 893
prominence: 2
school: hanafi
fields:
  - theologian
regions:
  - anatolia
aliases:
  known-as:
    - خواجه زاده
  full:
    - مصطفى بن يوسف بن صالح
  laqab:
    - مصلح الدين
  regional:
    - Hocazâde Muslihuddin Efendi
ids:
  tdv: hocazade-muslihuddin-efendi
sources:
  - work: kahhala
    at: 12/290
    for:
      - name
      - died
  - work: hadiyya
    at: 2/433
    for:
      - name
      - died
  - work: tdv
    at: hocazade-muslihuddin-efendi
    for:
      - name
      - died
review:
  status: model-labelled
