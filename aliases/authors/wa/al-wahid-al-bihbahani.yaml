id: al-wahid-al-bihbahani
name:
  ar: الوحيد البهبهاني
  en: al-Wahid al-Bihbahani
  translit: al-Waḥīd al-Bihbahānī
died: 1205 or 1206
prominence: 3
school: jafari
tradition: twelver
fields:
  - jurist
  - legal-theorist
regions:
  - iraq
aliases:
  full:
    - محمد باقر بن محمد أكمل
ids:
  openiti: 1205WahidBihbahani
  tdv: bihbehani-muhammed-bakir
sources:
  - work: kahhala
    at: 9/90
    says:
      died: 1205
  - work: hadiyya
    at: 2/350
    says:
      died: 1208
  - work: tdv
    at: bihbehani-muhammed-bakir
    says:
      died: 1206
review:
  status: model-labelled
