id: khalil-ibn-ishaq
name:
  ar: خليل بن إسحاق الجندي
  en: Khalil ibn Ishaq al-Jundi
  translit: Khalīl ibn Isḥāq al-Jundī
died: 767 or 776
prominence: 4
school: maliki
tradition: sunni
fields:
  - jurist
regions:
  - egypt
aliases:
  known-as:
    - خليل بن إسحاق
    - سيدي خليل
    - الشيخ خليل
  full:
    - خليل بن إسحاق بن موسى
  kunya:
    - أبو المودة
  laqab:
    - ضياء الدين
  nisba:
    - الجندي
    - المصري
    - المالكي
ids:
  shamela: 568
  openiti: 0767KhalilIbnIshaq
  wikidata: Q5606393
  viaf: "301832738"
  lc: n79121389
  tdv: cundi
note: Jurist of Cairo whose Mukhtasar is the standard manual of the later Maliki school.
sources:
  - work: kahhala
    at: 4/113
    for:
      - name
      - school
    says:
      died: 767
  - work: hadiyya
    at: 1/352
    for:
      - name
      - school
    says:
      died: 767
  - work: zirikli
    at: خليل بن إسحاق الجندي
    for:
      - name
    says:
      died: 776
  - work: tdv
    at: cundi
    says:
      died: 776
review:
  status: model-labelled
