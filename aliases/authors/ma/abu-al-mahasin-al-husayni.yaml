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
  - work: kahhala
    at: 10/315
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 2/163
    for:
      - name
      - born
      - died
  - work: tdv
    at: huseyni-ebul-mehasin
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
