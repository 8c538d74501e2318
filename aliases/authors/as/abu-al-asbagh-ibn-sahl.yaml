id: abu-al-asbagh-ibn-sahl
name:
  ar: أبو الأصبغ ابن سهل
  en: Abu al-Asbagh Ibn Sahl
born: 413
died: 486
prominence: 2
school: maliki
regions:
  - andalus
aliases:
  full:
    - عيسى بن سهل بن عبد الله
  kunya:
    - أبو الأصبغ
  nisba:
    - الأسدي
    - الجياني
    - القرطبي
ids:
  shamela: 2692
  openiti: 0486AbuAsbaghGharnati
  tdv: isa-b-sehl
sources:
  - work: kahhala
    at: 8/25
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/807
    for:
      - born
      - died
  - work: tdv
    at: isa-b-sehl
    for:
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
