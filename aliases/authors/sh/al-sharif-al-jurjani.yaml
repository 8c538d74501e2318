id: al-sharif-al-jurjani
name:
  ar: الشريف الجرجاني
  en: al-Sharif al-Jurjani
  translit: al-Sharīf al-Jurjānī
born: 740
died: 816
prominence: 4
school: hanafi
tradition: sunni
fields:
  - theologian
  - logician
regions:
  - iran
  - central-asia
teachers:
  - al-babarti
aliases:
  known-as:
    - الجرجاني
    - السيد الشريف
    - السيد الشريف الجرجاني
  full:
    - علي بن محمد بن علي
  kunya:
    - أبو الحسن
  laqab:
    - زين الدين
  nisba:
    - الجرجاني
    - الحسيني
    - الحنفي
ids:
  shamela: 884
  openiti: 0816IbnMuhammadSharifJurjani
  wikidata: Q3063378
  viaf: "19930855"
  lc: n88286025
  tdv: curcani-seyyid-serif
note: Theologian and logician of Shiraz, not the rhetorician Abd al-Qahir al-Jurjani.
sources:
  - work: kahhala
    at: 7/216
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 1/728
    for:
      - name
      - born
      - died
      - school
  - work: zirikli
    at: الجرجاني
    for:
      - name
      - born
      - died
  - work: tdv
    at: curcani-seyyid-serif
    for:
      - name
      - died
      - teachers
  - work: shamela
    for:
      - died
review:
  status: model-labelled
