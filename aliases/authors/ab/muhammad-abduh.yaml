id: muhammad-abduh
name:
  ar: محمد عبده
  en: Muhammad Abduh
  translit: Muḥammad ʻAbduh
born: about 1266
died: 1323
prominence: 4
tradition: sunni
fields:
  - thinker
regions:
  - egypt
teachers:
  - jamal-al-din-al-afghani
aliases:
  full:
    - محمد عبده بن حسن خير الله
  nisba:
    - المصري
  epithet:
    - الأستاذ الإمام
ids:
  shamela: 1706
  openiti: 1323MuhammadCabduh
  wikidata: Q311826
  viaf: "27297150"
  lc: n50012949
note: Grand Mufti of Egypt and a founder of Islamic modernism.
sources:
  - work: kahhala
    at: 10/272
    for:
      - name
      - died
    says:
      born: 1266
  - work: shamela
    for:
      - died
review:
  status: model-labelled
