id: muhibb-al-din-ibn-al-imam
name:
  ar: محب الدين ابن الإمام
  en: Muhibb al-Din Ibn al-Imam
  translit: Muḥibb al-Dīn Ibn al-Imām
died: 1062
prominence: 1
school: hanafi
aliases:
  full:
    - محمد بن أحمد بن محمد
  kunya:
    - أبو الفضل
  nisba:
    - الدمشقي
sources:
  - work: kahhala
    at: 9/5
    for:
      - name
      - died
  - work: hadiyya
    at: 2/286
    for:
      - name
      - died
review:
  status: model-labelled
