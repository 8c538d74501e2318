id: taj-al-din-al-barmaki-al-hamawi
name:
  ar: تاج الدين البرمكي الحموي
  en: Taj al-Din al-Barmaki al-Hamawi
died: after 577
prominence: 1
theology: ashari
fields:
  - theologian
  - jurist
regions:
  - egypt
aliases:
  full:
    - محمد بن هبة الله
  laqab:
    - تاج الدين
  nisba:
    - البرمكي
    - الحموي
sources:
  - work: kahhala
    at: 12/89
    for:
      - name
    says:
      died: alive in 577
  - work: hadiyya
    at: 2/99
    for:
      - name
      - died
review:
  status: model-labelled
