id: al-hasan-ibn-ali-al-habal
name:
  ar: الحسن بن علي الهبل
  en: al-Hasan ibn Ali al-Habal
  translit: al-Ḥasan ibn ʻAlī al-Habal
born: 1048
died: 1079
prominence: 2
fields:
  - poet
regions:
  - yemen
aliases:
  full:
    - الحسن بن علي بن جابر
  nisba:
    - الصنعاني
ids:
  openiti: 1079HabalShacir
sources:
  - work: kahhala
    at: 3/250
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/294
    for:
      - name
      - died
  - work: openiti
    at: 1079HabalShacir
    for:
      - name
      - died
review:
  status: model-labelled
