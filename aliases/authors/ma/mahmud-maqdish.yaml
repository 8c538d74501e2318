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
  - work: kahhala
    at: 12/167
    for:
      - name
      - died
  - work: hadiyya
    at: 2/417
    for:
      - name
      - school
    says:
      died: about 1226
  - work: tdv
    at: makdis-mahmud-b-said
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
