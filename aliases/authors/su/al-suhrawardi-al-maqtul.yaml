id: al-suhrawardi-al-maqtul
name:
  ar: السهروردي المقتول
  en: al-Suhrawardi al-Maqtul
  translit: al-Suhrawardī al-Maqtūl
born: about 549
died: 587
prominence: 4
fields:
  - philosopher
  - sufi
regions:
  - iran
  - syria
aliases:
  known-as:
    - السهروردي
  full:
    - يحيى بن حبش بن أميرك
  kunya:
    - أبو الفتوح
  laqab:
    - شهاب الدين
  nisba:
    - السهروردي
  epithet:
    - شيخ الإشراق
ids:
  viaf: "86440217"
  tdv: suhreverdi-maktul
note: Founder of Illuminationist philosophy, put to death in Aleppo.
sources:
  - work: kahhala
    at: 13/189
    for:
      - died
    says:
      born: 549
  - work: hadiyya
    at: 2/521
    for:
      - died
  - work: tdv
    at: suhreverdi-maktul
    for:
      - name
      - died
review:
  status: model-labelled
