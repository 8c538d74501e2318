id: al-khatib-al-baghdadi
name:
  ar: الخطيب البغدادي
  en: al-Khatib al-Baghdadi
  translit: al-Khaṭīb al-Baghdādī
born: 392
died: 463
prominence: 4
school: shafii
tradition: sunni
fields:
  - traditionist
  - historian
regions:
  - iraq
teachers:
  - abu-nuaym-al-isbahani
  - ibn-al-mahamili
aliases:
  known-as:
    - الخطيب
  full:
    - أحمد بن علي بن ثابت
  kunya:
    - أبو بكر
  laqab:
    - الخطيب
  nisba:
    - البغدادي
    - الشافعي
ids:
  shamela: 246
  openiti: 0463KhatibBaghdadi
  wikidata: Q557961
  viaf: "69222089"
  tdv: hatib-el-bagdadi
note: Historian of Baghdad and systematizer of the hadith sciences.
sources:
  - work: kahhala
    at: 2/3
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/79
    for:
      - name
      - born
      - died
      - school
  - work: zirikli
    at: الخطيب البغدادي
    for:
      - name
      - born
      - died
  - work: tdv
    at: hatib-el-bagdadi
    for:
      - name
      - died
      - teachers
  - work: shamela
    for:
      - died
review:
  status: model-labelled
