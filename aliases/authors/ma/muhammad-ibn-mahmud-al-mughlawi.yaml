id: muhammad-ibn-mahmud-al-mughlawi
name:
  ar: محمد بن محمود المغلوي
  en: Muhammad ibn Mahmud al-Mughlawi
  translit: Muḥammad ibn Maḥmūd al-Mughlawī
died: 940
prominence: 1
school: hanafi
regions:
  - anatolia
aliases:
  full:
    - محمد بن محمود
  laqab:
    - محيي الدين
  nisba:
    - الوفائي
sources:
  - work: kahhala
    at: 12/7
    for:
      - name
      - died
  - work: hadiyya
    at: 2/234
    for:
      - name
      - died
review:
  status: model-labelled
