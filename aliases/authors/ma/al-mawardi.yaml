id: al-mawardi
name:
  ar: الماوردي
  en: al-Mawardi
  translit: al-Māwardī
born: 364
died: 450
prominence: 4
school: shafii
tradition: sunni
fields:
  - jurist
regions:
  - iraq
aliases:
  full:
    - علي بن محمد بن حبيب
  kunya:
    - أبو الحسن
  nisba:
    - الماوردي
    - البصري
    - البغدادي
    - الشافعي
  exonym:
    - Alboacen
ids:
  shamela: 109
  openiti: 0450AbuHasanMawardi
  wikidata: Q335635
  viaf: "34578551"
  lc: n83162975
  tdv: maverdi
note: Shafi'i judge of Basra and Baghdad, theorist of the caliphate.
sources:
  - work: kahhala
    at: 7/189
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/689
    for:
      - name
      - died
      - school
    says:
      born: 370
  - work: tdv
    at: maverdi
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
