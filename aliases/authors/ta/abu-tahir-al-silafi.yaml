id: abu-tahir-al-silafi
name:
  ar: أبو طاهر السلفي
  en: Abu Tahir al-Silafi
  translit: Abū Ṭāhir al-Silafī
born: about 475
died: 576
prominence: 3
school: shafii
tradition: sunni
regions:
  - egypt
  - iran
teachers:
  - al-kiya-al-harrasi
  - jafar-al-sarraj
  - abu-zakariyya-al-tibrizi
aliases:
  full:
    - أحمد بن محمد بن أحمد
  kunya:
    - أبو طاهر
  laqab:
    - صدر الدين
  nisba:
    - السلفي
    - الأصبهاني
    - الشافعي
ids:
  shamela: 241
  openiti: 0576AbuTahirSilafi
  wikidata: Q12178070
  tdv: silefi
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
