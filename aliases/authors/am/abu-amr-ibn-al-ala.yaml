id: abu-amr-ibn-al-ala
name:
  ar: أبو عمرو بن العلاء
  en: Abu Amr ibn al-Ala
  translit: Abū ʻAmr ibn al-ʻAlāʼ
died: 154
prominence: 3
regions:
  - iraq
aliases:
  nisba:
    - المازني
    - البصري
ids:
  tdv: ebu-amr-b-ala
sources:
  - work: tdv
    for:
      - died
review:
  status: model-labelled
