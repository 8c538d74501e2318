id: wahid-al-din-khan
name:
  ar: وحيد الدين خان
  en: Wahid al-Din Khan
  translit: Waḥīd al-Dīn Khān
died: 1442
prominence: 3
fields:
  - thinker
regions:
  - south-asia
review:
  status: model-labelled
