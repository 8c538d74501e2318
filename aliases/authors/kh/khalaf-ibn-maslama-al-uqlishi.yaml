id: khalaf-ibn-maslama-al-uqlishi
name:
  ar: خلف بن مسلمة الأقليشي
  en: Khalaf ibn Maslama al-Uqlishi
died: 5th century
prominence: 1
school: maliki
fields:
  - jurist
regions:
  - andalus
aliases:
  full:
    - خلف بن مسلمة بن عبد الغفور
  kunya:
    - أبو القاسم
  nisba:
    - الأقليشي
    - الأندلسي
sources:
  - work: kahhala
    at: 4/107
    for:
      - name
      - school
    says:
      died: about 420
  - work: hadiyya
    at: 1/348
    for:
      - name
      - school
    says:
      died: about 420
review:
  status: model-labelled
