id: hissa-bint-abd-al-aziz-al-saghir
name:
  ar: حصة بنت عبد العزيز الصغير
  en: Hissa bint Abd al-Aziz al-Saghir
prominence: 1
ids:
  shamela: 2952
review:
  status: model-labelled
