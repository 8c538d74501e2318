id: abd-al-karim-al-kashmiri
name:
  ar: عبد الكريم الكشميري
  en: Abd al-Karim al-Kashmiri
  translit: ʻAbd al-Karīm al-Kashmīrī
died: 1198
prominence: 2
fields:
  - historian
  - traveller
regions:
  - south-asia
sources:
  - work: fihrist
    at: person_309698642
    for:
      - name
review:
  status: model-labelled
