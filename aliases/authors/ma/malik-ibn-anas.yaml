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
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
      - teachers
review:
  status: model-labelled
