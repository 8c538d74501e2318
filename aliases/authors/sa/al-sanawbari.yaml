id: al-sanawbari
name:
  ar: الصنوبري
  en: al-Sanawbari
  translit: al-Ṣanawbarī
died: 334
prominence: 3
fields:
  - poet
regions:
  - syria
aliases:
  full:
    - أحمد بن محمد بن الحسن بن مرار
  kunya:
    - أبو بكر
  nisba:
    - الضبي
    - الحلبي
    - الأنطاكي
ids:
  tdv: sanevberi
note: TDV gives his name as Muhammad ibn Ahmad.
sources:
  - work: kahhala
    at: 2/91
    for:
      - name
      - died
  - work: tdv
    at: sanevberi
    for:
      - died
review:
  status: model-labelled
