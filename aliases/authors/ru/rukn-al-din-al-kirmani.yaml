id: rukn-al-din-al-kirmani
name:
  ar: ركن الدين الكرماني
  en: Rukn al-Din al-Kirmani
  translit: Rukn al-Dīn al-Kirmānī
born: 457
died: 543
prominence: 2
school: hanafi
fields:
  - jurist
regions:
  - khurasan
aliases:
  full:
    - عبد الرحمن بن محمد بن أميرويه
  kunya:
    - أبو الفضل
ids:
  tdv: kirmani-rukneddin
sources:
  - work: kahhala
    at: 6/111
    for:
      - name
      - born
      - died
  - work: kahhala
    at: 5/172
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/519
    for:
      - name
      - born
      - died
  - work: tdv
    at: kirmani-rukneddin
    for:
      - name
      - died
review:
  status: model-labelled
