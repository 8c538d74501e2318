id: yahya-al-qabbani
name:
  ar: يحيى القباني
  en: Yahya al-Qabbani
born: 827
died: 900
prominence: 1
school: shafii
fields:
  - traditionist
regions:
  - egypt
aliases:
  full:
    - يحيى بن محمد بن سعيد
  laqab:
    - شرف الدين
  nisba:
    - العبسي
    - القاهري
sources:
  - work: kahhala
    at: 13/224
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 2/529
    for:
      - name
      - born
      - died
      - school
review:
  status: model-labelled
