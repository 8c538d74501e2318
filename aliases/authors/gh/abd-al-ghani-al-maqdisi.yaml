id: abd-al-ghani-al-maqdisi
name:
  ar: عبد الغني المقدسي
  en: Abd al-Ghani al-Maqdisi
  translit: ʻAbd al-Ghanī al-Maqdisī
born: 541
died: 600
prominence: 4
school: hanbali
tradition: sunni
theology: athari
fields:
  - traditionist
regions:
  - syria
  - egypt
teachers:
  - abu-tahir-al-silafi
  - abd-al-qadir-al-jilani
aliases:
  full:
    - عبد الغني بن عبد الواحد بن علي بن سرور
  kunya:
    - أبو محمد
  laqab:
    - تقي الدين
  nisba:
    - المقدسي
    - الجماعيلي
    - الدمشقي
    - الحنبلي
ids:
  shamela: 254
  openiti: 0600CabdGhaniMaqdisi
  wikidata: Q423563
  lc: n84010934
  tdv: cemmaili
note: Hanbali traditionist of Damascus, compiler of Umdat al-Ahkam.
sources:
  - work: kahhala
    at: 5/275
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 1/589
    for:
      - name
      - born
      - died
      - school
  - work: zirikli
    at: عبد الغني المقدسي
    for:
      - name
      - born
      - died
  - work: tdv
    at: cemmaili
    for:
      - died
      - teachers
  - work: shamela
    for:
      - died
review:
  status: model-labelled
