id: adhari-al-tusi
name:
  ar: آذري الطوسي
  en: Adhari al-Tusi
  translit: Ādharī al-Ṭūsī
died: 866
prominence: 2
fields:
  - poet
  - sufi
regions:
  - khurasan
aliases:
  full:
    - حمزة بن علي
  nisba:
    - الإسفراييني
sources:
  - work: kahhala
    at: 4/80
    for:
      - name
      - died
  - work: hadiyya
    at: 1/337
    for:
      - name
      - died
  - work: fihrist
    at: person_176790283
    for:
      - name
review:
  status: model-labelled
