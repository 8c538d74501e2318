id: khurshah-ibn-qubad-al-husayni
name:
  ar: خورشاه بن قباد الحسيني
  en: Khurshah ibn Qubad al-Husayni
died: 972
prominence: 1
fields:
  - historian
regions:
  - south-asia
ids:
  tdv: nizamsahi
sources:
  - work: tdv
    at: nizamsahi
    for:
      - name
      - died
review:
  status: model-labelled
