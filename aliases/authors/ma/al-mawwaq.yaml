id: al-mawwaq
name:
  ar: المواق
  en: al-Mawwaq
  translit: al-Mawwāq
died: 897
prominence: 3
school: maliki
tradition: sunni
fields:
  - jurist
regions:
  - andalus
aliases:
  full:
    - محمد بن يوسف بن أبي القاسم
  kunya:
    - أبو عبد الله
  nisba:
    - المواق
    - العبدري
    - الغرناطي
    - المالكي
ids:
  shamela: 569
  openiti: 0897IbnYusufCabdariGharnati
  wikidata: Q125099407
  tdv: mevvak
sources:
  - work: kahhala
    at: 12/133
    for:
      - name
      - school
    says:
      died: alive in 897
  - work: tdv
    at: mevvak
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
