id: muhyi-al-din-ibn-al-jawzi
name:
  ar: محيي الدين ابن الجوزي
  en: Muhyi al-Din Ibn al-Jawzi
  translit: Muḥyī al-Dīn Ibn al-Jawzī
born: 580
died: 656
prominence: 2
school: hanbali
fields:
  - jurist
  - statesman
regions:
  - iraq
aliases:
  full:
    - يوسف بن عبد الرحمن بن علي
  kunya:
    - أبو محمد
  nisba:
    - البغدادي
ids:
  tdv: ibnul-cevzi-ebu-muhammed
sources:
  - work: kahhala
    at: 13/307
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 2/555
    for:
      - name
      - died
  - work: tdv
    at: ibnul-cevzi-ebu-muhammed
    for:
      - name
      - died
review:
  status: model-labelled
