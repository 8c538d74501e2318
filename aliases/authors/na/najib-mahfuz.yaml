id: najib-mahfuz
name:
  ar: نجيب محفوظ
  en: Najib Mahfuz
  translit: Najīb Maḥfūẓ
died: 1427
prominence: 5
regions:
  - egypt
aliases:
  exonym:
    - Naguib Mahfouz
ids:
  openiti: 1427NajibMahfuz
review:
  status: model-labelled
