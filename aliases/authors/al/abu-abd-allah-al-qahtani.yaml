id: abu-abd-allah-al-qahtani
name:
  ar: أبو عبد الله القحطاني
  en: Abu Abd Allah al-Qahtani
died: about 378
prominence: 2
school: maliki
aliases:
  full:
    - محمد بن صالح
  kunya:
    - أبو عبد الله
  nisba:
    - القحطاني
    - المعافري
    - الأندلسي
    - المالكي
ids:
  shamela: 2032
  openiti: 0378IbnSalihQahtani
note: The identification of the Nuniyya's poet with this man is uncertain.
sources:
  - work: kahhala
    at: 10/85
    for:
      - name
      - school
    says:
      died: 383
  - work: hadiyya
    at: 2/53
    for:
      - name
      - school
    says:
      died: 383
review:
  status: model-labelled
