id: al-malik-al-muazzam-isa-al-ayyubi
name:
  ar: الملك المعظم عيسى الأيوبي
  en: al-Malik al-Mu'azzam Isa al-Ayyubi
died: 624
prominence: 2
school: hanafi
regions:
  - syria
teachers:
  - abu-al-yumn-al-kindi
aliases:
  known-as:
    - الملك المعظم عيسى
  full:
    - عيسى بن محمد بن أيوب
  laqab:
    - شرف الدين
  nisba:
    - الأيوبي
ids:
  shamela: 2486
  tdv: el-melikul-muazzam
note: The Ayyubid ruler of Damascus.
sources:
  - work: kahhala
    at: 8/22
    for:
      - name
      - died
  - work: hadiyya
    at: 1/808
    for:
      - name
      - died
      - school
  - work: tdv
    at: el-melikul-muazzam
    for:
      - died
      - teachers
  - work: shamela
    for:
      - died
review:
  status: model-labelled
