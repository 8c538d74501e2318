id: amra-bint-abd-al-rahman
name:
  ar: عمرة بنت عبد الرحمن
  en: Amra bint Abd al-Rahman
died: 98 or 106
prominence: 2
regions:
  - hijaz
teachers:
  - aisha-bint-abi-bakr
aliases:
  full:
    - عمرة بنت عبد الرحمن بن سعد
  nisba:
    - الأنصارية
ids:
  tdv: amre-bint-abdurrahman
sources:
  - work: taqrib
    at: "8643"
    for:
      - name
      - aliases
  - work: tdv
    at: amre-bint-abdurrahman
    for:
      - name
    says:
      died: 106
review:
  status: model-labelled
