id: fakhr-al-din-al-turayhi
name:
  ar: فخر الدين الطريحي
  en: Fakhr al-Din al-Turayhi
born: 979
died: 1085
prominence: 2
tradition: twelver
regions:
  - iraq
aliases:
  full:
    - فخر الدين بن محمد علي بن أحمد
ids:
  openiti: 1085FakhrDinTurayhi
  tdv: turayhi
sources:
  - work: kahhala
    at: 8/55
    for:
      - name
      - aliases
      - born
      - died
  - work: hadiyya
    at: 1/432
    for:
      - name
      - died
  - work: tdv
    at: turayhi
    for:
      - died
review:
  status: model-labelled
