id: haydar-dughlat
name:
  ar: حيدر دوغلات
  en: Haydar Dughlat
died: about 958
prominence: 2
regions:
  - central-asia
  - south-asia
aliases:
  known-as:
    - ميرزا حيدر
ids:
  viaf: "60027758"
review:
  status: model-labelled
