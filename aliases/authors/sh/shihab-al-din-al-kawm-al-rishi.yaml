id: shihab-al-din-al-kawm-al-rishi
name:
  ar: شهاب الدين الكوم الريشي
  en: Shihab al-Din al-Kawm al-Rishi
  translit: Shihāb al-Dīn al-Kawm al-Rīshī
died: 836
prominence: 1
fields:
  - astronomer
regions:
  - egypt
aliases:
  full:
    - أحمد بن غلام الله بن أحمد
sources:
  - work: kahhala
    at: 2/39
    for:
      - name
      - died
  - work: hadiyya
    at: 1/122
    for:
      - name
      - died
  - work: fihrist
    at: person_251093201
    for:
      - name
review:
  status: model-labelled
