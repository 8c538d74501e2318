id: al-ajurri
name:
  ar: الآجري
  en: al-Ajurri
  translit: al-Ājurrī
born: about 280
died: 360
prominence: 3
tradition: sunni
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
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
      - teachers
review:
  status: model-labelled
