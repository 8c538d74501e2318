id: al-sakkaki
name:
  ar: السكاكي
  en: al-Sakkaki
  translit: al-Sakkākī
born: 555
died: 626
prominence: 3
school: hanafi
fields:
  - rhetorician
  - grammarian
regions:
  - central-asia
aliases:
  full:
    - يوسف بن أبي بكر بن محمد
  kunya:
    - أبو يعقوب
  laqab:
    - سراج الدين
  nisba:
    - السكاكي
    - الخوارزمي
    - الحنفي
ids:
  shamela: 886
  openiti: 0626IbnMuhammadKhwarazmiSakkaki
  wikidata: Q719328
  viaf: "61532835"
  tdv: sekkaki-ebu-yakub
sources:
  - work: kahhala
    at: 13/282
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 2/553
    for:
      - name
      - born
      - died
      - school
  - work: tdv
    at: sekkaki-ebu-yakub
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
