id: nizam-al-din-ahmad-al-harawi
name:
  ar: نظام الدين أحمد الهروي
  en: Nizam al-Din Ahmad al-Harawi
died: 1003
prominence: 2
regions:
  - south-asia
ids:
  tdv: nizameddin-ahmed-herevi
sources:
  - work: hadiyya
    at: 1/150
    for:
      - name
      - died
  - work: tdv
    at: nizameddin-ahmed-herevi
    for:
      - name
      - died
review:
  status: model-labelled
