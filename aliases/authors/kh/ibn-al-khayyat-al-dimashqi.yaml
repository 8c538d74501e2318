id: ibn-al-khayyat-al-dimashqi
name:
  ar: ابن الخياط الدمشقي
  en: Ibn al-Khayyat al-Dimashqi
  translit: Ibn al-Khayyāṭ al-Dimashqī
born: 450
died: 517
prominence: 2
fields:
  - poet
regions:
  - syria
aliases:
  known-as:
    - ابن الخياط
  full:
    - أحمد بن محمد بن علي
  kunya:
    - أبو عبد الله
  nisba:
    - التغلبي
ids:
  openiti: 0517IbnKhayyatShacir
  tdv: ibnul-hayyat-et-taglebi
sources:
  - work: kahhala
    at: 2/136
    for:
      - name
      - born
      - died
  - work: openiti
    at: 0517IbnKhayyatShacir
    for:
      - name
      - died
  - work: tdv
    at: ibnul-hayyat-et-taglebi
    for:
      - name
      - born
      - died
review:
  status: model-labelled
