id: rida-quli-khan-hidayat
name:
  ar: رضا قلي خان هدايت
  en: Rida Quli Khan Hidayat
  translit: Riḍā Qulī Khān Hidāyat
born: 1215
died: 1288
prominence: 2
fields:
  - historian
  - poet
regions:
  - iran
aliases:
  full:
    - رضا قلي بن محمد هادي
  nisba:
    - الطبرستاني
ids:
  tdv: riza-kuli-han
sources:
  - work: tdv
    at: riza-kuli-han
    for:
      - name
      - born
      - died
review:
  status: model-labelled
