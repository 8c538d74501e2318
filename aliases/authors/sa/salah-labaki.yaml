id: salah-labaki
name:
  ar: صلاح لبكي
  en: Salah Labaki
  translit: Ṣalāḥ Labakī
died: 1374
prominence: 1
fields:
  - poet
regions:
  - syria
ids:
  openiti: 1374SalahLabaki
sources:
  - work: openiti
    at: 1374SalahLabaki
    for:
      - name
      - died
review:
  status: model-labelled
