id: malik-ibn-anas
name:
  ar: مالك بن أنس
  en: Malik ibn Anas
died: 179
prominence: 5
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
review:
  status: model-labelled
