id: al-salihi-al-shami
name:
  ar: الصالحي الشامي
  en: al-Salihi al-Shami
died: 942
prominence: 3
aliases:
  full:
    - محمد بن يوسف بن علي
  kunya:
    - أبو عبد الله
  laqab:
    - شمس الدين
  nisba:
    - الصالحي
    - الشامي
ids:
  shamela: 663
  openiti: 0942IbnYusufShami
  wikidata: Q20422900
review:
  status: model-labelled
