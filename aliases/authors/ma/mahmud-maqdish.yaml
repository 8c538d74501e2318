id: mahmud-maqdish
name:
  ar: محمود مقديش
  en: Mahmud Maqdish
died: 1228
prominence: 1
school: maliki
regions:
  - ifriqiya
aliases:
  full:
    - محمود بن سعيد
  kunya:
    - أبو الثناء
  nisba:
    - الصفاقسي
ids:
  shamela: 2736
  openiti: 1228MahmudMaqdishSafaqsi
  tdv: makdis-mahmud-b-said
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
