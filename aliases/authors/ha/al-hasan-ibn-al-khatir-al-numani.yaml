id: al-hasan-ibn-al-khatir-al-numani
name:
  ar: الحسن بن الخطير النعماني
  en: al-Hasan ibn al-Khatir al-Nu'mani
born: 547
died: 598
prominence: 1
school: hanafi
fields:
  - jurist
  - philologist
regions:
  - egypt
aliases:
  kunya:
    - أبو علي
  laqab:
    - ظهير الدين
  nisba:
    - الفارسي
    - النعماني
sources:
  - work: kahhala
    at: 3/222
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/280
    for:
      - name
      - died
      - school
review:
  status: model-labelled
