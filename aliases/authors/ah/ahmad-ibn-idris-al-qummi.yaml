id: ahmad-ibn-idris-al-qummi
name:
  ar: أحمد بن إدريس القمي
  en: Ahmad ibn Idris al-Qummi
  translit: Aḥmad ibn Idrīs al-Qummī
died: 306
prominence: 1
tradition: twelver
fields:
  - traditionist
regions:
  - iran
aliases:
  full:
    - أحمد بن إدريس بن أحمد
  kunya:
    - أبو علي
  nisba:
    - الأشعري
sources:
  - work: kahhala
    at: 1/157
    for:
      - name
      - died
  - work: hadiyya
    at: 1/56
    for:
      - name
      - died
review:
  status: model-labelled
