id: ibn-shams-al-khilafa
name:
  ar: ابن شمس الخلافة
  en: Ibn Shams al-Khilafa
died: 622
prominence: 1
regions:
  - egypt
aliases:
  full:
    - جعفر بن محمد بن مختار
  kunya:
    - أبو الفضل
  laqab:
    - مجد الملك
  nisba:
    - الأفضلي
ids:
  shamela: 1185
  openiti: 0622IbnShamsKhilafa
sources:
  - work: kahhala
    at: 3/149
    for:
      - name
      - died
  - work: hadiyya
    at: 1/253
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
