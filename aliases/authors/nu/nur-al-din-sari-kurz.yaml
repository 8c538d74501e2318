id: nur-al-din-sari-kurz
name:
  ar: نور الدين صاري كرز
  en: Nur al-Din Sari Kurz
died: 10th century
prominence: 1
school: hanafi
fields:
  - jurist
regions:
  - anatolia
aliases:
  full:
    - يوسف بن عبد الله
  laqab:
    - نور الدين
  nisba:
    - الباليكسري
    - الرومي
sources:
  - work: kahhala
    at: 13/314
    for:
      - name
      - school
    says:
      died: 934
  - work: hadiyya
    at: 2/565
    for:
      - name
      - school
    says:
      died: 934
review:
  status: model-labelled
