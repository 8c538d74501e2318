id: ibn-al-tahhan-al-ishbili
name:
  ar: ابن الطحان الإشبيلي
  en: Ibn al-Tahhan al-Ishbili
  translit: Ibn al-Ṭaḥḥān al-Ishbīlī
died: about 560
prominence: 2
fields:
  - reciter
regions:
  - andalus
aliases:
  known-as:
    - ابن الطحان
  full:
    - عبد العزيز بن علي بن محمد
  kunya:
    - أبو الأصبغ
  nisba:
    - السماتي
ids:
  tdv: ibnut-tahhan
sources:
  - work: kahhala
    at: 5/254
    for:
      - name
    says:
      died: 559
  - work: hadiyya
    at: 1/579
    for:
      - name
    says:
      died: 559
  - work: tdv
    at: ibnut-tahhan
    for:
      - name
review:
  status: model-labelled
