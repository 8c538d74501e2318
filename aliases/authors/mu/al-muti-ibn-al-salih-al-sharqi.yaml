id: al-muti-ibn-al-salih-al-sharqi
name:
  ar: المعطي بن الصالح الشرقي
  en: al-Mu'ti ibn al-Salih al-Sharqi
died: 1180
prominence: 2
fields:
  - sufi
regions:
  - morocco
aliases:
  full:
    - المعطي بن صالح
  nisba:
    - الشرقي
    - المغربي
sources:
  - work: kahhala
    at: 12/309
    for:
      - name
      - died
  - work: hadiyya
    at: 2/466
    for:
      - name
      - died
review:
  status: model-labelled
