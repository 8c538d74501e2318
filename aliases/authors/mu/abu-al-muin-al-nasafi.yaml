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
theology: maturidi
fields:
  - theologian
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
  viaf: "69239686"
  tdv: nesefi-ebul-muin
note: Maturidi theologian, not the author of the Creed or of the Qur'an commentary.
sources:
  - work: kahhala
    at: 13/66
    for:
      - name
      - died
      - school
    says:
      born: 418
  - work: hadiyya
    at: 2/487
    for:
      - name
      - died
      - school
  - work: tdv
    at: nesefi-ebul-muin
    for:
      - name
      - died
review:
  status: model-labelled
