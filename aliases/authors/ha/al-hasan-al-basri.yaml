id: al-hasan-al-basri
name:
  ar: الحسن البصري
  en: al-Hasan al-Basri
  translit: al-Ḥasan al-Baṣrī
born: 21
died: 110
prominence: 5
fields:
  - preacher
  - ascetic
  - jurist
regions:
  - iraq
aliases:
  full:
    - الحسن بن يسار
    - الحسن بن أبي الحسن
  kunya:
    - أبو سعيد
  nisba:
    - البصري
ids:
  shamela: 1623
  openiti: 0110HasanBasri
  wikidata: Q293500
  tdv: hasan-i-basri
note: Successor, preacher and ascetic of Basra.
sources:
  - work: hadiyya
    at: 1/265
    for:
      - name
      - died
  - work: tdv
    at: hasan-i-basri
    for:
      - name
      - born
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
