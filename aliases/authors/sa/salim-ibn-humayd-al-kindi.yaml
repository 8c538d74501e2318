id: salim-ibn-humayd-al-kindi
name:
  ar: سالم بن حميد الكندي
  en: Salim ibn Humayd al-Kindi
  translit: Sālim ibn Ḥumayd al-Kindī
born: 1217
died: 1316
prominence: 1
fields:
  - historian
regions:
  - yemen
aliases:
  full:
    - سالم بن محمد بن سالم
sources:
  - work: kahhala
    at: 4/204
    for:
      - name
      - born
      - died
  - work: fihrist
    at: person_90081333
    for:
      - name
review:
  status: model-labelled
