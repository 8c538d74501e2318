id: ibn-butlan
name:
  ar: ابن بطلان
  en: Ibn Butlan
died: 458
prominence: 2
aliases:
  full:
    - المختار بن الحسن بن عبدون
  kunya:
    - أبو الحسن
  nisba:
    - البغدادي
ids:
  shamela: 1143
  tdv: ibn-butlan
sources:
  - work: kahhala
    at: 12/210
    for:
      - name
    says:
      died: 444
  - work: hadiyya
    at: 2/422
    for:
      - name
    says:
      died: 461
  - work: tdv
    at: ibn-butlan
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
