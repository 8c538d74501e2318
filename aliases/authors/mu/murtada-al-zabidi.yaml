id: murtada-al-zabidi
name:
  ar: مرتضى الزبيدي
  en: Murtada al-Zabidi
  translit: Murtaḍá al-Zabīdī
born: 1145
died: 1205
prominence: 4
school: hanafi
tradition: sunni
fields:
  - philologist
  - traditionist
regions:
  - egypt
  - yemen
teachers:
  - shah-wali-allah
aliases:
  known-as:
    - الزبيدي
  full:
    - محمد بن محمد بن عبد الرزاق
  kunya:
    - أبو الفيض
  laqab:
    - مرتضى
  nisba:
    - الزبيدي
    - الحسيني
    - البلكرامي
    - الحنفي
ids:
  shamela: 906
  openiti: 1205MurtadaZabidi
  wikidata: Q4120098
  viaf: "90055027"
  tdv: zebidi-muhammed-murtaza
note: Indian-born lexicographer and traditionist who settled in Cairo.
sources:
  - work: kahhala
    at: 11/282
    for:
      - born
      - died
  - work: hadiyya
    at: 2/347
    for:
      - name
      - born
      - died
      - school
  - work: zirikli
    at: مرتضى الزبيدي
    for:
      - name
      - born
      - died
  - work: tdv
    at: zebidi-muhammed-murtaza
    for:
      - name
      - born
      - died
      - teachers
  - work: shamela
    for:
      - died
review:
  status: model-labelled
