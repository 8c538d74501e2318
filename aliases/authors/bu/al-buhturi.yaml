id: al-buhturi
name:
  ar: البحتري
  en: al-Buhturi
  translit: al-Buḥturī
born: 206
died: 284
prominence: 4
fields:
  - poet
regions:
  - syria
  - iraq
teachers:
  - abu-tammam
aliases:
  full:
    - الوليد بن عبيد بن يحيى
  kunya:
    - أبو عبادة
  nisba:
    - البحتري
    - الطائي
ids:
  shamela: 3001
  openiti: 0284Buhturi
  wikidata: Q930082
  tdv: buhturi
note: Abbasid court poet from Manbij.
sources:
  - work: kahhala
    at: 13/170
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 2/500
    for:
      - name
      - died
    says:
      born: 205
  - work: tdv
    at: buhturi
    for:
      - name
      - born
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
