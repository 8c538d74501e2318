id: al-hasan-al-daylami
name:
  ar: الحسن الديلمي
  en: al-Hasan al-Daylami
  translit: al-Ḥasan al-Daylamī
died: 8th century
prominence: 2
tradition: twelver
fields:
  - traditionist
aliases:
  full:
    - الحسن بن أبي الحسن
sources:
  - work: openiti
    at: 0800IbnAbiHasanDaylami
    for:
      - name
review:
  status: model-labelled
