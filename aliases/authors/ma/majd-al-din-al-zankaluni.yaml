id: majd-al-din-al-zankaluni
name:
  ar: مجد الدين الزنكلوني
  en: Majd al-Din al-Zankaluni
  translit: Majd al-Dīn al-Zankalūnī
died: 740
prominence: 2
school: shafii
fields:
  - jurist
regions:
  - egypt
aliases:
  full:
    - أبو بكر بن إسماعيل بن عبد العزيز
  nisba:
    - المصري
sources:
  - work: kahhala
    at: 3/58
    for:
      - name
      - died
  - work: hadiyya
    at: 1/235
    for:
      - name
      - died
  - work: fihrist
    at: person_f4449
    for:
      - name
review:
  status: model-labelled
