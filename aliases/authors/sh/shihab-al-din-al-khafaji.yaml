id: shihab-al-din-al-khafaji
name:
  ar: شهاب الدين الخفاجي
  en: Shihab al-Din al-Khafaji
  translit: Shihāb al-Dīn al-Khafājī
born: about 977
died: 1069
prominence: 3
school: hanafi
tradition: sunni
fields:
  - litterateur
  - philologist
regions:
  - egypt
teachers:
  - shams-al-din-al-ramli
aliases:
  known-as:
    - الشهاب الخفاجي
    - الخفاجي
  full:
    - أحمد بن محمد بن عمر
  laqab:
    - شهاب الدين
  nisba:
    - الخفاجي
    - المصري
    - الحنفي
ids:
  shamela: 711
  openiti: 1069ShihabDinKhafaji
  viaf: "100625716"
  tdv: hafaci-sehabeddin
sources:
  - work: kahhala
    at: 2/138
    for:
      - died
      - school
    says:
      born: 979
  - work: hadiyya
    at: 1/160
    for:
      - name
      - died
      - school
  - work: tdv
    at: hafaci-sehabeddin
    for:
      - name
      - died
      - teachers
  - work: shamela
    for:
      - died
review:
  status: model-labelled
