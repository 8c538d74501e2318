id: muin-al-din-al-nakzawi
name:
  ar: معين الدين النكزاوي
  en: Mu'in al-Din al-Nakzawi
  translit: Muʻīn al-Dīn al-Nakzāwī
born: 614
died: 683
prominence: 1
fields:
  - reciter
regions:
  - egypt
aliases:
  full:
    - عبد الله بن محمد بن عبد الله
  nisba:
    - الإسكندراني
sources:
  - work: kahhala
    at: 6/129
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/462
    for:
      - name
      - born
      - died
review:
  status: model-labelled
