id: al-husayn-ibn-ubayd-allah-al-ghadairi
name:
  ar: الحسين بن عبيد الله الغضائري
  en: al-Husayn ibn Ubayd Allah al-Ghada'iri
  translit: al-Ḥusayn ibn ʻUbayd Allāh al-Ghaḍāʼirī
died: 411
prominence: 2
tradition: twelver
fields:
  - traditionist
regions:
  - iraq
aliases:
  full:
    - الحسين بن عبيد الله بن إبراهيم
  kunya:
    - أبو عبد الله
ids:
  openiti: 0411IbnCubaydAllahGhadairi
sources:
  - work: kahhala
    at: 4/25
    for:
      - name
      - died
  - work: hadiyya
    at: 1/308
    for:
      - name
      - died
  - work: openiti
    at: 0411IbnCubaydAllahGhadairi
    for:
      - name
      - died
review:
  status: model-labelled
