id: said-ibn-wahf-al-qahtani
name:
  ar: سعيد بن وهف القحطاني
  en: Sa'id ibn Wahf al-Qahtani
  translit: Saʻīd ibn Wahf al-Qaḥṭānī
born: 1371 or 1372
died: 1440
prominence: 3
tradition: sunni
fields:
  - preacher
regions:
  - najd
teachers:
  - ibn-baz
aliases:
  known-as:
    - ابن وهف
  full:
    - سعيد بن علي بن وهف
  nisba:
    - القحطاني
ids:
  shamela: 150
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
