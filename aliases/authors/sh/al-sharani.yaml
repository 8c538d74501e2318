id: al-sharani
name:
  ar: عبد الوهاب الشعراني
  en: Abd al-Wahhab al-Sha'rani
  translit: ʻAbd al-Wahhāb al-Shaʻrānī
born: 898
died: 973
prominence: 4
school: shafii
tradition: sunni
fields:
  - sufi
regions:
  - egypt
teachers:
  - zakariyya-al-ansari
  - shihab-al-din-al-ramli
  - al-qastallani
aliases:
  known-as:
    - الشعراني
  full:
    - عبد الوهاب بن أحمد بن علي
  kunya:
    - أبو المواهب
  nisba:
    - الشعراني
    - المصري
    - الشافعي
ids:
  openiti: 0973CabdWahhabShacrani
  viaf: "173585994"
  tdv: sarani
note: Sufi, jurist and hagiographer of Cairo.
sources:
  - work: kahhala
    at: 6/218
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 1/641
    for:
      - name
      - died
  - work: tdv
    at: sarani
    for:
      - born
      - died
      - teachers
review:
  status: model-labelled
