id: shihab-al-din-al-ushmuni
name:
  ar: شهاب الدين الأشموني
  en: Shihab al-Din al-Ushmuni
  translit: Shihāb al-Dīn al-Ushmūnī
died: 809
prominence: 1
school: hanafi
fields:
  - grammarian
regions:
  - egypt
aliases:
  full:
    - أحمد بن محمد بن منصور
sources:
  - work: kahhala
    at: 2/161
    for:
      - name
      - died
  - work: hadiyya
    at: 1/119
    for:
      - name
      - died
review:
  status: model-labelled
