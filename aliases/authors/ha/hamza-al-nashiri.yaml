id: hamza-al-nashiri
name:
  ar: حمزة الناشري
  en: Hamza al-Nashiri
  translit: Ḥamzah al-Nāshirī
born: 833
died: 926
prominence: 1
school: shafii
regions:
  - yemen
aliases:
  full:
    - حمزة بن عبد الله بن محمد
  laqab:
    - تقي الدين
  nisba:
    - الزبيدي
sources:
  - work: kahhala
    at: 4/79
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/337
    for:
      - name
    says:
      died: 920
review:
  status: model-labelled
