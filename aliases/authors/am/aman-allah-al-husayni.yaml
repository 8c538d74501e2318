id: aman-allah-al-husayni
name:
  ar: أمان الله الحسيني
  en: Aman Allah al-Husayni
  translit: Amān Allāh al-Ḥusaynī
died: about 1046
prominence: 1
fields:
  - litterateur
regions:
  - south-asia
sources:
  - work: fihrist
    at: person_170588717
    for:
      - name
review:
  status: model-labelled
