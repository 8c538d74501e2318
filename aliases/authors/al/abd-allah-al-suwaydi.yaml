id: abd-allah-al-suwaydi
name:
  ar: عبد الله السويدي
  en: Abd Allah al-Suwaydi
born: 1104
died: 1174
prominence: 2
regions:
  - iraq
aliases:
  full:
    - عبد الله بن حسين بن مرعي
  kunya:
    - أبو البركات
  nisba:
    - السويدي
    - البغدادي
ids:
  shamela: 1946
  openiti: 1174AbuBarakatSuwaydi
  tdv: suveydi-abdullah-b-huseyin
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - born
      - died
review:
  status: model-labelled
