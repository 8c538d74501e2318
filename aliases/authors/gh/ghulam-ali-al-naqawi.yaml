id: ghulam-ali-al-naqawi
name:
  ar: غلام علي النقوي
  en: Ghulam Ali al-Naqawi
  translit: Ghulām ʻAlī al-Naqawī
died: 13th century
prominence: 1
fields:
  - historian
regions:
  - south-asia
aliases:
  full:
    - غلام علي بن محمد أكمل
sources:
  - work: fihrist
    at: person_f1196
    for:
      - name
review:
  status: model-labelled
