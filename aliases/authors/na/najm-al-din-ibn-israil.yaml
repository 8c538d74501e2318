id: najm-al-din-ibn-israil
name:
  ar: نجم الدين ابن إسرائيل
  en: Najm al-Din Ibn Isra'il
  translit: Najm al-Dīn Ibn Isrāʼīl
born: 603
died: 677
prominence: 2
fields:
  - poet
  - sufi
regions:
  - syria
aliases:
  full:
    - محمد بن سوار بن إسرائيل
  kunya:
    - أبو المعالي
  nisba:
    - الشيباني
    - الدمشقي
ids:
  tdv: ibn-israil
sources:
  - work: kahhala
    at: 10/58
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 2/133
    for:
      - name
      - born
      - died
  - work: tdv
    at: ibn-israil
    for:
      - name
      - born
      - died
review:
  status: model-labelled
