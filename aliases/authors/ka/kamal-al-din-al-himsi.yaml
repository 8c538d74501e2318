id: kamal-al-din-al-himsi
name:
  ar: كمال الدين الحمصي
  en: Kamal al-Din al-Himsi
died: 612
prominence: 1
fields:
  - physician
regions:
  - syria
aliases:
  full:
    - المظفر بن علي بن ناصر
  kunya:
    - أبو منصور
  laqab:
    - كمال الدين
  nisba:
    - القرشي
    - الحمصي
sources:
  - work: kahhala
    at: 12/300
    for:
      - name
      - died
  - work: hadiyya
    at: 2/463
    for:
      - name
      - died
review:
  status: model-labelled
