id: ali-al-shaykhani-al-qadiri
name:
  ar: علي الشيخاني القادري
  en: Ali al-Shaykhani al-Qadiri
died: 1092
prominence: 1
fields:
  - sufi
aliases:
  full:
    - علي بن عبد الله
  nisba:
    - القادري
    - الشيخاني
sources:
  - work: kahhala
    at: 7/139
    for:
      - name
      - died
  - work: hadiyya
    at: 1/762
    for:
      - name
      - died
review:
  status: model-labelled
