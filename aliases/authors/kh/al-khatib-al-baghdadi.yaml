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
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
      - teachers
review:
  status: model-labelled
