id: ishaq-ibn-hunayn
name:
  ar: إسحاق بن حنين
  en: Ishaq ibn Hunayn
born: 215
died: 298
prominence: 2
regions:
  - iraq
aliases:
  kunya:
    - أبو يعقوب
  nisba:
    - العبادي
ids:
  openiti: 0298IshaqIbnHunayn
  tdv: ishak-b-huneyn
sources:
  - work: kahhala
    at: 2/233
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/198
    for:
      - name
    says:
      died: 299
  - work: tdv
    at: ishak-b-huneyn
    for:
      - name
      - born
      - died
review:
  status: model-labelled
