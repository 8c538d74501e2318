id: hindushah-al-nakhjuwani
name:
  ar: هندوشاه النخجواني
  en: Hindushah al-Nakhjuwani
  translit: Hindūshāh al-Nakhjuwānī
died: about 730
prominence: 2
fields:
  - historian
  - litterateur
regions:
  - iran
aliases:
  full:
    - هندوشاه بن سنجر بن عبد الله
  nisba:
    - الصاحبي
ids:
  tdv: hindusah-es-sahibi
sources:
  - work: kahhala
    at: 13/155
    for:
      - name
    says:
      died: alive in 730
  - work: hadiyya
    at: 2/511
    for:
      - name
  - work: tdv
    at: hindusah-es-sahibi
    for:
      - name
  - work: fihrist
    at: person_1013145857091722922109
    for:
      - name
review:
  status: model-labelled
