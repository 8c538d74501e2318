id: hibat-allah-ibn-abd-al-warith-al-shirazi
name:
  ar: هبة الله بن عبد الوارث الشيرازي
  en: Hibat Allah ibn Abd al-Warith al-Shirazi
  translit: Hibat Allāh ibn ʻAbd al-Wārith al-Shīrāzī
died: 486 or 485
prominence: 1
fields:
  - traditionist
  - historian
aliases:
  full:
    - هبة الله بن عبد الوارث بن علي
  kunya:
    - أبو القاسم
sources:
  - work: kahhala
    at: 13/141
    for:
      - name
    says:
      died: 486
  - work: hadiyya
    at: 2/504
    for:
      - name
    says:
      died: 485
review:
  status: model-labelled
