id: talha-ibn-ubayd-allah-al-talhi
name:
  ar: طلحة بن عبيد الله الطلحي
  en: Talha ibn Ubayd Allah al-Talhi
died: 271
prominence: 1
fields:
  - litterateur
regions:
  - iraq
aliases:
  full:
    - طلحة بن عبيد الله بن محمد بن إسماعيل بن إبراهيم
  kunya:
    - أبو إسحاق
  nisba:
    - الطلحي
    - البصري
sources:
  - work: kahhala
    at: 5/42
    for:
      - name
      - died
  - work: hadiyya
    at: 1/433
    for:
      - name
      - died
review:
  status: model-labelled
