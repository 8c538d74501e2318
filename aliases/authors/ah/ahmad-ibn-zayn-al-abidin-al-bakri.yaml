id: ahmad-ibn-zayn-al-abidin-al-bakri
name:
  ar: أحمد بن زين العابدين البكري
  en: Ahmad ibn Zayn al-Abidin al-Bakri
  translit: Aḥmad ibn Zayn al-ʻĀbidīn al-Bakrī
died: 1048
prominence: 1
school: shafii
regions:
  - egypt
aliases:
  full:
    - أحمد بن زين العابدين بن محمد
  nisba:
    - الصديقي
    - المصري
sources:
  - work: kahhala
    at: 1/229
    for:
      - name
      - died
  - work: hadiyya
    at: 1/159
    for:
      - name
      - died
  - work: fihrist
    at: person_61292364
    for:
      - name
review:
  status: model-labelled
