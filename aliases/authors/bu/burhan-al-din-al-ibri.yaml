id: burhan-al-din-al-ibri
name:
  ar: برهان الدين العبري
  en: Burhan al-Din al-Ibri
  translit: Burhān al-Dīn al-ʻIbrī
died: 743
prominence: 2
fields:
  - legal-theorist
  - theologian
regions:
  - iran
aliases:
  full:
    - عبيد الله بن محمد
  nisba:
    - الفرغاني
    - التبريزي
ids:
  tdv: ibri
sources:
  - work: kahhala
    at: 6/136
    for:
      - name
      - died
  - work: hadiyya
    at: 1/649
    for:
      - name
      - died
  - work: tdv
    at: ibri
    for:
      - name
      - died
  - work: fihrist
    at: person_41620228
    for:
      - name
review:
  status: model-labelled
