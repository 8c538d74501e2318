id: qutb-al-din-al-halabi
name:
  ar: قطب الدين الحلبي
  en: Qutb al-Din al-Halabi
died: 735
prominence: 2
aliases:
  known-as:
    - القطب الحلبي
  full:
    - عبد الكريم بن عبد النور
ids:
  shamela: 3149
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
