id: ishaq-chalabi-al-uskubi
name:
  ar: إسحاق چلبي الأسكوبي
  en: Ishaq Chalabi al-Uskubi
  translit: Isḥāq Chalabī al-Uskūbī
died: about 943
prominence: 2
fields:
  - poet
  - historian
aliases:
  regional:
    - Kılıççızâde İshak Çelebi
ids:
  tdv: ishak-celebi-kiliccizade
sources:
  - work: tdv
    at: ishak-celebi-kiliccizade
    for:
      - name
review:
  status: model-labelled
