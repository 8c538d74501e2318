id: qadi-zadah-shams-al-din
name:
  ar: شمس الدين قاضي زاده
  en: Shams al-Din Qadi Zadah
died: 988
prominence: 2
school: hanafi
aliases:
  known-as:
    - قاضي زاده
  full:
    - أحمد بن محمود
  laqab:
    - شمس الدين
  nisba:
    - الأدرنوي
    - الرومي
    - الحنفي
ids:
  shamela: 2760
sources:
  - work: kahhala
    at: 2/171
    for:
      - name
      - died
  - work: hadiyya
    at: 1/148
    for:
      - name
      - died
      - school
  - work: shamela
    for:
      - died
review:
  status: model-labelled
