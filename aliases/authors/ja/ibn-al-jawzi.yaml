id: ibn-al-jawzi
name:
  ar: ابن الجوزي
  en: Ibn al-Jawzi
  translit: Ibn al-Jawzī
born: about 510
died: 597
prominence: 5
school: hanbali
tradition: sunni
fields:
  - preacher
  - traditionist
  - historian
regions:
  - iraq
teachers:
  - al-jawaliqi
aliases:
  full:
    - عبد الرحمن بن علي بن محمد
  kunya:
    - أبو الفرج
  laqab:
    - جمال الدين
  nisba:
    - الجوزي
    - البغدادي
    - القرشي
    - الحنبلي
ids:
  shamela: 51
  openiti: 0597IbnJawzi
  wikidata: Q731866
  viaf: "100186291"
  tdv: ibnul-cevzi-ebul-ferec
note: Hanbali preacher, historian and prolific author of Baghdad, not Ibn Qayyim al-Jawziyya.
sources:
  - work: kahhala
    at: 5/157
    for:
      - name
      - died
      - school
    says:
      born: 510
  - work: hadiyya
    at: 1/520
    for:
      - name
      - died
      - school
    says:
      born: 510
  - work: tdv
    at: ibnul-cevzi-ebul-ferec
    for:
      - name
      - died
      - teachers
  - work: shamela
    for:
      - died
review:
  status: model-labelled
