id: muhammad-baqir-al-sabzawari
name:
  ar: محمد باقر السبزواري
  en: Muhammad Baqir al-Sabzawari
born: 1017
died: 1090
prominence: 2
school: jafari
tradition: twelver
regions:
  - iran
aliases:
  known-as:
    - المحقق السبزواري
  full:
    - محمد باقر بن محمد مؤمن
ids:
  openiti: 1090MuhammadBaqirSabzawari
  tdv: sebzevari-muhammed-bakir
sources:
  - work: kahhala
    at: 9/95
    for:
      - name
      - aliases
      - born
      - died
  - work: hadiyya
    at: 2/297
    for:
      - name
      - died
  - work: tdv
    at: sebzevari-muhammed-bakir
    for:
      - name
      - died
review:
  status: model-labelled
