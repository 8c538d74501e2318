id: kamgar-al-husayni
name:
  ar: كامگار الحسيني
  en: Kamgar al-Husayni
  translit: Kāmgār al-Ḥusaynī
died: 1050
prominence: 1
fields:
  - historian
regions:
  - south-asia
sources:
  - work: fihrist
    at: person_232147525
    for:
      - name
review:
  status: model-labelled
