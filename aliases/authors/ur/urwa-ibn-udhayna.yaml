id: urwa-ibn-udhayna
name:
  ar: عروة بن أذينة
  en: Urwa ibn Udhayna
  translit: ʻUrwah ibn Udhaynah
died: about 130
prominence: 2
fields:
  - poet
regions:
  - hijaz
aliases:
  full:
    - عروة بن يحيى بن مالك
  nisba:
    - الليثي
ids:
  openiti: 0130CurwaIbnUdhayna
sources:
  - work: openiti
    at: 0130CurwaIbnUdhayna
    for:
      - name
review:
  status: model-labelled
