id: ibn-musdi
name:
  ar: ابن مسدي
  en: Ibn Musdi
  translit: Ibn Musdī
died: 663
prominence: 2
fields:
  - traditionist
regions:
  - hijaz
aliases:
  full:
    - محمد بن يوسف بن موسى
  kunya:
    - أبو بكر
  laqab:
    - جمال الدين
  nisba:
    - الأزدي
    - الغرناطي
ids:
  tdv: ibn-musdi
sources:
  - work: kahhala
    at: 12/140
    for:
      - name
      - died
  - work: kahhala
    at: 12/318
    for:
      - name
      - died
  - work: hadiyya
    at: 2/128
    for:
      - name
      - died
  - work: tdv
    at: ibn-musdi
    for:
      - name
      - died
review:
  status: model-labelled
