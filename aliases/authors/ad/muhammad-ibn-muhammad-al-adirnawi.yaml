id: muhammad-ibn-muhammad-al-adirnawi
name:
  ar: محمد بن محمد الأدرنوي
  en: Muhammad ibn Muhammad al-Adirnawi
  translit: Muḥammad ibn Muḥammad al-Adirnawī
died: 1050
prominence: 2
fields:
  - historian
regions:
  - anatolia
aliases:
  regional:
    - Mehmed b. Mehmed Edirnevî
ids:
  tdv: mehmed-b-mehmed-edirnevi
sources:
  - work: tdv
    at: mehmed-b-mehmed-edirnevi
    for:
      - name
      - died
review:
  status: model-labelled
