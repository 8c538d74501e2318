id: abir-bint-abd-allah-al-nuaym
name:
  ar: عبير بنت عبد الله النعيم
  en: Abir bint Abd Allah al-Nu'aym
prominence: 1
ids:
  shamela: 2871
review:
  status: model-labelled
