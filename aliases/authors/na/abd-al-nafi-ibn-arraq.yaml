id: abd-al-nafi-ibn-arraq
name:
  ar: عبد النافع ابن عراق
  en: Abd al-Nafi Ibn Arraq
  translit: ʻAbd al-Nāfiʻ Ibn ʻArrāq
born: 920
died: 962
prominence: 1
regions:
  - hijaz
aliases:
  full:
    - عبد النافع بن محمد بن علي
  nisba:
    - الدمشقي
    - الحجازي
sources:
  - work: kahhala
    at: 6/199
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/631
    for:
      - name
      - born
      - died
review:
  status: model-labelled
