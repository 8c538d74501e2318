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
  tdv: kutbuddin-el-halebi
sources:
  - work: kahhala
    at: 5/318
    for:
      - name
      - died
  - work: hadiyya
    at: 1/610
    for:
      - name
      - died
  - work: tdv
    at: kutbuddin-el-halebi
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
