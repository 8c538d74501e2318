id: ibn-unayn
name:
  ar: ابن عنين
  en: Ibn Unayn
  translit: Ibn ʻUnayn
born: 549
died: 630
prominence: 2
fields:
  - poet
regions:
  - syria
aliases:
  full:
    - محمد بن نصر الله
  kunya:
    - أبو المحاسن
  laqab:
    - شرف الدين
  nisba:
    - الأنصاري
    - الدمشقي
ids:
  openiti: 0630IbnCunayn
  tdv: ibn-uneyn
sources:
  - work: kahhala
    at: 12/79
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 2/113
    for:
      - name
      - born
      - died
  - work: openiti
    at: 0630IbnCunayn
    for:
      - name
      - died
  - work: tdv
    at: ibn-uneyn
    for:
      - name
      - died
  - work: fihrist
    at: person_72201328
    for:
      - name
review:
  status: model-labelled
