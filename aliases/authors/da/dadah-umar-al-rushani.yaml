id: dadah-umar-al-rushani
name:
  ar: دده عمر الروشني
  en: Dadah Umar al-Rushani
  translit: Dadah ʻUmar al-Rūshanī
died: 892
prominence: 2
fields:
  - sufi
  - poet
aliases:
  regional:
    - Dede Ömer Rûşenî
ids:
  tdv: dede-omer-ruseni
sources:
  - work: tdv
    at: dede-omer-ruseni
    for:
      - name
      - died
review:
  status: model-labelled
