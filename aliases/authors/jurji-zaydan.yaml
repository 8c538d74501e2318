id: jurji-zaydan
name:
  ar: جرجي زيدان
  en: Jurji Zaydan
died: 1332
prominence: 3
aliases:
  known-as:
    - جورجي زيدان
  full:
    - جرجي بن حبيب زيدان
review:
  status: model-labelled
