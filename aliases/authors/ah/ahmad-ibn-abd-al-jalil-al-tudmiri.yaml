id: ahmad-ibn-abd-al-jalil-al-tudmiri
name:
  ar: أحمد بن عبد الجليل التدميري
  en: Ahmad ibn Abd al-Jalil al-Tudmiri
  translit: Aḥmad ibn ʻAbd al-Jalīl al-Tudmīrī
died: 555
prominence: 1
fields:
  - philologist
  - grammarian
aliases:
  full:
    - أحمد بن عبد الجليل
  kunya:
    - أبو العباس
sources:
  - work: kahhala
    at: 1/260
    for:
      - name
      - died
  - work: hadiyya
    at: 1/85
    for:
      - name
      - died
review:
  status: model-labelled
