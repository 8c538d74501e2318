id: niftawayh
name:
  ar: نفطويه
  en: Niftawayh
  translit: Nifṭawayh
born: 244
died: 323
prominence: 3
school: zahiri
fields:
  - grammarian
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
  - work: kahhala
    at: 1/102
    for:
      - name
      - died
  - work: hadiyya
    at: 1/5
    for:
      - name
      - died
  - work: zirikli
    at: نفطويه
    for:
      - name
      - born
      - died
  - work: tdv
    at: niftaveyh
    for:
      - name
      - born
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
