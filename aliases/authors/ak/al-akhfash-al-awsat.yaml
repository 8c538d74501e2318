id: al-akhfash-al-awsat
name:
  ar: الأخفش الأوسط
  en: al-Akhfash al-Awsat
  translit: al-Akhfash al-Awsaṭ
died: 215
prominence: 3
regions:
  - iraq
teachers:
  - sibawayh
aliases:
  known-as:
    - الأخفش
  full:
    - سعيد بن مسعدة
  kunya:
    - أبو الحسن
  nisba:
    - المجاشعي
    - البلخي
    - البصري
ids:
  shamela: 864
  openiti: 0215AkhfashAwsat
  wikidata: Q12183327
  tdv: ahfes-el-evsat
note: Basran grammarian who transmitted Sibawayh's book, the one usually meant by al-Akhfash.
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
