id: ahmad-al-buni
name:
  ar: أحمد البوني
  en: Ahmad al-Buni
  translit: Aḥmad al-Būnī
died: about 622
prominence: 3
fields:
  - sufi
regions:
  - maghrib
  - egypt
aliases:
  known-as:
    - البوني
  full:
    - أحمد بن علي بن يوسف
  kunya:
    - أبو العباس
  nisba:
    - البوني
    - القرشي
ids:
  viaf: "27877669"
  tdv: buni-ahmed-b-ali
sources:
  - work: kahhala
    at: 2/25
    for:
      - name
    says:
      died: 622
  - work: hadiyya
    at: 1/90
    for:
      - name
    says:
      died: 622
  - work: tdv
    at: buni-ahmed-b-ali
    for:
      - name
review:
  status: model-labelled
