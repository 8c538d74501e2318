id: hasan-al-dihlawi
name:
  ar: حسن الدهلوي
  en: Hasan al-Dihlawi
died: about 737
prominence: 2
regions:
  - south-asia
aliases:
  known-as:
    - أمير حسن السجزي
ids:
  viaf: "39490605"
  tdv: hasan-dihlevi
sources:
  - work: tdv
    at: hasan-dihlevi
    for:
      - name
review:
  status: model-labelled
