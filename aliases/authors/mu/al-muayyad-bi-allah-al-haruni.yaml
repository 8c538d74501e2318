id: al-muayyad-bi-allah-al-haruni
name:
  ar: المؤيد بالله الهاروني
  en: al-Mu'ayyad bi-Allah al-Haruni
died: 411
prominence: 2
school: zaydi
tradition: zaydi
regions:
  - iran
aliases:
  full:
    - أحمد بن الحسين بن هارون
ids:
  openiti: 0411MuayyadAhmad
  tdv: mueyyed-billah-ahmed-b-huseyin
sources:
  - work: kahhala
    at: 1/209
    says:
      died: 421
  - work: tdv
    at: mueyyed-billah-ahmed-b-huseyin
    for:
      - died
review:
  status: model-labelled
