id: muhammad-al-bakhshi
name:
  ar: محمد البخشي
  en: Muhammad al-Bakhshi
  translit: Muḥammad al-Bakhshī
born: 1038
died: 1098
prominence: 2
school: shafii
fields:
  - sufi
regions:
  - syria
aliases:
  full:
    - محمد بن محمد بن محمد
  nisba:
    - البكفالوني
    - الحلبي
ids:
  tdv: bahsi--bahsiyye
sources:
  - work: kahhala
    at: 11/288
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 2/300
    for:
      - name
      - born
      - died
  - work: tdv
    at: bahsi--bahsiyye
    for:
      - name
      - died
review:
  status: model-labelled
