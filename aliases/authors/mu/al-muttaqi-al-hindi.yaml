id: al-muttaqi-al-hindi
name:
  ar: المتقي الهندي
  en: al-Muttaqi al-Hindi
  translit: al-Muttaqī al-Hindī
born: about 885
died: 975
prominence: 3
school: hanafi
tradition: sunni
fields:
  - traditionist
regions:
  - south-asia
  - hijaz
teachers:
  - ibn-hajar-al-haytami
aliases:
  known-as:
    - علي المتقي
  full:
    - علي بن حسام الدين
  laqab:
    - علاء الدين
  nisba:
    - الهندي
    - البرهانفوري
    - المكي
ids:
  shamela: 418
  openiti: 0975MuttaqiHindi
  wikidata: Q12192249
  viaf: "5157154592516843370000"
  tdv: muttaki-el-hindi
sources:
  - work: kahhala
    at: 7/59
    for:
      - name
      - died
    says:
      born: 885
  - work: hadiyya
    at: 1/746
    for:
      - name
      - died
    says:
      born: 885
  - work: tdv
    at: muttaki-el-hindi
    for:
      - name
      - died
      - teachers
  - work: shamela
    for:
      - died
review:
  status: model-labelled
