id: nazir-al-jaysh
name:
  ar: ناظر الجيش
  en: Nazir al-Jaysh
died: 778
prominence: 2
regions:
  - egypt
aliases:
  full:
    - محمد بن يوسف بن أحمد
  laqab:
    - محب الدين
  nisba:
    - الحلبي
ids:
  shamela: 2810
  openiti: 0778NazirJaysh
sources:
  - work: kahhala
    at: 12/121
    for:
      - name
      - died
  - work: hadiyya
    at: 2/169
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
