id: ibn-al-jundi-al-muqri
name:
  ar: ابن الجندي المقرئ
  en: Ibn al-Jundi al-Muqri
  translit: Ibn al-Jundī al-Muqriʼ
born: 699
died: 769
prominence: 2
fields:
  - reciter
regions:
  - egypt
aliases:
  kunya:
    - أبو بكر
  laqab:
    - سيف الدين
  nisba:
    - الشمسي
ids:
  tdv: ibnul-cundi
sources:
  - work: kahhala
    at: 3/59
    for:
      - name
      - born
      - died
  - work: kahhala
    at: 6/36
    for:
      - name
      - died
  - work: hadiyya
    at: 1/466
    for:
      - name
      - died
  - work: tdv
    at: ibnul-cundi
    for:
      - name
      - born
      - died
review:
  status: model-labelled
