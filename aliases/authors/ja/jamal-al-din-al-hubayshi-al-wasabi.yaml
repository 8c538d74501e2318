id: jamal-al-din-al-hubayshi-al-wasabi
name:
  ar: جمال الدين الحبيشي الوصابي
  en: Jamal al-Din al-Hubayshi al-Wusabi
born: 712
died: 786
prominence: 1
school: shafii
regions:
  - yemen
aliases:
  full:
    - محمد بن عبد الرحمن بن عمر بن محمد
  kunya:
    - أبو حامد
ids:
  shamela: 1756
  openiti: 0786IbnCabdRahmanJamalDinHubayshi
sources:
  - work: kahhala
    at: 10/147
    for:
      - born
      - died
      - school
  - work: hadiyya
    at: 2/171
    for:
      - died
      - school
  - work: shamela
    for:
      - died
review:
  status: model-labelled
