id: rawiya-bint-abd-allah-ibn-ali-jabir
name:
  ar: راوية بنت عبد الله بن علي جابر
  en: Rawiya bint Abd Allah ibn Ali Jabir
prominence: 1
ids:
  shamela: 2962
review:
  status: model-labelled
