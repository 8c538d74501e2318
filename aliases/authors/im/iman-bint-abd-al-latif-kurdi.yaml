id: iman-bint-abd-al-latif-kurdi
name:
  ar: إيمان بنت عبد اللطيف كردي
  en: Iman bint Abd al-Latif Kurdi
prominence: 1
ids:
  shamela: 2907
review:
  status: model-labelled
