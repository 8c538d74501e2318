id: tahman-ibn-amr-al-kilabi
name:
  ar: طهمان بن عمرو الكلابي
  en: Tahman ibn Amr al-Kilabi
  translit: Ṭahmān ibn ʻAmr al-Kilābī
died: about 80
prominence: 1
fields:
  - poet
regions:
  - arabia
aliases:
  full:
    - طهمان بن عمرو بن سلمة
ids:
  tdv: tahman-b-amr
sources:
  - work: kahhala
    at: 5/45
    for:
      - name
      - died
  - work: tdv
    at: tahman-b-amr
    for:
      - name
review:
  status: model-labelled
