id: salim-ibn-sumayr
name:
  ar: سالم بن سمير الحضرمي
  en: Salim ibn Sumayr al-Hadrami
died: 1271
prominence: 3
aliases:
  known-as:
    - ابن سمير الحضرمي
  full:
    - سالم بن عبد الله بن سعد بن سمير
  nisba:
    - الحضرمي
    - الشافعي
review:
  status: model-labelled
