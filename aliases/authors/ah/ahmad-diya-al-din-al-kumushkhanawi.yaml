id: ahmad-diya-al-din-al-kumushkhanawi
name:
  ar: أحمد ضياء الدين الكمشخانوي
  en: Ahmad Diya al-Din al-Kumushkhanawi
born: 1227
died: 1311
prominence: 2
regions:
  - anatolia
aliases:
  full:
    - أحمد بن مصطفى بن عبد الرحمن
  regional:
    - Gümüşhanevi
sources:
  - work: kahhala
    at: 2/178
    for:
      - name
      - aliases
      - born
      - died
review:
  status: model-labelled
