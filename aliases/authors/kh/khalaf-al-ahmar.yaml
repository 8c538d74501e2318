id: khalaf-al-ahmar
name:
  ar: خلف الأحمر
  en: Khalaf al-Ahmar
  translit: Khalaf al-Aḥmar
died: about 180
prominence: 2
fields:
  - philologist
  - poet
regions:
  - iraq
aliases:
  full:
    - خلف بن حيان
  kunya:
    - أبو محرز
  nisba:
    - البصري
ids:
  tdv: halef-el-ahmer
sources:
  - work: kahhala
    at: 4/104
    for:
      - name
      - died
  - work: hadiyya
    at: 1/348
    for:
      - name
    says:
      died: 180
  - work: tdv
    at: halef-el-ahmer
    for:
      - name
review:
  status: model-labelled
