id: hanadi-bint-abd-al-aziz-al-musa
name:
  ar: هنادي بنت عبد العزيز الموسى
  en: Hanadi bint Abd al-Aziz al-Musa
prominence: 1
ids:
  shamela: 3103
review:
  status: model-labelled
