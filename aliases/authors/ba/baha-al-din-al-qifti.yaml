id: baha-al-din-al-qifti
name:
  ar: بهاء الدين القفطي
  en: Baha al-Din al-Qifti
  translit: Bahāʼ al-Dīn al-Qifṭī
died: 697
prominence: 1
school: shafii
fields:
  - jurist
regions:
  - egypt
aliases:
  known-as:
    - ابن سيد الكل
  full:
    - هبة الله بن عبد الله بن سيد الكل
  kunya:
    - أبو القاسم
sources:
  - work: kahhala
    at: 13/140
    for:
      - name
      - died
  - work: hadiyya
    at: 2/506
    for:
      - name
      - died
review:
  status: model-labelled
