id: ahmad-al-shahini
name:
  ar: أحمد الشاهيني
  en: Ahmad al-Shahini
born: 995
died: 1053
prominence: 2
fields:
  - poet
  - litterateur
regions:
  - syria
aliases:
  full:
    - أحمد بن شاهين
  nisba:
    - القبرسي
    - الدمشقي
sources:
  - work: kahhala
    at: 1/242
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/159
    for:
      - name
      - born
      - died
review:
  status: model-labelled
