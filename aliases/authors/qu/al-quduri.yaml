id: al-quduri
name:
  ar: القدوري
  en: al-Quduri
  translit: al-Qudūrī
born: 362
died: 428
prominence: 4
school: hanafi
tradition: sunni
fields:
  - jurist
regions:
  - iraq
aliases:
  full:
    - أحمد بن محمد بن أحمد بن جعفر
  kunya:
    - أبو الحسين
  nisba:
    - القدوري
    - البغدادي
    - الحنفي
ids:
  shamela: 2667
  openiti: 0428AbuHusaynQuduri
  wikidata: Q12191204
  viaf: "49466676"
  tdv: kuduri
note: Head of the Hanafis of Baghdad, author of the school's best-known primer.
sources:
  - work: kahhala
    at: 2/66
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/74
    for:
      - name
      - born
      - died
  - work: tdv
    at: kuduri
    for:
      - name
      - born
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
