id: ali-ibn-sadaqa-al-banqusi
name:
  ar: علي بن صدقة البانقوسي
  en: Ali ibn Sadaqa al-Banqusi
died: 975
prominence: 1
school: shafii
fields:
  - sufi
  - poet
regions:
  - syria
  - egypt
aliases:
  full:
    - علي بن صدقة بن علي
  laqab:
    - علاء الدين
  nisba:
    - البانقوسي
    - الحلبي
    - المصري
sources:
  - work: kahhala
    at: 7/110
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 1/747
    for:
      - name
      - died
      - school
review:
  status: model-labelled
