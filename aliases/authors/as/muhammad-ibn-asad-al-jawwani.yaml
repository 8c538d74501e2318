id: muhammad-ibn-asad-al-jawwani
name:
  ar: محمد بن أسعد الجواني
  en: Muhammad ibn As'ad al-Jawwani
  translit: Muḥammad ibn Asʻad al-Jawwānī
born: 525
died: 588
prominence: 2
fields:
  - genealogist
  - historian
regions:
  - egypt
aliases:
  full:
    - محمد بن أسعد بن علي
  kunya:
    - أبو علي
  laqab:
    - شرف الدين
  nisba:
    - الحسيني
ids:
  tdv: cevvani
sources:
  - work: kahhala
    at: 9/49
    for:
      - name
      - born
      - died
  - work: kahhala
    at: 9/45
    for:
      - name
      - died
  - work: hadiyya
    at: 2/103
    for:
      - name
      - born
      - died
  - work: tdv
    at: cevvani
    for:
      - name
      - born
      - died
review:
  status: model-labelled
