id: al-ajurri
name:
  ar: الآجري
  en: al-Ajurri
  translit: al-Ājurrī
born: about 280
died: 360
prominence: 3
tradition: sunni
theology: athari
fields:
  - traditionist
regions:
  - iraq
  - hijaz
teachers:
  - jafar-al-firyabi
  - abu-al-qasim-al-baghawi
aliases:
  full:
    - محمد بن الحسين بن عبد الله
  kunya:
    - أبو بكر
  nisba:
    - الآجري
    - البغدادي
ids:
  shamela: 264
  openiti: 0360AbuBakrAjurri
  wikidata: Q12183231
  tdv: acurri
sources:
  - work: kahhala
    at: 9/243
    for:
      - name
      - died
  - work: hadiyya
    at: 2/46
    for:
      - name
      - died
  - work: zirikli
    at: الآجري
    for:
      - name
      - died
  - work: tdv
    at: acurri
    for:
      - name
      - died
      - teachers
  - work: shamela
    for:
      - died
review:
  status: model-labelled
