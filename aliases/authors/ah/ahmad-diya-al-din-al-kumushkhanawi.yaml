id: ahmad-diya-al-din-al-kumushkhanawi
name:
  ar: أحمد ضياء الدين الكمشخانوي
  en: Ahmad Diya al-Din al-Kumushkhanawi
died: 1311
prominence: 2
regions:
  - anatolia
aliases:
  regional:
    - Gümüşhanevi
review:
  status: model-labelled
