id: umar-al-qalshani
name:
  ar: عمر القلشاني
  en: Umar al-Qalshani
died: 847 or 848
prominence: 2
school: maliki
fields:
  - jurist
regions:
  - ifriqiya
aliases:
  full:
    - عمر بن محمد بن عبد الله
  kunya:
    - أبو حفص
  nisba:
    - الباجي
    - التونسي
sources:
  - work: kahhala
    at: 7/312
    for:
      - name
    says:
      died: 848
  - work: hadiyya
    at: 1/793
    for:
      - name
    says:
      died: 848
review:
  status: model-labelled
