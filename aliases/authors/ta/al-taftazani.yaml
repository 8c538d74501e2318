id: al-taftazani
name:
  ar: التفتازاني
  en: al-Taftazani
  translit: al-Taftāzānī
born: 722
died: 792 or 793
prominence: 4
tradition: sunni
regions:
  - khurasan
  - central-asia
teachers:
  - adud-al-din-al-iji
aliases:
  known-as:
    - السعد التفتازاني
  full:
    - مسعود بن عمر بن عبد الله
  laqab:
    - سعد الدين
  nisba:
    - التفتازاني
ids:
  shamela: 631
  openiti: 0792IbnCumarTaftazani
  wikidata: Q764947
  viaf: "641145857886423020766"
  lc: n79106223
  tdv: teftazani
note: Sa'd al-Din, author of standard textbooks of theology, rhetoric, logic and legal theory.
sources:
  - work: tdv
    for:
      - teachers
review:
  status: model-labelled
