id: abd-al-ahad-al-nuri
name:
  ar: عبد الأحد النوري
  en: Abd al-Ahad al-Nuri
born: 1003
died: 1061
prominence: 2
fields:
  - sufi
  - preacher
  - poet
regions:
  - anatolia
aliases:
  full:
    - عبد الأحد بن مصطفى بن إسماعيل بن أبي البركات
  laqab:
    - أوحد الدين
  nisba:
    - السيواسي
    - النوري
sources:
  - work: kahhala
    at: 5/66
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/493
    for:
      - name
      - born
      - died
review:
  status: model-labelled
