id: abu-al-mahasin-al-husayni
name:
  ar: أبو المحاسن الحسيني
  en: Abu al-Mahasin al-Husayni
born: 715
died: 765
prominence: 2
school: shafii
aliases:
  full:
    - محمد بن علي بن الحسن بن حمزة
  laqab:
    - شمس الدين
  nisba:
    - الحسيني
    - الدمشقي
ids:
  shamela: 719
  openiti: 0765AbuMahasinHusayni
  viaf: "90074758"
  tdv: huseyni-ebul-mehasin
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
