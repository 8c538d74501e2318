id: umar-al-ruhawi-al-waiz
name:
  ar: عمر الرهاوي الواعظ
  en: Umar al-Ruhawi al-Wa'iz
died: about 1115
prominence: 1
fields:
  - preacher
aliases:
  full:
    - عمر بن محمد
  nisba:
    - الرهاوي
sources:
  - work: kahhala
    at: 7/310
    for:
      - name
    says:
      died: 1115
  - work: hadiyya
    at: 1/798
    for:
      - name
      - died
review:
  status: model-labelled
