id: ghars-al-din-ibn-al-naqib-al-halabi
name:
  ar: غرس الدين ابن النقيب الحلبي
  en: Ghars al-Din Ibn al-Naqib al-Halabi
died: 971
prominence: 1
fields:
  - mathematician
  - astronomer
  - physician
regions:
  - syria
  - anatolia
aliases:
  full:
    - خليل بن أحمد
ids:
  tdv: ibnun-nakib-el-halebi
sources:
  - work: tdv
    at: ibnun-nakib-el-halebi
    for:
      - name
      - died
review:
  status: model-labelled
