id: ali-ibn-al-mufaddal-al-maqdisi
name:
  ar: علي بن المفضل المقدسي
  en: Ali ibn al-Mufaddal al-Maqdisi
born: 544
died: 611
prominence: 2
school: maliki
regions:
  - egypt
teachers:
  - abu-tahir-al-silafi
aliases:
  full:
    - علي بن المفضل بن علي بن مفرج
  kunya:
    - أبو الحسن
  laqab:
    - شرف الدين
  nisba:
    - المقدسي
    - الإسكندراني
ids:
  shamela: 1285
  openiti: 0611IbnMufaddalMuqaddasi
  tdv: ibnul-mufaddal
sources:
  - work: kahhala
    at: 7/244
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 1/704
    for:
      - name
      - born
      - died
      - school
  - work: tdv
    at: ibnul-mufaddal
    for:
      - died
      - teachers
  - work: shamela
    for:
      - died
review:
  status: model-labelled
