id: niftawayh
name:
  ar: نفطويه
  en: Niftawayh
  translit: Nifṭawayh
born: 244
died: 323
prominence: 3
school: zahiri
regions:
  - iraq
teachers:
  - thalab
  - al-mubarrad
aliases:
  full:
    - إبراهيم بن محمد بن عرفة بن سليمان
  kunya:
    - أبو عبد الله
  nisba:
    - العتكي
    - الأزدي
    - الواسطي
ids:
  shamela: 547
  openiti: 0323Niftawayh
  tdv: niftaveyh
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - born
      - died
review:
  status: model-labelled
