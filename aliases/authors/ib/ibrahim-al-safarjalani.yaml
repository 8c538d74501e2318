id: ibrahim-al-safarjalani
name:
  ar: إبراهيم السفرجلاني
  en: Ibrahim al-Safarjalani
born: 1055
died: 1112
prominence: 1
school: shafii
fields:
  - poet
regions:
  - syria
aliases:
  full:
    - إبراهيم بن محمد بن إبراهيم بن عبد الكريم
  nisba:
    - السفرجلاني
    - الدمشقي
sources:
  - work: kahhala
    at: 1/81
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 1/37
    for:
      - name
      - died
      - school
review:
  status: model-labelled
