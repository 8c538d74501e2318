id: muhammad-zafir-al-madani
name:
  ar: محمد ظافر المدني
  en: Muhammad Zafir al-Madani
  translit: Muḥammad Ẓāfir al-Madanī
born: 1244
died: 1321
prominence: 2
school: maliki
fields:
  - sufi
regions:
  - maghrib
  - anatolia
aliases:
  full:
    - محمد ظافر بن محمد حسن بن حمزة
  nisba:
    - الطرابلسي
ids:
  tdv: seyh-zafir
sources:
  - work: kahhala
    at: 11/207
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 2/399
    for:
      - name
      - born
      - died
  - work: tdv
    at: seyh-zafir
    for:
      - name
review:
  status: model-labelled
