id: jamil-nakhla-al-mudawwar
name:
  ar: جميل نخلة المدور
  en: Jamil Nakhla al-Mudawwar
  translit: Jamīl Nakhlah al-Mudawwar
born: 1279
died: 1324
prominence: 1
fields:
  - historian
regions:
  - syria
  - egypt
ids:
  openiti: 1324JamilNakhlaMudawwar
sources:
  - work: kahhala
    at: 3/161
    for:
      - name
      - born
      - died
  - work: openiti
    at: 1324JamilNakhlaMudawwar
    for:
      - name
      - died
review:
  status: model-labelled
