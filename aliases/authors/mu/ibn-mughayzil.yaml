id: ibn-mughayzil
name:
  ar: ابن مغيزل
  en: Ibn Mughayzil
born: 865
died: after 894
prominence: 1
fields:
  - sufi
regions:
  - egypt
aliases:
  full:
    - عبد القادر بن الحسين بن علي
  kunya:
    - أبو الفضل
  nisba:
    - الشاذلي
sources:
  - work: kahhala
    at: 5/286
    for:
      - name
      - born
    says:
      died: 894
  - work: hadiyya
    at: 1/597
    for:
      - name
review:
  status: model-labelled
