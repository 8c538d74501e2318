id: ahmad-ibn-khalil-al-subki
name:
  ar: أحمد بن خليل السبكي
  en: Ahmad ibn Khalil al-Subki
  translit: Aḥmad ibn Khalīl al-Subkī
died: 1032
prominence: 1
school: shafii
regions:
  - egypt
aliases:
  full:
    - أحمد بن خليل
  laqab:
    - شهاب الدين
  nisba:
    - المصري
sources:
  - work: kahhala
    at: 1/215
    for:
      - name
      - died
  - work: hadiyya
    at: 1/155
    for:
      - name
      - died
review:
  status: model-labelled
