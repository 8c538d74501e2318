id: ali-al-tantawi
name:
  ar: علي الطنطاوي
  en: Ali al-Tantawi
  translit: ʻAlī al-Ṭanṭāwī
born: 1327
died: 1420
prominence: 3
tradition: sunni
fields:
  - litterateur
regions:
  - syria
  - hijaz
aliases:
  known-as:
    - الطنطاوي
  full:
    - علي بن مصطفى
  nisba:
    - الطنطاوي
    - الدمشقي
ids:
  shamela: 2424
  openiti: 1420CaliTantawi
  wikidata: Q12227911
note: Syrian judge, essayist and broadcaster, not Muhammad Sayyid Tantawi of al-Azhar.
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
