id: hissa-bint-abd-al-karim
name:
  ar: حصة بنت عبد الكريم
  en: Hissa bint Abd al-Karim
prominence: 1
ids:
  shamela: 527
review:
  status: model-labelled
