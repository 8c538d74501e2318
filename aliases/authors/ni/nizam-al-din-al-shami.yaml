id: nizam-al-din-al-shami
name:
  ar: نظام الدين الشامي
  en: Nizam al-Din al-Shami
  translit: Niẓām al-Dīn al-Shāmī
died: after 794
prominence: 2
fields:
  - historian
regions:
  - iran
sources:
  - work: fihrist
    at: person_191145542438696641182
    for:
      - name
review:
  status: model-labelled
