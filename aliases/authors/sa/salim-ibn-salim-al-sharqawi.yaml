id: salim-ibn-salim-al-sharqawi
name:
  ar: سالم بن سالم الشرقاوي
  en: Salim ibn Salim al-Sharqawi
  translit: Sālim ibn Sālim al-Sharqāwī
died: 1311
prominence: 1
fields:
  - physician
regions:
  - egypt
sources:
  - work: kahhala
    at: 4/202
    for:
      - name
      - died
review:
  status: model-labelled
