id: abu-amr-ibn-al-ala
name:
  ar: أبو عمرو بن العلاء
  en: Abu Amr ibn al-Ala
  translit: Abū ʻAmr ibn al-ʻAlāʼ
died: 154
prominence: 3
fields:
  - reciter
  - philologist
regions:
  - iraq
aliases:
  full:
    - أبو عمرو بن العلاء بن عمار
  nisba:
    - المازني
    - البصري
ids:
  tdv: ebu-amr-b-ala
sources:
  - work: taqrib
    at: "8271"
    for:
      - name
      - aliases
      - died
  - work: tdv
    at: ebu-amr-b-ala
    for:
      - name
      - died
review:
  status: model-labelled
