id: amal-bint-abd-al-aziz-al-amr
name:
  ar: آمال بنت عبد العزيز العمرو
  en: Amal bint Abd al-Aziz al-Amr
prominence: 1
ids:
  shamela: 1528
review:
  status: model-labelled
