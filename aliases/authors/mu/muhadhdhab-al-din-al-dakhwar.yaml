id: muhadhdhab-al-din-al-dakhwar
name:
  ar: مهذب الدين الدخوار
  en: Muhadhdhab al-Din al-Dakhwar
  translit: Muhadhdhab al-Dīn al-Dakhwār
born: 565
died: 628
prominence: 2
fields:
  - physician
regions:
  - syria
aliases:
  full:
    - عبد الرحيم بن علي بن حامد
  kunya:
    - أبو محمد
  nisba:
    - الدمشقي
ids:
  tdv: dahvar
sources:
  - work: kahhala
    at: 5/155
    for:
      - name
      - born
    says:
      died: 627
  - work: kahhala
    at: 5/209
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/560
    for:
      - name
      - born
      - died
  - work: tdv
    at: dahvar
    for:
      - name
      - died
  - work: fihrist
    at: person_90045976
    for:
      - name
review:
  status: model-labelled
