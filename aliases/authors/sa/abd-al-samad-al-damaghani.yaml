id: abd-al-samad-al-damaghani
name:
  ar: عبد الصمد الدامغاني
  en: Abd al-Samad al-Damaghani
died: after 967
prominence: 1
fields:
  - theologian
aliases:
  full:
    - عبد الصمد بن عبد الله
  laqab:
    - شمس الدين
  nisba:
    - العلوي
    - الدامغاني
sources:
  - work: kahhala
    at: 5/235
    for:
      - name
    says:
      died: alive in 967
  - work: hadiyya
    at: 1/574
    for:
      - name
review:
  status: model-labelled
