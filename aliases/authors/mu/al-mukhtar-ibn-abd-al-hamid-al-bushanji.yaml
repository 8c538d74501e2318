id: al-mukhtar-ibn-abd-al-hamid-al-bushanji
name:
  ar: المختار بن عبد الحميد البوشنجي
  en: al-Mukhtar ibn Abd al-Hamid al-Bushanji
died: 536
prominence: 1
fields:
  - traditionist
regions:
  - khurasan
aliases:
  full:
    - المختار بن عبد الحميد
  kunya:
    - أبو الفتح
  nisba:
    - البوشنجي
sources:
  - work: kahhala
    at: 12/211
    for:
      - name
      - died
  - work: hadiyya
    at: 2/423
    for:
      - name
      - died
review:
  status: model-labelled
