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
fields:
  - traditionist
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
  viaf: "54298152"
  tdv: silefi
sources:
  - work: kahhala
    at: 2/75
    for:
      - name
      - died
    says:
      born: 475
  - work: hadiyya
    at: 1/87
    for:
      - name
      - died
      - school
    says:
      born: 478
  - work: zirikli
    at: السلفي
    for:
      - name
      - died
    says:
      born: 478
  - work: tdv
    at: silefi
    for:
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
