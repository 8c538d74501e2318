id: rafi-al-din-al-jili
name:
  ar: رفيع الدين الجيلي
  en: Rafi al-Din al-Jili
died: 641 or 642
prominence: 1
school: shafii
fields:
  - philosopher
  - physician
regions:
  - syria
aliases:
  full:
    - عبد العزيز بن عبد الواحد بن إسماعيل بن عبد الهادي بن محمد
  kunya:
    - أبو حامد
  laqab:
    - رفيع الدين
  nisba:
    - الجيلي
sources:
  - work: kahhala
    at: 5/251
    for:
      - name
      - school
    says:
      died: 641
  - work: hadiyya
    at: 1/579
    for:
      - name
    says:
      died: 641
review:
  status: model-labelled
