id: wali-allah-al-laknawi
name:
  ar: ولي الله اللكنوي
  en: Wali Allah al-Laknawi
  translit: Walī Allāh al-Laknawī
died: 1270
prominence: 1
school: hanafi
regions:
  - south-asia
aliases:
  full:
    - ولي الله بن حبيب الله بن محب الله
sources:
  - work: kahhala
    at: 13/168
    for:
      - name
      - died
review:
  status: model-labelled
