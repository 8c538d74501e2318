id: al-wahid-al-bihbahani
name:
  ar: الوحيد البهبهاني
  en: al-Wahid al-Bihbahani
  translit: al-Waḥīd al-Bihbahānī
died: 1205 or 1206
prominence: 3
school: jafari
tradition: twelver
regions:
  - iraq
aliases:
  full:
    - محمد باقر بن محمد أكمل
ids:
  openiti: 1205WahidBihbahani
  tdv: bihbehani-muhammed-bakir
review:
  status: model-labelled
