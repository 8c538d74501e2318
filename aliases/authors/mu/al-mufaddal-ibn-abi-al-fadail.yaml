id: al-mufaddal-ibn-abi-al-fadail
name:
  ar: المفضل بن أبي الفضائل
  en: al-Mufaddal ibn Abi al-Fada'il
died: after 759
prominence: 2
tradition: christian
fields:
  - historian
regions:
  - egypt
aliases:
  nisba:
    - المصري
ids:
  tdv: mufaddal-b-ebul-fezail
sources:
  - work: kahhala
    at: 12/315
    for:
      - name
    says:
      died: 759
  - work: tdv
    at: mufaddal-b-ebul-fezail
    for:
      - name
review:
  status: model-labelled
