id: muhammad-baqir-al-sabzawari
name:
  ar: محمد باقر السبزواري
  en: Muhammad Baqir al-Sabzawari
died: 1090
prominence: 2
school: jafari
tradition: twelver
regions:
  - iran
aliases:
  known-as:
    - المحقق السبزواري
ids:
  openiti: 1090MuhammadBaqirSabzawari
  tdv: sebzevari-muhammed-bakir
sources:
  - work: tdv
    for:
      - died
review:
  status: model-labelled
