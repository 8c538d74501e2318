id: nur-al-din-ibn-ghanim-al-maqdisi
name:
  ar: نور الدين ابن غانم المقدسي
  en: Nur al-Din Ibn Ghanim al-Maqdisi
  translit: Nūr al-Dīn Ibn Ghānim al-Maqdisī
born: 920
died: 1004
prominence: 2
school: hanafi
fields:
  - jurist
regions:
  - egypt
aliases:
  known-as:
    - ابن غانم المقدسي
  full:
    - علي بن محمد
  nisba:
    - الخزرجي
ids:
  tdv: ibn-ganim-nureddin
sources:
  - work: kahhala
    at: 7/195
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/750
    for:
      - name
      - born
      - died
  - work: tdv
    at: ibn-ganim-nureddin
    for:
      - name
      - died
  - work: fihrist
    at: person_90046751
    for:
      - name
review:
  status: model-labelled
