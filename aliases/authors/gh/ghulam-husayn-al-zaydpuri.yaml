id: ghulam-husayn-al-zaydpuri
name:
  ar: غلام حسين الزيدپوري
  en: Ghulam Husayn al-Zaydpuri
  translit: Ghulām Ḥusayn al-Zaydpūrī
died: 1233
prominence: 2
fields:
  - historian
regions:
  - south-asia
sources:
  - work: fihrist
    at: person_72990075
    for:
      - name
review:
  status: model-labelled
