id: basma-bint-abd-allah-al-kanhal
name:
  ar: بسمة بنت عبد الله الكنهل
  en: Basma bint Abd Allah al-Kanhal
prominence: 1
ids:
  shamela: 2994
review:
  status: model-labelled
