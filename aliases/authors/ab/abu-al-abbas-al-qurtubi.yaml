id: abu-al-abbas-al-qurtubi
name:
  ar: أبو العباس القرطبي
  en: Abu al-Abbas al-Qurtubi
  translit: Abū al-ʻAbbās al-Qurṭubī
born: 578
died: 656
prominence: 3
school: maliki
tradition: sunni
fields:
  - traditionist
regions:
  - andalus
  - egypt
aliases:
  known-as:
    - ابن المزين
  full:
    - أحمد بن عمر بن إبراهيم
  kunya:
    - أبو العباس
  laqab:
    - ضياء الدين
  nisba:
    - القرطبي
    - الأنصاري
    - المالكي
  epithet:
    - صاحب المفهم
ids:
  shamela: 2928
  openiti: 0656AbuCabbasAnsariQurtubi
  wikidata: Q20385547
  tdv: kurtubi-ahmed-b-omer
note: Commentator on Sahih Muslim and teacher of the exegete al-Qurtubi.
sources:
  - work: kahhala
    at: 2/27
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 1/96
    for:
      - name
      - born
      - died
  - work: tdv
    at: kurtubi-ahmed-b-omer
    for:
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
