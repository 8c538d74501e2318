id: dildar-ali-al-naqawi
name:
  ar: دلدار علي النقوي
  en: Dildar Ali al-Naqawi
  translit: Dildār ʻAlī al-Naqawī
born: 1166
died: 1235
prominence: 2
school: jafari
tradition: twelver
fields:
  - jurist
regions:
  - south-asia
aliases:
  full:
    - دلدار علي بن محمد معين بن عبد الهادي
ids:
  tdv: dildar-ali
sources:
  - work: kahhala
    at: 4/145
    for:
      - name
      - born
      - died
  - work: tdv
    at: dildar-ali
    for:
      - name
      - born
      - died
review:
  status: model-labelled
