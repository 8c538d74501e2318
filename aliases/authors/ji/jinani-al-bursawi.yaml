id: jinani-al-bursawi
name:
  ar: جناني البرسوي
  en: Jinani al-Bursawi
  translit: Jinānī al-Bursawī
died: 1004
prominence: 2
fields:
  - poet
regions:
  - anatolia
aliases:
  full:
    - مصطفى بن محمد
  regional:
    - Cinânî
ids:
  tdv: cinani
sources:
  - work: tdv
    at: cinani
    for:
      - name
      - died
review:
  status: model-labelled
