id: mahmud-sami-al-barudi
name:
  ar: محمود سامي البارودي
  en: Mahmud Sami al-Barudi
  translit: Maḥmūd Sāmī al-Bārūdī
born: 1255
died: 1322
prominence: 4
fields:
  - poet
regions:
  - egypt
ids:
  tdv: barudi-mahmud-sami-pasa
sources:
  - work: kahhala
    at: 12/165
    for:
      - name
      - born
      - died
  - work: tdv
    at: barudi-mahmud-sami-pasa
    for:
      - name
review:
  status: model-labelled
