id: al-husayn-al-warthilani
name:
  ar: الحسين الورثيلاني
  en: al-Husayn al-Warthilani
  translit: al-Ḥusayn al-Warthīlānī
born: 1125
died: 1193
prominence: 2
school: maliki
fields:
  - traveller
  - sufi
regions:
  - maghrib
aliases:
  full:
    - الحسين بن محمد السعيد
ids:
  openiti: 1193HusaynWarthilani
  tdv: versilani-huseyin-b-muhammed
sources:
  - work: kahhala
    at: 4/51
    for:
      - name
      - born
      - died
  - work: openiti
    at: 1193HusaynWarthilani
    for:
      - name
      - died
  - work: tdv
    at: versilani-huseyin-b-muhammed
    for:
      - name
      - died
review:
  status: model-labelled
