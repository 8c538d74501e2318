id: al-mawwaq
name:
  ar: المواق
  en: al-Mawwaq
died: 897
prominence: 3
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
review:
  status: model-labelled
