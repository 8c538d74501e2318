id: ata-malik-al-juwayni
name:
  ar: عطا ملك الجويني
  en: Ata Malik al-Juwayni
  translit: ʻAṭā Malik al-Juwaynī
born: 623
died: 681
prominence: 3
regions:
  - iran
  - iraq
aliases:
  laqab:
    - علاء الدين
ids:
  tdv: cuveyni-ata-melik
sources:
  - work: tdv
    for:
      - born
      - died
review:
  status: model-labelled
