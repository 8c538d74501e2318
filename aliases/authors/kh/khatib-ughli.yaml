id: khatib-ughli
name:
  ar: خطيب أوغلي
  en: Khatib Ughli
  translit: Khaṭīb Ūghlī
died: after 838
prominence: 2
fields:
  - poet
regions:
  - anatolia
aliases:
  regional:
    - Hatiboğlu
ids:
  tdv: hatiboglu
sources:
  - work: tdv
    at: hatiboglu
    for:
      - name
review:
  status: model-labelled
