id: al-salihi-al-shami
name:
  ar: الصالحي الشامي
  en: al-Salihi al-Shami
  translit: al-Ṣāliḥī al-Shāmī
died: 942
prominence: 3
school: shafii
tradition: sunni
fields:
  - historian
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
  - work: kahhala
    at: 12/131
    for:
      - name
      - died
  - work: hadiyya
    at: 2/236
    for:
      - died
    says:
      school: hanafi
  - work: tdv
    at: sami-semseddin
    for:
      - died
      - teachers
  - work: shamela
    for:
      - died
review:
  status: model-labelled
