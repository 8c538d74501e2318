id: sitt-al-qudat-maryam-bint-abd-al-rahman
name:
  ar: ست القضاة مريم بنت عبد الرحمن
  en: Sitt al-Qudat Maryam bint Abd al-Rahman
died: 758
prominence: 1
school: hanbali
aliases:
  full:
    - مريم بنت عبد الرحمن بن أحمد
  kunya:
    - أم محمد
  laqab:
    - ست القضاة
ids:
  shamela: 1621
  openiti: 0758MaryamSittQudatHanbaliyya
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
