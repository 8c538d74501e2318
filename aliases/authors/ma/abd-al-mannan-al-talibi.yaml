id: abd-al-mannan-al-talibi
name:
  ar: عبد المنان التالبي
  en: Abd al-Mannan al-Talibi
prominence: 1
aliases:
  nisba:
    - التالبي
ids:
  shamela: 3058
review:
  status: model-labelled
