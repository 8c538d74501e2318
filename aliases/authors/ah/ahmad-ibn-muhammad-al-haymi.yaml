id: ahmad-ibn-muhammad-al-haymi
name:
  ar: أحمد بن محمد الحيمي
  en: Ahmad ibn Muhammad al-Haymi
  translit: Aḥmad ibn Muḥammad al-Ḥaymī
born: 1073
died: 1151
prominence: 2
fields:
  - litterateur
regions:
  - yemen
aliases:
  full:
    - أحمد بن محمد بن الحسن
  laqab:
    - شهاب الدين
  nisba:
    - الشبامي
    - الكوكباني
ids:
  openiti: 1151ShihabDinAhmadHaymiKawkabani
sources:
  - work: kahhala
    at: 2/89
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/172
    for:
      - name
    says:
      died: 1156
  - work: openiti
    at: 1151ShihabDinAhmadHaymiKawkabani
    for:
      - name
      - died
review:
  status: model-labelled
