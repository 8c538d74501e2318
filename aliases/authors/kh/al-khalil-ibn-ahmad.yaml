id: al-khalil-ibn-ahmad
name:
  ar: الخليل بن أحمد الفراهيدي
  en: al-Khalil ibn Ahmad al-Farahidi
  translit: al-Khalīl ibn Aḥmad al-Farāhīdī
born: 100
died: 170 or 175
prominence: 4
fields:
  - philologist
  - grammarian
regions:
  - iraq
aliases:
  known-as:
    - الخليل بن أحمد
    - الفراهيدي
    - الخليل
  full:
    - الخليل بن أحمد بن عمرو بن تميم
  kunya:
    - أبو عبد الرحمن
  nisba:
    - الفراهيدي
    - الأزدي
    - البصري
ids:
  shamela: 883
  openiti: 0170KhalilFarahidi
  wikidata: Q293515
  viaf: "79188534"
  tdv: halil-b-ahmed
note: Philologist of Basra, founder of Arabic prosody and lexicography.
sources:
  - work: kahhala
    at: 4/112
    for:
      - name
      - born
    says:
      died: 170
  - work: hadiyya
    at: 1/350
    for:
      - name
      - born
    says:
      died: 170
  - work: taqrib
    at: "1750"
    for:
      - name
  - work: tdv
    at: halil-b-ahmed
    for:
      - born
    says:
      died: 175
  - work: shamela
    says:
      died: 170
review:
  status: model-labelled
