id: muhammad-zahid-al-kawthari
name:
  ar: محمد زاهد الكوثري
  en: Muhammad Zahid al-Kawthari
  translit: Muḥammad Zāhid al-Kawtharī
born: 1296
died: 1371
prominence: 3
school: hanafi
tradition: sunni
theology: maturidi
fields:
  - traditionist
  - theologian
regions:
  - anatolia
  - egypt
aliases:
  known-as:
    - الكوثري
    - زاهد الكوثري
  full:
    - محمد زاهد بن الحسن بن علي
  nisba:
    - الكوثري
    - الحنفي
sources:
  - work: kahhala
    at: 10/4
    for:
      - name
      - born
      - died
review:
  status: model-labelled
