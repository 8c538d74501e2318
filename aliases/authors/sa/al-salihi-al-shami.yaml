id: al-salihi-al-shami
name:
  ar: الصالحي الشامي
  en: al-Salihi al-Shami
  translit: al-Ṣāliḥī al-Shāmī
died: 942
prominence: 3
school: shafii
tradition: sunni
regions:
  - egypt
teachers:
  - al-suyuti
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
  viaf: "25014842"
  tdv: sami-semseddin
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
      - teachers
review:
  status: model-labelled
