id: yahya-ibn-nuh-al-wani
name:
  ar: يحيى بن نوح الواني
  en: Yahya ibn Nuh al-Wani
died: about 1114
prominence: 1
regions:
  - anatolia
aliases:
  full:
    - يحيى بن نوح بن عبد الله
  nisba:
    - الرومي
sources:
  - work: kahhala
    at: 13/235
    for:
      - name
    says:
      died: 1114
  - work: hadiyya
    at: 2/534
    for:
      - name
      - died
review:
  status: model-labelled
