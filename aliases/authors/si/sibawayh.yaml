id: sibawayh
name:
  ar: سيبويه
  en: Sibawayh
  translit: Sībawayh
died: about 180
prominence: 4
fields:
  - grammarian
regions:
  - iraq
teachers:
  - al-khalil-ibn-ahmad
aliases:
  known-as:
    - Sibawayhi
  full:
    - عمرو بن عثمان بن قنبر
  kunya:
    - أبو بشر
  nisba:
    - البصري
    - الحارثي
ids:
  shamela: 347
  openiti: 0180Sibawayhi
  wikidata: Q983355
  tdv: sibeveyhi
note: Persian grammarian of Basra, author of the first comprehensive grammar of Arabic.
sources:
  - work: kahhala
    at: 8/10
    for:
      - name
    says:
      died: 180
  - work: hadiyya
    at: 1/802
    for:
      - name
    says:
      died: 177
  - work: tdv
    at: sibeveyhi
    for:
      - name
      - teachers
review:
  status: model-labelled
