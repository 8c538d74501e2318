id: salih-majdi
name:
  ar: صالح مجدي
  en: Salih Majdi
  translit: Ṣāliḥ Majdī
born: 1242
died: 1298
prominence: 2
fields:
  - translator
  - poet
regions:
  - egypt
ids:
  openiti: 1298SalihMajdi
sources:
  - work: kahhala
    at: 5/10
    for:
      - name
      - born
      - died
  - work: openiti
    at: 1298SalihMajdi
    for:
      - name
      - died
review:
  status: model-labelled
