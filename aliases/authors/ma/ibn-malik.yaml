id: ibn-malik
name:
  ar: ابن مالك
  en: Ibn Malik
  translit: Ibn Mālik
born: about 600
died: 672
prominence: 4
school: shafii
tradition: sunni
fields:
  - grammarian
regions:
  - syria
  - andalus
teachers:
  - ibn-yaish
aliases:
  known-as:
    - ابن مالك النحوي
  full:
    - محمد بن عبد الله بن مالك
  kunya:
    - أبو عبد الله
  laqab:
    - جمال الدين
  nisba:
    - الطائي
    - الجياني
    - الأندلسي
  epithet:
    - صاحب الألفية
ids:
  shamela: 1245
  openiti: 0672IbnMalik
  wikidata: Q716704
  viaf: "12537163"
  lc: n83056178
  tdv: ibn-malik-et-tai
note: Grammarian from Jaen who taught in Damascus, author of the Alfiyya.
sources:
  - work: kahhala
    at: 10/234
    for:
      - name
      - died
    says:
      born: 600
  - work: hadiyya
    at: 2/130
    for:
      - name
      - died
    says:
      born: 600
      school: maliki
  - work: zirikli
    at: ابن مالك
    for:
      - name
      - died
    says:
      born: 600
  - work: tdv
    at: ibn-malik-et-tai
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
