id: jamal-al-din-al-hansawi
name:
  ar: جمال الدين الهانسوي
  en: Jamal al-Din al-Hansawi
  translit: Jamāl al-Dīn al-Hānsawī
died: 659
prominence: 2
fields:
  - sufi
  - poet
regions:
  - south-asia
aliases:
  full:
    - أحمد بن محمد
ids:
  tdv: hansevi
sources:
  - work: tdv
    at: hansevi
    for:
      - name
      - died
review:
  status: model-labelled
