id: mazhar-jan-i-janan
name:
  ar: مظهر جان جانان
  en: Mazhar Jan-i Janan
  translit: Maẓhar Jān-i Jānān
died: 1195
prominence: 2
fields:
  - sufi
  - poet
regions:
  - south-asia
aliases:
  laqab:
    - شمس الدين
  nisba:
    - الدهلوي
ids:
  tdv: mazhar-can-i-canan
sources:
  - work: hadiyya
    at: 1/263
    for:
      - name
      - died
  - work: tdv
    at: mazhar-can-i-canan
    for:
      - name
      - died
  - work: fihrist
    at: person_147338829
    for:
      - name
review:
  status: model-labelled
