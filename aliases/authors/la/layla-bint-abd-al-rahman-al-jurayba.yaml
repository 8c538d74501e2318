id: layla-bint-abd-al-rahman-al-jurayba
name:
  ar: ليلى بنت عبد الرحمن الجريبة
  en: Layla bint Abd al-Rahman al-Jurayba
prominence: 1
ids:
  shamela: 1808
review:
  status: model-labelled
