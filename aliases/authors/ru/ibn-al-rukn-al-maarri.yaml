id: ibn-al-rukn-al-maarri
name:
  ar: ابن الركن المعري
  en: Ibn al-Rukn al-Ma'arri
  translit: Ibn al-Rukn al-Maʻarrī
died: 803
prominence: 1
school: shafii
regions:
  - syria
aliases:
  full:
    - محمد بن أحمد بن علي
  laqab:
    - شمس الدين
  nisba:
    - الحلبي
sources:
  - work: kahhala
    at: 8/296
    for:
      - name
      - died
  - work: hadiyya
    at: 2/176
    for:
      - name
      - died
  - work: fihrist
    at: person_f1479
    for:
      - name
review:
  status: model-labelled
