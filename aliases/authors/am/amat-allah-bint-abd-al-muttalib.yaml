id: amat-allah-bint-abd-al-muttalib
name:
  ar: أمة الله بنت عبد المطلب
  en: Amat Allah bint Abd al-Muttalib
prominence: 1
ids:
  shamela: 1113
review:
  status: model-labelled
