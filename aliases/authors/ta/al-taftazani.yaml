id: al-taftazani
name:
  ar: التفتازاني
  en: al-Taftazani
  translit: al-Taftāzānī
born: 722
died: 792 or 793
prominence: 4
tradition: sunni
fields:
  - theologian
  - logician
  - legal-theorist
  - rhetorician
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
  - work: kahhala
    at: 12/228
    for:
      - name
    says:
      born: 712
      died: 791
  - work: hadiyya
    at: 2/429
    for:
      - name
      - born
    says:
      died: 792
  - work: zirikli
    at: السعد التفتازاني
    for:
      - name
    says:
      born: 712
      died: 793
  - work: tdv
    at: teftazani
    for:
      - name
      - teachers
    says:
      died: 792
review:
  status: model-labelled
