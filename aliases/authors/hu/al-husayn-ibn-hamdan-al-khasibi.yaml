id: al-husayn-ibn-hamdan-al-khasibi
name:
  ar: الحسين بن حمدان الخصيبي
  en: al-Husayn ibn Hamdan al-Khasibi
  translit: al-Ḥusayn ibn Ḥamdān al-Khaṣībī
died: 4th century
prominence: 2
fields:
  - theologian
regions:
  - iraq
  - syria
aliases:
  full:
    - الحسين بن حمدان
  kunya:
    - أبو عبد الله
ids:
  openiti: 0334IbnHamdanKhusaybi
sources:
  - work: openiti
    at: 0334IbnHamdanKhusaybi
    for:
      - name
review:
  status: model-labelled
