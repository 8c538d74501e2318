id: wahid-al-tabrizi
name:
  ar: وحيد التبريزي
  en: Wahid al-Tabrizi
  translit: Waḥīd al-Tabrīzī
prominence: 1
fields:
  - rhetorician
regions:
  - iran
sources:
  - work: fihrist
    at: person_312895603
    for:
      - name
review:
  status: model-labelled
