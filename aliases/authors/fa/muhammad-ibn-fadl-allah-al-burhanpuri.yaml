id: muhammad-ibn-fadl-allah-al-burhanpuri
name:
  ar: محمد بن فضل الله البرهانبوري
  en: Muhammad ibn Fadl Allah al-Burhanpuri
died: 1029
prominence: 2
fields:
  - sufi
regions:
  - south-asia
ids:
  tdv: burhanpuri
sources:
  - work: tdv
    at: burhanpuri
    for:
      - name
      - died
review:
  status: model-labelled
