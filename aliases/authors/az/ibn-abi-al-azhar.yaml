id: ibn-abi-al-azhar
name:
  ar: ابن أبي الأزهر
  en: Ibn Abi al-Azhar
  translit: Ibn Abī al-Azhar
died: 325
prominence: 1
fields:
  - litterateur
  - grammarian
regions:
  - iraq
aliases:
  full:
    - محمد بن مزيد بن محمود
  kunya:
    - أبو بكر
  nisba:
    - الخزاعي
    - البوشنجي
sources:
  - work: kahhala
    at: 12/14
    for:
      - name
      - died
  - work: hadiyya
    at: 2/34
    for:
      - name
      - died
review:
  status: model-labelled
