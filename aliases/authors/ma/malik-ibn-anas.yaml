id: malik-ibn-anas
name:
  ar: مالك بن أنس
  en: Malik ibn Anas
  translit: Mālik ibn Anas
born: 93
died: 179
prominence: 5
school: maliki
tradition: sunni
fields:
  - jurist
  - traditionist
regions:
  - hijaz
teachers:
  - ibn-shihab-al-zuhri
aliases:
  known-as:
    - الإمام مالك
    - مالك
  full:
    - مالك بن أنس بن مالك بن أبي عامر
  kunya:
    - أبو عبد الله
  nisba:
    - الأصبحي
    - المدني
    - الحميري
  epithet:
    - إمام دار الهجرة
ids:
  shamela: 214
  openiti: 0179MalikIbnAnas
  wikidata: Q312299
  tdv: malik-b-enes
note: Jurist and traditionist of Medina, eponym of the Maliki school.
sources:
  - work: kahhala
    at: 8/168
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 2/1
    for:
      - name
      - died
    says:
      born: 95
  - work: taqrib
    at: "6425"
    for:
      - name
      - died
  - work: tdv
    at: malik-b-enes
    for:
      - name
      - died
      - teachers
  - work: shamela
    for:
      - died
review:
  status: model-labelled
