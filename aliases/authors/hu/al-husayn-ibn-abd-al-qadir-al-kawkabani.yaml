id: al-husayn-ibn-abd-al-qadir-al-kawkabani
name:
  ar: الحسين بن عبد القادر الكوكباني
  en: al-Husayn ibn Abd al-Qadir al-Kawkabani
born: 1061
died: 1112
prominence: 1
fields:
  - poet
  - statesman
regions:
  - yemen
aliases:
  full:
    - الحسين بن عبد القادر بن الناصر بن عبد الرب بن علي
  nisba:
    - الحسني
    - اليمني
    - الكوكباني
sources:
  - work: kahhala
    at: 4/18
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/325
    for:
      - name
    says:
      died: 1111
review:
  status: model-labelled
