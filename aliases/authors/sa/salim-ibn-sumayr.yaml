id: salim-ibn-sumayr
name:
  ar: سالم بن سمير الحضرمي
  en: Salim ibn Sumayr al-Hadrami
  translit: Sālim ibn Sumayr al-Ḥaḍramī
died: 1271
prominence: 3
school: shafii
tradition: sunni
fields:
  - jurist
regions:
  - yemen
  - southeast-asia
aliases:
  known-as:
    - ابن سمير الحضرمي
  full:
    - سالم بن عبد الله بن سعد بن سمير
  nisba:
    - الحضرمي
    - الشافعي
ids:
  openiti: 1271SalimHadrami
review:
  status: model-labelled
