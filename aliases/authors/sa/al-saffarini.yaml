id: al-saffarini
name:
  ar: السفاريني
  en: al-Saffarini
  translit: al-Saffārīnī
born: 1114
died: 1188
prominence: 3
school: hanbali
tradition: sunni
theology: athari
fields:
  - traditionist
  - theologian
regions:
  - palestine
teachers:
  - abd-al-ghani-al-nabulusi
  - al-ajluni
aliases:
  full:
    - محمد بن أحمد بن سالم
  kunya:
    - أبو العون
  laqab:
    - شمس الدين
  nisba:
    - السفاريني
    - النابلسي
    - الحنبلي
ids:
  shamela: 656
  openiti: 1188ShamsDinSaffarini
  wikidata: Q12240064
  viaf: "90049078"
  lc: n85212066
  tdv: seffarini
sources:
  - work: kahhala
    at: 8/262
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 2/340
    for:
      - name
      - died
      - school
  - work: tdv
    at: seffarini
    for:
      - name
      - died
      - teachers
  - work: shamela
    for:
      - died
review:
  status: model-labelled
