id: abu-al-ala-al-faradi
name:
  ar: أبو العلاء الفرضي
  en: Abu al-Ala al-Faradi
  translit: Abū al-ʻAlāʼ al-Faraḍī
born: 644
died: 700
prominence: 2
school: hanafi
fields:
  - jurist
  - traditionist
aliases:
  full:
    - محمود بن أبي بكر
  laqab:
    - شمس الدين
  nisba:
    - الكلاباذي
    - البخاري
ids:
  tdv: kelabazi-mahmud-b-ebu-bekir
sources:
  - work: kahhala
    at: 12/155
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 2/406
    for:
      - name
      - born
      - died
  - work: tdv
    at: kelabazi-mahmud-b-ebu-bekir
    for:
      - name
      - born
      - died
  - work: fihrist
    at: person_28700189
    for:
      - name
review:
  status: model-labelled
