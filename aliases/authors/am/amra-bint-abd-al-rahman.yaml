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
  nisba:
    - الأنصارية
review:
  status: model-labelled
