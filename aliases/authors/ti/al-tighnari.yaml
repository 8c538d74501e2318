id: al-tighnari
name:
  ar: الطغنري
  en: al-Tighnari
died: 6th century
prominence: 2
fields:
  - naturalist
  - poet
regions:
  - andalus
aliases:
  full:
    - محمد بن مالك
  kunya:
    - أبو عبد الله
  nisba:
    - المري
    - الغرناطي
ids:
  tdv: tigneri
sources:
  - work: tdv
    at: tigneri
    for:
      - name
    says:
      died: 504
review:
  status: model-labelled
