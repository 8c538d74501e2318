id: al-akhfash-al-awsat
name:
  ar: الأخفش الأوسط
  en: al-Akhfash al-Awsat
  translit: al-Akhfash al-Awsaṭ
died: 215
prominence: 3
fields:
  - grammarian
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
  - work: kahhala
    at: 4/231
    for:
      - name
      - died
  - work: hadiyya
    at: 1/388
    for:
      - name
    says:
      died: 221
  - work: zirikli
    at: الأخفش الأوسط
    for:
      - name
      - died
  - work: tdv
    at: ahfes-el-evsat
    for:
      - name
      - died
      - teachers
  - work: shamela
    for:
      - died
review:
  status: model-labelled
