id: qutb-al-din-al-yunini
name:
  ar: قطب الدين اليونيني
  en: Qutb al-Din al-Yunini
born: 640
died: 726
prominence: 2
aliases:
  full:
    - موسى بن محمد بن أحمد
  kunya:
    - أبو الفتح
  laqab:
    - قطب الدين
  nisba:
    - اليونيني
    - البعلبكي
ids:
  shamela: 741
  openiti: 0726Yunini
  wikidata: Q12233266
  tdv: yunini-kutbuddin
sources:
  - work: kahhala
    at: 13/45
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 2/479
    for:
      - name
    says:
      died: 736
  - work: zirikli
    at: اليونيني
    for:
      - name
      - born
      - died
  - work: tdv
    at: yunini-kutbuddin
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
