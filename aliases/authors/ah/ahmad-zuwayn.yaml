id: ahmad-zuwayn
name:
  ar: أحمد زوين
  en: Ahmad Zuwayn
born: 1193
died: 1267
prominence: 1
tradition: twelver
fields:
  - traveller
  - litterateur
regions:
  - iraq
aliases:
  full:
    - أحمد بن حبيب بن أحمد بن مهدي بن محمد
  nisba:
    - النجفي
sources:
  - work: kahhala
    at: 1/187
    for:
      - name
      - born
      - died
review:
  status: model-labelled
