id: muhammad-rahmi-al-akini
name:
  ar: محمد رحمي الأكيني
  en: Muhammad Rahmi al-Akini
  translit: Muḥammad Raḥmī al-Akīnī
died: 1327
prominence: 1
school: hanafi
fields:
  - grammarian
regions:
  - anatolia
aliases:
  full:
    - محمد رحمي بن عبد الله
  regional:
    - Rahmi Efendi
ids:
  tdv: rahmi-efendi
sources:
  - work: kahhala
    at: 9/307
    for:
      - name
      - died
  - work: hadiyya
    at: 2/399
    for:
      - name
      - died
  - work: tdv
    at: rahmi-efendi
    for:
      - name
review:
  status: model-labelled
