id: mir-hasan-al-dihlawi
name:
  ar: مير حسن الدهلوي
  en: Mir Hasan al-Dihlawi
  translit: Mīr Ḥasan al-Dihlawī
died: 1201
prominence: 2
fields:
  - poet
regions:
  - south-asia
aliases:
  ism:
    - غلام حسن
ids:
  tdv: gulam-hasan
sources:
  - work: tdv
    at: gulam-hasan
    for:
      - name
      - died
review:
  status: model-labelled
