id: muhammad-mustafa-al-maraghi
name:
  ar: محمد مصطفى المراغي
  en: Muhammad Mustafa al-Maraghi
  translit: Muḥammad Muṣṭafá al-Marāghī
born: 1298
died: 1364
prominence: 2
fields:
  - exegete
  - jurist
regions:
  - egypt
ids:
  tdv: meragi-muhammed-mustafa
sources:
  - work: kahhala
    at: 12/34
    for:
      - name
      - born
      - died
  - work: tdv
    at: meragi-muhammed-mustafa
    for:
      - name
review:
  status: model-labelled
