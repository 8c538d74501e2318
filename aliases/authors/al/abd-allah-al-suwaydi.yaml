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
  - work: kahhala
    at: 6/48
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/483
    for:
      - name
      - born
      - died
  - work: zirikli
    at: السويدي
    for:
      - name
      - born
      - died
  - work: tdv
    at: suveydi-abdullah-b-huseyin
    for:
      - name
      - born
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
