id: najib-mahfuz
name:
  ar: نجيب محفوظ
  en: Najib Mahfuz
  translit: Najīb Maḥfūẓ
died: 1427
prominence: 5
fields:
  - litterateur
regions:
  - egypt
aliases:
  exonym:
    - Naguib Mahfouz
ids:
  openiti: 1427NajibMahfuz
  tdv: necib-mahfuz
sources:
  - work: tdv
    at: necib-mahfuz
    for:
      - name
review:
  status: model-labelled
