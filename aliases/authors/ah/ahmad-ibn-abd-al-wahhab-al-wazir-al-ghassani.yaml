id: ahmad-ibn-abd-al-wahhab-al-wazir-al-ghassani
name:
  ar: أحمد بن عبد الوهاب الوزير الغساني
  en: Ahmad ibn Abd al-Wahhab al-Wazir al-Ghassani
died: 1146
prominence: 1
fields:
  - sufi
  - historian
regions:
  - morocco
aliases:
  full:
    - أحمد بن عبد الوهاب
  kunya:
    - أبو العباس
  nisba:
    - الغساني
    - الأندلسي
    - الفاسي
sources:
  - work: kahhala
    at: 1/307
    for:
      - name
      - died
  - work: hadiyya
    at: 1/171
    for:
      - name
      - died
review:
  status: model-labelled
