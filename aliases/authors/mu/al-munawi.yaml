id: al-munawi
name:
  ar: عبد الرؤوف المناوي
  en: Abd al-Ra'uf al-Munawi
  translit: ʻAbd al-Raʼūf al-Munāwī
born: 952
died: 1031
prominence: 4
school: shafii
tradition: sunni
fields:
  - traditionist
regions:
  - egypt
teachers:
  - shams-al-din-al-ramli
  - al-sharani
aliases:
  known-as:
    - المناوي
  full:
    - محمد عبد الرؤوف بن تاج العارفين بن علي
  laqab:
    - زين الدين
  nisba:
    - المناوي
    - الحدادي
    - القاهري
    - الشافعي
ids:
  shamela: 423
  openiti: 1031CabdRaufMunawi
  wikidata: Q3594807
  viaf: "295913816"
note: Hadith commentator and Sufi biographer of Cairo.
sources:
  - work: kahhala
    at: 10/166
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/510
    for:
      - died
      - school
  - work: zirikli
    at: المناوي
    for:
      - name
      - born
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
