id: abd-al-ghani-al-nabulusi
name:
  ar: عبد الغني النابلسي
  en: Abd al-Ghani al-Nabulusi
  translit: ʻAbd al-Ghanī al-Nābulusī
born: 1050
died: 1143
prominence: 4
school: hanafi
tradition: sunni
fields:
  - sufi
  - poet
regions:
  - syria
teachers:
  - najm-al-din-al-ghazzi
aliases:
  known-as:
    - النابلسي
  full:
    - عبد الغني بن إسماعيل بن عبد الغني
  nisba:
    - النابلسي
    - الدمشقي
    - الحنفي
ids:
  shamela: 916
  openiti: 1143CabdGhaniNabulusi
  wikidata: Q4164547
  viaf: "96969918"
  lc: n83198301
  tdv: nablusi-abdulgani-b-ismail
note: Sufi, poet, jurist and travel writer of Damascus.
sources:
  - work: kahhala
    at: 5/271
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 1/590
    for:
      - name
      - born
      - died
      - school
  - work: tdv
    at: nablusi-abdulgani-b-ismail
    for:
      - name
      - died
      - teachers
  - work: shamela
    for:
      - died
review:
  status: model-labelled
