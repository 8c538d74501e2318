id: waysi-al-rumi
name:
  ar: ويسي الرومي
  en: Waysi al-Rumi
  translit: Waysī al-Rūmī
born: 969
died: 1037
prominence: 2
fields:
  - litterateur
  - poet
regions:
  - anatolia
aliases:
  full:
    - أويس بن محمد
  regional:
    - Veysî
ids:
  tdv: veysi
sources:
  - work: kahhala
    at: 3/27
    for:
      - name
      - died
  - work: hadiyya
    at: 1/228
    for:
      - name
      - born
      - died
  - work: tdv
    at: veysi
    for:
      - name
      - born
      - died
  - work: fihrist
    at: person_264520218
    for:
      - name
review:
  status: model-labelled
