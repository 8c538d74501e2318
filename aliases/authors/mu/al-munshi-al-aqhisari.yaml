id: al-munshi-al-aqhisari
name:
  ar: المنشي الآقحصاري
  en: al-Munshi al-Aqhisari
  translit: al-Munshī al-Āqḥiṣārī
died: 1001
prominence: 2
school: hanafi
fields:
  - exegete
regions:
  - anatolia
aliases:
  full:
    - محمد بن بدر الدين
  laqab:
    - محيي الدين
  nisba:
    - الصاروخاني
ids:
  tdv: munsi
sources:
  - work: kahhala
    at: 9/99
    for:
      - name
      - died
  - work: kahhala
    at: 11/320
    for:
      - name
      - died
  - work: hadiyya
    at: 2/260
    for:
      - name
      - died
  - work: tdv
    at: munsi
    for:
      - name
      - died
review:
  status: model-labelled
