id: al-muzaffar-ibn-al-fadl
name:
  ar: المظفر بن الفضل
  en: al-Muzaffar ibn al-Fadl
died: 656
prominence: 1
regions:
  - iraq
aliases:
  full:
    - المظفر بن الفضل بن يحيى
  kunya:
    - أبو علي
  nisba:
    - العلوي
    - الحسيني
ids:
  shamela: 834
  openiti: 0656IbnFadlMuzaffarCiraqi
sources:
  - work: kahhala
    at: 12/300
    for:
      - name
  - work: hadiyya
    at: 2/464
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
