id: ibn-al-munayyir-al-bali
name:
  ar: ابن المنير البعلي
  en: Ibn al-Munayyir al-Ba'li
  translit: Ibn al-Munayyir al-Baʻlī
died: 937
prominence: 1
school: shafii
fields:
  - sufi
regions:
  - syria
aliases:
  known-as:
    - ابن المنير
  full:
    - محمد بن عبد الرحيم
  laqab:
    - شمس الدين
sources:
  - work: kahhala
    at: 12/54
    for:
      - name
      - died
  - work: kahhala
    at: 10/158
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
