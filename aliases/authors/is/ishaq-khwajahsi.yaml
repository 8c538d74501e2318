id: ishaq-khwajahsi
name:
  ar: إسحاق خواجه سي
  en: Ishaq Khwajahsi
  translit: Isḥāq Khwājahsī
died: 1120
prominence: 2
fields:
  - poet
regions:
  - anatolia
aliases:
  ism:
    - أحمد
  regional:
    - İshak Hocası
ids:
  tdv: ishak-hocasi
sources:
  - work: tdv
    at: ishak-hocasi
    for:
      - name
      - died
review:
  status: model-labelled
