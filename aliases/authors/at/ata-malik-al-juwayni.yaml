id: ata-malik-al-juwayni
name:
  ar: عطا ملك الجويني
  en: Ata Malik al-Juwayni
  translit: ʻAṭā Malik al-Juwaynī
born: 623
died: 681
prominence: 3
fields:
  - historian
regions:
  - iran
  - iraq
aliases:
  laqab:
    - علاء الدين
ids:
  viaf: "37057665"
  tdv: cuveyni-ata-melik
sources:
  - work: hadiyya
    at: 1/665
    for:
      - name
    says:
      died: 683
  - work: tdv
    at: cuveyni-ata-melik
    for:
      - name
      - born
      - died
review:
  status: model-labelled
