id: ali-ibn-salah-al-din-al-kawkabani
name:
  ar: علي بن صلاح الدين الكوكباني
  en: Ali ibn Salah al-Din al-Kawkabani
born: 1120
died: 1191
prominence: 1
fields:
  - traditionist
regions:
  - yemen
aliases:
  full:
    - علي بن صلاح الدين بن علي بن صلاح الدين
  laqab:
    - جمال الدين
  nisba:
    - الحسني
    - الكوكباني
sources:
  - work: kahhala
    at: 7/111
    for:
      - name
      - born
      - died
review:
  status: model-labelled
