id: makhul-al-shami
name:
  ar: مكحول الشامي
  en: Makhul al-Shami
  translit: Makḥūl al-Shāmī
died: about 112
prominence: 3
regions:
  - syria
aliases:
  kunya:
    - أبو عبد الله
ids:
  tdv: mekhul-b-ebu-muslim
review:
  status: model-labelled
