id: ali-ibn-al-mufaddal-al-maqdisi
name:
  ar: علي بن المفضل المقدسي
  en: Ali ibn al-Mufaddal al-Maqdisi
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
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
      - teachers
review:
  status: model-labelled
