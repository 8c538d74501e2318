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
theology: ashari
fields:
  - traditionist
  - jurist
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
  - work: kahhala
    at: 8/16
    for:
      - name
      - died
      - school
    says:
      born: 496
  - work: hadiyya
    at: 1/805
    for:
      - name
      - born
      - died
      - school
  - work: zirikli
    at: القاضي عياض
    for:
      - name
      - born
      - died
  - work: tdv
    at: kadi-iyaz
    for:
      - name
      - died
      - teachers
  - work: shamela
    for:
      - died
review:
  status: model-labelled
