id: al-tabarani
name:
  ar: الطبراني
  en: al-Tabarani
  translit: al-Ṭabarānī
born: 260
died: 360
prominence: 4
tradition: sunni
fields:
  - traditionist
regions:
  - syria
  - iran
teachers:
  - al-nasai
  - abu-zura-al-dimashqi
  - abd-allah-ibn-ahmad
aliases:
  full:
    - سليمان بن أحمد بن أيوب بن مطير
  kunya:
    - أبو القاسم
  nisba:
    - الطبراني
    - اللخمي
    - الشامي
ids:
  shamela: 232
  openiti: 0360Tabarani
  wikidata: Q2627801
  tdv: taberani
note: Traditionist from Palestine who settled in Isfahan, compiler of the three Mu'jams.
sources:
  - work: kahhala
    at: 4/253
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/396
    for:
      - name
      - born
      - died
  - work: tdv
    at: taberani
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
