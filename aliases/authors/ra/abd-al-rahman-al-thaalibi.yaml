id: abd-al-rahman-al-thaalibi
name:
  ar: عبد الرحمن الثعالبي
  en: Abd al-Rahman al-Tha'alibi
  translit: ʻAbd al-Raḥmān al-Thaʻālibī
born: about 786
died: 875
prominence: 3
school: maliki
tradition: sunni
fields:
  - exegete
regions:
  - maghrib
teachers:
  - wali-al-din-al-iraqi
aliases:
  known-as:
    - أبو زيد الثعالبي
    - الثعالبي
  full:
    - عبد الرحمن بن محمد بن مخلوف
  kunya:
    - أبو زيد
  nisba:
    - الثعالبي
    - الجزائري
    - المالكي
ids:
  shamela: 113
  openiti: 0873AbuZaydThacalibi
  viaf: "63587377"
  tdv: sealibi-ebu-zeyd
note: Exegete of Algiers, not the anthologist Abu Mansur al-Tha'alibi.
sources:
  - work: kahhala
    at: 5/192
    for:
      - name
      - died
      - school
    says:
      born: 785
  - work: hadiyya
    at: 1/532
    for:
      - name
      - died
      - school
  - work: tdv
    at: sealibi-ebu-zeyd
    for:
      - died
      - teachers
  - work: shamela
    for:
      - died
review:
  status: model-labelled
