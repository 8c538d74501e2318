id: al-qadi-iyad
name:
  ar: القاضي عياض
  en: al-Qadi Iyad
  translit: al-Qāḍī ʻIyāḍ
born: 476
died: 544
prominence: 4
school: maliki
tradition: sunni
regions:
  - morocco
  - andalus
teachers:
  - ibn-rushd-al-jadd
  - abu-bakr-ibn-al-arabi
aliases:
  known-as:
    - عياض
  full:
    - عياض بن موسى بن عياض
  kunya:
    - أبو الفضل
  nisba:
    - اليحصبي
    - السبتي
    - المالكي
ids:
  shamela: 662
  openiti: 0544QadiCiyad
  wikidata: Q3101035
  viaf: "100258069"
  lc: n83017679
  tdv: kadi-iyaz
note: Maliki judge and traditionist of Ceuta, author of al-Shifa.
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
      - teachers
review:
  status: model-labelled
