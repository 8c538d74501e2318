id: al-shabb-al-zarif
name:
  ar: الشاب الظريف
  en: al-Shabb al-Zarif
  translit: al-Shābb al-Ẓarīf
born: 661
died: 688
prominence: 2
fields:
  - poet
regions:
  - syria
aliases:
  full:
    - محمد بن سليمان بن علي
  laqab:
    - شمس الدين
  nisba:
    - التلمساني
ids:
  openiti: 0688ShabZarif
  tdv: tilimsani-sabbuzzarif
sources:
  - work: kahhala
    at: 10/53
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 2/136
    for:
      - name
      - born
      - died
  - work: openiti
    at: 0688ShabZarif
    for:
      - name
      - died
  - work: tdv
    at: tilimsani-sabbuzzarif
    for:
      - name
      - died
review:
  status: model-labelled
