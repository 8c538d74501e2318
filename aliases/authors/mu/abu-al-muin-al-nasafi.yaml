id: abu-al-muin-al-nasafi
name:
  ar: أبو المعين النسفي
  en: Abu al-Mu'in al-Nasafi
  translit: Abū al-Muʻīn al-Nasafī
born: about 438
died: 508
prominence: 3
school: hanafi
tradition: sunni
regions:
  - central-asia
aliases:
  full:
    - ميمون بن محمد بن محمد
  kunya:
    - أبو المعين
  nisba:
    - النسفي
    - المكحولي
    - الحنفي
    - الماتريدي
ids:
  openiti: 0508AbuMucinNasafi
  tdv: nesefi-ebul-muin
note: Maturidi theologian, not the author of the Creed or of the Quran commentary.
sources:
  - work: tdv
    for:
      - died
review:
  status: model-labelled
