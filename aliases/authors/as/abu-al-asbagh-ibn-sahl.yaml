id: abu-al-asbagh-ibn-sahl
name:
  ar: أبو الأصبغ ابن سهل
  en: Abu al-Asbagh Ibn Sahl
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
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
