id: maymuna-bint-al-harith
name:
  ar: ميمونة بنت الحارث
  en: Maymuna bint al-Harith
  translit: Maymūnah bint al-Ḥārith
died: 51
prominence: 3
regions:
  - hijaz
aliases:
  nisba:
    - الهلالية
ids:
  tdv: meymune
sources:
  - work: taqrib
    at: "8688"
    for:
      - name
  - work: tdv
    at: meymune
    for:
      - died
review:
  status: model-labelled
