id: abu-ishaq-al-shirazi
name:
  ar: أبو إسحاق الشيرازي
  en: Abu Ishaq al-Shirazi
  translit: Abū Isḥāq al-Shīrāzī
born: 393
died: 476
prominence: 4
school: shafii
tradition: sunni
fields:
  - jurist
  - legal-theorist
regions:
  - iraq
aliases:
  known-as:
    - الشيرازي
  full:
    - إبراهيم بن علي بن يوسف
  kunya:
    - أبو إسحاق
  laqab:
    - جمال الدين
  nisba:
    - الشيرازي
    - الفيروزآبادي
    - الشافعي
  epithet:
    - صاحب المهذب
ids:
  shamela: 627
  openiti: 0476AbuIshaqShirazi
  wikidata: Q3603848
  lc: n88612842
  tdv: sirazi-ebu-ishak
note: Shafi'i jurist, head of the Nizamiyya college of Baghdad.
sources:
  - work: kahhala
    at: 1/68
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/8
    for:
      - name
  - work: zirikli
    at: الشيرازي
    for:
      - name
      - born
      - died
  - work: tdv
    at: sirazi-ebu-ishak
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
