id: ibn-al-munayyir
name:
  ar: ابن المنير
  en: Ibn al-Munayyir
  translit: Ibn al-Munayyir
born: 620
died: 683
prominence: 3
school: maliki
tradition: sunni
fields:
  - exegete
  - jurist
regions:
  - egypt
aliases:
  known-as:
    - ناصر الدين ابن المنير
  full:
    - أحمد بن محمد بن منصور
  kunya:
    - أبو العباس
  laqab:
    - ناصر الدين
  nisba:
    - الجذامي
    - الإسكندراني
ids:
  shamela: 1630
  openiti: 0683IbnMunayyir
  tdv: ibnul-muneyyir
sources:
  - work: kahhala
    at: 2/161
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 1/99
    for:
      - name
      - born
      - died
      - school
  - work: tdv
    at: ibnul-muneyyir
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
