id: imam-zada-al-bukhari
name:
  ar: إمام زاده البخاري
  en: Imam Zada al-Bukhari
born: 491
died: 573
prominence: 2
school: hanafi
fields:
  - jurist
  - preacher
regions:
  - central-asia
aliases:
  known-as:
    - إمام زاده
  full:
    - محمد بن أبي بكر
  laqab:
    - ركن الإسلام
  nisba:
    - الجوغي
    - البخاري
ids:
  tdv: imamzade-muhammed-b-ebu-bekir
sources:
  - work: kahhala
    at: 9/116
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 2/98
    for:
      - name
      - died
      - school
  - work: tdv
    at: imamzade-muhammed-b-ebu-bekir
    for:
      - name
      - died
review:
  status: model-labelled
