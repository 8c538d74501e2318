id: manjak-basha
name:
  ar: منجك باشا
  en: Manjak Basha
  translit: Manjak Bāshā
born: 1007
died: 1080
prominence: 2
fields:
  - poet
regions:
  - syria
aliases:
  full:
    - منجك بن محمد بن منجك
  nisba:
    - اليوسفي
    - الدمشقي
sources:
  - work: kahhala
    at: 13/8
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 2/472
    for:
      - name
      - born
      - died
  - work: fihrist
    at: person_71273165
    for:
      - name
review:
  status: model-labelled
