id: sharaf-al-din-al-bahnasi
name:
  ar: شرف الدين البهنسي
  en: Sharaf al-Din al-Bahnasi
born: 736
died: about 800
prominence: 1
school: shafii
fields:
  - jurist
regions:
  - egypt
aliases:
  full:
    - محمد بن عبد الرحمن بن محمد بن علي بن إسماعيل
  kunya:
    - أبو عبد الله
  laqab:
    - شرف الدين
  nisba:
    - الأنصاري
    - الخزرجي
    - البهنسي
sources:
  - work: kahhala
    at: 10/153
    for:
      - name
      - born
      - school
    says:
      died: 800
  - work: hadiyya
    at: 2/176
    for:
      - name
      - born
      - school
    says:
      died: 800
review:
  status: model-labelled
