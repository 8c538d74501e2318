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
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
      - teachers
review:
  status: model-labelled
