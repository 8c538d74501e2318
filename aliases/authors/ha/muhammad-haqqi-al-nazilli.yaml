id: muhammad-haqqi-al-nazilli
name:
  ar: محمد حقي النازلي
  en: Muhammad Haqqi al-Nazilli
  translit: Muḥammad Ḥaqqī al-Nāzillī
died: 1301
prominence: 2
school: hanafi
fields:
  - sufi
regions:
  - anatolia
  - hijaz
aliases:
  full:
    - محمد حقي بن علي بن إبراهيم
  regional:
    - Nazillili Muhammed Hakkı
ids:
  tdv: nazillili-muhammed-hakki
sources:
  - work: kahhala
    at: 9/266
    for:
      - name
      - died
  - work: hadiyya
    at: 2/384
    for:
      - name
      - died
  - work: tdv
    at: nazillili-muhammed-hakki
    for:
      - name
review:
  status: model-labelled
