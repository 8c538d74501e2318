id: abd-al-zahir-ibn-nashwan
name:
  ar: عبد الظاهر بن نشوان
  en: Abd al-Zahir ibn Nashwan
  translit: ʻAbd al-Ẓāhir ibn Nashwān
died: 649
prominence: 1
fields:
  - reciter
regions:
  - egypt
aliases:
  full:
    - عبد الظاهر بن نشوان بن عبد الظاهر
  kunya:
    - أبو محمد
  laqab:
    - رشيد الدين
  nisba:
    - الجذامي
sources:
  - work: kahhala
    at: 5/238
    for:
      - name
      - died
  - work: hadiyya
    at: 1/575
    for:
      - name
    says:
      died: 646
  - work: fihrist
    at: person_f3893
    for:
      - name
review:
  status: model-labelled
