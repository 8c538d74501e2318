id: said-hawwa
name:
  ar: سعيد حوى
  en: Sa'id Hawwa
  translit: Saʻīd Ḥawwá
born: 1354
died: 1409
prominence: 3
tradition: sunni
fields:
  - preacher
regions:
  - syria
aliases:
  full:
    - سعيد بن محمد ديب حوى
ids:
  shamela: 2835
  tdv: said-havva
sources:
  - work: takmila
    at: "210"
    for:
      - name
      - born
      - died
  - work: tdv
    at: said-havva
    for:
      - name
  - work: shamela
    for:
      - died
review:
  status: model-labelled
